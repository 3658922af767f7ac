"""Results by form and opponent, and mean points beside the experts'."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cribbage_qt.analysis.statistics import results
from cribbage_qt.analysis.statistics.deal_points import last_ordinary_hole
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.analysis.statistics.results import Means, Results
from cribbage_qt.engine.rules import FORMS, SHORT, STANDARD
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.progress import words
from cribbage_qt.views.progress.headlines import Headlines
from cribbage_qt.views.text.names import form_names
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label


class ResultsRow(NamedTuple):
    key: Hashable  # A form and opponents, or a form alone for all its opponents together.
    name: str
    results: Results


class PointsRow(NamedTuple):
    name: str
    means: Means
    places: int


class StatisticsTab(ScrollingColumn):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.headlines = Headlines(settings)
        self.column.addWidget(self.headlines)
        levels = ColumnModel(
            self._results_columns(), lambda row: row.key, bold=lambda row: row.key in FORMS
        )
        points = ColumnModel(
            self._points_columns(),
            lambda row: row.name,
            bold=lambda row: row.name == self.tr("You"),
        )
        self.levels = FiguresTable(self.tr("Results"), levels)
        self.points = FiguresTable(self.tr("Points a deal, on average"), points)
        self.credit = label()
        apart = label(
            self.tr(
                "Abandoned games are neither won nor lost. Games opened from a file, and "
                "endings played again with Undo, never count."
            )
        )
        column = self.column
        self.points_title = label(self.points.accessibleName(), 1.2, bold=True)
        for title, table, note in (
            (label(self.levels.accessibleName(), 1.2, bold=True), self.levels, apart),
            (self.points_title, self.points, self.credit),
        ):
            table.fit_to_rows()
            column.addWidget(title)
            column.addWidget(table)
            column.addWidget(note)
            column.addSpacing(8)
        column.addStretch()

    def show_games(self, games: Sequence[PastGame]) -> None:
        """No figure mixes forms: each has its own total, and the points are the commonest's."""
        forms = results.by_form(game for game in games if not game.apart) or {STANDARD.name: []}
        one_form = len({game.form for game in games if game.counts}) < 2
        self.headlines.show_results(results.results(games), one_form)
        rows, indent = [], "\N{EM SPACE}" * (len(forms) > 1)
        for form, of_form in forms.items():
            groups = results.by_opponents(of_form)
            total = form_names()[form] if len(forms) > 1 else self.tr("All")
            each = [
                ResultsRow((form, them), indent + words.opponents(them), results.results(some))
                for them, some in groups.items()
            ]
            whole = ResultsRow(form, total, results.results(of_form))
            rows += [whole, *each] if len(forms) > 1 else each + [whole] * (len(each) != 1)
        self.levels.show_rows(rows)
        commonest = max(forms, key=lambda form: len(forms[form]))
        self._show_points(commonest, forms[commonest], named=list(forms) != [STANDARD.name])

    def _show_points(self, form: str, games: Sequence[PastGame], named: bool) -> None:
        rules, met = FORMS[form], {other for game in games for other in game.opponents}
        them = words.player(*met) if len(met) == 1 else self.tr("Opponents")
        rows = [
            PointsRow(self.tr("You"), results.mean_points(games, "own"), 2),
            PointsRow(them, results.mean_points(games, "their"), 2),
        ]
        notes = [
            self.tr(
                "These are from the deals that began with every score at {hole} or less, and "
                "pegging includes his heels."
            ).format(hole=last_ordinary_hole(rules))
        ]
        if rules.seats > 2:
            notes.append(
                self.tr("They are one player’s own, and all but the dealer count as pone.")
            )
        if rules in (STANDARD, SHORT):
            rows.append(PointsRow(self.tr("Experts"), results.EXPERT_MEANS, 1))
            notes.append(
                self.tr(
                    "The experts’ figures are John Chambers’s, published by the American Cribbage "
                    "Congress at cribbage.org."
                )
            )
        title = self.tr("Points a deal, on average: {form}").format(form=form_names()[form])
        self.points_title.setText(title if named else self.points.accessibleName())
        self.points.show_rows(rows)
        self.credit.setText(" ".join(notes))

    def _results_columns(self) -> list[Column[ResultsRow]]:
        def figure(title: str, pick: Callable[[Results], int | None]) -> Column[ResultsRow]:
            return Column(title, lambda row: number(pick(row.results)))

        return [
            Column(self.tr("Opponent"), lambda row: row.name, words=True),
            figure(self.tr("Won"), lambda r: r.won),
            figure(self.tr("Lost"), lambda r: r.played - r.won),
            Column(self.tr("Share\nwon"), lambda row: percent(row.results.share)),
            figure(self.tr("Skunks\nfor"), lambda r: r.skunks_for),
            figure(self.tr("Skunks\nagainst"), lambda r: r.skunks_against),
            Column(self.tr("Current\nstreak"), lambda row: words.streak(row.results.streak)),
            figure(self.tr("Most wins\nin a row"), lambda r: r.most_wins),
            figure(self.tr("Most losses\nin a row"), lambda r: r.most_losses),
            figure(self.tr("Best\nhand"), lambda r: r.best.best_hand if r.best else None),
            figure(self.tr("With\nhelp"), lambda r: r.assisted),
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
