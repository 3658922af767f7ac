"""A club card and a room's standings as rich text, for the window and for paper."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import zip_longest

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.club import Total, total_of
from cribbage_qt.engine.match import GameResult

translate = QCoreApplication.translate


def card_html(
    opponents: Sequence[str], results: Sequence[GameResult], side: int = 0, longest: int = 99
) -> str:
    """A line for each game, played or to come, and the total."""
    titles = (
        "",
        translate("Club", "Opponent"),
        translate("Club", "Points"),
        translate("Club", "Spread"),
    )
    rows = []
    for n, (name, result) in enumerate(zip_longest(opponents, results), 1):
        game = result and total_of([result], side)
        name = name if len(name) <= longest else f"{name[: longest - 1]}…"
        cells = (n, name, game.points, f"{game.spread:+}") if game else (n, name, "", "")
        rows.append(_row(cells, bold=n == len(results) + 1))
    total = total_of(results, side)
    rows.append(
        _row(
            ("", translate("Club", "Total"), f"{total.points}/{total.won}", f"{total.spread:+}"),
            True,
        )
    )
    return _table(titles, rows)


def room_html(places: Sequence[tuple[str, Total]], own: int) -> str:
    """Equal cards share a place."""
    totals = [total for _, total in places]
    rows = [
        _row((totals.index(one) + 1, name, f"{one.points}/{one.won}", f"{one.spread:+}"), n == own)
        for n, (name, one) in enumerate(places)
    ]
    titles = translate("Club", "Player"), translate("Club", "Card"), translate("Club", "Spread")
    return _table(("", *titles), rows)


def _table(titles: Iterable[str], rows: Iterable[str]) -> str:
    look = 'width="100%" border="1" cellpadding="2" style="border-collapse: collapse"'
    return f"<table {look}>{_row(titles, True)}{''.join(rows)}</table>"


def _row(cells: Iterable[object], bold: bool) -> str:
    def cell(column: int, text: object) -> str:
        side, weight = "left" if column == 1 else "center", "bold" if bold else "normal"
        look = f"font-weight: {weight}; white-space: nowrap"
        return f'<td align="{side}" style="{look}">{escape(str(text))}</td>'

    return f"<tr>{''.join(cell(*one) for one in enumerate(cells))}</tr>"
