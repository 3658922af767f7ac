"""Opens every window on a small screen, and prints what is wrong with each one's layout.

    python -m tests.window.layouts WIDTH HEIGHT FONT POINTS [FOLDER FOR PICTURES]

It is a program of its own because a process has one set of screens.
"""

import itertools
import json
import os
import sys
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMargins, QPoint, QRect
from PySide6.QtGui import QFont, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QTabBar,
    QTabWidget,
    QToolBar,
    QWidget,
)

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.course import lesson_named
from cribbage_qt.engine.formats import position_line, record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.replay import taken_back
from cribbage_qt.engine.rules import PARTNERS, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import CHOICES, Settings
from cribbage_qt.storage.saved_game import ON_A_PHONE, Status
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.views.club.count_dialog import CountDialog
from cribbage_qt.views.dialogs.messages import confirm, warn
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.review.summary_strip import LuckBars
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot, wait_until
from cribbage_qt.views.widgets.chart import Chart
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from tests.helpers import SAMPLES, cards
from tests.past_games import between, finished, lost, of_form, stock, won
from tests.storage.test_club_csv import SEASON

TASK_BAR, FRAME = 48, QMargins(8, 31, 8, 8)  # As on Windows 11.
KEPT = "5H 5D 6C 7S JD KC, pone"
MEASURED = (QAbstractButton, QComboBox, QLabel, QTabBar, Chart, LuckBars)


def faults(window):
    """Whatever is off the screen, clipped, overlapping or scrolling for no good reason."""
    free = window.screen().availableGeometry().marginsRemoved(FRAME)
    if not free.contains(window.geometry()):
        yield f"{window.geometry()} is not within {free}"
    shown = [w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window]
    yield from faint_labels(window)
    for widget in shown:
        if isinstance(widget, MEASURED) and laid_out(widget) and is_clipped(widget):
            yield f"{name(widget)} is clipped"
        if isinstance(widget, FiguresTable):
            yield from table_faults(widget, roomier=widget.width() < window.width() - 80)
        if isinstance(widget, ScrollingColumn) and widget.horizontalScrollBar().maximum():
            yield f"{type(widget.parent()).__name__} scrolls across"
        if isinstance(widget, QToolBar) and widget.layout().sizeHint().width() > widget.width():
            yield "the toolbar hides some of its buttons"
        whole = type(widget) is QScrollArea and widget.parent() is window
        if whole and (
            widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum()
        ):
            yield "the whole window scrolls"
    for one, other in itertools.combinations(filter(laid_out, shown), 2):
        if one.parent() is other.parent() and one.geometry().intersects(other.geometry()):
            yield f"{name(one)} overlaps {name(other)}"


def laid_out(widget):
    parent = widget.parentWidget()
    return bool(parent.layout()) and not isinstance(parent, QAbstractScrollArea | QToolBar)


def is_clipped(widget):
    needed = widget.minimumSizeHint()
    if widget.hasHeightForWidth():
        needed.setHeight(widget.heightForWidth(widget.width()))
    needed = needed.boundedTo(widget.maximumSize())
    inside = widget.parentWidget().rect().contains(widget.geometry())
    return not inside or widget.size().expandedTo(needed) != widget.size()


def faint_labels(window):
    picture = window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    for label in window.findChildren(QLabel):
        whole = label.window() is window and label.visibleRegion().boundingRect() == label.rect()
        if whole and label.isEnabled() and any(map(str.isalpha, label.text())):
            part = picture.copy(QRect(label.mapTo(window, QPoint()), label.size()))
            greys = np.asarray(part.constBits()).reshape(part.height(), -1)[:, : part.width()]
            if np.ptp(greys) < 110:
                yield f"{name(label)} cannot be told from its ground"


def table_faults(table, roomier):
    if table.horizontalScrollBar().maximum() and roomier:
        yield f"{name(table)} scrolls across"
    for section in range(table.model().columnCount()):
        if 0 < table.columnWidth(section) < table.sizeHintForColumn(section):
            yield f"column {section} of {name(table)} is clipped"


def name(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} “{(text or widget.accessibleName())[:30]}”"


def settle(main):
    for _ in range(8):
        QApplication.processEvents()
        while main.session.busy:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def openers(main):
    trouble = "The game could not be saved as /home/someone/Documents/cribbage/game.crib. " * 3
    triggers = ("new", "preferences", "fair", "help", "keys", "about", "profiles", "friend")
    triggers += ("unfinished", "join", "resign", "board")
    return {key: main.menus.actions[key].trigger for key in triggers} | {
        "count": lambda: CountDialog(["Grandma Margaret"] * 3, main.settings, main).open(),
        "keep": lambda: main.places._keep_hand(position_line.loads(KEPT), cards("5D 5H")),
        "look": main.player._choose_look,
        "quitting": lambda: main.backups.ask_before_quitting(print),
        "abandoning": lambda: main.commands.unless_kept(print),
        "work": lambda: Work("Restoring your games…", main.session.background, main).show(),
        "warning": lambda: warn(main, trouble, trouble),
        "question": lambda: confirm(main, trouble, "Delete", "Keep", print),
    }


def pages(main):
    """The title of each, once it is in view."""
    places, record = main.places, record_file.read(SAMPLES / "finished.crib")
    for line in ("", "5H 5D 6C 7S 10D KC", "4 5 6 J, pone, starter 2, plays 4 9, game short"):
        places.study()
        places.study_page.start_again()
        QTest.keyClicks(places.study_page.entry, f"{line}\r")
        yield f"study {line[:2]}"
    places.study_page.play.click()
    yield "playing on"
    places.progress()
    wait_until(lambda: not main.session.history.backfill.progress)
    for tab in range(places.progress_page.tabs.count()):
        places.progress_page.tabs.setCurrentIndex(tab)
        wait_until(lambda: not places.progress_page.league.adding_up.progress)
        yield f"progress {tab}"
    places.review(record._replace(deals=record.deals[:2]))
    yield "review"
    places.review_page.retry_button.click()
    yield "retry"
    places.practise()
    yield "practice"
    places.guide()
    yield "guide"
    places.drill(Theme.PLAYING_ON)
    places.drill_page.notes.buttons[0].click()
    yield "drill"
    places.lesson(lesson_named("magic-eleven"))
    yield "lesson"
    places.lesson_page.notes.buttons[0].click()
    yield "lesson answered"
    places.lesson_page.notes.buttons[3].click()
    yield "line"
    places.club()
    places.club_page.cards.editor.edited.emit(SEASON[0]._replace(id="layouts"))
    places.study_page.keep.click()
    settle(main)
    QApplication.activeModalWidget().accept()
    for tab in range(places.club_page.tabs.count()):
        places.club_page.tabs.setCurrentIndex(tab)
        yield f"club {tab}"
    for real_cards in (False, True):
        lineup = Lineup(PARTNERS, (ON_A_PHONE,) * 4, real_cards=real_cards)
        main.session.games.start(lineup)
        main.phones.close_up() if real_cards else None
        yield "peg board" if real_cards else "phones"
    main.session.games.new_game("normal", "layouts")
    Robot(main).reach(Waiting.THROW)


def look_at(main, window, title):
    """As it opens and at its smallest, with each of its pages."""
    for size in ("first", "least"):
        if size == "least":
            window.resize(window.minimumSize())
        tabs = window.findChild(QTabWidget) if window is not main else None
        for page in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(page)
            settle(main)
            where = f"{title} {main.settings.now.text} {size} {page}"
            for fault in faults(window):
                print(f"{where}: {fault}")
            for folder in sys.argv[5:]:
                window.grab().save(f"{folder}/{where}.png")


def look_at_all(main):
    look_at(main, main, "table")
    for title in pages(main):
        look_at(main, main, title)
    for title, open_it in openers(main).items():
        before = set(QApplication.topLevelWidgets())
        open_it()
        (window,) = (w for w in set(QApplication.topLevelWidgets()) - before if w.isVisible())
        look_at(main, window, title)
        window.setGeometry(QRect(300, 200, 1250, 1000))  # As if it were closed on a larger screen.
        window.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def run(width, height, font, points):
    home = Path(os.environ["CRIBBAGE_QT_HOME"])
    screen = {"name": "small", "width": int(width), "height": int(height) - TASK_BAR}
    (home / "screens.json").write_text(json.dumps({"screens": [screen]}))
    os.environ["CRIBBAGE_QT_PHONES"] = "127.0.0.1"
    os.chdir(home)  # A drive's colon cannot stand in the platform's options.
    app = QApplication(["layouts", "-platform", "offscreen:configfile=screens.json"])
    app.setFont(QFont(font, int(points)))
    three = between(of_form(THREE_PLAYER, scores=(110, 95, 20)), "hard", "normal", 1)
    waiting = between(taken_back(three.record, [2]), "hard", "normal", 1)
    waiting.status, waiting.match = Status.PLAYING, Match(7, True)
    Settings().change(name="Grandma Margaret")
    stock(home, finished(won(), "hard"), finished(lost(), "easy"), three, waiting)
    Settings().change(speed="instant", sound=False, guide_offered=True)
    for size in CHOICES["text"]:
        main = MainWindow()
        main.show()
        main.session.games.new_game("normal", "layouts")
        Robot(main).reach(Waiting.THROW)
        main.show_preferences()
        main.settings.change(text=size)
        preferences = QApplication.activeModalWidget()
        look_at(main, preferences, "changed preferences")
        preferences.close()
        look_at_all(main)
        main.setGeometry(QRect(300, 200, 1250, 1000))
        main.settings.change(text="system")
        main.close()
    print("done")


if __name__ == "__main__":
    run(*sys.argv[1:5])
