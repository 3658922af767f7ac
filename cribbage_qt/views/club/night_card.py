"""The card of the club match on the table and, on a club night, the room's standings."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontInfo, QResizeEvent
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from cribbage_qt.arena import club_night
from cribbage_qt.arena.club_night import Meeting, Member
from cribbage_qt.model.game.prompt import MatchScore
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.club.card_text import card_html, room_html
from cribbage_qt.views.text.characters import Character
from cribbage_qt.views.text.players import Players
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import tab_bar
from cribbage_qt.views.widgets.style import styled

_LONGEST_NAME, _LEAST_PIXELS = 12, 11
_MOST_HEIGHT = 0.52  # Of the window's.


class NightCard(QWidget):
    resized = Signal()

    def __init__(self, background: Worker) -> None:
        super().__init__()
        self._background, self.other_tables = background, Job(background)
        self._following: object = None
        self._pages, self._late = ["", ""], False
        self.tabs, self._holder = tab_bar(
            self.tr("Which card"), self.tr("Mine"), self.tr("The Room")
        )
        self.sheet = QTextBrowser()
        self.sheet.setAccessibleName(self.tr("Club card"))
        self.sheet.document().setDocumentMargin(3)
        self.sheet.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        styled(self.sheet.verticalScrollBar())
        for widget in (self.tabs, self.sheet):  # A click here must not take the table's keys.
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self._holder)
        column.addWidget(self.sheet)
        self.tabs.currentChanged.connect(self._show)

    @property
    def needed(self) -> int:
        """Its height with every line in view."""
        tabs = 0 if self._holder.isHidden() else self._holder.sizeHint().height() + 2
        return tabs + round(self.sheet.document().size().height()) + 2 * self.sheet.frameWidth() + 2

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Short of room even in small type, it shows the latest games."""
        if event.size().width() != event.oldSize().width():
            self._fit()
        bar = self.sheet.verticalScrollBar()
        bar.setValue(bar.maximum() * self._late)

    def follow(self, standing: MatchScore | None, players: Players) -> None:
        if (standing, players) == self._following:
            return
        self._following = standing, players
        self.other_tables.cancel()
        if standing is None:
            return
        match, results, side = standing.match, standing.results, players.seating.sides[0]
        opponents = [players.side(1 - side)] * match.target
        if match.night:
            opponents = list(map(self._name, club_night.room(match.id)))
            rules, checkpoint = players.seating.rules, self._background.checkpoint
            play = partial(club_night.meetings, match.id, rules, results, checkpoint)
            self.other_tables.start(play, partial(self._show_room, standing))
        self._pages = [
            card_html(opponents, results, side, _LONGEST_NAME),
            self.tr("The other tables are finishing…"),
        ]
        self._late = 2 * len(results) > match.target
        self._holder.setVisible(match.night)
        self.tabs.setCurrentIndex(0)
        self._show()

    def _name(self, member: Member | None) -> str:
        return Character(*member).name if member else self.tr("You")

    def _show_room(self, standing: MatchScore, played: list[Meeting]) -> None:
        places = club_night.standings(standing.match.id, played)
        own = next(n for n, place in enumerate(places) if place.member is None)
        self._pages[1] = room_html([(self._name(who), total) for who, total in places], own)
        if standing.is_over:
            self.tabs.setCurrentIndex(1)
            place = [total for _, total in places].index(places[own].total) + 1
            text = self.tr("Your place in the room: {place} of {players}.")
            announce(self, text.format(place=place, players=len(places)))
        self._show()

    def _show(self) -> None:
        self.sheet.setHtml(self._pages[self.tabs.currentIndex()])
        self._fit()

    def _fit(self) -> None:
        """The type is as large as lets the whole card be seen."""
        page, font = self.sheet.document(), self.font()
        for pixels in range(QFontInfo(font).pixelSize(), _LEAST_PIXELS - 1, -1):
            font.setPixelSize(pixels)
            page.setDefaultFont(font)
            low = page.size().height() <= _MOST_HEIGHT * self.window().height()
            if low and page.size().width() <= page.textWidth() + 1:
                break
        self.resized.emit()
