"""The strategy guide: a page for each lesson of the course, from `resources/help`."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from cribbage_qt.analysis.practice import strategy
from cribbage_qt.analysis.practice.course import COURSE, LESSONS, Part, lesson_named
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.art.theme import is_dark
from cribbage_qt.views.practice import words
from cribbage_qt.views.practice.strategy_figures import widgets_for
from cribbage_qt.views.widgets.columns import BOLD
from cribbage_qt.views.widgets.felt_panel import Paper
from cribbage_qt.views.widgets.page import Page, button, row
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label, styled

_LINE = 50  # The longest line of a page, in lines' heights.
_PAGE, _SPOKEN = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleTextRole


class StrategyPage(Page):
    drill_wanted = Signal(object)  # A `Theme`.
    lesson_wanted = Signal(object)
    _dark: bool | None = None  # The theme for which the cards in its text were inked.

    def __init__(self, practice: Practice, settings: Settings, analyst: Worker) -> None:
        super().__init__(settings)
        self._practice, self._reading = practice, Job(analyst)
        self._items: dict[str, QListWidgetItem] = {}
        self.contents, self.scroll_area = QListWidget(), ScrollingColumn()
        self.sheet, self.title = Paper(), label(scale=1.6, bold=True)
        self.drill = button(self.tr("&Practise"), self._on_drill)
        self.lesson = button(self.tr("Play the &Lesson"), self._on_lesson, gold=True)
        self._book = QWidget()
        self._list_pages()
        self._lay_out()
        self.contents.currentItemChanged.connect(self._turn_to)

    @property
    def page(self) -> str:
        return str(self.contents.currentItem().data(_PAGE))

    def show_page(self, page: str | None) -> None:
        """With none, the one that was last read, or at first the next lesson's."""
        if page or not self.contents.currentItem():
            self.contents.setCurrentItem(
                self._items[page or (self._practice.next_lesson() or COURSE[0]).name]
            )

    def enter(self) -> None:
        self._tick_passed()
        self.contents.setFocus()

    def _list_pages(self) -> None:
        self.contents.setAccessibleName(self.tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.setWordWrap(True)
        self.contents.setSpacing(1)
        styled(self.contents)
        for part in Part:
            heading = QListWidgetItem(words.part_name(part), self.contents)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(BOLD)
            for lesson in (lesson for lesson in LESSONS if lesson.part is part):
                self._items[lesson.name] = item = QListWidgetItem(self.contents)
                item.setData(_PAGE, lesson.name)
        self._tick_passed()

    def _tick_passed(self) -> None:
        for lesson in LESSONS:
            name, item = strategy.title(words.source_of(lesson)), self._items[lesson.name]
            if lesson in COURSE:
                name = f"{COURSE.index(lesson) + 1}. {name}"
            passed = lesson.name in self._practice.progress.passed
            item.setText(f"{name} ✓" if passed else name)
            item.setData(
                _SPOKEN, self.tr("{lesson}, passed").format(lesson=name) if passed else name
            )

    def dress(self) -> None:
        super().dress()
        if self._dark not in (None, is_dark()):
            self._turn_to()

    def _lay_out(self) -> None:
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scroll_area.setAccessibleName(self.tr("The page"))
        self.scroll_area.column.addWidget(self.sheet)
        self.scroll_area.column.addStretch()
        column = QVBoxLayout(self._book)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(self.title, self.lesson, self.drill, grows=self.title))
        column.addWidget(self.scroll_area, 1)
        self.column.addLayout(whole := row(None, self.contents, self._book, None))
        whole.setStretch(1, 280)
        whole.setStretch(2, 720)

    def _turn_to(self) -> None:
        source = words.source_of(lesson_named(self.page))
        show = partial(self._show, strategy.title(source))
        self._reading.start(partial(strategy.page, source), show)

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
        self.drill_wanted.emit(lesson_named(self.page).theme)

    def _on_lesson(self) -> None:
        self.lesson_wanted.emit(lesson_named(self.page))
