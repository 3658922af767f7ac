"""The play at many tables at once, by rank. A row, on the last axis, is a table."""

from typing import NamedTuple

from cribbage_qt.ai.judge.arrays import Array, library, look_up, pick, rolled, take, where_true
from cribbage_qt.ai.judge.piles import EMPTY
from cribbage_qt.ai.judge.show_means import count_of, holding_of
from cribbage_qt.ai.judge.tables import CardTables, Tables
from cribbage_qt.ai.ranks import JACK, NO_CARD, RANKS
from cribbage_qt.engine.consequences import HEELS
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import MAX_COUNT


class Seen(NamedTuple):
    """What one seat sees of the play. A *place* is counted to its left, and its own is 0."""

    turn: Array
    held: Array
    thrown: Array
    counts: Array  # What its hand makes in the show.
    starter: Array  # A rank.
    pile: Array
    mover: Array  # The place that is to lay a card.
    laid: Array  # [place, row]
    too_low: Array  # [place, row]: a go has shown that it holds no card of so few pips
    passed_up: Array  # [place, row]: the ranks with which it could have pegged better, as bits
    needs: Array  # [side from its own, row]


class Playouts(NamedTuple):
    """Every seat's cards. Only `seen_by` is ever given to whoever chooses a card."""

    held: Array  # [turn, row], as are the next five
    laid: Array
    too_low: Array
    passed_up: Array
    thrown: Array
    counts: Array
    needs: Array  # [side, row]
    pegged: Array  # [side, row]
    starter: Array
    pile: Array
    turn: Array  # Who is to lay a card.
    going: Array  # Whether the play, and the game, go on.
    number: Array  # Any label, which stays with the row.

    def seen_by(self, turn: Array) -> Seen:
        seats, rows = self.held.shape
        own = turn * rows + library(turn).arange(rows)
        mine = (column.take(own) for column in (self.held, self.thrown, self.counts))
        around = (
            rolled(column, turn) for column in (self.laid, self.too_low, self.passed_up, self.needs)
        )
        mover = (self.turn - turn) % seats
        return Seen._make([turn, *mine, self.starter, self.pile, mover, *around])

    @property
    def in_turn(self) -> Array:
        """[row]: the holding of whoever is to lay."""
        rows = len(self.turn)
        return pick(self.held, self.turn * rows + library(self.turn).arange(rows))


def begin(
    tables: Tables, keeps: Array, throws: Array, from_pack: Array, starter: Array, needs: Array
) -> tuple[Playouts, Array]:
    """With the starter turned, and each crib's count. The first two are [turn, row, card]."""
    xp, rules, cards = library(starter), tables.rules, tables.cards
    crib = count_of(cards, xp.concatenate([*throws, from_pack], 1), starter, crib=True)
    counts = xp.stack([count_of(cards, keep, starter) for keep in keeps])
    is_dealer = xp.arange(rules.sides)[:, None] == rules.side_of(rules.seats - 1)
    needs = (needs - HEELS * (is_dealer & (starter // 4 == JACK))).clip(0)
    held = holding_of(cards, keeps)
    none = xp.zeros_like(held)
    at = Playouts(
        held=held,
        laid=none,
        too_low=none,
        passed_up=none,
        thrown=holding_of(cards, throws),
        counts=counts,
        needs=needs,
        pegged=xp.zeros_like(needs),
        starter=starter // 4,
        pile=none[0] + EMPTY,
        turn=none[0],
        going=(needs > 0).all(0),
        number=xp.arange(len(starter)),
    )
    return at, crib


def choices(cards: CardTables, held: Array, pile: Array) -> tuple[Array, Array]:
    """[row, slot]: each rank held, lowest first, and whether it fits and is not a repeat."""
    slots = look_up(cards.slots, held)
    fits = cards.pips.take(slots) <= (MAX_COUNT - cards.pile_count.take(pile))[:, None]
    return slots, fits & look_up(cards.is_choice, held)


def with_card_laid(cards: CardTables, seen: Seen, rank: Array) -> tuple[Seen, Array]:
    """As the seat has laid a card and before anyone says go, and what the card pegs."""
    xp, cell = library(rank), seen.pile * RANKS + rank
    points = xp.asarray(cards.pile_points.take(cell), dtype=xp.int64)
    laid = cards.added.take(seen.laid[0] * RANKS + rank)
    after = seen._replace(
        held=cards.removed.take(seen.held * (NO_CARD + 1) + rank),
        pile=xp.asarray(cards.pile_after.take(cell), dtype=xp.int64),
        laid=xp.concatenate([laid[None], seen.laid[1:]]),
        needs=xp.concatenate([(seen.needs[:1] - points).clip(0), seen.needs[1:]]),
    )
    return after, points


def lay(tables: Tables, at: Playouts, rank: Array) -> Playouts:
    """Whoever is in turn lays this rank, pegs it with any go, and the turn passes."""
    xp, rules, cards = library(rank), tables.rules, tables.cards
    turns, cell = xp.arange(rules.seats)[:, None], at.pile * RANKS + rank
    is_mover, is_side = turns == at.turn, turns[: rules.sides] == at.turn % rules.sides
    own = at.turn * len(rank) + xp.arange(len(rank))
    held = xp.where(is_mover, cards.removed.take(at.held.take(own) * (NO_CARD + 1) + rank), at.held)
    laid = xp.where(is_mover, cards.added.take(at.laid.take(own) * RANKS + rank), at.laid)
    pile = xp.asarray(cards.pile_after.take(cell), dtype=xp.int64)
    room = MAX_COUNT - cards.pile_count.take(pile)

    waits = (turns - at.turn - 1) % rules.seats  # [turn, row]: how many come before it
    able = xp.amin(xp.where(cards.lowest.take(held) <= room, waits, rules.seats), 0)
    leader = xp.amin(xp.where(held > 0, waits, rules.seats), 0)
    counts_on = able < rules.seats
    points = is_side * xp.asarray(cards.pile_points.take(cell), dtype=xp.int64)
    points = points + (is_side & ~counts_on & (room > 0) & (at.needs > points))
    needs = (at.needs - points).clip(0)
    plays_on = counts_on if rules.one_count else leader < rules.seats
    return at._replace(
        held=held,
        laid=laid,
        too_low=xp.where(waits < able, xp.maximum(at.too_low, room), at.too_low),
        passed_up=at.passed_up | is_mover * tables.passes_up.take(cell),
        needs=needs,
        pegged=at.pegged + points,
        pile=xp.where(counts_on, pile, EMPTY),
        turn=(at.turn + 1 + xp.where(counts_on, able, leader)) % rules.seats,
        going=plays_on & (needs > 0).all(0),
    )


def split(at: Playouts) -> tuple[Playouts, Playouts]:
    """The tables that play on, and those that have finished."""
    return take(at, where_true(at.going)[0]), take(at, where_true(~at.going)[0])


def after_show(rules: Rules, needs: Array, counts: Array, crib: Array) -> Array:
    """[side, row]: the needs once the `counts` and the `crib` are pegged, or a side is out."""
    sides = library(needs).arange(rules.sides)[:, None]
    for turn, points in [*enumerate(counts), (rules.seats - 1, crib)]:
        scores = (sides == rules.side_of(turn)) & (needs > 0).all(0)
        needs = (needs - scores * points).clip(0)
    return needs
