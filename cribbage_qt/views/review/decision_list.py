"""The graded decisions: at first, the player's own three costliest."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import REVIEWED
from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.review.badges import GradeCells, GradeKey
from cribbage_qt.views.review.story import Story
from cribbage_qt.views.review.units import Unit
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.players import Players
from cribbage_qt.views.widgets.chips import card_column, card_table
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.columns import Column
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.page import row

_EVERY_ROW = -1
_FEWEST_ROWS, _SPACING = 3, 6
_WHO, _GRADE, _COST = 1, 3, 4


class Row(NamedTuple):
    moment: int
    deal: int
    player: int
    mark: Mark
    cost: str
    chosen: Cards = ()  # Or the hand that was miscounted.
    best: Cards = ()
    claim: int | None = None  # With `points`, for a loss to muggins.
    points: int | None = None

    @property
    def is_error(self) -> bool:
        return self.mark >= Mark.DOUBTFUL or self.claim is not None


class DecisionList(QWidget):
    chosen = Signal(int)  # A moment.
    refilled = Signal()

    def __init__(self, players: Players, settings: Settings) -> None:
        super().__init__()
        self._all: list[Row] = []
        self._costliest: set[int] = set()
        self._moment, self._following, self._unit = 0, False, Unit.WORDS
        names = [players.who(seat) for seat in range(players.seating.rules.seats)]
        better: Column[Row] = card_column(self.tr("Better"), lambda d: d.best)
        columns: list[Column[Row]] = [
            Column(self.tr("Deal"), lambda d: str(d.deal)),
            Column(self.tr("Who"), lambda d: names[d.player], words=True, optional=True),
            card_column(self.tr("Move"), lambda d: d.chosen),
            Column(self.tr("Grade"), lambda d: VOICE.mark(d.mark), words=True),
            Column(self.tr("Cost"), lambda d: d.cost),
            better._replace(text=self._better, optional=True),
        ]
        self.table = card_table(
            self.tr("Decisions"), columns, settings, _is_bad, lambda d: d.moment
        )
        self.table.horizontalHeader().setResizeContentsPrecision(_EVERY_ROW)
        badges = GradeCells(lambda row: self.table.figures.row_at(row).mark, self.table)
        self.table.setItemDelegateForColumn(_GRADE, badges)
        self.whose = Choice[Callable[[Row], bool]](self.tr("Which decisions"))
        self.whose.offer({wanted: title for title, wanted in self._choices(names)})
        self.numbers, self._key = Choice[Unit](self.tr("Numbers")), GradeKey()
        self.numbers.setToolTip(self.tr("Show each cost in points, or in chance of winning"))
        self.numbers.offer({unit: unit.choice for unit in Unit})
        self.numbers.choose(Unit(settings.now.numbers))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(self.whose, self.numbers, grows=self.whose))
        column.addWidget(self.table, 1)
        column.addWidget(self._key)
        column.setSpacing(_SPACING)
        self.whose.currentIndexChanged.connect(self._fill)
        self.numbers.currentIndexChanged.connect(
            lambda: settings.change(numbers=self.numbers.chosen.value)
        )
        self.table.chosen.connect(self._on_chosen)

    def _choices(self, names: list[str]) -> list[tuple[str, Callable[[Row], bool]]]:
        def of(seat: int) -> Callable[[Row], bool]:
            return lambda row: row.player == seat

        theirs = self.tr("{them}’s decisions")
        return [
            (self.tr("Costliest moments"), lambda row: row.moment in self._costliest),
            (self.tr("All your errors"), lambda row: row.player == REVIEWED and row.is_error),
            (self.tr("All your decisions"), of(REVIEWED)),
            *[(theirs.format(them=name), of(seat)) for seat, name in enumerate(names[1:], 1)],
            (self.tr("Everybody’s decisions"), lambda row: True),
        ]

    def show_story(self, story: Story) -> None:
        rows, self._unit = [], story.unit
        self._costliest = {each.moment for each in story.costliest}
        for d in (decision for decision in story.review.decisions if decision.at_stake):
            cost, best = (story.unit.cost(d.loss, d.points), d.best) if d.mark else ("", ())
            rows.append(Row(d.moment, d.deal, d.player, d.mark, cost, d.chosen, best))
        for m in story.review.miscounts:
            counted = story.counted(m)
            cost, shown = story.unit.cost(m.loss, m.points), tuple(sorted(counted.shown.cards))
            totals = counted.claim, counted.count.points
            rows.append(Row(m.moment, m.deal, m.player, m.mark, cost, shown, (), *totals))
        self._all = sorted(rows)
        self.table.when_empty = self.tr("There are none.")
        self.numbers.choose(story.unit)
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
        everybody = self.whose.currentIndex() == self.whose.count() - 1
        self._following = True
        self.table.show_rows(list(filter(self.whose.chosen, self._all)))
        self.table.leave_out([_WHO] * (not everybody) + [_COST] * (self._unit is Unit.WORDS))
        self.table.clearSelection()
        self.follow(self._moment)
        self._fit()
        self.refilled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self._fill)  # Once its parts have the font too.

    def _fit(self) -> None:
        """A short list leaves its room to the note."""
        table = self.table
        self._key.wrap_to(self.width())
        rows = (
            max(table.figures.rowCount(), _FEWEST_ROWS)
            * table.verticalHeader().defaultSectionSize()
        )
        listed = rows + table.horizontalHeader().sizeHint().height() + 2 * table.frameWidth()
        around = self.whose.sizeHint().height() + self._key.height() + 2 * _SPACING
        self.setMaximumHeight(listed + around)

    def _better(self, row: Row) -> str:
        if row.claim is None:
            return card_signs(row.best)
        return self.tr("{points}, not {claim}").format(points=row.points, claim=row.claim)

    def _on_chosen(self) -> None:
        if not self._following and self.table.selected:
            self.chosen.emit(self.table.selected[0].moment)


def _is_bad(row: Row) -> bool:
    return row.mark >= Mark.MISTAKE
