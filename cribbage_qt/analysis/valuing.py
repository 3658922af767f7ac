"""What each throw and card is worth in any form, by whichever evaluation fits it."""

from cribbage_qt.ai.any_form import evaluate as any_form
from cribbage_qt.ai.any_form.short_game import as_standard, plays_as_standard
from cribbage_qt.ai.any_form.turn_order import wanted
from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.analysis import any_form_facts, move_facts
from cribbage_qt.analysis.card_facts import CardOption
from cribbage_qt.engine.view import View


def throws(view: View, uniform: bool = False) -> list[ThrowOption]:
    """Best first. With `uniform`, others throw any cards alike, and only the show ranks them."""
    if plays_as_standard(view.rules):
        options = evaluate.throws(as_standard(view), uniform)
    else:
        options = any_form.throws(view, uniform)
    if uniform:
        options.sort(key=lambda o: -round(o.points - wanted(view.rules) * o.pegging, 9))
    return options


def plays(view: View) -> tuple[CardOption, ...]:
    """Best first. It must be the viewer's turn."""
    if plays_as_standard(view.rules):
        return move_facts.plays(as_standard(view))
    return any_form_facts.plays(view)
