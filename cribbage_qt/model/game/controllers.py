"""Who makes a seat's moves."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.game import Game, Phase
from cribbage_qt.engine.match import GameResult
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View
from cribbage_qt.model.game.opponents import player_at
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage.saved_game import SavedGame, Who


class Controller(QObject):
    """As it stands, a person's: it makes the moves that it is given."""

    ready = Signal()
    troubled = Signal(str)  # Something that the people at the table should be told.

    def __init__(self) -> None:
        super().__init__()
        self._given: Move | None = None

    def give(self, move: Move) -> None:
        """A move that is legal for this seat now."""
        self._given = move
        self.ready.emit()

    def move(self, game: Game, seat: int) -> Move | None:
        """The seat's move, or None if `ready` is to say when there is one."""
        move, self._given = self._given, None
        return move

    def forget(self) -> None:
        """The position that was last asked about has gone."""
        self._given = None

    def warm_up(self) -> None:
        """The table is still, so this is the time for any loading."""


class Computer(Controller):
    """Thinks on a worker, from its seat's view. In a `recorded` position it moves as it did."""

    def __init__(
        self,
        level: str,
        worker: Worker,
        stakes: Stakes = WIN_OR_LOSE,
        recorded: Mapping[View, Cards] | None = None,
    ) -> None:
        super().__init__()
        self._level, self._stakes, self._recorded = level, stakes, recorded or {}
        self._thinking, self._loading = Job(worker), Job(worker)

    def move(self, game: Game, seat: int) -> Move | None:
        if game.phase is Phase.CLAIM:
            shown = game.up_for_count
            return Claim(count_cards(shown.cards, shown.starter, shown.crib).points)
        move = super().move(game, seat)
        if move is None and not self._thinking.running:
            self._think(game.view(seat))
        return move

    def forget(self) -> None:
        self._thinking.cancel()
        super().forget()

    def warm_up(self) -> None:
        # A fault is met again, and dealt with, at the first move.
        self._loading.start(partial(player_at, self._level), _ignore, _ignore)

    def _think(self, view: View) -> None:
        cards, staked = self._recorded.get(view), view._replace(stakes=self._stakes)
        work = partial(view.move_of, cards) if cards else partial(_reply, self._level, staked)
        self._thinking.start(work, self.give, partial(self._stand_in, view))

    def _stand_in(self, view: View, error: Exception) -> None:
        """Whatever has gone wrong with the player, the game goes on."""
        if self._level.startswith(registry.OWN_LEARNER) and isinstance(error, ValueError):
            self._level = "learner"
            self.troubled.emit(
                self.tr(
                    "The file of the player that you trained is missing or damaged, so the one "
                    "that comes with the game has taken its seat."
                )
            )
            self._think(view)
        else:
            self.give(_reply("easy", view))
            raise error


def controllers_for(
    saved: SavedGame, earlier: Sequence[GameResult], worker: Worker
) -> list[Controller]:
    """By seat. The computer plays for what the match, after its `earlier` games, makes it worth."""
    rules, match = saved.record.rules, saved.match
    recorded = list(decisions(saved.source)) if saved.source else []
    controllers = []
    for seat, participant in enumerate(saved.participants):
        if participant.kind is not Who.COMPUTER:
            controllers.append(Controller())
            continue
        standing = match.standing(earlier, rules.sides) if match else ()
        stakes = match.stakes(standing, rules.side_of(seat)) if match else WIN_OR_LOSE
        replies = {made.view: made.cards for made in recorded if made.seat == seat}
        controllers.append(Computer(participant.level, worker, stakes, replies))
    return controllers


def _reply(level: str, view: View) -> Move:
    return move_by(player_at(level), view)


def _ignore(_answer: object) -> None:
    pass
