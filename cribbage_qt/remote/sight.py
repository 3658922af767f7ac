"""All that one seat has seen of a game, which is all that a guest is sent.

A guest fills the gaps with stand-in cards and plays the result through the rules. So its own
engine makes every score that it shows, and a host cannot tell it of an impossible game.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from cribbage_qt.engine import show
from cribbage_qt.engine.cards import DECK, Card, Cards, total
from cribbage_qt.engine.game import Game, Phase
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.scoring import MAX_COUNT

_HIGH_FIRST = DECK[::-1]  # High cards agree with any go.
_SHUFFLES = 2000


class SeenDeal(NamedTuple):
    hand: Cards  # The seat's own, as dealt.
    thrown: Cards
    threw: tuple[bool, ...]  # By seat.
    starter: Card | None
    plays: Cards
    laid_by: tuple[int, ...]
    shown: tuple[Cards, ...]  # In show order. Each is sorted, to hide who threw which card.
    claims: tuple[int, ...]
    turn: int | None  # Who is to lay a card, of this value at most.
    room: int


Sight = tuple[SeenDeal, ...]


def sight_of(game: Game, seat: int) -> Sight:
    record = game.record
    whole = record.rules.seats + 1
    earlier = [_seen(record, number, seat, whole) for number in range(1, len(record.deals))]
    return (*earlier, _seen_now(game, seat))


def _seen_now(game: Game, seat: int) -> SeenDeal:
    shown = game.counted + (game.phase is Phase.CLAIM)
    seen = _seen(game.record, len(game.record.deals), seat, shown)
    playing = game.phase is Phase.PLAY
    return seen._replace(turn=game.turn, room=MAX_COUNT - total(game.pile)) if playing else seen


def _seen(record: Record, number: int, seat: int, shown: int) -> SeenDeal:
    deal, dealer = record.deals[number - 1], record.dealer_of(number)
    hands = (show.shown_at(place, deal, dealer, record.rules).cards for place in range(shown))
    return SeenDeal(
        hand=deal.hands[seat],
        thrown=deal.thrown[seat],
        threw=tuple(map(bool, deal.thrown)),
        starter=deal.starter if all(deal.thrown) else None,
        plays=deal.plays,
        laid_by=tuple([deal.seat_of(card) or 0 for card in deal.plays]),
        shown=tuple([tuple(sorted(cards)) for cards in hands]),
        claims=deal.claims,
        turn=None,
        room=0,
    )


def extends(old: Sight, new: Sight) -> bool:
    """Whether `new` takes back nothing of `old`."""
    return len(new) >= len(old) and all(
        was.hand == now.hand
        and was.starter in (None, now.starter)
        and all(after or not before for before, after in zip(was.threw, now.threw, strict=True))
        and begins(now.thrown, was.thrown)
        and begins(now.plays, was.plays)
        and begins(now.laid_by, was.laid_by)
        and begins(now.shown, was.shown)
        and begins(now.claims, was.claims)
        for was, now in zip(old, new, strict=False)
    )


def begins(whole: Sequence[object], start: Sequence[object]) -> bool:
    return whole[: len(start)] == start


def imagined(blank: Record, sight: Sight, seat: int, dice: Random | None = None) -> Record:
    """A game that would look like this from `seat`. A `ValueError` says that there is none.

    With `dice`, the stand-ins are drawn at random, so that they are fit to be played with.
    """
    deals = []
    for number, seen in enumerate(sight, 1):
        alone = blank._replace(first_dealer=blank.dealer_of(number), for_last=0)
        deals.append(_imagined_deal(alone, seen, seat, dice))
    return blank._replace(deals=tuple(deals))


@lru_cache(maxsize=64)  # Each report repeats the earlier deals.
def _imagined_deal(blank: Record, seen: SeenDeal, seat: int, dice: Random | None) -> Deal:
    others = blank.rules.round_from(seat)[:-1]
    for pack, order in _tries(others, dice):
        with suppress(ValueError):
            deal = _filled(blank, seen, seat, pack, order)
            if _seen_now(replay(blank._replace(deals=(deal,)))[0], seat) == seen:
                return deal
    raise ValueError("no deal could look like this")


def _tries(others: Sequence[int], dice: Random | None) -> Iterator[tuple[Cards, Sequence[int]]]:
    """There may be too few high cards for all, so each seat in turn has first pick."""
    if dice:
        for _ in range(_SHUFFLES):
            yield tuple(dice.sample(DECK, len(DECK))), others
    for order in permutations(others):
        yield _HIGH_FIRST, order


def _filled(blank: Record, seen: SeenDeal, seat: int, pack: Cards, order: Sequence[int]) -> Deal:
    rules = blank.rules
    known = {*seen.hand, *seen.plays, seen.starter, *sum(seen.shown, ())}
    unseen = [card for card in pack if card not in known]

    def draw(cards: list[Card], wanted: int) -> Cards:
        if not 0 <= wanted <= len(cards):
            raise ValueError("there are too many cards, or too few")
        return tuple([cards.pop(0) for _ in range(wanted)])

    kept = dict(zip(rules.round_from(blank.first_dealer), seen.shown, strict=False))
    for other in (other for other in order if other not in kept):
        cards = [card for card, by in zip(seen.plays, seen.laid_by, strict=True) if by == other]
        if other == seen.turn:
            cards += draw([card for card in unseen if card.value <= seen.room], 1)
            unseen.remove(cards[-1])
        kept[other] = (*cards, *draw(unseen, rules.kept - len(cards)))
    crib = [card for card in sum(seen.shown[rules.seats :], ()) if card not in seen.thrown]
    crib += unseen
    spare = {other: draw(crib, rules.thrown) for other in order}
    hands = [seen.hand if n == seat else kept[n] + spare[n] for n in range(rules.seats)]
    thrown = [
        spare.get(n, seen.thrown) if threw else ()
        for n, threw in zip(range(rules.seats), seen.threw, strict=True)
    ]
    from_pack = draw(crib, rules.from_pack)
    starter = seen.starter or draw(crib, 1)[0]
    return Deal(tuple(hands), starter, tuple(thrown), seen.plays, seen.claims, from_pack)
