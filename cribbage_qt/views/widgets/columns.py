"""A table model made from a list of rows and a function for each column."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSortFilterProxyModel, Qt
from PySide6.QtGui import QFont, QStandardItemModel

from cribbage_qt.engine.cards import Cards
from cribbage_qt.views.text.names import card_names

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ROLES = {Role.DisplayRole, Role.AccessibleTextRole, Role.TextAlignmentRole, Role.FontRole}
BOLD = QFont()
BOLD.setBold(True)


class Column(NamedTuple, Generic[T]):
    title: str
    text: Callable[[T], str]
    key: Callable[[T], float | str] | None = None  # What it sorts by, if not its text.
    about: str = ""
    words: bool = False  # Set to the left and sorted from A, where figures go from the greatest.
    cards: Callable[[T], Cards] | None = None  # Any are drawn in place of the text.
    optional: bool = False  # Left out, the last first, while the table is too narrow.
    as_given: bool = False  # The rows come in its falling order, so it needs no key.


class ColumnModel(QSortFilterProxyModel, Generic[T]):
    """`identity` tells one row from another, so that a selection survives new figures.

    Its source is one of Qt's own models, which holds the keys of the sorted column and no more.
    With a source written in Python, every comparison would call the interpreter six times.
    """

    def __init__(
        self,
        columns: Sequence[Column[T]],
        identity: Callable[[T], Hashable],
        bold: Callable[[T], bool] = lambda row: False,
    ) -> None:
        super().__init__()
        self.columns, self.identity, self._bold = columns, identity, bold
        self.order: tuple[int, Qt.SortOrder] = (-1, Qt.SortOrder.AscendingOrder)
        self._given: Sequence[T] = ()
        self._keys: list[float | str] = []
        self._source = self._no_rows = QStandardItemModel(0, len(columns))
        self.setSortCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setSourceModel(self._source)

    @property
    def rows(self) -> list[T]:
        """As they are shown."""
        return [self.row_at(place) for place in range(self.rowCount())]

    def row_at(self, place: int) -> T:
        return self._given[self.mapToSource(self.index(place, 0)).row()]

    def places_of(self, identities: Iterable[Hashable]) -> list[int]:
        wanted = set(identities)
        numbers = (n for n, row in enumerate(self._given) if self.identity(row) in wanted)
        return sorted(self.mapFromSource(self._source.index(n, 0)).row() for n in numbers)

    def show_rows(self, rows: Sequence[T]) -> None:
        pairs = zip(map(self.identity, rows), map(self.identity, self._given), strict=True)
        same = len(rows) == len(self._given) and all(new == old for new, old in pairs)
        if rows and same and self._keys_of(rows) == self._keys:
            self._given = list(rows)
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1)
            )
        else:
            self._load(rows)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Rows that tie stay in the order given."""
        self.order = column, order
        self._load(self._given)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        row, column = self.row_at(index.row()), self.columns[index.column()]
        match role:
            case Role.AccessibleTextRole if column.cards and column.cards(row):
                return card_names(column.cards(row))
            case Role.DisplayRole | Role.AccessibleTextRole:
                return column.text(row)
            case Role.TextAlignmentRole:
                return _alignment(column)
            case Role.FontRole if self._bold(row):
                return BOLD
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

    def _keys_of(self, rows: Sequence[T]) -> list[float | str]:
        """Numbers are all floats, since Qt compares two keys as the type of the first."""
        section = self.order[0]
        if section < 0 or (column := self.columns[section]).as_given:
            return []
        keys = map(column.key or column.text, rows)
        return [key if isinstance(key, str) else float(key) for key in keys]

    def _load(self, rows: Sequence[T]) -> None:
        self._keys, source = self._keys_of(rows), QStandardItemModel(len(rows), len(self.columns))
        for number, key in enumerate(self._keys):
            source.setData(source.index(number, 0), key)
        falling = self.order[1] is Qt.SortOrder.DescendingOrder
        if not self._keys:  # With no column, Qt keeps the order given or reverses it.
            falling = self.order[0] >= 0 and not falling
        self.setSourceModel(self._no_rows)  # So that they are sorted once, and not twice.
        super().sort(0 if self._keys else -1, Qt.SortOrder(falling))
        self._given, self._source = list(rows), source
        self.setSourceModel(source)


def _alignment(column: Column[T]) -> Qt.AlignmentFlag:
    return _LEFT if column.words else Qt.AlignmentFlag.AlignCenter
