"""The app as a desktop starts it: given a file, or with no console. And its About."""

import json
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from cribbage_qt.resources import licences
from cribbage_qt.views.dialogs.about import AboutDialog
from tests.helpers import ROOT, SAMPLES, refusal

# Starts the frozen app's entry as macOS would, hands it a file as the Finder does, and reports.
FROM_THE_FINDER = """
import json, sys
sys.path.append('packaging')
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox
from types import SimpleNamespace
import entry
from cribbage_qt.views.shell import app

def visit(application):
    application.sendEvent(application, QFileOpenEvent(sys.argv[2]))
    (window,) = [each for each in application.topLevelWidgets() if isinstance(each, QMainWindow)]
    boxes = [box.text() for box in window.findChildren(QMessageBox) if box.isVisible()]
    print(json.dumps([boxes, str(window.feed.live.saved.record.deals[0].starter)]))
    window.close()
    return 0

app.sys = SimpleNamespace(**vars(sys) | {"platform": "darwin"})
app.MacApplication.exec = visit
sys.exit(entry.run(sys.argv[1:2]))
"""


def test_a_bad_file_is_reported_in_the_window_and_the_finders_file_is_opened(tmp_path):
    (tmp_path / "bad.crib").write_text("{")
    files = tmp_path / "bad.crib", SAMPLES / "unfinished.crib"
    command = [sys.executable, "-c", FROM_THE_FINDER, *files]
    printed = subprocess.check_output(command, cwd=ROOT, timeout=60)
    (box,), starter = json.loads(printed)
    assert box.startswith("bad.crib cannot be opened")
    assert starter == "4D"


@pytest.mark.parametrize(
    ("given", "passed_on"),
    [
        (["My Game.CRIB"], ["--document", "My Game.CRIB"]),
        ([str(ROOT / "game.txt")], ["--document", str(ROOT / "game.txt")]),
        (["replay", "a.crib"], ["replay", "a.crib"]),
        (["--open=a.crib"], ["--open=a.crib"]),
        ([], []),
    ],
)
def test_a_file_in_place_of_a_command_is_opened(script, monkeypatch, given, passed_on):
    monkeypatch.setattr("cribbage_qt.cli.main", list)
    assert script("entry").run(given) == passed_on


@pytest.mark.parametrize("other", [["--open", "b.crib"], ["--seed", "1"], ["--self-test"]])
def test_a_document_goes_with_no_other_game(capsys, other):
    assert other[0] in refusal(capsys, "--document", "a.crib", *other)


def test_training_is_said_to_need_the_source(script, capsys):
    assert script("entry").run(["train", "--steps", "1"]) == 2
    assert "source code" in capsys.readouterr().err


def test_with_no_console_a_refusal_is_shown_in_a_box(script, qtbot):
    seen = []

    def read_and_close():
        for box in QApplication.topLevelWidgets():
            if isinstance(box, QMessageBox) and box.isVisible():
                seen.append(box.text())
                box.accept()

    QTimer.singleShot(0, read_and_close)
    assert script("entry").run_without_console(["cuont"]) == 2
    assert "'cuont' is not a command" in seen[0]


@pytest.mark.parametrize("frozen", [False, True])
def test_about_shows_each_librarys_licence(qtbot, monkeypatch, tmp_path, frozen):
    wanted = {
        "Qt": "GNU LESSER GENERAL PUBLIC LICENSE",
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "NumPy": "NumPy Developers",
        "fsrs": "Open Spaced Repetition",
        "tqdm": "Mozilla Public License Version 2.0",
    }
    if frozen:
        monkeypatch.setattr(licences, "BUNDLED", tmp_path / "bundled")
        licences.save(licences.installed() | {"libffi8 3.4": "© Green"}, licences.BUNDLED)
        wanted["libffi8"] = "© Green"
    parent = QWidget()
    qtbot.addWidget(parent)
    dialog, shown = AboutDialog(parent), {}
    for row in range(dialog.libraries.count()):
        dialog.libraries.setCurrentRow(row)
        shown[dialog.libraries.currentItem().text().split()[0]] = dialog.licence.toPlainText()
    assert [name for name, words in wanted.items() if words not in shown[name]] == []
