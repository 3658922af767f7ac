"""The whole deck to pick from, a suit to a row."""

from PySide6.QtGui import QResizeEvent

from cribbage_qt.engine.cards import RANKS, Card, Cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import ASPECT, card_width
from cribbage_qt.views.study.card_buttons import RIM, CardGroup

CARDS = [Card(rank, suit) for suit in "SHCD" for rank in range(1, len(RANKS) + 1)]

_ROWS = len(CARDS) // len(RANKS)
_SHOWING = 0.64  # Of a card's height, above the next row: its rank and suit, and no more.
_GAP = 2


class DeckGrid(CardGroup):
    def __init__(self, settings: Settings) -> None:
        # The large-print faces, whichever deck is on the table: these cards are small.
        super().__init__(settings, _ROWS, len(RANKS), deck="large")
        self.setAccessibleName(self.tr("The deck"))
        for button, card in zip(self.buttons, CARDS, strict=True):
            button.setCheckable(True)
            button.hold(card)

    def show_picked(self, cards: Cards) -> None:
        for button in self.buttons:
            button.setChecked(button.card in cards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, tall = self.width() - 2 * RIM, self.height() - 2 * RIM
        by_width = ((wide + _GAP) // len(RANKS) - _GAP) / ASPECT
        height = max(int(min(by_width, tall / (1 + (_ROWS - 1) * _SHOWING))), 10)
        across, down = card_width(height) + _GAP, int(height * _SHOWING)
        if (height + _GAP) * _ROWS <= tall:
            down = height + _GAP
        left = RIM + (wide + _GAP - across * len(RANKS)) / 2
        top = RIM + (tall - height - down * (_ROWS - 1)) / 2
        for n, button in enumerate(self.buttons):
            row, column = divmod(n, len(RANKS))
            button.place(left + column * across, top + row * down, height)
