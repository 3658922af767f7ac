"""The practice window. It has a table of its own, so a game in progress is never disturbed."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.model.coaching.practice import Practice, Topic
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.practice.drill_page import DrillPage
from cribbage_qt.views.practice.first_page import FirstPage
from cribbage_qt.views.widgets.tool_window import ToolWindow

_MOST_MISTAKES = 40  # Of the latest. Those begun stay until they are learned.
_LOOK_AGAIN_MS = 1000
_MINUTE_MS = 60_000


class PracticeWindow(ToolWindow):
    guide_wanted = Signal(object)  # A `Theme`, or None for the first page.
    position_wanted = Signal(object)

    def __init__(
        self,
        practice: Practice,
        insights: Insights,
        settings: Settings,
        analyst: Worker,
        parent: QWidget | None,
    ) -> None:
        super().__init__("practice", settings, parent)
        self.setWindowTitle(self.tr("Practice"))
        self.practice, self._insights = practice, insights
        insights.setParent(self)
        insights.history.hold(self)
        self.first, self.drills = (
            FirstPage(practice, settings),
            DrillPage(practice, settings, analyst),
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.first)
        self._pages.addWidget(self.drills)
        self._looking = QTimer(self, singleShot=True, interval=_LOOK_AGAIN_MS)
        self._clock = QTimer(self, interval=_MINUTE_MS)  # Mistakes fall due, and the day changes.

        self.first.chosen.connect(self.begin)
        self.first.guide_wanted.connect(lambda: self.guide_wanted.emit(None))
        self.drills.left.connect(self.show_first_page)
        self.drills.guide_wanted.connect(self.guide_wanted)
        self.drills.position_wanted.connect(self.position_wanted)
        self._looking.timeout.connect(self._look_for_mistakes)
        self._clock.timeout.connect(self.first.refresh)
        insights.history.reloaded.connect(self._look_soon)
        insights.history.backfill.advanced.connect(self._look_soon)
        settings.switched.connect(self.close)  # It is another player's progress.
        self._clock.start()
        self.show_first_page()

    def begin(self, topic: Topic) -> None:
        self._pages.setCurrentWidget(self.drills)
        self.drills.begin(topic)

    def show_first_page(self) -> None:
        self.drills.stop()
        self._pages.setCurrentWidget(self.first)
        self._look_for_mistakes()
        topic = self.drills.topic
        (
            self.first.tiles[topic] if isinstance(topic, Theme) else self.first.daily.button
        ).setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._looking.stop()
        self._clock.stop()
        self.drills.stop()
        self._insights.history.release(self)
        super().closeEvent(event)

    def _look_soon(self) -> None:
        if not self._insights.history.backfill.progress:
            self._looking.start(0)
        elif not self._looking.isActive():
            self._looking.start(_LOOK_AGAIN_MS)

    def _look_for_mistakes(self) -> None:
        if self._pages.currentWidget() is self.first:
            self.practice.take_mistakes(self._insights.examples(_MOST_MISTAKES))
            self.first.searching = self._insights.history.backfill.progress is not None
            self.first.refresh()
