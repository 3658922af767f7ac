"""What a character says, now and then. It speaks only of what lies face up for everyone."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.events import Counted, Won
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.text.players import Players

translate = QCoreApplication.translate

BIG_HAND = 16
CLOSE = 4  # Holes.


class Lines(NamedTuple):
    own_hand: str
    their_hand: str
    close_win: str
    close_loss: str
    skunked_them: str
    was_skunked: str


def reaction(table: TableState, players: Players) -> tuple[int, str] | None:
    """A seat and its words: to the end of the game, or to a deal's first big hand."""
    seats = [seat for seat, character in enumerate(players.characters) if character]
    if not seats:
        return None
    if table.won:
        return _to_the_end(table.won, seats, players) if table.won.resigned is None else None
    big = [counted for counted in table.counts if counted.count.points >= BIG_HAND]
    if not big or big[0] != table.counted or table.rules.out_loses:
        return None
    return _to_a_hand(big[0], seats, players)


def _to_a_hand(counted: Counted, seats: list[int], players: Players) -> tuple[int, str]:
    if (seat := counted.shown.seat) in seats:
        return seat, _lines(seat, players).own_hand
    return seats[0], _lines(seats[0], players).their_hand


def _to_the_end(won: Won, seats: list[int], players: Players) -> tuple[int, str] | None:
    rules = players.seating.rules
    gaps = [abs(score - won.scores[won.winner]) for score in won.scores]
    nearest = min(gap for side, gap in enumerate(gaps) if side != won.winner)
    for seat in seats:
        side, lines = rules.side_of(seat), _lines(seat, players)
        if side == won.winner:
            if won.skunk or nearest <= CLOSE:
                return seat, lines.skunked_them if won.skunk else lines.close_win
        elif won.skunks[side] or gaps[side] <= CLOSE:
            return seat, lines.was_skunked if won.skunks[side] else lines.close_loss
    return None


def _lines(seat: int, players: Players) -> Lines:
    character = players.characters[seat]
    assert character, "only a character reacts"
    return {
        "rabbit": Lines(
            translate("Reactions", "Oh my! Is all that mine?"),
            translate("Reactions", "I ran out of paws counting that."),
            translate("Reactions", "By a whisker!"),
            translate("Reactions", "One more hop and I’d have had it."),
            translate("Reactions", "Did I do that? Sorry!"),
            translate("Reactions", "I’ll be in my burrow."),
        ),
        "dog": Lines(
            translate("Reactions", "Look what I dug up!"),
            translate("Reactions", "Now that’s worth a wag."),
            translate("Reactions", "By a nose! Again? Again?"),
            translate("Reactions", "I was right on your heels."),
            translate("Reactions", "Best walk ever. Still friends?"),
            translate("Reactions", "Skunked. That means a bath."),
        ),
        "fox": Lines(
            translate("Reactions", "Just as I planned. Mostly."),
            translate("Reactions", "Hm. I’d have liked that one."),
            translate("Reactions", "Through the hedge, just in time."),
            translate("Reactions", "Outfoxed at the last gate."),
            translate("Reactions", "The cards ran my way tonight."),
            translate("Reactions", "Let’s never speak of this."),
        ),
        "owl": Lines(
            translate("Reactions", "Patience has its rewards."),
            translate("Reactions", "A handsome hand. Well kept."),
            translate("Reactions", "By a feather. Well played."),
            translate("Reactions", "Finely judged. My compliments."),
            translate("Reactions", "Even owls have such nights."),
            translate("Reactions", "That has ruffled my feathers."),
        ),
        "cat": Lines(
            translate("Reactions", "The cream, as usual."),
            translate("Reactions", "I shall pretend I didn’t see that."),
            translate("Reactions", "I always land on my feet."),
            translate("Reactions", "So near. Eight lives left."),
            translate("Reactions", "Purr. Time for a nap."),
            translate("Reactions", "I meant to do that."),
        ),
        "frog": Lines(
            translate("Reactions", "Ribbit! Is that good?"),
            translate("Reactions", "What a splash!"),
            translate("Reactions", "One leap ahead! Who knew?"),
            translate("Reactions", "One lily pad short."),
            translate("Reactions", "No idea how I did that."),
            translate("Reactions", "Back to the pond."),
        ),
    }[character.animal]
