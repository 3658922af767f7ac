"""The things that can make one move better than another."""

from enum import Enum, auto
from typing import NamedTuple


class Factor(Enum):
    """Each is a fact in favour of the better move."""

    # Of a throw.
    FEEDS = auto()  # The worse one gives more to the opponent's crib.
    STARVES = auto()  # It gives less to one's own.
    KEEPS_RUN = auto()
    KEEPS_FLUSH = auto()
    KEEPS_POINTS = auto()  # More, before the starter.
    STARTERS = auto()  # No more as it lies, but more once the starter is turned.
    LOW_PEGGERS = auto()  # More low cards for the play.
    PEGGERS = auto()  # Better cards for the play, and no lower.
    # Of a throw, at this score.
    REACHES = auto()  # More starters take the hand to the game hole.
    PEGGERS_AT_END = auto()
    SAFE_CRIB = auto()
    BIG_HAND = auto()
    SURE_POINTS = auto()
    HAND_FIRST = auto()  # The hand is counted before the crib.
    # Of a card.
    GAME = auto()
    SCORES = auto()
    TENS = auto()  # The worse one makes 5 or 21.
    THIRD_CARD = auto()  # It pairs, and can be paired again.
    OPENS_RUN = auto()
    OPENS_COUNT = auto()  # To a fifteen or 31.
    OPENS_PAIR = auto()
    ANSWER = auto()  # If the better one is scored on, a card in hand scores back.
    FOLLOWS = auto()  # If the opponent cannot go, a card in hand scores next.
    GO = auto()
    LOW_CARD = auto()  # It is kept for the end of the count.
    PEGS_LATER = auto()
    SAFER_LATER = auto()
    # Of a card, at this score.
    LETS_OUT = auto()  # The worse one is likelier to let the next card win.
    HOLDS_OFF = auto()  # The opponent is less likely to peg out in the rest of the play.
    PEGS_OUT = auto()
    HELPS_HAND = auto()  # The pegging and the hand together are likelier to go out.
    PLAY_OFF = auto()
    PLAY_ON = auto()
    # In lowball.
    UNWANTED = auto()  # The worse one scores more.
    UNWANTED_CRIB = auto()  # It does so in one's own crib.
    LOADS_CRIB = auto()  # The better one gives more to the opponent's.
    CORNERED = auto()  # The worse one is forced to peg more later.
    FORCES = auto()  # The better one forces the opponent to.
    # Of any.
    UNCLEAR = auto()

    @property
    def is_plain(self) -> bool:
        """Whether a player could see it in the cards, or on the board."""
        return self not in _MATTERS_OF_JUDGEMENT


_MATTERS_OF_JUDGEMENT = {
    Factor.PEGGERS,
    Factor.BIG_HAND,
    Factor.SURE_POINTS,
    Factor.LOW_CARD,
    Factor.PEGS_LATER,
    Factor.SAFER_LATER,
    Factor.HELPS_HAND,
    Factor.PLAY_OFF,
    Factor.PLAY_ON,
    Factor.CORNERED,
    Factor.FORCES,
    Factor.UNCLEAR,
}


class Reason(NamedTuple):
    merit: str  # Of the better move: a clause, to follow "Lead the 4:".
    fault: str  # Of the worse: a sentence that does not give the better away.
