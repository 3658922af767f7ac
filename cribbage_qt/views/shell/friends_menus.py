"""The menus and toolbar of a game with friends."""

from typing import Protocol, cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDockWidget, QMainWindow

from cribbage_qt.model.friends.counsel import FriendsCounsel
from cribbage_qt.model.friends.feed import FriendsFeed
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.shell.menus import Menus

Key = QKeySequence.StandardKey


class Window(Protocol):
    """What the menus act on."""

    log_dock: QDockWidget

    def close(self) -> bool: ...
    def hint(self) -> None: ...
    def read_position(self) -> None: ...
    def resign(self) -> None: ...
    def review(self) -> None: ...
    def start_typing(self) -> None: ...


class FriendsMenus(Menus):
    def __init__(
        self, window: Window, feed: FriendsFeed, counsel: FriendsCounsel, settings: Settings
    ) -> None:
        super().__init__(cast(QMainWindow, window))
        self._feed, self._counsel, self._settings = feed, counsel, settings
        menu = self.menu(self.tr("&Game"))
        self.add("undo", self.tr("Ask to &Undo"), lambda: feed.party.ask_undo(), Key.Undo)
        self.add("resign", self.tr("Re&sign…"), window.resign)
        menu.addSeparator()
        self.add("chat", self.tr("Say S&omething"), window.start_typing, "Ctrl+L")
        self.add("position", self.tr("Read the &Position"), window.read_position, "P", "F2")
        menu.addAction(window.log_dock.toggleViewAction())
        menu.addSeparator()
        self.add("close", self.tr("&Leave the Table"), window.close, Key.Close)
        menu = self.menu(self.tr("&Coach"))
        self.add("allow", self.tr("&Allow Help"), self._toggle_help).setCheckable(True)
        self.add("hint", self.tr("&Hint"), window.hint, "H")
        self.add("tutor", self.tr("&Tutor"), self._toggle_tutor).setCheckable(True)
        self.add("chance", self.tr("&Chance of Winning"), self._toggle_chance).setCheckable(True)
        menu.addSeparator()
        self.add("review", self.tr("&Review This Game"), window.review, "Ctrl+R")
        self.to_toolbar("undo", "resign")
        self.to_toolbar("allow", "hint")
        self.to_toolbar("close")
        for name, tip in {
            "allow": self.tr("Hints, the tutor and the chance of winning, once everyone agrees"),
            "close": self.tr("An unfinished game is saved, and can be rejoined from History"),
        }.items():
            self.actions[name].setToolTip(tip)
        for name in ("undo", "hint", "tutor"):
            self.actions[name].setStatusTip(self.tr("Using this marks the game as assisted."))
        feed.changed.connect(self.refresh)
        settings.changed.connect(self.refresh)

    def refresh(self) -> None:
        feed, counsel, preferences = self._feed, self._counsel, self._settings.now
        report = feed.party.report
        for name, usable in {
            "undo": feed.party.can_undo,
            "resign": report is not None and report.playing,
            "position": feed.begun,
            "allow": report is not None,
            "hint": counsel.position is not None,
            "tutor": counsel.allowed,
            "chance": counsel.allowed,
            "review": feed.over,
        }.items():
            self.actions[name].setEnabled(usable)
        self.actions["allow"].setChecked(bool(report and report.seats[report.seat].allows_help))
        self.actions["tutor"].setChecked(counsel.allowed and preferences.tutor != "off")
        self.actions["chance"].setChecked(counsel.allowed and preferences.chance)

    def _toggle_help(self) -> None:
        self._feed.party.allow_help(self.actions["allow"].isChecked())

    def _toggle_tutor(self) -> None:
        self._settings.change(tutor="mistake" if self._settings.now.tutor == "off" else "off")

    def _toggle_chance(self) -> None:
        self._settings.change(chance=not self._settings.now.chance)
