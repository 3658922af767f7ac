"""A match's figures as text, as JSON and as CSV."""

import csv
from itertools import zip_longest
from typing import TextIO

from cribbage_qt.analysis.statistics.deal_points import PARTS, last_ordinary_hole
from cribbage_qt.arena.intervals import Estimate
from cribbage_qt.arena.match_figures import MatchFigures, ThrowShare
from cribbage_qt.arena.match_plan import ENTRANTS, LETTERS, MatchPlan
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.rules import STANDARD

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
        "skunks": [_rounded(tally.skunks(who)) for who in ENTRANTS],
        "points": [
            {
                role: {part: _rounded(mean) for part, mean in tally.points(who, role).items()}
                for role in PARTS
            }
            for who in ENTRANTS
        ],
    }
    if match.rules != STANDARD:
        result["game"] = match.rules.name
    if throws:
        result["throws"] = [
            {
                crib: [
                    throw._replace(share=round(throw.share, 6))._asdict()
                    for throw in tally.throws(who, own)
                ]
                for crib, own in CRIBS.items()
            }
            for who in ENTRANTS
        ]
    return result


def _rounded(estimate: Estimate) -> list[float | None]:
    return [None if figure is None else round(figure, 6) for figure in estimate]


def as_text(match: MatchPlan, tally: MatchFigures, throws: bool) -> str:
    games = (
        f"{tally.games:,} of {match.games:,}" if tally.games < match.games else f"{match.games:,}"
    )
    lines = [f"{who}: {name}" for who, name in zip(LETTERS, match.names, strict=True)]
    rules = match.rules
    form = "" if rules == STANDARD else f" of {rules.name}"
    lines.append(f"Games: {games}{form}, with seed {match.seed}")
    if not tally.games:
        return "\n".join(lines)
    lines += [
        "",
        _row("", *LETTERS),
        _row("Wins", *(_percent(tally.wins(who)) for who in ENTRANTS)),
        _row("Wins by a skunk", *(_percent(tally.skunks(who)) for who in ENTRANTS)),
    ]
    for role in PARTS:
        first, second = (tally.points(who, role) for who in ENTRANTS)
        lines.append(f"Points a deal as {role}")
        lines += [_row(f"  {part}", _points(first[part]), _points(second[part])) for part in first]
    lines += [
        "",
        f"The first dealer wins {_percent(tally.first_dealer_wins()).strip()}.",
        "± is half of a 95% interval. Pegging includes his heels.",
        f"Points are from the deals that began with {'both' if rules.sides == 2 else 'all'} "
        f"scores at {last_ordinary_hole(rules)} or less.",
    ]
    if rules.seats > 2:
        lines.append("They are for one seat, and every seat but the dealer's counts as pone.")
    if rules.sides > 2:
        lines.append(f"A has one seat, where an equal player wins {1 / rules.sides:.1%}.")
    return "\n".join(lines + (_throw_table(tally, rules.sides) if throws else []))


def _row(label: str, *cells: str) -> str:
    return (f"{label:20}" + "".join(f"{cell:>18}" for cell in cells)).rstrip()


def _percent(share: Estimate) -> str:
    return f"{share.value:.1%} ± {share.margin:5.1%}"


def _points(mean: Estimate) -> str:
    if mean.value is None:
        return "-"
    return f"{mean.value:.2f}" + ("" if mean.margin is None else f" ± {mean.margin:5.2f}")


def _whose(who: int, own: bool, sides: int) -> str:
    if sides > 2:
        return "own" if own else "other"
    return f"{LETTERS[who if own else 1 - who]}'s"


def _throw_table(tally: MatchFigures, sides: int) -> list[str]:
    columns = {
        f"{LETTERS[who]}, {_whose(who, own, sides)} crib": tally.throws(who, own)
        for who in ENTRANTS
        for own in CRIBS.values()
    }
    rows = list(zip_longest(*columns.values()))[:COMMONEST]
    cells = [list(columns), *([_throw(throw) for throw in row] for row in rows)]
    table = ["".join(f"{cell:17}" for cell in row).rstrip() for row in cells]
    return ["", "Most common throws", *table]


def _throw(throw: ThrowShare | None) -> str:
    return f"{' '.join(throw.ranks)} {throw.share:7.1%}" if throw else ""


def write_throws(file: TextIO, match: MatchPlan, tally: MatchFigures) -> None:
    writer = csv.writer(file)
    writer.writerow(["side", "player", "crib", "low", "high", "times", "share"])
    for who, name in zip(ENTRANTS, match.names, strict=True):
        # A spreadsheet would run a name that begins like a formula.
        text = f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
        for crib, own in CRIBS.items():
            for ranks, times, share in tally.throws(who, own):
                low, high = (*ranks, "")[:2]  # Three and four players throw one card.
                writer.writerow([LETTERS[who], text, crib, low, high, times, f"{share:.6f}"])
