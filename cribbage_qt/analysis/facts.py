"""A reason as data: facts that can each be checked against the position, and lines of play.

`explanations/sentences.py` has the words for each idea. Importing this loads no NumPy.
"""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from cribbage_qt.engine.cards import Cards


class Score(IntEnum):
    """What a card pegs for."""

    FIFTEEN = auto()
    THIRTY_ONE = auto()
    PAIR = auto()
    THREE_ALIKE = auto()
    FOUR_ALIKE = auto()
    RUN = auto()
    GO = auto()  # Or last card.
    GAME = auto()  # Whatever takes the peg to the game hole.


class Gift(Enum):
    """What a throw brings to a crib, best first."""

    FIVES = auto()
    FIVE_AND_TEN = auto()
    FIVE = auto()
    PAIR = auto()
    FIFTEEN = auto()
    MAKE_FIVE = auto()
    TOUCHING = auto()
    NEAR = auto()
    JACK = auto()


class Idea(Enum):
    # What a card scores, or sets up.
    SCORES = auto()
    WINS = auto()
    TAKES_GO = auto()
    SURE_GO = auto()
    MAGIC_ELEVEN = auto()
    MAKES_FIVE = auto()
    FROM_A_PAIR = auto()
    HOLDS_THE_NEXT = auto()
    TRAP = auto()
    COMES_BACK = auto()
    ANSWER = auto()
    PAIRS_THEIRS = auto()
    ANSWER_FITS = auto()
    FOLLOWS = auto()
    FOLLOWS_SURELY = auto()
    KEEPS_ELEVEN = auto()
    KEEPS_TRAP = auto()
    KEEPS_PAIR = auto()
    KEEPS_FOR_THEIR_LEAD = auto()
    KEEPS_TO_SCORE = auto()
    KEEPS_TO_FOLLOW = auto()
    KEEPS_FOR_THE_GO = auto()
    KEEPS_FOR_LAST = auto()
    HELPS_PARTNER = auto()
    # What a card avoids.
    NOTHING_SCORES = auto()
    UNDER_FIVE = auto()
    PAST_FIFTEEN = auto()
    SHORT_OF_31 = auto()
    BREAKS_RUN = auto()
    PLAYS_OFF = auto()
    TOO_HIGH_TO_PAIR = auto()
    SEEN_THE_REST = auto()
    FEWER_CARDS = auto()
    SHUTS_OUT = auto()
    DUMPS_FIVE = auto()
    DUMPS = auto()
    OUT_CARD = auto()
    # What their play has told.
    SAID_GO = auto()
    PASSED_UP = auto()
    GOES_WITH = auto()
    USUALLY_KEPT = auto()
    LED_FROM_A_PAIR = auto()
    # What is wrong with a card.
    TEMPTS = auto()
    PASSES_UP = auto()
    SCORES_LESS = auto()
    PASSES_UP_GAME = auto()
    LEADS_FIVE = auto()
    GIVES_TENS = auto()
    GIVES_COUNT = auto()
    GIVES_PAIR = auto()
    THIRD_CARD = auto()
    INVITES_RUN = auto()
    LETS_OUT = auto()
    GIVES_GO = auto()
    LEAVES_GO = auto()
    CAUGHT_NEXT = auto()
    CAUGHT_LATER = auto()
    BAD_LEAD_LATER = auto()
    LEAVES_ROOM = auto()
    LEAVES_NEXT_COUNT = auto()
    EXPOSES_PARTNER = auto()
    NO_ANSWER = auto()
    NO_FOLLOW = auto()
    SPENDS = auto()
    # The play in lowball.
    UNWANTED = auto()
    PEGS_NOTHING = auto()
    RISKS_GO = auto()
    STUCK_WITH = auto()
    FORCES = auto()
    FORCES_LATER = auto()
    # What a throw keeps.
    KEEPS = auto()
    KEEPS_NOTHING = auto()
    STARTERS = auto()
    LOW_CARDS = auto()
    ELEVEN_TO_PEG = auto()
    FIVE_TO_PEG = auto()
    PAIR_TO_PEG = auto()
    RUN_TO_PEG = auto()
    SPREAD_TO_PEG = auto()
    NO_FIVE_TO_PEG = auto()
    REACHES = auto()
    SURE_TO_REACH = auto()
    BIG_HAND = auto()
    SURE_POINTS = auto()
    # What it gives the crib.
    AS_GOOD_IN_CRIB = auto()
    FOR_OWN_CRIB = auto()
    LITTLE_FOR_CRIB = auto()
    BALKS = auto()
    BALKS_ALONE = auto()
    RISKS_CRIB = auto()
    # What is wrong with a throw.
    RICHER_NOW = auto()
    FEEDS = auto()
    FEEDS_MORE = auto()
    STARVES = auto()
    SPLITS_RUN = auto()
    SPLITS_FLUSH = auto()
    KEEPS_LESS = auto()
    KEEPS_NO_POINTS = auto()
    FEWER_STARTERS = auto()
    PEGS_WORSE = auto()
    REACHES_LESS = auto()
    NEVER_REACHES = auto()
    NO_BIG_HAND = auto()
    UNSURE_POINTS = auto()
    # The throw in lowball.
    LOADS_CRIB = auto()
    LESSER_EVIL = auto()
    KEEPS_UNWANTED = auto()
    KEEPS_MORE = auto()
    FATTENS_CRIB = auto()
    SPARES_DEALER = auto()
    # The board.
    RIVAL_NEEDS = auto()
    YOU_NEED = auto()
    ENOUGH_IN_HAND = auto()
    HAND_IS_SHORT = auto()
    HAND_FIRST = auto()
    PLAY_DECIDES = auto()
    PRESS = auto()
    HOLD_BACK = auto()
    PRESS_BUT = auto()
    HOLD_BACK_BUT = auto()
    FOR_THE_SKUNK = auto()
    FROM_THE_SKUNK = auto()
    # Nothing that a player could see.
    IN_THE_LONG_RUN = auto()


_MATTERS_OF_JUDGEMENT = {
    *(Idea.KEEPS_TO_SCORE, Idea.KEEPS_FOR_LAST, Idea.HELPS_PARTNER, Idea.CAUGHT_LATER),
    *(Idea.LEAVES_ROOM, Idea.LEAVES_NEXT_COUNT, Idea.EXPOSES_PARTNER, Idea.FORCES_LATER),
    *(Idea.NO_BIG_HAND, Idea.UNSURE_POINTS, Idea.IN_THE_LONG_RUN),
}


# These say what the score calls for, and the first of them without speaking of any move.
CALLED_FOR = {
    *(Idea.RIVAL_NEEDS, Idea.YOU_NEED, Idea.ENOUGH_IN_HAND, Idea.HAND_IS_SHORT, Idea.HAND_FIRST),
    *(Idea.PLAY_DECIDES, Idea.PRESS, Idea.HOLD_BACK, Idea.FOR_THE_SKUNK, Idea.FROM_THE_SKUNK),
}
ON_THE_BOARD = {*CALLED_FOR, Idea.REACHES, Idea.SURE_TO_REACH, Idea.BIG_HAND, Idea.SURE_POINTS}


class Line(NamedTuple):
    """One way that the play may go, from the card in question to the score that matters."""

    plays: Cards
    held: tuple[Cards, ...]  # [place from 1]: what the others are supposed to hold now


class Fact(NamedTuple):
    """Each idea uses the fields that its sentence needs."""

    idea: Idea
    move: Cards  # That it is true of.
    own: tuple[int, ...] = ()  # Ranks that the player keeps or, in a read, that were laid.
    ranks: tuple[int, ...] = ()  # That another may lay, or starters.
    rather: tuple[int, ...] = ()  # What `ranks` are set against.
    score: Score | None = None
    gift: Gift | None = None
    number: float = 0  # Points, holes, cards or a count.
    against: float = 0  # What `number` is set against.
    lines: tuple[Line, ...] = ()  # The likeliest, and then one for each other of the `ranks`.


class Reason(NamedTuple):
    """Why the best move is better than another."""

    idea: Idea  # That most separates them.
    merits: tuple[Fact, ...]  # Of the best move.
    faults: tuple[Fact, ...]  # Of the other. They do not give the best away.

    @property
    def is_plain(self) -> bool:
        """Whether a player could see it in the cards, or on the board."""
        return self.idea not in _MATTERS_OF_JUDGEMENT

    @property
    def is_of_the_board(self) -> bool:
        return any(fact.idea in ON_THE_BOARD for fact in self.merits)
