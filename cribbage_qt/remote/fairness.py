"""A seed that nobody chose, and the check at the end that the cards came from it.

Each person commits to a random share. Only when all the commitments are sealed do the guests
give the host their shares. The host's own stays secret until the game is over.
"""

from collections.abc import Sequence

from cribbage_qt.engine.cards import DECK, Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.deals import fingerprint, seeded_deal, shuffled
from cribbage_qt.engine.record import Record
from cribbage_qt.remote.report import Ending, Report

_SEED_DIGITS = 32


def commitment(share: str) -> str:
    """A computer player has no share, and so no commitment."""
    return share and fingerprint(share)


def seed_of(shares: Sequence[str]) -> str:
    return fingerprint(":".join(shares))[:_SEED_DIGITS]


def cut_from(deck: Cards, seats: int) -> tuple[Cards, int]:
    """The cards that the cut for deal takes from the top of `deck`, and who deals."""
    cut = Cut(tuple(range(seats)))
    while cut.dealer is None:
        if len(deck) < min(len(cut.taken) + len(cut.cutting), len(DECK)):
            raise ValueError("the cut is unfinished")
        cut = cut.of(deck, min(cut.spread, default=0), 0)
    return deck[: len(cut.taken)], cut.dealer


def revealed(report: Report, ending: Ending) -> Record:
    """The report's moves, on the seed's cards. A `ValueError` says that a share or cut is false."""
    if tuple(map(commitment, ending.shares)) != report.commitments:
        raise ValueError("a share of the seed is not the one that was promised")
    seed, blank = seed_of(ending.shares), report.blank
    if report.cut != shuffled(seed, 0)[: len(report.cut)]:
        raise ValueError("the cut was not the seed's")
    deals = []
    for number, (seen, thrown) in enumerate(zip(report.sight, ending.thrown, strict=True), 1):
        if len(thrown) != blank.rules.seats:
            raise ValueError("a deal has a throw for each seat")
        cards = seeded_deal(seed, number, blank.dealer_of(number), blank.rules)
        deals.append(cards._replace(thrown=thrown, plays=seen.plays, claims=seen.claims))
    return blank._replace(seed=seed, deals=tuple(deals))
