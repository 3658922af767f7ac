"""What the window calls each seat and side."""

from functools import lru_cache
from unicodedata import bidirectional

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.names import DIRECTION_MARKS, told_apart
from cribbage_qt.model.game.prompt import Seating
from cribbage_qt.views.art.portraits import PEOPLE
from cribbage_qt.views.text.characters import cast
from cribbage_qt.views.text.names import listed

translate = QCoreApplication.translate

_LONGEST_IN_A_SENTENCE = 24
_RIGHT_TO_LEFT = ("R", "AL", "AN")


class Players:
    """No two seats get the same name."""

    def __init__(self, seating: Seating) -> None:
        self.seating, self.you = seating, seating.you
        given = [_given(seating, seat) for seat in range(seating.rules.seats)]
        people = seating.people + seating.far
        levels = ["" if n in people else name.lower() for n, name in enumerate(given)]
        self.characters = cast(levels, given)  # By seat.
        for seat, coat in enumerate(seating.coats):
            self.characters[seat] = (one := self.characters[seat]) and one._replace(coat=coat)
        given = [
            one.name if one else name for one, name in zip(self.characters, given, strict=True)
        ]
        self.full = tuple(told_apart(given))
        self.short = tuple(map(_isolated, told_apart([_shortened(name) for name in given])))

    def who(self, seat: int) -> str:
        return translate("Names", "You") if seat == self.you else self.short[seat]

    def hand(self, seat: int, crib: bool) -> str:
        if seat == self.you:
            return translate("Names", "Your crib") if crib else translate("Names", "Your hand")
        name = translate("Names", "{them}’s crib") if crib else translate("Names", "{them}’s hand")
        return name.format(them=self.short[seat])

    def side(self, side: int) -> str:
        seats = sorted(self.seating.rules.seats_of(side), key=lambda seat: seat != self.you)
        return listed(map(self.who, seats))

    def portrait(self, seat: int) -> tuple[str, int] | None:
        if character := self.characters[seat]:
            return character.animal, character.coat
        return PEOPLE.get(self.seating.looks[seat].portrait) if self.seating.looks else None

    def is_yours(self, side: int) -> bool:
        return self.you is not None and self.seating.rules.side_of(self.you) == side


@lru_cache(maxsize=16)
def players_of(seating: Seating) -> Players:
    return Players(seating)


def _given(seating: Seating, seat: int) -> str:
    plain = (c for c in seating.names[seat] if bidirectional(c) not in DIRECTION_MARKS)
    name, you = " ".join("".join(plain).split()), translate("Names", "You")
    if seat == seating.you:
        return name or you
    if not name and seat in seating.far and seat not in seating.phones:
        return translate("Names", "Your friend")
    if name == you or (not name and seat in seating.people + seating.phones):
        return translate("Names", "Player {number}").format(number=seat + 1)
    return name or "hard"


def _shortened(name: str) -> str:
    if len(name) > _LONGEST_IN_A_SENTENCE:
        name = name.split()[0]
    if len(name) > _LONGEST_IN_A_SENTENCE:
        return name[: _LONGEST_IN_A_SENTENCE - 1] + "…"
    return name


def _isolated(name: str) -> str:
    """A name in Hebrew or Arabic must not turn round the sentence that it stands in."""
    if any(bidirectional(letter) in _RIGHT_TO_LEFT for letter in name):
        return f"\u200e\u2068{name}\u2069\u200e"
    return name
