"""Goes through a game and puts each change in player 0's chance down to a decision or to luck.

A decision is charged when it is made, at what it cost in its maker's own view. Each deal, starter
and crib is set against what could be expected just before. Player 1 is the opponent.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.evaluation.evaluate import WIN_PLACES
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.marks import Grade, compare, graded
from cribbage_qt.analysis.review.card_luck import card_luck
from cribbage_qt.analysis.review.findings import (
    Graded,
    Luck,
    Miscount,
    Moment,
    Occasion,
    Review,
)
from cribbage_qt.analysis.review.show_chances import ShowChances
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import Deal, Record, put
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View

_ME, _THEM = 0, 1
_OPENERS = (events.Dealt, events.Threw, events.Turned, events.Played, events.Shown)


class Ledger:
    _six: View  # Player 0's, as this deal was dealt.
    _their_throw: Graded

    def __init__(self, record: Record, stakes: Stakes = WIN_OR_LOSE) -> None:
        self._stakes = stakes, Stakes(*(1 - worth for worth in reversed(stakes)))  # By player.
        self._record, (self._last, self._story) = record, replay(record)
        self._positions = [move.before for move in decisions(record)] + [self._last]
        self._plays = cache(evaluate.plays)
        self._made, self._number, self._told, self._scores = 0, 0, 0, record.scores
        self._luck = dict.fromkeys((Occasion.DEAL, Occasion.STARTER, Occasion.CRIB), 0.0)
        self._unseen_loss = 0.0  # Of the opponent's throw, until the show brings it out.
        self._moments: list[Moment] = []
        self._decisions: list[Graded] = []
        self._miscounts: list[Miscount] = []

    def review(self) -> Review:
        first = self._record.first_dealer
        self._note(Occasion.START, first, evaluate.win_chance(self._scores, first == _ME))
        for told, beat in beats(self._story):
            self._told = told
            self._enter(beat)
        return self._balance()

    @property
    def _chance(self) -> float:
        return self._moments[-1].chance

    @property
    def _deal(self) -> Deal:
        return self._record.deals[self._number - 1]

    @property
    def _dealer(self) -> int:
        return self._record.dealer_of(self._number)

    def _view(self, player: int) -> View:
        return self._positions[self._made].view(player, self._stakes[player])

    def _enter(self, beat: Sequence[Event]) -> None:
        before, taken = self._scores, 0
        for event in beat:
            if isinstance(event, events.Scored):
                self._scores = put(self._scores, event.seat, event.after)
                taken += event.points * (event.source is Source.MUGGINS)
        match beat:
            case [events.Dealt(number), *_]:
                self._number = number
                self._six = self._view(_ME)
                self._note_luck(Occasion.DEAL, advise(self._six).win)
            case [events.Threw(player, cards), *_]:
                self._throw(player, cards)
            case [events.Turned(starter), *_]:
                chances = evaluate.starter_chances(self._six, self._deal.thrown[_ME])
                self._note_luck(Occasion.STARTER, chances[starter])
            case [events.Played(player, card), *_]:
                self._play(player, card)
            case [events.Shown(), events.Counted() as counted, *_]:
                self._count(counted, before, taken)

    def _throw(self, player: int, cards: Cards) -> None:
        advice = advise(self._view(player))
        grade = advice.grade(cards)
        decision = self._charge(player, cards, advice.best, advice.win, grade, advice.at_stake)
        self._made += 1
        if player == _THEM:
            self._their_throw, self._unseen_loss = decision, decision.loss
        self._note(
            Occasion.THROW, player, advice.option(cards).win if player == _ME else self._chance
        )

    def _play(self, player: int, card: Card) -> None:
        view = self._view(player)
        if player == _ME or len(view.playable) > 1:
            best, *_ = options = self._plays(view)
            chosen = next(option for option in options if option.card == card)
            if len(options) > 1:
                grade, at_stake = compare(best, chosen), any(compare(best, o).mark for o in options)
                self._charge(player, (card,), (best.card,), best.win, grade, at_stake)
        self._made += 1
        last = len(view.plays) == 7
        self._note(Occasion.PLAY, player, chosen.win if player == _ME else self._after_reply(last))

    def _after_reply(self, last_card: bool) -> float:
        if self._scores[_THEM] == GAME_HOLE:
            return 0.0
        if last_card:
            return ShowChances(self._deal, self._dealer).chance(self._scores, counted=0)
        view, my_turn = self._view(_ME), self._positions[self._made].turn == _ME
        return self._plays(view)[0].win if my_turn else evaluate.waiting_chance(view)

    def _count(self, counted: events.Counted, before: tuple[int, ...], taken: int) -> None:
        show, shown = ShowChances(self._deal, self._dealer), counted.shown
        if shown.crib:
            due = float(show.by_crib(before, 2)[counted.count.points])
            expected = show.chance(before, 2) + show.due_to_their_throw(
                before, self._their_throw.best
            )
            self._luck[Occasion.CRIB] += due - expected
            self._unseen_loss = 0.0
            next_deal = evaluate.win_chance(self._scores, self._dealer != _ME)
            self._note(Occasion.CRIB, shown.seat, next_deal)
        else:
            earlier = int(shown.seat == self._dealer)
            due = show.chance(before, earlier)
            self._note(Occasion.HAND, shown.seat, show.chance(self._scores, earlier + 1))
        if taken:
            self._miscount(counted, taken, due)

    def _miscount(self, counted: events.Counted, taken: int, due: float) -> None:
        """`due` is the chance had the claim been right, and `taken` what muggins gave instead."""
        player, too_high = counted.shown.seat, (counted.claim or 0) > counted.count.points
        loss = max(rounded((due - self._chance) * (1 if player == _ME else -1)), 0.0)
        # Each point missed is one lost, and one more for the opponent.
        mark = graded(due, loss, taken if too_high else 2 * taken).mark
        place = len(self._moments) - 1, self._number
        self._miscounts.append(Miscount(*place, taken, loss, mark, player, too_high))

    def _charge(
        self, player: int, cards: Cards, best: Cards, win: float, grade: Grade, at_stake: bool
    ) -> Graded:
        chosen = tuple(sorted(cards))
        best = best if grade.loss or grade.points else chosen
        place = len(self._moments), self._made, self._number, player
        self._decisions.append(Graded(*place, chosen, best, win, *grade, at_stake))
        return self._decisions[-1]

    def _note_luck(self, step: Occasion, chance: float) -> None:
        before = self._chance
        self._note(step, self._dealer, chance)
        self._luck[step] += self._chance - before

    def _note(self, step: Occasion, player: int, chance: float) -> None:
        if GAME_HOLE in self._scores:
            chance = float(self._scores[_ME] == GAME_HOLE)
        chance = rounded(min(max(chance, 0.0), 1.0))
        self._moments.append(Moment(step, self._number, player, self._told, chance))

    def _balance(self) -> Review:
        finished = self._last.phase is Phase.OVER
        end = self._chance if finished else rounded(min(self._chance + self._unseen_loss, 1.0))
        errors: list[Graded | Miscount] = [*self._decisions, *self._miscounts]
        own, theirs = (
            sum(error.loss for error in errors if error.player == player) for player in (_ME, _THEM)
        )
        deals, starters, cribs = map(rounded, self._luck.values())
        luck = end - self._moments[0].chance + own - theirs
        return Review(
            end,
            finished,
            (rounded(own), rounded(theirs)),
            Luck(deals, starters, cribs, rounded(luck - deals - starters - cribs)),
            tuple(self._moments),
            tuple(self._decisions),
            tuple(self._miscounts),
            card_luck(self._record),
            self._stakes[_ME],
        )


def beats(story: Sequence[Event]) -> Iterator[tuple[int, Sequence[Event]]]:
    """Each deal, move, starter and count with its scores, and where in the story it ends.

    A restart is left to the next, so that the table still shows the count that was finished.
    """
    starts = [n for n, event in enumerate(story) if isinstance(event, _OPENERS)]
    for start, stop in pairwise([*starts, len(story)]):
        yield stop - isinstance(story[stop - 1], events.Restarted), story[start:stop]


def rounded(chance: float) -> float:
    return round(chance, WIN_PLACES) + 0.0  # The sum turns -0.0 into 0.0.
