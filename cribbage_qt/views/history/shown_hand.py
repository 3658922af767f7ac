"""A hand laid out in the history, and the welcome that shows one while there are no games."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import card_width, margin
from cribbage_qt.views.table.sprites import Sprites
from cribbage_qt.views.text.names import card_name, card_names
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label

_PLACES = (0, 0.72, 1.44, 2.16, 3.36)  # In cards' widths.


class ShownHand(QWidget):
    def __init__(self, settings: Settings, lines: float) -> None:
        super().__init__()
        self._settings, self._lines = settings, lines
        self.cards: Cards = ()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_cards(self, cards: Cards) -> None:
        self.cards, name = cards, ""
        if cards:
            name = self.tr("{hand}, with the {starter} turned")
            name = name.format(hand=card_names(cards[:-1]), starter=card_name(cards[-1]))
        self.setAccessibleName(name)
        self.update()

    def sizeHint(self) -> QSize:
        height = self._card_height()
        border = 2 * margin(height)
        return QSize(round(card_width(height) * (_PLACES[-1] + 1)) + border, height + border)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, now = self._card_height(), self._settings.now
        sprites = Sprites(self.devicePixelRatioF(), now.deck, now.four_colour, now.back)
        border = QPoint(margin(height), margin(height))
        with QPainter(self) as painter:
            cards = self.cards or (None,) * len(_PLACES)
            for place, card in zip(_PLACES[-len(cards) :], cards, strict=True):
                at = QPoint(round(place * card_width(height)), 0)
                painter.drawPixmap(at, sprites.shadow(height))
                painter.drawPixmap(at + border, sprites.card(card, height))

    def _card_height(self) -> int:
        return round(self.fontMetrics().height() * self._lines)


_PERFECT_HAND = "5C 5D 5H JS 5S"


class Welcome(FeltPanel):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        hand = ShownHand(settings, lines=10)
        hand.show_cards(tuple(parse_cards(_PERFECT_HAND)))
        promise = self.tr(
            "Each game that you finish is listed here, ready to review.\n"
            "Your wins, your best hand and your luck are added up as you go."
        )
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch()
        column.addWidget(hand, alignment=Qt.AlignmentFlag.AlignCenter)
        for words in (label(self.tr("No games yet"), 2.2, bold=True), label(promise, 1.3)):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addStretch()
