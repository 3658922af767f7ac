"""A deal as some seats have seen it, and the one way to invent the cards that they have not.

With stand-ins in the gaps, the rules can play through a typed position, or a friend's game.
"""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from cribbage_qt.engine.cards import DECK, Card, Cards, total
from cribbage_qt.engine.game import CLAIMING, Game, Phase
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import MAX_COUNT


class SeenDeal(NamedTuple):
    hands: tuple[Cards, ...]  # By seat: the cards known to be held or laid.
    thrown: tuple[Cards, ...]  # By seat, where they are known.
    threw: tuple[bool, ...]
    starter: Card | None = None
    plays: Cards = ()
    turn: int | None = None  # Who is to lay a card.
    pile: int = 0  # The count that they lay it on.
    crib: Cards = ()  # Once it is shown. It is sorted, to hide who threw which card.
    claims: tuple[int, ...] = ()
    unsettled: bool = False  # The last card waits for its claim, so nobody has had to follow it.


def seen_by(seats: Collection[int], game: Game) -> tuple[SeenDeal, ...]:
    """Every deal so far, to someone who looks at the hands of these seats."""
    record, last = game.record, len(game.record.deals)
    if not last:
        return ()
    if record.resigned is not None:
        game = replay(record._replace(resigned=None))[0]
    earlier = [_seen(seats, record, number, game.rules.seats + 1) for number in range(1, last)]
    now = _seen(seats, record, last, game.counted + game.showing)
    if game.phase is Phase.PLAY:
        now = now._replace(turn=game.turn, pile=total(game.pile))
    return (*earlier, now._replace(unsettled=game.phase in CLAIMING and not game.showing))


def _seen(seats: Collection[int], record: Record, number: int, shown: int) -> SeenDeal:
    deal, rules = record.deals[number - 1], record.rules
    face_up = {*seats, *rules.round_from(record.dealer_of(number))[:shown]}
    return SeenDeal(
        hands=tuple(
            tuple(sorted(card for card in deal.kept(seat) if seat in face_up or card in deal.plays))
            for seat in range(rules.seats)
        ),
        thrown=tuple(cards if seat in seats else () for seat, cards in enumerate(deal.thrown)),
        threw=tuple(map(bool, deal.thrown)),
        starter=deal.starter if all(deal.thrown) else None,
        plays=deal.plays,
        crib=tuple(sorted(deal.crib)) if shown > rules.seats else (),
        claims=deal.claims,
    )


def imagined(blank: Record, seen: Sequence[SeenDeal], dice: Random | None = None) -> Record:
    deals = (filled(one, blank.rules, blank.dealer_of(n), dice) for n, one in enumerate(seen, 1))
    return blank._replace(deals=tuple(deals))


def filled(seen: SeenDeal, rules: Rules, dealer: int, dice: Random | None = None) -> Deal:
    """A whole deal that agrees with every go, if any does. Only a replay says whether it is legal.

    The stand-ins are the highest cards or, with `dice`, are drawn at random to be played with.
    """
    known = {*sum(seen.hands + seen.thrown, seen.crib), seen.starter}
    pack = [card for card in reversed(DECK) if card not in known]
    if dice:
        dice.shuffle(pack)
    least, hands = _least_held(seen, rules, dealer), [list(hand) for hand in seen.hands]

    def lacks(seat: int) -> int:
        return max((rules.kept if seen.threw[seat] else rules.dealt) - len(hands[seat]), 0)

    def draw(cards: list[Card], wanted: int) -> Cards:
        drawn, cards[:] = cards[:wanted], cards[wanted:]
        return tuple(drawn)

    if (turn := seen.turn) is not None and lacks(turn):  # It holds a card that it can play.
        fitting = [card for card in pack if least[turn] <= card.value <= MAX_COUNT - seen.pile]
        for card in fitting[:1] if dice else fitting[-1:]:
            hands[turn].append(pack.pop(pack.index(card)))
    for seat in sorted(range(rules.seats), key=least.__getitem__, reverse=True):
        held = sorted(pack, key=lambda card: card.value < least[seat])[: lacks(seat)]
        hands[seat] += held
        pack = [card for card in pack if card not in held]
    spare = [card for card in seen.crib if card not in sum(seen.thrown, ())] + pack
    thrown = list(seen.thrown)
    for seat in rules.round_from(0):
        if seen.threw[seat] and not thrown[seat]:
            thrown[seat] = draw(spare, rules.thrown)
    from_pack = draw(spare, rules.from_pack)
    whole = tuple((*hand, *cards) for hand, cards in zip(hands, thrown, strict=True))
    return Deal(whole, seen.starter or spare[0], tuple(thrown), seen.plays, seen.claims, from_pack)


def _least_held(seen: SeenDeal, rules: Rules, dealer: int) -> list[int]:
    """The lowest value that each seat may still hold, going by when it could not play."""
    least, count, last = [1] * rules.seats, 0, dealer
    laid_by = {card: seat for seat, hand in enumerate(seen.hands) for card in hand}

    def pass_to(seat: int | None, restarted: bool) -> None:
        others = rules.round_from(last)
        for passed in others if restarted or seat is None else others[: others.index(seat)]:
            least[passed] = max(least[passed], MAX_COUNT + 1 - count)

    for card in seen.plays:
        restarted = count + card.value > MAX_COUNT
        pass_to(laid_by.get(card), restarted)
        count, last = card.value + (0 if restarted else count), laid_by.get(card, last)
    if seen.plays and not seen.unsettled:
        pass_to(seen.turn, restarted=not seen.pile)
    return least
