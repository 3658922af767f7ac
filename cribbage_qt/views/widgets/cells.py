"""A table's cells, with a selected row that reads the same in every style."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cribbage_qt.views.art.theme import is_dark

_CHOSEN = ("#845500", "white"), ("#ffd970", "#2a1c05")  # Ground and ink, in light and in dark.


class Cells(QStyledItemDelegate):
    """The style is not told of the selection: windows11 takes its ink and not its colour."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        colours = option.palette
        painter.fillRect(
            option.rect, colours.alternateBase() if index.row() % 2 else colours.base()
        )
        if option.state & QStyle.StateFlag.State_Selected:
            ground, ink = map(QColor, _CHOSEN[is_dark()])
            painter.fillRect(option.rect, ground)
            option, palette = QStyleOptionViewItem(option), QPalette(option.palette)
            palette.setColor(QPalette.ColorRole.Text, ink)
            option.palette = palette
            option.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver)
        super().paint(painter, option, index)
