"""`python -m cribbage_qt.ai.training.pile_machine` builds the machine of the play."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge.piles import FOLDER, Piles
from cribbage_qt.ai.ranks import NO_CARD, RANKS, VALUES, Ints
from cribbage_qt.engine.scoring import MAX_COUNT

_VALUES: list[int] = VALUES.tolist()


class _Pile(NamedTuple):
    pips: int = 0
    tail: tuple[int, ...] = ()  # The last ranks laid, as far back as they can still score.


def build() -> Piles:
    piles, numbers, steps = [_Pile()], {_Pile(): 0}, []
    for pile in piles:
        for rank in range(RANKS):
            following, points = _step(pile, rank)
            if following not in numbers:
                numbers[following] = len(piles)
                piles.append(following)
            steps.append((numbers[following], points))
    table = np.array(steps).reshape(len(piles), RANKS, 2)
    tops = np.array([(pile.pips, *(NO_CARD, NO_CARD, *pile.tail)[:-3:-1]) for pile in piles])
    after, facts = _merge_alike(table[..., 0], np.hstack([table[..., 1], tops]))
    small = facts.astype(np.int8)
    return Piles(after.astype(np.int32), small[:, :RANKS], *small[:, RANKS:].T)


def _step(pile: _Pile, rank: int) -> tuple[_Pile, int]:
    pips = pile.pips + _VALUES[rank]
    if pips > MAX_COUNT:
        return _Pile(), 0
    cards = (*pile.tail, rank)
    tails = [cards[start:] for start in range(len(cards))]
    alike = next(len(tail) for tail in tails if len(set(tail)) == 1)
    run = next((len(tail) for tail in tails[:-2] if _gaps(tail) == []), 0)
    points = 2 * (pips in (15, MAX_COUNT)) + alike * (alike - 1) + run
    return _Pile(pips, next(tail for tail in tails if _lives(tail, MAX_COUNT - pips))), points


def _gaps(tail: tuple[int, ...]) -> list[int] | None:
    """The ranks that would make these a run, or None if one is repeated."""
    if len(set(tail)) < len(tail):
        return None
    return [rank for rank in range(min(tail), max(tail)) if rank not in tail]


def _lives(tail: tuple[int, ...], room: int) -> bool:
    """Whether all these cards might be part of a later pair or run."""
    gaps = _gaps(tail)
    return len(set(tail)) == 1 or (gaps is not None and sum(_VALUES[r] for r in gaps) <= room)


def _merge_alike(after: Ints, facts: Ints) -> tuple[Ints, Ints]:
    """Merge the piles that no run of cards tells apart. The empty pile stays first."""
    kinds = np.zeros(len(after), int)
    while True:
        traits = np.hstack([kinds[after], facts])
        numbers: dict[bytes, int] = {}
        finer = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in traits])
        if finer.max() == kinds.max():
            distinct = traits[np.unique(finer, return_index=True)[1]]
            return distinct[:, :RANKS], distinct[:, RANKS:]
        kinds = finer


if __name__ == "__main__":
    np.savez_compressed(FOLDER / "piles.npz", allow_pickle=False, **build()._asdict())
