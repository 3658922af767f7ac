"""How things stand at a table of friends, as the host tells it to one seat.

Each report is whole, so one that is repeated does nothing, and one that is missed costs nothing.
"""

from typing import NamedTuple

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.match import GameResult, Match, result_of
from cribbage_qt.engine.record import Counting, Record, new_record
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.remote.sight import Sight

LONGEST_NAME = 40


class Terms(NamedTuple):
    """What is played. They are fixed before anyone is invited."""

    rules: Rules = STANDARD
    counting: Counting = Counting.AUTOMATIC
    target: int = 0  # Of a match, or 0 for single games.
    by_points: bool = False
    card: bool = False

    @property
    def match(self) -> Match | None:
        return Match(self.target, self.by_points, "", self.card) if self.target else None


class Seat(NamedTuple):
    name: str = ""  # None yet, while a friend's seat is empty.
    level: str = ""  # A computer player's.
    stand_in: str = ""  # The level that plays for a person who has dropped out.
    present: bool = False
    ready: bool = False  # For the next game.
    allows_help: bool = False

    @property
    def is_person(self) -> bool:
        return not self.level

    @property
    def has_a_say(self) -> bool:
        return not (self.level or self.stand_in)


class Ending(NamedTuple):
    """What was hidden until the game was over."""

    shares: tuple[str, ...]  # Of the seed, by seat.
    thrown: tuple[tuple[Cards, ...], ...]  # By deal and seat.
    resigned: int | None  # A seat.


class Report(NamedTuple):
    terms: Terms
    seat: int  # Whom it is for.
    host: int
    seats: tuple[Seat, ...]
    sealed: tuple[str, ...] = ()  # Everybody's commitment for the next game, once all are in.
    number: int = 0  # Of this game, from 1. The rest is about it.
    results: tuple[GameResult, ...] = ()  # Of the match's earlier games.
    commitments: tuple[str, ...] = ()
    cut: Cards = ()  # As they were taken. A match's later games have no cut.
    first_dealer: int = 0
    sight: Sight = ()
    undos: int = 0
    undo_votes: tuple[int, ...] = ()  # Who asks for an undo, and then those who have agreed.
    stood_in_for: tuple[int, ...] = ()
    ending: Ending | None = None

    @property
    def playing(self) -> bool:
        return bool(self.number) and self.ending is None

    @property
    def voters(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.has_a_say]

    @property
    def help_allowed(self) -> bool:
        return all(self.seats[n].allows_help for n in self.voters)

    @property
    def blank(self) -> Record:
        """This game's record before its first deal, and without its seed."""
        record = new_record(self.terms.rules, self.first_dealer)
        record = record._replace(players=tuple(seat.name for seat in self.seats))
        if self.terms.counting is Counting.AUTOMATIC:
            return record
        people = tuple(n for n, seat in enumerate(self.seats) if seat.is_person)
        return record._replace(counting=self.terms.counting, claimers=people)

    @property
    def moment(self) -> tuple[int, ...]:
        """Names the point in the game, so that a late or repeated move is not taken for a new one.

        It stands still until all have thrown, since they throw in any order.
        """
        steps = [(d.starter is not None) + len(d.plays) + len(d.claims) for d in self.sight[-1:]]
        return self.number, self.undos, len(self.sight), *steps

    def result(self, game: Game) -> GameResult | None:
        """Whoever resigns loses, without a skunk, to the best placed of the other sides."""
        if game.winner is not None:
            return result_of(game)
        if self.ending is None or self.ending.resigned is None:
            return None
        rules = game.rules
        sides = [side for side in range(rules.sides) if side != rules.side_of(self.ending.resigned)]
        return GameResult(max(sides, key=game.scores.__getitem__), 0)

    def standing(self, game: Game | None) -> tuple[int, ...]:
        """In the match, with this game if it is given and over."""
        match, result = self.terms.match, game and self.result(game)
        results = (*self.results, result) if result else self.results
        return match.standing(results, self.terms.rules.sides) if match else ()

    def carried_on(self, game: Game | None) -> tuple[GameResult, ...]:
        """The `results` of the game after this one: none, unless a match goes on."""
        match, result = self.terms.match, game and self.result(game)
        if match and result and match.winner(self.standing(game), (*self.results, result)) is None:
            return (*self.results, result)
        return ()

    def goes_on(self, game: Game | None) -> bool:
        """Whether a game or a match is unfinished, or the next game is agreed."""
        return self.playing or bool(self.sealed or self.carried_on(game))
