"""Gives a line of play the name that a club player knows it by."""

from collections import Counter
from collections.abc import Callable, Hashable

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.facts import Fact, Idea, Score
from cribbage_qt.analysis.reasons.knowledge import Knowledge, Ranks
from cribbage_qt.analysis.reasons.lines import Found, Scene, When, Who, count_of, scores_on
from cribbage_qt.engine.cards import JACK, Cards
from cribbage_qt.engine.scoring import MAX_COUNT

TENS = (10, 11, 12, 13)
_FIVE, _ELEVEN = 5, 11
_LATE = 20  # From this count a player thinks of the go.
_MINOR = 0.2  # A reply that is this much rarer than the likeliest goes unnamed.
_MOST_NAMED = 3
_ALIKE = Score.THREE_ALIKE, Score.FOUR_ALIKE


def named(advice: Advice, known: Knowledge, move: Cards, found: Found) -> Fact:
    plot, pile = found.plot, (*known.pile, move[0].rank)
    scene = _typical(found.scenes)
    own = (plot.card,) if plot.card and plot.when is not When.NOW else ()
    fact = Fact(Idea.IN_THE_LONG_RUN, move, own, score=plot.score)
    if advice.view.rules.out_loses:
        fact = _in_lowball(fact, found, pile)
    elif plot.who is Who.RIVAL:
        fact = _given(advice, known, fact, found, pile)
    elif plot.who is Who.PARTNER:
        fact = fact._replace(idea=Idea.HELPS_PARTNER)
    elif plot.when is When.NOW:
        fact = _taken_now(advice, known, fact, pile)
    elif plot.when is When.FOLLOW and plot.score is Score.GO:
        fact = fact._replace(idea=Idea.KEEPS_FOR_THE_GO)
    elif plot.when is When.FOLLOW:
        fact = fact._replace(idea=Idea.FOLLOWS if known.fitting(pile) else Idea.FOLLOWS_SURELY)
    elif plot.when is When.ANSWER:
        fact = _answer(known, fact, found, pile)
    else:
        fact = _kept(fact, found, scene)
    if fact.idea in (Idea.SCORES, Idea.WINS, Idea.UNWANTED):  # There is nothing more to show.
        return fact
    scenes = [scene]
    if fact.ranks and plot.when is not When.NOW:
        named = [one for one in found.scenes if _theirs(one) in fact.ranks] or scenes
        scene = _typical(named)
        scenes = [scene, *{_theirs(s): s for s in named if _theirs(s) != _theirs(scene)}.values()]
    return fact._replace(lines=tuple(known.line(move, one) for one in scenes))


def _theirs(scene: Scene) -> int:
    """The rank that another scores with, or that I score on. 0 if I follow my own card."""
    return next((card.rank for card in scene.cards[:-3:-1] if card.place), 0)


def _likeliest(scenes: list[Scene], key: Callable[[Scene], Hashable]) -> list[Scene]:
    chances: Counter[Hashable] = Counter()
    for scene in scenes:
        chances[key(scene)] += scene.guess.chance  # type: ignore[assignment]
    ((best, _),) = chances.most_common(1)
    return [scene for scene in scenes if key(scene) == best]


def _typical(scenes: list[Scene]) -> Scene:
    """The likeliest run of cards, with all ten-cards as one, where the better card gains by it."""
    telling = [scene for scene in scenes if scene.gain > 0] or scenes
    alike = _likeliest(telling, lambda s: tuple((c.place, min(c.rank, 10)) for c in s.cards))
    return max(_likeliest(alike, lambda scene: scene.cards), key=lambda s: s.guess.chance)


def _usual(found: Found) -> Ranks:
    """The few ranks of theirs that bring the plot about most often."""
    chances: Counter[int] = Counter()
    for scene in found.scenes:
        chances[min(_theirs(scene), 10)] += scene.guess.chance  # type: ignore[assignment]
    often = chances.most_common(_MOST_NAMED)
    values = {value for value, chance in often if value and chance >= _MINOR * often[0][1]}
    return tuple(sorted({rank for rank in map(_theirs, found.scenes) if min(rank, 10) in values}))


def _taken_now(advice: Advice, known: Knowledge, fact: Fact, pile: Ranks) -> Fact:
    points = sum(scores_on(pile).values())
    if points >= advice.needs[0]:
        return fact._replace(idea=Idea.WINS)
    if fact.score not in (Score.GO, Score.GAME):
        return fact._replace(idea=Idea.SCORES)
    unless = tuple(known.fitting(pile))
    return fact._replace(idea=Idea.TAKES_GO if unless else Idea.SURE_GO, ranks=unless)


def _answer(known: Knowledge, fact: Fact, found: Found, pile: Ranks) -> Fact:
    (own,), first, score, ranks = fact.own, pile[-1], fact.score, _usual(found)

    def works(reply: int) -> bool:
        after = (*pile, reply, own)
        return count_of(after) <= MAX_COUNT if score is Score.GO else score in scores_on(after)

    if set(ranks) & set(TENS) and all(map(works, TENS)):
        ranks = tuple(sorted({*ranks, *TENS}))
    fact, tens, both = fact._replace(ranks=ranks), ranks == TENS, count_of((first, own))
    if score is Score.GO:
        return fact._replace(idea=Idea.ANSWER_FITS)
    if score is Score.THIRTY_ONE and tens and both == _ELEVEN:
        return fact._replace(idea=Idea.MAGIC_ELEVEN)
    if score is Score.FIFTEEN and tens and both == _FIVE:
        return fact._replace(idea=Idea.MAKES_FIVE)
    if score in _ALIKE and own == first:
        return fact._replace(idea=Idea.HOLDS_THE_NEXT if known.pile else Idea.FROM_A_PAIR)
    if all(scores_on((*pile, reply)) for reply in ranks):
        return fact._replace(idea=Idea.COMES_BACK)
    if score is Score.RUN and ranks in ((_FIVE,), (JACK,)):
        return fact._replace(idea=Idea.TRAP)
    return fact._replace(idea=Idea.PAIRS_THEIRS if score is Score.PAIR else Idea.ANSWER)


def _kept(fact: Fact, found: Found, scene: Scene) -> Fact:
    """A card of mine that scores further on."""
    (own,), score = fact.own, fact.score
    in_pile = scene.cards[-len(scene.pile) :]
    mine = [card.rank for card in in_pile if not card.place]
    if score is Score.THIRTY_ONE and len(in_pile) == len(scene.pile) < len(scene.cards):
        tens = [card for card in in_pile if card.place and card.rank in TENS]
        if len(mine) == 2 and count_of(mine) == _ELEVEN and len(tens) == 2:
            return fact._replace(idea=Idea.KEEPS_ELEVEN, own=tuple(sorted(mine)))
    if score is Score.GO:
        this_count = found.plot.when is When.THIS_COUNT
        return fact._replace(idea=Idea.KEEPS_FOR_THE_GO if this_count else Idea.KEEPS_FOR_LAST)
    if not _theirs(scene):
        is_pair = score is Score.PAIR and len(scene.cards) > 2
        return fact._replace(idea=Idea.KEEPS_PAIR if is_pair else Idea.KEEPS_TO_FOLLOW)
    fact = fact._replace(ranks=_usual(found))
    if found.plot.when is When.ON_THEIR_LEAD:
        if score is Score.FIFTEEN and own == _FIVE:
            fact = fact._replace(ranks=TENS)
        return fact._replace(idea=Idea.KEEPS_FOR_THEIR_LEAD)
    if score in (Score.RUN, Score.PAIR) and fact.ranks in ((_FIVE,), (JACK,)):
        return fact._replace(idea=Idea.KEEPS_TRAP)
    return fact._replace(idea=Idea.KEEPS_TO_SCORE)


def _given(advice: Advice, known: Knowledge, fact: Fact, found: Found, pile: Ranks) -> Fact:
    """A rival's score."""
    when, score = found.plot.when, fact.score
    if when is When.REPLY and score is not Score.GO and (ranks := known.scoring(pile, score)):
        fact = fact._replace(ranks=ranks, own=())
        if score is Score.GAME:
            return fact._replace(idea=Idea.LETS_OUT)
        if score is Score.RUN:
            return fact._replace(idea=Idea.INVITES_RUN)
        if score is Score.PAIR or score in _ALIKE:
            return fact._replace(idea=Idea.GIVES_PAIR if score is Score.PAIR else Idea.THIRD_CARD)
        if set(ranks) <= set(TENS):
            return fact._replace(idea=Idea.GIVES_TENS if known.pile else Idea.LEADS_FIVE)
        return fact._replace(idea=Idea.GIVES_COUNT)
    if when is When.REPLY and score is Score.GO:
        return fact._replace(idea=Idea.GIVES_GO, own=(), ranks=_usual(found))
    if when is When.REPLY:  # They go out by a go.
        return fact._replace(idea=Idea.LETS_OUT, own=(), ranks=_usual(found))
    if score is Score.GO and when is When.THIS_COUNT and count_of(pile) >= _LATE:
        return fact._replace(idea=Idea.LEAVES_GO, own=())
    if when is When.BACK:
        return fact._replace(idea=Idea.CAUGHT_NEXT, ranks=_usual(found))
    if when is When.ON_MY_LEAD:
        ranks = known.scoring(fact.own, score) if score is not Score.GAME else _usual(found)
        return fact._replace(idea=Idea.BAD_LEAD_LATER, ranks=ranks)
    if fact.own:
        return fact._replace(idea=Idea.CAUGHT_LATER, ranks=_usual(found))
    side_of, scene = advice.view.rules.side_of, _typical(found.scenes)
    if score is not Score.GO and len(scene.pile) > 1 and not side_of(scene.cards[-2].place):
        return fact._replace(idea=Idea.EXPOSES_PARTNER)
    this_count = when is When.THIS_COUNT
    return fact._replace(idea=Idea.LEAVES_ROOM if this_count else Idea.LEAVES_NEXT_COUNT)


def _in_lowball(fact: Fact, found: Found, pile: Ranks) -> Fact:
    """Here my scores tell against a card, and theirs for it."""
    who, score, when, _ = found.plot
    if who is Who.RIVAL and when is When.REPLY:
        return fact._replace(idea=Idea.FORCES, own=(), ranks=_usual(found))
    if who is Who.RIVAL:
        return fact._replace(idea=Idea.FORCES_LATER, own=())
    if when is not When.NOW:
        return fact._replace(idea=Idea.STUCK_WITH)
    by_go = score is Score.GO or not scores_on(pile)
    return fact._replace(idea=Idea.RISKS_GO if by_go else Idea.UNWANTED)
