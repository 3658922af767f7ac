"""Past games as CSV, one to a row. docs/statistics.md describes the columns."""

import csv
import io
from collections.abc import Iterable, Mapping
from datetime import datetime

from cribbage_qt.analysis.statistics.past_game import OtherPlayer, PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals

_FACTS = ("game", "began", "ended", "player", "level", "result", "assisted", "from_file", "match")
_COMPANY = ("form", "seat", "opponents", "partner")
# New columns go last, for the sake of spreadsheets that pick them by place.
_NEWER = (*_COMPANY, "third_score", "their_dealer_deals", "their_pone_deals")
_SUMMARY = tuple(name for name in GameSummary._fields if name not in (*_NEWER, "won"))
COLUMNS = (*_FACTS, *_SUMMARY, *ReviewTotals._fields[1:], *_NEWER)
_BYTE_ORDER_MARK = "\ufeff"  # Without it Excel does not take the file for UTF-8.


def as_csv(games: Iterable[PastGame], names: Mapping[int, str]) -> str:
    """Oldest first. `names` are the player's own, by game."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    matches: dict[str, int] = {}  # Each is known by its first game.
    for game in sorted(games, key=lambda game: game.id):
        facts = (
            game.id,
            local_time(game.began),
            local_time(game.ended),
            _as_text(names.get(game.id, "")),
            _as_text(game.level),
            _result(game),
            game.assisted,
            int(game.from_file),
            matches.setdefault(game.match_id, game.id) if game.match_id else "",
        )
        row: dict[str, object] = dict(zip(_FACTS, facts, strict=True))
        company = game.form, game.seat, _named(*game.opponents), _named(game.partner)
        row |= zip(_COMPANY, company, strict=True)
        for figures in (game.summary, game.grade):
            if figures:
                row |= {name: _rounded(value) for name, value in figures._asdict().items()}
        writer.writerow(row)
    return _BYTE_ORDER_MARK + text.getvalue()


def _result(game: PastGame) -> str:
    if not game.finished:
        return "playing" if game.in_progress else "abandoned"
    return ("won" if game.summary.won else "lost") if game.summary else ""


def _named(*players: OtherPlayer | None) -> str:
    return _as_text(" & ".join(one.level or one.name for one in players if one))


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value


def local_time(stamp: str) -> str:
    """In the one form that every spreadsheet reads as a date and time."""
    try:
        return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M:%S}"
    except (ValueError, OverflowError, OSError):
        return ""


def _as_text(text: str) -> str:
    """A spreadsheet would run what begins like a formula, and rewrite what begins like a number."""
    plain = not text or (text[0].isalpha() and text.upper() not in ("TRUE", "FALSE"))
    return text if plain else f"'{text}"
