"""The games with friends that wait to be finished, and the running score against each friend."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QGroupBox, QPushButton, QWidget

from cribbage_qt.model.friends.unfinished import Unfinished, forget, rivalries, unfinished
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.views.dialogs.messages import confirm
from cribbage_qt.views.friends import words
from cribbage_qt.views.text.dates import day
from cribbage_qt.views.text.names import form_names
from cribbage_qt.views.widgets.style import label

_MOST_RIVALS = 6


class UnfinishedPanel(QGroupBox):
    """It hides itself while there is nothing to tell."""

    rejoin_wanted = Signal(object)  # An `Unfinished`.

    def __init__(self, store: Store, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self._found: list[Unfinished] = []
        self.setTitle(self.tr("With friends"))
        self.games = QComboBox(minimumContentsLength=16)
        self.games.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.games.setAccessibleName(self.tr("Unfinished games with friends"))
        self.rejoin = QPushButton(self.tr("R&ejoin"), autoDefault=False)
        self.forget = QPushButton(self.tr("&Forget…"), autoDefault=False)
        self.where, self.scores = label(), label()
        grid = QGridLayout(self)
        grid.setColumnStretch(0, 1)
        for column, widget in enumerate((self.games, self.rejoin, self.forget)):
            grid.addWidget(widget, 0, column)
        grid.addWidget(self.where, 1, 0, 1, 3)
        grid.addWidget(self.scores, 2, 0, 1, 3)
        self.games.currentIndexChanged.connect(self._say_where)
        self.rejoin.clicked.connect(self._rejoin)
        self.forget.clicked.connect(self._ask_to_forget)
        settings.switched.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        profile = self._settings.profile
        self._found = unfinished(self._store, profile)
        self.games.clear()
        self.games.addItems([self._title(one) for one in self._found])
        for widget in (self.games, self.rejoin, self.forget, self.where):
            widget.setHidden(not self._found)
        scores = words.running_score(rivalries(self._store, profile)[:_MOST_RIVALS])
        self.scores.setText(scores)
        self.scores.setHidden(not scores)
        self.setHidden(not (self._found or scores))

    def _title(self, one: Unfinished) -> str:
        report = one.sitting.report
        own = report.terms.rules.side_of(report.seat)
        text = self.tr("{friends}: {form}, {scores}, {day}")
        return text.format(
            friends=words.company(report),
            form=form_names()[report.terms.rules.name],
            scores="–".join(map(str, one.scores[own:] + one.scores[:own])) or "0",
            day=day(one.row.played),
        )

    def _say_where(self, index: int) -> None:
        if index >= 0:
            text = self.tr("Unfinished. When you all press Rejoin, you meet through {server}.")
            self.where.setText(text.format(server=self._found[index].row.server))

    def _rejoin(self) -> None:
        """From the store as it is now, since the game may have gone on in its window."""
        chosen = self._found[self.games.currentIndex()].row.id
        self.refresh()
        for one in self._found:
            if one.row.id == chosen:
                self.rejoin_wanted.emit(one)

    def _ask_to_forget(self) -> None:
        one = self._found[self.games.currentIndex()]

        def go_ahead() -> None:
            forget(self._store, one.row)
            self.refresh()

        question = self.tr("Forget the unfinished game with {friends}? It cannot be played on.")
        question = question.format(friends=words.company(one.sitting.report))
        confirm(self, question, self.tr("Forget"), self.tr("Keep"), go_ahead)
