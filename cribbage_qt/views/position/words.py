"""What the position's window says while there is nothing to value."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.calls import capital
from cribbage_qt.engine.formats.typed_cards import Unreadable
from cribbage_qt.engine.position import Impossible, Position, Task
from cribbage_qt.views.explorer.typing_in import fault_text
from cribbage_qt.views.text.names import card_sign

translate = QCoreApplication.translate


def lacking(position: Position) -> str:
    """The next thing to pick, if the position is short of cards."""
    short = position.size - len(position.cards)
    if not position.cards:
        text = {
            Task.COUNT: translate(
                "Position", "Click four cards and the starter, or type them: 5H 5D 6C 7S JD"
            ),
            Task.THROW: translate("Position", "Click your cards, or type them: 5H 5D 6C 7S JD KC"),
            Task.PEG: translate(
                "Position",
                "Click the cards that you kept, or type: 4 5 6 J, pone, starter 2, plays 4 9",
            ),
        }
        return text[position.task]
    if short > 0:
        return translate("Position", "Pick {count} more.").format(count=short)
    if position.task is not Task.THROW and position.starter is None and not short:
        return translate("Position", "Now pick the starter.")
    if 0 < len(position.thrown) < position.rules.thrown:
        return translate("Position", "Pick the other card that you threw.")
    return ""


def fault(error: ValueError) -> str:
    text = str(error)
    if isinstance(error, Impossible) and error.cards:
        text = error.text.format(*map(card_sign, error.cards))
    if isinstance(error, Unreadable):
        return fault_text(error.fault, error.culprit)
    return f"{capital(text)}."
