"""What the networks are shown of the play: as each card is laid, or at any moment of it."""

from typing import NamedTuple

from cribbage_qt.ai.judge import features
from cribbage_qt.ai.judge.arrays import Array, floats, library, look_up, take
from cribbage_qt.ai.judge.features import A_POINT, Features, Moves, Positions, Vocabulary
from cribbage_qt.ai.judge.habits import SPREAD
from cribbage_qt.ai.judge.playouts import Seen, with_card_laid
from cribbage_qt.ai.judge.race import RESULTS, WIN, Stage
from cribbage_qt.ai.judge.tables import Tables
from cribbage_qt.ai.ranks import FIRST, NO_CARD, RANKS, SIZES
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.engine.scoring import MAX_COUNT

_CARDS, _COUNTS = NO_CARD + 1, MAX_COUNT + 1
_FEW_LAID, _FEW_HELD = int(FIRST[3]), int(FIRST[4])  # Holdings below these have a trait each.
_MOST_PIPS, _MOST_SHORT = 10, 24


class _Reading(NamedTuple):
    """What the others' cards and goes suggest. It is the same whichever card the seat lays."""

    replier: Array  # The first place that may be able to lay a card.
    holds: Array  # [rank, row]: how many it is likely to hold
    shows: Array  # [figure, row]: of the others' hands, and of the crib


def cards_laid(tables: Tables, seen: Seen, rows: Array, rank: Array) -> Moves:
    """The seats of these `rows`, each as it lays that rank."""
    after, points = with_card_laid(tables.cards, take(seen, rows), rank)
    reading = take(_read(tables, seen), rows)
    shown, chance, slopes, unit = _features(tables, after, reading, tables.rules.kept - 1)
    basis = library(rank).concatenate([slopes, unit[None]])
    return Moves(*shown, chance + A_POINT * wanted(tables.rules) * floats(points), basis, unit)


def moments(tables: Tables, seen: Seen) -> Positions:
    shown, *_ = _features(tables, seen, _read(tables, seen), tables.rules.kept)
    chances = [
        tables.race.chance(Stage.PLAYED, seen.turn, seen.counts, seen.needs, n) for n in RESULTS
    ]
    chances[WIN] = tables.race.shared_out(chances[WIN], seen.turn, seen.needs)
    return features.positions(shown, chances)


def slopes(tables: Tables, seen: Seen, result: int) -> tuple[Array, Array]:
    """The race's chance of a result if nobody pegs again, and what each tail adds to it."""
    pegs = features.pegs(tables.rules, tables.move)
    chances = tables.race.chance(
        Stage.PLAYED, seen.turn, seen.counts, seen.needs, result, pegs.ahead
    )
    return chances[0], features.slopes(pegs, chances)


def _features(
    tables: Tables, seen: Seen, reading: _Reading, slots: int
) -> tuple[Features, Array, Array, Array]:
    """With the race's chance, its slopes and the unit. The seat holds at most `slots` cards."""
    xp = library(seen.turn)
    held = [tables.cards.slots.take(4 * seen.held + slot) for slot in range(slots)]
    chance, by_tail = slopes(tables, seen, 0)
    by_tail, unit = features.with_points(features.pegs(tables.rules, tables.move), by_tail)
    shown = _traits(tables, seen, reading, held).with_figures(
        by_tail / (3 * unit),
        features.log_odds(chance) / 4,
        xp.log(unit) / 2 + 2,
        reading.holds,
        reading.shows,
        *_replies(tables, seen, reading, held),
    )
    return shown, chance, by_tail, unit


def _traits(tables: Tables, seen: Seen, reading: _Reading, held: list[Array]) -> Vocabulary:
    xp, rules, cards, words = library(seen.turn), tables.rules, tables.cards, Vocabulary()
    count, last = cards.pile_count.take(seen.pile), cards.pile_last.take(seen.pile)
    laid, most = cards.sizes.take(seen.laid), rules.seats * rules.kept + 1
    words.add(rules.seats * most, seen.turn * most + laid.sum(0))
    words.add(_FEW_HELD + 1, seen.held.clip(0, _FEW_HELD))
    words.add(_COUNTS * _CARDS, count * _CARDS + last)
    words.add(_CARDS**2, cards.pile_before.take(seen.pile) * _CARDS + last)
    words.add(_COUNTS * _CARDS, *[count * _CARDS + rank for rank in held])
    words.add(_CARDS**2, *[last * _CARDS + rank for rank in held])
    for place, size in enumerate(laid):
        few = _FEW_HELD if place and rules.seats == 2 else _FEW_LAID
        words.add(few + 2, xp.where(seen.laid[place] < few, seen.laid[place], few + size - 3))
    for size, too_low in zip(laid[1:], seen.too_low[1:], strict=True):
        said_go = too_low.clip(0, _MOST_PIPS) * (size < rules.kept)
        words.add((_MOST_PIPS + 1) * 5, said_go * 5 + size)
    replier = seen.mover * rules.seats + reading.replier
    words.add(rules.seats**2 * _COUNTS, replier * _COUNTS + count)
    words.add(
        2 * _MOST_SHORT + 2, (seen.needs[0] - seen.counts).clip(0, _MOST_SHORT) * 2 + seen.turn % 2
    )
    words.add_needs(rules, seen.turn, seen.needs)
    return words


def _read(tables: Tables, seen: Seen) -> _Reading:
    xp, rules, cards = library(seen.turn), tables.rules, tables.cards
    places, rows = xp.arange(rules.seats)[:, None], len(seen.turn)
    left = rules.kept - cards.sizes.take(seen.laid)  # [place, row]
    may_lay = (left > 0) & (seen.too_low < MAX_COUNT - cards.pile_count.take(seen.pile))
    waits = (places - seen.mover) % rules.seats + rules.seats * ~may_lay
    replier = 1 + waits[1:].argmin(0)
    theirs = replier * rows + xp.arange(rows)
    read = (seen.turn + places) % rules.seats * len(SIZES) + seen.laid  # [place, row]

    gone = (seen.held, seen.thrown, seen.starter + 1, *seen.laid)  # A lone rank's holding is next.
    unseen = 4 - sum(look_up(cards.counts, holding) for holding in gone)  # [row, rank]
    possible = 1 - look_up(cards.at_most, seen.too_low.take(theirs))
    passed_up, (score, pair) = seen.passed_up.take(theirs), cards.if_passed_up
    possible *= look_up(score, passed_up % len(score)) * look_up(pair, passed_up >> RANKS)
    weights = (look_up(tables.likely, read.take(theirs)) * possible * unseen).clip(0)
    scale = floats(left.take(theirs)) / (weights @ floats(xp.ones(RANKS)) + 1e-9)

    with_starter, shows = read * RANKS + seen.starter, []
    for place in range(1, rules.seats):
        side = rules.side_of(place)
        need = seen.needs[side] - (0 if side else seen.counts)
        shows.append(tables.their_count.take(with_starter[place]) / 4 - 2)
        for short in (need, need - 3):
            reach = tables.their_reach.take(
                with_starter[place] * SPREAD + short.clip(0, SPREAD - 1)
            )
            shows.append(reach)
    thrown = seen.turn * tables.crib_count.shape[1] + (seen.thrown - int(FIRST[rules.thrown])).clip(
        0
    )
    shows.append(tables.crib_count.take(thrown * RANKS + seen.starter) / 2 - 2.5)
    return _Reading(replier, weights.T * scale, xp.stack(shows))


def _replies(tables: Tables, seen: Seen, reading: _Reading, held: list[Array]) -> list[Array]:
    """Two cards ahead: what the replier is likely to peg, and what this seat could then."""
    xp, rules, cards, rows = library(seen.turn), tables.rules, tables.cards, len(seen.turn)
    fits = look_up(cards.at_most, MAX_COUNT - cards.pile_count.take(seen.pile))  # [row, rank]
    holds = fits * reading.holds.T
    points = look_up(cards.pile_points, seen.pile)  # [row, their rank]
    answer, own = xp.zeros_like(points), xp.zeros_like(points[:, 0])
    for rank in held:
        answer = xp.maximum(answer, look_up(cards.answers, seen.pile * _CARDS + rank))
        own = xp.maximum(
            own, cards.pile_points.take(seen.pile * RANKS + rank % RANKS) * (rank < RANKS)
        )
    their_need = seen.needs.take(reading.replier % rules.sides * rows + xp.arange(rows))
    need, their_need = (xp.asarray(n, dtype=xp.int8)[:, None] for n in (seen.needs[0], their_need))
    scores, fatal = points > 0, points >= their_need
    each = points, scores, answer * scores, answer, answer > 0, fatal, (answer >= need) & ~fatal
    means = [xp.einsum("nr,nr->n", holds, floats(figure)) for figure in each]
    return [*means, holds @ floats(xp.ones(RANKS)), floats(own) / 2]
