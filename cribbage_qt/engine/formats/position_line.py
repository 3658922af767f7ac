"""A position as one line, to copy and paste. docs/formats.md has the notation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import JACK, SUITS, Card, Cards, spell
from cribbage_qt.engine.formats import typed_cards
from cribbage_qt.engine.formats.protocol import read_stakes
from cribbage_qt.engine.formats.typed_cards import Written
from cribbage_qt.engine.position import Impossible, Position, Task, check
from cribbage_qt.engine.rules import STANDARD, Rules, form_named
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

LONGEST = 500  # Letters.

# Each part of a line but the first follows a word that names it.
_NAMES = {
    "dealer_at": r"dealer\s+at(?=\s+\d\s*(?:$|[,;]|[a-z]))",
    "laid_by": r"laid\s+by",
    "dealer": r"(?:as\s+)?dealer|(?:my|your|own)\s+crib",
    "pone": r"(?:as\s+)?pone|non-?dealer|(?:their|his|her|(?:the\s+)?opponent['’]?s)\s+crib",
    "scores": r"scores?",
    "starter": r"starter|cut",
    "thrown": r"thrown|threw|throw|discard(?:s|ed)?",
    "plays": r"plays?|played",
    "crib": r"crib",
    "game": r"game",
    "stakes": r"stakes",
}
_NAME = re.compile(
    "|".join(rf"\b(?P<{part}>{words})\b" for part, words in _NAMES.items()), re.IGNORECASE
)
_SCORES = re.compile(
    r"(?:at|you)?\s*(\d{1,9})\s*(?:[-–—,:/\s]|to|,\s*the opponent)\s*(\d{1,9})"
    r"(?:\s*[-–—/]\s*(\d{1,9}))?",
    re.IGNORECASE,
)
_AROUND = " \t\r\n,;:.=()-\"'`“”"


class Unreadable(ValueError):
    """Text that should be `cards` and is not."""

    def __init__(self, message: str, cards: str) -> None:
        super().__init__(message)
        self.cards = cards


def dumps(position: Position) -> str:
    """Of any position, whole or not."""
    parts = [spell(position.cards)]
    if position.task is not Task.COUNT:
        scores = "-".join(map(str, position.scores))
        seats = {0: "dealer", position.rules.seats - 1: "pone"}
        parts += [
            seats.get(position.dealer_at, f"dealer at {position.dealer_at}"),
            f"scores {scores}",
        ]
    stakes = " ".join(f"{worth:g}" for worth in position.stakes)
    optional = (
        (position.starter, f"starter {position.starter}"),
        (position.thrown, f"thrown {spell(position.thrown)}"),
        (position.plays, f"plays {spell(position.plays)}"),
        (position.laid_by, f"laid by {' '.join(map(str, position.seats))}"),
        (position.crib, "crib"),
        (position.rules != STANDARD, f"game {position.rules.name}"),
        (position.stakes != WIN_OR_LOSE, f"stakes {stakes}"),
    )
    return ", ".join(filter(None, parts + [text for there, text in optional if there]))


def loads(line: str, translate: Translate = english) -> Position:
    """A whole position. A `ValueError` says why there is none."""
    position = read(line, translate)
    check(position, translate)
    return position


def read(line: str, translate: Translate = english, like: Position | None = None) -> Position:
    """A position that may yet lack cards. A line that names no seat is taken to be `like` that."""
    if len(line) > LONGEST:
        raise Impossible(translate("Position", "that is too long to be one position"))
    parts = _parts(line, translate)
    rules = form_named(parts["game"].strip(_AROUND)) if "game" in parts else STANDARD
    said = parts.keys() & {"dealer", "pone", "dealer_at"}
    alike = like if len(parts) == 1 else None  # The line is cards and nothing else.
    rules = alike.rules if alike else rules
    if len(said) > 1:
        raise Impossible(translate("Position", "you are either the dealer or pone, not both"))
    cards = _written(parts[""])
    pegging = parts.keys() & {"thrown", "plays"} or (said and "starter" in parts)
    if pegging:
        task = Task.PEG
    elif alike and alike.task is not Task.THROW and len(cards) <= rules.kept + 1:
        task = alike.task
    elif said or "scores" in parts or (len(cards) >= rules.dealt and "starter" not in parts):
        task = Task.THROW
    else:
        task = Task.COUNT
    dealer_at = rules.seats - 1 if "pone" in parts else 0 if "dealer" in parts else 1
    if "dealer_at" in parts:
        (dealer_at,) = _seats(parts["dealer_at"], rules, 1, translate)
    scores = _scores(parts["scores"], translate) if "scores" in parts else (0,) * rules.sides
    if task is not Task.COUNT and not said:
        if like is None:
            raise Impossible(translate("Position", "say whether you are the dealer or pone"))
        if rules == like.rules:
            dealer_at, scores = like.dealer_at, scores if "scores" in parts else like.scores
    position = Position(
        task,
        (),
        dealer_at == 0,
        scores,
        crib=task is Task.COUNT and "crib" in parts,
        rules=rules,
        stakes=read_worths(parts["stakes"]) if "stakes" in parts else WIN_OR_LOSE,
        other_dealer=dealer_at or 1,
    )
    starter, thrown, plays = (_written(parts.get(p, "")) for p in ("starter", "thrown", "plays"))
    if task is Task.COUNT and not cards:  # As in "cut 6D, 9S 10D JD 6C".
        starter, cards = starter[:1], starter[1:]
    if not starter and task is not Task.THROW and len(cards) == position.size + 1:
        cards, starter = cards[:-1], cards[-1:]
    if "laid_by" in parts:
        position = position._replace(laid_by=_seats(parts["laid_by"], rules, len(plays), translate))
    return with_cards(position, cards, starter, thrown, plays, translate)


def read_worths(text: str) -> Stakes:
    """Stakes as four numbers, such as `2 1 0 -1` or `[2, 1, 0, -1]`."""
    words = re.findall(r"[^\s,;/\[\]()]+", text.replace("−", "-"))
    try:
        worths = [float(word) for word in words]
    except ValueError:
        raise ValueError(f"the stakes {text.strip()[:40]!r} are not four numbers") from None
    return read_stakes(worths)


def with_cards(
    position: Position,
    cards: Sequence[Written],
    starter: Sequence[Written],
    thrown: Sequence[Written],
    plays: Sequence[Written],
    translate: Translate = english,
) -> Position:
    """Bare ranks get suits that make no flush and no nobs."""
    if len(starter) > 1:
        raise Impossible(translate("Position", "the starter is one card"))
    written = [*cards, *starter, *thrown, *plays]
    bare = [each for each in written if not each.suit]
    if bare and len(bare) < len(written):
        raise Impossible(translate("Position", "give every card a suit, or none"))
    if not bare:
        groups = (tuple(Card(c.rank, c.suit) for c in g) for g in (cards, starter, thrown, plays))
        return _holding(position, *groups)
    readings = list(_suited(position, cards, starter, thrown, plays, translate))
    legal = []
    for reading in readings:
        with suppress(Impossible):
            check(reading, translate)
            legal.append(reading)
    if len(legal) > 1:
        raise Impossible(translate("Position", "give suits, to tell your cards from theirs"))
    return legal[0] if legal else min(readings, key=_out_of_turn)


def _out_of_turn(position: Position) -> list[bool]:
    """For each card, whether it is out of turn in a play with no go."""
    plays, first = enumerate(position.plays), position.dealer_at + 1
    return [
        (card in position.cards) == bool((first + n) % position.rules.seats) for n, card in plays
    ]


def _holding(position: Position, cards: Cards, top: Cards, thrown: Cards, plays: Cards) -> Position:
    return position._replace(
        cards=tuple(sorted(cards)),
        starter=top[0] if top else None,
        thrown=tuple(sorted(thrown)),
        plays=plays,
    )


def _suited(
    position: Position,
    cards: Sequence[Written],
    starter: Sequence[Written],
    thrown: Sequence[Written],
    plays: Sequence[Written],
    translate: Translate,
) -> Iterator[Position]:
    """A position for each way in which the player's own ranks could be among the plays."""
    if max(len(cards), len(plays)) > position.rules.seats * position.rules.kept:
        raise Impossible(translate("Position", "that is more cards than a deal has"))
    found = False
    ranks = [each.rank for each in cards]
    could_be = [n for n, each in enumerate(plays) if each.rank in ranks]
    for own in (some for size in range(position.size + 1) for some in combinations(could_be, size)):
        taken: list[Card] = []
        with suppress(StopIteration):  # No such card is left.
            kept = tuple([_fresh(each.rank, taken) for each in cards])
            top = tuple([_fresh(each.rank, taken, shun=kept) for each in starter])
            away = tuple([_fresh(each.rank, taken) for each in thrown])
            laid: list[Card] = []
            for n, each in enumerate(plays):
                held = (card for card in kept if card.rank == each.rank and card not in laid)
                laid.append(next(held) if n in own else _fresh(each.rank, taken))
            found = True
            yield _holding(position, kept, top, away, tuple(laid))
    if not found:
        raise Impossible(translate("Position", "a deck has only four cards of each rank"))


def _fresh(rank: int, taken: list[Card], shun: Cards = ()) -> Card:
    """A card that is not taken, in the suit least used, and if it can be, of no jack in `shun`."""
    suits = sorted(SUITS, key=lambda s: (Card(JACK, s) in shun, sum(c.suit == s for c in taken)))
    taken.append(next(Card(rank, suit) for suit in suits if Card(rank, suit) not in taken))
    return taken[-1]


def _parts(line: str, translate: Translate) -> dict[str, str]:
    """What follows each name. The player's cards are under the empty name."""
    names = list(_NAME.finditer(line))
    ends = [name.start() for name in names] + [len(line)]
    parts = {"": line[: ends[0]]}
    for name, end in zip(names, ends[1:], strict=True):
        part, text = name.lastgroup or "", line[name.end() : end]
        if part in parts:
            said = translate("Position", "the line says “{word}” twice")
            raise Impossible(said.format(word=" ".join(name[0].split())))
        parts[part] = text
        if part in ("dealer", "pone", "crib"):  # They need nothing after them.
            if _SCORES.fullmatch(text.strip(_AROUND)) and parts[""].strip(_AROUND):
                parts["scores"] = text
            else:
                parts[""] += f" {text}"
    return parts


def _written(text: str) -> tuple[Written, ...]:
    try:
        return typed_cards.read(text).checked().written
    except ValueError as error:
        raise Unreadable(str(error), text) from None


def _scores(text: str, translate: Translate) -> tuple[int, ...]:
    if found := _SCORES.fullmatch(text.strip(_AROUND.replace("-", ""))):
        return tuple(int(score) for score in found.groups() if score)
    raise Impossible(translate("Position", "write two scores, yours first, such as 88-97"))


def _seats(text: str, rules: Rules, wanted: int, translate: Translate) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;.]", text)
    if len(words) != wanted or not set(words) <= set(map(str, range(rules.seats))):
        said = translate(
            "Position", "give {wanted} seats, from 0 for yours to {last} on your right"
        )
        raise Impossible(said.format(wanted=wanted, last=rules.seats - 1))
    return tuple(map(int, words))
