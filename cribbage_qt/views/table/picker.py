"""What it means to pick a card or press the button, by mouse, touch or key."""

from PySide6.QtCore import QObject, QPointF, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.record import PERSON
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.views.table.picture import ALL_DEALT, Key
from cribbage_qt.views.table.presenter import Presenter
from cribbage_qt.views.text.names import card_sign


class Picker(QObject):
    """Callers hurry the presenter first, so that the table and the model agree."""

    chosen = Signal(object)  # A list of two cards to throw, or of one to lay.
    claim_wanted = Signal()

    def __init__(self, session: Session, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._session, self._model, self._presenter = session, session.model, presenter
        self._early: Card | None = None  # Picked while the computer thinks, and played after it.
        presenter.settled.connect(self._play_early_card)
        presenter.told.connect(self._on_told)
        presenter.restarted.connect(self._forget_early_card)

    def pickable(self) -> list[Key]:
        """What the player could pick on the table as it looks now, from left to right."""
        picture, poses = self._presenter.scene.picture, self._presenter.scene.poses
        table = picture.tableau
        keys: list[Key] = []
        if picture.cut:
            keys += picture.cut.spread if picture.cut.dealer is None else []
        elif table.shown:
            if table.counted is None and self._model.waiting is Waiting.CLAIM:
                keys += [*table.shown.cards, table.shown.starter]
        elif picture.dealt == ALL_DEALT and not table.won:
            keys += table.held(PERSON)
        return sorted((key for key in keys if key in poses), key=lambda key: poses[key].x)

    def can_drag(self, key: Key) -> bool:
        return (
            isinstance(key, Card) and key in self.pickable() and not self._presenter.tableau.shown
        )

    def pick(self, key: Key) -> None:
        if key not in self.pickable():
            return
        if isinstance(key, int):
            self._model.cut_at(key)
        elif isinstance(key, Card):
            if self._model.waiting is Waiting.THROW:
                self._toggle(key, most=2)
            elif self._model.waiting is Waiting.CLAIM:
                self._toggle(key, most=5)
            else:
                self._play(key)

    def drop(self, key: Key, centre: QPointF, pointer: QPointF) -> None:
        """A card was let go. If nothing here takes it, it glides home."""
        if not isinstance(key, Card) or key not in self.pickable():
            return
        geometry, marks = self._presenter.scene.geometry, self._presenter.marks
        if self._model.waiting is not Waiting.THROW:
            if geometry.is_in_play(centre):
                self._play(key)
        elif any(geometry.is_on_crib(self._model.game.dealer, at) for at in (centre, pointer)):
            picked = (*(card for card in marks.picked if card != key), key)[-2:]
            self._presenter.mark(picked=picked, in_crib=picked)
            self._send()
        elif key in marks.in_crib:
            self._toggle(key, most=2)

    def put_back(self) -> None:
        self._early = None
        self._presenter.mark(picked=(), in_crib=())

    def press_button(self) -> None:
        waiting = self._model.waiting
        if waiting is Waiting.THROW:
            if len(self._presenter.marks.picked) < 2:
                self._presenter.remark(self.tr("Choose two cards first."))
            self._send()
        elif waiting is Waiting.CLAIM:
            self.claim_wanted.emit()
        elif waiting is Waiting.OVER:
            self._session.next_game()
        else:
            self._model.proceed()

    def _toggle(self, card: Card, most: int) -> None:
        marks = self._presenter.marks
        picked = tuple(other for other in marks.picked if other != card)
        if card not in marks.picked:
            picked = (*picked, card)[-most:]
        in_crib = tuple(other for other in marks.in_crib if other in picked)
        self._presenter.mark(picked=picked, in_crib=in_crib)

    def _send(self) -> None:
        if len(picked := self._presenter.marks.picked) == 2:
            self.chosen.emit(list(picked))

    def _play(self, card: Card) -> None:
        if self._model.waiting is Waiting.COMPUTER:
            self._early = None if card == self._early else card
            self._presenter.mark(picked=(card,) if self._early else ())
        elif self._model.waiting is not Waiting.PLAY:
            return
        elif card in self._model.view.playable:
            self.chosen.emit([card])
        else:
            text = self.tr("{card} would make {count}, and the count may not pass 31.")
            count = total((*self._model.game.pile, card))
            self._presenter.remark(text.format(card=card_sign(card), count=count))

    def _play_early_card(self) -> None:
        if (card := self._early) and self._model.waiting is not Waiting.COMPUTER:
            self.put_back()
            self._play(card)

    def _on_told(self, event: Event) -> None:
        # It was picked for this count, and not as the lead of the next.
        if self._early and isinstance(event, events.Restarted):
            self.put_back()

    def _forget_early_card(self) -> None:
        self._early = None
