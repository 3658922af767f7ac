import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QProxyStyle, QStyle

from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from tests.views.test_art import contrast, luminance, pixels

ROWS = [("bob", 2), ("Ann", float("-inf")), ("Cy", 10), ("al", 2), ("Di", 2.5)]


@pytest.fixture
def table(qtbot):
    columns = [
        Column("When", lambda row: "today", as_given=True),
        Column("Name", lambda row: row[0], words=True),
        Column("Figure", lambda row: str(row[1]), lambda row: row[1]),
    ]
    qtbot.addWidget(table := FiguresTable("Rows", ColumnModel(columns, lambda row: row[0])))
    table.make_sortable(falling_by=0)
    table.show_rows(ROWS)
    table.resize(400, 300)
    table.show()
    return table


def names(table):
    return " ".join(table.model().index(row, 1).data() for row in range(len(ROWS)))


def test_a_click_on_a_heading_sorts_and_keeps_the_selection(table, qtbot):
    table.choose(["Cy"])
    header = table.horizontalHeader()
    assert names(table) == "bob Ann Cy al Di"
    for section, order in (
        (0, "Di al Cy Ann bob"),
        (1, "al Ann bob Cy Di"),
        (2, "Cy Di bob al Ann"),
        (2, "Ann bob al Di Cy"),
        (0, "bob Ann Cy al Di"),
    ):
        at = header.rect().center()
        at.setX(header.sectionPosition(section) + 20)
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=at)
        assert (names(table), table.selected) == (order, [("Cy", 10)])


def test_new_figures_are_sorted_as_the_old_were(table):
    table.figures.sort(2, Qt.SortOrder.DescendingOrder)
    table.choose(["Ann"])
    table.show_rows([(name, 99 if name == "Ann" else figure) for name, figure in ROWS])
    assert (names(table), table.selected) == ("Ann Cy Di bob al", [("Ann", 99)])


class Windows11(QProxyStyle):
    """As that style does, it gives a selected cell a faint wash, whatever the palette says."""

    def __init__(self, ink):
        super().__init__("fusion")
        self.ink = ink

    def drawPrimitive(self, element, option, painter, widget=None):
        if element is not QStyle.PrimitiveElement.PE_PanelItemViewRow:
            super().drawPrimitive(element, option, painter, widget)

    def drawControl(self, element, option, painter, widget=None):
        if element is not QStyle.ControlElement.CE_ItemViewItem:
            super().drawControl(element, option, painter, widget)
            return
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected:
            painter.fillRect(option.rect, QColor(0, 0, 0, 9))
        ink = option.palette.color(self.ink if selected else QPalette.ColorRole.Text)
        painter.fillRect(option.rect.adjusted(6, 6, -6, -6), ink)


@pytest.mark.parametrize("ink", [QPalette.ColorRole.Text, QPalette.ColorRole.HighlightedText])
def test_a_selected_row_stands_out_and_can_be_read_whatever_the_style(table, ink):
    table.setStyle(style := Windows11(ink))
    style.setParent(table)
    table.choose(["Ann"])
    light = luminance(pixels(table.viewport().grab()))
    plain, chosen = (table.visualRect(table.model().index(row, 1)) for row in (0, 1))
    ground, words = (
        light[chosen.top() + 2, chosen.left() + 2],
        light[*chosen.center().toTuple()[::-1]],
    )
    assert contrast(words, ground) >= 4.5
    assert contrast(light[plain.top() + 2, plain.left() + 2], ground) >= 3
