"""The animal who plays each level. Where a level fills several seats, its relatives join in."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.views.text.names import level_name

translate = QCoreApplication.translate

ANIMALS = {  # By level, in the order in which they are offered.
    "easy": "rabbit",
    "casual": "dog",
    "normal": "fox",
    "hard": "owl",
    "learner": "cat",
    "random": "frog",
}


class Character(NamedTuple):
    level: str
    coat: int = 0  # Which of the family.

    @property
    def animal(self) -> str:
        return ANIMALS[self.level]

    @property
    def name(self) -> str:
        return _family(self.animal)[self.coat]


def cast(levels: Sequence[str], taken: Collection[str] = ()) -> list[Character | None]:
    """One for each of these that is a level. Names that people have `taken` are passed over."""
    chosen: list[Character | None] = []
    for level in levels:
        level = "learner" if level.startswith(OWN_LEARNER) else level
        coats = range(len(_family(ANIMALS[level]))) if level in ANIMALS else ()
        free = [one for coat in coats if (one := Character(level, coat)) not in chosen]
        chosen.append(min(free, key=lambda one: one.name in taken, default=None))
    return chosen


def opponent_name(level: str) -> str:
    """The first of a level's family, with the level."""
    name = translate("Characters", "{name} ({level})")
    return name.format(name=Character(level).name, level=level_name(level))


def how_it_plays(level: str, name: str) -> str:
    return {
        "easy": translate("Characters", "{name} is new to the game, and plays like a beginner."),
        "casual": translate("Characters", "{name} keeps the most points, and forgets the crib."),
        "normal": translate("Characters", "{name} throws well, and takes every point on offer."),
        "hard": translate("Characters", "{name} is an expert who looks ahead and plays the board."),
        "learner": translate("Characters", "{name} had no teacher, and learned by playing."),
        "random": translate("Characters", "{name} plays whichever card comes to hand."),
    }.get(level, translate("Characters", "{name} plays as you trained it to.")).format(name=name)


def _family(animal: str) -> list[str]:
    #: Three animals' names, with commas between, each short and with its own first letter.
    return {
        "rabbit": translate("Characters", "Clover,Snowy,Pepper"),
        "dog": translate("Characters", "Biscuit,Treacle,Domino"),
        "fox": translate("Characters", "Rusty,Frost,Ash"),
        "owl": translate("Characters", "Sage,Winter,Flint"),
        "cat": translate("Characters", "Misty,Ginger,Ink"),
        "frog": translate("Characters", "Puddle,Lemon,Jinx"),
    }[animal].split(",")
