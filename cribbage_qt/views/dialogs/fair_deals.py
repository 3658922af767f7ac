"""The seed's fingerprint from a game's start, and the seed itself at its end."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import fingerprint
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.art.theme import reading_font, with_placeholder
from cribbage_qt.views.dialogs.dialog import Dialog, Role
from cribbage_qt.views.widgets.style import caption_for


class FairDealsDialog(Dialog):
    seed_wanted = Signal()  # For a new game.

    def __init__(self, feed: Feed, parent: QWidget) -> None:
        super().__init__(self.tr("Check the Deals"), parent)
        self.setFont(reading_font())
        self._grid = QGridLayout()
        self.column.setSpacing(12)
        seed, over = feed.saved.seed, feed.waiting is Waiting.OVER
        self._say(
            self.tr(
                "Every deal of a game is shuffled before the cut, from one random number called "
                "the seed. Nothing that you do, and no score, can change a card.\n\n"
                "The fingerprint is like the seal on an envelope. You see it from the start, "
                "and the seed inside at the end. Had the seed been changed along the way, the "
                "two would not agree."
            )
        )
        self.column.addLayout(self._grid)
        if feed.saved.meeting:
            self._say(
                self.tr("Everyone had a hand in this shuffle, and every deal matched it.")
                if over
                else self.tr(
                    "With friends far away, everyone’s program has a hand in the seed, and checks "
                    "every card against it when the game ends. It is shown here then."
                )
            )
            seed = seed if over else None
        if seed is None:
            if not feed.saved.meeting:
                self._say(
                    self.tr(
                        "This game’s cards are not all from one seed, so there is none to check."
                    )
                )
        else:
            self.fingerprint = self._field(0, self.tr("&Fingerprint:"), fingerprint(seed))
            self.seed = self._field(1, self.tr("&Seed:"), seed if over else "")
            with_placeholder(self.seed, self.tr("Shown when the game ends"))
        if seed is not None and over:
            record = feed.saved.record
            share = self.tr("A friend who plays from this seed gets the cards that you had.")
            if first_dealer(seed, record.rules.seats) != record.first_dealer:
                share = self.tr(
                    "A friend who plays from this seed, and ticks “Take the computer’s "
                    "cards”, gets the cards that you had."
                )
            self._say(share)
        self._say(
            self.tr(
                "To check, put the seed into any SHA-256 calculator: it gives the fingerprint. "
                "The program’s reference pages show how to work out every deal in the same way."
            )
        )
        self.from_seed = self.buttons.addButton(self.tr("&Play from a Seed…"), Role.ActionRole)
        self.from_seed.setAutoDefault(False)
        self.from_seed.clicked.connect(self.accept)
        self.accepted.connect(self.seed_wanted)
        self.stack()

    def _say(self, text: str) -> None:
        self.column.addWidget(QLabel(text, wordWrap=True))

    def _field(self, row: int, title: str, text: str) -> QLineEdit:
        field, copy = QLineEdit(text, readOnly=True), QPushButton(self.tr("Copy"))
        field.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        field.setMinimumWidth(field.fontMetrics().horizontalAdvance("0" * 67))
        copy.setEnabled(bool(text))
        copy.clicked.connect(lambda: QApplication.clipboard().setText(text))
        for column, widget in enumerate((caption_for(field, title), field, copy)):
            self._grid.addWidget(widget, row, column)
        return field
