"""The real program, which starts a game by New Game and prints each waiting seat's address.

    python -m tests.phones.program [FORM SEAT...]

With no arguments it only starts, as after a crash. Each seat is as New Game lists it.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribbage_qt.views.shell.app import MainWindow, application
from tests.window.tables import choose

PHONE = "Someone on a phone or tablet"


def start_game(window, form, *seats):
    window.menus.actions["new"].trigger()
    dialog = QApplication.activeModalWidget()
    choose(dialog.forms, form)
    for box, seat in zip(dialog.seats, seats, strict=False):
        choose(box, seat)
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)


if __name__ == "__main__":
    app, _errors = application()
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), app.exit(1))
    main = MainWindow()
    main.show()
    if sys.argv[1:]:
        start_game(main, *sys.argv[1:])
    print(*(card.picture.address for card in main.phones.cards), flush=True)
    sys.exit(app.exec())
