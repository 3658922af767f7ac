"""The coach's voice, in the window's language and with its card signs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import lines_for
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.cards import Cards
from cribbage_qt.views.text.names import card_signs

VOICE = Voice(QCoreApplication.translate, card_signs)


def line_choice(
    advice: Advice, move: Cards, show: Callable[[Advice, Cards], object]
) -> tuple[tuple[str, Callable[[], object]], ...]:
    """A note's button for the lines that part this move from the best, if there are any."""
    text = QCoreApplication.translate("Advice", "Play &It Through")
    return ((text, partial(show, advice, move)),) if lines_for(advice, move) else ()
