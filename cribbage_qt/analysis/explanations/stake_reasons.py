"""What the coach says when a skunk counts for more than a plain win or loss."""

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.view import Stakes

_IN_SIGHT = 0.1  # A smaller chance of a skunk is not worth a word in a hint.


def counted(stakes: Stakes, voice: Voice) -> str:
    """What the grades take a skunk to be worth, or nothing if it is worth no more."""
    gains, costs = stakes.skunk_for > stakes.win, stakes.skunk_against < stakes.loss
    if gains and costs:
        return voice.translate("Advice", "A skunk counts extra, for you or against you.")
    if gains:
        return voice.translate("Advice", "Skunking your opponent counts extra.")
    return voice.translate("Advice", "Being skunked costs extra.") if costs else ""


def in_sight(advice: Advice, voice: Voice) -> str:
    """For a hint, when a skunk that counts has a fair chance."""
    stakes, skunks = advice.view.stakes, advice.options[0].skunks
    if skunks and skunks.given >= _IN_SIGHT and stakes.skunk_for > stakes.win:
        return voice.translate("Advice", "A skunk counts extra here, and one is in reach.")
    if skunks and skunks.taken >= _IN_SIGHT and stakes.skunk_against < stakes.loss:
        return voice.translate("Advice", "A skunk counts extra here, and you are in danger of one.")
    return ""
