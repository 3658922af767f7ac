"""A review's verdict, and a chance of winning, with no figures."""

from bisect import bisect_right
from collections import Counter

from cribbage_qt.analysis.explanations import stake_reasons
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import REVIEWED, Occasion, Review

_LUCKY = 0.12  # Of the chance of winning, over a game.
_LOSSES = (0.03, 0.12, 0.25)  # Hard gives away less than the first, and Normal about the second.
_NOTICEABLE, _GREAT = 0.02, 0.12  # Of one moment's swing.


def verdict(review: Review, voice: Voice) -> str:
    """How the cards ran, something that was done well, and where to look first."""
    cards = (
        voice.translate("Advice", "The cards were about even."),
        voice.translate("Advice", "The cards were with you."),
        voice.translate("Advice", "The cards were against you."),
    )[_way(review.luck, _LUCKY)]
    return " ".join(filter(None, (cards, _done_well(review, voice), _to_gain(review, voice))))


def _done_well(review: Review, voice: Voice) -> str:
    translate = voice.translate
    own = [one for one in review.decisions if one.player == REVIEWED and one.at_stake]
    if not (sound := [one for one in own if one.mark <= Mark.GOOD]):
        return ""
    good, made = (Counter(one.kind for one in some) for some in (sound, own))
    kind = max(good, key=lambda kind: (good[kind] / made[kind], good[kind]))
    throws, n = kind is Occasion.THROW, made[kind]
    if good[kind] < 2 or 2 * good[kind] < n:
        text = translate("Advice", "You found a good card to play in deal {deal}.")
        text = translate("Advice", "You made a good throw in deal {deal}.") if throws else text
    elif good[kind] == n:
        text = translate("Advice", "You pegged without a slip.")
        text = translate("Advice", "Every throw was a good one.") if throws else text
    elif throws:
        text = translate("Advice", "You threw well in {good} of %Ln deal(s).", "", n)
    else:
        text = translate("Advice", "You chose well in {good} of %Ln play(s).", "", n)
    best = min((one for one in sound if one.kind is kind), key=lambda one: one.mark)
    return text.format(good=good[kind], deal=best.deal)


def _to_gain(review: Review, voice: Voice) -> str:
    errors = [(one.kind, one.loss, one.points, one.deal) for one in review.costly(REVIEWED)]
    own = (one for one in review.miscounts if one.player == REVIEWED)
    errors += [(Occasion.HAND, one.loss, one.points, one.deal) for one in own]
    if not errors:
        return ""
    kind = max((one[0] for one in errors), key=lambda k: sum(e[1] for e in errors if e[0] is k))
    return {
        Occasion.THROW: voice.translate(
            "Advice", "Your throws have most to gain: see deal {deal}."
        ),
        Occasion.PLAY: voice.translate("Advice", "Your pegging has most to gain: see deal {deal}."),
        Occasion.HAND: voice.translate(
            "Advice", "Your counting has most to gain: see deal {deal}."
        ),
    }[kind].format(deal=max(one for one in errors if one[0] is kind)[-1])


def others(review: Review, them: str, voice: Voice) -> str:
    """What the others' errors had to do with it."""
    said = []
    if review.handed_over >= _LOSSES[1]:
        said.append(voice.translate("Advice", "Errors by {them} helped you.").format(them=them))
    if review.partner_loss >= _LOSSES[1]:
        said.append(voice.translate("Advice", "Your partner gave some of it away."))
    return " ".join([*said, stake_reasons.counted(review.stakes, voice)]).strip()


def luck(share: float, voice: Voice) -> str:
    return (
        voice.translate("Advice", "Even"),
        voice.translate("Advice", "Good"),
        voice.translate("Advice", "Bad"),
    )[_way(share, _LUCKY)]


def play(loss: float, voice: Voice) -> str:
    """For the chance of winning that was given away in a game."""
    return (
        voice.translate("Advice", "Near perfect"),
        voice.translate("Advice", "Sound"),
        voice.translate("Advice", "Some slips"),
        voice.translate("Advice", "Costly slips"),
    )[bisect_right(_LOSSES, loss)]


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
