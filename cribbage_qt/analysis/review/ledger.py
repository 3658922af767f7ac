"""Goes through a game and puts each change in player 0's chance down to a decision or to luck.

A decision is charged when it is made, at what it cost in its maker's own view. Each deal, starter
and crib is set against what could be expected just before. The chances are left to a subclass.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from cribbage_qt.ai.evaluation.evaluate import WIN_PLACES
from cribbage_qt.analysis.marks import Grade, Mark, graded
from cribbage_qt.analysis.review.findings import Graded, Miscount, Moment, Occasion, Review
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import start
from cribbage_qt.engine.record import Record, put
from cribbage_qt.engine.replay import decisions, replay

_OPENERS = (events.Dealt, events.Threw, events.Turned, events.Played, events.Shown)


class Ledger(ABC):
    def __init__(self, record: Record) -> None:
        self._record, self._rules, (self._last, self._story) = record, record.rules, replay(record)
        self._positions = [move.before for move in decisions(record)] + [self._last]
        self._made, self._number, self._told, self._scores = 0, 0, 0, start(record).scores
        self._luck = dict.fromkeys((Occasion.DEAL, Occasion.STARTER, Occasion.CRIB), 0.0)
        self._moments: list[Moment] = []
        self._decisions: list[Graded] = []
        self._miscounts: list[Miscount] = []

    def review(self, checkpoint: Callable[[], None]) -> Review:
        self._note(Occasion.START, self._record.first_dealer, self._at_the_start())
        for told, beat in _beats(self._story):
            checkpoint()
            self._told = told
            self._enter(beat)
        return self._balance()

    @abstractmethod
    def _at_the_start(self) -> float: ...

    @abstractmethod
    def _once_dealt(self) -> float: ...

    @abstractmethod
    def _once_turned(self, starter: Card) -> float: ...

    @abstractmethod
    def _throw(self, seat: int, cards: Cards) -> None: ...

    @abstractmethod
    def _play(self, seat: int, card: Card) -> None: ...

    @abstractmethod
    def _count(self, counted: events.Counted, before: tuple[int, ...], taken: int) -> None:
        """`before` are the scores, and `taken` is what muggins gave away."""

    @abstractmethod
    def _bounded(self, chance: float) -> float:
        """As it is to be noted, at the present scores."""

    @abstractmethod
    def _balance(self) -> Review: ...

    @property
    def _chance(self) -> float:
        return self._moments[-1].chance

    @property
    def _dealer(self) -> int:
        return self._record.dealer_of(self._number)

    @property
    def _losses(self) -> list[float]:
        errors: list[Graded | Miscount] = [*self._decisions, *self._miscounts]
        seats = range(self._rules.seats)
        return [sum(error.loss for error in errors if error.player == seat) for seat in seats]

    def _enter(self, beat: Sequence[Event]) -> None:
        before, taken = self._scores, 0
        for event in beat:
            if isinstance(event, events.Scored):
                self._scores = put(self._scores, event.side, event.after)
                taken += event.points * (event.source is Source.MUGGINS)
        match beat:
            case [events.Dealt(number), *_]:
                self._number = number
                self._note_luck(Occasion.DEAL, self._once_dealt())
            case [events.Threw(seat, cards), *_]:
                self._throw(seat, cards)
            case [events.Turned(starter), *_]:
                self._note_luck(Occasion.STARTER, self._once_turned(starter))
            case [events.Played(seat, card), *_]:
                self._play(seat, card)
            case [events.Shown(), events.Counted() as counted, *_]:
                self._count(counted, before, taken)

    def _charge(
        self, seat: int, cards: Cards, best: Cards, win: float, grade: Grade, at_stake: bool
    ) -> Graded:
        chosen = tuple(sorted(cards))
        best = best if grade.loss or grade.points else chosen
        place = len(self._moments), self._made, self._number, seat
        lone_throw = len(chosen) == 1 and self._positions[self._made].view(seat).must_throw
        self._decisions.append(Graded(*place, chosen, best, win, *grade, at_stake, lone_throw))
        return self._decisions[-1]

    def _miscount(self, counted: events.Counted, taken: int, due: float, cost: float) -> None:
        """`due` is the chance had the claim been right."""
        loss, too_high = max(rounded(cost), 0.0), (counted.claim or 0) > counted.count.points
        place = len(self._moments) - 1, self._number
        missed = Miscount(*place, taken, loss, Mark.BEST, counted.shown.seat, too_high)
        self._miscounts.append(missed._replace(mark=graded(due, loss, missed.points).mark))

    def _note_luck(self, step: Occasion, chance: float) -> None:
        before = self._chance
        self._note(step, self._dealer, chance)
        self._luck[step] += self._chance - before

    def _note(self, step: Occasion, seat: int, chance: float) -> None:
        chance = rounded(self._bounded(chance))
        self._moments.append(Moment(step, self._number, seat, self._told, chance))


def _beats(story: Sequence[Event]) -> Iterator[tuple[int, Sequence[Event]]]:
    """Each deal, move, starter and count with its scores, and where in the story it ends.

    A restart is left to the next, so that the table still shows the count that was finished.
    """
    starts = [n for n, event in enumerate(story) if isinstance(event, _OPENERS)]
    for first, stop in pairwise([*starts, len(story)]):
        yield stop - isinstance(story[stop - 1], events.Restarted), story[first:stop]


def rounded(chance: float) -> float:
    return round(chance, WIN_PLACES) + 0.0  # The sum turns -0.0 into 0.0.
