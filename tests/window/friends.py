"""People at their own computers, each with a main window and a data folder."""

import os

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.friends.invitation import InvitationDialog
from cribbage_qt.views.friends.unfinished_panel import UnfinishedPanel
from cribbage_qt.views.history.games_page import GamesPage
from cribbage_qt.views.history.window import HistoryWindow
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import TableRobot, wait_until

IDLE = (None, Waiting.OTHER, Waiting.NOTHING, Waiting.OVER)


def click(button):
    assert button.isVisible() and button.isEnabled(), button.text()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def until(done):
    assert wait_until(done)


class Friend:
    def __init__(self, name, folder, server):
        self.name, self.folder = name, folder
        os.environ["CRIBBAGE_QT_HOME"] = str(folder)
        Settings().change(speed="instant", sound=False, guide_offered=True, server=server)
        Settings().change(wait_at_counts=True)
        self.start()

    def start(self):
        os.environ["CRIBBAGE_QT_HOME"] = str(self.folder)
        self.home = MainWindow()
        self.home.resize(1280, 800)
        self.home.show()

    def quit(self):
        self.home.close()
        self.home.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def window(self):
        (window,) = self.home.friends.windows
        return window

    @property
    def waiting(self):
        return self.window.playback.waiting

    @property
    def prompt(self):
        return self.window.table.cloth.snapshot.words.prompt

    @property
    def headline(self):
        return self.window.table.cloth.snapshot.words.headline

    @property
    def chat(self):
        return self.window.chat.lines.toPlainText()

    def dialog(self):
        self.home.menus.actions["friend"].trigger()
        (dialog,) = (one for one in self.home.findChildren(InvitationDialog) if one.isVisible())
        if not dialog.name.text():
            QTest.keyClicks(dialog.name, self.name)
        return dialog

    def host(self, form="short", seats=(), counting=0, length=0):
        """Gives the codes."""
        dialog = self.dialog()
        dialog.forms.setCurrentIndex(dialog.forms.findData(form))
        for box, level in zip(dialog.seats, seats, strict=False):
            box.setCurrentIndex(box.findData(level))
        dialog.counting.setCurrentIndex(counting)
        dialog.length.setCurrentIndex(length)
        click(dialog.go)
        cards = [self.window.lobby.cards[seat] for seat in self.window.connection.party.links]
        until(lambda: all(card.code.text() for card in cards))
        return [card.code.text() for card in cards]

    def join(self, code):
        dialog = self.dialog()
        dialog.tabs.setCurrentIndex(1)
        QTest.keyClicks(dialog.code, code)
        QTest.keyClick(dialog.code, Qt.Key.Key_Return)

    def history(self):
        self.home.menus.actions["history"].trigger()
        return self.home.findChild(HistoryWindow)

    def results(self):
        """History's column of that name."""
        rows = self.history().findChild(GamesPage).table.model()
        return [rows.index(row, 2).data() for row in range(rows.rowCount())]

    def rejoin(self):
        click(self.history().findChild(UnfinishedPanel).rejoin)

    def choose(self, action):
        """From the toolbar."""
        menus = self.window.menus
        click(menus.toolbar.widgetForAction(menus.actions[action]))

    def answer(self, text):
        """A button on the strip above the table, once it is there."""
        buttons = self.window.notices.buttons
        until(lambda: any(text == button.text().replace("&", "") for button in buttons))
        click(next(button for button in buttons if text == button.text().replace("&", "")))

    def confirm(self):
        (box,) = (one for one in self.home.findChildren(QMessageBox) if one.isVisible())
        click(next(b for b in box.buttons() if b is not box.defaultButton()))

    def step(self):
        window = self.window
        TableRobot(window, window.table, len(window.feed.story)).step()


def begin(*friends):
    for friend in friends:
        until(friend.window.lobby.ready.isVisible)
        click(friend.window.lobby.ready)
    until(lambda: all(friend.window.feed.begun for friend in friends))


def play(*friends, done=None):
    done = done or (lambda: all(friend.waiting is Waiting.OVER for friend in friends))
    while True:
        until(lambda: done() or any(friend.waiting not in IDLE for friend in friends))
        if done():
            return
        next(friend for friend in friends if friend.waiting not in IDLE).step()
