import os
import sys

import pytest

from tests import environment
from tests.mailbox import Servers

# Set QT_QPA_PLATFORM yourself to watch the window tests on a screen.
for name, value in environment.variables(sys.platform).items():
    os.environ.setdefault(name, value)
environment.stay_on_this_machine()
os.environ["CRIBBAGE_QT_PHONES"] = "127.0.0.1"


def pytest_addoption(parser):
    parser.addoption(
        "--all-packages", action="store_true", help="fail a test that would skip for a package"
    )
    parser.addoption(
        "--every-drill", action="store_true", help="prove the reasons of all, and not one in 20"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    strict = item.config.getoption("all_packages")
    return environment.fail_for_a_missing_package(report) if strict else report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return (yield from pytest_runtest_makereport(collector))


@pytest.fixture(scope="session")
def qapp(qapp):
    from cribbage_qt.views.shell.app import speak_language

    speak_language(qapp)
    if font := environment.SYSTEM_FONTS.get(sys.platform):
        from PySide6.QtGui import QFont

        qapp.setFont(QFont(*font))
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the saved games or settings of whoever runs it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CRIBBAGE_QT_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def mailbox(tmp_path_factory):
    server = Servers(tmp_path_factory.mktemp("mailbox"))
    yield server
    server.kill()
