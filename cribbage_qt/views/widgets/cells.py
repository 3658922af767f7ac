"""A table's cells, with a selected row that reads the same in every style."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

CHOSEN = QColor("#1a6640")  # Fusion's own blue is too pale under white text.


class Cells(QStyledItemDelegate):
    """The style is not told of the selection: windows11 takes its ink and not its colour."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, CHOSEN)
            option, palette = QStyleOptionViewItem(option), QPalette(option.palette)
            palette.setColor(QPalette.ColorRole.Text, Qt.GlobalColor.white)
            option.palette = palette
            option.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver)
            option.features &= ~QStyleOptionViewItem.ViewItemFeature.Alternate
        super().paint(painter, option, index)
