import pytest
from playwright.sync_api import sync_playwright

from cribbage_qt.model.stored.settings import Settings
from tests.mailbox import free_port
from tests.phones.browser import Program, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def run(qapp, home, browser):
    """Starts the program as a process of its own, which must not have met an error by the end."""
    settings = Settings()
    settings.change(speed="instant", sound=False, guide_offered=True, name="Ann")
    settings.phone_port = free_port()
    programs = []

    def start(*arguments, **preferences):
        settings.change(**preferences)
        programs.append(Program(*arguments))
        return programs[-1]

    yield start
    for context in browser.contexts:
        context.close()
    assert all(program.kill() for program in programs)
