"""The figures that a player looks for first, large, on the felt."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from cribbage_qt.analysis.statistics.results import Results
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.progress import words
from cribbage_qt.views.text.numbers import MISSING, number, percent
from cribbage_qt.views.widgets.card_rows import CardRows, Group
from cribbage_qt.views.widgets.style import label


class Headlines(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        titles = {
            "played": self.tr("Games played"),
            "won": self.tr("You won"),
            "streak": self.tr("Current streak"),
            "best": self.tr("Best hand"),
        }
        self.figures = {name: label(scale=2, bold=True, wrap=False) for name in titles}
        self.best = CardRows(settings, [], lines=3.8)
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 8, 20, 8)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(20)
        across = Qt.AlignmentFlag.AlignHCenter
        for column, (name, title) in enumerate(titles.items()):
            heading = label(title, scale=1.1, wrap=False)
            grid.addWidget(heading, 0, column, across | Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(self.figures[name], 1, column, across | Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(column, 2 if name == "best" else 3)
        grid.setRowStretch(0, 2)
        grid.setRowStretch(1, 3)
        grid.setColumnStretch(len(titles), 4)
        grid.addWidget(self.best, 0, len(titles), 2, 1)
        self._titles = titles

    def show_results(self, results: Results, one_form: bool) -> None:
        """Among three, a third of the games is par: so mixed forms get a count and no share."""
        best = results.best
        texts = {
            "played": number(results.played),
            "won": percent(results.share) if one_form else number(results.won),
            "streak": words.streak(results.streak),
            "best": number(best.best_hand) if best else MISSING,
        }
        for name, text in texts.items():
            self.figures[name].setText(text)
            self.figures[name].setAccessibleName(f"{self._titles[name]}: {text}")
        cards = tuple(parse_cards(best.best_cards)) if best else ()
        hand = Group(self.tr("Hand"), cards[:-1], step=0.6)
        self.best.show_groups([hand, Group(self.tr("Starter"), cards[-1:])])
