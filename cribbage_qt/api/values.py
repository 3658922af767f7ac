"""Cards, moves and forms as a caller gives them, turned into the engine's own and back."""

from collections.abc import Iterable, Sequence

from cribbage_qt.engine import moves, rules, scoring
from cribbage_qt.engine.cards import Card, Cards, require_distinct
from cribbage_qt.engine.formats import fields, protocol
from cribbage_qt.engine.formats.typed_cards import parse_card, parse_cards
from cribbage_qt.engine.scoring import HandCount, PlayScore
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

FORMS = tuple(rules.FORMS)

# A card to lay, the cards of a throw, or a total to claim.
Move = Card | tuple[Card, ...] | int
SomeCards = str | Card | Iterable[Card | str]


def as_cards(given: SomeCards) -> Cards:
    if isinstance(given, Card):
        return (given,)
    if isinstance(given, str):
        return tuple(parse_cards(given))
    if not hasattr(given, "__iter__"):
        raise ValueError(f"{given!r} is not a card or cards")
    return tuple([card if type(card) is Card else as_card(card) for card in given])


def as_card(given: Card | str) -> Card:
    if isinstance(given, str):
        return parse_card(given)
    if not isinstance(given, Card):
        raise ValueError(f"{given!r} is not a card")
    return given


def as_rules(form: str) -> rules.Rules:
    return rules.FORMS.get(form) or rules.form_named(fields.a_text(form, "form"))


def as_stakes(given: Sequence[float] | None) -> Stakes:
    return WIN_OR_LOSE if given is None else protocol.read_stakes(list(given))


def as_move(given: SomeCards | int, throwing: bool) -> Move:
    if isinstance(given, int):
        return int(given)
    cards = as_cards(given)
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
    cards, starter, kept = as_cards(hand), as_card(starter), as_rules(form).kept
    wanted = rules.CRIB_SIZE if crib else kept
    if len(cards) != wanted:
        what = "crib" if crib else "hand"
        raise ValueError(f"a {form} {what} is {wanted} cards and the starter, not {len(cards)}")
    require_distinct((*cards, starter))
    return scoring.count_cards(cards, starter, crib)


def score_play(pile: SomeCards) -> PlayScore:
    """Score the last card of a count, apart from a go or last card."""
    return scoring.score_play(as_cards(pile))
