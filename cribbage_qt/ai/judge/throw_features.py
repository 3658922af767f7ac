"""What the networks are shown of each throw, and of the scores before a deal."""

from itertools import combinations
from typing import NamedTuple

from cribbage_qt.ai.judge import features
from cribbage_qt.ai.judge.arrays import Array, floats, library, look_up, rolled
from cribbage_qt.ai.judge.features import A_POINT, Moves, Positions, Vocabulary
from cribbage_qt.ai.judge.habits import SPREAD
from cribbage_qt.ai.judge.race import BETTER_CRIB, RESULTS, WIN, Stage
from cribbage_qt.ai.judge.show_means import ShowMeans, show_means
from cribbage_qt.ai.judge.tables import Tables
from cribbage_qt.ai.ranks import FIRST, RANKS
from cribbage_qt.ai.turn_order import shares, wanted

_PEGS_AWAY = (0, 1, 2, 3, 5)  # The chance that the hand leaves at most so many to peg is a figure.


class Estimate(NamedTuple):
    """The race's chance of one result. Throws are numbered through all the hands."""

    chance: Array  # [throw]
    by_count: Array  # [hand, what it counts]: the chance with a usual crib
    crib_slope: Array  # [throw]


class Throws:
    """Every throw from `hands` [hand, card]. `needs` [side, hand] run from each one's own side."""

    def __init__(self, tables: Tables, hands: Array, turn: Array, needs: Array) -> None:
        self._tables, self._turn, self._needs = tables, turn, needs
        self.means: ShowMeans = show_means(tables.throws, hands, look_up(tables.crib_habits, turn))
        self.win = self.estimate(WIN)
        self.moves = self._moves()

    def estimate(self, result: int) -> Estimate:
        usual, better = (
            self._by_count(stage, result) for stage in (Stage.THROWN, Stage.THROWN_WELL)
        )
        both = library(usual).stack([usual, (better - usual) / BETTER_CRIB])
        chance, slope = self._mean(both)
        crib = self.means.crib.ravel() - self._tables.usual_crib
        return Estimate(chance + slope * crib, usual, slope)

    def slopes(self, result: int) -> Array:
        """[tail, throw]."""
        pegs = features.pegs(self._tables.rules, self._tables.move)
        return features.slopes(pegs, self._mean(self._by_count(Stage.PLAYED, result, pegs.ahead)))

    def _by_count(self, stage: Stage, result: int, pegged: Array | None = None) -> Array:
        """[..., hand, what it counts]."""
        turn, needs = self._turn[:, None], self._needs[:, :, None]
        counts = library(turn).arange(SPREAD)
        return self._tables.race.chance(stage, turn, counts, needs, result, pegged)

    def _mean(self, by_count: Array) -> Array:
        """[figure, throw]: over the starters, from [figure, hand, what it counts]."""
        means: Array = by_count.swapaxes(0, 1) @ self.means.spread.swapaxes(1, 2)
        return means.swapaxes(0, 1).reshape(len(by_count), -1)

    def positions(self, throws: Array) -> Positions:
        """Once these throws are made."""
        chances = [self.win.chance, *[self.estimate(result).chance for result in RESULTS[1:]]]
        shown = features.Features(self.moves.traits[:, throws], self.moves.figures[:, throws])
        chances, hands = [chance[throws] for chance in chances], throws // self.means.kept.shape[1]
        race, turn, needs = self._tables.race, self._turn[hands], self._needs[:, hands]
        chances[WIN] = race.shared_out(chances[WIN], turn, needs)
        return features.positions(shown, chances)

    def _moves(self) -> Moves:
        tables, rules, means, xp = self._tables, self._tables.rules, self.means, library(self._turn)
        hands, throws = means.kept.shape
        of_hand = xp.arange(hands * throws) // throws
        turn, needs = self._turn[of_hand], self._needs[:, of_hand]
        hand, crib = means.hand.ravel(), means.crib.ravel()
        by_tail, unit = features.with_points(features.pegs(rules, tables.move), self.slopes(WIN))
        lacking = self._needs[0][:, None] - xp.arange(SPREAD)  # [hand, what it counts]
        enough = means.spread @ floats(xp.stack([lacking <= n for n in _PEGS_AWAY], -1))
        shown = self._traits(turn, needs).with_figures(
            by_tail / (3 * unit),
            features.log_odds(self.win.chance) / 4,
            xp.log(unit) / 2 + 2,
            hand / 4 - 2,
            crib / 2 - 2.5,
            enough.reshape(len(hand), -1).T,
        )
        own_crib = turn % rules.sides == rules.side_of(rules.seats - 1)
        points = wanted(rules) * (hand + xp.where(own_crib, crib, shares(0, rules)[1] * crib))
        luck = self.win.chance - tables.race.before_deal(turn, needs)
        basis = xp.concatenate([by_tail, unit[None], luck[None] / 4])
        return Moves(*shown, self.win.chance + A_POINT * points, basis, unit)

    def _traits(self, turn: Array, needs: Array) -> Vocabulary:
        rules, cards, words = self._tables.rules, self._tables.cards, Vocabulary()
        kept, thrown = self.means.kept.ravel(), self.means.thrown.ravel()
        held = [cards.slots.take(4 * kept + slot) for slot in range(rules.kept)]
        keeps, throws = (int(FIRST[n + 1] - FIRST[n]) for n in (rules.kept, rules.thrown))
        words.add(keeps, kept - int(FIRST[rules.kept]))
        words.add(rules.seats * throws, turn * throws + thrown - int(FIRST[rules.thrown]))
        for rank in held:
            words.add(rules.seats * RANKS, turn * RANKS + rank)
        words.add(RANKS**2, *[low * RANKS + high for low, high in combinations(held, 2)])
        words.add_needs(rules, turn, needs)
        return words


def before_deal(tables: Tables, needs: Array) -> Positions:
    """Each side's position, side after side, from `needs` [side, row]."""
    xp, rules, words = library(needs), tables.rules, Vocabulary()
    side = xp.arange(rules.sides * needs.shape[1]) // needs.shape[1]
    own = rolled(xp.concatenate([needs] * rules.sides, 1), side)
    words.add_needs(rules, side, own)
    chances = [tables.race.before_deal(side, own, result) for result in RESULTS]
    return features.positions(words.with_figures(floats(own) / 40 - 1), chances)
