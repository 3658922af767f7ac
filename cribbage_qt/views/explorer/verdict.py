"""One sentence on how a throw compares with the best."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.engine.rules import Rules
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.numbers import number, percent

translate = QCoreApplication.translate

_NOTICEABLE_WIN, _NOTICEABLE_POINTS = 0.0005, 0.05


def verdict(option: ThrowOption, options: Sequence[ThrowOption], rules: Rules) -> str:
    best = options[0]
    richest = max(options, key=lambda other: other.points)
    fewer = best.points - option.points
    if option == best and richest.points - option.points >= _NOTICEABLE_POINTS:
        text = translate(
            "Explorer",
            "Throw {throw}: it wins {win} of games from here, though {richest} makes more points.",
        )
        if rules.out_loses:
            text = translate(
                "Explorer",
                "Throw {throw}: it wins {win} of games from here, though {richest} scores less.",
            )
    elif option == best:
        text = translate("Explorer", "Throw {throw}: it wins {win} of games from here.")
    elif best.win - option.win >= _NOTICEABLE_WIN:
        text = translate(
            "Explorer", "Throwing {throw} wins {win} of games, against {best_win} for {best}."
        )
    elif fewer >= _NOTICEABLE_POINTS:
        text = translate(
            "Explorer", "Throwing {throw} wins as often as {best}, but makes {fewer} points fewer."
        )
        if rules.out_loses:
            text = translate(
                "Explorer",
                "Throwing {throw} wins as often as {best}, but makes {fewer} points more.",
            )
    else:
        text = translate("Explorer", "Throwing {throw} is as good as the best, {best}.")
    return text.format(
        throw=card_signs(option.throw),
        win=percent(option.win, 1),
        best=card_signs(best.throw),
        best_win=percent(best.win, 1),
        richest=card_signs(richest.throw),
        fewer=number(fewer, 1),
    )


def measure(rules: Rules) -> str:
    """How to read the total, where that is not as in the standard game."""
    if rules.out_loses:
        return translate("Explorer", "In lowball the least total is best.")
    return translate("Explorer", "Each opponent’s points count half.") * (rules.sides > 2)
