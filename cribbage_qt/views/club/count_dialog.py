"""Settling what a real hand scores: five touches, and a sixth to peg it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.position import Position, Task, count_of
from cribbage_qt.model.coaching import picking
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.dialogs.dialog import Button, Dialog, Role
from cribbage_qt.views.study import words
from cribbage_qt.views.study.deck_grid import CARDS, DeckGrid
from cribbage_qt.views.study.slots import Slots
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import check_box, row
from cribbage_qt.views.widgets.style import label

_LEAST_DECK, _LEAST_SLOTS = (560, 150), 105  # Pixels.
_LONGEST_NAME = 16


class CountDialog(Dialog):
    counted = Signal(int, int)  # A side, and its points.

    def __init__(self, sides: Sequence[str], settings: Settings, parent: QWidget) -> None:
        super().__init__(self.tr("Count This Hand"), parent, Button.Cancel)
        self._position, self._dealers, self._points = Position(Task.COUNT, ()), 0, 0
        self._names = [name[:_LONGEST_NAME].replace("&", "&&") for name in sides]
        self.deck, self.slots, self.message = DeckGrid(settings), Slots(settings), label(scale=1.15)
        self.crib = check_box(self.tr("It is the c&rib"))
        self.pegs = [self.buttons.addButton("", Role.AcceptRole) for _ in sides]
        self.deck.setMinimumSize(*_LEAST_DECK)
        self.slots.setMinimumHeight(_LEAST_SLOTS)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMinimumHeight(2 * self.message.fontMetrics().lineSpacing())
        column = QVBoxLayout(cloth := FeltPanel(settings))
        column.addWidget(self.deck, 3)
        column.addLayout(row(self.slots, self.crib, grows=self.slots), 2)
        column.addWidget(self.message)
        self.stack(cloth, grows=cloth)
        self.resize(parent.size() * 0.86)
        self.deck.pressed.connect(lambda n: self._toggle(CARDS[n]))
        self.slots.pressed.connect(lambda _part, card: self._toggle(card))
        self.slots.chosen.connect(lambda: self._show(self._position))
        self.crib.clicked.connect(lambda on: self._show(self._position._replace(crib=on)))
        for side, button in enumerate(self.pegs):
            button.clicked.connect(partial(self._peg, side))
        self._show(self._position)

    def crib_is_of(self, side: int) -> None:
        self._dealers = side

    def _toggle(self, card: Card) -> None:
        position = self._position
        if card in position.seen:
            self._show(picking.without_card(position, card))
        else:
            self._show(picking.with_card(position, picking.next_part(position), card) or position)

    def _show(self, position: Position) -> None:
        self._position, self._points, text = position, 0, words.lacking(position)
        if not position.cards:
            text = self.tr("Touch the four cards, and then the starter.")
        elif not text:
            self._points, text = count_of(position).points, words.count(count_of(position))
        self.deck.show_picked(position.seen)
        self.slots.show_position(position, picking.next_part(position))
        self.message.setText(text)
        announce(self.message, text)
        for side, (button, name) in enumerate(zip(self.pegs, self._names, strict=True)):
            text = self.tr("Peg {points} for {name}") if self._points else self.tr("Peg for {name}")
            button.setText(text.format(points=self._points, name=name))
            button.setEnabled(bool(self._points) and (side == self._dealers or not position.crib))

    def _peg(self, side: int) -> None:
        self.counted.emit(side, self._points)
