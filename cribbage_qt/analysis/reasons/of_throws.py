"""Why one throw is better than another: what it keeps, its starters, and what the crib gets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.facts import Fact, Gift, Idea, Reason
from cribbage_qt.engine.cards import JACK, Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept

_SLIGHT, _NOTICEABLE = 0.02, 0.15  # Points.
_PEGGING_RANGE = 8  # From this near the game hole, the play alone may decide it.
_SHOW_RANGE = 30  # And from this near, the order of the show may.
_SEEN_SOONER = 1.5  # The pegging is the reason only if it weighs this much more than the show.
_SOME_STARTERS = 0.04
_LOW, _FIVE, _TEN = 4, 5, 10  # A low card is one that no single card makes fifteen from.
_HIGH = 9  # From here a card makes few fifteens in a crib.
_FEW, _MOST_NAMED = 3, 4  # Kinds of starter, with the ten-cards as one.
_COUNTS_ALREADY = Gift.FIVES, Gift.FIVE_AND_TEN, Gift.PAIR, Gift.FIFTEEN


def reason(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Reason:
    """Set against itself, a throw is only described."""
    fault, merits = _deciding(advice, better, worse) if worse is not better else (None, [])
    if advice.rests_on_the_play:
        told = [Fact(Idea.PLAY_DECIDES, better.cards), *(merits or _peggers(advice, better, None))]
    else:
        told = [*_hand(advice, better, worse, fault, merits), *_crib(advice, better), *merits]
    if fault is None:
        return Reason(Idea.IN_THE_LONG_RUN, tuple(told), ())
    richer = count_kept(worse.keep).points > count_kept(better.keep).points
    tempts = richer and not (advice.view.rules.out_loses or advice.rests_on_the_play)
    faults = [Fact(Idea.RICHER_NOW, worse.cards)] * tempts + [fault]
    return Reason(fault.idea, tuple(told), tuple(faults))


def gift_of(thrown: Cards) -> Gift | None:
    """The best thing that these cards bring to a crib."""
    ranks = sorted(card.rank for card in thrown)
    two, gap = len(ranks) == 2, ranks[-1] - ranks[0]
    brings = {
        Gift.FIVES: ranks == [_FIVE, _FIVE],
        Gift.FIVE_AND_TEN: _FIVE in ranks and total(thrown) == 15,
        Gift.FIVE: _FIVE in ranks,
        Gift.PAIR: two and not gap,
        Gift.FIFTEEN: total(thrown) == 15,
        Gift.MAKE_FIVE: two and total(thrown) == _FIVE,
        Gift.TOUCHING: gap == 1,
        Gift.NEAR: gap == 2,
        Gift.JACK: JACK in ranks,
    }
    return next((gift for gift, here in brings.items() if here), None)


def _hand(
    advice: Advice, better: ThrowOption, worse: ThrowOption, fault: Fact | None, merits: list[Fact]
) -> Iterator[Fact]:
    """What is kept, and the starters that do most for it."""
    yield Fact(Idea.KEEPS if count_kept(better.keep).points else Idea.KEEPS_NOTHING, better.cards)
    if advice.view.rules.out_loses:
        return
    if advice.is_sure(better):
        yield Fact(Idea.SURE_TO_REACH, better.cards)
    elif not any(fact.idea in (Idea.REACHES, Idea.BIG_HAND) for fact in merits):
        least = _least_by_rank(better)
        if fault and fault.idea is Idea.FEWER_STARTERS:  # Those that set it apart.
            other = _least_by_rank(worse)
            least = {rank: n for rank, n in least.items() if n > other[rank]} or least
        if ranks := _best_starters(least, count_kept(better.keep).points):
            yield Fact(
                Idea.STARTERS, better.cards, ranks=ranks, number=min(least[n] for n in ranks)
            )


def _least_by_rank(throw: ThrowOption) -> dict[int, int]:
    """What the hand counts with a starter of each rank, in its worst suit."""
    counts = defaultdict(list)
    for starter, points in throw.by_starter.items():
        counts[starter.rank].append(points)
    return {rank: min(some) for rank, some in counts.items()}


def _best_starters(least: dict[int, int], held: int) -> tuple[int, ...]:
    """As many of the best as are quickly said."""
    best: tuple[int, ...] = ()
    for points in sorted({n for n in least.values() if n > held}, reverse=True):
        ranks = tuple(rank for rank, n in least.items() if n >= points)
        tens = sum(rank >= _TEN for rank in ranks)
        if best and len(ranks) - 3 * (tens == 4) > _MOST_NAMED:
            break
        best = ranks
        if len(best) >= _FEW:
            break
    return best


def _crib(advice: Advice, throw: ThrowOption) -> Iterator[Fact]:
    view, gift = advice.view, gift_of(throw.cards)
    if advice.is_sure(throw) and (advice.counts_first or view.own_crib):  # It is never counted.
        return
    if not gift:
        balks = not (view.own_crib or view.rules.out_loses) and throw.cards[-1].rank >= _HIGH
        balk = Idea.BALKS if view.rules.thrown > 1 else Idea.BALKS_ALONE
        yield Fact(balk if balks else Idea.LITTLE_FOR_CRIB, throw.cards)
    elif not view.own_crib:
        yield Fact(
            Idea.LOADS_CRIB if view.rules.out_loses else Idea.RISKS_CRIB, throw.cards, gift=gift
        )
    elif view.rules.out_loses:
        yield Fact(Idea.LESSER_EVIL, throw.cards, gift=gift)
    else:
        counts = gift in _COUNTS_ALREADY
        yield Fact(Idea.AS_GOOD_IN_CRIB if counts else Idea.FOR_OWN_CRIB, throw.cards, gift=gift)


Deciding = tuple[Fact | None, list[Fact]]  # The worse one's fault, and what answers to it.


def _deciding(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Deciding:
    hand, crib, pegging = advice.shortfalls(better, worse)
    if advice.view.rules.out_loses:
        return _in_lowball(advice, better, worse)
    if at_the_end := _at_the_end(advice, better, worse):
        return at_the_end
    if hand + crib + pegging < _SLIGHT and better.worth > worse.worth:
        return _by_the_board(advice, better, worse)
    if max(hand, crib, pegging) < _SLIGHT:
        return None, []
    if _SEEN_SOONER * max(hand, crib) < pegging:
        return _in_the_play(advice, better, worse)
    return (_in_the_crib(advice, better, worse) if crib >= hand else _in_hand(better, worse)), []


def _in_the_crib(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Fact:
    gap = abs(better.crib - worse.crib)
    if advice.view.own_crib:
        return Fact(Idea.STARVES, worse.cards, number=gap)
    gift, other = gift_of(worse.cards), gift_of(better.cards)
    if gift and (not other or gift.value < other.value):
        return Fact(Idea.FEEDS, worse.cards, gift=gift, number=gap)
    return Fact(Idea.FEEDS_MORE, worse.cards, number=gap)


def _in_hand(better: ThrowOption, worse: ThrowOption) -> Fact | None:
    def more(kind: Kind | None) -> int:
        ours, other = (
            sum(c.points for c in count_kept(throw.keep).combos if kind in (None, c.kind))
            for throw in (better, worse)
        )
        return ours - other

    if better.hand <= worse.hand:
        return None
    if more(Kind.RUN) >= max(more(Kind.FLUSH), 2):  # A run of four cut to three is not broken up.
        return Fact(Idea.SPLITS_RUN, worse.cards)
    if more(Kind.FLUSH) > 0:
        return Fact(Idea.SPLITS_FLUSH, worse.cards)
    if more(None) > 0:
        held = count_kept(worse.keep).points
        return Fact(Idea.KEEPS_LESS if held else Idea.KEEPS_NO_POINTS, worse.cards, number=held)
    return Fact(Idea.FEWER_STARTERS, worse.cards, number=better.hand - worse.hand)


def _in_the_play(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Deciding:
    fault = Fact(Idea.PEGS_WORSE, worse.cards, number=abs(better.pegging - worse.pegging))
    return fault, [] if advice.view.rules.out_loses else _peggers(advice, better, worse)


def _peggers(advice: Advice, better: ThrowOption, worse: ThrowOption | None) -> list[Fact]:
    """The first thing that the one hand has for the play, and the other has not."""
    others = {fact.idea: len(fact.own) for fact in _for_the_play(advice, worse)} if worse else {}
    ours = [f for f in _for_the_play(advice, better) if len(f.own) > others.get(f.idea, -1)]
    return ours[:1]


def _for_the_play(advice: Advice, throw: ThrowOption) -> Iterator[Fact]:
    move, view, ranks = throw.cards, advice.view, sorted(card.rank for card in throw.keep)
    twos = [(a, b) for a, b in combinations(ranks, 2)]
    if low := tuple(rank for rank in ranks if rank <= _LOW):
        yield Fact(Idea.LOW_CARDS, move, low)
    found: dict[Idea, Sequence[tuple[int, ...]]] = {
        Idea.FIVE_TO_PEG: [two for two in twos if sum(two) == _FIVE and advice.counts_first],
        Idea.PAIR_TO_PEG: [(a,) for a, b in twos if a == b != _FIVE and a < _TEN],
        Idea.ELEVEN_TO_PEG: [two for two in twos if sum(two) == 11 and two[1] < _TEN],
        Idea.RUN_TO_PEG: [(a, b) for a, b in twos if b - a == 1 and b < _TEN],
    }
    if view.rules.seats == 2:  # With more, a plan seldom lasts until one's next card.
        yield from (Fact(idea, move, some[0]) for idea, some in found.items() if some)
    if _FIVE not in ranks:
        yield Fact(Idea.NO_FIVE_TO_PEG, move)
    yield Fact(Idea.SPREAD_TO_PEG, move, tuple(sorted({*ranks})))


def _at_the_end(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Deciding | None:
    need, their_need = advice.needs
    pegs_better = better.pegging > worse.pegging + _SLIGHT
    in_the_play = _in_the_play(advice, better, worse) if pegs_better else (None, [])
    if advice.rests_on_the_play:
        return in_the_play
    in_time = advice.counts_first or their_need > _PEGGING_RANGE
    ours, other = (round(advice.enough(one) * len(one.starters)) for one in (better, worse))
    if in_time and advice.enough(better) > advice.enough(worse) + _SOME_STARTERS:
        fault = Fact(Idea.REACHES_LESS if other else Idea.NEVER_REACHES, worse.cards, number=other)
        least = _least_by_rank(better)
        ranks = tuple(rank for rank, n in least.items() if n >= advice.hand_needs)
        reaches = Fact(Idea.REACHES, better.cards, ranks=ranks, number=ours)
        return fault, [] if advice.is_sure(better) else [reaches]
    if advice.is_sure(better) and advice.is_sure(worse):
        return in_the_play
    if min(need, their_need) <= _PEGGING_RANGE and pegs_better and better.points < worse.points:
        return in_the_play[0], [Fact(Idea.PLAY_DECIDES, better.cards), *in_the_play[1]]
    return None


def _by_the_board(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Deciding:
    """For a throw that wins more often with no more points."""
    hand, crib, pegging = advice.shortfalls(better, worse)
    if not advice.view.own_crib and crib > _NOTICEABLE:
        return _in_the_crib(advice, better, worse), []
    if hand > _NOTICEABLE:
        first = advice.needs[0] <= _SHOW_RANGE and advice.counts_first
        return _in_hand(better, worse), [Fact(Idea.HAND_FIRST, better.cards)] * first
    if better.most > worse.most and better.win < 0.5:
        ranks = tuple(sorted({c.rank for c, n in better.by_starter.items() if n == better.most}))
        big = Fact(Idea.BIG_HAND, better.cards, ranks=ranks, number=better.most)
        return Fact(Idea.NO_BIG_HAND, worse.cards, number=worse.most), [big]
    if better.least > worse.least and better.win > 0.5:
        sure = Fact(Idea.SURE_POINTS, better.cards, number=better.least)
        return Fact(Idea.UNSURE_POINTS, worse.cards, number=worse.least), [sure]
    if pegging > _NOTICEABLE:
        return _in_the_play(advice, better, worse)
    return (_in_the_crib(advice, better, worse) if crib > _NOTICEABLE else None), []


def _in_lowball(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Deciding:
    hand, crib, pegging = advice.shortfalls(better, worse)
    if max(hand, crib, pegging) < _SLIGHT:
        return None, []
    if pegging > max(hand, crib):
        return _in_the_play(advice, better, worse)
    if hand >= crib:
        counts = count_kept(worse.keep).points > count_kept(better.keep).points
        return Fact(
            Idea.KEEPS_UNWANTED if counts else Idea.KEEPS_MORE, worse.cards, number=hand
        ), []
    idea = Idea.FATTENS_CRIB if advice.view.own_crib else Idea.SPARES_DEALER
    return Fact(idea, worse.cards, number=crib), []
