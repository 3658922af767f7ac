"""A review's verdict, and a chance of winning, with no figures."""

from bisect import bisect_right

from cribbage_qt.analysis.explanations import stake_reasons
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import Review

_LUCKY = 0.12  # Of the chance of winning, over a game.
_LOSSES = (0.03, 0.12, 0.25)  # Hard gives away less than the first, and Normal about the second.
_NOTICEABLE, _GREAT = 0.02, 0.12  # Of one moment's swing.


def verdict(review: Review, voice: Voice) -> str:
    translate, luck = voice.translate, _way(review.luck, _LUCKY)
    cards = (
        translate("Advice", "The cards were about even"),
        translate("Advice", "The cards were with you"),
        translate("Advice", "The cards were against you"),
    )[luck]
    loss = bisect_right(_LOSSES, review.loss[0])
    if any(decision.mark is Mark.BLUNDER for decision in review.costly(0)):
        loss = max(loss, 2)
    play = (
        translate("Advice", "you gave next to nothing away"),
        translate("Advice", "you gave little away"),
        translate("Advice", "you gave a fair amount away"),
        translate("Advice", "your errors cost you dearly"),
    )[loss]
    whole = translate("Advice", "{cards}, and {play}.")
    if luck == (1 if loss > 1 else -1):
        whole = translate("Advice", "{cards}, but {play}.")
    return whole.format(cards=cards, play=play)


def result(review: Review, them: str, voice: Voice) -> str:
    """Who won, and what the others' errors had to do with it."""
    translate = voice.translate
    ended = translate("Advice", "You won.") if review.end else translate("Advice", "You lost.")
    said = [ended if review.finished else translate("Advice", "The game is unfinished.")]
    if review.resigned == 0:
        said = [translate("Advice", "You resigned.")]
    elif review.resigned:
        said = [translate("Advice", "The game ended when another player resigned.")]
    if review.handed_over >= _LOSSES[1]:
        said.append(translate("Advice", "Errors by {them} helped you.").format(them=them))
    if review.partner_loss >= _LOSSES[1]:
        said.append(translate("Advice", "Your partner’s errors hurt you."))
    return " ".join([*said, stake_reasons.counted(review.stakes, voice)]).strip()


def luck(review: Review, voice: Voice) -> str:
    return (
        voice.translate("Advice", "Even"),
        voice.translate("Advice", "Good"),
        voice.translate("Advice", "Bad"),
    )[_way(review.luck, _LUCKY)]


def standing(chance: float, sides: int, voice: Voice) -> str:
    """Beside an equal share of the chance."""
    translate = voice.translate
    if chance in (0, 1):
        return (
            translate("Advice", "You have won") if chance else translate("Advice", "You have lost")
        )
    odds = chance * (sides - 1) / (1 - chance)
    return (
        translate("Advice", "All but lost"),
        translate("Advice", "Well behind"),
        translate("Advice", "The odds are against you"),
        translate("Advice", "About even"),
        translate("Advice", "The odds are with you"),
        translate("Advice", "Well ahead"),
        translate("Advice", "All but won"),
    )[bisect_right((1 / 30, 1 / 4, 2 / 3, 3 / 2, 4, 30), odds)]


def swing(change: float, voice: Voice) -> str:
    translate = voice.translate
    if abs(change) >= _GREAT:
        helps = translate("Advice", "That is a great help to you.")
        return helps if change > 0 else translate("Advice", "That is a blow.")
    return (
        translate("Advice", "That changes little."),
        translate("Advice", "That helps you."),
        translate("Advice", "That sets you back."),
    )[_way(change, _NOTICEABLE)]


def _way(share: float, least: float) -> int:
    return (share >= least) - (share <= -least)
