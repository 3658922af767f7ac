"""What it means to pick a card or press the button, by mouse, touch or key."""

from PySide6.QtCore import QObject, QPointF, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.moves import Claim, Play, Throw
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.snapshot import Key
from cribbage_qt.views.text.names import card_sign

_STEPS = (Waiting.HANDOVER, Waiting.STARTER, Waiting.SHOW, Waiting.DEAL, Waiting.OVER)


class Picker(QObject):
    """Callers hurry the playback first, so that the table and the game agree."""

    moved = Signal(object)  # A `Move`.
    cut_at = Signal(int)
    proceeded = Signal()
    claim_wanted = Signal()

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback)
        self._playback = playback
        self._early: Card | None = None  # Picked while another thinks, and played after them.
        playback.settled.connect(self._play_early_card)
        playback.told.connect(self._on_told)
        playback.restarted.connect(self._forget_early_card)

    @property
    def _waiting(self) -> Waiting:
        return self._playback.prompt.waiting

    @property
    def has_a_throw(self) -> bool:
        return len(self._playback.marks.picked) == self._playback.state.rules.thrown

    def pickable(self) -> list[Key]:
        """What the player could pick on the table as it looks now, from left to right."""
        snapshot, poses = self._playback.scene.snapshot, self._playback.scene.poses
        table = snapshot.state
        keys: list[Key] = []
        if snapshot.cut:
            keys += snapshot.cut.spread if self._waiting is Waiting.CUT else []
        elif table.shown:
            if table.counted is None and self._waiting in (Waiting.CLAIM, Waiting.CALL):
                keys += [*table.shown.cards, table.shown.starter]
        elif self._waiting in (Waiting.THROW, Waiting.PLAY, Waiting.OTHER, Waiting.CALL):
            keys += table.held(table.bottom)
        return sorted((key for key in keys if key in poses), key=lambda key: poses[key].x)

    def can_drag(self, key: Key) -> bool:
        return isinstance(key, Card) and key in self.pickable() and not self._playback.state.shown

    def pick(self, key: Key) -> None:
        if key not in self.pickable():
            return
        if isinstance(key, int):
            self.cut_at.emit(key)
        elif isinstance(key, Card):
            if self._waiting is Waiting.THROW:
                self._toggle(key, most=self._playback.state.rules.thrown)
            elif self._playback.state.shown:
                self._toggle(key, most=len(self.pickable()))
            else:
                self._play(key)

    def drop(self, key: Key, centre: QPointF, pointer: QPointF) -> None:
        """A card was let go. If nothing here takes it, it glides home."""
        if not isinstance(key, Card) or key not in self.pickable():
            return
        playback, table = self._playback, self._playback.state
        geometry, marks, most = playback.scene.geometry, playback.marks, table.rules.thrown
        crib = table.place(table.dealer or 0)
        if self._waiting is not Waiting.THROW:
            if geometry.is_in_play(centre):
                self._play(key)
        elif any(geometry.is_on_crib(crib, at) for at in (centre, pointer)):
            picked = (*(card for card in marks.picked if card != key), key)[-most:]
            playback.mark(picked=picked, in_crib=picked)
            self._send()
        elif key in marks.in_crib:
            self._toggle(key, most)

    def put_back(self) -> None:
        self._early = None
        self._playback.mark(picked=(), in_crib=())

    def press_button(self) -> None:
        if self._waiting is Waiting.THROW:
            if not self.has_a_throw:
                one = self._playback.state.rules.thrown == 1
                text = (
                    self.tr("Choose a card first.") if one else self.tr("Choose two cards first.")
                )
                self._playback.remark(text)
            self._send()
        elif self._waiting in (Waiting.PEG, Waiting.CLAIM, Waiting.CALL):
            self.claim_wanted.emit()
        elif self._waiting in _STEPS:
            self.proceeded.emit()

    def _toggle(self, card: Card, most: int) -> None:
        marks = self._playback.marks
        picked = tuple(other for other in marks.picked if other != card)
        if card not in marks.picked:
            picked = (*picked, card)[-most:]
        in_crib = tuple(other for other in marks.in_crib if other in picked)
        lit = () if marks.glow is Glow.WRONG else marks.lit  # A new try has begun.
        self._playback.mark(picked=picked, in_crib=in_crib, lit=lit)

    def _send(self) -> None:
        if self.has_a_throw:
            self.moved.emit(Throw(self._playback.marks.picked))

    def _play(self, card: Card) -> None:
        table = self._playback.state
        if self._waiting is Waiting.OTHER:
            self._early = None if card == self._early else card
            self._playback.mark(picked=(card,) if self._early else ())
        elif self._waiting is Waiting.CALL and table.claimed:  # To play on is to agree.
            self._early = card
            self.moved.emit(Claim(table.claimed.points))
        elif self._waiting is not Waiting.PLAY:
            return
        elif card in table.playable:
            self.moved.emit(Play(card))
        else:
            text = self.tr("{card} would make {count}, and the count may not pass 31.")
            count = total((*table.pile, card))
            self._playback.remark(text.format(card=card_sign(card), count=count))

    def _play_early_card(self) -> None:
        if (card := self._early) and self._waiting is not Waiting.OTHER:
            self.put_back()
            if self._waiting is Waiting.PLAY:
                self._play(card)

    def _on_told(self, event: Event) -> None:
        # It was picked for this count, and not as the lead of the next.
        if self._early and isinstance(event, events.Restarted):
            self.put_back()

    def _forget_early_card(self) -> None:
        self._early = None
