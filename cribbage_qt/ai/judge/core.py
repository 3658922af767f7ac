"""The judge of one form, for many rows at once. Training and the game both value moves here."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge import play_features, throw_features
from cribbage_qt.ai.judge.arrays import Array, floats, joined, library, pick, take, where_true
from cribbage_qt.ai.judge.features import Features, Moves, Positions, chance_of
from cribbage_qt.ai.judge.playouts import Playouts, Seen, choices, lay, split
from cribbage_qt.ai.judge.race import WIN
from cribbage_qt.ai.judge.tables import Tables

Network = Callable[[Features], Array]  # Gives [output, row].
NOT_A_CHOICE = -9.0  # Below any worth.


class Networks(NamedTuple):
    """The first two choose moves, and learn only how one differs from another."""

    throw: Network
    play: Network
    undealt: Network  # The chances before a deal,
    thrown: Network  # once a seat has thrown,
    playing: Network  # and at any moment of the play.


class Cards(NamedTuple):
    """The ranks that some seats could lay, each a row of `moves`."""

    seats: Array  # [card]: its row of `Seen`
    slots: Array  # [card]: its place in that hand
    ranks: Array  # [card]
    moves: Moves
    outputs: Array  # [output, card]
    worths: Array  # [seat, slot]: NOT_A_CHOICE where there is none
    units: Array  # [seat]: the largest of its cards'


Chooser = Callable[[Playouts], Array]  # Gives the rank that each table lays.


class Judge(NamedTuple):
    tables: Tables
    networks: Networks

    def cards(self, seen: Seen) -> Cards:
        """Each seat must be the one to lay."""
        xp = library(seen.turn)
        held, is_choice = choices(self.tables.cards, seen.held, seen.pile)
        seats, slots = where_true(is_choice)
        ranks = held[seats, slots]
        moves = play_features.cards_laid(self.tables, seen, seats, ranks)
        outputs = self.networks.play(moves.features)
        worths = xp.full(held.shape, NOT_A_CHOICE, dtype=xp.float32)
        units = xp.zeros_like(worths)
        worths[seats, slots], units[seats, slots] = moves.worth(outputs), moves.unit
        return Cards(seats, slots, ranks, moves, outputs, worths, xp.amax(units, 1))

    def best_cards(self, at: Playouts) -> Array:
        """A `Chooser` that gives every seat its best card, as it sees things. On NumPy alone."""
        seen = at.seen_by(at.turn)
        rows = np.vstack(seen).T.astype(np.int32, order="C")
        keys = rows.view(f"V{rows[0].nbytes}")[:, 0]  # At many tables a seat sees the same.
        _, some, which = np.unique(keys, return_index=True, return_inverse=True)
        slots = self.cards(take(seen, some)).worths.argmax(1)[which]
        return pick(self.tables.cards.slots, 4 * at.in_turn + slots)

    def playing(self, seen: Seen) -> Array:
        """[result, row]: the chances at a moment of the play."""
        return self.chances(self.networks.playing, play_features.moments(self.tables, seen))

    def chances(self, network: Network, positions: Positions) -> Array:
        return chance_of(positions.corrected(network(positions.features)))

    def before_deal(self, needs: Array) -> Array:
        """[result, side, row], from `needs` [side, row]. A game may be over."""
        xp, rules = library(needs), self.tables.rules
        positions = throw_features.before_deal(self.tables, needs.clip(1))
        chances = self.chances(self.networks.undealt, positions).reshape(-1, *needs.shape)
        chances[WIN] /= chances[WIN].sum(0)
        over, won = (needs == 0).any(0), (needs == 0) != rules.out_loses
        line = rules.skunk_lines[0] if rules.skunk_lines else -1
        skunked = rules.game_hole - needs <= line
        ended = floats(xp.stack([won, won & skunked.any(0), skunked]))
        result: Array = xp.where(over, ended, chances)
        return result

    def after_deal(self, needs: Array) -> Array:
        """As `before_deal`, with the sides still numbered as in the deal that has ended."""
        xp, size = library(needs), self.tables.rules.game_hole + 1
        places = size ** xp.arange(len(needs))[:, None]
        cells, which = xp.unique((needs * places).sum(0), return_inverse=True)
        # The deal passes left, so the first side's turn becomes the last.
        chances = self.before_deal(xp.roll(cells // places % size, -1, 0))
        result: Array = xp.roll(chances, 1, 1)[..., which]
        return result


def play_out(
    tables: Tables, at: Playouts, choose: Chooser, watch: Callable[[Playouts], None] | None = None
) -> Playouts:
    """Every table at the end of its play, in the order of their numbers.

    `choose` is asked only about the tables where there is more than one rank to lay. `watch` is
    shown every table before each card.
    """
    ends = []
    while True:
        at, ended = split(at)
        ends.append(ended)
        if not len(at.turn):
            every = joined(ends)
            return take(every, every.number.argsort())
        if watch:
            watch(at)
        at = lay(tables, at, next_ranks(tables, at, choose))


def next_ranks(tables: Tables, at: Playouts, choose: Chooser) -> Array:
    held, is_choice = choices(tables.cards, at.in_turn, at.pile)
    ranks, (open_to_choice,) = held[:, 0] + 0, where_true(is_choice[:, 1:].any(1))
    if len(open_to_choice):
        ranks[open_to_choice] = choose(take(at, open_to_choice))
    return ranks
