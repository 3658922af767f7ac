"""One night's card, to type in or to correct. Each game is kept as soon as it is whole."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QDate, QObject, QStringListModel, Qt, Signal
from PySide6.QtWidgets import (
    QCompleter,
    QDateEdit,
    QGridLayout,
    QLineEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.calls import capital
from cribbage_qt.engine.club import QUALIFYING, ClubCard, ClubGame, total_of
from cribbage_qt.engine.formats import typed_spreads
from cribbage_qt.engine.match import CARD_GAMES
from cribbage_qt.model.stored.settings import MAX_NAME
from cribbage_qt.views.art.theme import with_placeholder
from cribbage_qt.views.text.dates import day_format
from cribbage_qt.views.text.names import translate
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.felt_panel import Paper
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import row
from cribbage_qt.views.widgets.style import caption_for, label


class GameLine(QObject):
    """A sign in the spread says won or lost, so the keyboard need not stop at that."""

    def __init__(self, number: int, names: QStringListModel, parent: QWidget) -> None:
        super().__init__(parent)
        of_game = self.tr("Game {number}: {what}")
        self.number, self.points = label(str(number), wrap=False), label(bold=True, wrap=False)
        self.opponent, self.spread = QLineEdit(maxLength=MAX_NAME), QLineEdit(maxLength=12)
        self.won = Choice[bool](of_game.format(number=number, what=self.tr("won or lost")))
        self.won.offer({True: self.tr("Won"), False: self.tr("Lost")})
        for field, what in ((self.opponent, self.tr("opponent")), (self.spread, self.tr("spread"))):
            field.setAccessibleName(of_game.format(number=number, what=what))
        self.opponent.setCompleter(known := QCompleter(names, self))
        known.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.spread.setMaximumWidth(self.spread.fontMetrics().horizontalAdvance("lost 121"))
        for widget in (self.number, self.spread, self.points):
            widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.parts = self.number, self.opponent, self.won, self.spread, self.points
        for part in self.parts:  # They share the height of the card.
            part.setSizePolicy(part.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Minimum)
        self.spread.textEdited.connect(self._follow_sign)

    @property
    def game(self) -> ClubGame | None:
        """None until it has a spread. A `ValueError` says what is wrong with that."""
        if not self.spread.text().strip():
            return None
        holes = typed_spreads.read(self.spread.text(), translate)[1]
        return ClubGame(
            " ".join(self.opponent.text().split()), holes if self.won.chosen else -holes
        )

    def show(self, game: ClubGame | None) -> None:
        self.opponent.setText(game.opponent if game else "")
        self.won.choose(not game or game.spread > 0)
        self.spread.setText(f"{game.spread:+}" if game else "")

    def _follow_sign(self, text: str) -> None:
        try:
            won = typed_spreads.read(text)[0]
        except ValueError:
            won = typed_spreads.outcome(text)
        if won is not None:
            self.won.choose(won)


class CardEditor(Paper):
    edited = Signal(object)  # The `ClubCard`.

    def __init__(self) -> None:
        super().__init__()
        self.card = ClubCard(date.today(), ())
        self.lines: list[GameLine] = []
        self._names = QStringListModel(self)
        self.day = QDateEdit()
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat(day_format())
        self.day.setDateRange(QDate(1971, 1, 1), QDate(2999, 12, 31))
        self.day.setKeyboardTracking(False)
        self.total, self.message = label(scale=1.5, bold=True, wrap=False), label()
        self.total.setAccessibleDescription(self.tr("Game points, games won and spread"))
        self._grid, column = QGridLayout(), QVBoxLayout(self)
        self._grid.setVerticalSpacing(4)
        self._grid.setHorizontalSpacing(10)
        self._grid.setColumnStretch(1, 1)
        titles = self.tr("Opponent"), self.tr("Result"), self.tr("Spread"), self.tr("Points")
        for n, title in enumerate(titles, 1):
            self._grid.addWidget(label(title, bold=True, wrap=False), 0, n)
        column.addLayout(row(caption_for(self.day, self.tr("&Date:")), self.day, None, self.total))
        column.addLayout(self._grid, 1)
        column.addWidget(self.message)
        self.day.dateChanged.connect(self.finish)
        self.show_card(self.card)

    def know(self, opponents: Iterable[str]) -> None:
        if (names := sorted(opponents, key=str.casefold)) != self._names.stringList():
            self._names.setStringList(names)

    def show_card(self, card: ClubCard) -> None:
        self.card, rows = card, max(CARD_GAMES, len(card.games))
        while len(self.lines) < rows:
            self._add_line()
        for n, line in enumerate(self.lines):
            line.show(card.games[n] if n < len(card.games) else None)
            self._grid.setRowStretch(n + 1, n < rows)
            for part in line.parts:
                part.setVisible(n < rows)
        self.day.setDate(QDate(card.day.year, card.day.month, card.day.day))
        self._add_up(finished=True)

    def finish(self) -> None:
        """Keep what has been typed, unless a spread cannot be read."""
        card = self._add_up(finished=True)
        if card and card != self.card:
            for line, game in ((one, one.game) for one in self.lines):
                if game and not line.spread.hasFocus():
                    line.show(game)
            self.card = card
            if card.games or card.id:
                self.edited.emit(card)

    def _add_line(self) -> None:
        line = GameLine(len(self.lines) + 1, self._names, self)
        for n, part in enumerate(line.parts):
            self._grid.addWidget(part, len(self.lines) + 1, n)
        if self.lines:
            self.lines[-1].spread.returnPressed.connect(self.focusNextChild)  # Which scrolls too.
        else:
            with_placeholder(line.spread, "+12")
        self.lines.append(line)
        line.opponent.returnPressed.connect(line.spread.setFocus)
        line.won.activated.connect(lambda: self._on_result(line))
        for field in (line.opponent, line.spread):
            field.editingFinished.connect(self.finish)
            field.textEdited.connect(lambda: self._add_up(finished=False))

    def _on_result(self, line: GameLine) -> None:
        with suppress(ValueError):
            if game := line.game:
                line.show(game)
        self.finish()

    def _add_up(self, finished: bool) -> ClubCard | None:
        games, faults, lacking = [], [], []
        for number, line in enumerate(self.lines, 1):
            try:
                game = line.game
            except ValueError as error:
                game = None
                faults.append(self.tr("Game {number}: {fault}.").format(number=number, fault=error))
            games += [game] if game else []
            lacking += [number] if line.opponent.text() and not line.spread.text().strip() else []
            line.points.setText(str(total_of([game.result]).points) if game else "")
        day = date.fromisoformat(self.day.date().toString(Qt.DateFormat.ISODate))
        card = self.card._replace(day=day, games=tuple(games))
        self.total.setText(str(card.total) if games else "")
        text = self._about(card)
        if faults and finished:
            text = self.tr("{fault} The card is kept once that is put right.").format(
                fault=faults[0]
            )
            announce(self, text)
        elif lacking and finished:
            text = self.tr("Game {number} has no spread yet.").format(number=lacking[0])
        self.message.setText(capital(text))
        return None if faults else card

    def _about(self, card: ClubCard) -> str:
        if len(card.games) < CARD_GAMES:
            return self.tr(
                "Type a name and Enter, then +12 or -5 and Enter. Each game is kept at once."
            )
        slam = self.tr("A grand slam! ") * (card.total.won == len(card.games))
        if not card.in_season:
            return slam + self.tr(
                "A season runs from September to May, so this card earns nothing."
            )
        if card.earned:
            return slam + self.tr("This card earns %Ln point(s) for the season.", "", card.earned)
        return self.tr("A card under %Ln earns nothing for the season.", "", QUALIFYING)
