"""The bot protocol's requests: a `View` as a JSON object, and back."""

from collections.abc import Sequence
from itertools import islice, permutations
from math import isfinite

from cribbage_qt.engine.cards import DECK, Cards, names, require_distinct, spell
from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.formats.fields import Json, need
from cribbage_qt.engine.formats.record_file import read_form, read_scores
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.record import Deal, new_record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View

_NUMBERS = {3: "three", 4: "four"}
_MOST_AT_STAKE = 1e9
_OPTIONAL_KEYS = "game", "stakes"  # A slip in any other is told as a missing key.


def to_request(view: View) -> Json:
    request: Json = {
        "ask": "throw" if view.must_throw else "play",
        "dealer": view.dealer,
        "scores": list(view.scores),
        "hand": names(view.hand),
    }
    if view.stakes != WIN_OR_LOSE:
        request["stakes"] = list(view.stakes)
    if view.rules != STANDARD:
        request |= {"game": view.rules.name, "dealer_at": view.dealer_at}
        if not view.must_throw:
            request["laid_by"] = list(view.laid_by)
    if view.must_throw:
        return request
    return request | {
        "laid": names(view.laid),
        "thrown": names(view.thrown),
        "starter": str(view.starter),
        "plays": names(view.plays),
        "pile": names(view.pile),
    }


def from_request(request: Json) -> View:
    """The position that a request describes. A `ValueError` says why there is none."""
    request = fields.with_keys(request, _OPTIONAL_KEYS)
    ask = need(request, "ask")
    if ask not in ("throw", "play"):
        raise ValueError('"ask" must be "throw" or "play"')
    rules = read_form(request)
    dealer = fields.a_flag(need(request, "dealer"), "dealer")
    dealer_at = int(not dealer)
    if rules.seats > 2 or "dealer_at" in request:
        dealer_at = fields.a_number(need(request, "dealer_at"), "dealer_at", 0, rules.seats - 1)
        if dealer != (dealer_at == 0):
            raise ValueError('"dealer_at" must be 0 for the dealer, and for nobody else')
    scores = read_scores(need(request, "scores"), rules)
    stakes = read_stakes(request["stakes"]) if "stakes" in request else WIN_OR_LOSE
    hand = fields.some_cards(need(request, "hand"), "hand", rules.dealt if ask == "throw" else None)
    require_distinct(hand)
    view = View(
        dealer, scores, tuple(sorted(hand)), rules=rules, stakes=stakes, other_dealer=dealer_at or 1
    )
    return view if ask == "throw" else _in_the_play(view, request)


def read_stakes(value: object) -> Stakes:
    worth = fields.a_list(value, "stakes", len(WIN_OR_LOSE))
    if not all(type(n) in (int, float) and abs(n) <= _MOST_AT_STAKE and isfinite(n) for n in worth):
        raise ValueError('"stakes" must be four numbers, of a thousand million at most')
    if worth != sorted(worth, reverse=True) or worth[0] == worth[-1]:
        raise ValueError(
            '"stakes" must run from the best finish down to the worst: '
            "a skunk for, a win, a loss, a skunk against"
        )
    return Stakes(*worth)


def _in_the_play(view: View, request: Json) -> View:
    rules = view.rules
    laid, plays, pile = (
        fields.some_cards(need(request, key), key) for key in ("laid", "plays", "pile")
    )
    thrown = fields.some_cards(need(request, "thrown"), "thrown", rules.thrown)
    starter = fields.a_card(need(request, "starter"), "starter")
    theirs = [card for card in plays if card not in laid]
    require_distinct((*view.hand, *laid, *thrown, starter, *theirs))
    kept = _NUMBERS[rules.kept]
    if len(view.hand) + len(laid) != rules.kept:
        raise ValueError(f'"hand" and "laid" must hold {kept} cards between them')
    view = view._replace(laid=laid, thrown=thrown, starter=starter, plays=plays, pile=pile)
    if rules.seats > 2 or "laid_by" in request:
        listed = fields.a_list(need(request, "laid_by"), "laid_by", len(plays))
        places = tuple(fields.a_number(n, "laid_by", 0, rules.seats - 1) for n in listed)
        if [not place for place in places] != [card in laid for card in plays]:
            raise ValueError('"laid_by" must be 0 for the cards in "laid", and for no others')
        view = view._replace(places=places)
    if not set(laid) <= set(plays) or max(map(view.laid_by.count, range(rules.seats))) > rules.kept:
        raise ValueError(f'"plays" must hold the cards in "laid" and at most {kept} others a seat')
    return _checked(view)


def _checked(view: View) -> View:
    """Play the deal through the rules, with stand-ins for the cards that cannot be seen.

    High cards agree with any go. There may be too few for all, so each seat in turn goes first.
    """
    *orders, last = permutations(range(1, view.rules.seats))
    for order in orders:
        try:
            return _played_through(view, order)
        except ValueError:
            continue
    return _played_through(view, last)


def _played_through(view: View, order: Sequence[int]) -> View:
    rules, starter = view.rules, view.starter
    assert starter
    seen = {*view.hand, *view.thrown, *view.plays, starter}
    unseen = (card for card in reversed(DECK) if card not in seen)
    kept: dict[int, Cards] = {0: view.hand + view.laid}
    for seat in order:
        laid = [card for card, by in zip(view.plays, view.laid_by, strict=True) if by == seat]
        kept[seat] = (*laid, *islice(unseen, rules.kept - len(laid)))
    thrown = (view.thrown, *(tuple(islice(unseen, rules.thrown)) for _ in order))
    hands = tuple(kept[seat] + cards for seat, cards in enumerate(thrown))
    deal = Deal(hands, starter, thrown, from_pack=tuple(islice(unseen, rules.from_pack)))
    game, _ = replay(new_record(rules, view.dealer_at)._replace(deals=(deal,)))
    for card in view.plays:
        game, _ = game.apply(Play(card))
    if game.phase is not Phase.PLAY or game.turn:
        raise ValueError('after these "plays" it is not this player\'s turn to lay a card')
    if game.pile != view.pile:
        raise ValueError(f'after these "plays" the "pile" is [{spell(game.pile)}]')
    return game.view(0, view.stakes)._replace(scores=view.scores)
