"""What a count by hand missed, or made up."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.own_count import Correction, OwnCount
from cribbage_qt.views.text.names import card_signs

translate = QCoreApplication.translate

_MOST_LISTED = 6


def kind_names() -> dict[Kind, str]:
    return {
        Kind.FIFTEEN: translate("Corrections", "Fifteen"),
        Kind.PAIR: translate("Corrections", "Pair"),
        Kind.RUN: translate("Corrections", "Run"),
        Kind.FLUSH: translate("Corrections", "Flush"),
        Kind.NOBS: translate("Corrections", "Nobs"),
    }


def listed(combos: OwnCount) -> str:
    names = [f"{kind_names()[combo.kind].lower()} {card_signs(combo.cards)}" for combo in combos]
    names = [name.replace(" ", "\xa0") for name in names]
    if (more := len(names) - _MOST_LISTED) > 1:
        names[_MOST_LISTED:] = [translate("Corrections", "and %Ln more", "", more)]
    return ", ".join(names)


def explain(correction: Correction) -> str:
    sentences = []
    if correction.wrong:
        text = translate("Corrections", "There is no score for the {combinations}.")
        sentences.append(text.format(combinations=listed(correction.wrong)))
    if correction.missed:
        text = translate("Corrections", "You may have missed the {combinations}.")
        if correction.certain:
            text = translate("Corrections", "You missed the {combinations}.")
        sentences.append(text.format(combinations=listed(correction.missed)))
    return "\n".join(sentences)
