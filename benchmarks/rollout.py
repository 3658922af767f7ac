"""Values moves by playing them out many times, as a second opinion on the drills.

It shares nothing with the game: not its scoring, its tables or its search. It deals the hidden
cards at random, and both seats play on by rules of thumb that look one reply ahead.
A card is 4 * rank + suit, with ranks from 0. The player is seat 0. Needs Numba.
"""

from itertools import combinations

import numpy as np
from numba import njit

JACK, GAME = 10, 121
KEEPS = np.array([[*kept, *sorted({*range(6)} - {*kept})] for kept in combinations(range(6), 4)])
ODD_THROW, ODD_CARD = 0.02, 0.05  # How often the opponent is allowed a move that we would not make.


@njit(cache=True)
def rank_points():
    """[five ranks]: their fifteens, pairs and runs."""
    table = np.zeros((13, 13, 13, 13, 13), np.int8)
    for ranks in np.ndindex(table.shape):
        points = runs = longest = 0
        for subset in range(1, 32):
            count = size = seen = 0
            for place in range(5):
                if subset >> place & 1:
                    count += min(ranks[place] + 1, 10)
                    size, seen = size + 1, seen | 1 << ranks[place]
            lowest = seen & -seen
            points += 2 * (count == 15) + 2 * (size == 2 and seen == lowest)
            if size >= max(3, longest) and seen == lowest * ((1 << size) - 1):
                runs, longest = size + runs * (size == longest), size
        table[ranks] = points + runs
    return table


def tables():
    points = rank_points()
    return points, points.mean(axis=4), points.mean(axis=(2, 3, 4))


@njit(cache=True)
def show(four, starter, crib, points):
    a, b, c, d = four[0], four[1], four[2], four[3]
    total = points[a // 4, b // 4, c // 4, d // 4, starter // 4] + 0
    if a % 4 == b % 4 == c % 4 == d % 4:
        total += 5 if starter % 4 == a % 4 else 0 if crib else 4
    nobs = 4 * JACK + starter % 4
    return total + (nobs in (a, b, c, d))


@njit(cache=True)
def throw(six, dealer, need, their_need, known):
    """Reorder six cards so that the four to keep come first."""
    _, hands, cribs = known
    to_peg = min(need, their_need) <= 2 or (dealer and their_need <= 5)
    crib_weight = 0.0 if need <= 8 else 1.0 if dealer else -1.0
    best, most = 0, -1e9
    for n in range(15):
        keep = KEEPS[n]
        a, b, c, d = six[keep[0]], six[keep[1]], six[keep[2]], six[keep[3]]
        worth = hands[a // 4, b // 4, c // 4, d // 4] + 4.2 * (a % 4 == b % 4 == c % 4 == d % 4)
        worth += crib_weight * cribs[six[keep[4]] // 4, six[keep[5]] // 4]
        for card in (a, b, c, d):
            worth += (3.0 if to_peg else 0.15) * (card // 4 < 4)
        if worth > most:
            best, most = n, worth
    six[:] = six[KEEPS[best]]


@njit(cache=True)
def pegs(pile, size, count, rank):
    """What a rank scores on the first `size` of the pile, or -1 if it does not fit."""
    count += min(rank + 1, 10)
    if count > 31:
        return -1
    pile[size], alike, run, seen = rank, 1, 0, 1 << rank
    while alike <= size and pile[size - alike] == rank:
        alike += 1
    for length in range(2, size + 2):
        bit = 1 << pile[size + 1 - length]
        if seen & bit:
            break
        seen |= bit
        if length > 2 and seen == (seen & -seen) * ((1 << length) - 1):
            run = length
    return 2 * (count == 15 or count == 31) + alike * (alike - 1) + run


@njit(cache=True)
def choose(held, pile, size, count, unseen, their_cards, need, their_need, attack, defence):
    """The place in `held` of the card to lay. Laid ones are -1."""
    best, most = -1, -1e9
    for place in range(4):
        points = pegs(pile, size, count, held[place]) if held[place] >= 0 else -1
        if points < 0:
            continue
        after = count + min(held[place] + 1, 10)
        worth = attack * points + 100.0 * (points >= need) + 0.01 * held[place]
        stuck = 1.0
        for reply in range(13):
            theirs = pegs(pile, size + 1, after, reply)
            if theirs < 0 or not their_cards:
                continue
            chance = 1 - (1 - unseen[reply] / 44) ** their_cards
            stuck *= 1 - chance
            if theirs:
                answer = most_for(held, place, pile, size + 2, after + min(reply + 1, 10))
                net = defence * theirs - attack * answer
                worth -= chance * (30.0 if theirs >= their_need else max(net, -1.0))
        if after > 21 or not their_cards:
            worth += stuck * attack * ((after < 31) + most_for(held, place, pile, size + 1, after))
        if worth > most:
            best, most = place, worth
    return best


@njit(cache=True)
def most_for(held, but, pile, size, count):
    most = 0
    for place in range(4):
        if place != but and held[place] >= 0:
            most = max(most, pegs(pile, size, count, held[place]))
    return most


@njit(cache=True)
def can_lay(held, count):
    for rank in held:  # noqa: SIM110 (Numba has no `any` of a generator.)
        if rank >= 0 and count + min(rank + 1, 10) <= 31:
            return True
    return False


@njit(cache=True)
def finish_deal(sixes, starter, dealer, scores, forced, judge, known, log=None):
    """Peg and count, adding to `scores` from the last `forced` card on. Stop at a win.

    With `judge`, stop at that card instead, and say how likely the opponent was to play so.
    A `log` [card, 3] gets the seat, the rank from 1 and the points of each card that is laid.
    """
    held, pile, unseen = sixes[:, :4] // 4, np.zeros(12, np.int64), np.full((2, 13), 4)
    hands, left = np.zeros(2, np.int64), np.full(2, 4)
    for seat in range(2):
        hands[seat] = show(sixes[seat], starter, False, known[0])
        unseen[seat, starter // 4] -= 1
        for card in sixes[seat]:
            unseen[seat, card // 4] -= 1
    seat, size, count, likelihood = 1 - dealer, 0, 0, 1.0
    for laid in range(8):
        need, their_need = GAME - scores[seat], GAME - scores[1 - seat]
        attack = 0.2 if seat != dealer and hands[seat] >= need else 1.0
        defence = 0.3 if their_need <= (7 if seat == dealer else 12) and attack == 1 else 1.0
        place = -1
        if laid >= len(forced) or (judge and seat):
            place = choose(
                held[seat], pile, size, count, unseen[seat], left[1 - seat],
                need, their_need, attack, defence,
            )  # fmt: skip
        if laid < len(forced):
            liked, place = held[seat, place], -1
            for n in range(4):
                place = n if sixes[seat, n] == forced[laid] else place
            if place < 0:
                return 0.0  # These cards could not have said go.
            if judge and seat and liked != held[seat, place]:
                missed = pegs(pile, size, count, liked) > pegs(pile, size, count, held[seat, place])
                likelihood *= ODD_CARD if missed else 0.15
            if judge and laid == len(forced) - 1:
                return likelihood
        rank = held[seat, place]
        points = pegs(pile, size, count, rank)
        held[seat, place], size, count = -1, size + 1, count + min(rank + 1, 10)
        left[seat] -= 1
        unseen[1 - seat, rank] -= 1
        over = not can_lay(held[0], count) and not can_lay(held[1], count)
        if log is not None:
            log[laid] = seat, rank + 1, points + (over and count < 31)
        if laid >= len(forced) - 1:
            scores[seat] += points + (over and count < 31)
            if scores[seat] >= GAME:
                return 1.0
        if over:
            size = count = 0
        if can_lay(held[1 - seat], count):
            seat = 1 - seat
    scores[1 - dealer] += hands[1 - dealer]
    if scores[1 - dealer] < GAME:
        scores[dealer] += hands[dealer] + show(sixes[:, 4:].flatten(), starter, True, known[0])
    return 1.0


@njit(cache=True)
def draw(pack, wanted):
    for n in range(wanted):
        other = np.random.randint(n, len(pack))
        pack[n], pack[other] = pack[other], pack[n]


@njit(cache=True)
def from_the_cut(sixes, starter, dealer, scores, known):
    scores[dealer] += 2 * (starter // 4 == JACK)
    if scores[dealer] < GAME:
        finish_deal(sixes, starter, dealer, scores, np.zeros(0, np.int64), False, known)


@njit(cache=True)
def result(scores, dealer, to_the_end, known):
    """The lead in points, or with `to_the_end`, 1 for a win once the game is played out."""
    if not to_the_end:
        return scores[0] - scores[1]
    while scores.max() < GAME:
        pack, dealer = np.arange(52), 1 - dealer
        draw(pack, 13)
        sixes = pack[:12].reshape(2, 6)
        for seat in range(2):
            throw(sixes[seat], seat == dealer, GAME - scores[seat], GAME - scores[1 - seat], known)
        from_the_cut(sixes, pack[12], dealer, scores, known)
    return int(scores[0] >= GAME)


@njit(cache=True)
def throws(options, unseen, dealer, scores, to_the_end, deals, seed, known):
    """[option, deal]: the results of `options` [option, six cards with the kept first]."""
    np.random.seed(seed)
    results, sixes = np.zeros((len(options), deals)), np.zeros((2, 6), np.int64)
    for deal in range(deals):
        draw(unseen, 7)
        sixes[1] = unseen[:6]
        throw(sixes[1], dealer == 1, GAME - scores[1], GAME - scores[0], known)
        for n in range(len(options)):
            sixes[0], now = options[n], scores.copy()
            from_the_cut(sixes, unseen[6], dealer, now, known)
            results[n, deal] = result(now, dealer, to_the_end, known)
    return results


@njit(cache=True)
def cards(options, six, starter, plays, unseen, dealer, scores, to_the_end, deals, seed, known):
    """[option, deal]: the results of laying each of `options` after `plays`, and the logs."""
    np.random.seed(seed)
    results, sixes = np.zeros((len(options), deals)), np.zeros((2, 6), np.int64)
    logs = np.zeros((len(options), deals, 8, 3), np.int8)
    theirs = np.array([card for card in plays if card not in six], np.int64)
    sixes[0], forced, deal = six, np.append(plays, options[0]), 0
    while deal < deals:
        draw(unseen, 6 - len(theirs))
        sixes[1] = np.append(theirs, unseen[: 6 - len(theirs)])
        if np.random.random() > ODD_THROW:
            throw(sixes[1], dealer == 1, GAME - scores[1], GAME - scores[0], known)
        if sixes[1, 4] in theirs or sixes[1, 5] in theirs:
            continue
        if np.random.random() >= finish_deal(sixes, starter, dealer, scores, forced, True, known):
            continue
        for n in range(len(options)):
            now, laid = scores.copy(), np.append(plays, options[n])
            finish_deal(sixes, starter, dealer, now, laid, False, known, logs[n, deal])
            if to_the_end:  # Each card meets the same deals after this one.
                np.random.seed(seed * deals + deal)
            results[n, deal] = result(now, dealer, to_the_end, known)
        deal += 1
    return results, logs
