"""The ledger of a standard game, by Hard's own evaluation. Player 1 is the opponent."""

from functools import cache

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.marks import compare
from cribbage_qt.analysis.review.card_luck import card_luck
from cribbage_qt.analysis.review.findings import (
    Graded,
    Luck,
    Occasion,
    Review,
)
from cribbage_qt.analysis.review.ledger import Ledger, rounded
from cribbage_qt.analysis.review.show_chances import ShowChances
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View

_ME, _THEM = 0, 1


class StandardLedger(Ledger):
    _six: View  # Player 0's, as this deal was dealt.
    _their_throw: Graded

    def __init__(self, record: Record, stakes: Stakes = WIN_OR_LOSE) -> None:
        super().__init__(record)
        self._stakes = stakes, Stakes(*(1 - worth for worth in reversed(stakes)))  # By player.
        self._plays = cache(evaluate.plays)
        self._unseen_loss = 0.0  # Of the opponent's throw, until the show brings it out.

    @property
    def _deal(self) -> Deal:
        return self._record.deals[self._number - 1]

    def _view(self, player: int) -> View:
        return self._positions[self._made].view(player, self._stakes[player])

    def _at_the_start(self) -> float:
        return evaluate.win_chance(self._scores, self._record.first_dealer == _ME)

    def _once_dealt(self) -> float:
        self._six = self._view(_ME)
        return advise(self._six).win

    def _once_turned(self, starter: Card) -> float:
        return evaluate.starter_chances(self._six, self._deal.thrown[_ME])[starter]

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
            cost = (due - self._chance) * (1 if shown.seat == _ME else -1)
            self._miscount(counted, taken, due, cost)

    def _bounded(self, chance: float) -> float:
        if GAME_HOLE in self._scores:
            return float(self._scores[_ME] == GAME_HOLE)
        return min(max(chance, 0.0), 1.0)

    def _balance(self) -> Review:
        finished = self._last.phase is Phase.OVER
        end = self._chance if finished else rounded(min(self._chance + self._unseen_loss, 1.0))
        own, theirs = self._losses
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
