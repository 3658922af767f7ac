"""Every move from a position with what it is worth, or every part of a count."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QSize, Signal
from PySide6.QtWidgets import QStackedWidget

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice, CardOption
from cribbage_qt.engine.calls import Part, capital, hand_parts
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.position import Task
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.explorer.throw_table import throw_table
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.chips import Chips
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

translate = QCoreApplication.translate


class Options(QStackedWidget):
    chosen = Signal()

    def __init__(self, settings: Settings, rules: Callable[[], Rules]) -> None:
        super().__init__()
        self.parts, self.throws = _count_table(settings), throw_table(settings, rules)
        self.plays = _play_table(settings)
        for table in (self.parts, self.throws, self.plays):  # In the order of `Task`.
            self.addWidget(table)
            table.chosen.connect(self.chosen)

    def sizeHint(self) -> QSize:
        """The stack of pages that holds this takes its usual height for its least."""
        return self.minimumSizeHint()

    @property
    def selected(self) -> Cards:
        """The cards of the move that is selected, if any is."""
        return next((row.cards for row in self.throws.selected or self.plays.selected), ())

    def show_worth(self, task: Task, worth: Advice | HandCount | None) -> None:
        options = worth.options if isinstance(worth, Advice) else ()
        throws = [option for option in options if isinstance(option, ThrowOption)]
        plays = [option for option in options if isinstance(option, CardOption)]
        self.setCurrentIndex(list(Task).index(task))
        self.setFocusProxy(self.currentWidget() or self.throws)
        self.parts.show_rows(
            hand_parts(worth.combos, translate) if isinstance(worth, HandCount) else ()
        )
        self.throws.show_rows(throws)
        self.plays.show_rows(plays)
        self.throws.choose([option.throw for option in throws[:1]])
        self.plays.choose([option.cards for option in plays[:1]])
        self.throws.scrollToTop()


def play_columns() -> list[Column[CardOption]]:
    return [
        Column(
            translate("Position", "Card"),
            lambda row: card_signs(row.cards),
            words=True,
            cards=lambda row: row.cards,
        ),
        Column(translate("Position", "Makes\nthe count"), lambda row: number(row.makes)),
        Column(translate("Position", "Pegs\nnow"), lambda row: number(row.pegs)),
        Column(
            translate("Position", "They can\nscore on it"),
            lambda row: percent(row.risk),
            about=translate("Position", "The chance that your opponent holds a card that scores."),
        ),
        Column(
            translate("Position", "Pegging\nfrom here"),
            lambda row: number(row.points, 1, signed=True),
            about=translate(
                "Position", "What you peg on average in the rest of the play, less what they peg."
            ),
        ),
        Column(translate("Position", "Chance\nto win"), lambda row: percent(row.win, 1)),
    ]


def _play_table(settings: Settings) -> FiguresTable[CardOption]:
    model = ColumnModel(play_columns(), lambda row: row.cards)
    waiting = translate("Position", "The cards that you can lay are listed here, best first.")
    table = FiguresTable(translate("Position", "The cards that you can lay"), model, waiting)
    table.setItemDelegateForColumn(0, Chips(model, settings, table))
    return table


def _count_table(settings: Settings) -> FiguresTable[Part]:
    columns: list[Column[Part]] = [
        Column(translate("Position", "What scores"), lambda row: capital(row.name), words=True),
        Column(
            translate("Position", "Cards"),
            lambda row: card_signs(row.cards),
            words=True,
            cards=lambda row: row.cards,
        ),
        Column(translate("Position", "Points"), lambda row: number(row.points)),
    ]
    model = ColumnModel(columns, lambda row: row)
    waiting = translate("Position", "Whatever scores is listed here.")
    table = FiguresTable(translate("Position", "The count"), model, waiting)
    table.setItemDelegateForColumn(1, Chips(model, settings, table))
    return table
