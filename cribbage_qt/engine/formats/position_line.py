"""A position as one line, to copy and paste. docs/formats.md has the notation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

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
_TWO_SCORES = re.compile(
    r"(?:at|you)?\s*(\d{1,9})\s*(?:[-–—,:/\s]|to|,\s*the opponent)\s*(\d{1,9})", re.IGNORECASE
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
        parts += ["dealer" if position.dealer else "pone", f"scores {scores}"]
    stakes = " ".join(f"{worth:g}" for worth in position.stakes)
    optional = (
        (position.starter, f"starter {position.starter}"),
        (position.thrown, f"thrown {spell(position.thrown)}"),
        (position.plays, f"plays {spell(position.plays)}"),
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
    rules, said = _form(parts, translate), parts.keys() & {"dealer", "pone"}
    if len(said) == 2:
        raise Impossible(translate("Position", "you are either the dealer or pone, not both"))
    cards = _written(parts[""])
    pegging = parts.keys() & {"thrown", "plays"} or (said and "starter" in parts)
    if pegging or (like and like.task is Task.PEG and len(parts) == 1 and len(cards) < rules.dealt):
        task = Task.PEG
    elif said or "scores" in parts or (len(cards) >= rules.dealt and "starter" not in parts):
        task = Task.THROW
    else:
        task = Task.COUNT
    dealer, scores = "dealer" in parts, _scores(parts.get("scores"), translate)
    if task is not Task.COUNT and not said:
        if like is None:
            raise Impossible(translate("Position", "say whether you are the dealer or pone"))
        dealer, scores = like.dealer, scores if "scores" in parts else like.scores
    position = Position(
        task,
        (),
        dealer,
        scores,
        crib=task is Task.COUNT and "crib" in parts,
        rules=rules,
        stakes=read_worths(parts["stakes"]) if "stakes" in parts else WIN_OR_LOSE,
    )
    starter, thrown, plays = (_written(parts.get(p, "")) for p in ("starter", "thrown", "plays"))
    if task is Task.COUNT and not cards:  # As in "cut 6D, 9S 10D JD 6C".
        starter, cards = starter[:1], starter[1:]
    if not starter and task is not Task.THROW and len(cards) == position.size + 1:
        cards, starter = cards[:-1], cards[-1:]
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
    plays = enumerate(position.plays)
    return [(card in position.cards) != (n % 2 == position.dealer) for n, card in plays]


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
    if max(len(cards), len(plays)) > 2 * position.rules.kept:
        raise Impossible(translate("Position", "that is more cards than a deal has"))
    found = False
    for own in product((False, True), repeat=len(plays)):
        taken: list[Card] = []
        with suppress(StopIteration):  # No such card is left.
            kept = tuple([_fresh(each.rank, taken) for each in cards])
            top = tuple([_fresh(each.rank, taken, shun=kept) for each in starter])
            away = tuple([_fresh(each.rank, taken) for each in thrown])
            laid: list[Card] = []
            for each, mine in zip(plays, own, strict=True):
                held = (card for card in kept if card.rank == each.rank and card not in laid)
                laid.append(next(held) if mine else _fresh(each.rank, taken))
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
            if _TWO_SCORES.fullmatch(text.strip(_AROUND)) and parts[""].strip(_AROUND):
                parts["scores"] = text
            else:
                parts[""] += f" {text}"
    return parts


def _written(text: str) -> tuple[Written, ...]:
    try:
        return typed_cards.read(text).checked().written
    except ValueError as error:
        raise Unreadable(str(error), text) from None


def _scores(text: str | None, translate: Translate) -> tuple[int, ...]:
    if text is None:
        return 0, 0
    if found := _TWO_SCORES.fullmatch(text.strip(_AROUND.replace("-", ""))):
        return int(found[1]), int(found[2])
    raise Impossible(translate("Position", "write two scores, yours first, such as 88-97"))


def _form(parts: dict[str, str], translate: Translate) -> Rules:
    rules = form_named(parts["game"].strip(_AROUND)) if "game" in parts else STANDARD
    if rules.seats != 2:
        raise Impossible(translate("Position", "a position is from a game of two players"))
    return rules
