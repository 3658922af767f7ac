"""The short game is the standard one from 60-60. Importing this loads no NumPy."""

from cribbage_qt.engine.rules import SHORT, STANDARD, Rules
from cribbage_qt.engine.view import View


def plays_as_standard(rules: Rules) -> bool:
    return rules in (STANDARD, SHORT)


def standard_scores(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """As far from the standard game hole as `scores` are from their own. So is the skunk line."""
    return tuple([score + STANDARD.game_hole - rules.game_hole for score in scores])


def as_standard(view: View) -> View:
    """A view of a form that `plays_as_standard`, on the standard board."""
    if view.rules == STANDARD:
        return view
    return view._replace(rules=STANDARD, scores=standard_scores(view.scores, view.rules))
