"""The forms of cribbage, and the house rules. No number of theirs stands anywhere else."""

from enum import StrEnum
from typing import NamedTuple

CRIB_SIZE = 4  # In every form.
_ROUNDS = {n: [(*range(seat + 1, n), *range(seat + 1)) for seat in range(n)] for n in (2, 3, 4)}


class Rules(NamedTuple):
    """A *seat* holds cards, and a *side* owns pegs. Seats run clockwise from 0."""

    name: str
    seats: int = 2
    sides: int = 2
    dealt: int = 6
    thrown: int = 2
    from_pack: int = 0  # Cards dealt straight to the crib.
    game_hole: int = 121
    skunk_lines: tuple[int, ...] = (90, 60)  # A loser on or short of each is skunked once more.
    out_loses: bool = False
    one_count: bool = False  # The play ends at the first go or 31.
    for_last: int = 0  # What the first pone pegs before the first deal.

    def __repr__(self) -> str:
        return f"<{self.name} rules>"

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    @property
    def cards_in_a_deal(self) -> int:
        return self.seats * self.dealt + self.from_pack + 1

    @property
    def allows_claims(self) -> bool:
        """Where points are unwanted, nobody can be left to count their own."""
        return not self.out_loses

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def left_of(self, seat: int, places: int = 1) -> int:
        return (seat + places) % self.seats

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat clockwise, from this one's left round to itself."""
        return _ROUNDS[self.seats][seat]

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def skunk(self, score: int) -> int:
        """For a loser on `score`: 1 for a skunk, 2 for a double skunk, otherwise 0."""
        return sum([score <= line for line in self.skunk_lines])


STANDARD = Rules("standard")
SHORT = Rules("short", game_hole=61, skunk_lines=(30,))
LOWBALL = Rules("lowball", skunk_lines=(), out_loses=True)
FIVE_CARD = Rules("five-card", dealt=5, game_hole=61, skunk_lines=(30,), one_count=True, for_last=3)
THREE_PLAYER = Rules("three-player", seats=3, sides=3, dealt=5, thrown=1, from_pack=1)
PARTNERS = Rules("partners", seats=4, dealt=5, thrown=1)
FORMS = {
    rules.name: rules for rules in (STANDARD, SHORT, LOWBALL, FIVE_CARD, THREE_PLAYER, PARTNERS)
}
GAME_HOLE = STANDARD.game_hole  # For what is worked out for the standard game alone.


def to_hole(rules: Rules, game_hole: int) -> Rules:
    """A form on the long board or the short. It is a form of its own where one has a name."""
    board = SHORT if game_hole == SHORT.game_hole else STANDARD
    if trained_form(rules) is STANDARD:
        return board
    return rules._replace(game_hole=board.game_hole, skunk_lines=board.skunk_lines)


def trained_form(rules: Rules) -> Rules:
    """The first form whose deals go as these do. A player goes by the holes left, on any board."""

    def deal(form: Rules) -> tuple[int, ...]:
        return form.seats, form.sides, form.dealt, form.thrown, form.out_loses, form.one_count

    return next(form for form in FORMS.values() if deal(form) == deal(rules))


TRAINED_FORMS = tuple(dict.fromkeys(map(trained_form, FORMS.values())))


def form_named(name: str) -> Rules:
    """In any letter case, and with a space or nothing for the hyphen."""
    wanted = "".join(filter(str.isalnum, name.lower()))
    for rules in FORMS.values():
        if rules.name.replace("-", "") == wanted:
            return rules
    raise ValueError(f"{name[:40]!r} is not a form of cribbage: choose from {', '.join(FORMS)}")


class FirstCrib(StrEnum):
    """Who has the first crib of the next game."""

    LOSER = "loser"
    TURNS = "turns"
    CUT = "cut"


MatchPoints = tuple[int, int, int]  # For a win, a skunk and a double skunk.
CLUB_POINTS: MatchPoints = (2, 3, 3)
SCORINGS: tuple[MatchPoints, ...] = (CLUB_POINTS, (1, 2, 3), (1, 2, 4))


class House(NamedTuple):
    """How one game leads to the next, in any form. The defaults are a record's that is silent."""

    first_crib: FirstCrib = FirstCrib.TURNS
    match_points: MatchPoints = CLUB_POINTS


AT_THE_CLUB = House(FirstCrib.CUT)
