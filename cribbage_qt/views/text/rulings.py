"""Why a score that surprises people is right."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.rulings import Ruling

translate = QCoreApplication.translate


def ruling_text(ruling: Ruling | None, rules: Rules) -> str:
    if ruling is None:
        return ""
    own_cards = {
        3: translate("Rulings", "No flush: that takes all three of the hand’s own cards."),
        4: translate("Rulings", "No flush: that takes all four of the hand’s own cards."),
    }
    return {
        Ruling.CRIB_FLUSH: translate("Rulings", "No flush: a crib needs all five in one suit."),
        Ruling.HAND_FLUSH: own_cards[rules.kept],
        Ruling.ACE_IS_LOW: translate(
            "Rulings", "No run: the ace is low, and never joins the king."
        ),
        Ruling.NINETEEN: translate(
            "Rulings", "No hand can score 19, so players say it for nothing."
        ),
        Ruling.NOBS_SUIT: translate("Rulings", "No nobs: the jack must be of the starter’s suit."),
        Ruling.STARTER_IS_NOT_NOBS: translate(
            "Rulings", "No nobs: a jack starter scores as his heels instead."
        ),
        Ruling.PAST_THE_GAME_HOLE: translate(
            "Rulings", "That score runs past {hole}, where the peg stops."
        ).format(hole=rules.game_hole),
        Ruling.HEELS: translate("Rulings", "A jack as the starter gives the dealer 2."),
        Ruling.MUGGINS: translate(
            "Rulings", "Under muggins, the opponent pegs whatever a count is out by."
        ),
        Ruling.FALSE_CALL: translate("Rulings", "A false call gives its points to the other."),
        Ruling.FOR_LAST: translate("Rulings", "That makes up for the dealer’s first crib."),
        Ruling.RUN_IN_ANY_ORDER: translate("Rulings", "In the play, a run counts in any order."),
        Ruling.THIRTY_ONE_HAS_NO_GO: translate(
            "Rulings", "Thirty-one scores 2, with no extra point for the go."
        ),
        Ruling.NOTHING_CARRIES_OVER: translate(
            "Rulings", "No pair: nothing carries over when the count starts again."
        ),
        Ruling.TENS_DO_NOT_PAIR: translate(
            "Rulings", "Those two cards both count ten, but they are no pair."
        ),
    }[ruling]
