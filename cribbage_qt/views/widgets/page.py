"""A page of the main window, on the felt."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QHBoxLayout,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import PAPER_AND_INK, reading_font
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import sized, styled

_HAS_A_FONT, _ROLE = Qt.WidgetAttribute.WA_SetFont, QPalette.ColorRole


class Page(FeltPanel):
    """Its contents go in `column`, which scrolls if the window is too small for them."""

    left = Signal()  # It is finished with, and the page before it is wanted.
    corner = 0

    def __init__(self, settings: Settings) -> None:
        self._points = reading_font().pointSizeF()
        super().__init__(settings)
        self.setFont(reading_font())
        scroll, whole = ScrollingColumn(margin=10), QVBoxLayout(self)
        self.column = scroll.column
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scroll)

    def enter(self) -> None:
        """It has come into view."""

    def leave(self) -> None:
        """It has gone out of view, but Back may return to it."""

    def step_back(self) -> bool:
        """Whether Back had a use within the page."""
        return False

    def dress(self) -> None:
        """And with its text at the size that is now preferred."""
        super().dress()
        if (scale := reading_font().pointSizeF() / self._points) != 1:
            self._points = reading_font().pointSizeF()
            every = self, *self.findChildren(QWidget)
            own = [one for one in every if one.testAttribute(_HAS_A_FONT)]
            fonts = [(one, one.font()) for one in own if one.font().pointSizeF() > 0]
            for widget, font in fonts:
                widget.setFont(sized(font, scale, font.bold()))


def tab_bar(name: str, *titles: str) -> tuple[QTabBar, QWidget]:
    """With a holder to lay out. Qt keeps the palette from all else in a styled tab bar's parent."""
    bar, holder = (
        styled(QTabBar(drawBase=False, usesScrollButtons=False, expanding=False)),
        QWidget(),
    )
    bar.setAccessibleName(name)
    for title in titles:
        bar.addTab(title)
    holder.setLayout(line := row(bar, None))
    line.setContentsMargins(0, 0, 0, 0)
    return bar, holder


def check_box(text: str) -> QCheckBox:
    """Its box is pale in any theme, to stand out from the felt."""
    box, pale = QCheckBox(text), QPalette()
    for role, colour in zip((_ROLE.Base, _ROLE.Text), PAPER_AND_INK[0], strict=True):
        pale.setColor(role, QColor(colour))
    box.setPalette(pale)
    return box


def button(text: str, act: Callable[[], object] | None = None, gold: bool = False) -> QPushButton:
    made = styled(QPushButton(text, autoDefault=True), gold)  # So that Enter presses it.
    if act:
        made.clicked.connect(lambda: act())
    return made


def row(*parts: QWidget | QBoxLayout | None, grows: QWidget | None = None) -> QHBoxLayout:
    """From left to right. The spare room goes to the part that `grows`, or else to a None."""
    line = QHBoxLayout()
    for part in parts:
        if part is None:
            line.addStretch(1)
        elif isinstance(part, QWidget):
            line.addWidget(part, part is grows)
        else:
            line.addLayout(part)
    return line
