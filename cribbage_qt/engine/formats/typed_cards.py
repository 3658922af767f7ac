"""Cards as players write them and as the program prints them. See docs/reference/formats.md."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

from cribbage_qt.engine.arguments import of_type
from cribbage_qt.engine.cards import DECK, JACK, RANKS, SUITS, Card

_QUOTED = 20  # Letters of a bad word that are repeated back.

_BY_NAME = {str(card): card for card in DECK}
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    **{name: rank for rank, name in enumerate(_RANK_WORDS.split(), 1)},
    **{letter: rank for rank, letter in enumerate(RANKS.lower(), 1)},
    **{"deuce": 2, "10": 10, "0": 10, "knave": JACK},
}
_SUITS = {
    name: suit
    for suit, names in zip(
        SUITS, ("clubs c ♣ ♧", "diamonds d ♦ ♢", "hearts h ♥ ♡ ❤", "spades s ♠ ♤"), strict=True
    )
    for plural in names.split()
    for name in (plural, plural.removesuffix("s") or plural)
}

_RANK, _SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (_RANKS, _SUITS))
_LETTER = r"""[^\s,;:./\\_+|=&()\[\]{}<>"'“”‘’·•-]"""  # All else may stand between cards.
_OF = r"(?:[\s_-]+of[\s_-]+|\s*)"
_IN_WORDS = rf"({_RANK})(?:{_OF}({_SUIT}))?(?!{_LETTER})"
CARD = rf"(?<!{_LETTER})(?:{_RANK})(?:{_OF}(?:{_SUIT}))?(?!{_LETTER})"  # For other patterns.
_WORD = re.compile(rf"{_IN_WORDS}|{_LETTER}+", re.IGNORECASE | re.ASCII)
_IN_A_RUN = re.compile(r"(10|[a02-9tjqk])([cdhs♣♦♥♠♧♢♡♤❤]?)")
# What `count` and `discard` print after the cards.
_REMARK = re.compile(r"(?<=[CDHS]): (\d+|(your|(your|the|an) \w+'s) crib\b.*)[\s,]*$")
_STARTER_WORDS = {"starter", "start", "cut", "turn", "turned", "turnup", "with"}
_IDLE_WORDS = {
    *("an", "and", "card", "cards", "crib", "hand", "i", "is", "my", "the", "then", "up", "was"),
    *("dealt", "had", "have", "held", "hold", "holding", "keep", "kept", "led", "tossed"),
}
# The "a" of "cut a 9", "tossed a 7-9" and "a 9 cut" is no ace, but that of "kept a 2 3 4" is.
_BEFORE_AN_ARTICLE = "|".join(
    sorted({*_STARTER_WORDS, *_IDLE_WORDS, "threw", "discarded", "leads", "played", "laid"})
)
_ARTICLE = re.compile(
    rf"(\b(?:{_BEFORE_AN_ARTICLE})\s+)(?-i:a)(?= {CARD}(?:-{CARD}|(?![\s-]*{CARD})))"
    rf"|(^|[,;.]\s*|\b(?:with|and)\s+)a(?= {CARD}\s+(?:was\s+)?(?:cut|starter|turned|led)\b"
    rf"(?![\s:=]*{CARD}))",
    re.IGNORECASE | re.ASCII,
)


class Fault(Enum):
    """Why typed cards cannot be read. The value is the message, about one `word`."""

    UNREADABLE = (
        "{word!r} is not a card: write a rank (A, 2-10, J, Q, K) and a suit (C, D, H, S), "
        "such as 5H"
    )
    WHICH_TEN = "{word!r} is not a card: X is some ten-card, so say which: 10, J, Q or K"
    TWICE = "{card} appears twice"
    FIVE_OF_A_RANK = "a deck has only four cards of rank {card}"
    NO_SUIT = "{word!r} is not a card: it has no suit but others have. Give all suits, or none"
    WHICH_STARTER = "{word!r} leaves it unclear which card is the starter: mark one, or put it last"


class Written(NamedTuple):
    """One card, or one bare rank, and the `word` that it was read from."""

    word: str
    rank: int = 0
    suit: str = ""
    at: int = 0  # Where the word starts in the `plain` text.

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


class Unreadable(ValueError):
    def __init__(self, fault: Fault, culprit: Written) -> None:
        super().__init__(fault, culprit)
        self.fault, self.culprit = fault, culprit

    def __str__(self) -> str:
        return self.fault.value.format(word=self.culprit.word[:_QUOTED], card=self.culprit)


class Reading(NamedTuple):
    written: tuple[Written, ...]  # Those before any fault. A marked starter comes last.
    starter_marked: bool = False
    crib: bool = False  # The text calls them a crib.
    fault: Fault | None = None
    culprit: Written = Written("")

    @property
    def bare(self) -> bool:
        return any(not each.suit for each in self.written)

    def checked(self) -> "Reading":
        """This reading, or a `ValueError` that tells its fault."""
        if self.fault:
            raise Unreadable(self.fault, self.culprit)
        return self

    def cards(self) -> list[Card]:
        """A `ValueError` tells any fault, or names a rank that has no suit."""
        if self.checked().bare:
            raise Unreadable(Fault.UNREADABLE, self.written[0])
        return [Card(each.rank, each.suit) for each in self.written]


def parse_cards(text: str) -> list[Card]:
    """Read cards, a marked starter last. A `ValueError` names a bad or repeated one."""
    try:
        return read(of_type(text, "text", str)).cards()
    except Unreadable as error:  # A caller's traceback should show the documented class.
        raise ValueError(str(error)) from None


def parse_card(word: str) -> Card:
    """Read one card: `TD`, `10♦` or `ten of diamonds`."""
    if card := _BY_NAME.get(word):
        return card
    cards = parse_cards(word)
    if len(cards) != 1:
        raise ValueError(f"{word[:_QUOTED]!r} is not a card: one is needed here, not {len(cards)}")
    return cards[0]


def read(text: str) -> Reading:
    """Read as far as the first fault."""
    text = _REMARK.sub("", plain(text))
    written: list[Written] = []
    gaps: list[str] = []  # What stands before each card, and at last what follows them all.
    end = 0
    for word in _WORD.finditer(text):
        if word[0].lower() in _STARTER_WORDS | _IDLE_WORDS:
            continue
        for card in _cards_of(word):
            if fault := _fault(card, written):
                bare = next((each for each in written if not each.suit), card)
                culprit = bare if fault is Fault.NO_SUIT else card
                return Reading(tuple(written), fault=fault, culprit=culprit)
            written.append(card)
            gaps.append(text[end : word.start()].lower())
            end = word.end()
    gaps.append(text[end:].lower())
    marked = _marked(gaps) if written else set()
    if len(marked) > 1:
        return Reading(tuple(written), fault=Fault.WHICH_STARTER, culprit=written[max(marked)])
    for place in marked:
        written.append(written.pop(place))
    return Reading(tuple(written), bool(marked), any("crib" in gap for gap in gaps))


def read_apart(text: str) -> tuple[tuple[Written, ...], tuple[Written, ...]]:
    """The cards, and apart from them any marked starter. Raises `Unreadable` for a fault."""
    reading = read(text).checked()
    others = len(reading.written) - reading.starter_marked
    return reading.written[:others], reading.written[others:]


def plain(text: str) -> str:
    """With one kind of space, dash and apostrophe, no wide or invisible letters, and no "a"."""
    if not text.isascii():
        text = "".join(map(_plain_letter, unicodedata.normalize("NFKC", text)))
    return _ARTICLE.sub(r"\1\2 ", text)


def _plain_letter(letter: str) -> str:
    kind = unicodedata.category(letter)
    if letter.isspace() or letter == "\u200b":
        return " "
    if kind == "Pd" or letter == "−":
        return "-"
    return "" if kind == "Cf" or letter in "\ufe0e\ufe0f" else letter.replace("’", "'")


def _cards_of(word: re.Match[str]) -> list[Written]:
    """One card, a run such as `5h5d` or `44447`, or else the word with no rank."""
    at = word.start()
    if word[1]:
        suit = _SUITS[word[2].lower()] if word[2] else ""
        return [Written(word[0], _RANKS[word[1].lower()], suit, at)]
    run = [
        Written(word[0][slice(*card.span())], _RANKS[card[1]], _SUITS.get(card[2], ""), at)
        for card in _IN_A_RUN.finditer(word[0].lower())
    ]
    whole = "".join(card.word for card in run) == word[0]
    return run if whole and len({not card.suit for card in run}) == 1 else [Written(word[0])]


def _fault(card: Written, before: list[Written]) -> Fault | None:
    if not card.rank:
        word = card.word.lower()
        # After one rank, as in 5X, the letter is more likely a slip for a suit.
        some_ten = _IN_A_RUN.sub("", word.replace("x", "t")) == "" and word[1:] != "x"
        return Fault.WHICH_TEN if "x" in word and (some_ten or word == "xx") else Fault.UNREADABLE
    if before and bool(card.suit) != bool(before[0].suit):
        return Fault.NO_SUIT
    alike = sum((each.rank, each.suit) == (card.rank, card.suit) for each in before)
    if card.suit:
        return Fault.TWICE if alike else None
    return Fault.FIVE_OF_A_RANK if alike == len(SUITS) else None


def _is_idle(gaps: list[str], place: int) -> bool:
    """Whether a "with" marks no card: none follows it, or it opens a list, as in "with 4 5 6"."""
    if place == 0 and len(gaps) > 3:
        return gaps[1] == gaps[2] or not re.search("[,;:]", gaps[1])
    return place == len(gaps) - 1


def _marked(gaps: list[str]) -> set[int]:
    """The places of the cards that look like the starter. Card `n` follows `gaps[n]`."""
    last = len(gaps) - 2
    named: set[int] = set()
    for place, gap in enumerate(gaps):
        for word in re.finditer("[a-z]+", gap):
            if word[0] not in _STARTER_WORDS or (word[0] == "with" and _is_idle(gaps, place)):
                continue
            before, after = gap[: word.start()], gap[word.end() :]
            if place > last or (place and re.search(r"[,;)\]]", after)):
                named.add(place - 1)
            elif place == 1 < last and not re.search("[,;]", before) and not after.strip():
                named |= {0} if word[0] == "with" else {0, 1}
            else:
                named.add(place)
    if named or last < 3:  # Fewer cards are no hand.
        return named
    bracketed = [
        place
        for place in range(last + 1)
        if re.search(r"[(\[]", gaps[place]) and re.search(r"[)\]]", gaps[place + 1])
    ]
    if len(bracketed) == 1:
        return set(bracketed)
    divided = [place for place in range(1, last + 1) if re.search("[+|]", gaps[place])]
    return {0} if divided == [1] else {last} if divided == [last] else set()
