"""A season's club cards, and the one that is being typed in or corrected."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtGui import QPagedPaintDevice, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.engine.club import ClubCard, rivalries, total_of
from cribbage_qt.model.past.club import Club
from cribbage_qt.model.stored.data_folder import write_file
from cribbage_qt.storage import club_cards, club_csv
from cribbage_qt.views.club.card_editor import CardEditor
from cribbage_qt.views.club.card_text import card_html
from cribbage_qt.views.dialogs.files import FileChooser, ask_for_printer
from cribbage_qt.views.dialogs.messages import Role, ask, confirm, inform, warn
from cribbage_qt.views.text.dates import written_day
from cribbage_qt.views.text.names import translate
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.page import button, row
from cribbage_qt.views.widgets.style import label


class CardsTab(QWidget):
    def __init__(self, club: Club, files: FileChooser) -> None:
        super().__init__()
        self._club, self._files = club, files
        self._listed: Sequence[ClubCard] = ()
        self._filling = False
        columns: list[Column[ClubCard]] = [
            Column(self.tr("Night"), lambda card: written_day(card.day), words=True),
            Column(self.tr("Card"), lambda card: str(card.total)),
            Column(self.tr("Earns"), lambda card: number(card.earned), optional=True),
        ]
        nothing = self.tr("Type in a night’s games, and its card is listed here.")
        self.table = FiguresTable(self.tr("Club cards"), ColumnModel(columns, _id), nothing)
        self.editor, self.summary = CardEditor(), label(scale=1.1, bold=True)
        self.new = button(self.tr("&New Card"), self.begin_card, gold=True)
        self.print = button(self.tr("&Print…"), self._choose_printer)
        self.delete = button(self.tr("De&lete…"), self._ask_to_delete)
        self.export = button(self.tr("E&xport CSV…"), self._choose_to_export)
        self.bring_in = button(self.tr("&Import CSV…"), self._choose_to_import)
        season, line, column = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        season.addWidget(self.summary)
        season.addWidget(self.table, 1)
        line.addLayout(season, 2)
        line.addWidget(self.editor, 3)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(self.new, self.print, self.delete, None, self.export, self.bring_in))
        column.addLayout(line, 1)
        self.table.chosen.connect(self._on_choice)
        self.editor.edited.connect(self._keep)

    def show_cards(self, cards: Sequence[ClubCard]) -> None:
        self._listed, self._filling = cards, True
        self.table.show_rows(cards)
        self.table.choose([self.editor.card.id])
        self._filling = False
        self.editor.know(one.opponent for one in rivalries(self._club.cards))
        results = [game.result for card in cards for game in card.games]
        text = self.tr(
            "{points} for the season, from {cards}. Won {won} of {games}, spread {spread}."
        )
        facts = {
            "points": self.tr("%Ln point(s)", "", sum(card.earned for card in cards)),
            "cards": self.tr("%Ln card(s)", "", len(cards)),
            "won": number(total_of(results).won),
            "games": number(len(results)),
            "spread": number(total_of(results).spread, signed=True),
        }
        self.summary.setText(text.format(**facts) if cards else self.tr("No cards yet"))
        self.export.setEnabled(bool(cards))
        self._enable()

    def begin_card(self) -> None:
        self.editor.finish()
        self._show(ClubCard(date.today(), ()))
        self.table.clearSelection()
        self.editor.lines[0].opponent.setFocus()

    def forget_what_is_gone(self) -> None:
        """After the cards have been read afresh, perhaps for another player."""
        if card := self.editor.card.id:
            same = (one for one in self._club.cards if one.id == card)
            self._show(next(same, ClubCard(date.today(), ())))

    def print_on(self, printer: QPagedPaintDevice) -> None:
        self.printed_page().print_(printer)

    def printed_page(self) -> QTextDocument:
        card, page = self.editor.card, QTextDocument()
        title = ", ".join(filter(None, (self._club.player, written_day(card.day))))
        opponents, results = zip(
            *((game.opponent, game.result) for game in card.games), strict=True
        )
        page.setHtml(
            f"<h2>{escape(self.tr('Club card'))}: {escape(title)}</h2>"
            f"{card_html(opponents, results)}<h2>{card.total}</h2>"
        )
        return page

    def _show(self, card: ClubCard) -> None:
        self.editor.show_card(card)
        self._enable()

    def _enable(self) -> None:
        for act in (self.print, self.delete):
            act.setEnabled(bool(self.editor.card.games))

    def _on_choice(self) -> None:
        for card in () if self._filling else self.table.selected:
            if card.id != self.editor.card.id:
                self._show(card)

    def _keep(self, card: ClubCard) -> None:
        self.editor.card = card = club_cards.with_an_id(card)
        self._club.keep(card)

    def _choose_printer(self) -> None:
        self.editor.finish()
        ask_for_printer(self.window(), self.print_on)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._club.keep(card._replace(games=()))
            self._show(ClubCard(date.today(), ()))

        self.editor.finish()
        card = self.editor.card
        question = self.tr("Delete the card of {day} for good?").format(day=written_day(card.day))
        confirm(self.window(), question, self.tr("&Delete"), self.tr("&Keep"), delete)

    def _choose_to_export(self) -> None:
        def choose(cards: Sequence[ClubCard], name: str) -> None:
            write = partial(write_file, text=club_csv.dumps(cards))
            self._files.ask(
                self.tr("Export"), self.tr("Spreadsheets (*.csv)"), write, f"{name}.csv"
            )

        self.editor.finish()
        card, listed = self.editor.card, partial(choose, self._listed[::-1], self.tr("club cards"))
        if len(self._listed) < 2 or not card.games:
            listed()
            return
        one = partial(choose, [card], f"{self.tr('club card')} {card.day}")
        ask(
            self.window(),
            self.tr("Export every card that is listed, or only the one that is open?"),
            (self.tr("&Every Card"), Role.AcceptRole, listed),
            (self.tr("&This Card"), Role.AcceptRole, one),
            (self.tr("Cancel"), Role.RejectRole, None),
        )

    def _choose_to_import(self) -> None:
        self.editor.finish()
        self._files.ask(self.tr("Import"), self.tr("Spreadsheets (*.csv *.txt *.tsv)"), self.read)

    def read(self, path: Path, day_first: bool | None = None) -> None:
        try:
            with path.open("rb") as file:
                cards = club_csv.loads(file.read(club_csv.MAX_BYTES + 1), day_first, translate)
        except club_csv.WhichDay as doubt:
            question = self.tr("Which day is {date} in {file}?")
            choices = (
                (written_day(day), Role.AcceptRole, partial(self.read, path, first))
                for day, first in zip(doubt.readings, (True, False), strict=True)
            )
            question = question.format(date=doubt.written, file=path.name)
            ask(self.window(), question, *choices, (self.tr("Cancel"), Role.RejectRole, None))
        except (OSError, ValueError) as error:
            text = self.tr("{file} cannot be read: {reason}. Nothing has been changed.")
            reason = getattr(error, "strerror", None) or error
            warn(self.window(), text.format(file=path.name, reason=reason))
        else:
            self._take_in(self._club.news_in(cards))

    def _take_in(self, news: list[ClubCard]) -> None:
        def keep() -> None:
            kept = self._club.keep(*news)
            self._show(kept[-1])
            self._club.changed.emit()
            inform(self.window(), self.tr("Brought in %Ln card(s).", "", len(news)))

        if not news:
            inform(self.window(), self.tr("Every card in that file is here already."))
        elif changed := [written_day(card.day) for card in news if card.id]:
            question = self.tr("The file differs from your cards on {days}. Use the file’s?")
            days = ", ".join(changed[:4]) + "…" * (len(changed) > 4)
            confirm(
                self.window(),
                question.format(days=days),
                self.tr("&Replace"),
                self.tr("Cancel"),
                keep,
            )
        else:
            keep()


def _id(card: ClubCard) -> str:
    return card.id
