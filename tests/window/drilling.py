"""Using the pages by mouse and by keyboard."""

from PySide6.QtCore import QEventLoop, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribbage_qt.analysis.advice import advise
from cribbage_qt.engine.position import Task, count_of, view_of
from tests.window.tables import answer, message_box


class User:
    """Acts on the page in view, and waits for the coach and the computer after each act."""

    def __init__(self, main, action=None):
        self.window = main
        if action:
            main.menus.actions[action].trigger()
        if message_box():
            answer("Show Me")
        self.settle()

    @property
    def page(self):
        return self.window.trail.page

    def go(self, action):
        """By the toolbar."""
        menus = self.window.menus
        self.click(menus.toolbar.widgetForAction(menus.actions[action]))
        return self.page

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            while self.window.session.busy:
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def click(self, widget, point=None):
        assert widget.isVisible()
        at = widget.mapTo(self.window, point or widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        self.settle()

    def click_card(self, table, card):
        box = table.cloth.poses[card].rect
        self.click(table, QPointF(box.left() + box.width() / 5, box.center().y()).toPoint())

    def press(self, key):
        QTest.keyClick(self.window.windowHandle(), key)
        self.settle()

    def tab_to(self, widget):
        for _ in range(60):
            if widget.hasFocus():
                return
            self.press(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {widget}")

    def use(self, button, keys):
        if keys:
            self.tab_to(button)
            self.press(Qt.Key.Key_Return)
        else:
            self.click(button)

    def type(self, text):
        """A line's end is Enter."""
        for letter in text:
            QTest.keyClick(self.window.focusWidget(), "\r" if letter == "\n" else letter)
        self.settle()

    def move(self, table, cards, keys, lone_throw=False):
        confirm = lone_throw or len(cards) > 1
        if keys:
            self.type("".join(str(card)[0] for card in cards) + "\n" * confirm)
            return
        for card in cards:
            self.click_card(table, card)
        if confirm:
            self.click(table.button)

    def answer(self, right, keys=False):
        """The drill that is on the table."""
        page = self.page
        position = page.drill.position
        if position.task is not Task.COUNT:
            options = advise(view_of(position)).options
            self.move(
                page.table, options[0 if right else -1].cards, keys, position.task is Task.THROW
            )
        elif keys:
            self.type(f"{count_of(position).points + (not right)}\n")
        else:
            for _ in range(count_of(position).points + (not right) + 1):
                self.click(page.table.claims.more)
            self.click(page.table.button)
        assert page.verdict.right is right
