"""The graded decisions of both players."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.analysis.marks import Mark
from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.settings import Settings
from cribbage_qt.views.review.story import Story
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.players import Players
from cribbage_qt.views.widgets.chips import Chips
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

_LONGEST_NAME = 6
_EVERY_ROW = -1


class Row(NamedTuple):
    moment: int
    deal: int
    player: int
    mark: Mark
    cost: str
    chosen: Cards = ()
    best: Cards = ()
    claim: int | None = None  # With `points`, for a loss to muggins.
    points: int | None = None

    @property
    def is_error(self) -> bool:
        return self.mark >= Mark.DOUBTFUL or self.claim is not None


class DecisionList(QWidget):
    chosen = Signal(int)  # A moment.

    def __init__(self, players: Players, settings: Settings) -> None:
        super().__init__()
        self._all: list[Row] = []
        self._moment, self._following = 0, False
        names = [_short(players.who(seat)) for seat in range(players.seating.rules.seats)]
        columns: list[Column[Row]] = [
            Column(self.tr("Deal"), lambda d: str(d.deal)),
            Column(self.tr("Who"), lambda d: names[d.player], words=True),
            _cards_column(self.tr("Move"), lambda d: d.chosen, lambda d: self._total(d.claim)),
            Column(self.tr("Grade"), lambda d: VOICE.mark(d.mark), words=True),
            Column(
                self.tr("Cost"),
                lambda d: d.cost,
                about=self.tr("The chance of winning given away, or points in a decided game"),
            ),
            _cards_column(
                self.tr("Better"), lambda d: d.best, lambda d: self._total(d.points)
            )._replace(optional=True),
        ]
        model = ColumnModel(columns, lambda d: d.moment, bold=lambda d: d.mark >= Mark.MISTAKE)
        self.table = FiguresTable(self.tr("Decisions"), model)
        self.table.horizontalHeader().setResizeContentsPrecision(_EVERY_ROW)
        self.table.setItemDelegateForColumn(2, chips := Chips(model, settings, self.table))
        self.table.setItemDelegateForColumn(5, chips)
        self.whose, self.costly = QComboBox(), QCheckBox(self.tr("&Errors only"))
        self.whose.setAccessibleName(self.tr("Whose decisions"))
        self.whose.addItem(self.tr("Both players") if len(names) == 2 else self.tr("Everybody"))
        self.whose.addItem(self.tr("Your decisions"))
        self.whose.addItems([self.tr("{them}’s decisions").format(them=n) for n in names[1:]])
        filters = QHBoxLayout()
        filters.addWidget(self.whose, 1)
        filters.addWidget(self.costly)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(filters)
        column.addWidget(self.table)
        self.whose.currentIndexChanged.connect(self._fill)
        self.costly.toggled.connect(self._fill)
        self.table.chosen.connect(self._on_chosen)

    def show_story(self, story: Story) -> None:
        rows = []
        for d in story.review.decisions:
            cost, best = (VOICE.cost(d.win, d.grade), d.best) if d.mark else ("", ())
            rows.append(Row(d.moment, d.deal, d.player, d.mark, cost, d.chosen, best))
        for m in story.review.miscounts:
            counted = story.counted(m)
            row = Row(m.moment, m.deal, counted.shown.seat, m.mark, VOICE.percent(m.loss))
            rows.append(row._replace(claim=counted.claim, points=counted.count.points))
        self._all = sorted(rows)
        self._fill()

    def follow(self, moment: int) -> None:
        """Select the decision of this moment, if it has one, and keep that part in sight."""
        self._moment, self._following = moment, True
        rows, clicked = self.table.figures.rows, [d.moment for d in self.table.selected] == [moment]
        self.table.choose([moment])
        if rows and not clicked:
            near = min(range(len(rows)), key=lambda row: abs(rows[row].moment - moment))
            self.table.scrollTo(
                self.table.figures.index(near, 0), FiguresTable.ScrollHint.PositionAtCenter
            )
        self._following = False

    def _fill(self) -> None:
        seat, errors_only = self.whose.currentIndex() - 1, self.costly.isChecked()
        self._following = True
        listed = (row for row in self._all if seat < 0 or row.player == seat)
        self.table.show_rows([row for row in listed if row.is_error or not errors_only])
        self.table.clearSelection()
        self.follow(self._moment)

    def _total(self, points: int | None) -> str:
        return "" if points is None else self.tr("Claim {points}").format(points=points)

    def _on_chosen(self) -> None:
        if not self._following and self.table.selected:
            self.chosen.emit(self.table.selected[0].moment)


def _cards_column(
    title: str, cards: Callable[[Row], Cards], otherwise: Callable[[Row], str]
) -> Column[Row]:
    return Column(title, lambda d: card_signs(cards(d)) or otherwise(d), words=True, cards=cards)


def _short(name: str) -> str:
    """Its end is kept, since that is what tells two of one level apart."""
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}…{name[-1]}"
