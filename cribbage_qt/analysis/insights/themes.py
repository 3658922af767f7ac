"""The kinds of error that players know by name."""

from collections.abc import Iterable
from enum import StrEnum

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.factors import Factor
from cribbage_qt.analysis.explanations.reasons import deciding_factor, is_close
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
_BY_FACTOR = {
    Factor.FEEDS: Theme.FEEDING_CRIB,
    Factor.STARVES: Theme.STARVING_CRIB,
    Factor.KEEPS_RUN: Theme.BREAKING_RUN,
    Factor.KEEPS_FLUSH: Theme.WEAK_HAND,
    Factor.KEEPS_POINTS: Theme.WEAK_HAND,
    Factor.STARTERS: Theme.WEAK_HAND,
    Factor.LOW_PEGGERS: Theme.PEGGING_CARDS,
    Factor.PEGGERS: Theme.PEGGING_CARDS,
    Factor.GAME: Theme.MISSING_POINTS,
    Factor.SCORES: Theme.MISSING_POINTS,
    Factor.TENS: Theme.FIVE_OR_21,
    Factor.THIRD_CARD: Theme.PAIRING,
    Factor.OPENS_RUN: Theme.PLAYING_ON,
    Factor.PLAY_OFF: Theme.PLAYING_ON,
    Factor.OPENS_COUNT: Theme.EASY_SCORE,
    Factor.OPENS_PAIR: Theme.EASY_SCORE,
    Factor.ANSWER: Theme.WRONG_ORDER,
    Factor.FOLLOWS: Theme.WRONG_ORDER,
    Factor.GO: Theme.WRONG_ORDER,
    Factor.LOW_CARD: Theme.WRONG_ORDER,
    Factor.PEGS_LATER: Theme.WRONG_ORDER,
    Factor.SAFER_LATER: Theme.WRONG_ORDER,
}


def theme_of(advice: Advice, cards: Iterable[Card]) -> Theme | None:
    """None for a move that is close to the best."""
    move, view = tuple(cards), advice.view
    if is_close(advice, move):
        return None
    if view.rules.out_loses:
        return Theme.KEEPING_POINTS if view.must_throw else Theme.PEGGING_POINTS
    theme = _BY_FACTOR.get(deciding_factor(advice, move), Theme.BOARD)
    return Theme.BAD_LEAD if theme.skill is Skill.PEGGING and not view.pile else theme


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
