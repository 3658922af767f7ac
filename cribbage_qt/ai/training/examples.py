"""Plays deals, and turns what happened into what each network is to learn.

A deal is played once, and then again on the same cards and dice with each other card at each
choice, and with other throws by one seat. Only the differences are learned, so the luck cancels.
"""

from typing import NamedTuple

from cribbage_qt.ai.judge import core, features, play_features, throw_features
from cribbage_qt.ai.judge.arrays import Array, floats, joined, library, rolled, take, where_true
from cribbage_qt.ai.judge.core import Cards
from cribbage_qt.ai.judge.features import A_POINT, Moves
from cribbage_qt.ai.judge.habits import SPREAD
from cribbage_qt.ai.judge.playouts import Playouts, lay
from cribbage_qt.ai.judge.race import WIN
from cribbage_qt.ai.ranks import RANKS
from cribbage_qt.ai.training.deals import Deals, gumbel
from cribbage_qt.ai.training.networks import Device

_OTHER_THROWS = 2
_THROW_HEAT = 0.7  # Of the other throws that are tried.
_AT_RANDOM = 0.2  # The share of deals in which one of them is any throw at all.
# A card this many units behind the best is tried e times less often, but never less than so often.
_CARD_HEAT, _SELDOM = 2.0, 0.25
_MOMENTS = 1.5  # For each deal.


class MoveExamples(NamedTuple):
    """The moves of each choice are together. The first five fields are those of `Moves`."""

    traits: Array
    figures: Array
    base: Array
    basis: Array
    unit: Array
    first: Array  # Whether the move begins a choice.
    worth: Array  # What came of it.
    tails: Array


class ChanceExamples(NamedTuple):
    """The first three fields are those of `Positions`."""

    traits: Array
    figures: Array
    odds: Array
    chances: Array  # [result, row]: once the deal was over


Examples = dict[str, MoveExamples | ChanceExamples]  # By the name of the network.


class _Tried(NamedTuple):
    """A card of a choice that was made."""

    first: Array
    chosen: Array
    rank: Array


class Round:
    """Some deals, played once. `tame` [turn, deal] are the heats, had no seat been wild."""

    def __init__(self, deals: Deals, device: Device, tame: Array) -> None:
        self.deals, self._device, self._xp = deals, device, library(tame)
        self._choices: list[tuple[Playouts, Cards, Array]] = []
        moments: list[Playouts] = []
        at, self._every, self.crib = deals.begin(self._xp.arange(deals.size), deals.thrown)
        choose = deals.chooser(self._every, deals.seating.heats, lambda *x: self._choices.append(x))
        self.ends = core.play_out(deals.tables, at, choose, moments.append)
        self.moments = joined(moments)  # Every table before each of its cards.
        self.needs = deals.needs_after(self.ends, self.crib)
        self.chances = deals.judges[0].after_deal(self.needs)  # [result, side, deal]
        self.is_tame: Array = (deals.seating.heats == tame).all(0)  # [deal]

    def chance_examples(self) -> Examples:
        deals, xp, rules = self.deals, self._xp, self.deals.rules
        (tame,) = where_true(self.is_tame)
        chances = self.chances[..., tame]
        undealt = throw_features.before_deal(deals.tables, deals.needs[:, tame])

        turns, throws = xp.arange(rules.seats), deals.gains.shape[1]
        hands = turns[:, None] * deals.size + tame  # [turn, tame deal]
        thrown = deals.throws.positions((hands * throws + deals.thrown[:, tame]).ravel())
        after_throw = chances[:, turns % rules.sides].reshape(len(chances), -1)
        after_throw[WIN] -= self._luck(
            hands, deals.thrown[:, tame], self.ends.counts[:, tame], self.crib[tame]
        ).ravel()

        at = self.moments
        dice = self._device.random(2, len(at.turn))
        share = _MOMENTS / (rules.seats * rules.kept)
        (some,) = where_true((dice[0] < share) & self.is_tame[at.number])
        at, turn = take(at, some), xp.asarray(dice[1, some] * rules.seats, dtype=xp.int64)
        playing = play_features.moments(deals.tables, at.seen_by(turn))
        return {
            "undealt": ChanceExamples(*undealt, chances.reshape(len(chances), -1)),
            "thrown": ChanceExamples(*thrown, after_throw),
            "playing": ChanceExamples(*playing, self.chances[:, turn % rules.sides, at.number]),
        }

    def move_examples(self) -> Examples:
        """For the seats of the first judge."""
        deals, xp, tables = self.deals, self._xp, self.deals.tables
        each = [self._cards_to_try(*choice) for choice in self._choices]
        before, cards, tried = (joined(list(parts)) for parts in zip(*each, strict=True))
        (others,) = where_true(~tried.chosen)
        by_card = lay(tables, take(before, others), tried.rank[others])
        turn, throws = self._throws_to_try()
        again = xp.concatenate([self._every] * _OTHER_THROWS)
        is_turn = xp.arange(deals.rules.seats)[:, None] == turn[again]
        by_throw = deals.begin(again, xp.where(is_turn, throws[1:].ravel(), deals.thrown[:, again]))

        of_deal = xp.concatenate([by_card.number, again])
        branches = joined([by_card, by_throw.at])._replace(number=xp.arange(len(of_deal)))
        # The deal as it was played stands for the move that was made, so a wild seat stays wild.
        ends = core.play_out(tables, branches, deals.chooser(of_deal, deals.seating.heats))
        cribs = xp.concatenate([self.crib[by_card.number], by_throw.crib])
        wins = deals.judges[0].after_deal(deals.needs_after(ends, cribs))[WIN]
        ends, cribs = joined([self.ends, ends]), xp.concatenate([self.crib, cribs])
        wins = xp.concatenate([self.chances[WIN], wins], 1)

        card_ends = before.number + 0
        card_ends[others] = deals.size + xp.arange(len(others))
        rest = deals.size + len(others) + xp.arange(len(again))
        throw_ends = xp.concatenate([self._every, rest]).reshape(-1, deals.size)
        (own,) = where_true(deals.seating.judges[turn, self._every] == 0)
        return {
            "play": self._play_examples(
                before, cards, tried, take(ends, card_ends), wins[:, card_ends]
            ),
            "throw": self._throw_examples(
                own, turn[own], throws[:, own], throw_ends[:, own], ends, cribs, wins
            ),
        }

    def _cards_to_try(
        self, at: Playouts, cards: Cards, slots: Array
    ) -> tuple[Playouts, Moves, _Tried]:
        xp, seats = self._xp, cards.seats
        behind = (xp.amax(cards.worths, 1)[seats] - cards.worths[seats, cards.slots]) / cards.units[
            seats
        ]
        chosen = cards.slots == slots[seats]
        wanted = self._device.random(len(seats)) < xp.exp((1 - behind) / _CARD_HEAT).clip(_SELDOM)
        (some,) = where_true(chosen | wanted)
        first = xp.concatenate([xp.ones(1, dtype=xp.bool), seats[some][1:] != seats[some][:-1]])
        return (
            take(at, seats[some]),
            take(cards.moves, some),
            _Tried(first, chosen[some], cards.ranks[some]),
        )

    def _play_examples(
        self, before: Playouts, cards: Moves, tried: _Tried, ends: Playouts, wins: Array
    ) -> MoveExamples:
        xp, tables = self._xp, self.deals.tables
        pegged = rolled(ends.pegged - before.pegged, before.turn)
        worth = rolled(wins, before.turn)[0] + self._points(pegged)
        at_once = tables.cards.pile_points.take(before.pile * RANKS + tried.rank)
        later = xp.concatenate([pegged[:1] - at_once, pegged[1:]])
        return MoveExamples(*cards, tried.first, worth, features.tails_of(later))

    def _throws_to_try(self) -> tuple[Array, Array]:
        """[deal]: a turn, and [try, deal]: its throws, first the one that it made."""
        deals, xp, every = self.deals, self._xp, self._every
        dice = self._device.random(3, deals.size)
        turn = xp.asarray(dice[0] * deals.rules.seats, dtype=xp.int64)
        gains = deals.gains[turn * deals.size + every].clip(-9)
        liking = gains + _THROW_HEAT * gumbel(self._device.random(*gains.shape))
        any_throw = xp.asarray(dice[1] * gains.shape[1], dtype=xp.int64)
        liking[every, any_throw] += 100 * (dice[2] < _AT_RANDOM)
        liking[every, deals.thrown[turn, every]] += 1000
        return turn, (-liking).argsort(1)[:, : 1 + _OTHER_THROWS].T

    def _throw_examples(
        self,
        some: Array,
        turn: Array,
        throws: Array,
        rows: Array,
        ends: Playouts,
        cribs: Array,
        wins: Array,
    ) -> MoveExamples:
        """`throws` and their `rows` among the `ends` are [try, one of `some` deals]."""
        deals, xp = self.deals, self._xp
        tries = xp.arange(len(throws) * len(some))
        throws, rows, turn = throws.T.ravel(), rows.T.ravel(), turn[tries // len(throws)]
        hands = turn * deals.size + some[tries // (1 + _OTHER_THROWS)]
        numbers = hands * deals.gains.shape[1] + throws
        moves, pegged = take(deals.throws.moves, numbers), rolled(ends.pegged[:, rows], turn)
        luck = self._luck(hands, throws, ends.counts[turn, rows], cribs[rows])
        show = moves.base - deals.throws.win.chance[numbers]
        worth = wins[turn % deals.rules.sides, rows] - luck + show + self._points(pegged)
        tails = features.tails_of(pegged) - deals.tables.usual_tails[:, turn]
        return MoveExamples(*moves, tries % (1 + _OTHER_THROWS) == 0, worth, tails)

    def _luck(self, hands: Array, throws: Array, count: Array, crib: Array) -> Array:
        """What the race makes of the hand and the crib as they fell. Its mean is nothing."""
        win, numbers = self.deals.throws.win, hands * self.deals.gains.shape[1] + throws
        by_crib = win.crib_slope[numbers] * (floats(crib) - self.deals.tables.usual_crib)
        luck: Array = win.by_count.take(hands * SPREAD + count) + by_crib - win.chance[numbers]
        return luck

    def _points(self, pegged: Array) -> Array:
        tables = self.deals.tables
        points = features.pegs(tables.rules, tables.move).points[:: len(features.MARKS)]
        worth: Array = A_POINT * (points @ floats(pegged))
        return worth
