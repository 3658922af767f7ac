"""Habits and ratings in words."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.insights.habits import Habit, Trend
from cribbage_qt.analysis.insights.ratings import LEVELS, Rating
from cribbage_qt.analysis.insights.themes import Skill, theme_name
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.text.numbers import MISSING, number

translate = QCoreApplication.translate


def theme(habit: Habit) -> str:
    return theme_name(habit.theme, translate)


def cost(habit: Habit) -> str:
    return number(habit.cost, 1) if habit.cost >= 0.05 else translate("Insights", "under 0.1")


def how_often(habit: Habit) -> str:
    rate = habit.times / len(habit.costs)
    if habit.times == 1:
        return translate("Insights", "It has come up once.")
    if rate > 1 / 1.5:
        return translate("Insights", "It comes up about %Ln time(s) a game.", "", round(rate))
    return translate("Insights", "It comes up about once in %Ln game(s).", "", round(1 / rate))


def trend(habit: Habit) -> str:
    return {
        Trend.UNKNOWN: MISSING,
        Trend.BETTER: translate("Insights", "Improving"),
        Trend.STEADY: translate("Insights", "No clear change"),
        Trend.WORSE: translate("Insights", "Slipping"),
    }[habit.trend]


def standing(skill: Skill | None, rating: Rating) -> str:
    """What a rating comes to, beside the computer's levels."""
    if skill is Skill.COUNTING:
        return (
            translate("Insights", "Often out"),
            translate("Insights", "Out now and then"),
            translate("Insights", "Usually right"),
            translate("Insights", "Seldom out"),
            translate("Insights", "Hardly ever out"),
        )[rating]
    if rating in LEVELS:
        return translate("Insights", "Like {level}").format(level=level_name(LEVELS[rating]))
    below = level_name(LEVELS[Rating.CLUB_PLAYER])
    return translate("Insights", "Better than {level}").format(level=below)
