"""A table model made from a list of rows and a function for each column."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont

from cribbage_qt.engine.cards import Cards
from cribbage_qt.views.text.names import card_names

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_TOP = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_BOLD = QFont()
_BOLD.setBold(True)


class Column(NamedTuple, Generic[T]):
    title: str
    text: Callable[[T], str]
    key: Callable[[T], Any] | None = None  # What it sorts by, if not its text.
    about: str = ""
    words: bool = False  # Set to the left and sorted from A, where figures go from the greatest.
    cards: Callable[[T], Cards] | None = None  # Drawn in place of the text.
    optional: bool = False  # Left out when the table is too narrow for every column.


class ColumnModel(QAbstractTableModel, Generic[T]):
    """`identity` tells one row from another, so that a selection survives new figures."""

    def __init__(
        self,
        columns: Sequence[Column[T]],
        identity: Callable[[T], Hashable],
        bold: Callable[[T], bool] = lambda row: False,
    ) -> None:
        super().__init__()
        self.columns, self.identity, self._bold = columns, identity, bold
        self.rows: list[T] = []
        self._given: Sequence[T] = ()
        self.order: tuple[int, Qt.SortOrder] = (-1, Qt.SortOrder.AscendingOrder)

    def show_rows(self, rows: Sequence[T]) -> None:
        self._given = rows
        ordered = self._sorted()
        if ordered and list(map(self.identity, ordered)) == list(map(self.identity, self.rows)):
            self.rows = ordered
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1)
            )
        else:
            self.beginResetModel()
            self.rows = ordered
            self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.order = column, order
        self.show_rows(self._given)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = self.rows[index.row()], self.columns[index.column()]
        match role:
            case Role.AccessibleTextRole if column.cards:
                return card_names(column.cards(row))
            case Role.DisplayRole | Role.AccessibleTextRole:
                return column.text(row)
            case Role.TextAlignmentRole:
                return _alignment(column)
            case Role.FontRole if self._bold(row):
                return _BOLD
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        match role:
            case Role.DisplayRole:
                return column.title
            case Role.ToolTipRole | Role.AccessibleDescriptionRole:
                return column.about
            case Role.TextAlignmentRole:
                return _alignment(column)
        return None

    def _sorted(self) -> list[T]:
        """Rows that tie stay in the order given."""
        section, order = self.order
        if section < 0:
            return list(self._given)
        column, falling = self.columns[section], order is Qt.SortOrder.DescendingOrder
        return sorted(self._given, key=column.key or column.text, reverse=falling)


def _alignment(column: Column[T]) -> Qt.AlignmentFlag:
    return _LEFT if column.words else Qt.AlignmentFlag.AlignCenter
