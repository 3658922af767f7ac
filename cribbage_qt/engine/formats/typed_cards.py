"""Cards as players write them and as the program prints them. docs/formats.md has the table."""

import re
import unicodedata
from enum import Enum
from itertools import product
from typing import NamedTuple

from cribbage_qt.engine.cards import DECK, JACK, RANKS, SUITS, Card

_QUOTED = 20  # Letters of a bad word that are repeated back.
_LONGEST_NAME = len("queen of diamonds")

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
_LETTER = r"""[^\s,;:./\\_+|=&()\[\]{}<>"'“”‘’·•–—−-]"""  # All else may stand between cards.
_IN_WORDS = rf"({_RANK})(?:(?:[\s_-]+of[\s_-]+|\s*)({_SUIT}))?(?!{_LETTER})"
_WORD = re.compile(rf"{_IN_WORDS}|{_LETTER}+", re.IGNORECASE | re.ASCII)
_IN_A_RUN = re.compile(r"(10|[a02-9tjqk])([cdhs♣♦♥♠♧♢♡♤❤]?)")
# What `count` and `discard` print after the cards.
_REMARK = re.compile(r"(?<=[CDHS]): (\d+|(your|your partner's|(the|an) opponent's) crib\b.*)\s*$")
_STARTER_WORDS = {"starter", "start", "cut", "turn", "turnup", "with"}
_IDLE_WORDS = {"and", "card", "crib", "hand", "is", "the", "up"}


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

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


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
            word = self.culprit.word[:_QUOTED]
            raise ValueError(self.fault.value.format(word=word, card=self.culprit))
        return self

    def cards(self) -> list[Card]:
        """Bare ranks get picked suits, which is quick only for as many as one hand holds."""
        if self.bare:
            return _pick_suits([each.rank for each in self.written])
        return [Card(each.rank, each.suit) for each in self.written]


def parse_cards(text: str) -> list[Card]:
    """Read cards, a marked starter last. A `ValueError` names a bad or repeated one."""
    reading = read(text).checked()
    if reading.bare:
        Reading((), fault=Fault.UNREADABLE, culprit=reading.written[0]).checked()
    return reading.cards()


def parse_card(word: str) -> Card:
    """Read one card: `TD`, `10♦` or `ten of diamonds`."""
    if card := _BY_NAME.get(word):
        return card
    cards = parse_cards(word)
    if len(cards) != 1:
        raise ValueError(f"{word[:_QUOTED]!r} is not a card: one is needed here, not {len(cards)}")
    return cards[0]


def bare_rank(word: str) -> int | None:
    """The rank that a word names, if it is a rank with no suit."""
    return _RANKS.get(word.strip().lower())


def read(text: str) -> Reading:
    """Read as far as the first fault."""
    text = _REMARK.sub("", _plain(text))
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
    return Reading(tuple(written), bool(marked), "crib" in gaps[0])


def read_so_far(text: str, wanted: int) -> Reading:
    """Read text that is still being typed, without a last card that is only half there."""
    reading = read(text)
    if reading.fault not in (Fault.UNREADABLE, Fault.NO_SUIT):
        return reading
    for start in range(max(0, len(text) - _LONGEST_NAME), len(text)):
        if _begins_a_card(text[start:].lower()):
            before = read(text[:start])
            if not before.fault and len(before.written) < wanted:
                return before
    return reading


def _begins_a_card(text: str) -> bool:
    return any(
        f"{rank}{link}{suit}".startswith(text)
        for rank, link, suit in product(_RANKS, (" of ", " ", ""), _SUITS)
    )


def _plain(text: str) -> str:
    """Without hard spaces, wide letters, emoji selectors and invisible marks."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKC", text)
    return "".join(
        each
        for each in letters
        if each not in "\ufe0e\ufe0f" and unicodedata.category(each) != "Cf"
    )


def _cards_of(word: re.Match[str]) -> list[Written]:
    """One card, a run such as `5h5d` or `44447`, or else the word with no rank."""
    if word[1]:
        return [
            Written(word[0], _RANKS[word[1].lower()], _SUITS[word[2].lower()] if word[2] else "")
        ]
    run = [
        Written(word[0][slice(*card.span())], _RANKS[card[1]], _SUITS.get(card[2], ""))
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


def _marked(gaps: list[str]) -> set[int]:
    """The places of the cards that look like the starter. Card `n` follows `gaps[n]`."""
    last = len(gaps) - 2
    named: set[int] = set()
    for place, gap in enumerate(gaps):
        for word in re.finditer("[a-z]+", gap):
            if word[0] not in _STARTER_WORDS:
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


def _pick_suits(ranks: list[int]) -> list[Card]:
    """Suits with no four alike and, if it can be had, no jack of the last card's suit."""
    choices = (list(map(Card, ranks, suits)) for suits in product(SUITS, repeat=len(ranks)))

    def faults(cards: list[Card]) -> tuple[int, bool]:
        suits = [card.suit for card in cards]
        return max(map(suits.count, SUITS)), Card(JACK, cards[-1].suit) in cards[:-1]

    return min((cards for cards in choices if len(set(cards)) == len(cards)), key=faults)
