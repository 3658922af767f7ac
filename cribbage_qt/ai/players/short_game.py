"""A player for each form of the game, and one for the short game made from the standard one's."""

from cribbage_qt.ai.players.player import Player
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.rules import STANDARD, Rules, trained_form
from cribbage_qt.engine.view import View


def plays_as_standard(rules: Rules) -> bool:
    return trained_form(rules) is STANDARD


def standard_scores(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """As far from the standard game hole as `scores` are from their own. So is the skunk line."""
    return tuple([score + STANDARD.game_hole - rules.game_hole for score in scores])


def as_standard(view: View) -> View:
    """A view of a form that `plays_as_standard`, on the standard board."""
    if view.rules == STANDARD:
        return view
    return view._replace(rules=STANDARD, scores=standard_scores(view.scores, view.rules))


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
