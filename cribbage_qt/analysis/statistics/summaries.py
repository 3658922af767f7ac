"""The few figures of a game that the statistics need, so that they replay no records."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cribbage_qt.analysis.statistics.deal_points import PARTS, ordinary_points
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import Rules

if TYPE_CHECKING:
    from cribbage_qt.analysis.review import Review


class GameSummary(NamedTuple):
    """What the record alone tells, as one seat sees it.

    Scores are the sides'. Points are those of the ordinary deals, as in `simulate`: `own` are the
    seat's, without a partner's, and `their` are all its opponents' together.
    """

    own_score: int
    their_score: int  # The higher, with two other sides.
    skunk: int  # That this side suffered or, if it won, the worst that it gave.
    deals: int
    best_hand: int  # The player's best hand or crib that was counted.
    best_cards: str  # Its cards and then the starter, or nothing if none was counted.
    dealer_deals: int = 0
    pone_deals: int = 0
    own_dealer_pegging: int = 0
    own_dealer_hand: int = 0
    own_dealer_crib: int = 0
    own_pone_pegging: int = 0
    own_pone_hand: int = 0
    their_dealer_pegging: int = 0
    their_dealer_hand: int = 0
    their_dealer_crib: int = 0
    their_pone_pegging: int = 0
    their_pone_hand: int = 0
    their_dealer_deals: int = 0
    their_pone_deals: int = 0
    won: bool = False
    third_score: int | None = None


class ReviewTotals(NamedTuple):
    """The totals of a game's review, as one seat sees it. `their` are all its opponents'."""

    version: str
    own_decisions: int
    their_decisions: int
    own_loss: float
    their_loss: float
    luck: float  # The cards', measured directly.


def summarise(record: Record, seat: int) -> GameSummary:
    game, story = replay(record)
    side = record.rules.side_of(seat)
    theirs, *third = sorted(game.scores[:side] + game.scores[side + 1 :], reverse=True)
    won, over = game.winner == side, game.winner is not None and not record.real_cards
    skunk = game.skunk if won or not game.skunk else record.rules.skunk(game.scores[side])
    best = (0, "") if record.rules.out_loses else _best_hand(story, seat)
    return GameSummary(
        game.scores[side], theirs, skunk, len(record.deals), *best, won=won
    )._replace(third_score=min(third, default=None), **(_points(game, story, seat) if over else {}))


def _best_hand(story: Sequence[Event], seat: int) -> tuple[int, str]:
    own = [e for e in story if isinstance(e, events.Counted) and e.shown.seat == seat]
    if best := max(own, key=lambda counted: counted.count.points, default=None):
        return best.count.points, spell((*sorted(best.shown.cards), best.shown.starter))
    return 0, ""


def _points(game: Game, story: Sequence[Event], seat: int) -> dict[str, Any]:
    points, dealers = ordinary_points(game, story)
    rules = game.rules
    opponents = [n for n in range(rules.seats) if rules.side_of(n) != rules.side_of(seat)]
    fields = {}
    for whose, seats in ("own", [seat]), ("their", opponents):
        dealt = sum(map(dealers.count, seats))
        fields[deals_field(whose, "dealer")] = dealt
        fields[deals_field(whose, "pone")] = len(seats) * len(dealers) - dealt
        for role, parts in PARTS.items():
            for part in parts:
                fields[f"{whose}_{role}_{part}"] = sum(points[n, role, part] for n in seats)
    return fields


def deals_field(whose: str, role: str) -> str:
    """The field of `GameSummary` that says in how many deals these points were made."""
    return f"{whose}_{role}_deals".removeprefix("own_")


def grade(review: "Review", version: str, rules: Rules) -> ReviewTotals:
    """Player 0's. A miscount under muggins is a loss, and so a decision too."""
    players = [d.player for d in review.decisions] + [m.player for m in review.miscounts]
    opponents = [seat for seat in range(rules.seats) if rules.side_of(seat)]
    made = players.count(0), sum(map(players.count, opponents))
    their_loss = sum(review.loss[seat] for seat in opponents)
    return ReviewTotals(version, *made, review.loss[0], their_loss, review.luck)
