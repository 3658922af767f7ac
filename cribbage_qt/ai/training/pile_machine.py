"""Builds the state machine of the play."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.piles import MOVES, PASS, UNPLAYABLE, Piles
from cribbage_qt.ai.evaluation.ranks import PAIRS, RANKS, SLOTS, VALUES, Ints
from cribbage_qt.engine.scoring import MAX_COUNT

_VALUES: list[int] = VALUES.tolist()


class _Pile(NamedTuple):
    pips: int = 0
    tail: tuple[int, ...] = ()  # The last ranks laid, as far back as they can still score.
    passed: bool = False


def build() -> Piles:
    after, points = _merge_alike(*_explore())
    endings, ending = distinct_rows(_endings(after, points).reshape(-1, MOVES))
    ending = ending.reshape(-1, MOVES).astype(np.int32)
    return Piles(after.astype(np.int32), points.astype(np.int8), ending, endings)


def distinct_rows(table: Ints) -> tuple[Ints, Ints]:
    """The different rows in order of first appearance, and which of them each row is."""
    numbers: dict[bytes, int] = {}
    which = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in table])
    return table[np.unique(which, return_index=True)[1]], which


def _explore() -> tuple[Ints, Ints]:
    piles, numbers, steps = [_Pile()], {_Pile(): 0}, []
    for pile in piles:
        for move in range(MOVES):
            following, points = _step(pile, move)
            if following not in numbers:
                numbers[following] = len(piles)
                piles.append(following)
            steps.append((numbers[following], points))
    table = np.array(steps).reshape(len(piles), MOVES, 2)
    return table[..., 0], table[..., 1]


def _step(pile: _Pile, move: int) -> tuple[_Pile, int]:
    if move == PASS:
        restarts = pile.passed or not pile.pips
        return _Pile() if restarts else pile._replace(passed=True), int(pile.passed)
    pips = pile.pips + _VALUES[move]
    if pips > MAX_COUNT:
        return _Pile(), UNPLAYABLE
    cards = (*pile.tail, move)
    tails = [cards[start:] for start in range(len(cards))]
    alike = next(len(tail) for tail in tails if len(set(tail)) == 1)
    run = next((len(tail) for tail in tails[:-2] if _gaps(tail) == []), 0)
    points = 2 * (pips in (15, MAX_COUNT)) + alike * (alike - 1) + run
    if pips == MAX_COUNT:
        return _Pile(), points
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


def _merge_alike(after: Ints, points: Ints) -> tuple[Ints, Ints]:
    """Merge the piles that no run of moves tells apart. The empty pile stays first."""
    kinds = np.zeros(len(after), int)
    while True:
        traits, finer = distinct_rows(np.hstack([kinds[after], points]))
        if finer.max() == kinds.max():
            return traits[:, :MOVES], traits[:, MOVES:]
        kinds = finer


def _endings(after: Ints, points: Ints) -> Ints:
    """[pile, mover's holding, other's]: what each pegs with at most one card left."""
    last_cards = SLOTS[: PAIRS.start, 0]
    endings = np.zeros((len(after), RANKS + 1, RANKS + 1), np.uint8)
    for mover, other in np.ndindex(endings.shape[1:]):
        piles: Ints = np.arange(len(after))
        held = [np.full(len(after), last_cards[player]) for player in (mover, other)]
        # The longest ending is two passes before, between and after the two cards.
        for turn in [0, 1] * 4:
            moves = np.where(points[piles, held[turn]] == UNPLAYABLE, PASS, held[turn])
            held[turn] = np.where(moves == PASS, held[turn], PASS)
            endings[:, mover, other] += points[piles, moves].astype(np.uint8) * (1 if turn else 16)
            piles = after[piles, moves]
    return endings
