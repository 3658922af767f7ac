"""Playing by keyboard: a ring that moves over the cards, and keys that pick them."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from cribbage_qt.engine.cards import RANKS, Card
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.table.picker import Picker
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.snapshot import Key
from cribbage_qt.views.widgets.keys import ENTER, PRESSING

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_PAGES = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
# "10" is typed as 1 and 0, so 1 must pick nothing.
_RANKS = {letter: rank for rank, letter in enumerate(RANKS, 1)} | {"0": 10}
_COMMANDS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Keyboard(QObject):
    moved = Signal()  # The ring or the lit part of a count, or the ringed card was chosen.
    paged = Signal()  # To another count of the show.

    def __init__(self, playback: Playback, picker: Picker) -> None:
        super().__init__(playback)
        self._playback, self._picker = playback, picker
        self.in_use = False
        playback.settled.connect(self._keep_ring)

    def take_out(self) -> None:
        self.in_use = True
        self._keep_ring()

    def put_away(self) -> None:
        self.in_use = False
        if self._playback.marks.focus is not None:
            self._playback.mark(focus=None)

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it is one of the table's."""
        key, rank = Qt.Key(event.key()), _RANKS.get(event.text().upper())
        acts = key in PRESSING
        if event.modifiers() & _COMMANDS or not (acts or rank or key in _STEPS or key in _PAGES):
            return False
        if event.isAutoRepeat() and key not in _STEPS:
            return True
        was_waiting, seen = self._playback.waiting, self._picker.pickable()
        self.in_use, ring = True, self._playback.marks.focus
        self._playback.hurry()
        if key in _STEPS:
            self._step(_STEPS[key])
        elif key in _PAGES:
            self._playback.step_back(_PAGES[key])
            self.paged.emit()
        elif rank:
            self._pick_rank(rank, seen)
        elif was_waiting:  # Otherwise the key has only hurried the table.
            self._act(key in ENTER, ring)
        self._keep_ring()
        return True

    def escape(self) -> bool:
        """Put back the chosen cards and the lit part of a count, and say if there were any."""
        playback = self._playback
        chosen = bool(playback.marks.picked and self._picker.pickable())
        lit = playback.waiting is not None and playback.lit_part is not None
        playback.hurry()
        if chosen:
            self._picker.put_back()
        playback.light_part(None)
        self.take_out()
        return chosen or lit

    def _act(self, enter: bool, ring: Key | None) -> None:
        choosing = self._playback.waiting in (Waiting.THROW, Waiting.CLAIM, Waiting.CALL)
        if not self._picker.pickable() or (enter and choosing):
            self._picker.press_button()
        elif ring is not None:
            self._picker.pick(ring)
            if choosing:
                self.moved.emit()

    def _step(self, step: int) -> None:
        keys, ring = self._picker.pickable(), self._playback.marks.focus
        if keys:
            index = (keys.index(ring) + step) % len(keys) if ring in keys else min(step, 0)
            self._playback.mark(focus=keys[index])
        elif parts := self._playback.parts:
            lit = self._playback.lit_part
            self._playback.light_part((min(step, 0) if lit is None else lit + step) % len(parts))
        self.moved.emit()

    def _pick_rank(self, rank: int, seen: list[Key]) -> None:
        """Pick the next card of this rank. Once all are picked, the key puts them back."""
        cards = [key for key in seen if isinstance(key, Card) and key.rank == rank]
        fresh = [card for card in cards if card not in self._playback.marks.picked]
        for card in fresh[:1] or cards:
            self._playback.mark(focus=card)
            self._picker.pick(card)
        if cards:
            self.moved.emit()

    def _keep_ring(self) -> None:
        keys, poses = self._picker.pickable(), self._playback.scene.poses
        if self.in_use and self._playback.waiting and keys:
            ring = self._playback.marks.focus
            if ring not in keys:
                bright = [key for key in keys if not poses[key].dim] or keys
                first = bright[len(bright) // 2 if isinstance(keys[0], int) else 0]
                self._playback.mark(focus=first)
