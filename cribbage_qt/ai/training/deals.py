"""Many deals at once, dealt, thrown and played by judges."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cribbage_qt.ai.judge import core, playouts
from cribbage_qt.ai.judge.arrays import Array, library, pick, rolled, take, where_true
from cribbage_qt.ai.judge.core import NOT_A_CHOICE, Cards, Judge
from cribbage_qt.ai.judge.playouts import Playouts, after_show
from cribbage_qt.ai.judge.show_means import PACK
from cribbage_qt.ai.judge.throw_features import Throws
from cribbage_qt.ai.training.networks import Device

# A throw is not shown to the network if the race puts it this many units behind the best. The
# margin grows with the unit, since near home the pegging can outweigh the hand.
_HOPELESS, _HOPELESS_NEAR_HOME = 1.6, 30


class Seating(NamedTuple):
    """Each array is [turn, deal]."""

    judges: Array  # Which of them sits there.
    heats: Array  # A move that is worth this many units less is made e times less often.


class Branches(NamedTuple):
    """Ways for some deals to go on. A row's `number` in `at` is its place here."""

    at: Playouts
    deals: Array
    crib: Array  # What it counts.


class Deals:
    """The first of the `judges` gives the tables, and the chances once a deal is over."""

    def __init__(
        self, judges: Sequence[Judge], device: Device, needs: Array, seating: Seating
    ) -> None:
        self.judges, self.needs, self.seating = judges, needs, seating
        self.tables, self.rules = judges[0].tables, judges[0].tables.rules
        xp, rules, self.size = library(needs), self.rules, needs.shape[1]
        cards = device.random(self.size, PACK).argsort(1)[:, : rules.cards_in_a_deal]
        hands = cards[:, : rules.seats * rules.dealt].reshape(self.size, rules.seats, -1)
        self.hands = hands.swapaxes(0, 1).reshape(-1, rules.dealt)  # [turn * deal, card]
        self.from_pack, self.starter = cards[:, rules.seats * rules.dealt : -1], cards[:, -1]
        # The branches of a deal share its dice, so that luck cancels between them.
        self._dice = gumbel(device.random(self.size * rules.seats * rules.kept, 4))

        turn = xp.arange(len(self.hands)) // self.size
        own_needs = rolled(xp.concatenate([needs] * rules.seats, 1), turn)
        self.throws = Throws(self.tables, self.hands, turn, own_needs)
        self.gains = self._throw_gains(
            [self.throws]
            + [Throws(other.tables, self.hands, turn, own_needs) for other in judges[1:]]
        )
        noise = seating.heats.reshape(-1, 1) * gumbel(device.random(*self.gains.shape))
        self.thrown: Array = (self.gains + noise).argmax(1).reshape(rules.seats, -1)  # [turn, deal]

    def _throw_gains(self, by_judge: list[Throws]) -> Array:
        """[turn * deal, throw]: in units, and 0 for the best."""
        xp, shape = library(self.needs), self.throws.means.kept.shape
        gains = xp.full(shape, NOT_A_CHOICE, dtype=xp.float32)
        units = xp.amax(self.throws.moves.unit.reshape(shape), 1)[:, None]
        for number, (judge, throws) in enumerate(zip(self.judges, by_judge, strict=True)):
            base = throws.moves.base.reshape(shape)
            behind = (xp.amax(base, 1)[:, None] - base) / units
            weighed = behind < _HOPELESS + _HOPELESS_NEAR_HOME * units
            weighed &= self.seating.judges.reshape(-1, 1) == number
            moves = take(throws.moves, where_true(weighed.ravel())[0])
            gains[weighed] = moves.worth(judge.networks.throw(moves.features))
        result: Array = (gains - xp.amax(gains, 1)[:, None]) / units
        return result

    def cards_of(self, deals: Array, thrown: Array) -> tuple[Array, Array]:
        """[turn, row, card]: those kept and those thrown, if these are the throws [turn, row]."""
        xp, throws = library(deals), self.tables.throws
        hands = (xp.arange(self.rules.seats)[:, None] * self.size + deals)[..., None]
        return self.hands[hands, throws.kept[thrown]], self.hands[hands, throws.thrown[thrown]]

    def begin(self, deals: Array, thrown: Array) -> Branches:
        """With the starter turned."""
        others = self.from_pack[deals], self.starter[deals], self.needs[:, deals]
        at, crib = playouts.begin(self.tables, *self.cards_of(deals, thrown), *others)
        return Branches(at, deals, crib)

    def chooser(
        self,
        deals: Array,
        heats: Array,
        log: Callable[[Playouts, Cards, Array], None] | None = None,
    ) -> core.Chooser:
        """For playouts numbered by place in `deals`. `log` hears the first judge's choices."""
        xp, cards = library(deals), self.tables.cards

        def choose_as(number: int, at: Playouts) -> Array:
            options, deal = self.judges[number].cards(at.seen_by(at.turn)), deals[at.number]
            throw_of_dice = deal * (len(self._dice) // self.size) + cards.sizes.take(at.laid).sum(0)
            heat = (heats[at.turn, deal] * options.units)[:, None]
            slots = (options.worths + heat * self._dice[throw_of_dice]).argmax(1)
            if log and not number:
                log(at, options, slots)
            return pick(cards.slots, 4 * at.in_turn + slots)

        def choose(at: Playouts) -> Array:
            if len(self.judges) == 1:
                return choose_as(0, at)
            ranks: Array = xp.zeros_like(at.turn)
            for number in range(len(self.judges)):
                (own,) = where_true(self.seating.judges[at.turn, deals[at.number]] == number)
                if len(own):
                    ranks[own] = choose_as(number, take(at, own))
            return ranks

        return choose

    def needs_after(self, ends: Playouts, crib: Array) -> Array:
        return after_show(self.rules, ends.needs, ends.counts, crib)

    def play(self) -> Array:
        """[side, deal]: the needs once each deal is played as it was thrown."""
        at, deals, crib = self.begin(library(self.needs).arange(self.size), self.thrown)
        ends = core.play_out(self.tables, at, self.chooser(deals, self.seating.heats))
        return self.needs_after(ends, crib)


def gumbel(chances: Array) -> Array:
    """Noise whose largest, added to some worths, picks each as often as their softmax would."""
    xp = library(chances)
    noise: Array = -xp.log(1e-9 - xp.log(chances))
    return noise
