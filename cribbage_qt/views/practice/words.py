"""What Practice says."""

from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from cribbage_qt.analysis.explanations.reasons import compare, why
from cribbage_qt.analysis.insights.themes import Skill, Theme, skill_name, theme_name
from cribbage_qt.analysis.practice import strategy
from cribbage_qt.analysis.practice.course import COURSE, Lesson, Part
from cribbage_qt.analysis.practice.daily import PLAN
from cribbage_qt.analysis.practice.schedule import Mistake
from cribbage_qt.analysis.practice.verdict import Verdict
from cribbage_qt.engine.calls import hand_parts, read_out
from cribbage_qt.engine.moves import Claim
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.model.coaching.practice import Topic
from cribbage_qt.resources import FOLDER
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs, form_names

translate = QCoreApplication.translate

_NEAR_HOME = 25  # From here the holes that each player needs are worth saying.


def title(topic: Topic) -> str:
    if isinstance(topic, Theme):
        return theme_name(topic, translate)
    if isinstance(topic, Skill):
        return translate("Practice", "{skill}: a mix").format(skill=skill_name(topic, translate))
    if isinstance(topic, date):
        return translate("Practice", "The daily five")
    return translate("Practice", "Your own mistakes")


def source_of(lesson: Lesson) -> str:
    """Its page, in the player's language if it is there."""
    languages, name = (QLocale().name().partition("_")[0], "en"), f"{lesson.name}.md"
    paths = (FOLDER / "help" / language / "strategy" / name for language in languages)
    return next(path for path in paths if path.exists()).read_text(encoding="utf-8")


def lesson_title(lesson: Lesson) -> str:
    name = strategy.title(source_of(lesson))
    if lesson not in COURSE:
        return name
    text = translate("Practice", "Lesson {number}: {name}")
    return text.format(number=COURSE.index(lesson) + 1, name=name)


def part_name(part: Part) -> str:
    return {
        Part.COUNTING: translate("Practice", "Counting"),
        Part.THROWING: translate("Practice", "Throwing"),
        Part.THE_PLAY: translate("Practice", "Leads and replies"),
        Part.THE_BOARD: translate("Practice", "The board and the last deal"),
        Part.LOWBALL: translate("Practice", "Lowball"),
    }[part]


def question(position: Position) -> tuple[str, str]:
    """And what a player at the table would know besides the cards in sight."""
    if position.task is Task.COUNT:
        asked = translate("Practice", "What does this hand score?")
        if position.crib:
            asked = translate("Practice", "What does this crib score?")
        return asked, translate("Practice", "Count it with the starter, and claim your total.")
    rules = position.rules
    need, *others = (rules.game_hole - score for score in position.scores)
    facts = [_seat(position)]
    if rules != STANDARD:
        facts.insert(0, f"{form_names()[rules.name]}.")
    if min(need, *others) <= _NEAR_HOME:
        text = translate("Practice", "You need {need} to win, and they need {theirs}.")
        if rules.out_loses:
            text = translate("Practice", "You are {need} from losing, and they are {theirs}.")
        elif len(others) > 1:
            text = translate("Practice", "You need {need} to win, and they {theirs} and {third}.")
        facts.append(text.format(need=need, theirs=others[0], third=others[-1]))
    if position.task is Task.THROW:
        asked = translate("Practice", "Which two would you throw?")
        if rules.thrown == 1:
            asked = translate("Practice", "Which card would you throw?")
        return asked, "\n\n".join(facts)
    facts.append(
        translate("Practice", "You threw {cards}.").format(cards=card_signs(position.thrown))
    )
    if position.theirs:
        text = translate("Practice", "They have played {cards}.")
        if rules.seats > 2:
            text = translate("Practice", "The others have played {cards}.")
        facts[-1] += " " + text.format(cards=card_signs(position.theirs))
    return translate("Practice", "Which card would you play?"), "\n\n".join(facts)


def _seat(position: Position) -> str:
    if position.dealer:
        return translate("Practice", "You dealt, so the crib is yours.")
    if position.dealer_at == position.rules.seats - 1:
        return translate("Practice", "You are pone: the crib is theirs, and you count first.")
    if position.dealer_at == 1:
        return translate("Practice", "The player on your left dealt, and has the crib.")
    return translate("Practice", "Your partner dealt, so the crib is your side’s.")


def judgement(verdict: Verdict, gave_up: bool) -> tuple[str, str]:
    """A headline, and the reason."""
    truth, move = verdict.truth, verdict.move
    if isinstance(truth, HandCount) or isinstance(move, Claim):
        assert isinstance(truth, HandCount)
        headline = translate("Practice", "Not quite: it is {points}")
        if gave_up:
            headline = translate("Practice", "It is {points}")
        elif verdict.right:
            headline = translate("Practice", "Right: {points}")
        call = read_out(hand_parts(truth.combos, translate), translate)
        return headline.format(points=truth.points), f"{call}."
    if gave_up:
        headline = translate("Practice", "The best move is {best}")
    elif not verdict.right:
        headline = translate("Practice", "Not quite: {best} is better")
    elif truth.grade(move.cards).mark:
        headline = translate("Practice", "Good, and only a shade behind {best}")
    else:
        headline = translate("Practice", "Right!")
    reason = why(truth, VOICE) if verdict.right else compare(truth, move.cards, VOICE)
    return headline.format(best=card_signs(truth.best)), reason


def origin(mistake: Mistake) -> str:
    text = translate("Practice", "You missed this drill on {day}. It is back in other suits.")
    if mistake.in_a_game:
        text = translate("Practice", "This came up in your game of {day}, in other suits.")
        if mistake.times:
            text = translate("Practice", "This came up in one of your games, in other suits.")
    return text.format(day=day_name(mistake.made.astimezone().date()))


def coming_back(due: datetime | None, now: datetime) -> str:
    if due is None:
        return translate("Practice", "You have learned this one, and it will not come back.")
    days = _days_to(due, now)
    return {
        0: translate("Practice", "It comes back later today."),
        1: translate("Practice", "It comes back tomorrow."),
    }.get(days, translate("Practice", "It comes back in %Ln day(s).", "", days))


def none_due(due: datetime, now: datetime) -> str:
    days = _days_to(due, now)
    return {
        0: translate("Practice", "None is due until later today."),
        1: translate("Practice", "None is due until tomorrow."),
    }.get(days, translate("Practice", "None is due for %Ln day(s).", "", days))


def _days_to(due: datetime, now: datetime) -> int:
    return (due.astimezone().date() - now.astimezone().date()).days


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Practice", "d MMMM"))


def daily_score(results: Sequence[bool], streak: int) -> str:
    text = translate("Practice", "You got {right} of the five.").format(right=sum(results))
    if all(results):
        text = translate("Practice", "All five right!")
    if streak > 1:
        text += " " + translate("Practice", "That makes %Ln day(s) in a row.", "", streak)
    return f"{text} {translate('Practice', 'There are five more tomorrow.')}"


def to_share(day: date, results: Sequence[bool]) -> str:
    """It names no card, and so gives no answer away."""
    text = translate("Practice", "Cribbage Qt daily five, {day}: {right}/{count}")
    marks = "".join("✅" if right else "❌" for right in results)
    return f"{text.format(day=day.isoformat(), right=sum(results), count=len(PLAN))}\n{marks}"
