"""The words for what separates two cards in the play."""

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.card_facts import CardOption
from cribbage_qt.analysis.explanations import lowball
from cribbage_qt.analysis.explanations.factors import Factor, Reason
from cribbage_qt.analysis.explanations.play_factors import opens
from cribbage_qt.analysis.explanations.replies import (
    Threat,
    best_next,
    follow_up,
    left_after,
    threats,
)
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.calls import capital, combo_name, play_call
from cribbage_qt.engine.combos import Combo
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import MAX_COUNT, score_play

_LIKELY, _CERTAIN = 0.5, 1 - 1e-9
_TEN, _FIFTEEN = 10, 15
_OPENINGS = (
    Factor.TENS,
    Factor.THIRD_CARD,
    Factor.OPENS_RUN,
    Factor.OPENS_COUNT,
    Factor.OPENS_PAIR,
)


def does(advice: Advice, play: CardOption, voice: Voice) -> str:
    """What a card scores, as a clause."""
    if play.pegs >= advice.needs[0]:
        text = voice.translate("Advice", "it scores {call}, and that is game")
    else:
        text = voice.translate("Advice", "it scores {call}")
    return text.format(call=_call(play.combos, voice))


def reason(
    advice: Advice, factor: Factor, better: CardOption, worse: CardOption, voice: Voice
) -> Reason:
    if advice.view.rules.out_loses:
        merit, fault = lowball.of_plays(factor, better, worse, voice)
    elif factor in _OPENINGS:
        merit = _shuts(advice, factor, better, worse, voice)
        fault = _opens(advice, factor, worse, voice)
    elif factor in (Factor.ANSWER, Factor.FOLLOWS):
        merit, fault = _sets_up(advice, factor, better, worse, voice)
    else:
        merit, fault = _words(advice, factor, better, worse, voice)
    if worse.pegs > better.pegs and factor is not Factor.UNWANTED:
        whole = voice.translate("Advice", "{card} scores {call}, but {fault}.")
    else:
        whole = voice.translate("Advice", "{card} {fault}.")
    card = voice.the(worse.cards[0].rank)
    return Reason(
        merit, capital(whole.format(card=card, call=_call(worse.combos, voice), fault=fault))
    )


def _words(
    advice: Advice, factor: Factor, better: CardOption, worse: CardOption, voice: Voice
) -> tuple[str, str]:
    translate, (need, their_need) = voice.translate, advice.needs
    match factor:
        case Factor.GAME:
            merit, fault = does(advice, better, voice), translate("Advice", "passes up the game")
        case Factor.SCORES:
            merit = does(advice, better, voice)
            fault = translate("Advice", "passes up a score")
            if worse.pegs:
                fault = translate("Advice", "scores only {pegs}, when more is on offer")
        case Factor.GO:
            merit = translate("Advice", "at {count} it has a better chance of the go")
            if better.go > _CERTAIN:
                merit = translate("Advice", "at {count} the opponent cannot play")
            elif better.go >= _LIKELY:
                merit = translate("Advice", "at {count} the opponent will probably have to say go")
            fault = translate("Advice", "makes only {other}, which leaves more room to play")
        case Factor.LOW_CARD:
            merit = translate("Advice", "it saves your lowest card for a go or 31")
            fault = translate("Advice", "spends your lowest card too soon")
        case Factor.LETS_OUT:
            merit = translate("Advice", "with {rival} needing {theirs}, it is the safer card")
            if not better.fatal:
                merit = translate("Advice", "{rival} needs {theirs}, and no reply scores that")
            fault = translate("Advice", "lets {winners} peg out")
        case Factor.HOLDS_OFF:
            merit = translate("Advice", "{rival} needs only {theirs}, so safety comes first")
            fault = translate("Advice", "gives {rival} more chances to peg out")
        case Factor.PEGS_OUT:
            merit = translate("Advice", "you need only {need}, so try to peg out")
            fault = translate("Advice", "leaves you less chance of pegging out")
        case Factor.HELPS_HAND:
            merit = translate(
                "Advice", "you need {need}, and your hand will want help from the play"
            )
            fault = translate("Advice", "is likelier to leave you short")
        case Factor.PLAY_OFF:
            merit = translate("Advice", "at this score you should play off, and it gives less away")
            fault = translate("Advice", "opens up the play when {rival} needs pegs more")
        case Factor.PLAY_ON:
            merit = translate("Advice", "at this score you should play on, and it pegs more")
            fault = translate("Advice", "is too quiet when you need every peg")
        case Factor.PEGS_LATER:
            merit = translate("Advice", "it keeps {saved} back, to score with later")
            if any(card.rank == worse.cards[0].rank for card in left_after(advice.view, worse)):
                merit = translate("Advice", "it keeps your pair together, to score with later")
            if advice.view.rules.seats > advice.view.rules.sides:
                merit = translate("Advice", "it leaves you and your partner more to score later")
            fault = translate("Advice", "pegs {more} less by the end of the play")
        case Factor.SAFER_LATER:
            merit = translate("Advice", "it works out safer over the rest of the play")
            fault = translate("Advice", "gives away {fewer} more by the end of the play")
        case _:
            merit, fault = "", translate("Advice", "wins less often, though no one reply shows why")
    winners = [reply.rank for reply in worse.replies if reply.points >= their_need]
    figures = {
        "saved": voice.the(worse.cards[0].rank),
        "need": need,
        "rival": _rival(advice.view.rules, voice),
        "theirs": their_need,
        "count": better.makes,
        "other": worse.makes,
        "pegs": worse.pegs,
        "winners": voice.any_of(winners) if winners else "",
        "more": voice.about(better.outlook.pegs - worse.outlook.pegs),
        "fewer": voice.about(worse.outlook.their_pegs - better.outlook.their_pegs),
    }
    return merit.format(**figures), fault.format(**figures)


def _shuts(
    advice: Advice, factor: Factor, play: CardOption, worse: CardOption, voice: Voice
) -> str:
    translate = voice.translate
    if play.makes == MAX_COUNT or (play.makes == _FIFTEEN and factor is Factor.OPENS_COUNT):
        return does(advice, play, voice)
    ours, others = (
        [threat for threat in threats(advice.view, card) if opens(threat, factor)]
        for card in (play, worse)
    )
    if not play.replies:
        text = translate("Advice", "nothing can score on it")
    elif factor is Factor.THIRD_CARD:
        text = translate("Advice", "it risks less than pairing does")
    elif not ours:
        text = _shut(factor, play, worse, voice)
    elif sum(t.unseen for t in ours) >= sum(t.unseen for t in others):
        text = translate("Advice", "it is safer, going by what {next} is likely to hold")
        if len(ours) == len(others) == 1 and ours[0].held < others[0].held:
            text = translate("Advice", "{next} is less likely to hold {one} than {other}")
    elif factor is Factor.OPENS_RUN:
        text = translate("Advice", "fewer cards make a run with it than with {worse}")
    elif factor is Factor.OPENS_PAIR:
        text = translate("Advice", "fewer cards are left to pair it than to pair {worse}")
    elif play.makes < _FIFTEEN:
        text = translate("Advice", "fewer cards make fifteen from it than from {worse}")
    else:
        text = translate("Advice", "fewer cards make 31 from it than from {worse}")
    if play.combos:
        both = translate("Advice", "{does}, and {merit}")
        text = both.format(does=does(advice, play, voice), merit=text)
    following = translate("Advice", "the opponent")
    if advice.view.rules.seats > 2:
        following = translate("Advice", "the next player")
    one, other = (voice.any_of([some[0].rank]) if some else "" for some in (ours, others))
    rival = voice.the(worse.cards[0].rank)
    return text.format(count=play.makes, next=following, one=one, other=other, worse=rival)


def _rival(rules: Rules, voice: Voice) -> str:
    if rules.seats == 2:
        return voice.translate("Advice", "the opponent")
    if rules.sides == 2:
        return voice.translate("Advice", "the other side")
    return voice.translate("Advice", "an opponent")


def _shut(factor: Factor, play: CardOption, worse: CardOption, voice: Voice) -> str:
    """For a card on which nothing scores in that way."""
    translate = voice.translate
    if factor is Factor.OPENS_RUN:
        return translate("Advice", "it leaves {next} no run")
    if factor is Factor.OPENS_PAIR:
        return translate("Advice", "{next} cannot pair it")
    if play.makes < _FIFTEEN - _TEN:
        return translate("Advice", "no single card makes fifteen from it")
    if worse.makes < _FIFTEEN < play.makes:
        return translate("Advice", "it takes the count safely past fifteen")
    if _FIFTEEN <= play.makes < MAX_COUNT - _TEN:
        return translate("Advice", "no single card makes 31 from {count}")
    if play.makes < _FIFTEEN:
        return translate("Advice", "{next} cannot hold the card that makes fifteen")
    return translate("Advice", "{next} cannot hold the card that makes 31")


def _opens(advice: Advice, factor: Factor, play: CardOption, voice: Voice) -> str:
    translate = voice.translate
    replies = [threat for threat in threats(advice.view, play) if opens(threat, factor)]
    if factor is Factor.TENS and advice.view.pile:
        text = translate("Advice", "makes {count}, and gives 2 to {ranks}")
    elif factor is Factor.TENS:
        text = translate("Advice", "gives 2 to {ranks}")
    elif factor is Factor.THIRD_CARD:
        text = translate("Advice", "lets {ranks} make {name} for {points}")
    elif factor is Factor.OPENS_RUN:
        text = translate("Advice", "lets {ranks} make a run")
    elif factor is Factor.OPENS_PAIR:
        text = translate("Advice", "is likelier to be paired")
    elif play.makes < _FIFTEEN:
        text = translate("Advice", "lets {ranks} make fifteen")
    else:
        text = translate("Advice", "lets {ranks} make 31")
    biggest = max(replies[0].combos, key=lambda combo: combo.points)
    return text.format(
        count=play.makes,
        ranks=voice.any_of(threat.rank for threat in replies),
        name=combo_name(biggest, translate),
        points=biggest.points,
    )


def _sets_up(
    advice: Advice, factor: Factor, better: CardOption, worse: CardOption, voice: Voice
) -> tuple[str, str]:
    translate, view = voice.translate, advice.view
    if factor is Factor.ANSWER:
        trap = max(
            (threat for threat in threats(view, better) if threat.answer >= threat.points),
            key=lambda threat: threat.chance * threat.answer,
        )
        between = trap.combos[0].cards[-1:]
        merit = translate("Advice", "if {reply} scores on it, you come back with {call}")
        if trap.rank == better.cards[0].rank:
            merit = translate("Advice", "if it is paired, you come back with {call}")
        fault = translate("Advice", "leaves you a poorer answer if it is scored on")
        if not any(threat.answer for threat in threats(view, worse)):
            fault = _unanswered(threats(view, worse), voice)
    else:
        between = ()
        merit = translate("Advice", "if the opponent says go, you follow with {call}")
        if follow_up(view, better)[0] > _CERTAIN:
            merit = translate("Advice", "the opponent cannot play, so you follow with {call}")
        fault = translate("Advice", "wastes the chance to score with your own next card")
    answer = best_next(view, better, *between)
    assert answer is not None
    combos = score_play((*view.pile, *better.cards, *between, answer)).combos
    reply = voice.any_of(card.rank for card in between) if between else ""
    return merit.format(reply=reply, call=_call(combos, voice)), fault


def _unanswered(replies: list[Threat], voice: Voice) -> str:
    if not replies:
        return voice.translate("Advice", "sets no trap")
    text = voice.translate("Advice", "leaves you no answer to {ranks}")
    return text.format(ranks=voice.any_of(threat.rank for threat in replies))


def _call(combos: tuple[Combo, ...], voice: Voice) -> str:
    call = play_call(combos, voice.translate)
    return call[:1].lower() + call[1:]
