"""The one window: its places, menus and status bar, and the game's commands.

The other places, the dialogs and the adviser are imported when wanted, to keep start-up short.
"""

from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QToolButton, QVBoxLayout, QWidget

from cribbage_qt.engine.events import Event, Won
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.instance import Request
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist, Who
from cribbage_qt.table.requests import AllowHelp
from cribbage_qt.views.art.icons import app_icon
from cribbage_qt.views.art.theme import TextSize, reading_font
from cribbage_qt.views.audio.sound import Sounds
from cribbage_qt.views.audio.speech import Speech
from cribbage_qt.views.coach import lessons
from cribbage_qt.views.coach.guide import Guide
from cribbage_qt.views.friends.words import terms
from cribbage_qt.views.shell.banner import Banner
from cribbage_qt.views.shell.game_commands import GameCommands
from cribbage_qt.views.shell.play_page import PlayPage
from cribbage_qt.views.shell.player_switch import PlayerSwitch
from cribbage_qt.views.shell.trail import Place, Trail
from cribbage_qt.views.shell.window_menus import WindowMenus
from cribbage_qt.views.text.names import form_names, level_name
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.keys import announce, goes_back, offer_focus
from cribbage_qt.views.widgets.note_panel import Note
from cribbage_qt.views.widgets.screen_fit import SMALLEST, bring_on_screen, room_for

if TYPE_CHECKING:
    from cribbage_qt.views.club.peg_board import PegBoard
    from cribbage_qt.views.coach.adviser import Adviser
    from cribbage_qt.views.friends.panels import FriendsPanels
    from cribbage_qt.views.phones.lobby import PhoneLobby
    from cribbage_qt.views.shell.backup_commands import BackupCommands
    from cribbage_qt.views.shell.game_end import GameEnd
    from cribbage_qt.views.shell.places import Places
    from cribbage_qt.views.shell.result_menu import ResultMenu

USUAL = 1280, 800
_LETTERS_ACROSS = 75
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
        self.play = play = PlayPage(session)
        self.table, self.notes, self.log = play.table, play.notes, play.log
        self.trail, self.playback = Trail(play), play.table.playback
        playback = self.playback
        self.sounds, self.speech = Sounds(settings, self), Speech(settings, playback)
        self.commands, self.banner = GameCommands(session, self), Banner(session.store)
        self.table.follow(self.feed, self._submit)
        self.guide = Guide(self.feed, session.coach, settings, playback, self.notes)
        self.check_deals, self.unfinished = QToolButton(autoRaise=True), QToolButton(autoRaise=True)
        self._may_lose_play, self._on_the_table = False, (self.feed.live, settings.profile)
        self._status = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.player = PlayerSwitch(session.profiles, settings)
        self._lay_out()
        self.menus.fill(self)
        self._refresh()

        self.table.review.clicked.connect(lambda: self.places.review_this_game())
        self.player.players_wanted.connect(self.show_profiles)
        self.table.swap.clicked.connect(self.commands.swap_sides)
        self.table.keep.clicked.connect(self._keep_result)
        playback.settled.connect(self._sum_up)
        self.check_deals.clicked.connect(self.show_fair_deals)
        self.unfinished.clicked.connect(self.show_unfinished)
        self.feed.reset.connect(self.count_unfinished)
        settings.switched.connect(self._offer_waiting_game)
        session.store.trouble_changed.connect(
            self.count_unfinished, Qt.ConnectionType.QueuedConnection
        )
        self.guide.guided_game_wanted.connect(self.start_guided_game)
        self.notes.answered.connect(play.take_focus)
        play.par.guide_wanted.connect(lambda page: self.places.guide(page))
        playback.told.connect(self._sound)
        self.feed.changed.connect(self._refresh)
        self.trail.moved.connect(self._on_move)
        session.games.learner_replaced.connect(self._warn_of_learner)
        self.banner.refresh()
        play.chance.refresh()
        self.play.take_focus()
        QTimer.singleShot(_AFTER_FIRST_FRAME_MS, self, self._finish_starting)

    @cached_property
    def places(self) -> "Places":
        from cribbage_qt.views.shell.places import Places

        places = Places(self.session, self.commands, self.trail)
        places.told.connect(self.sounds.play)
        places.game_wanted.connect(self.go_to_table)
        return places

    @cached_property
    def adviser(self) -> "Adviser":
        from cribbage_qt.views.coach.adviser import Adviser

        adviser = Adviser(self.feed, self.session.coach, self.settings, self.playback, self.guide)
        adviser.spoke.connect(self._attend_to_note)
        adviser.line_wanted.connect(lambda advice, move: self.places.hinted_line(advice, move))
        return adviser

    @cached_property
    def game_end(self) -> "GameEnd":
        from cribbage_qt.views.shell.game_end import GameEnd

        end = GameEnd(self.session, self.playback, self)
        end.suggested.connect(self.guide.pin)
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
        self.play.centre.addWidget(friends.lobby)
        self.chat_dock = self.play.dock("chat", self.tr("Chat"), friends.chat)
        self.chat_dock.hide()
        friends.scored.connect(self._show_status)
        friends.notices.answered.connect(self.table.setFocus)
        friends.lobby.code_wanted.connect(self.commands.choose_to_join)
        return friends

    @cached_property
    def phones(self) -> "PhoneLobby":
        from cribbage_qt.views.phones.lobby import PhoneLobby
        from cribbage_qt.views.phones.screen import Screens

        Screens(self.session, self)
        self.play.centre.addWidget(lobby := PhoneLobby(self.session))
        self.statusBar().insertPermanentWidget(1, lobby.sign)
        lobby.sign.clicked.connect(self.show_phones)
        lobby.changed.connect(self._show_centre)
        return lobby

    @cached_property
    def peg_board(self) -> "PegBoard":
        from cribbage_qt.views.club.peg_board import PegBoard

        self.play.centre.addWidget(board := PegBoard(self.feed, self.playback, self.settings))
        return board

    @cached_property
    def backups(self) -> "BackupCommands":
        from cribbage_qt.views.shell.backup_commands import BackupCommands

        backups = BackupCommands(self.session, self)
        backups.restored.connect(self.count_unfinished)
        backups.restored.connect(lambda: self.places.reload())
        backups.restored.connect(self._offer_waiting_game)
        return backups

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_lose_play and self.session.store.would_lose_something():
            event.ignore()
            self.backups.ask_before_quitting(self._quit_regardless)
            return
        self.leaving.emit()
        self.settings.keep_layout("geometry", self.saveGeometry())
        self.settings.keep_layout("state", self.play.saveState())
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        with closing(self.speech), closing(self.session):
            for child in filter(QWidget.isWindow, children):
                child.close()
        super().closeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self.menus.recolour()
            self.trail.dress()
        elif event.type() is QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self._fit_text)  # Once the buttons have it too.
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not goes_back(event):
            super().keyPressEvent(event)
        elif self.trail.place is Place.PLAY:
            self.play.take_focus()
        else:
            self.trail.back()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit_toolbar()

    def go_to_table(self) -> None:
        self.trail.go(Place.PLAY, self.play)

    def answer(self, request: Request) -> None:
        """Come to the front for a second start of the program, and do as it asks."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.commands.obey(request)

    def count_unfinished(self) -> None:
        others = self.session.games.others_waiting()
        self.unfinished.setText(self.tr("%Ln more game(s) wait", "", others))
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

    def show_phones(self) -> None:
        self.go_to_table()
        self.phones.open()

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
        from cribbage_qt.views.dialogs.about import AboutDialog

        AboutDialog(self).open()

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
        sides = [seating.rules.side_of(seat) for seat in (*seating.people, seating.nearest)]
        side = event.winner if isinstance(event, Won) and event.winner in sides else sides[0]
        self.sounds.play(event, side)

    def _warn_of_learner(self) -> None:
        text = self.tr(
            "The file of the player that you trained is missing or damaged, so the one that "
            "comes with the game has taken its seat."
        )
        self.guide.warn(self.tr("A change of player"), text)

    def _check_sound(self) -> None:
        if self.settings.now.sound and not self.sounds.ready():
            self.menus.rule_out_sound(self.sounds.problem)

    def _lay_out(self) -> None:
        self.setWindowTitle(self.tr("Cribbage Qt"))
        centre = QWidget()
        self._column = column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addWidget(self.trail, 1)
        self.setCentralWidget(centre)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.statusBar().setSizeGripEnabled(False)
        policy = self._status.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # A tip hides it, and must not move the table.
        self._status.setSizePolicy(policy)
        self._status.setMinimumWidth(SMALLEST.width() // 4)  # Or Qt plans for two short lines.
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
        self._fit_text()
        bring_on_screen(self)

    def _fit_text(self) -> None:
        """A very large font needs a wider window, if the screen has the room."""
        wide = _LETTERS_ACROSS * QFontMetrics(reading_font()).horizontalAdvance("x")
        self.setMinimumSize(SMALLEST.expandedTo(QSize(min(wide, room_for(self).width()), 0)))
        self.menus.fit_toolbar()

    def _refresh(self) -> None:
        live, whose = self._on_the_table
        self._on_the_table = self.feed.live, self.settings.profile
        if live is not self.feed.live and whose == self.settings.profile:  # A game was chosen.
            self.go_to_table()
        if self.feed.saved.phones or "phones" in vars(self):
            self.phones.follow()
        self._show_centre()
        self._show_status()

    def _show_centre(self) -> None:
        far = self.feed.saved.meeting is not None
        page: QWidget = self.peg_board if self.feed.seating.real_cards else self.table
        if far or "friends" in vars(self):
            friends = self.friends
            friends.refresh()
            self.chat_dock.setVisible(far)
            page = friends.lobby if friends.in_the_lobby else page
        if "phones" in vars(self):
            page = self.phones if self.phones.is_wanted else page
            open_to = self.tr("Cribbage Qt – open to phones"), self.tr("Cribbage Qt")
            self.setWindowTitle(open_to[not self.session.phones.listening])
        if page is not self.play.centre.currentWidget():
            self.play.centre.setCurrentWidget(page)
            if self.trail.place is Place.PLAY:
                offer_focus(page)

    def _on_move(self) -> None:
        """The status bar is about the game, unless it also says who is playing."""
        holds_player = self.menuBar().isNativeMenuBar()
        self.statusBar().setVisible(self.trail.place is Place.PLAY or holds_player)

    def _show_status(self) -> None:
        saved, rules = self.feed.saved, self.feed.seating.rules
        said = [] if rules == STANDARD else [form_names()[rules.name]]
        self.check_deals.setHidden(saved.record.real_cards)
        if saved.record.real_cards:
            text = self.tr("Real cards, to {hole}. Press a number, or use ← → and type it.")
            said = [text.format(hole=rules.game_hole)]
        elif saved.meeting:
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

    def _attend_to_note(self, question: bool) -> None:
        if question:
            self.notes.buttons[0].setFocus()
