"""A match's figures as text, as JSON and as CSV."""

import csv
from itertools import zip_longest
from typing import TextIO

from cribbage_qt.analysis.statistics.deal_points import LAST_ORDINARY_HOLE, PARTS
from cribbage_qt.arena.intervals import Estimate
from cribbage_qt.arena.match_figures import MatchFigures, ThrowShare
from cribbage_qt.arena.match_plan import SIDES, MatchPlan
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.record import PLAYERS

CRIBS = {"own": True, "opponent": False}
COMMONEST = 10


def as_json(match: MatchPlan, tally: MatchFigures, throws: bool) -> Json:
    result: Json = {
        "players": match.names,
        "seed": match.seed,
        "games": tally.games,
        "complete": tally.games == match.games,
        "wins": _rounded(tally.wins(0)),
        "first_dealer_wins": _rounded(tally.first_dealer_wins()),
        "skunks": [_rounded(tally.skunks(side)) for side in PLAYERS],
        "points": [
            {
                seat: {part: _rounded(mean) for part, mean in tally.points(side, seat).items()}
                for seat in PARTS
            }
            for side in PLAYERS
        ],
    }
    if throws:
        result["throws"] = [
            {
                crib: [
                    habit._replace(share=round(habit.share, 6))._asdict()
                    for habit in tally.habits(side, own)
                ]
                for crib, own in CRIBS.items()
            }
            for side in PLAYERS
        ]
    return result


def _rounded(estimate: Estimate) -> list[float | None]:
    return [None if figure is None else round(figure, 6) for figure in estimate]


def as_text(match: MatchPlan, tally: MatchFigures, throws: bool) -> str:
    games = (
        f"{tally.games:,} of {match.games:,}" if tally.games < match.games else f"{match.games:,}"
    )
    lines = [f"{side}: {name}" for side, name in zip(SIDES, match.names, strict=True)]
    lines.append(f"Games: {games}, with seed {match.seed}")
    if not tally.games:
        return "\n".join(lines)
    lines += [
        "",
        _row("", *SIDES),
        _row("Wins", *(_percent(tally.wins(side)) for side in PLAYERS)),
        _row("Wins by a skunk", *(_percent(tally.skunks(side)) for side in PLAYERS)),
    ]
    for seat in PARTS:
        first, second = (tally.points(side, seat) for side in PLAYERS)
        lines.append(f"Points a deal as {seat}")
        lines += [_row(f"  {part}", _points(first[part]), _points(second[part])) for part in first]
    lines += [
        "",
        f"The first dealer wins {_percent(tally.first_dealer_wins()).strip()}.",
        "± is half of a 95% interval. Pegging includes his heels.",
        f"Points are from the deals that began with both scores at {LAST_ORDINARY_HOLE} or less.",
    ]
    return "\n".join(lines + (_throw_table(tally) if throws else []))


def _row(label: str, *cells: str) -> str:
    return (f"{label:20}" + "".join(f"{cell:>18}" for cell in cells)).rstrip()


def _percent(share: Estimate) -> str:
    return f"{share.value:.1%} ± {share.margin:5.1%}"


def _points(mean: Estimate) -> str:
    if mean.value is None:
        return "-"
    return f"{mean.value:.2f}" + ("" if mean.margin is None else f" ± {mean.margin:5.2f}")


def _throw_table(tally: MatchFigures) -> list[str]:
    columns = {
        f"{SIDES[side]}, {SIDES[side if own else 1 - side]}'s crib": tally.habits(side, own)
        for side in PLAYERS
        for own in CRIBS.values()
    }
    rows = list(zip_longest(*columns.values()))[:COMMONEST]
    cells = [list(columns), *([_habit(habit) for habit in row] for row in rows)]
    table = ["".join(f"{cell:17}" for cell in row).rstrip() for row in cells]
    return ["", "Most common throws", *table]


def _habit(habit: ThrowShare | None) -> str:
    return f"{' '.join(habit.ranks)} {habit.share:7.1%}" if habit else ""


def write_throws(file: TextIO, match: MatchPlan, tally: MatchFigures) -> None:
    writer = csv.writer(file)
    writer.writerow(["side", "player", "crib", "low", "high", "times", "share"])
    for side, name in zip(PLAYERS, match.names, strict=True):
        # A spreadsheet would run a name that begins like a formula.
        text = f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
        for crib, own in CRIBS.items():
            for ranks, times, share in tally.habits(side, own):
                writer.writerow([SIDES[side], text, crib, *ranks, times, f"{share:.6f}"])
