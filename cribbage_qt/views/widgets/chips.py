"""Cards in a table's cell, each on its own white ground so that it reads in any theme."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionViewItem, QWidget

from cribbage_qt.engine.cards import RANKS, Cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import ink
from cribbage_qt.views.art.svg import draw_letters, draw_suit
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.widgets.cells import Cells
from cribbage_qt.views.widgets.columns import Column, ColumnModel, Index
from cribbage_qt.views.widgets.figures_table import FiguresTable

T = TypeVar("T")

_TALL, _WIDE = 1.2, 1.7  # In lines.
_GAP, _MARGIN = 2, 4


def card_column(title: str, cards: Callable[[T], Cards]) -> Column[T]:
    def by_rank(row: T) -> str:
        return "".join(f"{card.rank:02}{card.suit}" for card in cards(row))

    return Column(title, lambda row: card_signs(cards(row)), by_rank, words=True, cards=cards)


def card_table(
    name: str,
    columns: Sequence[Column[T]],
    settings: Settings,
    bold: Callable[[T], bool] = lambda row: False,
    identity: Callable[[T], Hashable] = id,
) -> FiguresTable[T]:
    table = FiguresTable(name, ColumnModel(columns, identity, bold))
    table.setItemDelegate(Chips(table.figures, settings, table))
    return table


class Chips(Cells):
    def __init__(self, model: ColumnModel[Any], settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._settings = model, settings

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self._cards(index):
            option.text = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if not self._cards(index):
            return super().sizeHint(option, index)
        line = option.fontMetrics.height()
        return QSize(len(self._cards(index)) * (round(line * _WIDE) + _GAP) + _MARGIN, line)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        line, cell = option.fontMetrics.height(), option.rect
        wide, tall = round(line * _WIDE), round(line * _TALL)
        top = cell.top() + (cell.height() - tall) // 2
        box = QRectF(cell.left() + _MARGIN + 0.5, top + 0.5, wide - 1, tall - 1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for card in self._cards(index):
            painter.setPen(QPen(QColor("#a9a59a"), 1))
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(box, 3, 3)
            colour, aside = ink(card.suit, self._settings.now.four_colour), QPointF(wide * 0.21, 0)
            draw_letters(painter, RANKS[card.rank - 1], box.center() - aside, tall * 0.58, colour)
            draw_suit(painter, card.suit, box.center() + aside, tall * 0.58, colour)
            box.translate(wide + _GAP, 0)
        painter.restore()

    def _cards(self, index: Index) -> Cards:
        cards = self._model.columns[index.column()].cards
        return cards(self._model.row_at(index.row())) if cards else ()
