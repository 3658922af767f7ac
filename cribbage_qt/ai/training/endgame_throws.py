"""What each seat throws at one pair of endgame scores, over every deal of six cards.

It folds the points through the table of chances as `throw_wins` does, but for all hands at once,
and so without regard to the cards that a hand keeps from the opponent.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage_qt.ai.evaluation import ranks, show_points, spreads, throw_wins
from cribbage_qt.ai.evaluation.endgame import KeepEdges, with_edge
from cribbage_qt.ai.evaluation.opponent_model import DEALER, PONE, Misfits, ThrowModel
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, JOINED, KEEPS, PAIRS, RANKS, Floats, Ints
from cribbage_qt.ai.evaluation.spreads import SPREAD
from cribbage_qt.ai.evaluation.tables import PEGS, Pegging
from cribbage_qt.ai.evaluation.throw_means import KEPT, PAIR_OF, STARTERS, THROWN
from cribbage_qt.ai.evaluation.throw_wins import HEELS
from cribbage_qt.ai.training import throw_solver
from cribbage_qt.ai.training.compiling import compiled, vectorised
from cribbage_qt.ai.training.endgame_pegging import Starts
from cribbage_qt.ai.training.throw_solver import AT_RANDOM, IS_FLUSH, Deals
from cribbage_qt.engine.rules import GAME_HOLE

_EVERY_KEEP = np.arange(KEEPS.stop - KEEPS.start)
_WHOLE_DECK = np.ones((RANKS, 4), int)
_KEEP_COUNTS = COUNTS[KEEPS].astype(np.float32)  # [keep, rank]
_PAIR_COUNTS = np.ascontiguousarray(COUNTS[PAIRS].T, np.float32)  # [rank, pair]
_CRIB_NOBS = 0.25 * (COUNTS[PAIRS, JACK] + 2 / RANKS)[:, None]  # [pair, 1]
_FLUSH_TAKES_STARTER = 9 / STARTERS
_FLUSH_SUITINGS, _FLUSH_THROWS = (np.ascontiguousarray(cells) for cells in IS_FLUSH.nonzero())
# The learner throws this many times as loosely as the other seat, to learn what it would miss.
_CURIOSITY = 5


class Worths(NamedTuple):
    """A seat's chances of winning at one pair of scores."""

    throws: Floats  # [whether a flush is kept, keep, pair]
    for_points: Floats  # [whether heels, keep, points in the hand]: if both pegged for points


class ThrowSolver:
    def __init__(
        self, deals: Deals, pegging: Pegging, for_points: ThrowModel, misfits: Misfits
    ) -> None:
        self._deals, self._misfits = deals, misfits
        self.pegs = np.array([pegging.chances(seat, _EVERY_KEEP) for seat in (PONE, DEALER)])
        self.first = pegging.first / np.float32(255)
        kept = throw_solver.by_rank(for_points) * ranks.ways(4, np.full(RANKS, 4))
        self._usual = np.einsum("sk,skmt->smt", kept / kept.sum(axis=1)[:, None], self.pegs)
        self._crib_points = np.ascontiguousarray(show_points.crib_points().transpose(2, 0, 1))
        left = (4 - COUNTS[PAIRS] - np.eye(RANKS, dtype=int)[:, None]).reshape(-1, RANKS)
        ways = np.array([ranks.ways(2, cards) for cards in left])
        not_kept = np.exp(np.log(misfits.pairs) @ _PAIR_COUNTS)[:, None]
        # [seat, starter's rank, my pair, theirs]
        self._crib_ways = ways.reshape(self._crib_points.shape) * not_kept

    def cribs(self, seat: int, model: ThrowModel, weights: Floats | float = 1) -> Floats:
        """[starter's rank, the seat's pair, points], with any `weights` [rank, their pair]."""
        chances = model.pairs[1 - seat] * self._misfits.pairs[1 - seat].T
        spread = _tally(self._crib_points, self._crib_ways[seat], chances * weights)
        spread /= self._crib_ways[seat] @ chances[:, :, None]
        return spreads.with_bonus(spread, 1, _CRIB_NOBS)

    def worths(
        self, seat: int, needs: tuple[int, int], model: ThrowModel, edges: KeepEdges, shown: Floats
    ) -> Worths:
        """`needs` are the seat's and the other's, and `shown` is its `spreads.after_show`."""
        hands = throw_wins.their_hand(_WHOLE_DECK, 1 - seat, model, self._misfits)
        cribs = self.cribs(seat, model)
        if seat == PONE:
            leans = self.cribs(seat, model, self._misfits.hands[DEALER].T)
            cribs = spreads.together(hands, cribs, leans)
        thrown = model.pairs[seat] * ranks.ways(2, np.full(RANKS, 4))
        for_points = np.full((2, len(_EVERY_KEEP), SPREAD), seat == DEALER, np.float32)
        wins, extras = for_points.copy(), np.zeros((RANKS, SPREAD, len(thrown)), np.float32)
        jack = np.arange(RANKS) == JACK
        for heels, turned in enumerate((~jack, jack)):
            mine, theirs = needs[0] - HEELS * heels * seat, needs[1] - HEELS * heels * (1 - seat)
            if min(mine, theirs) <= 0:
                continue
            table = shown[GAME_HOLE - mine :, GAME_HOLE - theirs :]
            crib = thrown @ cribs[turned].mean(axis=0) / thrown.sum()
            pegged = _by_pegs(table, seat, hands[turned].mean(axis=0), crib)
            for_points[heels] = self._for_points(seat, mine, theirs, pegged)
            edge = edges.by_hand((mine, theirs), bool(heels), _EVERY_KEEP, SPREAD)
            wins[heels] = with_edge(for_points[heels], edge)
            # What the starter and the pair add is reckoned with the usual pegging.
            usual = self._usual[seat, :mine, :theirs]
            mean = np.einsum("hmt,mt->h", pegged[:, :mine, :theirs], usual)
            by_crib = _by_crib(table, seat, usual, hands[turned])
            extras[turned] = by_crib @ cribs[turned].swapaxes(1, 2) - mean[:, None]
        return Worths(_over_starters(wins, extras, show_points.hand_points()), for_points)

    def _for_points(self, seat: int, mine: int, theirs: int, pegged: Floats) -> Floats:
        """[keep, points in the hand], from the chances `pegged` [points, my pegs, theirs]."""
        cells = pegged.astype(np.float32)
        cells[:, mine:], cells[:, :, theirs:] = 1, 0
        pegs = self.pegs[seat]
        wins: Floats = pegs.reshape(len(pegs), -1) @ cells.reshape(SPREAD, -1).T
        if max(mine, theirs) < PEGS:
            both = pegs[:, mine:, theirs:].sum(axis=(1, 2))
            wins += (both * self.first[seat, :, mine - 1, theirs - 1])[:, None]
        return wins

    def best(self, worths: Worths, close: float) -> tuple[float, list[Floats]]:
        """The mean chance of the best throw, and the seat's entries in a `ThrowModel`.

        A throw that wins `close` less often is made 1/e as often.
        """
        deals = self._deals
        likings = np.exp((worths.throws.astype(float) - 0.5) / close)
        mean, pairs, kept = _choose(worths.throws, likings, deals.keeps, deals.pairs, deals.chances)
        weights = throw_solver.as_weights(pairs, *kept)
        return mean, [(1 - AT_RANDOM) * some + AT_RANDOM for some in weights]


def _by_pegs(table: Floats, seat: int, hand: Floats, crib: Floats) -> Floats:
    """[points in my hand, my pegs, theirs]: my chance, given spreads of their `hand` and `crib`.

    For pone, here and below, the crib is taken together with the dealer's hand.
    """
    rows = SPREAD + PEGS - 1
    if seat == DEALER:
        table = spreads.adder(crib, rows) @ table[: rows + SPREAD - 1, : PEGS + SPREAD - 1]
    else:
        hand = crib
    totals = table[:rows, : PEGS + len(hand) - 1] @ spreads.adder(hand, PEGS).T
    return sliding_window_view(totals, PEGS, axis=0).swapaxes(1, 2)


def _by_crib(table: Floats, seat: int, pegs: Floats, hands: Floats) -> Floats:
    """[starter, points in my hand, in the crib]: my chance, given `pegs` and their `hands`."""
    both = 2 * SPREAD - 1
    pegged = _after_pegs(np.ascontiguousarray(table[: both + PEGS, : both + PEGS]), pegs, both)
    if seat == DEALER:
        return sliding_window_view(hands @ pegged[:, :SPREAD].T, SPREAD, axis=1).copy()
    return pegged[:SPREAD]


@vectorised
def _after_pegs(table: Floats, pegs: Floats, size: int) -> Floats:
    result = np.zeros((size, size))
    for mine, theirs in np.ndindex(pegs.shape):
        chance = pegs[mine, theirs]
        for row in range(size):
            target, source = result[row], table[row + mine, theirs:]
            for column in range(size):
                target[column] += chance * source[column]
    return result


@compiled
def _tally(points: Ints, ways: Floats, chances: Floats) -> Floats:
    spread = np.zeros((*points.shape[:2], SPREAD))
    for starter, mine, theirs in np.ndindex(points.shape):
        cell = starter, mine, theirs
        spread[starter, mine, points[cell]] += ways[cell] * chances[starter, theirs]
    return spread


@vectorised
def _over_starters(wins: Floats, extras: Floats, hand_points: Ints) -> Floats:
    """`wins` [heels, keep, points] and `extras` [starter's rank, points, pair] as `throws`."""
    throws = np.zeros((2, len(hand_points), extras.shape[2]), np.float32)
    for flush, keep, starter in np.ndindex(2, len(hand_points), RANKS):
        if flush and _KEEP_COUNTS[keep].max() > 1:
            continue
        heels, left = int(starter == JACK), np.float32(4) - _KEEP_COUNTS[keep, starter]
        points = min(hand_points[keep, starter] + 4 * flush, SPREAD - 2)
        one_more = np.float32(
            _KEEP_COUNTS[keep, JACK] / 4 * (1 - heels) + flush * _FLUSH_TAKES_STARTER
        )
        win, raised = wins[heels, keep, points], wins[heels, keep, points + 1]
        extra, more = extras[starter, points], extras[starter, points + 1]
        total, gone = throws[flush, keep], _PAIR_COUNTS[starter]
        for pair in range(len(total)):
            chance = win + extra[pair] + one_more * (raised + more[pair] - win - extra[pair])
            total[pair] += (left - gone[pair]) * chance * np.float32(1 / STARTERS)
    return throws


@compiled
def _choose(
    worths: Floats, likings: Floats, keeps: Ints, pairs: Ints, chances: Floats
) -> tuple[float, Floats, Floats]:
    """The mean of the best, and how often each pair is thrown and each [flush, keep] kept."""
    mean, thrown, kept = 0.0, np.zeros(worths.shape[2]), np.zeros(worths.shape[:2])
    liking, worth, made = np.empty((3, 2, len(THROWN)))
    totals, bests = np.empty((2, len(IS_FLUSH)))
    for deal in range(len(keeps)):
        total, best, plain = 0.0, 0.0, 0.0
        for throw in range(len(THROWN)):
            for flush in range(2):
                cell = flush, keeps[deal, throw], pairs[deal, throw]
                liking[flush, throw], worth[flush, throw] = likings[cell], worths[cell]
            total, best = total + liking[0, throw], max(best, worth[0, throw])
            made[1, throw] = 0
        totals[:], bests[:] = total, best
        for n in range(len(_FLUSH_THROWS)):
            suiting, throw = _FLUSH_SUITINGS[n], _FLUSH_THROWS[n]
            totals[suiting] += max(liking[1, throw] - liking[0, throw], 0)
            bests[suiting] = max(bests[suiting], worth[1, throw])
        for suiting in range(len(totals)):
            mean += chances[deal, suiting] * bests[suiting]
            totals[suiting] = chances[deal, suiting] / totals[suiting]
            plain += totals[suiting]
        for n in range(len(_FLUSH_THROWS)):
            made[1, _FLUSH_THROWS[n]] += totals[_FLUSH_SUITINGS[n]]
        for throw in range(len(THROWN)):
            mixed = max(plain - made[1, throw], 0) * liking[0, throw]
            suited = made[1, throw] * max(liking[0, throw], liking[1, throw])
            kept[0, keeps[deal, throw]] += mixed
            kept[1, keeps[deal, throw]] += suited
            thrown[pairs[deal, throw]] += mixed + suited
    return mean, thrown, kept


def deal(
    count: int, needs: tuple[int, int], seats: list[Worths], close: float, luck: np.random.Generator
) -> Starts:
    """Real deals at pone's and the dealer's `needs`, less any that his heels win."""
    throws, chances = (np.array(arrays) for arrays in zip(*seats, strict=True))
    starts = Starts._make(_deal(count, throws, chances, show_points.hand_points(), close, luck))
    starts.needs[:] += np.array(needs, starts.needs.dtype)
    return starts.take(np.flatnonzero(starts.needs[:, DEALER] > 0))


@compiled
def _deal(
    count: int,
    worths: Floats,
    for_points: Floats,
    hand_points: Ints,
    close: float,
    luck: np.random.Generator,
) -> tuple[Ints, Ints, Ints, Ints, Ints, Floats]:
    """A card is 4 * rank + suit. The needs are left as changes."""
    needs, keeps, hands = np.zeros((3, count, 2), np.int16)
    starters, learners = np.zeros((2, count), np.int16)
    chances, deck, six = np.zeros(count, np.float32), np.arange(52), np.zeros(6, np.int64)
    likings, fours = np.zeros(len(THROWN)), np.zeros((len(THROWN), 2), np.int64)
    for n in range(count):
        for place in range(13):
            other = place + int(luck.random() * (52 - place))
            deck[place], deck[other] = deck[other], deck[place]
        starter, learner = deck[12], n % 2
        heels = int(starter // 4 == JACK)
        for seat in range(2):
            for place in range(6):
                six[place] = deck[6 * seat + place]
            for throw in range(len(THROWN)):
                a, b, c, d = KEPT[throw]
                keep = JOINED[PAIR_OF[six[a] // 4, six[b] // 4], PAIR_OF[six[c] // 4, six[d] // 4]]
                flush = int(six[a] % 4 == six[b] % 4 == six[c] % 4 == six[d] % 4)
                pair = PAIR_OF[six[THROWN[throw, 0]] // 4, six[THROWN[throw, 1]] // 4]
                likings[throw] = worths[seat, flush, keep, pair]
                fours[throw, 0], fours[throw, 1] = keep, flush
            throw = _pick(likings, close * (_CURIOSITY if seat == learner else 1), luck)
            keep, flush = fours[throw]
            points = hand_points[keep, starter // 4]
            points += flush * (4 + (six[KEPT[throw, 0]] % 4 == starter % 4))
            for place in KEPT[throw]:
                points += six[place] == 4 * JACK + starter % 4
            keeps[n, seat], hands[n, seat] = keep, points
        needs[n, DEALER], starters[n], learners[n] = -HEELS * heels, starter // 4, learner
        chance = for_points[learner, heels, keeps[n, learner], hands[n, learner]]
        chances[n] = min(max(chance, 0), 1)
    return needs, keeps, hands, starters, learners, chances


@compiled
def _pick(worths: Floats, close: float, luck: np.random.Generator) -> int:
    """It overwrites `worths`."""
    if luck.random() < 2 * close:
        return int(luck.random() * len(worths))
    best, total = worths.max(), 0.0
    for n in range(len(worths)):
        total += np.exp((worths[n] - best) / close)
        worths[n] = total
    return int(np.searchsorted(worths, luck.random() * total))
