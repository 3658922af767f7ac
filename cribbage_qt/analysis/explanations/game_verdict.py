"""A review in figures: was it the cards, or the player?"""

from collections.abc import Sequence

from cribbage_qt.analysis.explanations import stake_reasons
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.review.findings import Review


def verdict(review: Review, them: str, voice: Voice) -> str:
    """To player 0, about a game against `them`."""
    translate = voice.translate
    cards = translate("Advice", "The cards gave you {share}.")
    if review.luck < 0:
        cards = translate("Advice", "The cards cost you {share}.")
    handed = translate("Advice", "{them}’s errors gave you {share}.")
    if len(review.loss) > 2:
        handed = translate("Advice", "The opponents’ errors gave you {share}.")
    said = (
        (cards, abs(review.luck), translate("Advice", "The cards were even.")),
        (
            translate("Advice", "Your decisions cost you {share}."),
            review.loss[0],
            translate("Advice", "Your decisions cost you nothing."),
        ),
        (translate("Advice", "Your partner’s errors cost you {share}."), review.partner_loss, ""),
        (handed, review.handed_over, ""),
    )
    sentences = (
        text.format(share=voice.percent(share, 0), them=them) if round(100 * share) else nothing
        for text, share, nothing in said
    )
    return " ".join(filter(None, sentences))


def luck_parts(review: Review, voice: Voice) -> list[tuple[str, float]]:
    """In whole hundredths, which add up to the luck of the verdict."""
    theirs = voice.translate("Advice", "Opponent’s deals")
    if len(review.loss) > 2:
        theirs = voice.translate("Advice", "Others’ deals")
    names = voice.translate("Advice", "Your deals"), theirs, voice.translate("Advice", "Starters")
    parts = _shared_out(round(100 * review.luck), review.cards)
    return [(name, part / 100) for name, part in zip(names, parts, strict=True)]


def left_over(review: Review, voice: Voice) -> tuple[str, float]:
    """In whole hundredths: what the verdict's figures lack to get from the start to the end."""
    gains = review.start, review.luck, review.handed_over
    losses = review.end, review.loss[0], review.partner_loss
    rest = sum(round(100 * share) for share in losses) - sum(round(100 * share) for share in gains)
    return voice.translate("Advice", "How hands met"), rest / 100


def _shared_out(whole: int, shares: Sequence[float]) -> list[int]:
    """`shares` in hundredths, each as near as it can be while they come to `whole`."""
    parts = [round(100 * share) for share in shares]
    while lacking := whole - sum(parts):
        way = 1 if lacking > 0 else -1
        parts[max(range(len(parts)), key=lambda n: way * (100 * shares[n] - parts[n]))] += way
    return parts


def start_and_end(review: Review, voice: Voice) -> str:
    """Where the chance began and ended, and what the verdict's figures leave over."""
    if review.resigned is not None:
        text = voice.translate(
            "Advice", "Your chance began at {start}, and stood at {end} when the game was resigned."
        )
    elif not review.finished:
        text = voice.translate("Advice", "Your chance began at {start}, and stands at {end}.")
    elif review.end:
        text = voice.translate("Advice", "Your chance began at {start}, and you won.")
    else:
        text = voice.translate("Advice", "Your chance began at {start}, and you lost.")
    text = text.format(start=voice.odds(review.start), end=voice.odds(review.end))
    if rest := left_over(review, voice)[1]:
        met = voice.translate(
            "Advice", "The other {rest} is mostly how the hands met in the play and the crib."
        )
        text += " " + met.format(rest=voice.swing(rest))
    if max(abs(review.luck), *review.loss) > 1:
        text += " " + voice.translate("Advice", "Swings add up over a game, and can pass 100%.")
    return f"{text} {stake_reasons.counted(review.stakes, voice)}".strip()
