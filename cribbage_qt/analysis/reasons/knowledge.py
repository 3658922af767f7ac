"""What a player at the table can tell of the hidden cards, and what gave it away."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.facts import Fact, Idea, Line, Score
from cribbage_qt.analysis.reasons.lines import Scene, count_of, scores_on
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.scoring import MAX_COUNT

if TYPE_CHECKING:
    from cribbage_qt.ai.ranks import Flags, Floats

Ranks = tuple[int, ...]
_SELDOM = 0.5  # A rank is read as missing if it is held less than this often, beside chance.
_NOTICEABLY = 1.25
_NEIGHBOURS = 2  # Ranks.


class _Turn(NamedTuple):
    """One that another seat has had."""

    place: int
    pile: Ranks
    rank: int  # That it laid, or 0 for a go.


class Knowledge:
    def __init__(self, advice: Advice) -> None:
        self._view = view = advice.view
        self._turns = list(self._past_turns())
        self._spare = [card for card in advice.unseen if card not in view.thrown]
        self.unseen = Counter(card.rank for card in advice.unseen)
        self.pile = tuple([card.rank for card in view.pile])
        places = range(1, view.rules.seats)
        self.holders = [at for at in places if view.laid_by.count(at) < view.rules.kept]

    def _past_turns(self) -> Iterator[_Turn]:
        view = self._view
        pile: Ranks = ()
        last = view.dealer_at
        upcoming = [(0, 0 if view.pile else MAX_COUNT + 1)]
        for place, rank in [
            *zip(view.laid_by, (c.rank for c in view.plays), strict=True),
            *upcoming,
        ]:
            restarts = rank > MAX_COUNT or count_of((*pile, rank)) > MAX_COUNT
            others = view.rules.round_from(last)
            for passed in others if restarts else others[: others.index(place)]:
                if pile and count_of(pile) < MAX_COUNT:
                    yield _Turn(passed, pile, 0)
            pile = () if restarts else pile
            yield _Turn(place, pile, rank)
            pile, last = (*pile, rank), place
            if not rank:
                return

    def _go_that_rules_out(self, place: int, rank: int) -> _Turn | None:
        goes = (turn for turn in self._turns if turn.place == place and not turn.rank)
        return next((go for go in goes if count_of((*go.pile, rank)) <= MAX_COUNT), None)

    def fitting(self, pile: Ranks, by_their_goes: bool = True) -> list[int]:
        """The ranks that another seat could lay on this pile."""
        return [
            rank
            for rank in sorted(self.unseen)
            if count_of((*pile, rank)) <= MAX_COUNT
            and any(
                not (by_their_goes and self._go_that_rules_out(at, rank)) for at in self.holders
            )
        ]

    def scoring(self, pile: Ranks, score: Score | None, by_their_goes: bool = True) -> Ranks:
        """Those of them that would score so or, with no `score`, at all."""
        need = self._view.rules.game_hole - self._view.scores[self._view.rules.side_of(self.next)]

        def does(rank: int) -> bool:
            scores = scores_on((*pile, rank))
            if score is Score.GAME:
                return sum(scores.values()) >= need
            return score in scores if score else bool(scores)

        return tuple(filter(does, self.fitting(pile, by_their_goes)))

    @property
    def next(self) -> int:
        """The place of the first to my left who still holds a card."""
        return next(iter(self.holders), 1)

    def cards_of(self, ranks: Iterable[int]) -> int:
        return sum(self.unseen[rank] for rank in ranks)

    def held(self, ranks: Ranks) -> float:
        """The chance that the next player has any of them."""
        holds, chances = self._beliefs
        return float(chances @ holds[:, [rank - 1 for rank in ranks]].any(axis=1))

    @cached_property
    def _beliefs(self) -> "tuple[Flags, Floats]":
        from cribbage_qt.ai.judge import evaluate

        return evaluate.beliefs(self._view).ranks_held(self.next)

    def read(self, move: Cards, missing: Ranks, likely: Ranks) -> Fact | None:
        """What shows that the next player lacks the one ranks, or would sooner hold the others."""
        goes = [self._go_that_rules_out(self.next, rank) for rank in missing]
        if told := [go for go in goes if go]:
            ranks = tuple(rank for rank, go in zip(missing, goes, strict=True) if go)
            count = min(count_of(go.pile) for go in told)
            return Fact(Idea.SAID_GO, move, ranks=ranks, number=count)
        if set(missing) & set(likely):
            return None
        rarely = self.held(missing) / self.cards_of(missing)
        often = self.held(likely) / self.cards_of(likely)
        if often < _NOTICEABLY * rarely:
            return None
        if rarely < _SELDOM * often and (passed := self._passed_up(move, missing)):
            return passed
        view = self._view
        theirs = [c.rank for c, at in zip(view.plays, view.laid_by, strict=True) if at == self.next]
        if near := [laid for laid in theirs if _goes_with(laid, likely)]:
            return Fact(Idea.GOES_WITH, move, tuple(sorted({*near})), likely, missing)
        return Fact(Idea.USUALLY_KEPT, move, ranks=likely, rather=missing)

    def _passed_up(self, move: Cards, missing: Ranks) -> Fact | None:
        for place, pile, laid in reversed(self._turns):
            if place == self.next and laid:
                took = sum(scores_on((*pile, laid)).values())
                better = {rank: scores_on((*pile, rank)) for rank in missing}
                for score in Score:
                    ranks = tuple(
                        rank
                        for rank, scores in better.items()
                        if score in scores and sum(scores.values()) > took
                    )
                    if ranks:
                        return Fact(Idea.PASSED_UP, move, (laid,), ranks, score=score)
        return None

    def line(self, move: Cards, scene: Scene) -> Line:
        """With suits, and with the other hands that it was played against."""
        spare = list(self._spare)

        def some(rank: int) -> Cards:
            card = next(card for card in spare if card.rank == rank)
            spare.remove(card)
            return (card,)

        held = tuple(sum(map(some, hand), ()) for hand in scene.guess.hands)
        hands = [[*move, *(card for card in self._view.hand if card not in move)], *map(list, held)]
        plays = []
        for place, rank, _ in scene.cards:
            plays.append(next(card for card in hands[place] if card.rank == rank))
            hands[place].remove(plays[-1])
        return Line(tuple(plays), held)


def _goes_with(laid: int, ranks: Ranks) -> bool:
    """Whether each of them makes a pair, a fifteen or part of a run with it."""
    return all(abs(rank - laid) <= _NEIGHBOURS or count_of((rank, laid)) == 15 for rank in ranks)
