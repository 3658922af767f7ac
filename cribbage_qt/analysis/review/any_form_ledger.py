"""The ledger of a game in one of the other forms."""

from cribbage_qt.ai.any_form import evaluate
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.review.any_form_card_luck import card_luck
from cribbage_qt.analysis.review.chances import chance_between_moves
from cribbage_qt.analysis.review.findings import (
    REVIEWED,
    Luck,
    Occasion,
    Review,
)
from cribbage_qt.analysis.review.ledger import Ledger, rounded
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import put, turned_to

_IN_DOUBT = 1e-4  # That every guess ends one way does not settle the game.


class AnyFormLedger(Ledger):
    _counted = 0  # Hands and cribs, in this deal.

    def _at_the_start(self) -> float:
        return self._at_rest(self._scores)

    def _once_dealt(self) -> float:
        self._counted = 0
        return self._seen_now()

    def _once_turned(self, starter: Card) -> float:
        return self._seen_now()

    def _throw(self, seat: int, cards: Cards) -> None:
        chance = self._move(seat, cards)
        self._note(Occasion.THROW, seat, self._chance if chance is None else chance)

    def _play(self, seat: int, card: Card) -> None:
        chance = self._move(seat, (card,))
        self._note(Occasion.PLAY, seat, self._seen_now() if chance is None else chance)

    def _move(self, seat: int, cards: Cards) -> float | None:
        """Charge a move to its maker. If that is player 0, the chance that it leaves."""
        view = self._positions[self._made].view(seat)
        if len(view.moves) > 1:
            advice = advise(view)
            self._charge(seat, cards, advice.best, advice.win, advice.grade(cards), advice.at_stake)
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
            chance = self._at_rest(due, seat)
            self._miscount(counted, taken, chance, chance - self._at_rest(self._scores, seat))

    def _bounded(self, chance: float) -> float:
        if self._rules.game_hole in self._scores:
            return chance
        return min(max(chance, _IN_DOUBT), 1 - _IN_DOUBT)

    def _balance(self) -> Review:
        deals, starters, cribs = map(rounded, self._luck.values())
        found = Review(
            self._chance,
            self._last.phase is Phase.OVER,
            tuple(map(rounded, self._losses)),
            Luck(deals, starters, cribs, 0.0),
            tuple(self._moments),
            tuple(self._decisions),
            tuple(self._miscounts),
            card_luck(self._record),
        )
        decided = found.handed_over - found.loss[REVIEWED] - found.partner_loss
        rest = rounded(found.end - found.start - decided - found.luck)
        return found._replace(split=found.split._replace(opponent=rest))
