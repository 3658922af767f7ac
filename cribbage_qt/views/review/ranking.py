"""The moves of a position being retried: each as it is tried, and all with the answer."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.advice import Advice, Option
from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.settings import Settings
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.chips import Chips
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

translate = QCoreApplication.translate


class Row(NamedTuple):
    cards: Cards
    points: str
    chance: str
    chosen: str


class Ranking(FiguresTable[Row]):
    def __init__(self, settings: Settings) -> None:
        move = translate("Review", "Move")
        columns: list[Column[Row]] = [
            Column(
                move, lambda row: card_signs(row.cards), words=True, cards=lambda row: row.cards
            ),
            Column(translate("Review", "Net points"), lambda row: row.points),
            Column(translate("Review", "Chance"), lambda row: row.chance),
            Column(translate("Review", "Chosen"), lambda row: row.chosen, words=True),
        ]
        model = ColumnModel(columns, lambda row: row.cards, bold=lambda row: bool(row.chosen))
        waiting = translate("Review", "What each of your tries is worth appears here.")
        super().__init__(translate("Review", "Every move"), model, waiting)
        self.setSelectionMode(FiguresTable.SelectionMode.NoSelection)
        self.setItemDelegateForColumn(0, Chips(model, settings, self))

    def conceal(self) -> None:
        self._show([])

    def add_try(self, option: Option) -> None:
        others = [row for row in self.figures.rows if row.cards != option.cards]
        self._show([_row(option, translate("Review", "Tried")), *others])

    def reveal(self, advice: Advice, played: Cards, tried: Cards) -> None:
        labels = {row.cards: row.chosen for row in self.figures.rows}
        labels |= {
            tried: translate("Review", "Just now"),
            played: translate("Review", "In the game"),
        }
        self._show([_row(option, labels.get(option.cards, "")) for option in advice.options])

    def _show(self, rows: list[Row]) -> None:
        self.show_rows(rows)
        self.scrollToTop()


def _row(option: Option, chosen: str) -> Row:
    return Row(option.cards, number(option.points, 1, signed=True), percent(option.win, 1), chosen)
