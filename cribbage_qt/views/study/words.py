"""What Study says of a position, whole or not."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import compare
from cribbage_qt.engine.calls import capital, hand_parts, read_out
from cribbage_qt.engine.cards import Card, Cards, total
from cribbage_qt.engine.formats.typed_cards import Fault, Unreadable
from cribbage_qt.engine.position import Impossible, Position, Task
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_name, card_sign, rank_name

translate = QCoreApplication.translate

_QUOTED = 12  # Letters of a bad word that are repeated back.


def examples() -> list[tuple[str, str]]:
    return [
        (translate("Study", "A Hand to Count"), "4H 5D 5S 6C, starter 6H"),
        (translate("Study", "A Hard Throw"), "2C 3D 5H 7S 8S JD, pone, scores 40-46"),
        (translate("Study", "A Card to Play"), "2C 4D 7H 10S, dealer, starter 9C, plays KD"),
    ]


def reason(advice: Advice, move: Cards, suits_picked: bool) -> str:
    view, said = advice.view, [compare(advice, move, VOICE)]
    if view.pile:
        said.insert(0, translate("Study", "The count is {count}.").format(count=total(view.pile)))
    if view.must_throw and view.rules.out_loses:
        said.append(translate("Study", "In lowball the fewest points are best."))
    elif view.must_throw and view.rules.sides > 2:
        said.append(translate("Study", "Each opponent’s points count half."))
    if suits_picked:
        said.append(translate("Study", "Suits were picked to make no flush."))
    return " ".join(said)


def count(counted: HandCount) -> str:
    call = read_out(hand_parts(counted.combos, translate), translate)
    return translate("Study", "It scores {points}. {call}.").format(
        points=counted.points, call=call
    )


def lacking(position: Position) -> str:
    """The next thing to pick, if the position is short of cards."""
    short = position.size - len(position.cards)
    if not position.cards:
        return {
            Task.COUNT: translate(
                "Study", "Click four cards and the starter, or type them: 5H 5D 6C 7S JD"
            ),
            Task.THROW: translate("Study", "Click your cards, or type them: 5H 5D 6C 7S JD KC"),
            Task.PEG: translate(
                "Study",
                "Click the cards that you kept, or type: 4 5 6 J, pone, starter 2, plays 4 9",
            ),
        }[position.task]
    if short > 0:
        return translate("Study", "Pick %Ln more card(s).", "", short)
    if position.task is not Task.THROW and position.starter is None and not short:
        return translate("Study", "Now pick the starter.")
    if 0 < len(position.thrown) < position.rules.thrown:
        return translate("Study", "Pick the other card that you threw.")
    return ""


def fault(error: ValueError) -> str:
    if isinstance(error, Impossible) and error.cards:
        return f"{capital(error.text.format(*map(card_sign, error.cards)))}."
    if not isinstance(error, Unreadable):
        return f"{capital(str(error))}."
    word, rank, suit, _ = error.culprit
    return {
        Fault.UNREADABLE: translate("Study", "“{word}” is not a card. Write 5H, 10D or JC."),
        Fault.WHICH_TEN: translate("Study", "Which ten-card is the X? Write 10, J, Q or K."),
        Fault.TWICE: translate("Study", "The {card} is there twice."),
        Fault.FIVE_OF_A_RANK: translate(
            "Study", "The {rank} is there five times. A deck has four."
        ),
        Fault.NO_SUIT: translate("Study", "The {rank} has no suit. Give every card one, or none."),
        Fault.WHICH_STARTER: translate("Study", "Which is the starter? Mark one, or put it last."),
    }[error.fault].format(
        word=word[:_QUOTED] + "…" * (len(word) > _QUOTED),
        rank=rank_name(rank),
        card=suit and card_name(Card(rank, suit)),
    )
