"""The Club: cards from real nights, the record against each opponent, and kept hands."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QStackedWidget

from cribbage_qt.engine.club import ClubCard, Rivalry, rivalries
from cribbage_qt.model.coaching.kept_hands import KeptHands
from cribbage_qt.model.past.club import Club
from cribbage_qt.model.session import Session
from cribbage_qt.views.club.cards_tab import CardsTab
from cribbage_qt.views.club.hands_tab import HandsTab
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.page import Page, button, row, tab_bar


class ClubPage(Page):
    def __init__(self, club: Club, kept: KeptHands, session: Session) -> None:
        super().__init__(session.settings)
        self._club = club
        self.board = button(self.tr("&Keep Score for Real Cards…"), gold=True)
        self.night = button(self.tr("Play a Cl&ub Night"), gold=True)
        self.night.setToolTip(self.tr("Nine games against nine computer players"))
        titles = self.tr("My Ca&rds"), self.tr("&Opponents"), self.tr("&My Hands")
        self.tabs, holder = tab_bar(self.tr("Parts of the club"), *titles)
        self.season, self._parts = Choice[int | None](self.tr("Season")), QStackedWidget()
        self.cards, self.hands = CardsTab(club, FileChooser(self)), HandsTab(kept, session.settings)
        nobody = self.tr("Your record against each opponent on your cards is added up here.")
        model = ColumnModel(self._rivals_columns(), lambda one: one.opponent.casefold())
        self.rivals = FiguresTable(self.tr("Opponents"), model, nobody)
        self.rivals.make_sortable(falling_by=1)
        for part in (self.cards, self.rivals, self.hands):
            self._parts.addWidget(part)
        self.column.addLayout(row(self.board, self.night, None))
        self.column.addLayout(row(holder, self.season, grows=holder))
        self.column.addWidget(self._parts, 1)
        self.tabs.currentChanged.connect(self._parts.setCurrentIndex)
        self.tabs.currentChanged.connect(self._fill)
        self.season.activated.connect(self._fill)
        club.changed.connect(self._on_change)
        session.settings.switched.connect(self._on_switch)

    def enter(self) -> None:
        self._club.reload()
        self.cards.forget_what_is_gone()
        typing = self._parts.currentWidget() is self.cards and not self.cards.editor.card.games
        (self.cards.editor.lines[0].opponent if typing else self.tabs).setFocus()

    def leave(self) -> None:
        self.cards.editor.finish()
        self.hands.keep_note()

    def _rivals_columns(self) -> list[Column[Rivalry]]:
        def figure(
            title: str, value: Callable[[Rivalry], int], signed: bool = False
        ) -> Column[Rivalry]:
            return Column(title, lambda one: number(value(one), signed=signed), value)

        return [
            Column(self.tr("Opponent"), lambda one: one.opponent, words=True),
            figure(self.tr("Played"), lambda one: one.played),
            figure(self.tr("Won"), lambda one: one.total.won),
            figure(self.tr("Lost"), lambda one: one.played - one.total.won),
            figure(self.tr("Game points"), lambda one: one.total.points),
            figure(self.tr("Spread"), lambda one: one.total.spread, signed=True),
        ]

    def _on_switch(self) -> None:
        self.cards.editor.show_card(ClubCard(date.today(), ()))
        if self.isVisible():
            self.enter()

    def _on_change(self) -> None:
        """The season follows the card that is open, so that it is never out of the list."""
        seasons = dict.fromkeys(card.season for card in self._club.cards)
        names = {year: f"{year}–{(year + 1) % 100:02}" for year in seasons}
        every = len(seasons) > 1 and self.season.count() > 2 and self.season.chosen is None
        self.season.offer(names, {None: self.tr("All seasons")})
        card = self.cards.editor.card
        if not every and (card.games or self.season.chosen is None):
            self.season.choose(card.season)
        self._fill()

    def _fill(self) -> None:
        season = self.season.chosen
        cards = [card for card in self._club.cards if season in (None, card.season)]
        self.season.setVisible(
            bool(self._club.cards) and self._parts.currentWidget() is not self.hands
        )
        self.cards.show_cards(cards)
        self.rivals.show_rows(rivalries(cards))
