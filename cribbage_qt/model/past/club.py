"""The current profile's cards from real club nights."""

from collections.abc import Iterable
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine.club import ClubCard
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import club_cards


class Club(QObject):
    changed = Signal()

    def __init__(self, store: Store, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self._unsaved: dict[object, tuple[int, tuple[ClubCard, ...]]] = {}  # By keys in its queue.
        self.cards: list[ClubCard] = []  # The latest first.

    @property
    def player(self) -> str:
        return " ".join(self._settings.now.name.split())

    def reload(self) -> None:
        profile, queue = self._settings.profile, self._store.file.unwritten
        self.cards = self._store.query(lambda db: club_cards.of(db, profile)) or []
        waiting = (
            cards for key, (n, cards) in self._unsaved.items() if n == profile and key in queue
        )
        self._take(card for cards in waiting for card in cards)

    def keep(self, *given: ClubCard) -> tuple[ClubCard, ...]:
        """All or none of them, each in place of any with its id. It gives them with their ids."""
        key, cards, profile = (
            object(),
            tuple(map(club_cards.with_an_id, given)),
            self._settings.profile,
        )
        if not self._store.keep(
            key, partial(_write, profile, self.player or self.tr("You"), cards)
        ):
            self._unsaved[key] = profile, cards
        self._take(cards)
        return cards

    def news_in(self, read: Iterable[ClubCard]) -> list[ClubCard]:
        """Those that differ from what is here. One for a day that has a card takes its id."""
        read, here = list(read), list(reversed(self.cards))
        for card in list(read):
            if same := next((one for one in here if one[:2] == card[:2]), None):
                here.remove(same)
                read.remove(card)
        for n, card in enumerate(read):
            if old := next((one for one in here if one.day == card.day), None):
                here.remove(old)
                read[n] = card._replace(id=old.id)
        return read

    def _take(self, cards: Iterable[ClubCard]) -> None:
        every = {card.id: card for card in (*reversed(self.cards), *cards)}.values()
        self.cards = sorted((card for card in every if card.games), key=lambda card: card.day)[::-1]
        self.changed.emit()


def _write(profile: int, name: str, cards: Iterable[ClubCard], db: Connection) -> None:
    for card in cards:
        club_cards.write(db, profile, name, card)
