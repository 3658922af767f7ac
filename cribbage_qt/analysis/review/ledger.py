"""Goes through a game and puts each change in player 0's chance down to a decision or to luck.

A decision is charged when it is made, at what it cost in its maker's own view. Deals, starters
and cribs are each set against what could be expected just before. What then remains is what the
opponent turned out to hold, beyond the errors already charged to it.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.evaluation.evaluate import WIN_PLACES
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.marks import Grade, compare, graded
from cribbage_qt.analysis.review.findings import Graded, Luck, Miscount, Moment, Occasion, Review
from cribbage_qt.analysis.review.show_chances import ShowChances
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import COMPUTER, PERSON, Deal, Record, put
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View

_OPENERS = (events.Dealt, events.Threw, events.Turned, events.Played, events.Shown)


class Ledger:
    _six: View  # Player 0's, as this deal was dealt.
    _their_throw: Graded

    def __init__(self, record: Record) -> None:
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
        self._note(Occasion.START, first, evaluate.win_chance(self._scores, first == PERSON))
        for told, beat in _beats(self._story):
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

    def _enter(self, beat: Sequence[Event]) -> None:
        before, missed = self._scores, 0
        for event in beat:
            if isinstance(event, events.Scored):
                self._scores = put(self._scores, event.seat, event.after)
                missed += event.points * (event.source is Source.MUGGINS)
        match beat:
            case [events.Dealt(number, dealer, hands), *_]:
                self._number = number
                self._six = View(dealer == PERSON, before, tuple(sorted(hands[PERSON])))
                self._note_luck(Occasion.DEAL, advise(self._six).win)
            case [events.Threw(player, cards), *_]:
                self._throw(player, cards)
            case [events.Turned(starter), *_]:
                chances = evaluate.starter_chances(self._six, self._deal.thrown[PERSON])
                self._note_luck(Occasion.STARTER, chances[starter])
            case [events.Played(player, card), *_]:
                self._play(player, card)
            case [events.Shown(), events.Counted() as counted, *_]:
                self._count(counted, before, missed)

    def _throw(self, player: int, cards: Cards) -> None:
        advice = advise(self._positions[self._made].view(player))
        grade = advice.grade(cards)
        decision = self._charge(player, cards, advice.best, advice.win, grade, advice.at_stake)
        self._made += 1
        if player == COMPUTER:
            self._their_throw, self._unseen_loss = decision, decision.loss
        self._note(Occasion.THROW, player, self._chance - decision.loss * (player == PERSON))

    def _play(self, player: int, card: Card) -> None:
        view = self._positions[self._made].view(player)
        if player == PERSON or len(view.playable) > 1:
            best, *_ = options = self._plays(view)
            chosen = next(option for option in options if option.card == card)
            if len(options) > 1:
                grade, at_stake = compare(best, chosen), any(compare(best, o).mark for o in options)
                self._charge(player, (card,), (best.card,), best.win, grade, at_stake)
        self._made += 1
        last = len(view.plays) == 7
        self._note(
            Occasion.PLAY, player, chosen.win if player == PERSON else self._after_reply(last)
        )

    def _after_reply(self, last_card: bool) -> float:
        if self._scores[COMPUTER] == GAME_HOLE:
            return 0.0
        if last_card:
            return ShowChances(self._deal, self._dealer).chance(self._scores, counted=0)
        game = self._positions[self._made]
        view = game.view(PERSON)
        return self._plays(view)[0].win if game.turn == PERSON else evaluate.waiting_chance(view)

    def _count(self, counted: events.Counted, before: tuple[int, ...], missed: int) -> None:
        show, shown = ShowChances(self._deal, self._dealer), counted.shown
        if shown.crib:
            due = float(show.by_crib(before, 2)[counted.count.points])
            expected = show.chance(before, 2) + show.due_to_their_throw(
                before, self._their_throw.best
            )
            self._luck[Occasion.CRIB] += due - expected
            self._unseen_loss = 0.0
            next_deal = evaluate.win_chance(self._scores, self._dealer != PERSON)
            self._note(Occasion.CRIB, shown.seat, next_deal)
        else:
            earlier = int(shown.seat == self._dealer)
            due = show.chance(before, earlier)
            self._note(Occasion.HAND, shown.seat, show.chance(self._scores, earlier + 1))
        if missed:
            loss = max(_rounded(due - self._chance), 0.0)
            # Each point missed is one lost, and one more for the opponent.
            mark = graded(due, loss, 2 * missed).mark
            self._miscounts.append(
                Miscount(len(self._moments) - 1, self._number, missed, loss, mark)
            )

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
            chance = float(self._scores[PERSON] == GAME_HOLE)
        chance = _rounded(min(max(chance, 0.0), 1.0))
        self._moments.append(Moment(step, self._number, player, self._told, chance))

    def _balance(self) -> Review:
        finished = self._last.phase is Phase.OVER
        end = self._chance if finished else _rounded(min(self._chance + self._unseen_loss, 1.0))
        own, theirs = (
            sum(decision.loss for decision in self._decisions if decision.player == player)
            for player in (PERSON, COMPUTER)
        )
        own += sum(miscount.loss for miscount in self._miscounts)
        deals, starters, cribs = map(_rounded, self._luck.values())
        luck = end - self._moments[0].chance + own - theirs
        return Review(
            end,
            finished,
            (_rounded(own), _rounded(theirs)),
            Luck(deals, starters, cribs, _rounded(luck - deals - starters - cribs)),
            tuple(self._moments),
            tuple(self._decisions),
            tuple(self._miscounts),
        )


def _beats(story: Sequence[Event]) -> Iterator[tuple[int, Sequence[Event]]]:
    """Each deal, move, starter and count with its scores, and where in the story it ends.

    A restart is left to the next, so that the table still shows the count that was finished.
    """
    starts = [n for n, event in enumerate(story) if isinstance(event, _OPENERS)]
    for start, stop in pairwise([*starts, len(story)]):
        yield stop - isinstance(story[stop - 1], events.Restarted), story[start:stop]


def _rounded(chance: float) -> float:
    return round(chance, WIN_PLACES) + 0.0  # The sum turns -0.0 into 0.0.
