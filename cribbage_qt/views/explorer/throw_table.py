"""The table of all 15 throws."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.settings import Settings
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.chips import Chips
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

translate = QCoreApplication.translate


def throw_table(settings: Settings) -> FiguresTable[ThrowOption]:
    model = ColumnModel(_columns(), lambda row: row.throw, bold=lambda row: row.place == 1)
    waiting = translate("Explorer", "All 15 throws are listed here, best first.")
    table = FiguresTable(translate("Explorer", "The 15 throws"), model, waiting)
    chips = Chips(model, settings, table)
    for section, column in enumerate(model.columns):
        if column.cards:
            table.setItemDelegateForColumn(section, chips)
    table.make_sortable(falling_by=len(model.columns) - 1)
    return table


def _by_rank(cards: Cards) -> str:
    return "".join(f"{card.rank:02}{card.suit}" for card in cards)


def _columns() -> list[Column[ThrowOption]]:
    return [
        Column(
            translate("Explorer", "Throw"),
            lambda row: card_signs(row.throw),
            lambda row: _by_rank(row.throw),
            words=True,
            cards=lambda row: row.throw,
        ),
        Column(
            translate("Explorer", "Keep"),
            lambda row: card_signs(row.keep),
            lambda row: _by_rank(row.keep),
            words=True,
            cards=lambda row: row.keep,
            optional=True,
        ),
        Column(
            translate("Explorer", "Hand\nleast"),
            lambda row: number(row.least),
            lambda row: row.least,
            translate("Explorer", "What the hand counts with the worst starter."),
        ),
        Column(
            translate("Explorer", "Hand\nmean"),
            lambda row: number(row.hand, 2),
            lambda row: row.hand,
            translate("Explorer", "What the hand counts on average, over all 46 starters."),
        ),
        Column(
            translate("Explorer", "Hand\nmost"),
            lambda row: number(row.most),
            lambda row: row.most,
            translate("Explorer", "What the hand counts with the best starter."),
        ),
        Column(
            translate("Explorer", "Crib"),
            lambda row: number(row.net_crib, 2, signed=True),
            lambda row: row.net_crib,
            translate("Explorer", "The crib on average: plus if it is yours, minus if it is not."),
        ),
        Column(
            translate("Explorer", "Pegging"),
            lambda row: number(row.pegging, 2, signed=True),
            lambda row: row.pegging,
            translate("Explorer", "What you peg on average, less what your opponent pegs."),
        ),
        Column(
            translate("Explorer", "Total"),
            lambda row: number(row.points, 2),
            lambda row: row.points,
            translate("Explorer", "The hand’s mean, the crib and the pegging together."),
        ),
        Column(
            translate("Explorer", "Chance\nto win"),
            lambda row: percent(row.win, 1),
            lambda row: -row.place,
            translate("Explorer", "Your chance of winning from these scores, against good play."),
        ),
    ]
