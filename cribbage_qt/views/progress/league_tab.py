"""The league of the people who play at this computer."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from cribbage_qt.analysis.statistics.league import LeagueRow
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.model.past.rivals import league
from cribbage_qt.model.session import Session
from cribbage_qt.model.task import Task
from cribbage_qt.views.dialogs.look import face_of
from cribbage_qt.views.text.names import profile_name
from cribbage_qt.views.text.numbers import MISSING, number
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label

_FACES = 132, 104, 88  # Pixels, by place.
_EDGES = Qt.AlignmentFlag.AlignBottom, Qt.AlignmentFlag.AlignTop


class LeagueTab(ScrollingColumn):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._places = [(QLabel(), label(scale=1.2, bold=True)) for _ in _FACES]
        podium = QGridLayout()
        podium.setContentsMargins(0, 14, 0, 14)
        for column, parts in enumerate(self._places):
            for line, (part, edge) in enumerate(zip(parts, _EDGES, strict=True)):
                part.setAlignment(Qt.AlignmentFlag.AlignHCenter | edge)
                podium.addWidget(part, line, column)
        self.column.addLayout(podium)
        self._session, self.adding_up = session, Task(session.background, self)
        self._names: dict[int, str] = {}
        columns: list[Column[LeagueRow]] = [
            Column(self.tr("Player"), lambda row: self._names[row.profile], words=True),
            Column(self.tr("Points"), lambda row: number(row.points)),
            Column(self.tr("Won"), lambda row: number(row.won)),
            Column(self.tr("Lost"), lambda row: number(row.lost)),
            Column(self.tr("Spread"), lambda row: number(row.spread, signed=True)),
            Column(self.tr("Other games\nwon"), self._elsewhere),
            Column(self.tr("Best\nhand"), lambda row: number(row.best_hand or None)),
        ]
        model = ColumnModel(
            columns, lambda row: row.profile, lambda row: row.profile == session.settings.profile
        )
        self.table = FiguresTable(self.tr("The family league"), model)
        self.table.fit_to_rows()
        how = self.tr(
            "A win against another player here is 2 points, and a skunk 3. The spread is the holes "
            "by which you won those games, less those by which you lost."
        )
        self.column.addWidget(self.table)
        self.column.addWidget(label(how))
        self.column.addStretch()

    def show_league(self, wanted: Callable[[PastGame], bool]) -> None:
        session = self._session
        names = {one.id: profile_name(*one) for one in session.profiles.all()}
        self._names |= names
        steps = league(session.store, list(names), wanted, session.background.checkpoint)
        self.adding_up.start(steps, self._show)

    def _show(self, rows: list[LeagueRow]) -> None:
        self.table.show_rows(rows)
        titles = self.tr("First: {name}"), self.tr("Second: {name}"), self.tr("Third: {name}")
        for place, (face, name) in enumerate(self._places):
            for part in (face, name):  # Nobody is placed until they have played the family.
                part.setVisible(place < len(rows) and bool(rows[place].won + rows[place].lost))
            for one in rows[place : place + 1]:
                settings, dpr = self._session.settings, self.devicePixelRatioF()
                face.setPixmap(face_of(settings, one.profile, _FACES[place], dpr, place))
                name.setText(titles[place].format(name=self._names[one.profile]))

    def _elsewhere(self, row: LeagueRow) -> str:
        won, games = number(row.won_elsewhere), number(row.played_elsewhere)
        text = self.tr("{won} of {games}") if row.played_elsewhere else MISSING
        return text.format(won=won, games=games)
