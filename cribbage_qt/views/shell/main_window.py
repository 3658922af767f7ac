"""The window: the table, with its menus, docks and status bar.

The dialogs and the adviser are imported when first wanted, to keep start-up short.
"""

from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QLabel,
    QMainWindow,
    QStackedLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.events import Event, Won
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.instance import Request
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist, Who
from cribbage_qt.table.requests import AllowHelp
from cribbage_qt.views.art.icons import app_icon
from cribbage_qt.views.art.theme import TextSize
from cribbage_qt.views.audio.sound import Sounds
from cribbage_qt.views.audio.speech import Speech
from cribbage_qt.views.coach import lessons
from cribbage_qt.views.coach.chance_bar import ChanceBar
from cribbage_qt.views.coach.guide import Guide
from cribbage_qt.views.coach.par_note import ParNote
from cribbage_qt.views.friends.words import terms
from cribbage_qt.views.shell.banner import Banner
from cribbage_qt.views.shell.coach_commands import CoachCommands
from cribbage_qt.views.shell.game_commands import GameCommands
from cribbage_qt.views.shell.player_switch import PlayerSwitch
from cribbage_qt.views.shell.score_log import ScoreLog
from cribbage_qt.views.shell.window_menus import WindowMenus
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.text.names import form_names, level_name
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.keys import announce, offer_focus
from cribbage_qt.views.widgets.note_panel import Note, NotePanel
from cribbage_qt.views.widgets.screen_fit import SMALLEST, bring_on_screen

if TYPE_CHECKING:
    from cribbage_qt.views.coach.adviser import Adviser
    from cribbage_qt.views.friends.panels import FriendsPanels
    from cribbage_qt.views.shell.backup_commands import BackupCommands
    from cribbage_qt.views.shell.game_end import GameEnd
    from cribbage_qt.views.shell.result_menu import ResultMenu

USUAL = 1280, 800
_AFTER_FIRST_FRAME_MS = 300  # And before the first card moves.


class MainWindow(QMainWindow):
    leaving = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.menus = WindowMenus(self)
        self.session = session = Session(self)
        self.feed, self.settings = session.feed, session.settings
        settings = self.settings
        self._text_size = TextSize(settings)
        self.table = TableWidget(settings)
        self.playback = playback = self.table.playback
        self.sounds, self.speech = Sounds(settings, self), Speech(settings, playback)
        self.commands = GameCommands(session, self)
        self.banner, self.notes = Banner(session.store), NotePanel(settings)
        self.log = ScoreLog(playback, settings)
        self.table.follow(self.feed, self._submit)
        self.guide = Guide(self.feed, session.coach, settings, playback, self.notes)
        self.coach = CoachCommands(session, self.commands, self)
        self.chance = ChanceBar(session.coach, settings, playback)
        self.par = ParNote(settings, playback, session.analyst)
        self.check_deals, self.unfinished = QToolButton(autoRaise=True), QToolButton(autoRaise=True)
        self._may_lose_play = False
        self._status = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.player = PlayerSwitch(session.profiles, settings)
        self._refresh()
        self._lay_out()
        self.menus.fill(self)

        self.table.review.clicked.connect(self.coach.review_this_game)
        self.player.players_wanted.connect(self.show_profiles)
        self.table.swap.clicked.connect(self.commands.swap_sides)
        self.table.keep.clicked.connect(self._keep_result)
        playback.settled.connect(self._sum_up)
        self.notes.outgrown.connect(self._make_room_for_note)
        self.check_deals.clicked.connect(self.show_fair_deals)
        self.unfinished.clicked.connect(self.show_unfinished)
        self.feed.reset.connect(self.count_unfinished)
        settings.switched.connect(self._offer_waiting_game)
        session.store.trouble_changed.connect(
            self.count_unfinished, Qt.ConnectionType.QueuedConnection
        )
        self.guide.guided_game_wanted.connect(self.start_guided_game)
        self.notes.answered.connect(self.table.setFocus)
        self.par.guide_wanted.connect(lambda page: self.coach.practice.guide(page))
        self.coach.told.connect(self.sounds.play)
        playback.told.connect(self._sound)
        self.feed.changed.connect(self._refresh)
        session.games.learner_replaced.connect(self._warn_of_learner)
        self.banner.refresh()
        self.chance.refresh()
        self.par.take_up(self.feed.story)
        self.table.setFocus()
        QTimer.singleShot(_AFTER_FIRST_FRAME_MS, self, self._finish_starting)

    @cached_property
    def adviser(self) -> "Adviser":
        from cribbage_qt.views.coach.adviser import Adviser

        adviser = Adviser(self.feed, self.session.coach, self.settings, self.playback, self.guide)
        adviser.spoke.connect(self._attend_to_note)
        return adviser

    @cached_property
    def game_end(self) -> "GameEnd":
        from cribbage_qt.views.shell.game_end import GameEnd

        end = GameEnd(self.session, self.playback, self)
        end.suggested.connect(self.guide.pin)
        end.suggested.connect(self.notes_dock.show)
        end.opponent_wanted.connect(self.commands.new_game)
        end.said.connect(lambda text: announce(self.table, text))
        return end

    @cached_property
    def result_menu(self) -> "ResultMenu":
        from cribbage_qt.views.shell.result_menu import ResultMenu

        return ResultMenu(self.table.cloth, self.settings, self)

    @cached_property
    def friends(self) -> "FriendsPanels":
        from cribbage_qt.views.friends.panels import FriendsPanels

        friends = FriendsPanels(self.session, self)
        self._column.insertWidget(1, friends.notices)
        self._pages.addWidget(friends.lobby)
        self.chat_dock = self._dock("chat", self.tr("Chat"), friends.chat)
        self.chat_dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.chat_dock.hide()
        friends.scored.connect(self._show_status)
        friends.notices.answered.connect(self.table.setFocus)
        friends.lobby.code_wanted.connect(self.commands.choose_to_join)
        return friends

    @cached_property
    def backups(self) -> "BackupCommands":
        from cribbage_qt.views.shell.backup_commands import BackupCommands

        backups = BackupCommands(self.session, self)
        backups.restored.connect(self.count_unfinished)
        backups.restored.connect(self.coach.take_up_restored)
        backups.restored.connect(self._offer_waiting_game)
        return backups

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_lose_play and self.session.store.would_lose_something():
            event.ignore()
            self.backups.ask_before_quitting(self._quit_regardless)
            return
        self.leaving.emit()
        self.settings.keep_layout("geometry", self.saveGeometry())
        self.settings.keep_layout("state", self.saveState())
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        with closing(self.speech), closing(self.session):
            for child in filter(QWidget.isWindow, children):
                child.close()
        super().closeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self.menus.recolour()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def answer(self, request: Request) -> None:
        """Come to the front for a second start of the program, and do as it asks."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.commands.obey(request)

    def count_unfinished(self) -> None:
        others = self.session.games.others_waiting()
        text = self.tr("1 more game waits") if others == 1 else self.tr("{n} more games wait")
        self.unfinished.setText(text.format(n=others))
        self.unfinished.setVisible(others > 0)

    def show_unfinished(self) -> None:
        from cribbage_qt.views.dialogs.unfinished import UnfinishedDialog

        dialog = UnfinishedDialog(self.session, self)
        dialog.finished.connect(self.count_unfinished)
        if "friends" in vars(self):
            self.friends.notices.offer(None)  # It may be abandoned there.
        dialog.open()

    def hint(self) -> None:
        if self.feed.live.help_allowed:
            self.adviser.hint()
        else:
            self.feed.live.ask(AllowHelp(True))

    def start_typing(self) -> None:
        self.friends.chat.field.setFocus()

    def start_guided_game(self) -> None:
        self.notes_dock.show()
        self.commands.new_game("easy", lessons.SEED)

    def toggle_sound(self) -> None:
        self.settings.change(sound=not self.settings.now.sound)
        self._check_sound()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def read_position(self) -> None:
        self.playback.hurry()
        text = self.table.access.read_position()
        self.speech.say(text)
        self.notes.show_note(Note(self.tr("The position"), text), aloud=False)

    def show_preferences(self) -> None:
        from cribbage_qt.views.dialogs.preferences import PreferencesDialog

        PreferencesDialog(self.session, self.sounds, self.speech, self).open()

    def show_profiles(self) -> None:
        from cribbage_qt.views.dialogs.profiles import ProfilesDialog

        ProfilesDialog(self.session.profiles, self.settings, self.session.background, self).open()

    def show_help(self, page: str) -> None:
        from cribbage_qt.views.dialogs.help import HelpDialog

        titles = {"keys": self.tr("Keys"), "rules": self.tr("How to Play")} | form_names()
        title = titles[page]
        HelpDialog(page, title, self).show()

    def show_fair_deals(self) -> None:
        from cribbage_qt.views.dialogs.fair_deals import FairDealsDialog

        dialog = FairDealsDialog(self.feed, self)
        dialog.seed_wanted.connect(self.commands.choose_game_from_seed)
        dialog.open()

    def show_about(self) -> None:
        from cribbage_qt.views.dialogs.about import about

        about(self)

    def _quit_regardless(self) -> None:
        self._may_lose_play = True
        QTimer.singleShot(0, self, self.close)  # Once the question has gone.

    def _finish_starting(self) -> None:
        """What the first frame need not wait for."""
        QApplication.setWindowIcon(app_icon())
        self._check_sound()
        self.session.games.warm_up()
        self.speech.warm_up()
        self._sum_up()
        self._offer_waiting_game()

    def _offer_waiting_game(self) -> None:
        waiting = self.session.store.with_friends(self.settings.profile)
        if waiting or "friends" in vars(self):
            self.friends.notices.offer(waiting[0] if waiting else None)

    def _sum_up(self) -> None:
        if self.playback.waiting is Waiting.OVER and not self.session.store.closed:
            self.game_end.sum_up(self.feed)

    def _keep_result(self) -> None:
        self.result_menu.popup(self.table.keep.mapToGlobal(self.table.keep.rect().topLeft()))

    def _submit(self, move: Move) -> None:
        if self.guide.objects_to(move):
            self._attend_to_note(question=True)
        elif self.settings.now.tutor == "off" or isinstance(move, Claim):
            self.feed.move(move)
        else:
            self.adviser.submit(move)

    def _sound(self, event: Event) -> None:
        """A win by anyone here is sounded as one."""
        seating = self.feed.seating
        sides = [seating.rules.side_of(seat) for seat in seating.people]
        side = event.winner if isinstance(event, Won) and event.winner in sides else sides[0]
        self.sounds.play(event, side)

    def _warn_of_learner(self) -> None:
        text = self.tr(
            "The file of the player that you trained is missing or damaged, so the one that "
            "comes with the game has taken its seat."
        )
        self.guide.warn(self.tr("A change of player"), text)
        self.notes_dock.show()

    def _check_sound(self) -> None:
        if self.settings.now.sound and not self.sounds.ready():
            self.menus.rule_out_sound(self.sounds.problem)

    def _lay_out(self) -> None:
        self.setWindowTitle(self.tr("Cribbage Qt"))
        self.setMinimumSize(SMALLEST)
        centre = QWidget()
        self._column = column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        self._pages = QStackedLayout()
        column.addLayout(self._pages, 1)
        self._pages.addWidget(self.table)
        centre.setMinimumWidth(684)
        self.setCentralWidget(centre)
        self.notes_dock = self._dock("coach", self.tr("Coach"), self.notes)
        self.log_dock = self._dock("log", self.tr("Score log"), self.log)
        self.notes.column.insertWidget(0, self.chance)
        self.notes.column.insertWidget(1, self.par)
        self.statusBar().setSizeGripEnabled(False)
        policy = self._status.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # A tip hides it, and must not move the table.
        self._status.setSizePolicy(policy)
        self.statusBar().addWidget(self._status, 1)
        # With no text yet it would be measured taller, and the table would be laid out twice.
        self.check_deals.setText(self.tr("Check the deals"))
        self.unfinished.hide()
        self.statusBar().addPermanentWidget(self.unfinished)
        self.count_unfinished()
        self.statusBar().addPermanentWidget(self.check_deals)
        if self.menuBar().isNativeMenuBar():  # It is not in the window.
            self.statusBar().addPermanentWidget(self.player)
        else:
            self.menuBar().setCornerWidget(self.player)
        self.check_deals.setToolTip(self.tr("How to check that the deals are fair"))
        if not self.restoreGeometry(self.settings.layout("geometry")):
            self.resize(*USUAL)
        bring_on_screen(self)
        self.restoreState(self.settings.layout("state"))

    def _dock(self, name: str, title: str, widget: QWidget) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        dock.setMinimumWidth(200)
        dock.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        feature = QDockWidget.DockWidgetFeature
        dock.setFeatures(feature.DockWidgetClosable | feature.DockWidgetMovable)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        return dock

    def _refresh(self) -> None:
        far = self.feed.saved.meeting is not None
        if far or "friends" in vars(self):
            friends = self.friends
            friends.refresh()
            self.chat_dock.setVisible(far)
            page = friends.lobby if friends.in_the_lobby else self.table
            if page is not self._pages.currentWidget():
                self._pages.setCurrentWidget(page)
                offer_focus(page)
        self._show_status()

    def _show_status(self) -> None:
        saved, rules = self.feed.saved, self.feed.seating.rules
        said = [] if rules == STANDARD else [form_names()[rules.name]]
        if saved.meeting:
            said = [terms(saved), self.friends.score] if saved.meeting.number else []
        elif rules.seats == 2 and saved.level:
            seat = saved.seats_of(Who.COMPUTER)[0]
            name, level = players_of(self.feed.seating).who(seat), level_name(saved.level)
            said.append(self.tr("Opponent: {name} ({level})").format(name=name, level=level))
        if Assist.AFTER_THE_END in saved.assisted:
            said.append(self.tr("The result stands in your history. This is practice."))
        elif saved.assists() - {Assist.SEED}:
            said.append(self.tr("This game counts as assisted."))
        self._status.setText("  ·  ".join(filter(None, said)))

    def _make_room_for_note(self, pixels: int) -> None:
        if not QApplication.mouseButtons():  # Unless the player is dragging the divider.
            wanted = self.notes_dock.height() + pixels
            self.resizeDocks([self.notes_dock], [wanted], Qt.Orientation.Vertical)

    def _attend_to_note(self, question: bool) -> None:
        self.notes_dock.show()
        if question:
            self.notes.buttons[0].setFocus()
