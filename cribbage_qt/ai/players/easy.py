"""Easy: a beginner, who keeps the points in sight and takes the pegs that it notices."""

from itertools import combinations
from random import Random

from cribbage_qt.ai.players.player import dice
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept, score_play
from cribbage_qt.engine.view import View

# How far, in points, its sense of a hand's worth strays.
MISJUDGEMENT = 2.4
# How often it sees each way to peg.
NOTICES = {Kind.FIFTEEN: 0.85, Kind.THIRTY_ONE: 0.9, Kind.PAIR: 0.85, Kind.RUN: 0.5}


class EasyPlayer:
    def throw(self, view: View) -> Cards:
        """Keep what looks best, with no thought for the starter or for whose crib it is."""
        luck, sign = dice("easy", view), wanted(view.rules)
        keep = max(
            combinations(view.hand, view.rules.kept),
            key=lambda kept: sign * count_kept(kept).points + luck.gauss(0, MISJUDGEMENT),
        )
        return tuple(card for card in view.hand if card not in keep)

    def play(self, view: View) -> Card:
        """Peg what it notices, with no thought for the reply."""
        luck, sign = dice("easy", view), wanted(view.rules)
        return max(
            view.playable, key=lambda card: sign * _noticed(view.pile, card, luck) + luck.random()
        )


def _noticed(pile: Cards, card: Card, luck: Random) -> int:
    combos = score_play((*pile, card)).combos
    return sum(combo.points for combo in combos if luck.random() < NOTICES[combo.kind])
