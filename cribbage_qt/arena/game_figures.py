"""What a match keeps of a finished game."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.record import PLAYERS
from cribbage_qt.engine.scoring import count_hand

# Mean points come from the deals that begin with nobody past this hole. Dropping each game's
# last deal instead would bias them low, since a big hand is likelier to end the game.
LAST_ORDINARY_HOLE = 90
PARTS = {"dealer": ("pegging", "hand", "crib"), "pone": ("pegging", "hand")}
_PEGGING = (Source.HEELS, Source.PLAY, Source.GO, Source.LAST_CARD)

Heading = tuple[int, str, str]  # A side, its seat, and one of that seat's `PARTS`.
ThrownRanks = tuple[
    int, bool, int, int
]  # A side, whether it has the crib, the low rank and the high.


class GameFigures(NamedTuple):
    number: int
    first_dealer: int
    winner: int
    skunk: int
    dealers: list[int]  # Of the ordinary deals.
    points: Counter[Heading]  # In the ordinary deals.
    throws: list[ThrownRanks]  # In every deal.
    record_text: str | None = None


def summarise(number: int, game: Game, story: Iterable[Event]) -> GameFigures:
    assert game.winner is not None
    record = game.record
    points, dealers = _ordinary_points(chain(story, _uncounted(game)))
    throws = []
    for deal_number, deal in enumerate(record.deals, 1):
        for side in PLAYERS:
            low, high = sorted(deal.thrown[side])
            throws.append((side, side == record.dealer_of(deal_number), low.rank, high.rank))
    return GameFigures(
        number, record.first_dealer, game.winner, game.skunk, dealers, points, throws
    )


def _uncounted(game: Game) -> Iterator[events.Counted]:
    """The rest of a show that the game's end cut short."""
    for counted in range(game.counted, 3):
        shown = game._replace(counted=counted).up_for_count
        yield events.Counted(shown, count_hand(shown.cards, shown.starter, shown.crib), None)


def _ordinary_points(story: Iterable[Event]) -> tuple[Counter[Heading], list[int]]:
    """The points made in the ordinary deals, and who dealt each."""
    points: Counter[Heading] = Counter()
    dealers: list[int] = []
    lead_peg = 0

    def add(side: int, part: str, amount: int) -> None:
        points[side, "dealer" if side == dealers[-1] else "pone", part] += amount

    for event in story:
        if type(event) is events.Scored:
            lead_peg = max(lead_peg, event.after)
            if event.source in _PEGGING:
                add(event.seat, "pegging", event.points)
        elif type(event) is events.Counted:
            add(event.shown.seat, "crib" if event.shown.crib else "hand", event.count.points)
        elif type(event) is events.Dealt:
            if lead_peg > LAST_ORDINARY_HOLE:
                break
            dealers.append(event.dealer)
    return points, dealers
