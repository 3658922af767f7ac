"""Goes through a game of another form, and puts each change in player 0's chance down to a
decision or to luck, as `ledger` does in the standard game."""

from collections.abc import Sequence

from cribbage_qt.ai.any_form import evaluate
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.marks import graded
from cribbage_qt.analysis.review.any_form_card_luck import card_luck
from cribbage_qt.analysis.review.chances import chance_between_moves
from cribbage_qt.analysis.review.findings import (
    REVIEWED,
    Graded,
    Luck,
    Miscount,
    Moment,
    Occasion,
    Review,
)
from cribbage_qt.analysis.review.ledger import beats, rounded
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.record import Record, put, turned_to
from cribbage_qt.engine.replay import decisions, replay

_IN_DOUBT = 1e-4  # That every guess ends one way does not settle the game.


class AnyFormLedger:
    def __init__(self, record: Record) -> None:
        self._record, self._rules, (self._last, self._story) = record, record.rules, replay(record)
        self._positions = [move.before for move in decisions(record)] + [self._last]
        self._made, self._number, self._counted, self._told = 0, 0, 0, 0
        self._scores = start(record).scores
        self._luck = dict.fromkeys((Occasion.DEAL, Occasion.STARTER, Occasion.CRIB), 0.0)
        self._moments: list[Moment] = []
        self._decisions: list[Graded] = []
        self._miscounts: list[Miscount] = []

    def review(self) -> Review:
        self._note(Occasion.START, self._record.first_dealer, self._at_rest(self._scores))
        for told, beat in beats(self._story):
            self._told = told
            self._enter(beat)
        return self._balance()

    @property
    def _chance(self) -> float:
        return self._moments[-1].chance

    def _enter(self, beat: Sequence[Event]) -> None:
        before, taken = self._scores, 0
        for event in beat:
            if isinstance(event, events.Scored):
                self._scores = put(self._scores, event.side, event.after)
                taken += event.points * (event.source is Source.MUGGINS)
        match beat:
            case [events.Dealt(number), *_]:
                self._number, self._counted = number, 0
                self._note_luck(Occasion.DEAL, self._seen_now())
            case [events.Threw(seat, cards), *_]:
                chance = self._move(seat, cards)
                self._note(Occasion.THROW, seat, self._chance if chance is None else chance)
            case [events.Turned(), *_]:
                self._note_luck(Occasion.STARTER, self._seen_now())
            case [events.Played(seat, card), *_]:
                chance = self._move(seat, (card,))
                self._note(Occasion.PLAY, seat, self._seen_now() if chance is None else chance)
            case [events.Shown(), events.Counted() as counted, *_]:
                self._count(counted, before, taken)

    def _move(self, seat: int, cards: Cards) -> float | None:
        """Charge a move to its maker. If that is player 0, the chance that it leaves."""
        view = self._positions[self._made].view(seat)
        if len(view.moves) > 1:
            advice, chosen = advise(view), tuple(sorted(cards))
            grade = advice.grade(chosen)
            best = advice.best if grade.loss or grade.points else chosen
            place = len(self._moments), self._made, self._number, seat
            lone_throw = view.must_throw and len(chosen) == 1
            self._decisions.append(
                Graded(*place, chosen, best, advice.win, *grade, advice.at_stake, lone_throw)
            )
        self._made += 1
        return advise(view).option(cards).win if seat == REVIEWED else None

    def _seen_now(self) -> float:
        """Player 0's chance as the cards are dealt, or at any point from the starter on."""
        game = self._positions[self._made]
        if len(game.record.deals) > self._number or game.phase not in (Phase.THROW, Phase.PLAY):
            return self._at_rest(self._scores)
        if REVIEWED in game.to_move:
            return advise(game.view(REVIEWED)).win
        return evaluate.waiting_chance(game.view(REVIEWED), game.turn)

    def _at_rest(self, scores: tuple[int, ...], seat: int = REVIEWED) -> float:
        so_far = self._record._replace(deals=self._record.deals[: self._number])
        side = self._rules.side_of(seat)
        turned = scores[side:] + scores[:side]
        return chance_between_moves(turned_to(seat, so_far), turned, self._counted)

    def _count(self, counted: events.Counted, before: tuple[int, ...], taken: int) -> None:
        seat, points = counted.shown.seat, counted.count.points
        side = self._rules.side_of(seat)
        due = put(before, side, min(before[side] + points, self._rules.game_hole))
        self._counted += 1
        if counted.shown.crib:
            self._luck[Occasion.CRIB] += self._at_rest(due) - self._chance
        step = Occasion.CRIB if counted.shown.crib else Occasion.HAND
        self._note(step, seat, self._at_rest(self._scores))
        if taken:
            chance, too_high = self._at_rest(due, seat), (counted.claim or 0) > points
            loss = max(rounded(chance - self._at_rest(self._scores, seat)), 0.0)
            # Each point missed is one lost, and one more for an opponent.
            mark = graded(chance, loss, taken if too_high else 2 * taken).mark
            place = len(self._moments) - 1, self._number
            self._miscounts.append(Miscount(*place, taken, loss, mark, seat, too_high))

    def _note_luck(self, step: Occasion, chance: float) -> None:
        before = self._chance
        self._note(step, self._record.dealer_of(self._number), chance)
        self._luck[step] += self._chance - before

    def _note(self, step: Occasion, seat: int, chance: float) -> None:
        if self._rules.game_hole not in self._scores:
            chance = min(max(chance, _IN_DOUBT), 1 - _IN_DOUBT)
        self._moments.append(Moment(step, self._number, seat, self._told, rounded(chance)))

    def _balance(self) -> Review:
        errors: list[Graded | Miscount] = [*self._decisions, *self._miscounts]
        loss = [
            rounded(sum(error.loss for error in errors if error.player == seat))
            for seat in range(self._rules.seats)
        ]
        deals, starters, cribs = map(rounded, self._luck.values())
        found = Review(
            self._chance,
            self._last.phase is Phase.OVER,
            tuple(loss),
            Luck(deals, starters, cribs, 0.0),
            tuple(self._moments),
            tuple(self._decisions),
            tuple(self._miscounts),
            card_luck(self._record),
        )
        decided = found.handed_over - found.loss[REVIEWED] - found.partner_loss
        rest = rounded(found.end - found.start - decided - found.luck)
        return found._replace(split=found.split._replace(opponent=rest))
