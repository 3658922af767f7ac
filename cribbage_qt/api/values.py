"""Cards, moves and forms as a caller gives them, turned into the engine's own and back."""

from collections.abc import Iterable, Sequence, Set
from numbers import Integral, Real
from typing import TypeVar

from cribbage_qt.engine import moves, rules, scoring
from cribbage_qt.engine.arguments import as_int, each_of_type, of_type, wrong_type
from cribbage_qt.engine.cards import Card, Cards, require_distinct
from cribbage_qt.engine.formats import fields, protocol, typed_cards, typed_plays
from cribbage_qt.engine.formats.typed_cards import parse_card
from cribbage_qt.engine.formats.typed_plays import Plays
from cribbage_qt.engine.scoring import HandCount, PlayScore
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

T = TypeVar("T")

FORMS = tuple(rules.FORMS)

# A card to lay, the cards of a throw, or a total to claim.
Move = Card | tuple[Card, ...] | int
SomeCards = str | Card | Iterable[Card | str]


def as_cards(given: SomeCards, name: str) -> Cards:
    if isinstance(given, Card):
        return (given,)
    if isinstance(given, str):
        reading = typed_cards.read(given)
        cards = tuple(reading.cards())
        if reading.starter_marked:
            raise ValueError(f"{cards[-1]} is marked as the starter, which is no part of {name}")
        return cards
    listed = each_of_type(given, name, Card, str)
    return tuple([parse_card(card) if isinstance(card, str) else card for card in listed])


def as_card(given: Card | str, name: str) -> Card:
    return parse_card(given) if isinstance(given, str) else of_type(given, name, Card, str)


def as_plays(given: SomeCards, name: str) -> tuple[Cards, Plays]:
    """Cards in the order in which they were laid, and what any text says besides, such as goes."""
    if not isinstance(given, str):
        return as_cards(_in_order(given, name), name), Plays()
    plays = typed_plays.read(given)
    if plays.starter:
        raise ValueError(f"{plays.starter[0]} is marked as the starter, which is no part of {name}")
    return plays.cards(), plays


def as_list(given: Sequence[T], name: str, kind: type) -> list[T]:
    return list(each_of_type(_in_order(given, name), name, kind))


def as_ints(given: Sequence[int], name: str) -> list[int]:
    return list(map(int, as_list(given, name, Integral)))


def _in_order(given: T, name: str) -> T:
    if isinstance(given, Set):
        raise wrong_type(given, name, "a list or a tuple")
    return given


def as_seat(given: int, name: str, form: rules.Rules) -> int:
    return fields.a_number(as_int(given, name), name, 0, form.seats - 1)


def as_seed(given: str | int) -> str:
    return fields.check_text(str(of_type(given, "seed", str, Integral)), "the seed")


def as_rules(form: str) -> rules.Rules:
    return rules.FORMS.get(of_type(form, "form", str)) or rules.form_named(form)


def as_stakes(given: Sequence[float] | None) -> Stakes:
    if given is None:
        return WIN_OR_LOSE
    worths = as_list(given, "stakes", Real)
    return protocol.read_stakes([n if type(n) is int else float(n) for n in worths])


def as_move(given: SomeCards | int, throwing: bool) -> Move:
    if not isinstance(given, Iterable):
        return int(of_type(given, "move", Card, tuple, str, Integral))
    cards = as_cards(given, "move")
    return tuple(sorted(cards)) if throwing or len(cards) != 1 else cards[0]


def engine_move(move: Move) -> moves.Move:
    if isinstance(move, int):
        return moves.Claim(move)
    return moves.Play(move) if isinstance(move, Card) else moves.Throw(move)


def public_move(move: moves.Move) -> Move:
    if isinstance(move, moves.Claim):
        return move.points
    return move.card if isinstance(move, moves.Play) else tuple(sorted(move.cards))


def count_hand(
    hand: SomeCards, starter: Card | str, crib: bool = False, *, form: str = "standard"
) -> HandCount:
    """Count a hand or crib with the starter. A crib's flush needs all five cards."""
    cards, starter, kept = as_cards(hand, "hand"), as_card(starter, "starter"), as_rules(form).kept
    crib = of_type(crib, "crib", bool) or (isinstance(hand, str) and typed_cards.read(hand).crib)
    wanted = rules.CRIB_SIZE if crib else kept
    if len(cards) != wanted:
        what = "crib" if crib else "hand"
        raise ValueError(f"a {form} {what} is {wanted} cards and the starter, not {len(cards)}")
    require_distinct((*cards, starter))
    return scoring.count_cards(cards, starter, crib)


def score_play(pile: SomeCards) -> PlayScore:
    """Score the last card of a count, apart from a go or last card."""
    return scoring.score_play(as_plays(pile, "pile")[0])
