"""The Python sessions and records shown in the README and the manual."""

import doctest
import io
import re

import pytest

from cribbage_qt import api, engine
from cribbage_qt.engine.formats import record_file
from tests.helpers import ROOT, code_blocks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in PAGES
        for number, block in enumerate(code_blocks(page, language), 1)
    ]


@pytest.mark.parametrize("session", blocks("pycon"))
def test_a_python_session_prints_what_it_shows(session):
    example = doctest.DocTestParser().get_doctest(session, {}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed


@pytest.mark.parametrize("program", blocks("python"))
def test_a_python_example_runs(program, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    exec(program, {"__name__": "__main__"})


def test_the_records_in_the_manual_are_valid():
    records = code_blocks(ROOT / "docs/reference/formats.md", "json")
    assert [record_file.loads(text).counting.name for text in records] == [
        "AUTOMATIC",
        "MUGGINS",
        "AUTOMATIC",
        "AUTOMATIC",
    ]


def test_every_public_name_is_in_the_manual():
    page = (ROOT / "docs/reference/api.md").read_text(encoding="utf-8")
    names = {*engine.__all__, *api.__all__}
    for kind in (
        api.Game,
        api.View,
        api.Score,
        api.Option,
        api.Decision,
        api.Review,
        api.MatchResult,
    ):
        names |= {*vars(kind), *getattr(kind, "__match_args__", ())}
    listed = set(re.findall(r"`(?:Game\.)?(\w+)[`(]", page))
    assert {name for name in names - listed if not name.startswith("_")} == set()
