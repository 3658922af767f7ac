"""The hand and the crib of each throw, for many hands at once. A card is rank * 4 + suit."""

from math import perm
from typing import NamedTuple

from cribbage_qt.ai.judge.arrays import Array, library, look_up
from cribbage_qt.ai.judge.habits import SPREAD
from cribbage_qt.ai.judge.tables import CardTables, ThrowTables
from cribbage_qt.ai.ranks import FIRST, JACK, RANKS
from cribbage_qt.engine.rules import CRIB_SIZE

PACK = 4 * RANKS


class ShowMeans(NamedTuple):
    """Each array is [hand, throw, ...], with the throws in the order of `combinations`."""

    kept: Array  # As a holding.
    thrown: Array
    counts: Array  # [.., starter]: the hand's points with each card of the pack
    spread: Array  # [.., points]: over the starters that can be turned
    hand: Array
    crib: Array


def show_means(
    tables: ThrowTables, hands: Array, habit: Array | float = 1, starters: Array | None = None
) -> ShowMeans:
    """`hands` are [hand, card]. `habit` [hand, holding] is how likely the rest of the crib is to
    get cards of those ranks, and `starters` [holding, rank] how likely each card is then to be left
    in the pack. Without them all are alike, and the crib's nobs and flush are exact too.
    """
    xp, cards = library(hands), tables.cards
    keeps, throws = hands[:, tables.kept], hands[:, tables.thrown]  # [hand, throw, card]
    unseen = tables.real((hands[:, :, None] != xp.arange(PACK)).all(1))  # [hand, card of the pack]
    kept, thrown = holding_of(cards, keeps), holding_of(cards, throws)
    by_rank, by_suit = look_up(cards.show, kept), _suit_points(keeps, crib=False)
    counts = (by_rank[..., None] + by_suit[..., None, :]).reshape(*kept.shape, PACK)
    spread = tables.real(_spread(counts, unseen / (PACK - hands.shape[1])))
    crib = _crib(tables, throws, thrown, unseen.reshape(-1, RANKS, 4), habit, starters)
    return ShowMeans(kept, thrown, counts, spread, spread @ tables.real(xp.arange(SPREAD)), crib)


def holding_of(cards: CardTables, some: Array) -> Array:
    """[...]: from `some` [..., card]."""
    holding: Array = library(some).zeros_like(some[..., 0])
    for place in range(some.shape[-1]):
        holding = cards.added.take(holding * RANKS + some[..., place] // 4)
    return holding


def count_of(cards: CardTables, some: Array, starter: Array, crib: bool = False) -> Array:
    """[row]: what `some` [row, card] count in the show."""
    by_suit = _suit_points(some, crib).take(4 * library(some).arange(len(some)) + starter % 4)
    points: Array = cards.show.take(holding_of(cards, some) * RANKS + starter // 4) + by_suit
    return points


def is_suited(some: Array) -> Array:
    """[...]: from `some` [..., card]."""
    suited: Array = (some % 4 == some[..., :1] % 4).all(-1)
    return suited


def _suit_points(some: Array, crib: bool) -> Array:
    """[..., starter's suit]: the flush and nobs of `some` [..., card]."""
    suits, size = library(some).arange(4), some.shape[-1]
    matches = some[..., :1] % 4 == suits
    points: Array = is_suited(some)[..., None] * ((size + 1) * matches if crib else size + matches)
    for place in range(size):
        points = points + (some[..., place, None] == 4 * JACK + suits)
    return points


def _spread(counts: Array, chances: Array) -> Array:
    xp, (hands, throws, _) = library(counts), counts.shape
    cells = counts + SPREAD * xp.arange(hands * throws).reshape(hands, throws, 1)
    weights = xp.broadcast_to(chances[:, None], counts.shape)
    sums: Array = xp.bincount(cells.ravel(), weights.ravel(), minlength=hands * throws * SPREAD)
    return sums.reshape(hands, throws, SPREAD)


def _crib(
    tables: ThrowTables,
    throws: Array,
    thrown: Array,
    unseen: Array,
    habit: Array | float,
    starters: Array | None,
) -> Array:
    """[hand, throw]. `unseen` is [hand, rank, suit]."""
    xp, rules = library(throws), tables.rules
    more, cards, hands = CRIB_SIZE - rules.thrown, PACK - rules.dealt, xp.arange(len(throws))
    left, in_suit = unseen.sum(2), unseen.sum(1)  # [hand, rank], [hand, suit]
    log_ways = look_up(tables.log_ways, xp.asarray(left, dtype=xp.int64)).reshape(len(left), -1)
    rest = xp.exp(log_ways @ tables.draws) * habit  # [hand, holding]
    turned = left[:, None] - tables.rest_counts  # [hand, holding, starter's rank]
    if starters is not None:
        turned *= starters
        rest *= xp.exp((4 - left) @ xp.log(starters).T)  # Nor are the hand's own cards in theirs.
    rest /= rest.sum(1)[:, None]
    turned *= (rest / turned.sum(2))[..., None]
    by_rank = xp.tensordot(turned, tables.crib_points, 2)  # [hand, any throw]
    points = by_rank[hands[:, None], thrown - int(FIRST[rules.thrown])]

    jacks = unseen[:, JACK]  # [hand, suit]
    turns_up = (jacks * (in_suit - 1)).sum(1) / jacks.sum(1).clip(1) / (cards - 1)
    their_nobs = (rest @ tables.rest_counts[:, JACK]) * turns_up
    suit_left = in_suit[hands[:, None, None], throws % 4]  # [hand, throw, card]
    my_nobs = (suit_left * (throws // 4 == JACK)).sum(2) / cards
    flush = tables.real(is_suited(throws)) / perm(cards, more + 1)
    for drawn in range(more + 1):
        flush = flush * (suit_left[..., 0] - drawn)
    crib: Array = points + their_nobs[:, None] + my_nobs + (CRIB_SIZE + 1) * flush
    return crib
