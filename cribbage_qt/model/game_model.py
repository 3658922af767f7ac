"""The game in the window. Each move is saved, and then told as signals."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Outcome, Phase
from cribbage_qt.engine.moves import Claim, Play, Throw
from cribbage_qt.engine.record import COMPUTER, PERSON, Record
from cribbage_qt.engine.replay import decisions, replay, taken_back
from cribbage_qt.engine.view import View
from cribbage_qt.model.opponents import player_at
from cribbage_qt.model.store import Store
from cribbage_qt.model.worker import Worker
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status, now


class Waiting(Enum):
    """What must happen next."""

    CUT = auto()
    THROW = auto()
    PLAY = auto()
    COMPUTER = auto()
    CLAIM = auto()
    SHOW = auto()  # The player moves on to the next hand's count.
    DEAL = auto()  # The player moves on to the next deal.
    OVER = auto()


class GameModel(QObject):
    """The engine counts the whole show at once; this tells it one hand at a time.

    A move that is not due is ignored, since a late click is no error.
    """

    reset = Signal()  # Another game or an earlier position: draw it afresh from `told`.
    cut_made = Signal()
    happened = Signal(object)  # Each `Event`, in order.
    scored = Signal(object)  # The `Scored` events alone.
    changed = Signal()  # After any of the above.

    saved: SavedGame
    game: Game

    def __init__(self, store: Store, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store, self._worker = store, worker
        self.cut: Cut | None = None
        self.told: list[Event] = []
        self._untold: list[Event] = []
        self._ticket: int | None = None
        self._recorded_replies: dict[View, Cards] = {}

    @property
    def waiting(self) -> Waiting:
        if self.cut:
            return Waiting.CUT if self.cut.dealer is None else Waiting.DEAL
        if self._untold:
            return Waiting.SHOW
        phase = self.game.phase
        if phase in (Phase.THROW, Phase.PLAY) and PERSON not in self.game.to_move:
            return Waiting.COMPUTER
        return Waiting[phase.name]

    @property
    def can_undo(self) -> bool:
        return taken_back(self.game.record, [0]) is not None

    @property
    def view(self) -> View:
        return self.game.view(PERSON)

    @property
    def view_shown(self) -> View | None:
        """The player's cards in the deal on the table, with the scores from before it."""
        if self.cut or not self.game.record.deals:
            return None
        record = self.game.record
        before, _ = replay(record._replace(deals=record.deals[:-1]))
        return before.deal_next(self.game.deal)[0].view(PERSON)

    def load(self, saved: SavedGame) -> None:
        """Take up a new or stored game where the player left it."""
        self.saved = saved
        recorded = decisions(saved.source) if saved.source else ()
        self._recorded_replies = {d.view: d.cards for d in recorded if d.seat == COMPUTER}
        self.cut = None
        if saved.uncut and saved.record.seed is not None:
            self.cut = Cut((0, 1))
        self._rebuild(saved.record, changed=saved.id is None)

    def warm_up(self) -> None:
        """Load the opponent while the table is still, and not during the first deal."""
        self._worker.ask(partial(player_at, self.saved.level), lambda _player: None)

    def cut_at(self, place: int) -> None:
        if self.cut and self.waiting is Waiting.CUT and place in self.cut.spread:
            self.cut = self.cut.at(place, PERSON, self.game.record.seed or "")
            if (dealer := self.cut.dealer) is not None:
                record = self.game.record._replace(first_dealer=dealer)
                self.game, dealt = self.game._replace(record=record).deal_next()
                self._untold = list(dealt)
                self._save()
            self.cut_made.emit()
            self.changed.emit()

    def throw(self, cards: Cards) -> None:
        if self.waiting is Waiting.THROW:
            self._apply(self.game.apply(Throw(cards)))

    def play(self, card: Card) -> None:
        if self.waiting is Waiting.PLAY and card in self.game.playable(PERSON):
            self._apply(self.game.apply(Play(card)))

    def claim(self, points: int) -> None:
        if self.waiting is Waiting.CLAIM:
            self._apply(self.game.apply(Claim(points)))

    def proceed(self) -> None:
        """Move on: from the cut, to the next hand of the show, or to the next deal."""
        if self.waiting is Waiting.SHOW:
            self.saved.watched += 1
            self._apply((self.game, ()))
        elif self.waiting is Waiting.DEAL and self.cut:
            self.cut = None
            self._apply((self.game, ()))
        elif self.waiting is Waiting.DEAL:
            self.saved.watched = 0
            # An opened file's cards come before the seed's, even after an undo took them back.
            listed = self.saved.source.deals if self.saved.source else ()
            cards = next(iter(listed[len(self.game.record.deals) :]), None)
            self._apply(self.game.deal_next(cards))

    def undo(self) -> None:
        """Take back the person's last move and all that followed it."""
        if record := taken_back(self.game.record, [0]):
            game, _ = replay(record)
            self.saved.watched = game.counted + 1 if game.phase is Phase.CLAIM else 0
            self.saved.assisted.add(Assist.UNDO)
            self._rebuild(record)

    def mark(self, assist: Assist) -> None:
        if assist not in self.saved.assisted:
            self.saved.assisted.add(assist)
            self._save()

    def amend(self, record: Record) -> None:
        """Change something in the record that moves no card and no peg, such as a name."""
        if record.counting is self.game.record.counting:
            self.game = self.game._replace(record=record)
            self._save()
            self.changed.emit()
        else:
            self._rebuild(record)

    def _rebuild(self, record: Record, changed: bool = True) -> None:
        self._worker.cancel(self._ticket)
        self._ticket = None
        self.game, story = replay(record)
        dealt = [n for n, event in enumerate(story) if isinstance(event, events.Dealt)]
        last_deal = 0 if self.cut else max(dealt, default=0)
        self.told, self._untold = list(story[:last_deal]), list(story[last_deal:])
        self.told += self._take_due()
        if changed:
            self._save()
        self.reset.emit()
        self._go_on()

    def _apply(self, outcome: Outcome) -> None:
        self.game, happened = outcome
        self._untold += happened
        self._save()
        for event in self._take_due():
            self.told.append(event)
            self.happened.emit(event)
            if isinstance(event, events.Scored):
                self.scored.emit(event)
        self._go_on()

    def _take_due(self) -> list[Event]:
        """The untold events, up to the first hand of the show that the player has not asked for."""
        shown = 0
        for event in reversed(self.told):
            if isinstance(event, events.Dealt):
                break
            shown += isinstance(event, events.Shown)
        due: list[Event] = []
        while self._untold and not self.cut:
            if isinstance(self._untold[0], events.Dealt):
                shown = 0
            shown += isinstance(self._untold[0], events.Shown)
            if shown > self.saved.watched:
                break
            due.append(self._untold.pop(0))
        return due

    def _save(self) -> None:
        saved, over = self.saved, self.game.phase is Phase.OVER
        status = Status.FINISHED if over else Status.PLAYING
        saved.record, saved.status = self.game.record, status
        saved.ended = (saved.ended or now()) if over else None
        self._store.save(saved)

    def _go_on(self) -> None:
        if not self.cut and COMPUTER in self.game.to_move and self._ticket is None:
            view = self.game.view(COMPUTER)
            job = partial(_reply, self.saved.level, view, self._recorded_replies.get(view))
            self._ticket = self._worker.ask(job, self._computer_moves)
        self.changed.emit()

    def _computer_moves(self, cards: Cards) -> None:
        self._ticket = None
        if self.game.phase is Phase.THROW:
            self._apply(self.game.apply(Throw(cards)))
        else:
            self._apply(self.game.apply(Play(cards[0])))


def _reply(level: str, view: View, recorded: Cards | None) -> Cards:
    """The computer's move. In a position from an opened file, it is the one that the file has."""
    if recorded:
        return recorded
    player = player_at(level)
    return player.throw(view) if view.must_throw else (player.play(view),)
