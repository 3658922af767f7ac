"""The hands that the current profile has kept from Study."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import kept_hands
from cribbage_qt.storage.kept_hands import KeptHand


class KeptHands(QObject):
    changed = Signal()

    def __init__(self, store: Store, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self.hands: list[KeptHand] = []  # The latest first.

    def reload(self) -> None:
        self.hands = self._store.query(partial(kept_hands.of, profile=self._settings.profile)) or []
        self.changed.emit()

    def keep(self, hand: KeptHand) -> None:
        """In place of any with its id."""
        write = partial(kept_hands.write, profile=self._settings.profile, hand=hand)
        self._store.keep(("hand", hand.id), write)
        others = (one for one in self.hands if one.id != hand.id)
        self.hands = sorted((hand, *others), key=lambda one: one.kept, reverse=True)
        self.changed.emit()

    def forget(self, hand: KeptHand) -> None:
        self._store.keep(("hand", hand.id), partial(kept_hands.forget, hand=hand.id))
        self.hands.remove(hand)
        self.changed.emit()
