"""What one seat can see."""

from itertools import combinations
from typing import NamedTuple

from cribbage_qt.engine.cards import Card, Cards, total
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.engine.scoring import MAX_COUNT


def playable(hand: Cards, pile: Cards) -> Cards:
    room = MAX_COUNT - total(pile)
    return tuple(hand if room >= 10 else [card for card in hand if card.rank <= room])


class Stakes(NamedTuple):
    """What each finish is worth to a side."""

    skunk_for: float = 1
    win: float = 1
    loss: float = 0
    skunk_against: float = 0

    @property
    def of_the_rivals(self) -> "Stakes":
        """If they gain whatever this side loses."""
        return Stakes(*(self.win + self.loss - worth for worth in reversed(self)))


WIN_OR_LOSE = Stakes()


class View(NamedTuple):
    """All that a player is given to choose a move: the fields of the bot protocol.

    `hand` and `thrown` are sorted, and two seats leave the last two fields alone, so that one
    position is one `View`. A *place* is counted to my left, and mine is 0.
    """

    dealer: bool
    scores: tuple[int, ...]  # By side, clockwise from mine.
    hand: Cards  # Not yet thrown or laid.
    laid: Cards = ()  # My cards among `plays`.
    thrown: Cards = ()
    starter: Card | None = None
    plays: Cards = ()  # Everybody's cards this deal, in order.
    pile: Cards = ()  # Those of the current count.
    rules: Rules = STANDARD
    stakes: Stakes = WIN_OR_LOSE
    other_dealer: int = 1  # The dealer's place, if I am not the dealer.
    places: tuple[int, ...] = ()  # Of whoever laid each of `plays`.

    @property
    def must_throw(self) -> bool:
        return not self.thrown

    @property
    def playable(self) -> Cards:
        return playable(self.hand, self.pile)

    @property
    def dealer_at(self) -> int:
        return 0 if self.dealer else self.other_dealer

    @property
    def own_crib(self) -> bool:
        """Whether the crib scores for my side."""
        return self.rules.side_of(self.dealer_at) == 0

    @property
    def laid_by(self) -> tuple[int, ...]:
        return self.places or tuple([int(card not in self.laid) for card in self.plays])

    @property
    def moves(self) -> list[Throw] | list[Play]:
        """What I could do if it were my turn."""
        if self.must_throw:
            return list(map(Throw, combinations(self.hand, self.rules.thrown)))
        return list(map(Play, self.playable))

    def move_of(self, cards: Cards) -> Throw | Play:
        return Throw(cards) if self.must_throw else Play(*cards)
