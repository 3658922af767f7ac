import subprocess
import sys

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
)

from cribbage_qt.views.review import summary_strip
from cribbage_qt.views.widgets.screen_fit import ScreenFit, room_for
from tests.helpers import ROOT


# Where these fonts are missing, Qt takes the system's own.
@pytest.mark.parametrize(
    ("width", "height", "font", "points"),
    [(1097, 617, "DejaVu Sans Mono", 9), (1366, 768, "DejaVu Serif", 11)],
)
def test_every_window_fits_its_text_and_a_small_screen(width, height, font, points):
    arguments = map(str, (width, height, font, points))
    command = [sys.executable, "-m", "tests.window.layouts", *arguments]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert run.stdout.splitlines() == ["done"], run.stderr


def test_a_dialog_too_long_for_the_screen_scrolls_above_its_buttons(qtbot):
    qtbot.addWidget(dialog := QDialog())
    ScreenFit(dialog)
    column, field = QVBoxLayout(dialog), QLineEdit()
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    for widget in (QLabel("a line\n" * 200), field, buttons):
        column.addWidget(widget)
    field.setFocus()
    with qtbot.waitActive(dialog):
        dialog.show()
    assert room_for(dialog).contains(dialog.geometry())
    assert dialog.findChild(QScrollArea).verticalScrollBar().maximum() > 0
    assert buttons.visibleRegion().boundingRect() == buttons.rect()
    assert field.hasFocus()


@pytest.mark.parametrize("family", ["DejaVu Sans Mono", "DejaVu Serif"])
def test_the_longest_kind_of_luck_stands_clear_of_the_longest_figure(qtbot, monkeypatch, family):
    boxes = []

    def note(painter, at, side, text, colour):
        width = painter.fontMetrics().horizontalAdvance(text)
        boxes.append((text, at.x(), width))

    monkeypatch.setattr(summary_strip, "write", note)
    qtbot.addWidget(bars := summary_strip.LuckBars())
    bars.setFont(QFont(family, 16))
    bars.show_parts([("Opponent’s cards", -1.25)])
    bars.resize(bars.minimumSizeHint())
    bars.grab()
    (_, name_left, name_width), (_, figure_right, figure_width) = boxes[-2:]
    assert name_left + name_width + 4 < figure_right - figure_width
    assert figure_right < bars.width()
