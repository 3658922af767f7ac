"""The coach's sentences, in the window's language and with its card signs."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations import reasons
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.cards import Card
from cribbage_qt.views.text.names import card_signs

VOICE = Voice(QCoreApplication.translate, card_signs)


def why(advice: Advice) -> str:
    """What the best move does, and why it beats its likeliest rival."""
    return reasons.why(advice, VOICE)


def compare(advice: Advice, cards: Iterable[Card]) -> str:
    """The best move, and the one thing that most separates it from this one."""
    return reasons.compare(advice, cards, VOICE)


def why_not(advice: Advice, cards: Iterable[Card]) -> str:
    """What is wrong with a worse move. It does not name the better one."""
    return reasons.why_not(advice, cards, VOICE)
