"""A player that is trained for the standard game, with another for the other forms."""

from cribbage_qt.ai.players.player import Player
from cribbage_qt.ai.players.short_game import as_standard, plays_as_standard
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import View


class ByForm:
    def __init__(self, standard: Player, other: Player) -> None:
        self._standard, self._other = standard, other

    def throw(self, view: View) -> Cards:
        if plays_as_standard(view.rules):
            return self._standard.throw(as_standard(view))
        return self._other.throw(view)

    def play(self, view: View) -> Card:
        if plays_as_standard(view.rules):
            return self._standard.play(as_standard(view))
        return self._other.play(view)
