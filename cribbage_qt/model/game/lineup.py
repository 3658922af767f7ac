"""The form of a game, and who sits in each seat."""

import json
from collections.abc import Collection
from typing import NamedTuple

from cribbage_qt.ai.players.registry import NAMES, opponent_for
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import FORMS, STANDARD, Rules
from cribbage_qt.storage.saved_game import Participant, Who


class Lineup(NamedTuple):
    rules: Rules
    participants: tuple[Participant, ...]  # By seat.

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, one in enumerate(self.participants) if one.kind is Who.PERSON)

    @property
    def is_usual(self) -> bool:
        """One person against the computer, at the standard game."""
        return self.rules == STANDARD and self.people == (0,)


def one_person(profile: int, level: str, rules: Rules = STANDARD) -> Lineup:
    others = [Participant(Who.COMPUTER, level)] * (rules.seats - 1)
    return Lineup(rules, (Participant(Who.PERSON, profile=profile), *others))


def for_file(profile: int, record: Record) -> Lineup:
    """The person takes the first seat, and each other seat's name picks its player."""
    others = (Participant(Who.COMPUTER, opponent_for(name)) for name in record.players[1:])
    return Lineup(record.rules, (Participant(Who.PERSON, profile=profile), *others))


def spelled(lineup: Lineup) -> str:
    """As the preferences keep it."""
    return json.dumps([lineup.rules.name, *lineup.participants])


def recalled(text: str, usual: Lineup, profiles: Collection[int]) -> Lineup:
    """The lineup that was `spelled` so, or the usual one if that can no longer be seated."""
    try:
        name, *seats = json.loads(text)
        lineup = Lineup(FORMS[name], tuple(Participant(Who(k), str(v), n) for k, v, n in seats))
        known = all(lineup.participants[seat].profile in profiles for seat in lineup.people)
    except (ValueError, TypeError, LookupError):
        return usual
    if not known or len(lineup.participants) != lineup.rules.seats:
        return usual
    # The level that is preferred now comes before the one that was last chosen.
    return usual if lineup.is_usual and lineup.participants[-1].level in NAMES else lineup
