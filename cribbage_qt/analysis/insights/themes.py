"""The kinds of error that players know by name."""

from collections.abc import Iterable
from enum import StrEnum

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.facts import Idea
from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import Card


class Skill(StrEnum):
    THROWING = "throwing"
    PEGGING = "pegging"
    ENDGAME = "endgame"
    COUNTING = "counting"


class Theme(StrEnum):
    FEEDING_CRIB = "feeding-crib"
    STARVING_CRIB = "starving-crib"
    BREAKING_RUN = "breaking-run"
    WEAK_HAND = "weak-hand"
    PEGGING_CARDS = "pegging-cards"
    BAD_LEAD = "bad-lead"
    FIVE_OR_21 = "five-or-21"
    PAIRING = "pairing"
    MISSING_POINTS = "missing-points"
    PLAYING_ON = "playing-on"
    EASY_SCORE = "easy-score"
    WRONG_ORDER = "wrong-order"
    BOARD = "board"
    MISCOUNT = "miscount"
    KEEPING_POINTS = "keeping-points"
    PEGGING_POINTS = "pegging-points"

    @property
    def skill(self) -> Skill:
        return _SKILLS.get(self, Skill.PEGGING)


LOWBALL_THEMES = Theme.KEEPING_POINTS, Theme.PEGGING_POINTS  # It has no others.
_SKILLS = {
    Theme.FEEDING_CRIB: Skill.THROWING,
    Theme.STARVING_CRIB: Skill.THROWING,
    Theme.BREAKING_RUN: Skill.THROWING,
    Theme.WEAK_HAND: Skill.THROWING,
    Theme.PEGGING_CARDS: Skill.THROWING,
    Theme.KEEPING_POINTS: Skill.THROWING,
    Theme.BOARD: Skill.ENDGAME,
    Theme.MISCOUNT: Skill.COUNTING,
}
_IDEAS = {
    Theme.FEEDING_CRIB: (Idea.FEEDS, Idea.FEEDS_MORE),
    Theme.STARVING_CRIB: (Idea.STARVES,),
    Theme.BREAKING_RUN: (Idea.SPLITS_RUN,),
    Theme.WEAK_HAND: (
        Idea.SPLITS_FLUSH,
        Idea.KEEPS_LESS,
        Idea.KEEPS_NO_POINTS,
        Idea.FEWER_STARTERS,
    ),
    Theme.PEGGING_CARDS: (Idea.PEGS_WORSE,),
    Theme.MISSING_POINTS: (Idea.SCORES, Idea.WINS),
    Theme.FIVE_OR_21: (Idea.LEADS_FIVE, Idea.GIVES_TENS),
    Theme.PAIRING: (Idea.THIRD_CARD,),
    Theme.PLAYING_ON: (Idea.INVITES_RUN,),
    Theme.EASY_SCORE: (Idea.GIVES_COUNT, Idea.GIVES_PAIR),
}
_BY_IDEA = {idea: theme for theme, ideas in _IDEAS.items() for idea in ideas}


def theme_of(advice: Advice, cards: Iterable[Card]) -> Theme | None:
    """From advice with its reasons. None for a move that is close to the best."""
    move, view = tuple(cards), advice.view
    if advice.is_close(move):
        return None
    if view.rules.out_loses:
        return Theme.KEEPING_POINTS if view.must_throw else Theme.PEGGING_POINTS
    reason = advice.reason(move)
    if reason.is_of_the_board or not advice.grade(move).points:
        return Theme.MISSING_POINTS if reason.idea is Idea.WINS else Theme.BOARD
    if view.must_throw:
        return _BY_IDEA.get(reason.idea, Theme.BOARD)
    return _BY_IDEA.get(reason.idea, Theme.WRONG_ORDER) if view.pile else Theme.BAD_LEAD


def theme_name(theme: Theme, translate: Translate = english) -> str:
    return {
        Theme.FEEDING_CRIB: translate("Themes", "Feeding the opponent’s crib"),
        Theme.STARVING_CRIB: translate("Themes", "Starving your own crib"),
        Theme.BREAKING_RUN: translate("Themes", "Breaking up a run"),
        Theme.WEAK_HAND: translate("Themes", "Keeping too little in hand"),
        Theme.PEGGING_CARDS: translate("Themes", "Keeping poor pegging cards"),
        Theme.BAD_LEAD: translate("Themes", "A bad lead"),
        Theme.FIVE_OR_21: translate("Themes", "Making 5 or 21"),
        Theme.PAIRING: translate("Themes", "Pairing into three of a kind"),
        Theme.MISSING_POINTS: translate("Themes", "Missing points in the play"),
        Theme.PLAYING_ON: translate("Themes", "Playing on when you should play off"),
        Theme.EASY_SCORE: translate("Themes", "Leaving an easy score"),
        Theme.WRONG_ORDER: translate("Themes", "Playing cards in the wrong order"),
        Theme.BOARD: translate("Themes", "Not playing to the board"),
        Theme.MISCOUNT: translate("Themes", "Miscounting"),
        Theme.KEEPING_POINTS: translate("Themes", "Keeping points in lowball"),
        Theme.PEGGING_POINTS: translate("Themes", "Pegging points in lowball"),
    }[theme]


def skill_name(skill: Skill, translate: Translate = english) -> str:
    return {
        Skill.THROWING: translate("Themes", "Throwing"),
        Skill.PEGGING: translate("Themes", "Pegging"),
        Skill.ENDGAME: translate("Themes", "The endgame"),
        Skill.COUNTING: translate("Themes", "Counting"),
    }[skill]
