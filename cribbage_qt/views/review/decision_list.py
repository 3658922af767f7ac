"""The graded decisions of both players."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import REVIEWED, Graded
from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.settings import Settings
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs, who
from cribbage_qt.views.widgets.chips import Chips
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable

_LONGEST_NAME = 6
_EVERY_ROW = -1


class DecisionList(QWidget):
    chosen = Signal(int)  # A moment.

    def __init__(self, them: str, settings: Settings) -> None:
        super().__init__()
        self._all: tuple[Graded, ...] = ()
        self._moment, self._following = 0, False
        short = them if len(them) <= _LONGEST_NAME else them[: _LONGEST_NAME - 2] + "…"
        columns: list[Column[Graded]] = [
            Column(self.tr("Deal"), lambda d: str(d.deal)),
            Column(self.tr("Who"), lambda d: who(d.player, short), words=True),
            _cards_column(self.tr("Move"), lambda d: d.chosen),
            Column(self.tr("Grade"), lambda d: VOICE.mark(d.mark), words=True),
            Column(
                self.tr("Cost"),
                lambda d: VOICE.cost(d.win, d.grade) if d.mark else "",
                about=self.tr("The chance of winning given away, or points in a decided game"),
            ),
            _cards_column(self.tr("Better"), lambda d: d.best if d.mark else ())._replace(
                optional=True
            ),
        ]
        model = ColumnModel(columns, lambda d: d.moment, bold=lambda d: d.mark >= Mark.MISTAKE)
        self.table = FiguresTable(self.tr("Decisions"), model)
        self.table.horizontalHeader().setResizeContentsPrecision(_EVERY_ROW)
        self.table.setItemDelegateForColumn(2, chips := Chips(model, settings, self.table))
        self.table.setItemDelegateForColumn(5, chips)
        self.whose, self.costly = QComboBox(), QCheckBox(self.tr("&Errors only"))
        self.whose.setAccessibleName(self.tr("Whose decisions"))
        self.whose.addItem(self.tr("Both players"))
        self.whose.addItem(self.tr("Your decisions"))
        self.whose.addItem(self.tr("{them}’s decisions").format(them=short))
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

    def show_decisions(self, decisions: tuple[Graded, ...]) -> None:
        self._all = decisions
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
        own = ((True, False), (True,), (False,))[self.whose.currentIndex()]
        least = Mark.DOUBTFUL if self.costly.isChecked() else Mark.BEST
        self._following = True
        listed = (d for d in self._all if (d.player == REVIEWED) in own)
        self.table.show_rows([d for d in listed if d.mark >= least])
        self.table.clearSelection()
        self.follow(self._moment)

    def _on_chosen(self) -> None:
        if not self._following and self.table.selected:
            self.chosen.emit(self.table.selected[0].moment)


def _cards_column(title: str, cards: Callable[[Graded], Cards]) -> Column[Graded]:
    return Column(title, lambda d: card_signs(cards(d)), words=True, cards=cards)
