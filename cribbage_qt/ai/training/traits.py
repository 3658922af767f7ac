"""What the facts given to the endgame's networks have in common, and the facts of each pile."""

import numpy as np

from cribbage_qt.ai.evaluation.endgame_play import PileFacts
from cribbage_qt.ai.evaluation.piles import EMPTY, MOVES, PASS, UNPLAYABLE, Piles
from cribbage_qt.ai.evaluation.ranks import (
    COUNTS,
    KEEPS,
    NO_CARD,
    OF_SIZE,
    SIZES,
    VALUES,
    Floats,
    Ints,
)
from cribbage_qt.ai.training.pile_machine import distinct_rows


def of(kinds: dict[str, int]) -> list[Floats]:
    """For each kind of fact, [fact, trait]."""
    return [_of_kind(kind, np.arange(size)) for kind, size in kinds.items()]


def of_keeps() -> Floats:
    """[keep, trait]: its ranks, the twos and threes in it, and a little that is its own."""
    keeps = np.arange(KEEPS.start, KEEPS.stop)
    parts = (amount * _holds(keeps, size) for size, amount in ((1, 1), (2, 0.5), (3, 0.2)))
    return np.hstack([np.ones((len(keeps), 1)), *parts, 0.1 * np.eye(len(keeps))])


def _of_kind(kind: str, facts: Ints) -> Floats:
    match kind:
        case "need" | "their_need" | "short":
            return np.hstack([_each(facts), _at_least(facts)])
        case "count_and_last":
            counts, last = np.divmod(facts, MOVES)
            return np.hstack([0.7 * _each(facts), _each(counts), _at_least(counts), _each(last)])
        case "last_two":
            return np.hstack([0.7 * _each(facts), _each(facts % (MOVES + 1))])
        case "laid" | "their_laid":
            ranks = COUNTS[facts] * (facts < KEEPS.start)[:, None]
            return np.hstack([0.5 * _each(facts.clip(max=OF_SIZE[3].start)), ranks, _sizes(facts)])
        case "held":
            return np.hstack(
                [0.5 * _each(facts), COUNTS[facts], 0.5 * _holds(facts, 2), _sizes(facts)]
            )
    return _each(facts)


def _each(values: Ints) -> Floats:
    return np.eye(values.max() + 1, dtype=np.float32)[values]


def _at_least(values: Ints) -> Floats:
    return 0.3 * (values[:, None] > np.arange(values.max()))


def _sizes(holdings: Ints) -> Floats:
    return _each(SIZES[holdings])


def _holds(holdings: Ints, size: int) -> Floats:
    """[holding, holding of `size`]: whether the second is part of the first."""
    holds: Floats = 1.0 * (COUNTS[holdings, None] >= COUNTS[OF_SIZE[size]]).all(axis=2)
    return holds


def pile_facts(piles: Piles) -> PileFacts:
    """Piles that play alike are one, and take the cards of the first way to reach it."""
    cells = np.flatnonzero(piles.points != UNPLAYABLE)
    firsts = cells[np.unique(piles.after.take(cells), return_index=True)[1]]
    seen = [(0, NO_CARD, NO_CARD)]  # [pile]: the count, the last card and the one before
    for cell in firsts[EMPTY + 1 :].tolist():
        (count, last, _), move = seen[cell // MOVES], cell % MOVES
        seen.append((count, last, MOVES) if move == PASS else (count + VALUES[move], move, last))
    count, last, before = np.array(seen).T
    replied = np.where(piles.points == UNPLAYABLE, piles.after[:, PASS:], piles.after)
    points = piles.points[replied]  # [pile, reply, answer]
    points[:, :, NO_CARD] = UNPLAYABLE
    answers, answer = distinct_rows(points.swapaxes(1, 2).reshape(-1, MOVES))
    return PileFacts(
        (count * MOVES + last).astype(np.int16),
        (last * (MOVES + 1) + before).astype(np.int16),
        answer.reshape(-1, MOVES).astype(np.min_scalar_type(len(answers))),
        answers,
    )
