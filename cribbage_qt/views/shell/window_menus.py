"""What is on each of the main window's menus, and when it can be used."""

from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import FORMS, STANDARD
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.table import requests
from cribbage_qt.table.referee import Referee
from cribbage_qt.views.shell.game_commands import GameCommands
from cribbage_qt.views.shell.menus import Menus
from cribbage_qt.views.shell.play_page import PlayPage
from cribbage_qt.views.shell.trail import Place, Trail
from cribbage_qt.views.text.names import form_names

if TYPE_CHECKING:
    from cribbage_qt.views.shell.backup_commands import BackupCommands
    from cribbage_qt.views.shell.places import Places

Key = QKeySequence.StandardKey
_LATEST_FRIENDS = 4


class Window(Protocol):
    """What the menus act on."""

    session: Session
    commands: GameCommands
    play: PlayPage
    trail: Trail

    @property
    def backups(self) -> "BackupCommands": ...
    @property
    def places(self) -> "Places": ...
    def close(self) -> bool: ...
    def go_to_table(self) -> None: ...
    def hint(self) -> None: ...
    def read_position(self) -> None: ...
    def show_about(self) -> None: ...
    def show_fair_deals(self) -> None: ...
    def show_help(self, page: str) -> None: ...
    def show_phones(self) -> None: ...
    def show_preferences(self) -> None: ...
    def show_profiles(self) -> None: ...
    def show_unfinished(self) -> None: ...
    def start_guided_game(self) -> None: ...
    def start_typing(self) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def toggle_sound(self) -> None: ...


class WindowMenus(Menus):
    def fill(self, window: Window) -> None:
        self._session, self._trail = window.session, window.trail
        self._friends: list[QAction] = []
        self._game_menu(window)
        self._view_menu(window)
        self._coach_menu(window)
        self._help_menu(window)
        self.actions["preferences"].setMenuRole(QAction.MenuRole.PreferencesRole)
        self.actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        self.actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
        self.actions["friend"].setIconText(self.tr("Friend"))
        self.to_toolbar("back")
        self.to_toolbar(*Place)
        self.to_toolbar("new", "friend", "undo", "hint")
        self.to_toolbar("sound", "preferences", "help")
        self.spare_words = "sound", "preferences", "help", "back", "undo", "friend", "hint", "new"
        for name in ("undo", "hint", "tutor"):
            self.actions[name].setStatusTip(self.tr("Using this marks the game as assisted."))
        window.session.feed.changed.connect(self.refresh)
        window.trail.moved.connect(self.refresh)
        window.session.settings.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        feed, preferences = self._session.feed, self._session.settings.now
        live, over, far = feed.live, feed.waiting is Waiting.OVER, feed.saved.meeting is not None
        record = live.game.record
        dealt, full = not (feed.saved.uncut or feed.cut or record.real_cards), Counting.FULL_MUGGINS
        playing = self._trail.place is Place.PLAY  # A key on another page must not make a move.
        for place in Place:
            self.actions[place].setChecked(place is self._trail.place)
        for name, usable in {
            "back": self._trail.can_go_back,
            "position": playing,
            "chat": playing,
            "undo": playing and live.can_undo,
            "redo": playing and live.can_redo,
            "count": record.rules.allows_claims
            and not (over or far or record.real_cards or record.counting is full),
            "resign": playing and dealt and not over,
            "phones": isinstance(live, Referee),
            "save": not feed.saved.uncut,
            "hint": playing and self._session.coach.position is not None,
            "this hand": feed.viewer is not None and dealt,
            "this position": feed.viewer is not None and dealt,
            "review": over and not record.real_cards,
            "swap": over and not far and feed.saved.seed is not None,
        }.items():
            self.actions[name].setEnabled(usable)
        for name in ("leave", "chat", "allow"):
            self.actions[name].setVisible(far)
        self.actions["allow"].setChecked(live.voice in live.agreements.for_help)
        self.actions["hint"].setVisible(preferences.hints)
        sound = preferences.sound and self.actions["sound"].isEnabled()
        self.actions["sound"].setChecked(sound)
        self.actions["count"].setChecked(
            record.counting is not Counting.AUTOMATIC
            and not (far and live.voice not in record.claimers)
        )
        self.actions["chance"].setChecked(preferences.chance)
        self.actions["par"].setChecked(preferences.par)
        self.actions["tutor"].setChecked(preferences.tutor != "off")
        self.set_icon("sound", "sound" if sound else "mute")

    def rule_out_sound(self, reason: str) -> None:
        self.actions["sound"].setEnabled(False)
        self.actions["sound"].setToolTip(reason)
        self.refresh()

    def _ask(self, request: requests.Request) -> None:
        self._session.feed.live.ask(request)

    def _offer_friends(self, menu: QMenu, commands: GameCommands) -> None:
        for action in self._friends:
            action.deleteLater()
            menu.removeAction(action)
        self._friends = []
        for friend in self._session.friends.own()[:_LATEST_FRIENDS]:
            text = self.tr("Play {name} Again").format(name=friend.name.replace("&", "&&"))
            self._friends.append(action := QAction(text, menu))
            action.triggered.connect(lambda _=False, key=friend.id: commands.play_again(key))
            menu.insertAction(self.actions["friend"], action)

    def _toggle_counting(self) -> None:
        self._session.games.people.count_by_hand(self.actions["count"].isChecked())

    def _game_menu(self, window: Window) -> None:
        menu, commands = self.menu(self.tr("&Game")), window.commands
        self.add("new", self.tr("&New Game…"), commands.choose_new_game, Key.New)
        self.add("unfinished", self.tr("Unfinished &Games…"), window.show_unfinished, "Ctrl+G")
        self.add("friend", self.tr("Play a Fri&end…"), commands.choose_friend)
        self.add("join", self.tr("&Join a Friend’s Game…"), commands.choose_to_join)
        self.add("phones", self.tr("Phones and T&ablets…"), window.show_phones)
        self.add("board", self.tr("&Keep Score for Real Cards…"), commands.choose_board, "Ctrl+K")
        menu.aboutToShow.connect(partial(self._offer_friends, menu, commands))
        self.add("swap", self.tr("Play Again with the Other &Cards"), commands.swap_sides)
        self.add("open", self.tr("&Open…"), commands.choose_to_open, Key.Open)
        self.add("save", self.tr("&Save…"), commands.choose_to_save, Key.Save)
        menu.addSeparator()
        self.add("undo", self.tr("&Undo"), partial(self._ask, requests.AskUndo()), Key.Undo)
        self.add("redo", self.tr("&Redo"), partial(self._ask, requests.Redo()), Key.Redo, "Ctrl+Y")
        text = self.tr("Count My Own &Hands")
        self.add("count", text, self._toggle_counting).setCheckable(True)
        self.add("resign", self.tr("Res&ign…"), commands.resign)
        self.add("chat", self.tr("Sa&y Something"), window.start_typing, "Ctrl+L")
        self.add("leave", self.tr("Lea&ve the Table"), window.session.games.go_home)
        menu.addSeparator()
        self.add("fair", self.tr("Check the &Deals"), window.show_fair_deals)
        self.add("back up", self.tr("&Back Up…"), lambda: window.backups.choose_to_back_up())
        self.add("restore", self.tr("Res&tore…"), lambda: window.backups.choose_to_restore())
        menu.addSeparator()
        self.add("profiles", self.tr("P&layers…"), window.show_profiles)
        text = self.tr("&Preferences…")
        self.add("preferences", text, window.show_preferences, Key.Preferences, "Ctrl+,")
        self.add("quit", self.tr("&Quit"), window.close, Key.Quit, "Ctrl+Q")

    def _view_menu(self, window: Window) -> None:
        menu = self.menu(self.tr("&View"))
        self.add("back", self.tr("&Back"), window.trail.back, Key.Back)
        for place, text, go, key in (
            (Place.PLAY, self.tr("P&lay"), window.go_to_table, "Ctrl+P"),
            (Place.STUDY, self.tr("&Study"), lambda: window.places.study(), "Ctrl+B"),
            (Place.PRACTICE, self.tr("Pr&actice"), lambda: window.places.practise(), "Ctrl+D"),
            (Place.PROGRESS, self.tr("P&rogress"), lambda: window.places.progress(), "Ctrl+I"),
            (Place.CLUB, self.tr("&Club"), lambda: window.places.club(), "Ctrl+U"),
        ):
            self.add(place, text, go, key).setCheckable(True)
        menu.addSeparator()
        menu.addAction(window.play.log_dock.toggleViewAction())
        self.add("sound", self.tr("S&ound"), window.toggle_sound, "M").setCheckable(True)
        self.add("full", self.tr("&Full Screen"), window.toggle_full_screen, Key.FullScreen, "F11")
        self.add("position", self.tr("Read the &Position"), window.read_position, "P", "F2")

    def _coach_menu(self, window: Window) -> None:
        menu, settings = self.menu(self.tr("&Coach")), window.session.settings

        def toggle_tutor() -> None:
            settings.change(tutor="mistake" if settings.now.tutor == "off" else "off")

        def toggle_chance() -> None:
            settings.change(chance=not settings.now.chance)

        def toggle_par() -> None:
            settings.change(par=not settings.now.par)

        def toggle_help() -> None:
            self._ask(requests.AllowHelp(self.actions["allow"].isChecked()))

        self.add("allow", self.tr("A&llow Help at This Table"), toggle_help).setCheckable(True)
        self.add("hint", self.tr("&Hint"), window.hint, "H")
        self.add("tutor", self.tr("&Tutor"), toggle_tutor).setCheckable(True)
        self.add("chance", self.tr("&Chance of Winning"), toggle_chance).setCheckable(True)
        self.add("par", self.tr("B&oard Position"), toggle_par).setCheckable(True)
        menu.addSeparator()
        text = self.tr("&Study My Hand at the Table")
        self.add("this hand", text, lambda: window.places.study_hand(), "Ctrl+E")
        text = self.tr("Stud&y the Table as It Stands")
        self.add("this position", text, lambda: window.places.study_table(), "Ctrl+Shift+B")
        text = self.tr("&Review This Game")
        self.add("review", text, lambda: window.places.review_this_game(), "Ctrl+R")
        self.add(
            "review file", self.tr("Review a &File…"), lambda: window.places.choose_to_review()
        )
        text = self.tr("Past &Games")
        self.add("history", text, lambda: window.places.progress(games=True), "Ctrl+T")

    def _help_menu(self, window: Window) -> None:
        menu = self.menu(self.tr("&Help"))
        self.add(
            "help", self.tr("&How to Play"), lambda: window.show_help("rules"), Key.HelpContents
        )
        others = menu.addMenu(self.tr("&Other Forms of Cribbage"))
        for name in FORMS:
            if name != STANDARD.name:
                self.actions[name] = others.addAction(form_names()[name])
                self.actions[name].triggered.connect(
                    lambda _=False, page=name: window.show_help(page)
                )
        self.add("guide", self.tr("&Guided Game"), window.start_guided_game)
        self.add("strategy", self.tr("&Strategy Guide"), lambda: window.places.guide())
        self.add("keys", self.tr("&Keys"), lambda: window.show_help("keys"))
        self.add("about", self.tr("&About Cribbage Qt"), window.show_about)
