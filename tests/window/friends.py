"""People at their own computers, each with a main window and a data folder."""

import os

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.dialogs.new_game import NewGameDialog
from cribbage_qt.views.friends.joining import JoinDialog
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot, wait_until
from tests.window.tables import choose

FAR = "A friend far away, by a code"
IDLE = (None, Waiting.OTHER, Waiting.NOTHING, Waiting.OVER)


def click(button):
    assert button.isVisible() and button.isEnabled(), button.text()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def until(done):
    assert wait_until(done)


class Friend:
    def __init__(self, name, folder, server, **preferences):
        self.name, self.folder = name, folder
        os.environ["CRIBBAGE_QT_HOME"] = str(folder)
        Settings().change(speed="instant", sound=False, guide_offered=True, server=server)
        Settings().change(wait_at_counts=True, name=name, **preferences)
        self.start()

    def start(self):
        os.environ["CRIBBAGE_QT_HOME"] = str(self.folder)
        self.window = MainWindow()
        self.window.resize(1280, 800)
        self.window.show()

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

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
        return self.window.friends.chat.lines.toPlainText()

    @property
    def lobby(self):
        return self.window.friends.lobby

    @property
    def notice(self):
        return self.window.friends.notices.label.text()

    def opened(self, kind):
        (dialog,) = (one for one in self.window.findChildren(kind) if one.isVisible())
        return dialog

    def host(self, form="Short game", seats=(FAR,), length=0):
        """From New Game. It gives the codes."""
        self.choose("new")
        dialog = self.opened(NewGameDialog)
        choose(dialog.forms, form)
        for box, sitter in zip(dialog.seats[1:], seats, strict=False):
            choose(box, sitter)
        dialog.length.setCurrentIndex(length)
        click(dialog.start)
        cards = [self.lobby.cards[n] for n, sitter in enumerate(seats, 1) if sitter == FAR]
        until(lambda: all(card.code.text() for card in cards))
        return [card.code.text() for card in cards]

    def join(self, code):
        self.choose("join")
        QTest.keyClicks(self.opened(JoinDialog).code, f"{code}\r")

    def history(self):
        self.choose("history")
        return self.window.trail.page

    def results(self):
        """That column of the list of games."""
        rows = (window := self.history()).games.table.model()
        until(lambda: all(game.summary for game in window.history.games.values()))
        until(lambda: "…" not in [rows.index(row, 2).data() for row in range(rows.rowCount())])
        results = [rows.index(row, 2).data() for row in range(rows.rowCount())]
        self.choose("play")
        return results

    def choose(self, action):
        """From the toolbar, or else its menu."""
        menus = self.window.menus
        action = menus.actions[action]
        assert action.isEnabled() and action.isVisible(), action.text()
        click(button) if (button := menus.toolbar.widgetForAction(action)) else action.trigger()

    def answer(self, text):
        """A button on the strip above the table, once it is there."""
        buttons = self.window.friends.notices.buttons
        until(lambda: any(text == button.text().replace("&", "") for button in buttons))
        click(next(button for button in buttons if text == button.text().replace("&", "")))

    def confirm(self):
        box = self.opened(QMessageBox)
        click(next(b for b in box.buttons() if b is not box.defaultButton()))

    def step(self):
        Robot(self.window, len(self.window.feed.story)).step()


def begin(*friends):
    until(
        lambda: all(
            friend.waiting is Waiting.CUT and friend.window.feed.seating.far for friend in friends
        )
    )


def play(*friends, done=None):
    done = done or (lambda: all(friend.waiting is Waiting.OVER for friend in friends))
    while True:
        until(lambda: done() or any(friend.waiting not in IDLE for friend in friends))
        if done():
            return
        next(friend for friend in friends if friend.waiting not in IDLE).step()
