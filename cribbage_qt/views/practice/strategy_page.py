"""The strategy guide: a page for each theme, from `resources/help`."""

from functools import partial

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from cribbage_qt.analysis.insights.themes import Skill, Theme, skill_name, theme_name
from cribbage_qt.analysis.practice import strategy
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.resources import FOLDER
from cribbage_qt.views.art.theme import is_dark
from cribbage_qt.views.practice.strategy_figures import widgets_for
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.columns import BOLD
from cribbage_qt.views.widgets.felt_panel import Paper
from cribbage_qt.views.widgets.page import Page, button, row
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label, styled

PAR = "par"  # The one page that is no theme's.
_LINE = 50  # The longest line of a page, in lines' heights.
_PAGE = Qt.ItemDataRole.UserRole


def source_of(page: str) -> str:
    """In the player's language, if it is there."""
    language = QLocale().name().partition("_")[0]
    paths = (FOLDER / "help" / folder / "strategy" / f"{page}.md" for folder in (language, "en"))
    return next(path for path in paths if path.exists()).read_text(encoding="utf-8")


class StrategyPage(Page):
    drill_wanted = Signal(object)  # A `Theme`.
    _dark: bool | None = None  # The theme for which the cards in its text were inked.

    def __init__(self, settings: Settings, analyst: Worker) -> None:
        super().__init__(settings)
        self._reading = Job(analyst)
        self._items: dict[str, QListWidgetItem] = {}
        self.contents, self.scroll_area = QListWidget(), ScrollingColumn()
        self.sheet, self.title = Paper(), label(scale=1.6, bold=True)
        self.drill = button(self.tr("&Practise This"), self._on_drill, gold=True)
        self._book = QWidget()
        self._list_pages()
        self._lay_out()
        self.contents.currentItemChanged.connect(self._turn_to)

    @property
    def page(self) -> str:
        return str(self.contents.currentItem().data(_PAGE))

    def show_page(self, page: str | None) -> None:
        """With none, the one that was last read."""
        if page or not self.contents.currentItem():
            self.contents.setCurrentItem(self._items[page or next(iter(Theme))])

    def enter(self) -> None:
        self.contents.setFocus()

    def _list_pages(self) -> None:
        self.contents.setAccessibleName(self.tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.setWordWrap(True)
        self.contents.setSpacing(1)
        styled(self.contents)
        for skill in Skill:
            heading = QListWidgetItem(skill_name(skill, VOICE.translate), self.contents)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(BOLD)
            pages = {str(t): theme_name(t, VOICE.translate) for t in Theme if t.skill is skill}
            if skill is Skill.ENDGAME:
                pages = {PAR: self.tr("Par holes"), **pages}
            for page, name in pages.items():
                self._items[page] = item = QListWidgetItem(name, self.contents)
                item.setData(_PAGE, page)

    def dress(self) -> None:
        super().dress()
        if self._dark not in (None, is_dark()):
            self._turn_to(self.contents.currentItem())

    def _lay_out(self) -> None:
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scroll_area.setAccessibleName(self.tr("The page"))
        self.scroll_area.column.addWidget(self.sheet)
        self.scroll_area.column.addStretch()
        column = QVBoxLayout(self._book)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(self.title, self.drill, grows=self.title))
        column.addWidget(self.scroll_area, 1)
        self.column.addLayout(whole := row(None, self.contents, self._book, None))
        whole.setStretch(1, 280)
        whole.setStretch(2, 720)

    def _turn_to(self, item: QListWidgetItem) -> None:
        work = partial(strategy.page, source_of(self.page))
        self._reading.start(work, partial(self._show, item.text()))

    def _show(self, title: str, blocks: list[strategy.Block]) -> None:
        old, self.sheet, self._dark = self.sheet, Paper(), is_dark()
        self._book.setMaximumWidth(_LINE * self.fontMetrics().height())
        self.contents.setMaximumWidth(_LINE * self.fontMetrics().height() * 2 // 5)
        column = QVBoxLayout(self.sheet)
        column.setContentsMargins(16, 14, 16, 14)
        column.setSpacing(12)
        self.scroll_area.column.replaceWidget(old, self.sheet)
        old.hide()
        old.deleteLater()
        for block in blocks:
            for widget in widgets_for(block, self._settings):
                column.addWidget(widget)
        self.title.setText(title)
        self.scroll_area.verticalScrollBar().setValue(0)

    def _on_drill(self) -> None:
        self.drill_wanted.emit(Theme.BOARD if self.page == PAR else Theme(self.page))
