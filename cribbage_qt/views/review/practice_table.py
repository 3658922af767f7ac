"""The review's table. It only shows, until it is asked for a move."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.formats.typed_cards import bare_rank
from cribbage_qt.engine.view import View
from cribbage_qt.model.settings import Settings
from cribbage_qt.views.table import spoken_position
from cribbage_qt.views.table.access import announce
from cribbage_qt.views.table.buttons import TableButton
from cribbage_qt.views.table.keyboard import ENTER
from cribbage_qt.views.table.picture import Marks, Picture
from cribbage_qt.views.table.scene import TableScene
from cribbage_qt.views.table.stage import Stage
from cribbage_qt.views.table.timing import DRAG_START_PIXELS, pace

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class PracticeTable(Stage):
    moved = Signal(object)  # A list of two cards to throw, or of one to lay.

    def __init__(self, scene: TableScene, settings: Settings) -> None:
        self._asked: View | None = None
        super().__init__(scene, settings)
        self._grip: tuple[Card, QPointF, QPointF] | None = (
            None  # The press, and from it to the centre.
        )
        self.button = TableButton(self.viewport())
        self.button.clicked.connect(self._send)
        self.viewport().setMouseTracking(True)

    def present(self, picture: Picture, asked: View | None = None) -> None:
        """Show a picture. With `asked`, the player is to move from that view."""
        same_deal = picture.tableau.hands == self.table.picture.tableau.hands
        self._asked, self._grip = asked, None
        self.table.cards.release(0)
        self.table.draw(picture, pace(self._settings.now).lift if same_deal else 0)
        self.setAccessibleDescription(". ".join(spoken_position.facts(picture).values()))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if asked else Qt.FocusPolicy.NoFocus)
        self.viewport().unsetCursor()
        self._show_button()

    def refit(self) -> None:
        super().refit()
        self._show_button()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if event.button() is Qt.MouseButton.LeftButton and (card := self._card_at(point)):
            self._grip = card, point, self.table.poses[card].centre - point

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._grip is None:
            hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(hand if self._card_at(point) else arrow)
        elif (point - self._grip[1]).manhattanLength() > DRAG_START_PIXELS:
            self.table.cards.hold(self._grip[0], point + self._grip[2])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click picks a card, and so does a drop on the crib or the pile. A miss glides home."""
        grip, self._grip, geometry = self._grip, None, self.table.geometry
        if grip is None or self._asked is None:
            return
        (card, pressed_at, offset), point = grip, event.position()
        self.table.cards.release(pace(self._settings.now).glide)
        if (point - pressed_at).manhattanLength() < geometry.lift:
            self._pick(card, ring=None)
        elif not self._asked.must_throw:
            if geometry.is_in_play(point + offset):
                self._pick(card, ring=None)
        elif geometry.is_on_crib(int(not self._asked.dealer), point):
            picked = (*(other for other in self._marks.picked if other != card), card)[-2:]
            self._mark(Marks(picked=picked, in_crib=picked))
            self._send()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cards, key, focus = self._choices(), Qt.Key(event.key()), self._marks.focus
        ring = focus if isinstance(focus, Card) else None
        rank = 10 if event.text() == "0" else bare_rank(event.text())
        if not cards or self._asked is None:
            event.ignore()
        elif key in _STEPS:
            place = (cards.index(ring) + _STEPS[key]) % len(cards) if ring else min(_STEPS[key], 0)
            self._mark(replace(self._marks, focus=cards[place]))
        elif event.isAutoRepeat():
            return
        elif key in ENTER and self._asked.must_throw:
            self._send()
        elif ring and key in (*ENTER, Qt.Key.Key_Space):
            self._pick(ring, ring)
        elif alike := [card for card in cards if card.rank == rank]:
            fresh = [card for card in alike if card not in self._marks.picked]
            for card in fresh[:1] or alike:
                self._pick(card, card)
        else:
            event.ignore()

    @property
    def _marks(self) -> Marks:
        return self.table.picture.marks

    def _choices(self) -> list[Card]:
        """From left to right."""
        cards = self._asked.playable if self._asked else ()
        return sorted(cards, key=lambda card: self.table.poses[card].x)

    def _card_at(self, point: QPointF) -> Card | None:
        key = self.table.cards.key_at(point)
        return key if isinstance(key, Card) and key in self._choices() else None

    def _pick(self, card: Card, ring: Card | None) -> None:
        if self._asked and self._asked.must_throw:
            others = tuple(other for other in self._marks.picked if other != card)
            picked = others if card in self._marks.picked else (*others, card)[-2:]
            self._mark(Marks(picked=picked, focus=ring))
        else:
            self.moved.emit([card])

    def _mark(self, marks: Marks) -> None:
        self.table.draw(replace(self.table.picture, marks=marks), pace(self._settings.now).lift)
        self._show_button()
        if marks.focus:
            announce(self, spoken_position.key_name(marks.focus, self.table.picture, dim=False))

    def _send(self) -> None:
        if len(self._marks.picked) == 2:
            self.moved.emit(list(self._marks.picked))

    def _show_button(self) -> None:
        throwing = self._asked is not None and self._asked.must_throw
        self.button.setEnabled(len(self._marks.picked) == 2)
        self.button.show_at(self.tr("Send to crib") if throwing else "", self.table.geometry.button)
