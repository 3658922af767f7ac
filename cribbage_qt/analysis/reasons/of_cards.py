"""Why one card is better than another: the lines that part them, and the other side of each."""

from collections.abc import Iterable, Iterator
from itertools import islice

from cribbage_qt.analysis.advice import Advice, CardOption
from cribbage_qt.analysis.facts import Fact, Idea, Reason, Score
from cribbage_qt.analysis.reasons.knowledge import Knowledge, Ranks
from cribbage_qt.analysis.reasons.lines import Lookahead, count_of, scores_on
from cribbage_qt.analysis.reasons.named_lines import named
from cribbage_qt.engine.scoring import MAX_COUNT

_FIVE, _FIFTEEN, _TEN_SHORT = 5, 15, 21
_CLEAR = 3  # Ranks apart, so that no run of three joins two cards.
NAMED = {Idea.MAGIC_ELEVEN, Idea.MAKES_FIVE, Idea.FROM_A_PAIR, Idea.HOLDS_THE_NEXT, Idea.TRAP}
SAFETIES = {
    *(Idea.UNDER_FIVE, Idea.PAST_FIFTEEN, Idea.SHORT_OF_31, Idea.BREAKS_RUN, Idea.PLAYS_OFF),
    *(Idea.NOTHING_SCORES, Idea.SAID_GO, Idea.PASSED_UP),
}
_REPLIES = {
    *(Idea.LEADS_FIVE, Idea.GIVES_TENS, Idea.GIVES_COUNT, Idea.GIVES_PAIR),
    *(Idea.THIRD_CARD, Idea.INVITES_RUN, Idea.LETS_OUT),
}
_CAUGHT = Idea.CAUGHT_NEXT, Idea.CAUGHT_LATER, Idea.BAD_LEAD_LATER
_ANSWERS = {
    *(Idea.MAGIC_ELEVEN, Idea.MAKES_FIVE, Idea.TRAP, Idea.COMES_BACK, Idea.ANSWER),
    *(Idea.PAIRS_THEIRS, Idea.ANSWER_FITS),
}


def reasons(advice: Advice) -> list[Reason]:
    """For each option. The best's own has only the idea that it is known by, if there is one."""
    best, *rest = advice.plays
    rank, nothing = best.cards[0].rank, Reason(Idea.IN_THE_LONG_RUN, (), ())
    if all(play.cards[0].rank == rank for play in rest):
        return [nothing] * len(advice.plays)
    ahead = Lookahead(advice.view)
    known = Knowledge(advice)
    set_up = (named(advice, known, best.cards, found) for found in ahead.answers(rank))
    own = nothing._replace(merits=tuple(islice((f for f in set_up if f.idea in NAMED), 1)))
    return [own] + [
        nothing
        if play.cards[0].rank == rank
        else _Comparison(advice, known, best, play).reason(ahead, own.merits)
        for play in rest
    ]


def in_order(merits: Iterable[Fact]) -> tuple[Fact, ...]:
    """As they come about: the score, what is avoided, the answer, and what lies further off."""
    stages = {Idea.SCORES, Idea.WINS, Idea.PEGS_NOTHING}, SAFETIES, NAMED | _ANSWERS
    return tuple(sorted(merits, key=lambda fact: [fact.idea not in ideas for ideas in stages]))


class _Comparison:
    def __init__(
        self, advice: Advice, known: Knowledge, better: CardOption, worse: CardOption
    ) -> None:
        self._advice, self._known, self._better, self._worse = advice, known, better, worse
        self._good, self._bad = better.cards[0].rank, worse.cards[0].rank

    def reason(self, ahead: Lookahead, known_by: tuple[Fact, ...]) -> Reason:
        """If no merit of the better card parts the two, it has the one that it is `known_by`."""
        advice, better, worse = self._advice, self._better, self._worse
        facts = [
            named(advice, self._known, (better if found.better else worse).cards, found)
            for found in ahead.plots(self._good, self._bad)
        ]
        if better.pegs >= advice.needs[0] > worse.pegs and not advice.view.rules.out_loses:
            facts = [Fact(Idea.WINS, better.cards)]
        if advice.view.rules.out_loses and worse.pegs > better.pegs:
            facts.insert(0, Fact(Idea.UNWANTED, worse.cards))
        facts = [f for n, f in enumerate(facts) if f[:2] not in [one[:2] for one in facts[:n]]]
        merits = [fact for fact in facts if fact.move == better.cards]
        faults = [fact for fact in facts if fact.move == worse.cards]
        if not facts:
            return Reason(Idea.IN_THE_LONG_RUN, (), ())
        unread = bool(faults) and faults[0].idea is Idea.GIVES_PAIR  # Any card is open to one.
        if faults and not better.pegs and (faults[0] is facts[0] or not merits or unread):
            merits += self._avoids(faults[0], alone=not merits or unread)
        if facts[0].idea is Idea.SCORES:  # Beside that, only what happens at once is worth a word.
            faults = [fault for fault in faults if fault.idea in _REPLIES]
        if not faults:
            faults += self._lacks(merits[0])
        if not advice.view.rules.out_loses:
            if better.pegs and not {Idea.SCORES, Idea.WINS} & {fact.idea for fact in merits}:
                merits.insert(0, Fact(Idea.SCORES, better.cards))
            if worse.pegs > better.pegs and faults and faults[0].idea is not Idea.THIRD_CARD:
                faults.insert(0, Fact(Idea.TEMPTS, worse.cards))
        return Reason(facts[0].idea, in_order(merits or known_by), tuple(faults))

    def _left_after(self, option: CardOption) -> Ranks:
        return tuple(card.rank for card in self._advice.view.hand if card not in option.cards)

    def _avoids(self, fault: Fact, alone: bool) -> Iterator[Fact]:
        """How the better card steers clear of the other's fault."""
        move, pile = self._better.cards, (*self._known.pile, self._good)
        left = self._left_after(self._better)
        if fault.idea in _REPLIES:
            weak = Idea.GOES_WITH, Idea.USUALLY_KEPT, Idea.FEWER_CARDS, Idea.SHUTS_OUT
            yield from (fact for fact in self._shuts(fault) if alone or fact.idea not in weak)
        elif fault.idea is Idea.UNWANTED and not scores_on(pile):
            yield Fact(Idea.PEGS_NOTHING, move)
        elif fault.idea in (*_CAUGHT, Idea.STUCK_WITH) and fault.own == (self._good,):
            lone_five = self._good == _FIVE and _FIVE not in left
            safe = count_of(pile) not in (_FIVE, _TEN_SHORT)
            wanted = not self._advice.view.rules.out_loses
            idea = Idea.DUMPS_FIVE if lone_five and safe and wanted else Idea.DUMPS
            if alone or idea is Idea.DUMPS_FIVE:
                yield Fact(idea, move, score=fault.score)
        elif fault.idea in _CAUGHT and fault.score is Score.RUN:
            if abs(self._bad - fault.own[0]) >= _CLEAR:
                yield Fact(Idea.OUT_CARD, move, (self._bad,))
        elif alone and self._known.holders and not self._known.scoring(pile, None):
            yield Fact(Idea.NOTHING_SCORES, move)

    def _shuts(self, fault: Fact) -> Iterator[Fact]:
        known, move, score = self._known, self._better.cards, fault.score
        pile = (*known.pile, self._good)
        count = count_of(pile)
        if count == MAX_COUNT:
            return
        if score in (Score.THREE_ALIKE, Score.FOUR_ALIKE):
            if len(known.pile) == 1 and self._advice.view.laid_by[-1] == known.next:
                yield Fact(Idea.LED_FROM_A_PAIR, move)
            return
        if score in (Score.FIFTEEN, Score.THIRTY_ONE):
            score = Score.FIFTEEN if count <= _FIFTEEN else Score.THIRTY_ONE
        if not (ranks := known.scoring(pile, score, by_their_goes=False)):
            yield from self._no_such_card(score, pile)
        elif read := known.read(move, ranks, fault.ranks):
            yield read
        elif (fewer := known.cards_of(ranks)) < (more := known.cards_of(fault.ranks)):
            if score is Score.PAIR:
                yield Fact(Idea.SEEN_THE_REST, move, number=fewer)
            else:
                yield Fact(
                    Idea.FEWER_CARDS, move, (), ranks, score=score, number=fewer, against=more
                )

    def _no_such_card(self, score: Score | None, pile: Ranks) -> Iterator[Fact]:
        known, move, count = self._known, self._better.cards, count_of(pile)
        if score is Score.RUN and len(pile) > 1:
            open_to_one = known.scoring(known.pile, Score.RUN, by_their_goes=False)
            if open_to_one or Score.RUN in scores_on(known.pile):
                yield Fact(Idea.BREAKS_RUN, move)
                return
            if abs(pile[-1] - pile[-2]) >= _CLEAR:
                yield Fact(Idea.PLAYS_OFF, move)
                return
        if score is Score.FIFTEEN and count < _FIVE:
            yield Fact(Idea.UNDER_FIVE, move)
        elif score in (Score.FIFTEEN, Score.THIRTY_ONE) and _FIFTEEN < count < _TEN_SHORT:
            passes = count_of(known.pile) < _FIFTEEN
            yield Fact(Idea.PAST_FIFTEEN if passes else Idea.SHORT_OF_31, move)
        elif score is Score.PAIR and count_of((*pile, self._good)) > MAX_COUNT:
            yield Fact(Idea.TOO_HIGH_TO_PAIR, move)
        elif score is Score.PAIR and not known.unseen[self._good]:
            yield Fact(Idea.SEEN_THE_REST, move)
        elif not known.scoring(pile, None):
            yield Fact(Idea.NOTHING_SCORES, move)
        elif not (score is Score.FIFTEEN and count == _FIFTEEN):
            yield Fact(Idea.SHUTS_OUT, move, score=score)

    def _lacks(self, merit: Fact) -> Iterator[Fact]:
        """How the worse card goes without the other's merit."""
        move, pile = self._worse.cards, (*self._known.pile, self._bad)
        left, pegs = self._left_after(self._worse), self._worse.pegs

        def can_score(*between: int) -> bool:
            return any(scores_on((*pile, *between, own)) for own in left)

        if merit.idea is Idea.WINS:
            yield Fact(Idea.PASSES_UP_GAME, move)
        elif merit.idea is Idea.SCORES and pegs < self._better.pegs:
            yield Fact(Idea.SCORES_LESS if pegs else Idea.PASSES_UP, move)
        elif merit.idea in (Idea.TAKES_GO, Idea.SURE_GO) and count_of(pile) < self._better.makes:
            if self._known.fitting(pile):
                yield Fact(Idea.LEAVES_GO, move)
        elif self._bad in merit.own and self._bad not in left:
            yield Fact(Idea.SPENDS, move, score=merit.score)
        elif merit.idea in _ANSWERS and not any(map(can_score, merit.ranks)):
            if count_of((*pile, merit.ranks[0])) <= MAX_COUNT:
                yield Fact(Idea.NO_ANSWER, move, ranks=merit.ranks)
        elif merit.idea in (Idea.FOLLOWS, Idea.FOLLOWS_SURELY) and not can_score():
            yield Fact(Idea.NO_FOLLOW, move)
