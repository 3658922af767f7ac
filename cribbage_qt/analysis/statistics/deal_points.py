"""The points made in a game's ordinary deals, for their means."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import count_cards

PARTS = {"dealer": ("pegging", "hand", "crib"), "pone": ("pegging", "hand")}
_PEGGING = (Source.HEELS, Source.PLAY, Source.GO, Source.LAST_CARD)

Heading = tuple[int, str, str]  # A seat, whether as dealer or pone, and one of that role's `PARTS`.


def last_ordinary_hole(rules: Rules) -> int:
    """Mean points come from the deals that begin with nobody past this hole.

    Dropping each game's last deal instead would bias them low, since a big hand is likelier to
    end the game.
    """
    return rules.game_hole - 31


def ordinary_points(game: Game, story: Iterable[Event]) -> tuple[Counter[Heading], list[int]]:
    """The points made in a finished game's ordinary deals, and who dealt each."""
    points: Counter[Heading] = Counter()
    dealers: list[int] = []
    lead_peg, last_hole = max(game.record.scores), last_ordinary_hole(game.rules)

    def add(seat: int, part: str, amount: int) -> None:
        points[seat, "dealer" if seat == dealers[-1] else "pone", part] += amount

    broken_off = game.record.resigned is not None and game.counted <= game.rules.seats
    for event in chain(story, _uncounted(game) if game.record.resigned is None else ()):
        if type(event) is events.Scored:
            lead_peg = max(lead_peg, event.after)
            if event.source in _PEGGING:
                add(event.seat, "pegging", event.points)
        elif type(event) is events.Counted:
            add(event.shown.seat, "crib" if event.shown.crib else "hand", event.count.points)
        elif type(event) is events.Dealt:
            if lead_peg > last_hole or (broken_off and event.number == len(game.record.deals)):
                break
            dealers.append(event.dealer)
    return points, dealers


def _uncounted(game: Game) -> Iterator[events.Counted]:
    """The rest of a show that the game's end cut short."""
    for counted in range(game.counted, game.rules.seats + 1):
        shown = game._replace(counted=counted).up_for_count
        yield events.Counted(shown, count_cards(shown.cards, shown.starter, shown.crib), None)
