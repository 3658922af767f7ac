"""The cards that lie on the cloth of the practice window's first page."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.analysis.insights.themes import Theme, theme_name
from cribbage_qt.analysis.practice.progress import Attainment
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.practice.card_rows import CardRows, Group
from cribbage_qt.views.practice.meters import PegTrack
from cribbage_qt.views.table.snapshot import Glow
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.keys import ENTER
from cribbage_qt.views.widgets.note_panel import PAPER_AND_INK
from cribbage_qt.views.widgets.style import label, sized

_PAPER, _INK = PAPER_AND_INK[0]  # In any theme, as the cards beside them are.
_EMBLEMS = {
    Theme.FEEDING_CRIB: "5H 5S",
    Theme.STARVING_CRIB: "2C 3D",
    Theme.BREAKING_RUN: "7D 8S",
    Theme.WEAK_HAND: "5C JH",
    Theme.PEGGING_CARDS: "AS 2H",
    Theme.BAD_LEAD: "5D 4C",
    Theme.FIVE_OR_21: "AD KS",
    Theme.PAIRING: "QC QH",
    Theme.MISSING_POINTS: "6H 9C",
    Theme.PLAYING_ON: "3S 4D",
    Theme.EASY_SCORE: "8H 7C",
    Theme.WRONG_ORDER: "KD AC",
    Theme.BOARD: "AH 3C",
    Theme.MISCOUNT: "JS 5H",
    Theme.KEEPING_POINTS: "2D 8C",
    Theme.PEGGING_POINTS: "4H QS",
}
_BUTTON = """
QPushButton { %s; border-radius: 7px; padding: 5px 16px; font-weight: bold; outline: none; }
QPushButton:hover { %s; }
QPushButton:focus { border-color: #0f9fc0; }
"""
_GOLD = _BUTTON % (
    "color: #2a1c05; border: 2px solid #b98a26; background: "
    "qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #ffe9a6, stop: 1 #edb73e)",
    "background: #ffeeb8",
)
_ON_CLOTH = _BUTTON % (
    "color: white; border: 2px solid #a0ffe08a; background: #50000000",
    "background: #a0000000",
)


def cloth_button(text: str = "", gold: bool = True) -> QPushButton:
    button = QPushButton(text, autoDefault=True)  # So that Enter presses it.
    button.setStyleSheet(_GOLD if gold else _ON_CLOTH)
    button.setFont(reading_font(bold=True))
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    return button


def _inked(text: str = "", scale: float = 1, bold: bool = False) -> QLabel:
    made = label(text)
    made.setFont(sized(reading_font(), scale, bold))
    made.setStyleSheet(f"QLabel {{ color: {_INK}; }}")
    return made


def _draw_paper(widget: QWidget, edge: QPen, lighter: int = 100) -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(edge)
        painter.setBrush(QColor(_PAPER).lighter(lighter))
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)


class Feature(QWidget):
    """A title, some words, and a button, with room for more beside it."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.text, self.button, self.row = _inked(scale=1.05), cloth_button(), QHBoxLayout()
        self.row.addStretch()
        self.row.addWidget(self.button)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 12, 16, 14)
        column.addWidget(_inked(title, 1.4, bold=True))
        column.addWidget(self.text, 1, Qt.AlignmentFlag.AlignTop)
        column.addLayout(self.row)

    def offer(self, text: str, button: str) -> None:
        self.text.setText(text)
        self.button.setText(button)
        self.button.setAccessibleDescription(text)
        self.button.setVisible(bool(button))

    def paintEvent(self, event: QPaintEvent) -> None:
        _draw_paper(self, QPen(QColor("#c9a44a"), 2))


class ThemeTile(QAbstractButton):
    def __init__(self, theme: Theme, settings: Settings) -> None:
        super().__init__()
        name = theme_name(theme, VOICE.translate)
        self.track, self._tally = PegTrack(), _inked(scale=0.9)
        self.track.setFont(reading_font())
        self._tally.setWordWrap(False)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setFont(reading_font())
        progress, words, row = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        progress.setSpacing(8)
        progress.addWidget(self.track)
        progress.addWidget(self._tally, 1)
        words.setSpacing(3)
        words.addWidget(_inked(name, bold=True), 1)
        words.addLayout(progress)
        row.setContentsMargins(8, 7, 10, 9)
        emblem = Group("", tuple(parse_cards(_EMBLEMS[theme])), step=0.55)
        self.emblem = CardRows(settings, [emblem], 3, deck="large")
        row.addWidget(self.emblem)
        row.addLayout(words, 1)

    def show_standing(self, standing: Attainment) -> None:
        self.track.show_standing(standing)
        self._tally.setText(self.tr("Level {level}").format(level=standing.level))
        tried = self.tr("{right} right of {tried} tried").format(**standing._asdict())
        self.setToolTip(tried if standing.tried else self.tr("Not tried yet"))
        self.setAccessibleDescription(f"{self.track.accessibleName()}. {self.toolTip()}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        edge = QPen(QColor(Glow.LIT.value), 3) if self.underMouse() else QPen(QColor("#c9a44a"), 1)
        if self.hasFocus() and by_keys:
            edge = QPen(QColor(Glow.FOCUS.value), 3)
        _draw_paper(self, edge, 112 if self.underMouse() else 100)
