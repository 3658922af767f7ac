"""The daily five. They follow from the date by SHA-256 alone, so no arithmetic can differ."""

from datetime import date
from hashlib import sha256
from itertools import permutations

from cribbage_qt.analysis.insights.themes import Skill
from cribbage_qt.analysis.practice.drills import Drill, drill_named, levels, themes_of
from cribbage_qt.engine.cards import SUITS
from cribbage_qt.engine.rules import STANDARD

# In the order of a deal, and harder as they go.
PLAN = (
    (Skill.COUNTING, (3, 4)),
    (Skill.THROWING, (2, 3)),
    (Skill.PEGGING, (3, 4)),
    (Skill.THROWING, (4, 5)),
    (Skill.ENDGAME, (3, 4, 5)),
)


def daily_five(day: date) -> list[Drill]:
    """Each is the drill that the day ranks first, so adding others seldom changes it."""

    def rank(text: object) -> bytes:
        return sha256(f"{day.isoformat()}:{text}".encode()).digest()

    five: list[Drill] = []
    for skill, wanted in PLAN:
        taken = {drill.name for drill in five}
        pool = {
            name: theme
            for theme in themes_of(STANDARD)
            if theme.skill is skill
            for name, level in levels(theme).items()
            if level in wanted and name not in taken
        }
        name = min(pool, key=rank)
        suits = min(map("".join, permutations(SUITS)), key=lambda order: rank(name + order))
        drill = drill_named(name, pool[name])
        five.append(drill._replace(position=drill.position.in_suits(suits)))
    return five
