"""Past games as CSV, one to a row. docs/reference/formats.md describes the columns."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from cribbage_qt.analysis.statistics.past_game import OtherPlayer, PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals
from cribbage_qt.storage.steps import Steps, in_batches

_FACTS = ("game", "began", "ended", "player", "level", "result", "assisted", "from_file", "match")
_COMPANY = ("form", "seat", "opponents", "partner")
# New columns go last, for the sake of spreadsheets that pick them by place.
_NEWER = (
    *_COMPANY,
    "third_score",
    "their_dealer_deals",
    "their_pone_deals",
    "resigned",
    "real_cards",
)
_SUMMARY = tuple(name for name in GameSummary._fields if name not in (*_NEWER, "won"))
COLUMNS = (*_FACTS, *_SUMMARY, *ReviewTotals._fields[1:], *_NEWER)
_BATCH = 500
BYTE_ORDER_MARK = "\ufeff"  # Without it Excel does not take the file for UTF-8.


def as_csv(
    games: Sequence[PastGame], names_in: Callable[[list[int]], Mapping[int, str]]
) -> Steps[str]:
    """`games` are oldest first. `names_in` gives what the player was called in some of them."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    matches: dict[str, int] = {}  # Each is known by its first game.

    def write(some: Sequence[PastGame]) -> None:
        names = names_in([game.id for game in some])
        writer.writerows(_row(game, names.get(game.id, ""), matches) for game in some)

    yield from in_batches(games, _BATCH, write)
    return BYTE_ORDER_MARK + text.getvalue()


def _row(game: PastGame, name: str, matches: dict[str, int]) -> dict[str, object]:
    facts = (
        game.id,
        local_time(game.began),
        local_time(game.ended),
        as_text(name),
        as_text(game.level),
        _result(game),
        game.assisted,
        int(game.from_file),
        matches.setdefault(game.match_id, game.id) if game.match_id else "",
    )
    row: dict[str, object] = dict(zip(_FACTS, facts, strict=True))
    company = game.form, game.seat, _named(*game.opponents), _named(game.partner)
    row |= zip(_COMPANY, company, strict=True)
    row["resigned"] = "" if game.resigned is None else game.resigned
    row["real_cards"] = int(game.real_cards)
    for figures in (game.summary, game.grade):
        if figures:
            row |= {column: _rounded(value) for column, value in figures._asdict().items()}
    return row


def _result(game: PastGame) -> str:
    if not game.finished:
        return "playing" if game.in_progress else "abandoned"
    return ("won" if game.summary.won else "lost") if game.summary else ""


def _named(*players: OtherPlayer | None) -> str:
    return as_text(" & ".join(one.level or one.name for one in players if one))


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value


def local_time(stamp: str) -> str:
    """In the one form that every spreadsheet reads as a date and time."""
    try:
        return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M:%S}"
    except (ValueError, OverflowError, OSError):
        return ""


def as_text(text: str) -> str:
    """A spreadsheet would run what begins like a formula, and rewrite what begins like a number."""
    plain = not text or (text[0].isalpha() and text.upper() not in ("TRUE", "FALSE"))
    return text if plain else f"'{text}"
