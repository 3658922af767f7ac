"""When each of a player's mistakes comes back. The `fsrs` library sets the intervals."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

import fsrs

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.progress import Answer, Course

LEARNED = timedelta(days=90)  # A mistake that could wait this long comes back no more.
SOON = timedelta(minutes=10)
_SCHEDULER = fsrs.Scheduler(learning_steps=(SOON,), relearning_steps=(SOON,), enable_fuzzing=False)


class Mistake(NamedTuple):
    """A mistake to unlearn."""

    drill: str  # The position's line.
    theme: Theme
    made: datetime
    in_a_game: bool
    due: datetime | None  # None once it is learned.
    times: int = 0  # That it has come back.


def mistakes(from_games: Iterable[Mistake], answers: Iterable[Answer]) -> list[Mistake]:
    """The mistakes from games and the drills that were missed, as `answers` leave them."""
    found = {mistake.drill: mistake for mistake in from_games}
    memory: dict[str, fsrs.Card] = {}
    for answer in answers:
        name, back = answer.drill, answer.course is Course.MISTAKE
        if (answer.right and not back) or answer.course is Course.LESSON:
            continue
        # One that came back and is not found is from a game that has since been deleted.
        mistake = found.get(name) or Mistake(name, answer.theme, answer.given, back, None)
        if name not in memory:
            memory[name] = fsrs.Card(len(memory), due=answer.given)
        rating = fsrs.Rating.Good if answer.right else fsrs.Rating.Again
        card = memory[name] = _SCHEDULER.review_card(memory[name], rating, answer.given)[0]
        due = card.due if card.due - answer.given < LEARNED else None
        found[name] = mistake._replace(due=due, times=mistake.times + back)
    return list(found.values())


def due_now(every: Iterable[Mistake], now: datetime) -> list[Mistake]:
    """Those already begun come first, longest overdue first. Then the new, latest first."""
    due = [(mistake.due, mistake) for mistake in every if mistake.due and mistake.due <= now]
    due.sort(key=lambda pair: (0, pair[0] - now) if pair[1].times else (1, now - pair[0]))
    return [mistake for _, mistake in due]
