"""The bot protocol's requests: a `View` as a JSON object, and back."""

from cribbage_qt.engine import moves
from cribbage_qt.engine.cards import DECK, names, require_distinct, spell
from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.formats.fields import Json, need
from cribbage_qt.engine.game import start
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.view import View


def to_request(view: View) -> Json:
    request = {
        "ask": "throw" if view.must_throw else "play",
        "dealer": view.dealer,
        "scores": list(view.scores),
        "hand": names(view.hand),
    }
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
    ask = need(request, "ask")
    if ask not in ("throw", "play"):
        raise ValueError('"ask" must be "throw" or "play"')
    dealer = fields.a_flag(need(request, "dealer"), "dealer")
    scores = fields.two_scores(need(request, "scores"))
    hand = fields.some_cards(need(request, "hand"), "hand", 6 if ask == "throw" else None)
    require_distinct(hand)
    if ask == "throw":
        return View(dealer, scores, tuple(sorted(hand)))
    return _play_view(request, dealer)._replace(scores=scores)


def _play_view(request: Json, dealer: bool) -> View:
    """Check a request by playing its deal through the rules, as player 0."""
    hand, laid, plays, pile = (
        fields.some_cards(need(request, key), key) for key in ("hand", "laid", "plays", "pile")
    )
    thrown = fields.some_cards(need(request, "thrown"), "thrown", 2)
    starter = fields.a_card(need(request, "starter"), "starter")
    theirs = tuple(card for card in plays if card not in laid)
    seen = (*hand, *laid, *thrown, starter, *theirs)
    require_distinct(seen)
    if len(hand) + len(laid) != 4:
        raise ValueError('"hand" and "laid" must hold four cards between them')
    if len(theirs) > 4 or not set(laid) <= set(plays):
        raise ValueError('"plays" must hold the cards in "laid" and at most four others')
    # High cards stand in for the opponent's unseen ones, since they agree with any go.
    other = (*theirs, *(card for card in reversed(DECK) if card not in seen))[:6]
    cards = Deal(((*hand, *laid, *thrown), other), starter)
    game, _ = moves.deal(start(Record(first_dealer=int(not dealer))), cards)
    game, _ = moves.throw(game, 0, thrown)
    game, _ = moves.throw(game, 1, other[4:])
    for card in plays:
        game, _ = moves.play(game, card)
    if game.to_move != (0,):
        raise ValueError('after these "plays" it is not this player\'s turn to lay a card')
    if game.pile != pile:
        raise ValueError(f'after these "plays" the "pile" is [{spell(game.pile)}]')
    return game.view(0)
