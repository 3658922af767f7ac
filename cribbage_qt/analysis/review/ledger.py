"""Goes through a game, notes player 0's chance at each step, and grades each decision.

A decision is charged when it is made, at what it cost in its maker's own view.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.judge.options import WIN_PLACES
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.marks import Grade, Mark, compare, graded
from cribbage_qt.analysis.review.card_luck import card_luck
from cribbage_qt.analysis.review.chances import chance_between_moves
from cribbage_qt.analysis.review.findings import (
    REVIEWED,
    Graded,
    Miscount,
    Moment,
    Occasion,
    Review,
)
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import CLAIMING, Phase, start
from cribbage_qt.engine.record import Record, put, turned_to
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.view import Stakes, View

_OPENERS = (events.Dealt, events.Threw, events.Turned, events.Played, events.Shown)
_OWN = (Source.HAND, Source.CRIB)


class Ledger:
    def __init__(self, record: Record, stakes: Stakes) -> None:
        self._resigned, record = record.resigned, record._replace(resigned=None)
        last, story = replay(record)
        if last.phase in CLAIMING and not last.showing:  # A card is not played until it is pegged.
            last, story = replay(record := [*decisions(record)][-1].before.record)
        self._record, self._rules, self._last, self._story = record, record.rules, last, story
        self._stakes = stakes
        self._positions = [move.before for move in decisions(record)] + [self._last]
        self._made, self._number, self._told, self._scores = 0, 0, 0, start(record).scores
        self._counted, self._counts = 0, 0  # Hands and cribs, in this deal and in all.
        self._plays = cache(evaluate.plays)
        self._moments: list[Moment] = []
        self._decisions: list[Graded] = []
        self._miscounts: list[Miscount] = []

    def review(self, checkpoint: Callable[[], None]) -> Review:
        self._note(Occasion.START, self._record.first_dealer, self._at_rest(self._scores))
        for told, beat in _beats(self._story):
            checkpoint()
            self._told = told
            self._enter(beat)
        errors: list[Graded | Miscount] = [*self._decisions, *self._miscounts]
        seats = range(self._rules.seats)
        return Review(
            self._moments[-1].chance,
            self._last.phase is Phase.OVER,
            tuple(_rounded(sum(e.loss for e in errors if e.player == seat)) for seat in seats),
            tuple(self._moments),
            tuple(self._decisions),
            tuple(self._miscounts),
            card_luck(self._record),
            self._stakes,
            self._resigned,
        )

    def _enter(self, beat: Sequence[Event]) -> None:
        before, taken = self._scores, 0
        for event in beat:
            if isinstance(event, events.Scored):
                self._scores = put(self._scores, event.side, event.after)
                taken += event.points * (event.source is Source.MUGGINS)
        match [event for event in beat if not isinstance(event, events.Claimed | events.Checked)]:
            case [events.Dealt(number, dealer), *_]:
                self._number, self._counted = number, 0
                self._note(Occasion.DEAL, dealer, advise(self._view(REVIEWED)).win)
            case [events.Threw(seat, cards), *_]:
                self._throw(seat, cards)
            case [events.Turned(), *_]:
                self._note(
                    Occasion.STARTER, self._record.dealer_of(self._number), self._in_the_play()
                )
            case [events.Played(seat, card), *_]:
                self._play(seat, card)
            case [events.Shown(), events.Counted() as counted, *_]:
                pegged = (
                    e.points for e in beat if isinstance(e, events.Scored) and e.source in _OWN
                )
                self._count(counted, before, max(taken, counted.count.points - sum(pegged)))

    def _view(self, seat: int) -> View:
        stakes = self._stakes.of_the_rivals if self._rules.side_of(seat) else self._stakes
        return self._positions[self._made].view(seat, stakes)

    def _throw(self, seat: int, cards: Cards) -> None:
        advice = advise(self._view(seat))
        self._charge(seat, cards, advice.best, advice.win, advice.grade(cards), advice.at_stake)
        self._made += 1
        chance = advice.option(cards).win if seat == REVIEWED else self._moments[-1].chance
        self._note(Occasion.THROW, seat, chance)

    def _play(self, seat: int, card: Card) -> None:
        view, chance = self._view(seat), None
        if seat == REVIEWED or len(view.playable) > 1:
            best, *others = options = self._plays(view)
            chosen = next(option for option in options if option.card == card)
            if others:
                at_stake = any(compare(best, option).mark for option in others)
                self._charge(seat, (card,), best.cards, best.win, compare(best, chosen), at_stake)
            chance = chosen.win if seat == REVIEWED else None
        self._made += 1
        self._note(Occasion.PLAY, seat, self._in_the_play() if chance is None else chance)

    def _in_the_play(self) -> float:
        """Player 0's chance at any point from the starter to the last card."""
        game = self._positions[self._made]
        if len(game.record.deals) > self._number or game.phase is not Phase.PLAY:
            return self._at_rest(self._scores)
        if game.turn == REVIEWED:
            return self._plays(self._view(REVIEWED))[0].win
        return evaluate.waiting_chance(self._view(REVIEWED), game.turn)

    def _at_rest(self, scores: tuple[int, ...], seat: int = REVIEWED) -> float:
        so_far = self._record._replace(deals=self._record.deals[: self._number])
        side = self._rules.side_of(seat)
        turned = scores[side:] + scores[:side]
        return chance_between_moves(turned_to(seat, so_far), turned, self._counted)

    def _count(self, counted: events.Counted, before: tuple[int, ...], taken: int) -> None:
        """`before` are the scores, and `taken` is what a miscount gave away."""
        seat, points = counted.shown.seat, counted.count.points
        self._counted += 1
        step = Occasion.CRIB if counted.shown.crib else Occasion.HAND
        self._note(step, seat, self._at_rest(self._scores))
        if taken:
            side = self._rules.side_of(seat)
            due = put(before, side, min(before[side] + points, self._rules.game_hole))
            chance = self._at_rest(due, seat)
            loss = max(_rounded(chance - self._at_rest(self._scores, seat)), 0.0)
            place, too_high = (len(self._moments) - 1, self._number), (counted.claim or 0) > points
            missed = Miscount(*place, taken, loss, Mark.BEST, seat, too_high, self._counts)
            self._miscounts.append(missed._replace(mark=graded(chance, loss, missed.points).mark))
        self._counts += 1

    def _charge(
        self, seat: int, cards: Cards, best: Cards, win: float, grade: Grade, at_stake: bool
    ) -> None:
        chosen = tuple(sorted(cards))
        best = best if grade.loss or grade.points else chosen
        place = len(self._moments), self._made, self._number, seat
        lone_throw = len(chosen) == 1 and self._view(seat).must_throw
        self._decisions.append(Graded(*place, chosen, best, win, *grade, at_stake, lone_throw))

    def _note(self, step: Occasion, seat: int, chance: float) -> None:
        if self._rules.game_hole in self._scores:
            chance = self._at_rest(self._scores)
        self._moments.append(Moment(step, self._number, seat, self._told, _rounded(chance)))


def _beats(story: Sequence[Event]) -> Iterator[tuple[int, Sequence[Event]]]:
    """Each deal, move, starter and count with its scores, and where in the story it ends.

    A restart is left to the next, so that the table still shows the count that was finished.
    """
    starts = [n for n, event in enumerate(story) if isinstance(event, _OPENERS)]
    for first, stop in pairwise([*starts, len(story)]):
        yield stop - isinstance(story[stop - 1], events.Restarted), story[first:stop]


def _rounded(chance: float) -> float:
    return round(chance, WIN_PLACES) + 0.0  # The sum turns -0.0 into 0.0.
