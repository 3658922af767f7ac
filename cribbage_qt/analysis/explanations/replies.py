"""What may follow a card in the play, as far as a player at the table could work it out."""

from typing import NamedTuple

from cribbage_qt.analysis.card_facts import CardOption
from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.combos import Combo, Kind
from cribbage_qt.engine.scoring import MAX_COUNT, peg_points, score_play
from cribbage_qt.engine.view import View, playable


class Threat(NamedTuple):
    """A rank that would score in reply."""

    rank: int
    unseen: int  # How many of that rank.
    held: float  # The chance that the next player has one.
    chance: float  # Its share of the card's risk.
    combos: tuple[Combo, ...]
    points: int
    answer: int  # The most that a card still in hand would then score.

    @property
    def kinds(self) -> set[Kind]:
        return {combo.kind for combo in self.combos}


def threats(view: View, play: CardOption) -> list[Threat]:
    seen = {*view.hand, *view.thrown, *view.plays, view.starter}
    unseen = [[c for c in DECK if c.rank == reply.rank and c not in seen] for reply in play.replies]
    every = sum(reply.chance for reply in play.replies) or 1
    return [
        Threat(
            reply.rank,
            len(cards),
            reply.chance,
            play.risk * reply.chance / every,
            score_play((*view.pile, *play.cards, cards[0])).combos,
            reply.points,
            reply.answer,
        )
        for reply, cards in zip(play.replies, unseen, strict=True)
    ]


def left_after(view: View, play: CardOption) -> Cards:
    return tuple(card for card in view.hand if card not in play.cards)


def best_next(view: View, play: CardOption, *between: Card) -> Card | None:
    """The card in hand that would peg most after `play` and any reply."""
    pile = (*view.pile, *play.cards, *between)
    fitting = playable(left_after(view, play), pile)
    return max(fitting, key=lambda card: peg_points((*pile, card)), default=None)


def follow_up(view: View, play: CardOption) -> tuple[float, int]:
    """With two seats: the chance of laying the next card too, and the most that it would peg."""
    card = best_next(view, play)
    if card is None or play.makes == MAX_COUNT:
        return 0, 0
    spent = len(view.plays) - len(view.laid) == view.rules.kept
    return 1 if spent else play.go, peg_points((*view.pile, *play.cards, card))
