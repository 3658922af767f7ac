"""A roomy table of figures that sorts by mouse or keyboard and keeps its selection."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFontMetrics, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QTableView

from cribbage_qt.views.widgets.cells import Cells
from cribbage_qt.views.widgets.columns import ColumnModel
from cribbage_qt.views.widgets.screen_fit import SMALLEST
from cribbage_qt.views.widgets.style import sized, styled

T = TypeVar("T")

_ROW_HEIGHT = 1.5  # In lines.
_ROWS_MEASURED = 20
_AROUND = 64  # A page's margins. A table too wide for the rest of a small window scrolls across.
_Select = QItemSelectionModel.SelectionFlag


class FiguresTable(QTableView, Generic[T]):
    chosen = Signal()  # The selection, or the figures in it, may have changed.

    def __init__(self, name: str, figures: ColumnModel[T], when_empty: str = "") -> None:
        super().__init__()
        self.figures, self.when_empty = figures, when_empty
        self._widths: list[int] = []
        self._left_out: Collection[int] = ()
        figures.setParent(self)
        self.setModel(figures)
        self.setAccessibleName(name)
        self.setItemDelegate(Cells(self))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)  # Only the rows are paper.
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        styled(self.verticalScrollBar())
        styled(self.horizontalScrollBar())
        header = styled(self.horizontalHeader())
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSectionsClickable(False)
        header.setMinimumSectionSize(1)
        # Given the real one, the header asks about every selected cell each time it is painted.
        header.setSelectionModel(QItemSelectionModel(figures, self))
        self.selectionModel().selectionChanged.connect(self.chosen)
        self._measure()

    @property
    def selected(self) -> list[T]:
        spans = self.selectionModel().selection().toList()
        numbers = {n for span in spans for n in range(span.top(), span.bottom() + 1)}
        return [self.figures.row_at(n) for n in sorted(numbers)]

    def show_rows(self, rows: Sequence[T]) -> None:
        with self._keeping_selection():
            self.figures.show_rows(rows)
        self._measure()
        self.chosen.emit()

    def choose(self, identities: Iterable[Hashable]) -> None:
        model, selection = self.figures, QItemSelection()
        numbers = model.places_of(identities)
        for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
            rows = [number for _, number in run]
            selection.select(model.index(rows[0], 0), model.index(rows[-1], len(model.columns) - 1))
        if numbers:
            self.setAutoScroll(False)  # New figures must not move a list that is being read.
            self.selectionModel().setCurrentIndex(model.index(numbers[0], 0), _Select.NoUpdate)
            self.setAutoScroll(True)
        self.selectionModel().select(selection, _Select.ClearAndSelect)

    def make_sortable(self, falling_by: int) -> None:
        """By a click on a heading, from the context menu, or with Ctrl and a column's number."""
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().setSortIndicatorShown(True)
        self.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for section, column in enumerate(self.figures.columns):
            title = " ".join(column.title.split())
            action = QAction(self.tr("Sort by {column}").format(column=title), self)
            action.setShortcut(QKeySequence(f"Ctrl+{section + 1}"))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(partial(self._sort_by, section))
            self.addAction(action)
        self._sort(falling_by, Qt.SortOrder.DescendingOrder)

    def leave_out(self, sections: Collection[int]) -> None:
        """Hide these columns, and bring back any others."""
        self._left_out = sections
        self._measure()

    def fit_to_rows(self) -> None:
        """Be just tall enough for every row, and leave scrolling down to the page."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self._measure()

    def width_needed(self, every_column: bool = False) -> int:
        """To show its columns whole, beside a scroll bar."""
        pairs = zip(self._widths, self.figures.columns, strict=False)
        widths = sum(width for width, column in pairs if every_column or not column.optional)
        return widths + self.verticalScrollBar().sizeHint().width() + 2 * self.frameWidth()

    def minimumSizeHint(self) -> QSize:
        most = SMALLEST.width() - _AROUND
        rows = 2 * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth()
        heading = self.horizontalHeader().sizeHint().height()
        return QSize(min(self.width_needed(), most), heading + rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.figures.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().windowText().color())
                painter.drawText(
                    self.viewport().rect(),
                    Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                    self.when_empty,
                )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._measure()

    def _sort_by(self, section: int, _checked: bool = False) -> None:
        rising = self.figures.columns[section].words
        order = Qt.SortOrder.AscendingOrder if rising else Qt.SortOrder.DescendingOrder
        if self.figures.order == (section, order):
            order = Qt.SortOrder.DescendingOrder if rising else Qt.SortOrder.AscendingOrder
        self._sort(section, order)

    def _sort(self, section: int, order: Qt.SortOrder) -> None:
        self.horizontalHeader().setSortIndicator(section, order)
        with self._keeping_selection():
            self.figures.sort(section, order)
        self.scrollToTop()
        self._measure()

    @contextmanager
    def _keeping_selection(self) -> Iterator[None]:
        selected = list(map(self.figures.identity, self.selected))
        yield
        if selected and not self.selectionModel().hasSelection():
            self.choose(selected)

    def _measure(self) -> None:
        self.horizontalHeader().viewport().setFont(self.font())  # Styled, it would not follow.
        metrics = QFontMetrics(sized(self.font(), bold=True))
        self.verticalHeader().setDefaultSectionSize(round(metrics.height() * _ROW_HEIGHT))
        for section in range(len(self.figures.columns)):
            self.setColumnHidden(section, False)  # Or its heading is not measured.
        self._widths = [
            max(self.sizeHintForColumn(section) + 4, self._heading_width(section))
            * (section not in self._left_out)
            for section in range(len(self.figures.columns))
        ]
        self._spread()
        self.updateGeometry()

    def _heading_width(self, section: int) -> int:
        """Qt's own hint leaves room in every heading for the arrow that one of them has."""
        header = self.horizontalHeader()
        margin, arrow = (
            self.style().pixelMetric(metric, None, header)
            for metric in (QStyle.PixelMetric.PM_HeaderMargin, QStyle.PixelMetric.PM_HeaderMarkSize)
        )
        title = header.fontMetrics().size(0, self.figures.columns[section].title).width()
        return title + 2 * (margin + 2 + arrow * (section == self.figures.order[0]))

    def _spread(self) -> None:
        """Share the spare width evenly among the columns."""
        if not self._widths:
            return
        lacking = sum(self._widths) - self.viewport().width()
        for section, column in reversed(list(enumerate(self.figures.columns))):
            spared = column.optional and lacking > 0
            lacking -= self._widths[section] * spared
            self.setColumnHidden(section, spared or section in self._left_out)
        widths = {n: width for n, width in enumerate(self._widths) if not self.isColumnHidden(n)}
        spare = self.viewport().width() - sum(widths.values())
        each, over = divmod(max(spare, 0), len(widths))
        for n, (section, width) in enumerate(widths.items()):
            self.setColumnWidth(section, width + each + (n < over))
        if self.verticalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOff:
            bar = self.horizontalScrollBar().sizeHint().height() if spare < 0 else 0
            heading = self.horizontalHeader().sizeHint().height()
            rows = self.verticalHeader().defaultSectionSize() * self.figures.rowCount()
            self.setFixedHeight(heading + rows + bar + 2 * self.frameWidth())
