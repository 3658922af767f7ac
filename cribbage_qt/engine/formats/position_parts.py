"""A typed position taken apart: the form, seat, scores and stakes, and the text of its cards."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.formats import typed_cards, typed_scores
from cribbage_qt.engine.formats.protocol import read_stakes
from cribbage_qt.engine.formats.typed_cards import CARD
from cribbage_qt.engine.formats.typed_plays import VERB, WHO
from cribbage_qt.engine.formats.typed_scores import BETWEEN, DASH, SCORE, Scores
from cribbage_qt.engine.position import Impossible
from cribbage_qt.engine.rules import CRIB_SIZE, Rules, form_named
from cribbage_qt.engine.view import Stakes

T = TypeVar("T")

LONGEST = 500  # Letters.

_GAP = "\0"  # Where a part was taken out. Any cards after it are the player's own.
_THEIR = r"their|his|her|(?:(?:the|an|my)\s+)?opponent'?s"
_AS = r"(?:(?:i\s+am|i'm|i\s+was)\s+|as\s+)?(?:the\s+)?"
_INTO = r"(?:(?:in)?to\s+)?"
# The words for a seat, with the places at which the dealer may then sit.
_SEATS: dict[str, Callable[[Rules], Iterable[int]]] = {
    rf"{_INTO}(?:your\s+|my\s+)?partner'?s\s+(?:crib|deal)": lambda rules: rules.seats_of(0)[1:],
    rf"{_INTO}our\s+(?:crib|deal)": lambda rules: rules.seats_of(0),
    rf"{_INTO}(?:{_THEIR})\s+(?:crib|deal)": lambda r: filter(r.side_of, range(r.seats)),
    rf"{_INTO}(?:(?:my|your)\s+own|my|your|own)\s+(?:crib|deal)": lambda rules: [0],
    r"(?:dealer\s+)?on\s+(?:my|your)\s+left": lambda rules: [1],
    r"(?:dealer\s+)?on\s+(?:my|your)\s+right": lambda rules: [rules.seats - 1],
    rf"{_AS}non-?dealer": lambda rules: range(1, rules.seats),
    rf"{_AS}dealer": lambda rules: [0],
    rf"{_AS}pone": lambda rules: [rules.seats - 1],
}
_DEALER_AT = r"\bdealer\s+at\s+([0-9])(?=\s*(?:$|[,;.\0]|(?!to\b)[a-z]))"
_LIST = re.compile(
    r"(?P<cards>\0|\b(?:kept|keep|held|hold(?:ing)?|hand)\b)"
    r"|(?P<thrown>\b(?:thrown|threw|throw|discard(?:s|ed)?|toss(?:ed)?)\b)"
    rf"|(?P<plays>\b(?:(?:{WHO})\s+)?(?:{VERB})\b"
    rf"|{CARD}\s+(?:was\s+)?led\b(?![\s:]*(?:an\s+|the\s+)?{CARD}))",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


class Parts(NamedTuple):
    cards: str  # These three are as they were typed, and any of them may name the starter.
    thrown: str
    plays: str
    rules: Rules
    dealers: frozenset[int]  # The places at which the dealer may sit, if the line says anything.
    scores: tuple[int, ...]
    stakes: Stakes | None
    laid_by: str | None
    crib: bool
    whose_crib: bool  # The seat was given in such words as "my crib".
    only_cards: bool  # Not even the starter is named.


class _Line:
    """Text from which the parts are taken out, one kind at a time."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(
        self, pattern: str, wanted: Callable[[re.Match[str]], bool] = bool
    ) -> list[re.Match[str]]:
        found = list(filter(wanted, re.finditer(pattern, self.text, re.IGNORECASE)))
        for each in reversed(found):
            self.text = self.text[: each.start()] + _GAP + self.text[each.end() :]
        return found


def split(text: str, rules: Rules, translate: Translate = english) -> Parts:
    """The `rules` are for a line that names no form. A part may come twice, if it agrees."""
    if len(text) > LONGEST:
        raise Impossible(translate("Position", "that is too long to be one position"))
    line = _Line(whole := typed_cards.plain(text).replace(_GAP, " "))
    games = line.take(r"\bgame\b[\s:=]*((?:five|three)[\s-]*[a-z]*|[^\s,;.]*)")
    rules = _one([form_named(each[1]) for each in games], "game", translate) or rules
    worths = line.take(r"\bstakes\b[\s:=]*((?:[^a-z\0]|(?<=[0-9])e)*)")
    laid_by = line.take(r"\blaid\s+by\b([^a-z\0]*)")
    line.take(r"\b(?:in)?to\s+the\s+crib\b")
    seats = [{*seats_in(each[1], rules, 1, translate)} for each in line.take(_DEALER_AT)]
    scores = _scores(line, rules, translate)
    cribs = len(re.findall(r"(?i)\bcrib\b", line.text))
    for words, places in _SEATS.items():
        seats += [set(places(rules)) for _ in line.take(rf"\b(?:{words})\b", _is_own_seat)]
    crib = line.take(r"\bcrib\b")
    return Parts(
        *_lists(line.text, translate),
        rules,
        _dealers(seats, scores, rules, translate),
        _one([each.points for each in scores], "scores", translate) or (),
        _one([read_worths(each[1].rstrip(" ,;.")) for each in worths], "stakes", translate),
        _one([each[1] for each in laid_by], "laid by", translate),
        crib=bool(crib),
        whose_crib=cribs > len(crib),
        only_cards=not _LIST.search(line.text) and not re.search(r"(?i)cut|starter", whole),
    )


def kept_and_thrown(parts: Parts, throwing: bool) -> tuple[str, str]:
    """The text of each, with a throw in brackets moved over, as in `3-5-10-10 (7-9)`.

    One card in brackets is the starter, unless the player is `throwing` or another card is.
    """
    rules = parts.rules
    for inside in () if parts.thrown else _BRACKETS.finditer(parts.cards):
        rest = f"{parts.cards[: inside.start()]} {parts.cards[inside.end() :]}"
        throw, others = typed_cards.read(inside[1]), typed_cards.read(rest)
        could_be_starter = rules.thrown == 1 and not (throwing or others.starter_marked)
        kept = len(others.written) - others.starter_marked >= rules.kept
        plainly = not (throw.fault or throw.starter_marked or could_be_starter)
        if len(throw.written) == rules.thrown and kept and plainly:
            return rest, inside[1]
    return parts.cards, parts.thrown


def read_worths(text: str) -> Stakes:
    """Stakes as four numbers, such as `2 1 0 -1` or `[2, 1, 0, -1]`."""
    words = re.findall(r"[^\s,;/\[\]()]+", typed_cards.plain(text))
    try:
        worths = [float(word) for word in words]
    except ValueError:
        raise ValueError(f"the stakes {text.strip()[:40]!r} are not four numbers") from None
    return read_stakes(worths)


def seats_in(text: str, rules: Rules, wanted: int, translate: Translate) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;.]", text)
    if len(words) != wanted or not set(words) <= set(map(str, range(rules.seats))):
        said = translate(
            "Position", "give {wanted} seats, from 0 for yours to {last} on your right"
        )
        raise Impossible(said.format(wanted=wanted, last=rules.seats - 1))
    return tuple(map(int, words))


def _one(values: list[T], word: str, translate: Translate) -> T | None:
    if len(set(values)) > 1:
        raise _twice(word, translate)
    return values[0] if values else None


def _twice(word: str, translate: Translate) -> Impossible:
    return Impossible(translate("Position", "the line says “{word}” twice").format(word=word))


def _too_few_or_many(rules: Rules, translate: Translate) -> Impossible:
    text = translate("Position", "{wanted} scores are needed, yours first")
    return Impossible(text.format(wanted=rules.sides))


def _scores(line: _Line, rules: Rules, translate: Translate) -> list[Scores]:
    """Those that a word or a star makes scores, and those that cannot be cards."""
    ends = rf"(?![^\W_]|{DASH}\*?[0-9])"
    each_side = rf"{SCORE}(?:{BETWEEN}{SCORE}){{{rules.sides - 1}}}(?:{DASH}{SCORE})*{ends}"
    dashed = rf"{SCORE}(?:{DASH}{SCORE})+{ends}"
    named = r"(?:\b(?:at|with)\s+)?(?:\b(?:the|a)\s+)?\bscores?\b(?:\s+(?:is|are|was|of))?"
    found = line.take(rf"(?:{named}|\bat\b|\byou\b)[\s:=(]*({each_side}|{dashed})\)?")
    if line.take(named):
        raise _too_few_or_many(rules, translate)
    alone = rf"(?<![^\s,;:(\[\0])({SCORE}(?:{DASH}{SCORE}){{{rules.sides - 1}}}){ends}"
    found += line.take(rf"[(\[]?{alone}[)\]]?", _cannot_be_cards)
    high = rf"(?=\*?(?!10\b)[0-9][0-9]){SCORE}"  # With a star, these need no dash between them.
    apart = rf"(?<![^\s,;:(\0])({high}(?:{BETWEEN}{high}){{{rules.sides - 1}}}){ends}"
    found += line.take(apart, lambda scores: "*" in scores[1])
    seat = r"(?:(?<=dealer)|(?<=pone)|(?<=crib))"
    last = rf"(?=[\s.]*(?:$|[,;]?\s*\0|[,;]?\s*(?!{CARD})[a-z]))"
    found += line.take(rf"{seat}[\s,:]+({each_side}|{dashed}){last}", _follows_a_hand)
    return [typed_scores.read(each[1], translate) for each in found]


def _cannot_be_cards(scores: re.Match[str]) -> bool:
    """`88-97` could be four cards, but not beside a hand. In the plays, `15-2` is a count."""
    if "*" in scores[1]:
        return True
    before = scores.string[: scores.start()]
    in_a_list = [name.lastgroup for name in _LIST.finditer(before)][-1:] not in ([], ["cards"])
    if in_a_list or max(map(int, re.findall("[0-9]+", scores[1]))) <= 10:
        return False
    rest = f"{before} {scores.string[scores.end() :]}"
    return bool(typed_cards.read(scores[1]).fault) or _cards_in(rest) >= CRIB_SIZE


def _follows_a_hand(scores: re.Match[str]) -> bool:
    numbers = re.findall("[0-9]+", scores[1])
    return len(numbers) < CRIB_SIZE <= _cards_in(scores.string[: scores.start()]) + 1


def _cards_in(text: str) -> int:
    return sum(len(typed_cards.read(word).written) for word in re.findall(r"[^\s,\0]+", text))


def _is_own_seat(words: re.Match[str]) -> bool:
    """Not so in "pone led a 4, dealer played a 9", which says who laid the cards."""
    verb = re.match(rf"(?i)\s+({VERB})\b", words.string[words.end() :])
    if not verb or not re.fullmatch(WHO, words[0], re.IGNORECASE):
        return True
    begun = re.search(rf"(?i)\b(?:{VERB})\b", words.string[: words.start()])
    return not (begun or verb[1].lower().startswith("le"))


def _dealers(
    seats: list[set[int]], scores: list[Scores], rules: Rules, translate: Translate
) -> frozenset[int]:
    starred = [set(rules.seats_of(each.dealer)) for each in scores if each.dealer is not None]
    if seats and not set.intersection(*seats):
        if not all(seats):
            raise Impossible(translate("Position", "only the game of partners has a partner"))
        raise Impossible(translate("Position", "you are either the dealer or pone, not both"))
    if any(len(each.points) != rules.sides for each in scores):
        raise _too_few_or_many(rules, translate)
    dealers = frozenset(set.intersection(*seats, *starred) if seats or starred else ())
    if starred and not dealers:
        text = translate(
            "Position",
            "the seat disagrees with the star in {scores}: your score is first, "
            "and the star is on the dealer's",
        )
        raise Impossible(text.format(scores=next(s for s in scores if s.dealer is not None)))
    return dealers


def _lists(text: str, translate: Translate) -> tuple[str, str, str]:
    """The text of the player's cards, of the throw, and of the plays with their verbs."""
    names = list(_LIST.finditer(text))
    ends = [name.start() for name in names] + [len(text)]
    lists = {"cards": text[: ends[0]], "thrown": "", "plays": ""}
    for name, end in zip(names, ends[1:], strict=True):
        part = name.lastgroup or ""
        if lists[part] and (part == "thrown" or name[0].lower() == "plays"):
            raise _twice(name[0], translate)
        lead = {"cards": "," if name[0] == _GAP else "", "thrown": "", "plays": name[0]}[part]
        lists[part] += f" {lead}{text[name.end() : end]}"
    return lists["cards"], lists["thrown"], lists["plays"]
