"""The few figures of a game that the statistics need, so that they replay no records."""

from typing import TYPE_CHECKING, NamedTuple

from cribbage_qt.arena import game_figures as match_summary
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.record import COMPUTER, PERSON, PLAYERS, Record
from cribbage_qt.engine.replay import replay

if TYPE_CHECKING:
    from cribbage_qt.analysis.review import Review

# Each side, seat and part of the points, in the order of the fields of `GameSummary`.
HEADINGS = [
    (side, seat, part)
    for side in PLAYERS
    for seat, parts in match_summary.PARTS.items()
    for part in parts
]


class GameSummary(NamedTuple):
    """What the record alone tells. Points are those of its ordinary deals, as in `simulate`."""

    own_score: int
    their_score: int
    skunk: int
    deals: int
    best_hand: int  # The player's best hand or crib that was counted.
    best_cards: str  # Its four cards and then the starter, or nothing if none was counted.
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
    """The totals of a game's review."""

    version: str
    own_decisions: int
    their_decisions: int
    own_loss: float
    their_loss: float
    luck: float


def summarise(record: Record) -> GameSummary:
    game, story = replay(record)
    own = [e for e in story if isinstance(e, events.Counted) and e.shown.seat == PERSON]
    best = max(own, key=lambda counted: counted.count.points, default=None)
    points = best.count.points if best else 0
    cards = spell((*sorted(best.shown.cards), best.shown.starter)) if best else ""
    ordinary = []
    if game.winner is not None:
        whole = match_summary.summarise(0, game, story)
        ordinary = [whole.dealers.count(side) for side in PLAYERS]
        ordinary += [whole.points[heading] for heading in HEADINGS]
        ordinary += ordinary[1::-1]
    return GameSummary._make(
        (
            *game.scores,
            game.skunk,
            len(record.deals),
            points,
            cards,
            *(ordinary or [0] * 14),
            game.winner == PERSON,
            None,
        )
    )


def grade(review: "Review", version: str) -> ReviewTotals:
    """A miscount under muggins is in the player's loss, so it counts as a decision too."""
    players = [decision.player for decision in review.decisions]
    own = players.count(PERSON) + len(review.miscounts)
    return ReviewTotals(version, own, players.count(COMPUTER), *review.loss, review.luck)
