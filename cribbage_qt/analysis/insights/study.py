"""One seat's play in one game: how much it gave away at each skill, and each error's theme."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cribbage_qt.analysis.insights.themes import Skill, Theme, theme_of
from cribbage_qt.analysis.marks import BY_CHANCE, BY_POINTS, Mark, graded
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.analysis.review.findings import Graded, Miscount
from cribbage_qt.engine.events import Counted
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions, walk
from cribbage_qt.engine.rules import Rules, trained_form
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View

A_POINT = BY_CHANCE[-1] / BY_POINTS[-1]  # What one is usually worth, in chance of winning.
# One move counts for no more points than this, so that one disaster does not pass for a habit.
MOST_COST = 8
# Nor, towards a rating, for more than this in the endgame, where a few swings would drown the rest.
MOST_IN_THE_ENDGAME = 2


class Slip(NamedTuple):
    """An error that has a theme."""

    theme: Theme
    number: int  # Among the record's `decisions` or, for a miscount, among its counts.
    mark: Mark
    cost: float  # In points.


class Tally(NamedTuple):
    decisions: int = 0  # With something at stake.
    cost: float = 0


class Study(NamedTuple):
    tallies: dict[Skill, Tally]
    slips: list[Slip]


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def study(
    record: Record,
    made: Iterable[Graded | Miscount],
    seat: int,
    stakes: Stakes = WIN_OR_LOSE,
    checkpoint: Callable[[], None] = lambda: None,
) -> Study:
    """From the decisions and miscounts of a review, which was made at the seat's same `stakes`.

    It asks for advice on each error, and belongs on a worker.
    """
    found, moves = Study(dict.fromkeys(Skill, Tally()), []), list(decisions(record))

    def add(skill: Skill, cost: float) -> None:
        found.tallies[skill] = total((found.tallies[skill], Tally(1, cost)))

    charged: dict[int, Miscount] = {}
    for decision in made:
        if isinstance(decision, Miscount):
            charged[decision.number] = decision
        elif decision.player == seat and decision.at_stake:
            checkpoint()
            view = moves[decision.number].before.view(seat, stakes)
            skill = _skill(view)
            cost = _cost(decision, skill)
            add(skill, min(cost, MOST_IN_THE_ENDGAME) if skill is Skill.ENDGAME else cost)
            if decision.mark and (theme := theme_of(explain(view), decision.chosen)):
                found.slips.append(Slip(theme, decision.number, decision.mark, cost))
    for number, (_, counted) in enumerate(counts(record)):
        if counted.shown.seat == seat and counted.claim is not None:
            error = min(abs(counted.claim - counted.count.points), MOST_COST)
            add(Skill.COUNTING, error)
            if verdict := charged.get(number):
                cost = min(verdict.points, MOST_COST)
                found.slips.append(Slip(Theme.MISCOUNT, number, verdict.mark, cost))
            elif error:  # It cost nothing, and is marked by what it would have.
                found.slips.append(Slip(Theme.MISCOUNT, number, graded(1, 0, error).mark, error))
    return found


def counts(record: Record) -> Iterator[tuple[int, Counted]]:
    """Each with the number of its deal."""
    for turn in walk(record):
        deal = len(turn.after.record.deals)
        yield from ((deal, event) for event in turn.events if isinstance(event, Counted))


def last_street(rules: Rules) -> int:
    """The endgame begins when a side is this near the game hole."""
    return trained_form(rules).game_hole // 4


def _skill(view: View) -> Skill:
    if view.rules.game_hole - max(view.scores) <= last_street(view.rules):
        return Skill.ENDGAME
    return Skill.THROWING if view.must_throw else Skill.PEGGING


def _cost(decision: Graded, skill: Skill) -> float:
    """Points are the steadier measure. Where they are not what matters, chance stands in."""
    by_points = decision.points and skill is not Skill.ENDGAME
    return round(min(decision.points if by_points else decision.loss / A_POINT, MOST_COST), 3)
