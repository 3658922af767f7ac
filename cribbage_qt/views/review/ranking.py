"""The moves of a position being retried: each as it is tried, and all with the answer."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.analysis.advice import Advice, Mark
from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.review.badges import GradeCells
from cribbage_qt.views.review.units import Unit
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.chips import Chips, card_column
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

translate = QCoreApplication.translate

_COLUMNS = {Unit.POINTS: 2, Unit.CHANCE: 3}


class Row(NamedTuple):
    cards: Cards
    mark: Mark
    points: str
    chance: str
    chosen: str


class Ranking(FiguresTable[Row]):
    def __init__(self, settings: Settings) -> None:
        columns: list[Column[Row]] = [
            card_column(translate("Review", "Move"), lambda row: row.cards),
            Column(translate("Review", "Grade"), lambda row: VOICE.mark(row.mark), words=True),
            Column(translate("Review", "Points"), lambda row: row.points),
            Column(translate("Review", "Chance"), lambda row: row.chance),
            Column(translate("Review", "Chosen"), lambda row: row.chosen, words=True),
        ]
        model = ColumnModel(columns, lambda row: row.cards, bold=lambda row: bool(row.chosen))
        super().__init__(translate("Review", "Every move"), model)
        self.setSelectionMode(FiguresTable.SelectionMode.NoSelection)
        self.setItemDelegateForColumn(0, Chips(model, settings, self))
        self.setItemDelegateForColumn(1, GradeCells(lambda row: model.row_at(row).mark, self))

    def conceal(self, unit: Unit) -> None:
        self.leave_out([section for other, section in _COLUMNS.items() if other is not unit])
        self._show([])

    def add_try(self, advice: Advice, cards: Cards) -> None:
        others = [row for row in self.figures.rows if row.cards != cards]
        self._show([_row(advice, cards, translate("Review", "Tried")), *others])

    def reveal(self, advice: Advice, played: Cards, tried: Cards) -> None:
        labels = {row.cards: row.chosen for row in self.figures.rows}
        labels |= {
            tried: translate("Review", "Just now"),
            played: translate("Review", "In the game"),
        }
        self._show([_row(advice, o.cards, labels.get(o.cards, "")) for o in advice.options])

    def _show(self, rows: list[Row]) -> None:
        self.setVisible(bool(rows))
        self.show_rows(rows)
        self.scrollToTop()


def _row(advice: Advice, cards: Cards, chosen: str) -> Row:
    option, mark = advice.option(cards), advice.grade(cards).mark
    points = wanted(advice.view.rules) * option.points  # As they are pegged, even in lowball.
    return Row(cards, mark, number(points, 1, signed=True), percent(option.win, 1), chosen)
