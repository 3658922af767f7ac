"""The place where the game is played: the table, with the coach and the score log beside it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QStackedWidget,
    QStyle,
    QWidget,
)

from cribbage_qt.model.session import Session
from cribbage_qt.views.art.theme import on_the_cloth, reading_font
from cribbage_qt.views.coach.board_note import BoardNote
from cribbage_qt.views.coach.chance_bar import ChanceBar
from cribbage_qt.views.shell.score_log import ScoreLog
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.widgets.note_panel import NotePanel

if TYPE_CHECKING:
    from cribbage_qt.views.club.night_card import NightCard

_LEAST_TABLE, _LEAST_DOCK = 684, 200
_LEAST_LOG = 100  # Pixels tall.
_Feature = QDockWidget.DockWidgetFeature


class PlayPage(QMainWindow):
    """It is a main window within the main window, so that its docks come and go with it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAutoFillBackground(True)
        self._settings = settings = session.settings
        self.dress()
        self.table, self.centre = TableWidget(settings), QStackedWidget()
        playback = self.table.playback
        self.notes, self.log = NotePanel(settings), ScoreLog(playback, settings)
        self.chance = ChanceBar(session.coach, settings, playback)
        self.par = BoardNote(session, playback)
        self.centre.addWidget(self.table)
        self.centre.setMinimumWidth(_LEAST_TABLE)
        self.setCentralWidget(self.centre)
        self.notes.column.setContentsMargins(2, 4, 6, 4)
        self.notes.column.insertWidget(0, self.chance)
        self.notes.column.insertWidget(1, self.par)
        self.notes_dock = self.dock("coach", self.tr("Coach"), self.notes)
        self.log_dock = self.dock("log", self.tr("Score log"), self.log)
        self.log_dock.setFeatures(_Feature.DockWidgetClosable | _Feature.DockWidgetMovable)
        self.restoreState(settings.layout("state"))
        for signal in (self.notes.resized, self.chance.changed, self.par.changed):
            signal.connect(self._fit_coach)
        settings.changed.connect(self.dress)
        self.notes_dock.hide()
        self._session = session
        self.card: NightCard | None = None
        playback.restarted.connect(self._show_card)
        playback.settled.connect(self._show_card)

    def dress(self) -> None:
        self.setPalette(on_the_cloth(self._settings.now.felt))
        self.setFont(reading_font())

    def dock(self, name: str, title: str, widget: QWidget) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        dock.setMinimumWidth(_LEAST_DOCK)
        dock.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        dock.setFeatures(_Feature.DockWidgetMovable)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        return dock

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_coach()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_coach()

    def enter(self) -> None:
        self.table.playback.hold(False)
        self.take_focus()

    def take_focus(self) -> None:
        (self.centre.currentWidget() or self.table).setFocus()

    def leave(self) -> None:
        self.table.playback.hold(True)

    def step_back(self) -> bool:
        return False

    def _show_card(self) -> None:
        """A club card has a dock for as long as it is played."""
        standing = self.table.playback.prompt.standing
        wanted = standing is not None and standing.match.card
        if wanted and not self.card:
            from cribbage_qt.views.club.night_card import NightCard

            self.card = NightCard(self._session.background)
            self.card_dock = self.dock("card", self.tr("Club card"), self.card)
            if self.dockWidgetArea(self.log_dock) is self.dockWidgetArea(self.card_dock):
                self.addDockWidget(self.dockWidgetArea(self.log_dock), self.log_dock)  # Below it.
            self.card.resized.connect(self._fit_coach)
        if self.card:
            self.card_dock.setVisible(wanted)
            self.card.follow(standing if wanted else None, self.table.playback.players)

    def _fit_coach(self) -> None:
        """Its dock has just the room that it needs, and none when it has nothing to say."""
        dock, needed = self.notes_dock, self.notes.needed
        dock.setVisible(needed > 0)
        if QApplication.mouseButtons():  # A divider may be being dragged.
            return
        room, heights = self.height() - _LEAST_LOG, {}
        parts: list[NotePanel | NightCard] = [self.notes, *filter(None, [self.card])]
        for part in parts:
            if isinstance(one := part.parent(), QDockWidget) and one.isVisible():
                title = one.style().pixelMetric(QStyle.PixelMetric.PM_DockWidgetTitleMargin)
                title = max(part.y(), one.fontMetrics().height() + 2 * title)
                heights[one] = max(min(title + part.needed, room), 1)
                room -= heights[one]
        if heights and self.log_dock.isVisible():  # Or Qt would share out the change.
            gap = self.style().pixelMetric(QStyle.PixelMetric.PM_DockWidgetSeparatorExtent)
            heights[self.log_dock] = room + _LEAST_LOG - gap * len(heights)
        if heights:
            self.resizeDocks([*heights], [*heights.values()], Qt.Orientation.Vertical)
