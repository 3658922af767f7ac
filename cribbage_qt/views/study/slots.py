"""The places on the cloth for a position's cards. A heading's button says where the next goes."""

from itertools import zip_longest

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.model.coaching.picking import Part, cards_in, room
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import ASPECT, card_width
from cribbage_qt.views.study.card_buttons import RIM, CardGroup
from cribbage_qt.views.widgets.style import styled

_MOST = {Part.CARDS: 6, Part.STARTER: 1, Part.THROWN: 2, Part.PLAYS: 15}
_PLAYS_AT_FIRST = 7
_GAP, _PARTING = 4, 12


class _Row(CardGroup):
    wanted = Signal()  # An empty place was clicked.

    def show_cards(self, cards: Cards, places: int) -> None:
        for n, (button, card) in enumerate(zip_longest(self.buttons, cards[: len(self.buttons)])):
            button.hold(card)
            button.setVisible(n < places)
            button.setCheckable(True)
            button.setChecked(False)
        self._stop_at(self.buttons[0])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.wanted.emit()


class Slots(QWidget):
    chosen = Signal(object)  # A `Part`.
    pressed = Signal(object, object)  # A `Part`, and a card in it.

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._room: dict[Part, int] = {}
        self.headings: dict[Part, QPushButton] = {}
        self.rows: dict[Part, _Row] = {}
        for part, most in _MOST.items():
            self.headings[part] = heading = styled(QPushButton(self))
            heading.setCheckable(True)
            heading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            heading.setToolTip(self.tr("Put the next card here"))
            heading.clicked.connect(self._on_choice)
            self.rows[part] = row = _Row(settings, 1, most, deck="large")
            row.setParent(self)
            row.wanted.connect(self._on_choice)
            row.pressed.connect(self._on_press)
        self.headings[Part.THROWN].setToolTip(self.tr("Put your throw here, if you remember it"))

    def show_position(self, position: Position, next_to: Part) -> None:
        self._room = room(position)
        if Part.PLAYS in self._room:  # With more players, its places are added as they are needed.
            wanted = max(_PLAYS_AT_FIRST, len(position.plays) + 1)
            self._room[Part.PLAYS] = min(self._room[Part.PLAYS], wanted)
        own = self.tr("The crib") if position.crib else self.tr("Your hand")
        names = {
            Part.CARDS: self.tr("Your cards") if position.task is Task.THROW else own,
            Part.STARTER: self.tr("Starter"),
            Part.THROWN: self.tr("Thrown"),
            Part.PLAYS: self.tr("Played so far, in order"),
        }
        for part, row in self.rows.items():
            row.show_cards(cards_in(part, position), self._room.get(part, 0))
            row.setAccessibleName(names[part])
            self.headings[part].setText(names[part])
            self.headings[part].setChecked(part is next_to)
            for widget in (row, self.headings[part]):
                widget.setVisible(part in self._room)
        self._lay_out()

    def tick(self, move: Cards) -> None:
        for button in self.rows[Part.CARDS].buttons:
            button.setChecked(button.card in move)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _on_choice(self) -> None:
        parts = (part for part in Part if self.sender() in (self.rows[part], self.headings[part]))
        self.chosen.emit(next(parts))

    def _on_press(self, number: int) -> None:
        part = next(part for part in Part if self.sender() is self.rows[part])
        self.pressed.emit(part, self.rows[part].buttons[number].card)

    def _lay_out(self) -> None:
        """The plays have a line to themselves. All the cards are as large as fits."""
        lines = [[p for p in self._room if (p is Part.PLAYS) == last] for last in (False, True)]
        if not (lines := [line for line in lines if line]):
            return
        above = self.headings[Part.CARDS].sizeHint().height() + RIM
        height = max(self.height() // len(lines) - above - 2 * RIM - _GAP, 10)
        height = min(height, int(self.width() / ASPECT / 5))
        while height > 10 and max(self._width(line, height) for line in lines) > self.width():
            height -= 1
        pitch = above + height + 2 * RIM + _GAP
        top = (self.height() - pitch * len(lines) + _GAP) // 2
        for line in lines:
            left = (self.width() - self._width(line, height)) // 2
            for part in line:
                self._place(part, QRect(left, top, self._width([part], height), above), height)
                left += self._width([part], height) + _PARTING
            top += pitch

    def _place(self, part: Part, heading: QRect, height: int) -> None:
        self.headings[part].setGeometry(heading.adjusted(RIM, 0, -RIM, -RIM))
        row, span = self.rows[part], self._span(part, height)
        row.setGeometry(heading.x(), heading.bottom() + 1, heading.width(), height + 2 * RIM)
        for n, button in enumerate(row.buttons):
            button.place(
                (heading.width() - span) / 2 + n * (card_width(height) + _GAP), RIM, height
            )

    def _span(self, part: Part, height: int) -> int:
        return self._room[part] * (card_width(height) + _GAP) - _GAP

    def _width(self, parts: list[Part], height: int) -> int:
        widths = [max(self._span(p, height), self.headings[p].sizeHint().width()) for p in parts]
        return sum(widths) + (2 * RIM + _PARTING) * len(parts) - _PARTING
