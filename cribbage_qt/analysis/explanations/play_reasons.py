"""What there is to say about a card in the play. It names no player, and so serves for either."""

from collections.abc import Sequence

from cribbage_qt.analysis.advice import Advice, Play
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.calls import play_call
from cribbage_qt.engine.scoring import MAX_COUNT

_LIKELY, _CERTAIN = 0.5, 1 - 1e-9
_NOTICEABLE = 0.05  # Of a point, or of a chance that the opponent scores.
_TELLING = 0.01  # Of a chance that someone goes out.


def describe(advice: Advice, play: Play, voice: Voice) -> str:
    translate = voice.translate
    if play.combos:
        act = translate("Advice", "The {card} scores {call}")
    elif advice.view.pile:
        act = translate("Advice", "The {card} makes {count}")
    else:
        act = translate("Advice", "The {card} starts the count at {count}")
    call = play_call(play.combos, translate)
    act = act.format(
        card=voice.cards(play.cards), count=play.makes, call=call[:1].lower() + call[1:]
    )
    if play.pegs >= advice.needs[0]:
        text = translate("Advice", "{act}, and that is game.")
    elif play.makes == MAX_COUNT or len(advice.view.plays) - len(advice.view.laid) == 4:
        text = translate("Advice", "{act}.")
    elif play.go > _CERTAIN:
        text = translate("Advice", "{act} and is sure of the go.")
    elif not play.replies and play.go >= _LIKELY:
        text = translate("Advice", "{act}: nothing scores in reply, and the go is {go} likely.")
    elif not play.replies:
        text = translate("Advice", "{act}, and nothing scores in reply.")
    elif not (play.combos or advice.view.pile):
        text = translate("Advice", "Leading the {card} risks {replies}.")
    else:
        text = translate("Advice", "{act} and risks {replies}.")
    return text.format(
        act=act,
        card=voice.cards(play.cards),
        go=voice.odds(play.go),
        replies=_risks(advice, play, voice),
    )


def board_call(advice: Advice, best: Play, play: Play, voice: Voice) -> str:
    """Why `best` wins more often than `play`, apart from its points."""
    translate, (need, their_need) = voice.translate, advice.needs
    ours, other = best.race, play.race
    safer, out = other.beaten - ours.beaten, ours.out - other.out
    home = ours.home - other.home - max(safer, out, 0)  # What those two do not explain.
    if safer >= max(out, home, _TELLING):
        text = translate(
            "Advice", "with the opponent {theirs} from home, the board calls for safety"
        )
    elif out >= max(home, _TELLING):
        text = translate("Advice", "with {need} to go, the board calls for a try at pegging out")
    elif home >= _TELLING:
        text = translate("Advice", "with {need} to go, the hand needs help from the pegging")
    elif other.their_pegs > ours.their_pegs + _NOTICEABLE:
        text = translate("Advice", "at this score the board calls for giving little away")
    elif ours.pegs > other.pegs + _NOTICEABLE:
        text = translate("Advice", "at this score the board calls for every peg to be had")
    else:
        return ""
    return text.format(need=need, theirs=their_need)


def temptation(advice: Advice, plays: Sequence[Play], voice: Voice) -> str:
    """What is wrong with simply pegging the most, or with playing safest, if anything is."""
    translate, best = voice.translate, plays[0]
    greedy, safest = max(plays, key=lambda play: play.pegs), min(plays, key=lambda play: play.risk)
    if greedy.pegs > best.pegs:
        rival = greedy
        text = translate(
            "Advice",
            "The {card} pegs {pegs} now, but nets {short:.1f} less by the end of the play.",
        )
    elif best.risk > safest.risk + _NOTICEABLE and best.pegs == safest.pegs:
        rival = safest
        text = translate(
            "Advice",
            "The {card} is safer for now, but nets {short:.1f} less by the end of the play.",
        )
    else:
        return ""
    short = best.points - rival.points
    card = voice.cards(rival.cards)
    return text.format(card=card, pegs=rival.pegs, short=short) if short >= 0.05 else ""


def fault(best: Play, play: Play, voice: Voice) -> str:
    """Where a card with fewer points falls short."""
    if play.pegs < best.pegs:
        return voice.translate("Advice", "by passing up a score")
    if play.risk > best.risk + _NOTICEABLE:
        return voice.translate("Advice", "by leaving too much open")
    return voice.translate("Advice", "over the rest of the play")


def _risks(advice: Advice, play: Play, voice: Voice) -> str:
    if not play.replies:
        return ""
    translate = voice.translate
    if fatal := [reply.rank for reply in play.replies if reply.points >= advice.needs[1]]:
        text = translate("Advice", "{ranks} for the game ({risk} likely)")
        return text.format(ranks=voice.any_of(fatal), risk=voice.odds(play.fatal))
    least, most = (pick(reply.points for reply in play.replies) for pick in (min, max))
    if least == most:
        text = translate("Advice", "{ranks} pegging {most} ({risk} likely)")
    else:
        text = translate("Advice", "{ranks} pegging up to {most} ({risk} likely)")
    ranks = voice.any_of(reply.rank for reply in play.replies)
    text = text.format(ranks=ranks, most=most, risk=voice.odds(play.risk))
    traps = [reply for reply in play.replies if reply.answer >= reply.points]
    if not traps:
        return text
    trap = max(traps, key=lambda reply: reply.answer)
    if len(play.replies) == 1:
        answer = translate("Advice", "{risks}, but that can be answered for {points}")
    else:
        answer = translate("Advice", "{risks}, but {rank} can be answered for {points}")
    return answer.format(risks=text, points=trap.answer, rank=voice.any_of([trap.rank]))
