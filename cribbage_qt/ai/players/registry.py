"""The players by name. Those that need NumPy are imported when first wanted, not at start-up."""

from functools import cache

from cribbage_qt.ai.players.at_random import RandomPlayer
from cribbage_qt.ai.players.casual import CasualPlayer
from cribbage_qt.ai.players.easy import EasyPlayer
from cribbage_qt.ai.players.player import Player
from cribbage_qt.ai.players.short_game import ByForm

LEVELS = ("easy", "casual", "normal", "hard")
NAMES = ("random", *LEVELS, "learner")
OWN_LEARNER = "learner:"  # Followed by the path of a file of weights.
CHOICES = f"{', '.join(NAMES)}, {OWN_LEARNER}PATH"


def is_player(name: str) -> bool:
    """Whether `name` is spelled as a player. Its file, if it has one, is not opened."""
    return name.lower() in NAMES or name.lower().startswith(OWN_LEARNER)


def named(name: str) -> Player:
    """One of `NAMES` in any letter case, or `learner:PATH`, whose file is read at each call.

    Players keep no state between moves. A `ValueError` says in one line why there is none.
    """
    if not is_player(name):
        raise ValueError(f"{name!r} is not a player: choose from {CHOICES}")
    if name.lower() in NAMES:
        return _built_in(name.lower())
    return _own_learner(name[len(OWN_LEARNER) :])


@cache
def _built_in(name: str) -> Player:
    match name:
        case "random":
            return RandomPlayer()
        case "easy":
            return EasyPlayer()
        case "casual":
            return CasualPlayer()
        case "normal":
            from cribbage_qt.ai.players.normal import NormalPlayer

            return NormalPlayer()
        case "hard":
            from cribbage_qt.ai.players.hard import HardPlayer

            return HardPlayer()
    from cribbage_qt.ai.players.learner import LearnerPlayer

    return ByForm(LearnerPlayer(), _built_in("normal"))


def _own_learner(path: str) -> Player:
    from cribbage_qt.ai.learner import weights
    from cribbage_qt.ai.players import learner

    if not path:
        raise ValueError(f"{OWN_LEARNER!r} needs the path of a file of weights after the colon")
    return ByForm(learner.LearnerPlayer(weights.load(path)), _built_in("normal"))


def opponent_for(name: str) -> str:
    """The player that a record's free-text name picks. It never picks a file."""
    name = name.strip().lower()
    return name if name in NAMES else "hard"
