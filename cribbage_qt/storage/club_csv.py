"""Club cards as CSV, a game to a row, and back from whatever a spreadsheet has made of that."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.club import MOST_GAMES, ClubCard, ClubGame, total_of
from cribbage_qt.engine.formats import typed_spreads
from cribbage_qt.storage.history_csv import BYTE_ORDER_MARK, as_text

MAX_BYTES = 1_000_000
_LONGEST_NAME = 40
# Each column's heading, and the others that it is known by.
_COLUMNS = {
    "Date": "date|day|night",
    "Game": "game|gamenumber|gameno|round",
    "Opponent": "opponent|opponents|opponentname|against|name",
    "Result": "result|wl|wonlost|wonorlost|winloss",
    "Game points": "gamepoints|points|gp",
    "Spread": "spread|spreadpoints|netspread|margin",
}
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_DAY_ZERO = date(1899, 12, 30)  # Of the numbers that a spreadsheet keeps dates as.
_TIME = re.compile(r"[ T]+\d{1,2}:\d\d.*")

_Row = tuple[int, dict[str, str]]  # Its number, and its cells by column.


class WhichDay(ValueError):
    """No date in the file says whether the day or the month comes first."""

    def __init__(self, written: str, day_first: date, month_first: date) -> None:
        super().__init__(f"{written} may be {day_first} or {month_first}")
        self.written, self.readings = written, (day_first, month_first)


def dumps(cards: Iterable[ClubCard]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for card in cards:
        for n, game in enumerate(card.games, 1):
            result, points = "won" if game.spread > 0 else "lost", total_of([game.result]).points
            writer.writerow((card.day, n, as_text(game.opponent), result, points, game.spread))
    return BYTE_ORDER_MARK + text.getvalue()


def loads(
    data: bytes, day_first: bool | None = None, translate: Translate = english
) -> list[ClubCard]:
    """A `ValueError` names the fault, and the row if it is in one."""
    if len(data) > MAX_BYTES:
        raise ValueError(translate("Club", "it is over 1 MB, too large to be club cards"))
    try:
        rows = list(_rows(data.decode("utf-8-sig"), translate))
    except (UnicodeDecodeError, csv.Error):
        raise ValueError(translate("Club", "it needs saving again, as “CSV UTF-8”")) from None
    if day_first is None:
        day_first = _day_comes_first([cells["Date"] for _, cells in rows])
    cards: list[tuple[date, dict[int, ClubGame]]] = []
    day: date | None = None
    for number, cells in rows:
        try:
            day = _day(cells["Date"], day_first) if cells["Date"] else day
            if day is None:
                fault = translate("Club", "“{text}” is not a date with a day, a month and a year")
                raise ValueError(fault.format(text=cells["Date"][:20]))
            _add(cards, day, cells, translate)
        except ValueError as error:
            fault = translate("Club", "in row {row}, {fault}")
            raise ValueError(fault.format(row=number, fault=error)) from None
    if not cards:
        raise ValueError(translate("Club", "it has no games under its headings"))
    return [ClubCard(day, tuple(games[n] for n in sorted(games))) for day, games in cards]


def _rows(text: str, translate: Translate) -> Iterator[_Row]:
    """Those of games: not titles, headings, totals or empty ones."""
    for delimiter in ",;\t":
        places: dict[str, int] = {}
        for number, row in enumerate(
            csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), 1
        ):
            if headings := _headings(row):
                places = headings
            elif places:
                found = {name: row[n].strip() for name, n in places.items() if n < len(row)}
                if _is_a_game(cells := dict.fromkeys(_COLUMNS, "") | found):
                    yield number, cells
        if places:
            return
    raise ValueError(translate("Club", "no row has the headings Date, Opponent and Spread"))


def _headings(row: list[str]) -> dict[str, int]:
    words = ["".join(filter(str.isalpha, cell.casefold())) for cell in row]
    places = {
        name: n
        for name, others in _COLUMNS.items()
        for other in reversed(others.split("|"))
        for n, word in enumerate(words)
        if word == other
    }
    return places if {"Date", "Opponent", "Spread"} <= places.keys() else {}


def _is_a_game(cells: dict[str, str]) -> bool:
    totals = {name for name, cell in cells.items() if re.search(r"\btotals?\b", cell.casefold())}
    if "Date" in totals:  # A sum may have been taken of the games' numbers too.
        return False
    if cells["Game"].isdecimal() or typed_spreads.outcome(cells["Result"]) is not None:
        return bool(cells["Opponent"] or cells["Spread"])
    if totals:
        return False
    return bool(cells["Opponent"] or (cells["Date"] and cells["Spread"]))


def _add(
    cards: list[tuple[date, dict[int, ClubGame]]],
    day: date,
    cells: dict[str, str],
    translate: Translate,
) -> None:
    """The rows may have been sorted. A day has a second card if a game's number comes again."""
    signed, holes = typed_spreads.read(cells["Spread"], translate)
    said = typed_spreads.outcome(cells["Result"])
    if cells["Result"] and said is None:
        fault = translate("Club", "the result “{text}” is neither won nor lost")
        raise ValueError(fault.format(text=cells["Result"][:20]))
    if len({signed, said} - {None}) > 1:
        raise ValueError(translate("Club", "the result and the spread’s sign disagree"))
    won = next(one for one in (said, signed, cells["Game points"] != "0") if one is not None)
    name = " ".join(cells["Opponent"].split())
    name = name[1:] if name and as_text(name[1:]) == name else name
    number = int(cells["Game"]) if cells["Game"].isdecimal() else None
    games = next((own for its, own in cards if its == day and number not in own), None)
    if games is None:
        cards.append((day, games := {}))
    if len(games) == MOST_GAMES:
        raise ValueError(translate("Club", "a card has more than %Ln game(s)", "", MOST_GAMES))
    number = max(games, default=0) + 1 if number is None else number
    games[number] = ClubGame(name[:_LONGEST_NAME], holes if won else -holes)


def _day_comes_first(written: list[str]) -> bool:
    """As any one date of the file shows. It raises `WhichDay` if none does, and that matters."""
    readings = [(text, _day(text, True), _day(text, False)) for text in dict.fromkeys(written)]
    for _, day_first, month_first in readings:
        if (day_first is None) != (month_first is None):
            return month_first is None
    for text, day_first, month_first in readings:
        if day_first and month_first and day_first != month_first:
            raise WhichDay(text, day_first, month_first)
    return True


def _day(written: str, day_first: bool) -> date | None:
    text = _TIME.sub("", written.removeprefix("'")).casefold()
    numbers = [int(one) for one in re.findall(r"\d{1,9}", text)]
    months = [n for n, month in enumerate(_MONTHS, 1) if re.search(rf"(?<![a-z]){month}", text)]
    with suppress(ValueError, OverflowError):
        if re.fullmatch(r"[3-6]\d{4}", text):
            return _DAY_ZERO + timedelta(int(text))
        if months:
            numbers.insert(1, months[0])
        day, month, year = numbers
        if day > 31:
            day, year = year, day
        elif not (day_first or months or "." in text):  # Nobody writes a month first with dots.
            day, month = month, day
        year += 2000 * (year < 100)
        return date(year, month, day) if 1970 < year < 3000 else None
    return None
