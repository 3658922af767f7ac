"""Club cards, through a spreadsheet and back."""

import csv
import io
from datetime import date

import pytest

from cribbage_qt.engine.club import ClubCard, ClubGame, rivalries
from cribbage_qt.storage import club_csv

NAMES = (
    "Zoë",
    "=SUM(A1:A9)",
    "O’Neil, Jr",
    "007",
    "Totalis",
    '<b>"Bo"</b>',
    "TRUE",
    "'Arry",
    "Al; B",
)
WORKED = {
    "+12 -5 +31 +30 -40 +1 +8 -17 +54": ("14/6 +74", 14),
    "+2 +3 -1 +35 +9 -31 -2 +4 -60": ("11/5 -41", 0),
    "+1 +1 +1 +1 +1 +1 -30 -30 -30": ("12/6 -84", 12),
}
DAYS = date(2025, 10, 7), date(2025, 10, 14), date(2026, 1, 6)
SEASON = [
    ClubCard(day, tuple(map(ClubGame, NAMES, map(int, spreads.split()))))
    for day, spreads in zip(DAYS, WORKED, strict=True)
]


def saved_as(delimiter=",", day="%Y-%m-%d", change=lambda rows: rows, cards=SEASON):
    head, *rows = csv.reader(io.StringIO(club_csv.dumps(cards).removeprefix("\ufeff")))
    rows = [[date.fromisoformat(row[0]).strftime(day), *row[1:]] for row in rows]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(change([head, *rows]))
    return text.getvalue().encode()


def with_cells(column, change):
    return lambda rows: [rows[0], *([*r[:column], change(r), *r[column + 1 :]] for r in rows[1:])]


def test_the_worked_cards_total_as_a_club_does():
    assert [(str(card.total), card.earned) for card in SEASON] == list(WORKED.values())
    assert {card.season for card in SEASON} == {2025}
    assert SEASON[0]._replace(day=date(2026, 7, 1)).earned == 0
    assert {one.opponent: str(one.total) for one in rivalries(SEASON)}["Zoë"] == "6/3 +15"


def test_no_name_goes_out_as_a_formula_or_a_number():
    names = [row[2] for row in csv.reader(io.StringIO(club_csv.dumps(SEASON[:1])))][1:]
    assert [name for name in names if name[1:] in NAMES] == [
        f"'{NAMES[n]}" for n in (1, 3, 5, 6, 7)
    ]


@pytest.mark.parametrize(
    "data",
    [
        club_csv.dumps(SEASON).encode(),
        saved_as(";", "%d.%m.%Y"),
        saved_as("\t", "%m/%d/%y"),
        saved_as(day="%d/%m/%Y 00:00"),
        saved_as(day="%d-%b-%y"),
        saved_as(day="%A, %B %d, %Y"),
        saved_as(day="%Y/%m/%d"),
        saved_as(day="%Y-%m-%dT00:00:00Z"),
        b"sep=;\r" + saved_as(";").replace(b"\r\n", b"\r"),
        saved_as(";", change=lambda rows: [["Tuesday club, 2025"], [], *rows, [""] * 6]),
        saved_as(change=lambda rows: [part for row in rows for part in (row, [], [""] * 6)]),
        saved_as(change=lambda rows: [*rows, ["", "", "Total", "", "37", "-51"]]),
        saved_as(change=lambda rows: [*rows, ["Total", "135", "", "", "37", "-51"]]),
        saved_as(
            change=lambda rows: [*rows[:10], ["", "", "", "", "14", "74"], *rows[:1], *rows[10:]]
        ),
        saved_as(change=lambda rows: [["", *row[::-1], "notes"] for row in rows]),
        saved_as(change=lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]]),
        saved_as(change=lambda rows: [rows[0], *sorted(rows[1:], key=lambda row: row[2])]),
        saved_as(change=lambda rows: [[row[0], row[2], row[5]] for row in rows]),
        saved_as(change=with_cells(0, lambda row: row[0] * (row[1] == "1"))),
        saved_as(
            change=with_cells(0, lambda r: (date.fromisoformat(r[0]) - date(1899, 12, 30)).days)
        ),
        saved_as(change=with_cells(3, lambda row: row[3][0].upper())),
        saved_as(change=with_cells(5, lambda row: row[5].lstrip("-"))),
        saved_as(";", change=with_cells(5, lambda row: f"{row[5].replace('-', '−')},00 ")),
        saved_as(
            change=with_cells(5, lambda row: row[5].replace("-", "(") + ")" * ("-" in row[5]))
        ),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_season_reads_the_same_however_it_was_saved(data):
    assert sorted(club_csv.loads(data)) == SEASON


def test_two_cards_of_one_day_stay_two():
    cards = [card._replace(day=DAYS[0]) for card in SEASON[:2]]
    assert club_csv.loads(saved_as(cards=cards)) == cards


def test_a_date_that_can_be_read_two_ways_is_asked_about():
    data = saved_as(day="%d/%m/%Y", cards=SEASON[:1])
    with pytest.raises(club_csv.WhichDay) as doubt:
        club_csv.loads(data)
    assert doubt.value.readings == (DAYS[0], date(2025, 7, 10))
    assert club_csv.loads(data, day_first=True) == SEASON[:1]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (saved_as().decode().encode("cp1252"), "CSV UTF-8"),
        (saved_as().decode().encode("utf-16"), "CSV UTF-8"),
        (b"", "no row has the headings"),
        (saved_as(cards=[]), "no games"),
        (saved_as(day="%d %b"), "row 2, “07 Oct” is not a date"),
        (saved_as().replace(b",-5\r", b",five\r"), "row 3, “five” is not a spread"),
        (saved_as().replace(b",-5\r", b",\r"), "row 3, “” is not a spread"),
        (saved_as().replace(b",-5\r", b",-500\r"), "row 3, .* not by 500"),
        (saved_as().replace(b"lost,0,-5\r", b"won,0,-5\r"), "row 3, .* disagree"),
        (saved_as().replace(b"lost,0,-5\r", b"tie,0,-5\r"), "row 3, .* neither"),
        (saved_as() * 2000, "over 1 MB"),
    ],
    ids=lambda value: str(len(value)),
)
def test_a_file_that_cannot_be_read_names_its_fault(data, fault):
    with pytest.raises(ValueError, match=fault):
        club_csv.loads(data)
