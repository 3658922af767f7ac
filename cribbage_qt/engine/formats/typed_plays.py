"""The play as players write it: `K (10), 5 (15-2)`, `K 10 7 go 2 9`, `he led a 4, I played 9`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import SUITS, Card, Cards, total
from cribbage_qt.engine.formats import typed_cards
from cribbage_qt.engine.formats.typed_cards import Written
from cribbage_qt.engine.position import Impossible, Position, game_at
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.scoring import MAX_COUNT, peg_points

WHO = r"i|you|he|she|they|(?:(?:the|my)\s+)?(?:opponent|opp|dealer|pone)"
VERB = r"led|leads?|plays?|played|laid|lays?"
_FOR = r"\s*(?:for|[-,/:=\s])\s*(?=[0-9])"
# What is said between the cards. No card is 11 to 39, so those are counts even without brackets.
_NOTE = re.compile(
    rf"(?P<go>\b(?:(?:{WHO})\s+)?(?:(?:said|says?)\s+)?go\b)"
    rf"|\b(?:(?P<who>{WHO})\s+)?(?P<verb>{VERB})\b"
    rf"|[(\[]\s*(?P<count>[0-9]{{1,9}})(?:{_FOR}(?P<points>[0-9]{{1,2}}))?"
    r"(?=[\s,-]*(?:go\s*)?[)\]])"
    r"|(?<=\S)[\s,:=-]+(?P<bare_count>1[1-9]|[23][0-9])\b(?:-(?P<bare_points>[0-9]{1,2})\b)?"
    r"|\bfor\s+(?P<only_points>[0-9]{1,2})\b",
    re.IGNORECASE,
)
_MARKS_NOTHING = re.compile(r"\bwith\b|[+|()\[\]]", re.IGNORECASE)  # Among other cards, a starter.


class Plays(NamedTuple):
    written: tuple[Written, ...] = ()
    starter: tuple[Written, ...] = ()  # One that is named among them.
    goes: tuple[int, ...] = ()  # For each go, the number of cards before it.
    told: tuple[tuple[int, str], ...] = ()  # A card's place, and the word for whoever laid it.

    def cards(self) -> Cards:
        """Of plays that must have suits."""
        return tuple(typed_cards.Reading(self.written).cards())


def read(text: str, translate: Translate = english) -> Plays:
    """Counts and points are checked here. The rest needs the position: see `check`."""
    text = typed_cards.plain(text)
    only_cards = _MARKS_NOTHING.sub(_blank, _NOTE.sub(_blank, text))
    written, starter = typed_cards.read_apart(only_cards)
    piles = _piles(written)
    goes, told = [], []
    for note in _NOTE.finditer(text):
        before = sum(card.at < note.start() for card in written)
        if note["go"]:
            if not before or not MAX_COUNT - 10 < total(piles[before - 1]) < MAX_COUNT:
                said = translate("Position", "there can be no go when the count is {count}")
                raise Impossible(said.format(count=total(piles[before - 1]) if before else 0))
            goes.append(before)
        elif note["verb"]:
            if note["who"] and before < len(written):
                told.append((before, note["who"].split()[-1]))
        elif not before:
            raise Impossible(translate("Position", "a count comes after its card, as in K (10)"))
        else:
            ends = before == len(written) or len(piles[before]) == 1
            _check_call(note, written[before - 1], piles[before - 1], ends, translate)
    return Plays(written, starter, tuple(goes), tuple(told))


def check(plays: Plays, position: Position, translate: Translate = english) -> None:
    """Raise `Impossible` if a go, or who is said to have laid a card, does not fit the position."""
    rules, seats = position.rules, position.seats
    named = {"i": 0, "you": 0, "dealer": position.dealer_at}
    named["pone"] = rules.left_of(position.dealer_at)
    for place, who in plays.told:
        fits = seats[place] == named[who.lower()] if who.lower() in named else seats[place] != 0
        if not fits:
            said = translate("Position", "the {card} was not laid by “{who}”, going by the turns")
            raise Impossible(said.format(card=plays.written[place].word, who=who))
    for before in set(plays.goes) - _goes(position) if plays.goes else ():
        said = translate("Position", "there is no go after the {card}: the next player can play")
        raise Impossible(said.format(card=plays.written[before - 1].word))


def seats(plays: Plays, position: Position) -> tuple[int, ...]:
    """Who laid each card, if each go passes over the next player who has not yet said one."""
    rules, laid = position.rules, list[int]()
    passed: list[int] = []
    for place, pile in enumerate(_piles(plays.written)):
        passed = passed if len(pile) > 1 else []
        turns = rules.round_from(laid[-1] if laid else position.dealer_at)
        able = [seat for seat in turns if seat not in passed and laid.count(seat) < rules.kept]
        goes = plays.goes.count(place) if len(pile) > 1 else 0
        others = (seat for seat in able[goes:] + able[::-1] if seat)
        laid.append(0 if position.plays[place] in position.cards else next(others, 1))
        passed += able[: able.index(laid[-1])] if laid[-1] in able else []
    return tuple(laid)


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _piles(written: Sequence[Written]) -> list[Cards]:
    """The pile after each card, in any suits. A count ends only when the next card cannot fit."""
    piles: list[Cards] = []
    for each in written:
        card = Card(each.rank, SUITS[0])
        pile = (*piles[-1], card) if piles else (card,)
        piles.append(pile if total(pile) <= MAX_COUNT else (card,))
    return piles


def _check_call(
    note: re.Match[str], card: Written, pile: Cards, may_end: bool, translate: Translate
) -> None:
    """The points may include one for a go, if the count `may_end` with this card."""
    count = note["count"] or note["bare_count"]
    points = note["points"] or note["bare_points"] or note["only_points"]
    if count and int(count) != total(pile):
        said = translate("Position", "the count after the {card} is {right}, not {given}")
        raise Impossible(said.format(card=card.word, right=total(pile), given=count))
    pegged = peg_points(pile)
    for_go = may_end and MAX_COUNT - 10 < total(pile) < MAX_COUNT
    if points and int(points) not in (pegged, pegged + for_go):
        said = translate("Position", "the {card} pegs {right}, not {given}")
        raise Impossible(said.format(card=card.word, right=pegged, given=points))


def _goes(position: Position) -> set[int]:
    """The number of cards laid, wherever the next player then had none that fitted."""
    turns, rules = [*position.seats, 0], position.rules
    found = {n for n in range(1, len(turns)) if turns[n] != rules.left_of(turns[n - 1])}
    laid = 0
    for event in replay(game_at(position).record)[1]:
        laid += isinstance(event, events.Played)
        if isinstance(event, events.Restarted):
            found.add(laid)
    return found
