"""The computer's move, what every move is worth, and a game's review."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.analysis import advice
from cribbage_qt.analysis import review as reviews
from cribbage_qt.analysis.review.findings import Graded
from cribbage_qt.api.game import Game
from cribbage_qt.api.values import Move, as_stakes, public_move
from cribbage_qt.api.view import View, to_decide
from cribbage_qt.engine.arguments import of_type
from cribbage_qt.engine.cards import Card, spell
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.view import View as Seen


@dataclass(frozen=True)
class Option:
    move: Move
    win: float
    worth: float  # At the stakes, where a plain loss is 0 and a plain win 1.
    points: float  # Mean net points, of the whole deal for a throw and of the play for a card.
    hand: float | None = None  # These three are the parts of a throw's `points`.
    crib: float | None = None
    pegging: float | None = None

    def __repr__(self) -> str:
        return f"<Option {_spelled(self.move)}: wins {self.win:.1%}, {self.points:+.2f} points>"


@dataclass(frozen=True)
class Decision:
    """A throw, or a card laid when another could have been."""

    deal: int
    seat: int
    view: View
    chosen: Move
    best: Move
    loss: float  # The chance of winning that it gave away.
    points: float  # The mean points that it gave away.
    mark: str

    def __repr__(self) -> str:
        better = "" if self.mark == "best" else f", better {_spelled(self.best)}"
        made = f"{_spelled(self.chosen)}, {self.mark}{better}"
        return f"<Decision deal {self.deal}, seat {self.seat}: {made}>"


@dataclass(frozen=True)
class Review:
    decisions: tuple[Decision, ...] = field(repr=False)
    loss: tuple[float, ...]  # By seat.
    luck: float  # Seat 0's, in the deals and the starters.


def choose(view: View, level: str = "hard", *, stakes: Sequence[float] | None = None) -> Move:
    """The move of one of `LEVELS`. The same position always gets the same move."""
    player = registry.named(of_type(level, "level", str))
    return public_move(move_by(player, to_decide(view, stakes)))


def rank_moves(view: View, *, stakes: Sequence[float] | None = None) -> list[Option]:
    """Every legal move, best first, as hints and the review value it."""
    seen = to_decide(view, stakes)
    return [_option(option, seen) for option in advice.advise(seen).options]


def _option(option: advice.Option, seen: Seen) -> Option:
    move = public_move(seen.move_of(option.cards))
    figures = option.win, option.worth, option.points
    if isinstance(option, ThrowOption):
        return Option(move, *figures, option.hand, option.crib, option.pegging)
    return Option(move, *figures)


def review(game: Game, *, stakes: Sequence[float] | None = None) -> Review:
    """Grade every decision so far, and measure seat 0's luck. The stakes are that seat's."""
    record = of_type(game, "game", Game)._record
    found, made = reviews.review(record, as_stakes(stakes)), list(decisions(record))
    graded = tuple(_decision(each, made[each.number].view) for each in found.decisions)
    return Review(graded, found.loss, found.luck)


def _decision(graded: Graded, seen: Seen) -> Decision:
    chosen, best = (public_move(seen.move_of(cards)) for cards in (graded.chosen, graded.best))
    figures = graded.loss, graded.points, graded.mark.name.lower()
    return Decision(graded.deal, graded.player, View._of(seen), chosen, best, *figures)


def _spelled(move: Move) -> str:
    return str(move) if isinstance(move, Card | int) else spell(move)
