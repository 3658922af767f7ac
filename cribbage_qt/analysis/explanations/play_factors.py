"""The one thing that most separates two cards in the play.

Each thing that favours the better card is weighed in points, and the heaviest is named, if it
accounts for a fair share of what lies between them.
"""

from collections.abc import Iterator

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.card_facts import CardOption
from cribbage_qt.analysis.explanations import lowball
from cribbage_qt.analysis.explanations.factors import Factor
from cribbage_qt.analysis.explanations.replies import Threat, follow_up, left_after, threats
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.view import View

_SLIGHT = 0.02  # Points.
_NOTICEABLE = 0.08
_FAIR_SHARE = 0.25
_TELLING = 0.01  # Of a chance that someone goes out.
_LIKELIER = 0.15  # Of a chance of the go.
_LOW = 4  # The highest card that is worth saving for the end of a count.
_TEN_SHORT = (5, 21)

Weighed = Iterator[tuple[float, Factor]]


def between(advice: Advice, better: CardOption, worse: CardOption) -> Factor:
    view = advice.view
    if view.rules.out_loses:
        return lowball.between_plays(better, worse)
    if better.pegs >= advice.needs[0] > worse.pegs:
        return Factor.GAME
    if at_the_end := _at_the_end(better, worse):
        # With two rivals, what is enough for one to peg out is not enough for the other.
        two_needs = at_the_end is Factor.LETS_OUT and view.rules.sides > 2
        return Factor.HOLDS_OFF if two_needs else at_the_end
    gap = better.points - worse.points
    more, fewer = (
        better.outlook.pegs - worse.outlook.pegs,
        worse.outlook.their_pegs - better.outlook.their_pegs,
    )
    if better.pegs > worse.pegs and more > 0:
        return Factor.SCORES
    found = [
        *_go(view, better, worse),
        *(_attack(view, better, worse) if more > 0 else ()),
        *(_defence(view, better, worse) if fewer > 0 else ()),
    ]
    weight, factor = max(found, key=lambda weighed: weighed[0], default=(0, Factor.UNCLEAR))
    if weight >= max(_NOTICEABLE, _FAIR_SHARE * gap):
        return factor
    if max(more, fewer) < _SLIGHT:
        if better.outlook.out - worse.outlook.out >= _TELLING:
            return Factor.PEGS_OUT
        helps = better.outlook.home - worse.outlook.home >= _TELLING
        return Factor.HELPS_HAND if helps and view.rules.seats == 2 else Factor.UNCLEAR
    if gap < 0:
        return Factor.PLAY_OFF if fewer > more else Factor.PLAY_ON
    return Factor.SAFER_LATER if fewer > more else Factor.PEGS_LATER


def _at_the_end(better: CardOption, worse: CardOption) -> Factor | None:
    """Where going out, and not the points, accounts for most of the difference."""
    least = max(_TELLING, (better.win - worse.win) / 2)
    safer, out = (
        worse.outlook.beaten - better.outlook.beaten,
        better.outlook.out - worse.outlook.out,
    )
    if safer >= max(out, least):
        return Factor.LETS_OUT if worse.fatal - better.fatal >= safer / 2 else Factor.HOLDS_OFF
    if out >= least and better.pegs <= worse.pegs:
        return Factor.PEGS_OUT
    return None


def _go(view: View, better: CardOption, worse: CardOption) -> Weighed:
    if view.rules.seats == 2 and better.go > worse.go + _LIKELIER and worse.makes < better.makes:
        yield better.go - worse.go, Factor.GO


def _attack(view: View, better: CardOption, worse: CardOption) -> Weighed:
    if view.rules.seats > 2:  # Others play before one's next card.
        return
    ours, others = threats(view, better), threats(view, worse)
    if _net(ours) < _net(others) and any(t.answer >= t.points for t in ours):
        yield _answers(ours) - _answers(others), Factor.ANSWER
    (chance, points), (rival_chance, rival_points) = (follow_up(view, p) for p in (better, worse))
    if points > rival_points:
        yield chance * points - rival_chance * rival_points, Factor.FOLLOWS
    if _saves_low_card(view, better, worse):  # Anything that can be seen at once says more.
        yield max(_NOTICEABLE, _FAIR_SHARE * (better.points - worse.points)), Factor.LOW_CARD


def _defence(view: View, better: CardOption, worse: CardOption) -> Weighed:
    ours, others = threats(view, better), threats(view, worse)
    given = _given(others) - _given(ours)
    if given <= 0 or given <= (_answers(others) - _answers(ours)) / 2:
        return
    opened = []
    for factor in (Factor.OPENS_RUN, Factor.OPENS_COUNT, Factor.OPENS_PAIR):
        here, there = ([t for t in some if opens(t, factor)] for some in (ours, others))
        if factor is Factor.OPENS_PAIR and any(combo.kind is Kind.PAIR for combo in worse.combos):
            factor = Factor.THIRD_CARD
        if factor is Factor.OPENS_COUNT and worse.makes in _TEN_SHORT:
            factor = Factor.TENS
        opened.append((_given(there) - _given(here), factor))
    # Making 5 or 21 is what a player would see first, whatever else the card lets in.
    telling = [(weight, factor) for weight, factor in opened if weight >= given / 3]
    if telling:
        yield given, max(telling, key=lambda each: (each[1] is Factor.TENS, each[0]))[1]


def opens(threat: Threat, factor: Factor) -> bool:
    """Whether a reply scores in the way that `factor` names."""
    if factor is Factor.OPENS_RUN:
        return Kind.RUN in threat.kinds
    if factor in (Factor.OPENS_PAIR, Factor.THIRD_CARD):
        return Kind.PAIR in threat.kinds
    return Kind.FIFTEEN in threat.kinds or Kind.THIRTY_ONE in threat.kinds


def _saves_low_card(view: View, better: CardOption, worse: CardOption) -> bool:
    spent = worse.cards[0].value
    return spent <= _LOW < better.cards[0].value and all(
        card.value > spent for card in left_after(view, worse)
    )


def _given(some: list[Threat]) -> float:
    return sum(threat.chance * threat.points for threat in some)


def _answers(some: list[Threat]) -> float:
    return sum(threat.chance * threat.answer for threat in some)


def _net(some: list[Threat]) -> float:
    return _given(some) - _answers(some)
