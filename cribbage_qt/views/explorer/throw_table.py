"""The table of all the throws."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.rules import Rules
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.chips import Chips
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

translate = QCoreApplication.translate


def throw_table(settings: Settings, rules: Callable[[], Rules]) -> FiguresTable[ThrowOption]:
    model = ColumnModel(_columns(rules), lambda row: row.throw, bold=lambda row: row.place == 1)
    waiting = translate("Explorer", "Every throw is listed here, best first.")
    table = FiguresTable(translate("Explorer", "The throws"), model, waiting)
    chips = Chips(model, settings, table)
    for section, column in enumerate(model.columns):
        if column.cards:
            table.setItemDelegateForColumn(section, chips)
    table.make_sortable(falling_by=len(model.columns) - 1)
    return table


def _by_rank(cards: Cards) -> str:
    return "".join(f"{card.rank:02}{card.suit}" for card in cards)


def _columns(rules: Callable[[], Rules]) -> list[Column[ThrowOption]]:
    def crib(row: ThrowOption) -> float:
        return row.crib if row.own_crib else -row.crib / (rules().sides - 1)

    def total(row: ThrowOption) -> float:
        return wanted(rules()) * row.points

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
            translate("Explorer", "What the hand counts on average, over every starter."),
        ),
        Column(
            translate("Explorer", "Hand\nmost"),
            lambda row: number(row.most),
            lambda row: row.most,
            translate("Explorer", "What the hand counts with the best starter."),
        ),
        Column(
            translate("Explorer", "Crib"),
            lambda row: number(crib(row), 2, signed=True),
            crib,
            translate(
                "Explorer", "The crib on average: plus for your side’s, minus for another’s."
            ),
        ),
        Column(
            translate("Explorer", "Pegging"),
            lambda row: number(row.pegging, 2, signed=True),
            lambda row: row.pegging,
            translate("Explorer", "What your side pegs on average, less what another does."),
        ),
        Column(
            translate("Explorer", "Total"),
            lambda row: number(total(row), 2),
            total,
            translate("Explorer", "The hand’s mean, the crib and the pegging together."),
        ),
        Column(
            translate("Explorer", "Chance\nto win"),
            lambda row: percent(row.win, 1),
            lambda row: -row.place,
            translate("Explorer", "Your chance of winning from these scores, against good play."),
        ),
    ]
