"""A game with friends, in a window of its own, so that the game at home is not disturbed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.events import Event
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.record import turned_to
from cribbage_qt.model.coaching.reviews import Reviews
from cribbage_qt.model.friends.connection import Connection
from cribbage_qt.model.friends.counsel import FriendsCounsel
from cribbage_qt.model.friends.feed import FriendsFeed
from cribbage_qt.model.friends.unfinished import rivalries
from cribbage_qt.model.game.prompt import Prompt
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.remote.report import Report
from cribbage_qt.views.audio.sound import Sounds
from cribbage_qt.views.audio.speech import Speech
from cribbage_qt.views.coach.adviser import Adviser
from cribbage_qt.views.coach.chance_bar import ChanceBar
from cribbage_qt.views.dialogs.messages import confirm
from cribbage_qt.views.friends import remarks, words
from cribbage_qt.views.friends.chat import ChatPanel
from cribbage_qt.views.friends.lobby import Lobby
from cribbage_qt.views.friends.notices import Notices
from cribbage_qt.views.shell.banner import Banner
from cribbage_qt.views.shell.friends_menus import FriendsMenus
from cribbage_qt.views.shell.keepsake import Keepsake
from cribbage_qt.views.shell.score_log import ScoreLog
from cribbage_qt.views.table.ending import ending_of
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.keys import offer_focus
from cribbage_qt.views.widgets.note_panel import Note, NotePanel
from cribbage_qt.views.widgets.screen_fit import SMALLEST, bring_on_screen
from cribbage_qt.views.widgets.style import label

if TYPE_CHECKING:
    from cribbage_qt.analysis.review import Review

_LAYOUT = "friends"


class FriendsWindow(QMainWindow):
    review_wanted = Signal(object, int)  # The game's `Record`, and the person's seat.
    stored = Signal()  # A game has begun or ended.
    left = Signal(str)  # The sitting's id.

    def __init__(
        self,
        connection: Connection,
        code: str,
        store: Store,
        settings: Settings,
        analyst: Worker,
        reviews: Reviews,
        sounds: Sounds,
        parent: QWidget,
    ) -> None:
        """`connection` has its party. `code` is the one that it joins with, if any."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        connection.setParent(self)
        self.connection, self.settings = connection, settings
        self._store, self._reviews, self._sounds = store, reviews, sounds
        self._judging: Job | None = None
        self.feed = feed = FriendsFeed(connection)
        self.counsel = FriendsCounsel(connection, feed, analyst)
        self.table, self.lobby = TableWidget(settings), Lobby(connection, settings, code)
        self.playback = playback = self.table.playback
        self.speech, self.log = Speech(settings, playback), ScoreLog(playback, settings)
        self.banner, self.notices = Banner(store), Notices(connection, settings)
        self.chat, self.notes = ChatPanel(), NotePanel(settings)
        self.chance = ChanceBar(self.counsel, settings, playback)
        self.adviser = Adviser(feed, self.counsel, settings, playback, self)
        self.status, self.score = label(wrap=False), label(wrap=False)
        self.keepsake, self._pages = Keepsake(self.table.cloth, settings, self), QStackedWidget()
        self._asked: Prompt | None = None
        self._known: Report | None = None
        self._pinned_at: object = None
        self._was_over: bool | None = None
        self._lay_out(parent)
        self.menus = FriendsMenus(self, feed, self.counsel, settings)
        self._wire()
        self.banner.refresh()
        self.chance.refresh()
        self.pin(None)
        feed.follow()
        self.speech.warm_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.keep_layout(_LAYOUT, self.saveGeometry())
        self.counsel.cancel()
        self._stop_judging()
        self.connection.close()
        self.speech.close()
        self.left.emit(self.connection.keeper.row.id)
        super().closeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and hasattr(self, "menus"):
            self.menus.recolour()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def pin(self, note: Note | None) -> None:
        """Show the coach's note, for as long as the person faces the same choice."""
        self._pinned_at = note and self.counsel.position
        resting = Note(self.tr("Help is allowed"), self.tr("Press Hint whenever you want one."))
        self.notes.show_note(note or resting, aloud=note is not None)

    def hint(self) -> None:
        self.adviser.hint()

    def resign(self) -> None:
        question = self.tr("Resign this game? It counts as lost.")
        if len(self.feed.report.voters) > 2:
            question = self.tr(
                "Resign, and end this game for everyone? If you close the window instead, the "
                "others can play on with the computer in your seat."
            )
        resign = self.connection.party.resign
        confirm(self, question, self.tr("Resign"), self.tr("Play On"), resign)

    def review(self) -> None:
        if record := self.connection.party.finished:
            self.review_wanted.emit(record, self.feed.report.seat)

    def read_position(self) -> None:
        self.playback.hurry()
        text = self.table.access.read_position()
        self.speech.say(text)
        self.chat.add("", text)

    def start_typing(self) -> None:
        self.chat.field.setFocus()

    def _wire(self) -> None:
        feed, table = self.feed, self.table
        feed.reset.connect(self._set_out)
        feed.told.connect(self._tell)
        feed.changed.connect(self._refresh)
        table.moved.connect(self._submit)
        table.cut_at.connect(feed.cut_at)
        table.proceeded.connect(feed.proceed)
        table.review.clicked.connect(self.review)
        table.keep.clicked.connect(self._keep_result)
        self.playback.told.connect(self._sound)
        self.playback.settled.connect(self._sum_up)
        self.connection.chatted.connect(self._on_chat)
        self.chat.said.connect(self._say)
        self.adviser.spoke.connect(self._attend_to_note)
        self.notes.outgrown.connect(self._make_room_for_note)
        self.notes.answered.connect(table.setFocus)
        self.notices.answered.connect(table.setFocus)
        self.settings.changed.connect(self.notices.refresh)

    def _lay_out(self, home: QWidget) -> None:
        self.setMinimumSize(SMALLEST)
        self._pages.addWidget(self.lobby)
        self._pages.addWidget(self.table)
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addWidget(self.notices)
        column.addWidget(self._pages, 1)
        centre.setMinimumWidth(684)
        self.setCentralWidget(centre)
        self.notes.column.insertWidget(0, self.chance)
        self.chat_dock = self._dock(self.tr("Chat"), self.chat)
        self.notes_dock = self._dock(self.tr("Coach"), self.notes)
        self.log_dock = self._dock(self.tr("Score log"), self.log)
        self.log_dock.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.log_dock.hide()
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(6, 0, 8, 0)
        self.status.setMinimumWidth(1)  # A long line must not widen the window.
        self.statusBar().addWidget(self.status, 1)
        self.statusBar().addPermanentWidget(self.score)
        if not self.restoreGeometry(self.settings.layout(_LAYOUT)):
            self.resize(home.size())
        bring_on_screen(self)

    def _dock(self, title: str, widget: QWidget) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setWidget(widget)
        dock.setMinimumWidth(200)
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        return dock

    def _prompt(self) -> Prompt:
        return replace(self.feed.prompt, remark=remarks.awaited(self.feed))

    def _set_out(self) -> None:
        if self._pages.currentWidget() is not self.table:
            self._pages.setCurrentWidget(self.table)
            self.log_dock.show()
            self.resizeDocks([self.chat_dock], [self.height() * 2 // 5], Qt.Orientation.Vertical)
            offer_focus(self.table)
        self._asked = None
        self._stop_judging()
        self.table.set_out(self.feed.seating, self.feed.story, self._prompt())
        self._sum_up()

    def _tell(self, event: Event) -> None:
        self._asked = None
        self.table.tell(event)

    def _refresh(self) -> None:
        feed, report = self.feed, self.connection.party.report
        self.notices.refresh()
        self.notes_dock.setVisible(self.counsel.allowed)
        self.chat.allow_sending(any(link.open for link in self.connection.party.links.values()))
        title = self.tr("Cribbage with {friends}")
        self.setWindowTitle(
            title.format(friends=words.company(report)) if report else self.tr("Play a Friend")
        )
        for line in remarks.news(self._known, report) if self._known and report else ():
            self.chat.add("", line)
        self._known = report
        if not feed.begun:
            self.lobby.refresh()
            self._show_score()
            return
        if self._pinned_at and self._pinned_at != self.counsel.position:
            self.pin(None)
        if feed.over != self._was_over:
            self._was_over = feed.over
            self._show_score()
            self.stored.emit()
        checked = feed.over and feed.report.commitments
        fair = self.tr("Everyone had a hand in the shuffle, and every deal matched it.")
        self.status.setText(fair if checked else words.terms(feed.report.terms))
        if (prompt := self._prompt()) != self._asked:
            self._asked = prompt
            self.table.ask(prompt)
            if prompt.seat == feed.report.seat:
                QApplication.alert(self)

    def _show_score(self) -> None:
        report = self.connection.party.report
        here = [seat.name.casefold() for seat in report.seats] if report else []
        known = rivalries(self._store, self.connection.keeper.row.profile)
        self.score.setText(words.running_score(r for r in known if r.friend.casefold() in here))

    def _sum_up(self) -> None:
        feed, playback, record = self.feed, self.playback, self.feed.party.finished
        if record and playback.state.won and playback.waiting and not playback.ending:
            playback.sum_up(ending_of(feed.story, playback.players))
            own = turned_to(feed.report.seat, record)
            self._judging = self._reviews.request(own, self._add_luck, stakes=feed.view.stakes)

    def _add_luck(self, review: "Review") -> None:
        from cribbage_qt.analysis.explanations.plain_verdict import verdict
        from cribbage_qt.views.text.advice import VOICE

        if ending := self.playback.ending:
            self.playback.sum_up(ending._replace(luck=verdict(review, VOICE)))

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()

    def _keep_result(self) -> None:
        self.keepsake.popup(self.table.keep.mapToGlobal(self.table.keep.rect().topLeft()))

    def _submit(self, move: Move) -> None:
        tutored = self.settings.now.tutor != "off" and self.counsel.position is not None
        if tutored and not isinstance(move, Claim):
            self.adviser.submit(move)
        else:
            self.feed.move(move)

    def _say(self, text: str) -> None:
        self.connection.party.say(text)

    def _on_chat(self, seat: int, text: str) -> None:
        self.chat.add(players_of(self.feed.seating).who(seat), text)
        QApplication.alert(self)

    def _sound(self, event: Event) -> None:
        self._sounds.play(event, self.feed.report.terms.rules.side_of(self.feed.report.seat))

    def _make_room_for_note(self, pixels: int) -> None:
        if not QApplication.mouseButtons():  # Unless the player is dragging the divider.
            wanted = self.notes_dock.height() + pixels
            self.resizeDocks([self.notes_dock], [wanted], Qt.Orientation.Vertical)

    def _attend_to_note(self, question: bool) -> None:
        if question:
            offer_focus(self.notes.buttons[0])
