"""Finds why the best move is better than each other. `explain` loads NumPy: call it on a worker."""

from functools import lru_cache
from itertools import islice

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice, advise
from cribbage_qt.analysis.facts import ON_THE_BOARD, Idea, Reason
from cribbage_qt.analysis.reasons import of_cards, of_throws, on_the_board
from cribbage_qt.engine.view import View

_MOST_MERITS = 2  # Of a card in a hint, besides what the score calls for.
_OF_THE_SCORE = {*ON_THE_BOARD, Idea.PRESS_BUT, Idea.HOLD_BACK_BUT}


@lru_cache(maxsize=32)  # The hint, the tutor and a review's page ask about the same moves.
def explain(view: View) -> Advice:
    """`advise`, with the reasons."""
    return explained(advise(view))


def explained(advice: Advice) -> Advice:
    best, board = advice.options[0], on_the_board.Board(advice)
    if isinstance(best, ThrowOption):
        found = [of_throws.reason(advice, best, throw) for throw in advice.throws]
    else:
        found = of_cards.reasons(advice)
    advice = advice._replace(reasons=tuple(map(board.added_to, found, advice.options)))
    return advice._replace(reasons=(_for_a_hint(advice), *advice.reasons[1:]))


def _for_a_hint(advice: Advice) -> Reason:
    """The best move's merits beside its rival, and for a card, what most commends it beside any."""
    reason = advice.reason(advice.rival)
    if advice.view.must_throw:
        return reason._replace(faults=())
    merits = list(reason.merits)
    for wanted in (of_cards.NAMED, of_cards.SAFETIES):
        found = (fact for other in advice.reasons for fact in other.merits if fact.idea in wanted)
        if wanted.isdisjoint(fact.idea for fact in merits):
            merits += islice(found, 1)
    cards = of_cards.in_order(fact for fact in merits if fact.idea not in _OF_THE_SCORE)
    board = [fact for fact in merits if fact.idea in _OF_THE_SCORE]
    return Reason(reason.idea, (*cards[:_MOST_MERITS], *board), ())
