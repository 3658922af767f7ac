"""What a hand, a crib or a card in the play is worth, and why."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from operator import attrgetter, itemgetter

from cribbage_qt.engine.arguments import each_of_type, of_type
from cribbage_qt.engine.calls import hand_parts, play_call, read_out
from cribbage_qt.engine.cards import JACK, SUITS, Card, Cards, require_distinct, spell, total
from cribbage_qt.engine.combos import Combo, Kind

MAX_COUNT = 31
BEST_HAND = 29
NO_HAND_SCORES = (19, 25, 26, 27)
_JACKS = {suit: Card(JACK, suit) for suit in SUITS}
_RANK, _POINTS = attrgetter("rank"), attrgetter("points")
_SUBSETS = [tuple([i for i in range(5) if bits >> i & 1]) for bits in range(32)]  # Of positions.
_PICKERS = {some: itemgetter(*some) for some in _SUBSETS if len(some) > 1}


@dataclass(frozen=True, slots=True)
class HandCount:
    points: int
    combos: tuple[Combo, ...]

    @property
    def call(self) -> str:
        """The count as players say it: "Fifteen 2, fifteen 4, and a pair is 6"."""
        return read_out(hand_parts(self.combos))

    def __repr__(self) -> str:
        return f"<{self.points} points: {self.call}>"


@dataclass(frozen=True, slots=True)
class PlayScore:
    points: int
    combos: tuple[Combo, ...]

    @property
    def call(self) -> str:
        """What the player says: "Fifteen for 2 and a run of three for 3"."""
        return play_call(self.combos)

    def __repr__(self) -> str:
        return f"<{self.points} points: {self.call or 'No score'}>"


_NO_SCORE = PlayScore(0, ())


def _is_run(ranks: tuple[int, ...]) -> bool:
    return max(ranks) - min(ranks) + 1 == len(ranks) == len(set(ranks))


@cache
def _rank_combos(ranks: tuple[int, ...]) -> list[tuple[Kind, Callable[[Cards], Cards], int]]:
    """The fifteens, pairs and runs among sorted ranks, as (kind, card picker, points)."""
    sums = [0]  # Of each of `_SUBSETS`.
    for rank in ranks:
        value = min(rank, 10)
        sums += [so_far + value for so_far in sums]
    fifteens = [some for some, count in zip(_SUBSETS, sums, strict=False) if count == 15]
    pairs = [(a, b) for a, b in combinations(range(len(ranks)), 2) if ranks[a] == ranks[b]]
    return [
        *[(Kind.FIFTEEN, _PICKERS[some], 2) for some in sorted(sorted(fifteens), key=len)],
        *[(Kind.PAIR, _PICKERS[some], 2) for some in pairs],
        *[(Kind.RUN, _PICKERS[some], len(some)) for some in _runs(ranks)],
    ]


def _runs(ranks: tuple[int, ...]) -> Iterable[tuple[int, ...]]:
    """The positions of each longest run among three to five sorted ranks."""
    for low in ranks[:3]:
        end = low + 1
        while end in ranks:
            end += 1
        if end - low >= 3:
            return product(*[[i for i, at in enumerate(ranks) if at == r] for r in range(low, end)])
    return ()


def count_hand(hand: Iterable[Card], starter: Card, crib: bool = False) -> HandCount:
    """Count four cards with the starter. A crib's flush needs all five."""
    held = each_of_type(hand, "hand", Card)
    of_type(starter, "starter", Card)
    of_type(crib, "crib", bool)
    if len(held) != 4:
        raise ValueError(f"a hand is four cards and the starter, not {len(held)} and the starter")
    require_distinct((*held, starter))
    return count_cards(held, starter, crib)


def count_cards(hand: Cards, starter: Card, crib: bool = False) -> HandCount:
    """As `count_hand`, for the three or four different cards of any form's hand."""
    every = tuple(sorted((*hand, starter)))
    combos = [
        Combo(kind, pick(every), points)
        for kind, pick, points in _rank_combos(tuple(map(_RANK, every)))
    ]
    if is_suited(hand):
        if starter.suit == hand[0].suit:
            combos.append(Combo(Kind.FLUSH, every, len(every)))
        elif not crib:
            combos.append(Combo(Kind.FLUSH, tuple(sorted(hand)), len(hand)))
    nobs = _JACKS[starter.suit]
    if nobs in hand:
        combos.append(Combo(Kind.NOBS, (nobs,), 1))
    return HandCount(sum(map(_POINTS, combos)), tuple(combos))


def show_points(hand: Cards, starter: Card, crib: bool = False) -> int:
    """`count_cards(...).points`, without the cost of saying why."""
    points = _rank_points(tuple(sorted([starter.rank, *map(_RANK, hand)])))
    if hand[0].suit == hand[1].suit and is_suited(hand):
        points += len(hand) + 1 if starter.suit == hand[0].suit else 0 if crib else len(hand)
    return points + (_JACKS[starter.suit] in hand)


@cache
def _rank_points(ranks: tuple[int, ...]) -> int:
    return sum([points for _, _, points in _rank_combos(ranks)])


def count_kept(hand: Cards) -> HandCount:
    """What a hand counts as it lies, before the starter is turned."""
    held = tuple(sorted(hand))
    found = _rank_combos(tuple(map(_RANK, held)))
    combos = [Combo(kind, pick(held), points) for kind, pick, points in found]
    if is_suited(held):
        combos.append(Combo(Kind.FLUSH, held, len(held)))
    return HandCount(sum(map(_POINTS, combos)), tuple(combos))


def is_suited(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


@lru_cache(maxsize=2_000)
def pile_combos(ranks: tuple[int, ...]) -> list[tuple[Kind, int, int]] | None:
    """What the last rank scores, as (kind, how many cards from the end, points). None over 31."""
    count = sum([rank if rank < 10 else 10 for rank in ranks])
    if count > MAX_COUNT:
        return None
    combos = []
    if count == 15:
        combos.append((Kind.FIFTEEN, len(ranks), 2))
    if count == MAX_COUNT:
        combos.append((Kind.THIRTY_ONE, len(ranks), 2))
    alike = 1
    while alike < len(ranks) and ranks[-alike - 1] == ranks[-1]:
        alike += 1
    if alike > 1:
        combos.append((Kind.PAIR, alike, alike * (alike - 1)))
    for length in range(len(ranks), 2, -1):
        if _is_run(ranks[-length:]):
            combos.append((Kind.RUN, length, length))
            break
    return combos


def peg_points(pile: Cards) -> int:
    """`score_play(pile).points` for a pile known to be legal, without the cost of saying why."""
    # Most cards are too far in rank from the one before to make a pair or end a run.
    if len(pile) < 2 or abs(pile[-1].rank - pile[-2].rank) >= len(pile):
        return 2 if total(pile) in (15, MAX_COUNT) else 0
    return sum([points for _, _, points in pile_combos(tuple(map(_RANK, pile))) or ()])


def score_play(pile: Iterable[Card]) -> PlayScore:
    """Score the last card of the current count, without go or last card."""
    cards = each_of_type(pile, "pile", Card)
    require_distinct(cards)
    found = pile_combos(tuple(map(_RANK, cards)))
    if found is None:
        over = next(card for n, card in enumerate(cards, 1) if total(cards[:n]) > MAX_COUNT)
        raise ValueError(f"{over} takes the count over 31: {spell(cards)} make {total(cards)}")
    if not found:
        return _NO_SCORE
    combos = tuple([Combo(kind, cards[-size:], points) for kind, size, points in found])
    return PlayScore(sum(map(_POINTS, combos)), combos)
