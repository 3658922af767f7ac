"""Choosing the opponent, and a single game or a match."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.calls import capital
from cribbage_qt.engine.match import Match
from cribbage_qt.model.opponents import adopt
from cribbage_qt.views.dialogs.messages import warn
from cribbage_qt.views.text.names import level_names, match_name
from cribbage_qt.views.widgets.screen_fit import ScreenFit
from cribbage_qt.views.widgets.theme import with_placeholder

_MATCHES = ((2, False), (3, False), (4, False), (7, True))


class NewGameDialog(QDialog):
    def __init__(self, level: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("New Game"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        ScreenFit(self)
        about = {
            "easy": self.tr("Plays like a beginner."),
            "casual": self.tr("Keeps the most points, and forgets the crib."),
            "normal": self.tr("Throws well, and takes the points on offer."),
            "hard": self.tr("An expert: looks ahead, and plays to the board."),
            "learner": self.tr("Taught itself, by playing."),
            "random": self.tr("Plays any legal card."),
        }
        opponents = QGroupBox(self.tr("Opponent"))
        grid = QGridLayout(opponents)
        grid.setHorizontalSpacing(18)
        self.levels = {key: QRadioButton(name) for key, name in level_names().items()}
        for row, (key, button) in enumerate(self.levels.items()):
            button.setAccessibleDescription(about[key])
            grid.addWidget(button, row, 0)
            grid.addWidget(QLabel(about[key]), row, 1)
        self._own_level = ""
        self.own = QRadioButton(self.tr("Your own"))
        self.own.setAccessibleDescription(self.tr("A learner that you trained yourself."))
        self.own.setEnabled(False)
        self.weights = QPushButton(self.tr("Choose a learner’s &weights…"), autoDefault=False)
        self.weights.clicked.connect(self._choose_weights)
        grid.addWidget(self.own, len(self.levels), 0)
        grid.addWidget(self.weights, len(self.levels), 1, Qt.AlignmentFlag.AlignLeft)
        self.levels[level].setChecked(True)
        self.length = QComboBox()
        self.length.addItem(self.tr("One game"))
        self.length.addItems([match_name(Match(*terms)) for terms in _MATCHES])
        self.length.setToolTip(self.tr("Match points: 2 for a win, and 3 for a skunk."))
        self.form = QFormLayout()
        self.form.addRow(self.tr("&Play:"), self.length)
        self.seed_field = with_placeholder(QLineEdit(), self.tr("Leave empty for new deals"))
        self.seed_field.setToolTip(
            self.tr("Any word or number. One seed is the same deals for all.")
        )
        self.swapped = QCheckBox(self.tr("Take the &computer’s cards"))
        self.swapped.setEnabled(False)
        self.seed_field.textChanged.connect(self._follow_seed)
        self.form.addRow(self.tr("S&eed:"), self.seed_field)
        self.form.addRow("", self.swapped)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = self.buttons.addButton(
            self.tr("Start"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(opponents)
        column.addLayout(self.form)
        column.addWidget(QLabel(self.tr("No level ever sees your cards or the deck.")))
        column.addWidget(self.buttons)
        self.start.setDefault(True)  # Only once it is in the dialog.
        self.levels[level].setFocus()

    @property
    def level(self) -> str:
        checked = (key for key, button in self.levels.items() if button.isChecked())
        return next(checked, self._own_level)

    @property
    def seed(self) -> str | None:
        return self.seed_field.text().strip() or None

    @property
    def match(self) -> Match | None:
        index = self.length.currentIndex()
        return Match(*_MATCHES[index - 1]) if index else None

    def _choose_weights(self) -> None:
        kind = self.tr("Weights from “cribbage-qt train” (*.npz)")
        chooser = QFileDialog(self, self.tr("Choose a Learner"), "", kind)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(self._use_weights)
        chooser.open()

    def _use_weights(self, name: str) -> None:
        try:
            self._own_level = adopt(Path(name))
        except ValueError as error:
            warn(self, f"{capital(str(error))}.")
            return
        self.weights.setText(Path(name).name.replace("&", "&&"))
        self.own.setEnabled(True)
        self.own.setChecked(True)

    def _follow_seed(self) -> None:
        """A seed is the deals of one game."""
        self.swapped.setEnabled(bool(self.seed))
        self.length.setEnabled(not self.seed)
        if self.seed:
            self.length.setCurrentIndex(0)
