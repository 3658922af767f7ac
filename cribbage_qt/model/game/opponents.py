"""The computer's player for a game's level."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import Player
from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.model.stored.data_folder import data_folder


def adopt(weights: Path) -> str:
    """The level for a learner of the player's own. A `ValueError` says what is wrong with it.

    The weights are copied beside the saved games, so that more training, or tidying up, cannot
    change the opponent of a game in progress.
    """
    registry.named(f"{OWN_LEARNER}{weights}")
    with suppress(OSError):  # With nowhere to save, the game will not outlive the file.
        data = weights.read_bytes()
        name = f"learner-{sha256(data).hexdigest()[:16]}.npz"
        (data_folder() / name).write_bytes(data)
        return f"{OWN_LEARNER}{name}"
    return f"{OWN_LEARNER}{weights.absolute()}"


def player_at(level: str) -> Player:
    if level.startswith(OWN_LEARNER):
        return registry.named(f"{OWN_LEARNER}{data_folder() / level.removeprefix(OWN_LEARNER)}")
    return registry.named(registry.opponent_for(level))
