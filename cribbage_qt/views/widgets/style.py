"""Colours and type for figures, taken from the system's palette and font."""

from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from cribbage_qt.resources import FOLDER
from cribbage_qt.views.art.theme import reading_font

W = TypeVar("W", bound=QWidget)

_CONTROLS = (FOLDER / "art" / "controls.qss").read_text(encoding="utf-8")


class ChartColours(NamedTuple):
    """All but `rule` and `wash` are strong enough for text on `paper`."""

    paper: QColor
    text: QColor
    quiet: QColor
    own: QColor  # Red and blue, as the pegs are.
    theirs: QColor
    plain: QColor
    rule: QColor
    wash: QColor


def chart_colours(palette: QPalette) -> ChartColours:
    paper, text = (
        palette.color(QPalette.ColorGroup.Active, role)
        for role in (QPalette.ColorRole.Base, QPalette.ColorRole.Text)
    )
    dark = paper.lightness() < text.lightness()
    own, theirs, plain = map(
        QColor, ("#ff9d8f", "#8fbcff", "#63c793") if dark else ("#b0231a", "#1c4f9c", "#1d7448")
    )
    quiet, rule, wash = (blend(paper, text, share) for share in (0.76, 0.18, 0.07))
    return ChartColours(paper, text, quiet, own, theirs, plain, rule, wash)


def blend(ground: QColor, ink: QColor, share: float) -> QColor:
    return QColor(
        round(ground.red() + (ink.red() - ground.red()) * share),
        round(ground.green() + (ink.green() - ground.green()) * share),
        round(ground.blue() + (ink.blue() - ground.blue()) * share),
    )


def sized(font: QFont, scale: float = 1, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() * scale)
    result.setBold(bold)
    return result


def styled(control: W, gold: bool = False) -> W:
    """One at a time, since a style sheet on a whole page would keep its palette from its parts."""
    control.setProperty("gold", gold)
    control.setFont(reading_font())
    control.setStyleSheet(_CONTROLS)
    return control


def label(text: str = "", scale: float = 1, bold: bool = False, wrap: bool = True) -> QLabel:
    """A label whose text is never taken for markup."""
    made = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    if scale != 1 or bold:
        made.setFont(sized(reading_font(), scale, bold))
    return made


def caption_for(buddy: QWidget, text: str) -> QLabel:
    caption = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    caption.setBuddy(buddy)
    return caption
