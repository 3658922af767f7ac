"""The place where the game is played: the table, with the coach and the score log beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QStackedWidget, QWidget

from cribbage_qt.model.session import Session
from cribbage_qt.views.art.theme import on_the_cloth, reading_font
from cribbage_qt.views.coach.board_note import BoardNote
from cribbage_qt.views.coach.chance_bar import ChanceBar
from cribbage_qt.views.shell.score_log import ScoreLog
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.widgets.note_panel import NotePanel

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
        (self.centre.currentWidget() or self.table).setFocus()

    def leave(self) -> None:
        self.table.playback.hold(True)

    def step_back(self) -> bool:
        return False

    def _fit_coach(self) -> None:
        """Its dock has just the room that it needs, and none when it has nothing to say."""
        dock, needed = self.notes_dock, self.notes.needed
        dock.setVisible(needed > 0)
        if dock.isVisible() and not QApplication.mouseButtons():  # Or a divider is being dragged.
            title = dock.minimumSizeHint().height() - self.notes.minimumSizeHint().height()
            self.resizeDocks(
                [dock], [min(title + needed, self.height() - _LEAST_LOG)], Qt.Orientation.Vertical
            )
