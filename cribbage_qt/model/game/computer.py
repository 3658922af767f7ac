"""A seat that the computer plays, thinking on a worker, and the player behind each level."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.claims import call_by, claim_by
from cribbage_qt.ai.players.player import Player, move_by
from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.engine.game import CLAIMING, Phase
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.view import WIN_OR_LOSE, View
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.table.referee import Referee, Seat


class Computer(Seat):
    """It plays whenever its seat has a level. In a position from a file it moves as it did."""

    def __init__(
        self, referee: Referee, seat: int, worker: Worker, replaced: Callable[[], object]
    ) -> None:
        """`replaced` is called if a person's own learner cannot be read, and ours plays for it."""
        self._referee, self._seat, self._replaced = referee, seat, replaced
        self._thinking = Job(worker)
        self._asked: tuple[str, View] | None = None
        self._instead: dict[str, str] = {}
        made = decisions(source) if (source := referee.saved.source) else ()
        self._recorded = {one.view: one.cards for one in made if one.seat == seat}

    def notice(self) -> None:
        referee, game = self._referee, self._referee.game
        level = referee.saved.participants[self._seat].level
        if not level or self._seat not in game.to_move:
            self.close(False)
        elif game.phase is Phase.CALL:
            self._move(Claim(call_by(level, game.to_be_claimed, game.deal.claims[-1])))
        elif game.phase in CLAIMING:
            slips = game.record.counting is Counting.FULL_MUGGINS  # Or nobody could call it.
            self._move(Claim(claim_by(level if slips else "", game.to_be_claimed)))
        elif (asked := (self._instead.get(level, level), referee.view(self._seat))) != self._asked:
            level, view = self._asked = asked
            cards = self._recorded.get(view._replace(stakes=WIN_OR_LOSE))
            work = partial(view.move_of, cards) if cards else partial(_reply, level, view)
            self._thinking.start(work, self._move, partial(self._recover, level, view))

    def close(self, for_good: bool) -> None:
        self._asked = None
        self._thinking.cancel()

    def _move(self, move: Move) -> None:
        self._asked = None
        self._referee.rule_on(self._seat, move)

    def _recover(self, level: str, view: View, error: Exception) -> None:
        """Whatever has gone wrong with the player, the game goes on."""
        if level.startswith(OWN_LEARNER) and isinstance(error, ValueError):
            self._instead[level] = "learner"
            self._replaced()
            self.notice()
        else:
            self._move(_reply("easy", view))
            raise error


def adopt(weights: Path) -> str:
    """The level for a learner of the player's own. A `ValueError` says what is wrong with it.

    The weights are copied beside the saved games, so that more training, or tidying up, cannot
    change the opponent of a game in progress.
    """
    registry.named(f"{OWN_LEARNER}{weights}")
    with suppress(OSError):  # With nowhere to save, the game will not outlive the file.
        data = weights.read_bytes()
        name = f"learner-{sha256(data).hexdigest()[:16]}.npz"
        (data_folder() / name).write_bytes(data)
        return f"{OWN_LEARNER}{name}"
    return f"{OWN_LEARNER}{weights.absolute()}"


def player_at(level: str) -> Player:
    if level.startswith(OWN_LEARNER):
        return registry.named(f"{OWN_LEARNER}{data_folder() / level.removeprefix(OWN_LEARNER)}")
    return registry.named(registry.opponent_for(level))


def _reply(level: str, view: View) -> Move:
    return move_by(player_at(level), view)
