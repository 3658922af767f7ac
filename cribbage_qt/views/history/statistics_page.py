"""Results by level, and mean points beside the experts'."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cribbage_qt.arena.game_figures import LAST_ORDINARY_HOLE
from cribbage_qt.engine.record import COMPUTER, PERSON
from cribbage_qt.storage import statistics
from cribbage_qt.storage.past_games import PastGame
from cribbage_qt.storage.statistics import Means, Results
from cribbage_qt.views.history import words
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label


class LevelRow(NamedTuple):
    level: str | None  # None for all of them together.
    results: Results


class PointsRow(NamedTuple):
    name: str
    means: Means
    places: int


class StatisticsPage(ScrollingColumn):
    def __init__(self) -> None:
        super().__init__(margin=9)
        levels = ColumnModel(
            self._level_columns(), lambda row: row.level, bold=lambda row: row.level is None
        )
        points = ColumnModel(
            self._points_columns(),
            lambda row: row.name,
            bold=lambda row: row.name == self.tr("You"),
        )
        self.levels = FiguresTable(self.tr("Results"), levels)
        self.points = FiguresTable(self.tr("Points a deal, on average"), points)
        self.credit = label(
            self.tr(
                "The experts’ figures are John Chambers’s, published by the American Cribbage "
                "Congress at cribbage.org. Yours and the computer’s are from the deals that began "
                "with both scores at {hole} or less, and pegging includes his heels."
            ).format(hole=LAST_ORDINARY_HOLE)
        )
        apart = label(
            self.tr(
                "Abandoned games are neither won nor lost. Games opened from a file, and endings "
                "played again with Undo, never count."
            )
        )
        column = self.column
        for table, note in ((self.levels, apart), (self.points, self.credit)):
            table.fit_to_rows()
            column.addWidget(label(table.accessibleName(), 1.2, bold=True))
            column.addWidget(table)
            column.addWidget(note)
            column.addSpacing(8)
        column.addStretch()

    def show_games(self, games: Sequence[PastGame]) -> None:
        groups = statistics.by_level(game for game in games if not game.apart)
        rows = [LevelRow(level, statistics.results(some)) for level, some in groups.items()]
        if len(rows) != 1:
            rows.append(LevelRow(None, statistics.results(games)))
        self.levels.show_rows(rows)
        them = words.level_name(*groups) if len(groups) == 1 else self.tr("Computer")
        self.points.show_rows(
            [
                PointsRow(self.tr("You"), statistics.mean_points(games, PERSON), 2),
                PointsRow(them, statistics.mean_points(games, COMPUTER), 2),
                PointsRow(self.tr("Experts"), statistics.EXPERT_MEANS, 1),
            ]
        )

    def _level_columns(self) -> list[Column[LevelRow]]:
        def figure(title: str, pick: Callable[[Results], int | None]) -> Column[LevelRow]:
            return Column(title, lambda row: number(pick(row.results)))

        def name(row: LevelRow) -> str:
            return self.tr("All") if row.level is None else words.level_name(row.level)

        return [
            Column(self.tr("Opponent"), name, words=True),
            figure(self.tr("Won"), lambda r: r.won),
            figure(self.tr("Lost"), lambda r: r.played - r.won),
            Column(self.tr("Share\nwon"), lambda row: percent(row.results.share)),
            figure(self.tr("Skunks\nfor"), lambda r: r.skunks_for),
            figure(self.tr("Skunks\nagainst"), lambda r: r.skunks_against),
            Column(self.tr("Current\nstreak"), lambda row: words.streak(row.results.streak)),
            figure(self.tr("Most wins\nin a row"), lambda r: r.most_wins),
            figure(self.tr("Most losses\nin a row"), lambda r: r.most_losses),
            figure(self.tr("Best\nhand"), lambda r: r.best.best_hand if r.best else None),
            figure(self.tr("Assisted"), lambda r: r.assisted),
            figure(self.tr("Abandoned"), lambda r: r.abandoned),
        ]

    def _points_columns(self) -> list[Column[PointsRow]]:
        def mean(title: str, seat: str, part: str) -> Column[PointsRow]:
            return Column(title, lambda row: number(row.means[seat, part], row.places))

        return [
            Column(self.tr("Player"), lambda row: row.name, words=True),
            mean(self.tr("As dealer:\npegging"), "dealer", "pegging"),
            mean(self.tr("As dealer:\nhand"), "dealer", "hand"),
            mean(self.tr("As dealer:\ncrib"), "dealer", "crib"),
            mean(self.tr("As dealer:\ntotal"), "dealer", "total"),
            mean(self.tr("As pone:\npegging"), "pone", "pegging"),
            mean(self.tr("As pone:\nhand"), "pone", "hand"),
            mean(self.tr("As pone:\ntotal"), "pone", "total"),
        ]
