"""What every player is, and the dice that they share."""

from random import Random
from typing import Protocol

from cribbage_qt.engine.cards import Card, Cards, require_distinct, spell, total
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.view import View


class Player(Protocol):
    def throw(self, view: View) -> Cards:
        """The cards of `view.hand` for the crib: as many as `view.rules` asks."""

    def play(self, view: View) -> Card:
        """One of `view.playable`."""


def move_by(player: Player, view: View) -> Throw | Play:
    """A player is not asked for a forced card."""
    if view.must_throw:
        return Throw(tuple(player.throw(view)))
    choices = view.playable
    return Play(choices[0] if len(choices) == 1 else player.play(view))


def checked(cards: Cards, view: View) -> Cards:
    """The move of a player that is not ours. A `ValueError` says why it is illegal."""
    size = view.rules.thrown if view.must_throw else 1
    if len(cards) != size:
        raise ValueError(f"[{spell(cards)}] is not {size} card{'s' * (size > 1)}")
    require_distinct(cards)
    for card in cards:
        if card not in view.hand:
            raise ValueError(f"{card} is not in its hand, {spell(view.hand)}")
        if card not in view.playable:
            raise ValueError(f"{card} takes the count to {total((*view.pile, card))}, over 31")
    return cards


def dice(name: str, view: View) -> Random:
    """Randomness that is the same whenever this player meets this position."""
    return Random(f"{name}:{_spelled(view)}")


def _spelled(view: View) -> str:
    """Every level's moves hang on this text, so it must not follow changes to `View`."""

    def cards(some: Cards) -> str:
        return f"({', '.join(f'<{card}>' for card in some)}{',' * (len(some) == 1)})"

    starter = view.starter and f"<{view.starter}>"
    return (
        f"View(dealer={view.dealer}, scores={view.scores}, hand={cards(view.hand)}, "
        f"laid={cards(view.laid)}, thrown={cards(view.thrown)}, starter={starter}, "
        f"plays={cards(view.plays)}, pile={cards(view.pile)})"
    )
