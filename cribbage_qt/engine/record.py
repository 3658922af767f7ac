"""A game as cards and moves. Everything else follows from it by the rules."""

from enum import Enum, auto
from typing import NamedTuple, TypeVar

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.moves import Peg
from cribbage_qt.engine.rules import STANDARD, House, Rules

T = TypeVar("T")


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    """`values`, which are by seat or by side, with one replaced."""
    changed = list(values)
    changed[place] = value
    return tuple(changed)


class Counting(Enum):
    """How hands and cribs are counted, for the seats that may claim."""

    AUTOMATIC = auto()
    BY_HAND = auto()
    MUGGINS = auto()
    FULL_MUGGINS = auto()  # Every seat claims, in the play too, and the next seat checks it.


class ShowRule(NamedTuple):
    """How one deal's show is counted."""

    counting: Counting
    claimed: tuple[int, ...]  # The places in the show, from 0, that wait for a claim.
    forgiven: tuple[int, ...] = ()  # Those of them at which muggins was not called.


class Deal(NamedTuple):
    hands: tuple[Cards, ...]  # By seat, as `thrown` is.
    starter: Card
    thrown: tuple[Cards, ...] = ((), ())
    plays: Cards = ()
    claims: tuple[int, ...] = ()  # In the order made.
    from_pack: Cards = ()
    show_rule: ShowRule | None = None  # Only where it is not the record's.

    def kept(self, seat: int) -> Cards:
        thrown = self.thrown[seat]
        return tuple([card for card in self.hands[seat] if card not in thrown])

    @property
    def crib(self) -> Cards:
        return sum(self.thrown, ()) + self.from_pack

    def seat_of(self, card: Card) -> int | None:
        """Who was dealt this card."""
        for seat, hand in enumerate(self.hands):
            if card in hand:
                return seat
        return None


class Record(NamedTuple):
    """The defaults suit two seats. `new_record` makes a blank one of any form."""

    first_dealer: int
    deals: tuple[Deal, ...] = ()
    players: tuple[str, ...] = ("You", "hard")  # By seat.
    scores: tuple[int, ...] = (0, 0)  # By side, at the start.
    seed: str | None = None
    counting: Counting = Counting.AUTOMATIC
    claimers: tuple[int, ...] = (0,)  # The seats that count their own, unless that is automatic.
    rules: Rules = STANDARD
    for_last: int = 0  # What the first pone is to peg on top of `scores`.
    resigned: int | None = None  # The seat that gave up, after the last move.
    house: House = House()
    coats: tuple[int, ...] = ()  # By seat: which of a level's family plays, if not the first.
    pegged: tuple[tuple[Peg, ...], ...] = ()  # By deal. It takes the place of `deals`.

    @property
    def real_cards(self) -> bool:
        return bool(self.pegged)

    def dealer_of(self, number: int) -> int:
        """Who deals deal `number`, from 1."""
        return (self.first_dealer + number - 1) % self.rules.seats

    def with_last(self, deal: Deal) -> "Record":
        fields: list[object] = list(self)  # `_replace` is four times slower, and every move asks.
        fields[1] = (*self.deals[:-1], deal)
        return tuple.__new__(Record, fields)

    def show_rule(self, number: int) -> ShowRule:
        return self.deals[number - 1].show_rule or self.usual_show_rule(number)

    def usual_show_rule(self, number: int) -> ShowRule:
        if self.counting is Counting.AUTOMATIC:
            return NO_CLAIMS
        if self.counting is Counting.FULL_MUGGINS:
            return ShowRule(self.counting, tuple(range(self.rules.seats + 1)))
        dealer = self.dealer_of(number)
        counters = enumerate((*self.rules.round_from(dealer), dealer))
        return ShowRule(self.counting, tuple(n for n, seat in counters if seat in self.claimers))


NO_CLAIMS = ShowRule(Counting.AUTOMATIC, ())


def new_record(rules: Rules, first_dealer: int = 0, seed: str | None = None) -> Record:
    players = ("You", *["hard"] * (rules.seats - 1))
    scores = (0,) * rules.sides
    return Record(first_dealer, (), players, scores, seed, rules=rules, for_last=rules.for_last)


def turned_to(seat: int, record: Record) -> Record:
    """The same game with the seats numbered from this one, so that it is player 0."""
    rules = record.rules

    def turned(values: tuple[T, ...], first: int = seat) -> tuple[T, ...]:
        return values[first:] + values[:first]

    return record._replace(
        first_dealer=rules.left_of(record.first_dealer, -seat),
        deals=tuple(
            d._replace(hands=turned(d.hands), thrown=turned(d.thrown)) for d in record.deals
        ),
        players=turned(record.players),
        scores=turned(record.scores, rules.side_of(seat)),
        claimers=tuple(sorted(rules.left_of(other, -seat) for other in record.claimers)),
        resigned=None if record.resigned is None else rules.left_of(record.resigned, -seat),
        coats=turned(record.coats),
        pegged=tuple(
            tuple(Peg(rules.side_of(peg.side - seat), peg.points) for peg in deal)
            for deal in record.pegged
        ),
    )
