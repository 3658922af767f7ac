"""A game in progress: it asks each seat's controller, keeps each move, and signals what happens.

It holds every card, and so is never handed to a table. A `Feed` stands between the two.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Outcome, Phase
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.match import GameResult, result_of
from cribbage_qt.engine.moves import Move
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.model.game.controllers import Controller
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status, now


class GameModel(QObject):
    reset = Signal()  # Another game or an earlier position: take it up afresh from `story`.
    happened = Signal(object)  # A list of the events of one move, once it has been kept.
    scored = Signal(object)  # Each `Scored` among them.
    changed = Signal()  # After any of the above, and after a cut.
    marked = Signal()  # As assisted.
    troubled = Signal(str)  # From a controller.

    saved: SavedGame
    game: Game

    def __init__(self, keep: Callable[[SavedGame], object], parent: QObject | None = None) -> None:
        """`keep` is given the game each time that it changes."""
        super().__init__(parent)
        self._keep = keep
        self.cut: Cut | None = None
        self.story: list[Event] = []
        self.controllers: Sequence[Controller] = ()
        self.earlier: Sequence[GameResult] = ()  # Of the match's other games.
        self._deal_wanted = False

    def load(
        self,
        saved: SavedGame,
        controllers: Sequence[Controller],
        earlier: Sequence[GameResult] = (),
    ) -> None:
        """Take up a new or stored game where it was left."""
        self._seat(controllers)
        self.saved, self.earlier = saved, earlier
        self.cut = Cut(tuple(range(saved.record.rules.seats))) if saved.uncut else None
        self.rewrite(saved.record, keep=saved.id is None)

    def reseat(self, controllers: Sequence[Controller]) -> None:
        """Play on with these, by seat."""
        self._seat(controllers)
        self._go_on()

    def rewrite(self, record: Record, keep: bool = True) -> None:
        """Go on from another record of this game: an earlier one, or one with other names."""
        for controller in self.controllers:
            controller.forget()
        self.game, story = replay(record)
        self.story, self._deal_wanted = [] if self.cut else list(story), False
        if keep:
            self.save()
        self.reset.emit()
        self._go_on()

    def cut_at(self, place: int, seat: int) -> None:
        """The first deal is made and kept as soon as the cut is won, and told at `deal`."""
        if self.cut and self.cut.dealer is None and place in self.cut.spread:
            record = self.game.record
            self.cut = self.cut.at(place, seat, record.seed or "")
            if (dealer := self.cut.dealer) is not None:
                self.game, _ = replay(record._replace(first_dealer=dealer))[0].deal_next()
                self.save()
            self.changed.emit()

    def deal(self) -> None:
        """Go on from a cut that has been won, or from a deal that has been counted."""
        if self.cut and self.cut.dealer is not None:
            self.cut = None
            self._tell(replay(self.game.record)[1])
        self._deal_wanted = self.cut is None and self.game.phase is Phase.DEAL
        self._go_on()

    def allows(self, seat: int, move: Move) -> bool:
        """Whether the seat may make this move now."""
        if self.cut or self.game.mover_of(move) != seat:
            return False
        try:
            self.game.apply(move)
        except ValueError:
            return False
        return True

    def mark(self, assist: Assist) -> None:
        if assist not in self.saved.assisted:
            self.saved.assisted.add(assist)
            self.save()
            self.marked.emit()

    def save(self) -> None:
        """A game is finished once its end has been shown: until then it has cards to hide."""
        saved, game = self.saved, self.game
        over = game.phase is Phase.OVER and saved.watched >= game.counted
        saved.record, saved.status = game.record, Status.FINISHED if over else Status.PLAYING
        saved.ended = (saved.ended or now()) if over else None
        saved.match_goes_on = over and self.match_goes_on
        self._keep(saved)

    @property
    def match_goes_on(self) -> bool:
        """After this game, if that has been decided, or else with it."""
        saved, game = self.saved, self.game
        counts = game.winner is not None and Assist.AFTER_THE_END not in saved.assisted
        results = [*self.earlier, result_of(game)] if counts else self.earlier
        return saved.match is not None and saved.match.goes_on(results, game.rules.sides)

    def _seat(self, controllers: Sequence[Controller]) -> None:
        for controller in self.controllers:
            controller.forget()
            controller.disconnect(self)
        self.controllers = controllers
        for controller in controllers:
            controller.ready.connect(self._go_on)
            controller.troubled.connect(self.troubled)

    def _go_on(self) -> None:
        for game, happened in () if self.cut else play_on(self.game, self._ask, self._deal):
            self.game = game
            self.save()
            self._tell(happened)
        self.changed.emit()

    def _ask(self, game: Game, seat: int) -> Move | None:
        return self.controllers[seat].move(game, seat)

    def _deal(self, game: Game) -> Outcome | None:
        if not self._deal_wanted:
            return None
        self._deal_wanted, self.saved.watched = False, 0
        # An opened file's cards come before the seed's, even after an undo took them back.
        listed = self.saved.source.deals[len(game.record.deals) :] if self.saved.source else ()
        return game.deal_next(listed[0]._replace(show_rule=None) if listed else None)

    def _tell(self, happened: Sequence[Event]) -> None:
        self.story += happened
        self.happened.emit(list(happened))
        for event in happened:
            if isinstance(event, events.Scored):
                self.scored.emit(event)
