"""Every move from a position with what it is worth, or every part of a count."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QStackedWidget

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.analysis.advice import Advice, CardOption, Option
from cribbage_qt.engine.calls import Part, capital, hand_parts
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.position import Task
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.chips import card_column, card_table
from cribbage_qt.views.widgets.columns import Column

translate = QCoreApplication.translate


class Options(QStackedWidget):
    chosen = Signal()

    def __init__(self, settings: Settings, rules: Callable[[], Rules]) -> None:
        super().__init__()
        self._best: Cards = ()
        parts: list[Column[Part]] = [
            Column(self.tr("What scores"), lambda row: capital(row.name), words=True),
            card_column(self.tr("Cards"), lambda row: row.cards),
            Column(self.tr("Points"), lambda row: number(row.points)),
        ]
        throws = [*throw_columns(rules), *_skunk_columns()]
        plays = [*play_columns(), *_skunk_columns()]
        self.parts = card_table(self.tr("The count"), parts, settings)
        self.throws = card_table(self.tr("The throws"), throws, settings, self._is_best)
        self.plays = card_table(self.tr("The cards to play"), plays, settings, self._is_best)
        self.throws.make_sortable(falling_by=len(throws) - 3)
        for table in (self.parts, self.throws, self.plays):  # In the order of `Task`.
            self.addWidget(table)
            table.chosen.connect(self.chosen)

    @property
    def selected(self) -> Cards:
        """The cards of the move that is selected, if any is."""
        return next((row.cards for row in self.throws.selected or self.plays.selected), ())

    def show_worth(self, task: Task, worth: Advice | HandCount | None, move: Cards) -> None:
        """With `move` selected, or else the best."""
        options = worth.options if isinstance(worth, Advice) else ()
        self._best = options[0].cards if options else ()
        self.setCurrentIndex(list(Task).index(task))
        self.setFocusProxy(self.currentWidget() or self.throws)
        combos = worth.combos if isinstance(worth, HandCount) else ()
        self.parts.show_rows(hand_parts(combos, translate))
        self.throws.show_rows([one for one in options if isinstance(one, ThrowOption)])
        self.plays.show_rows([one for one in options if isinstance(one, CardOption)])
        for table in (self.throws, self.plays):
            last = len(table.figures.columns) - 1
            table.leave_out(() if options and options[0].skunks else (last - 1, last))
            table.choose(map(id, [one for one in options if one.cards == move] or options[:1]))
            table.scrollTo(table.currentIndex())

    def _is_best(self, row: Option) -> bool:
        return row.cards == self._best


def throw_columns(rules: Callable[[], Rules]) -> list[Column[ThrowOption]]:
    def figure(
        title: str, value: Callable[[ThrowOption], float], about: str, places: int = 1
    ) -> Column[ThrowOption]:
        return Column(title, lambda row: number(value(row), places), value, about)

    def crib(row: ThrowOption) -> float:
        return row.crib if row.own_crib else -row.crib / (rules().sides - 1)

    keep: Column[ThrowOption] = card_column(translate("Study", "Keep"), lambda row: row.keep)
    return [
        card_column(translate("Study", "Throw"), lambda row: row.throw),
        keep._replace(optional=True),
        figure(
            translate("Study", "Hand\nat worst"),
            lambda row: row.least,
            translate("Study", "What the hand counts with the worst starter."),
            places=0,
        )._replace(optional=True),
        figure(
            translate("Study", "Hand\nat best"),
            lambda row: row.most,
            translate("Study", "What the hand counts with the best starter."),
            places=0,
        )._replace(optional=True),
        figure(
            translate("Study", "Average\nhand"),
            lambda row: row.hand,
            translate("Study", "What the hand counts on average, over every starter."),
        ),
        figure(
            translate("Study", "Crib"),
            crib,
            translate("Study", "The crib on average: plus for your side’s, minus for another’s."),
        ),
        figure(
            translate("Study", "Pegging"),
            lambda row: row.pegging,
            translate("Study", "What your side pegs on average, less what another does."),
        ),
        figure(
            translate("Study", "All told"),
            lambda row: wanted(rules()) * row.points,
            translate("Study", "The average hand, the crib and the pegging together."),
        ),
        Column(
            translate("Study", "Chance\nto win"),
            lambda row: percent(row.win, 1),
            lambda row: -row.place,
            translate("Study", "Your chance of winning from these scores, against good play."),
        ),
    ]


def play_columns() -> list[Column[CardOption]]:
    return [
        card_column(translate("Study", "Card"), lambda row: row.cards),
        Column(translate("Study", "Makes\nthe count"), lambda row: number(row.makes)),
        Column(translate("Study", "Pegs\nnow"), lambda row: number(row.pegs)),
        Column(
            translate("Study", "They can\nscore on it"),
            lambda row: percent(row.risk),
            about=translate("Study", "The chance that your opponent holds a card that scores."),
        ),
        Column(
            translate("Study", "Pegging\nfrom here"),
            lambda row: number(row.points, 1, signed=True),
            about=translate(
                "Study", "What you peg on average in the rest of the play, less what they peg."
            ),
        ),
        Column(translate("Study", "Chance\nto win"), lambda row: percent(row.win, 1)),
    ]


def _skunk_columns() -> list[Column[Any]]:
    def chance(title: str, share: Callable[[Option], float]) -> Column[Any]:
        return Column(title, lambda row: percent(share(row)), share)

    return [
        chance(translate("Study", "You\nskunk"), lambda row: row.skunks.given if row.skunks else 0),
        chance(
            translate("Study", "They\nskunk"), lambda row: row.skunks.taken if row.skunks else 0
        ),
    ]
