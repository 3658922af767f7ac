"""What to do about each kind of error, as a rule of thumb for the table."""

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.rules import Rules


def cure(theme: Theme, rules: Rules, translate: Translate = english) -> str:
    if rules.thrown == 1 and theme is Theme.FEEDING_CRIB:
        return translate(
            "Insights",
            "To an opponent’s crib, throw a king, a queen or a ten if you can spare one. "
            "Hold back a five, and a jack, which may be his nobs.",
        )
    if rules.thrown == 1 and theme is Theme.STARVING_CRIB:
        return translate(
            "Insights",
            "Your side’s crib counts as much as your hand. A five is worth two points or more "
            "there, whatever the others throw.",
        )
    return {
        Theme.KEEPING_POINTS: translate(
            "Insights",
            "Keep cards that are far apart, with no five and no pair. "
            "Give the dealer whatever would count.",
        ),
        Theme.PEGGING_POINTS: translate(
            "Insights",
            "Try each card for a fifteen, a pair and a run before you lay it. "
            "Be rid of low cards early, or you will be made to take the go.",
        ),
        Theme.FEEDING_CRIB: translate(
            "Insights",
            "To the dealer, throw cards that are far apart, with a king if you can. "
            "Hold back fives, pairs, fifteens and touching cards.",
        ),
        Theme.STARVING_CRIB: translate(
            "Insights",
            "Your crib counts as much as your hand. A five, a pair or a 2 and a 3 is often worth "
            "more there than the points that you give up to throw it.",
        ),
        Theme.BREAKING_RUN: translate(
            "Insights",
            "Three cards in a row score now, and many starters lengthen or double them. "
            "Look for a throw that leaves the run whole.",
        ),
        Theme.WEAK_HAND: translate(
            "Insights",
            "Before you throw, count two or three different hands, "
            "and ask which of them the most starters would help.",
        ),
        Theme.PEGGING_CARDS: translate(
            "Insights",
            "When two hands count about the same, keep the one that pegs better. "
            "Low cards win the gos and the 31s.",
        ),
        Theme.BAD_LEAD: translate(
            "Insights",
            "Lead a card under five, or one of a pair, or a card whose fifteen you can answer. "
            "A five is seldom right.",
        ),
        Theme.FIVE_OR_21: translate(
            "Insights",
            "Sixteen cards in the pack count ten, and each of them turns 5 into fifteen "
            "and 21 into 31. Add up the count before you play.",
        ),
        Theme.PAIRING: translate(
            "Insights",
            "A pair pegs 2, but a third card pegs 6. Pair when the third would pass 31, "
            "when you have seen the others, or when you hold the fourth.",
        ),
        Theme.MISSING_POINTS: translate(
            "Insights",
            "Try each of your cards for a fifteen, a 31, a pair and a run. "
            "The cards of a run may fall in any order.",
        ),
        Theme.PLAYING_ON: translate(
            "Insights",
            "A card within two of the last one invites a run. "
            "Play well away from it, unless you can carry the run on.",
        ),
        Theme.EASY_SCORE: translate(
            "Insights",
            "Ask which card would score on yours, and whether the opponent is likely to hold it. "
            "Counts from 16 to 20 leave no fifteen and no 31.",
        ),
        Theme.WRONG_ORDER: translate(
            "Insights",
            "Think one card further. Keep a card that answers the likely reply, "
            "and a low one for the end of the count.",
        ),
        Theme.BOARD: translate(
            "Insights",
            "Near the end, work out what each of you needs, and remember that pone counts first. "
            "Points beyond the game hole are worth nothing.",
        ),
        Theme.MISCOUNT: translate(
            "Insights",
            "Count in the same order every time: fifteens, pairs, runs, a flush, and his nobs.",
        ),
    }[theme]
