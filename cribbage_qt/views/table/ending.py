"""A finished game in figures: each side's totals, and the best hand."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.events import Event
from cribbage_qt.model.game.game_totals import best_hand, totals
from cribbage_qt.views.table.snapshot import Ending
from cribbage_qt.views.text.names import card_sign, card_signs
from cribbage_qt.views.text.players import Players

translate = QCoreApplication.translate


def ending_of(story: Sequence[Event], players: Players) -> Ending:
    sides = sorted(range(players.seating.rules.sides), key=players.seating.track)
    points = [totals(story, side) for side in sides]
    titles = (
        translate("Table", "Pegging"),
        translate("Table", "Hands"),
        translate("Table", "Cribs"),
        *([translate("Table", "Muggins")] if any(one.muggins for one in points) else []),
    )
    rows = tuple(
        (players.side(side), one[: len(titles)]) for side, one in zip(sides, points, strict=True)
    )
    if (best := best_hand(story)) is None:
        return Ending(titles, rows)
    text = translate("Table", "Best of the game: {hand} of {points}, {cards} with {starter}.")
    if players.seating.rules.out_loses:
        text = translate(
            "Table", "Biggest of the game: {hand} of {points}, {cards} with {starter}."
        )
    shown = best.shown
    text = text.format(
        points=best.count.points,
        hand=players.hand(shown.seat, shown.crib),
        cards=card_signs(sorted(shown.cards)),
        starter=card_sign(shown.starter),
    )
    return Ending(titles, rows, text)
