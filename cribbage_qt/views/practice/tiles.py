"""The cards that lie on the cloth in Practice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout

from cribbage_qt.analysis.insights.themes import Theme, theme_name
from cribbage_qt.analysis.practice.progress import Attainment
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.practice.meters import PegTrack
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.card_rows import CardRows, Group
from cribbage_qt.views.widgets.felt_panel import Paper, draw_paper
from cribbage_qt.views.widgets.keys import ENTER
from cribbage_qt.views.widgets.page import button, row
from cribbage_qt.views.widgets.style import label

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


class Feature(Paper):
    """A title, some words, and a button, with room for more beside it."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.text, self.button = label(), button("", gold=True)
        self.row = row(None, self.button)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 8, 16, 10)
        column.addWidget(label(title, 1.4, bold=True))
        column.addWidget(self.text, 1, Qt.AlignmentFlag.AlignTop)
        column.addLayout(self.row)

    def offer(self, text: str, button: str) -> None:
        self.text.setText(text)
        self.button.setText(button)
        self.button.setAccessibleDescription(text)
        self.button.setVisible(bool(button))


class ThemeTile(QAbstractButton):
    def __init__(self, theme: Theme, settings: Settings) -> None:
        super().__init__()
        name = theme_name(theme, VOICE.translate)
        self.track, self._tally = PegTrack(), label(scale=0.9, wrap=False)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        progress, words, whole = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        progress.setSpacing(8)
        progress.addWidget(self.track)
        progress.addWidget(self._tally, 1)
        words.setSpacing(3)
        words.addWidget(label(name, bold=True), 1)
        words.addLayout(progress)
        whole.setContentsMargins(8, 6, 10, 8)
        emblem = Group("", tuple(parse_cards(_EMBLEMS[theme])), step=0.55)
        self.emblem = CardRows(settings, [emblem], 3, deck="large")
        whole.addWidget(self.emblem)
        whole.addLayout(words, 1)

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
        draw_paper(self, self.hasFocus() and by_keys, self.underMouse())
