"""What each move from a position is worth.

Importing this loads no NumPy. `advise` does, and belongs on a worker.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cribbage_qt.ai.judge.options import Outlook, Skunks, ThrowOption
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.analysis.facts import Idea, Reason
from cribbage_qt.analysis.marks import LAST_HOPE, Grade, Mark, compare
from cribbage_qt.engine.cards import DECK, Card, Cards, spell, total
from cribbage_qt.engine.scoring import count_kept, peg_points
from cribbage_qt.engine.view import View, playable

if TYPE_CHECKING:
    from cribbage_qt.ai.ranks import Flags, Floats

__all__ = ["Advice", "CardOption", "Grade", "Mark", "Option", "advise"]

# By the cards kept: from this near the game hole, whoever counts earlier nearly always goes out.
_AS_GOOD_AS_OUT = {3: 2, 4: 4}
_HALF_A_POINT = 0.5


class CardOption(NamedTuple):
    cards: Cards  # One card.
    points: float  # Mean net pegging, from this card to the end of the play.
    win: float
    makes: int  # The count.
    pegs: int  # At once, without any go.
    risk: float  # The chance that an opponent holds a card that scores on it.
    outlook: Outlook
    skunks: Skunks | None = None

    @property
    def worth(self) -> float:
        return self.skunks.worth if self.skunks else self.win


Option = ThrowOption | CardOption


class Advice(NamedTuple):
    view: View
    options: tuple[Option, ...]  # Best first.
    reasons: tuple[Reason, ...] = ()  # For each option, once `analysis.reasons` has found them.
    guessed: Cards = ()  # Stand-ins in the view, for a throw that is not known.

    @property
    def throws(self) -> list[ThrowOption]:
        return [option for option in self.options if isinstance(option, ThrowOption)]

    @property
    def plays(self) -> list[CardOption]:
        return [option for option in self.options if isinstance(option, CardOption)]

    @property
    def unseen(self) -> Cards:
        view = self.view
        seen = {*view.hand, *view.thrown, *view.plays, view.starter}.difference(self.guessed)
        return tuple([card for card in DECK if card not in seen])

    @property
    def best(self) -> Cards:
        return self.options[0].cards

    @property
    def win(self) -> float:
        return self.options[0].win

    @property
    def at_stake(self) -> bool:
        """Whether any move is worse than the best."""
        return any(self.grade(option.cards).mark for option in reversed(self.options))

    @property
    def needs(self) -> tuple[int, int]:
        """The points that the player's side, and its nearest rival, lack of the game hole."""
        own, *others = (self.view.rules.game_hole - score for score in self.view.scores)
        return own, min(others)

    @property
    def counts_first(self) -> bool:
        return self.view.rules.left_of(self.view.dealer_at) == 0

    @property
    def _dealer_must_peg(self) -> bool:
        """The dealer always pegs one, if two play out all their cards."""
        return self.view.rules.seats == 2 and not self.view.rules.one_count

    @property
    def hand_needs(self) -> int:
        return self.needs[0] - (self.view.dealer and self._dealer_must_peg)

    @property
    def rests_on_the_play(self) -> bool:
        """Whether the player's hand is unlikely ever to be counted."""
        view, rules = self.view, self.view.rules
        if rules.out_loses:
            return False
        order = rules.round_from(view.dealer_at)
        earlier = [
            view.scores[side] for side in map(rules.side_of, order[: order.index(0)]) if side
        ]
        if earlier and rules.game_hole - max(earlier) <= _AS_GOOD_AS_OUT[rules.kept]:
            return True
        return self._dealer_must_peg and self.needs[view.dealer_at] == 1

    def is_sure(self, throw: ThrowOption) -> bool:
        """Whether the hand goes out with any starter, so that the crib is never counted."""
        return throw.least >= self.hand_needs and not self.view.rules.out_loses

    def enough(self, throw: ThrowOption) -> float:
        """The share of starters with which the hand reaches the game hole."""
        return sum(points >= self.hand_needs for points in throw.counts) / len(throw.counts)

    def shortfalls(self, best: ThrowOption, throw: ThrowOption) -> tuple[float, float, float]:
        """In the hand, the crib and the pegging, as far as each will be counted."""
        pegging = best.pegging - throw.pegging
        if self.rests_on_the_play:
            return 0, 0, pegging
        if self.is_sure(best):
            lacking = self.hand_needs - throw.hand
            return max(lacking, 0), 0, pegging
        crib = best.crib - throw.crib
        if not self.view.own_crib:
            crib /= 1 - self.view.rules.sides
        sign = wanted(self.view.rules)
        return sign * (best.hand - throw.hand), sign * crib, sign * pegging

    def option(self, cards: Iterable[Card]) -> Option:
        move = tuple(sorted(cards))
        for option in self.options:
            if option.cards == move:
                return option
        raise ValueError(f"{spell(move)} is not a move here")

    def reason(self, cards: Iterable[Card]) -> Reason:
        """Why the best move is better than this one. Its own has the merits that a hint gives."""
        return self.reasons[self.options.index(self.option(cards))]

    def is_close(self, cards: Cards) -> bool:
        """Whether this move is as good as the best, or worse by little and for no plain reason."""
        grade = self.grade(cards)
        slight = grade.mark is Mark.GOOD and grade.points < _HALF_A_POINT
        return grade.mark is Mark.BEST or (slight and not self.reason(cards).is_plain)

    @property
    def rival(self) -> Cards:
        """The move that a player would be likeliest to make instead, or with none, the best.

        It has more points in sight, or else is the next that is plainly worse, or else the next.
        """

        def ranks(option: Option) -> list[int]:
            return [card.rank for card in option.cards]

        def in_sight(option: Option) -> int:
            return option.pegs if isinstance(option, CardOption) else count_kept(option.keep).points

        best = self.options[0]
        others = [option for option in self.options if ranks(option) != ranks(best)]
        worse = [option for option in others if self.grade(option.cards).mark > Mark.BEST]
        greedy = max(worse, key=in_sight, default=best)
        if in_sight(greedy) > in_sight(best) and not self.view.rules.out_loses:
            return greedy.cards
        clear = [option for option in worse if not self.is_close(option.cards)]
        costly = [option for option in clear if self.grade(option.cards).mark > Mark.GOOD]
        told = [one for one in others if self.reason(one.cards).idea is not Idea.IN_THE_LONG_RUN]
        return next(iter(costly or clear or told or others), best).cards

    def grade(self, cards: Iterable[Card]) -> Grade:
        best, chosen = self.options[0], self.option(cards)
        if isinstance(best, ThrowOption) and isinstance(chosen, ThrowOption):
            # Points past the game hole are no loss.
            won = chosen.win > 1 - LAST_HOPE and self.is_sure(chosen)
            lost = 0 if won else sum(self.shortfalls(best, chosen))
            best = best._replace(points=chosen.points + lost)
        return compare(best, chosen)


@lru_cache(maxsize=128)  # The hint, the tutor, a review and its reasons ask about the same moves.
def advise(view: View) -> Advice:
    """For a player who is to throw, or whose turn it is to lay a card."""
    from cribbage_qt.ai.judge import evaluate

    if view.must_throw:
        return Advice(view, tuple(evaluate.throws(view)))
    beliefs, options = evaluate.beliefs(view), []
    hands = [beliefs.ranks_held(place) for place in range(1, view.rules.seats)]
    for card, points, win, outlook, skunks in evaluate.plays(view):
        pile = (*view.pile, card)
        risk = _risk(view, pile, beliefs.unseen, hands)
        figures = points, win, total(pile), peg_points(pile), risk, outlook, skunks
        options.append(CardOption((card,), *figures))
    return Advice(view, tuple(options))


def _risk(view: View, pile: Cards, unseen: Cards, hands: "list[tuple[Flags, Floats]]") -> float:
    """The next card of this count comes from the first of the others who has one that fits."""
    fitting = {card.rank - 1: card for card in playable(unseen, pile)}
    scoring = [rank for rank, card in fitting.items() if peg_points((*pile, card))]
    passes, risk = 1.0, 0.0
    for place, (holds, chances) in enumerate(hands, 1):
        if view.rules.side_of(place):
            risk += passes * float(chances @ holds[:, scoring].any(axis=1))
        passes *= float(chances @ ~holds[:, list(fitting)].any(axis=1))
    return min(risk, 1.0)
