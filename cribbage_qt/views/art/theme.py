"""Colours and type that follow the system's theme."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QLineEdit

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.felt import FELTS

RESTYLES = (QEvent.Type.PaletteChange, QEvent.Type.FontChange)
EDGE = "#c9a44a"  # Of paper.
PAPER_AND_INK = (("#fff8e1", "#2a1c05"), ("#26241c", "#fff6d8"))  # Light, then dark.
_STRIPES = "#f6ecca", "#312e23"
_TEXT_SIZES = {"system": 1.0, "large": 1.25, "largest": 1.5}


class TextSize(QObject):
    """Scales the system's font for the whole program, as the player prefers."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._settings, self._system, self._scale = settings, QApplication.font(), 1.0
        settings.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        if (scale := _TEXT_SIZES[self._settings.now.text]) != self._scale:
            self._scale, font = scale, QFont(self._system)
            font.setPointSizeF(QFontInfo(self._system).pointSizeF() * scale)
            QApplication.setFont(self._system if scale == 1 else font)


def is_dark() -> bool:
    palette = QApplication.palette()
    return palette.base().color().lightness() < palette.text().color().lightness()


def on_the_cloth(felt: str) -> QPalette:
    """White lettering on the felt, and the theme's ink on paper, buttons and fields."""
    (paper, ink), role, palette = PAPER_AND_INK[is_dark()], QPalette.ColorRole, QPalette()
    for colour, roles in (
        (FELTS[felt].darker(135), [role.Window]),
        (QColor("white"), [role.WindowText]),
        (QColor("#ffd970"), [role.Link, role.Highlight]),
        (QColor(PAPER_AND_INK[0][1]), [role.HighlightedText]),
        (QColor(paper), [role.Base, role.Button]),
        (QColor(_STRIPES[is_dark()]), [role.AlternateBase]),
        (QColor(ink), [role.Text, role.ButtonText]),
        (QColor(f"#b0{ink[1:]}"), [role.PlaceholderText]),
    ):
        for each in roles:
            palette.setColor(each, colour)
    return palette


def reading_font(bold: bool = False) -> QFont:
    """For running text in widgets: a step above the system's size, for older eyes."""
    font = QFont()
    font.setPointSizeF(max(QFontInfo(QApplication.font()).pointSizeF() * 1.1, 10.5))
    font.setBold(bold)
    return font


def with_placeholder(field: QLineEdit, text: str) -> QLineEdit:
    """Qt's own placeholder, at half strength, is too faint to read."""
    palette, colour = field.palette(), field.palette().text().color()
    colour.setAlphaF(0.68)
    palette.setColor(QPalette.ColorRole.PlaceholderText, colour)
    field.setPalette(palette)
    field.setPlaceholderText(text)
    return field
