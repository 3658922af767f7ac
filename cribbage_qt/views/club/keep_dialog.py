"""Saying what was done with a hand, seeing it graded at a club's stakes, and keeping it."""

from functools import partial
from secrets import token_hex

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import compare
from cribbage_qt.analysis.hidden_cards import advice_on
from cribbage_qt.analysis.insights.themes import Theme, theme_of
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.match import AT_A_CLUB
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.model.coaching.practice import now
from cribbage_qt.model.session import Session
from cribbage_qt.model.worker import Job
from cribbage_qt.storage.kept_hands import KeptHand
from cribbage_qt.views.art.theme import reading_font, with_placeholder
from cribbage_qt.views.club.hand_picture import LONGEST_NOTE, mark_words
from cribbage_qt.views.dialogs.dialog import Button, Dialog, Role
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.style import label

_LETTERS, _LINES = 56, 5  # Of room for the reason.


class KeepDialog(Dialog):
    kept = Signal(object)  # A `KeptHand`.

    def __init__(self, position: Position, move: Cards, session: Session, parent: QWidget) -> None:
        super().__init__(self.tr("Keep This Hand"), parent, Button.Cancel)
        self.setFont(reading_font())
        at_the_club = position.rules.skunk_lines
        self._position = position._replace(stakes=AT_A_CLUB) if at_the_club else position
        self._advice: Advice | None = None
        self._valuing = Job(session.analyst)
        self.did = Choice[Cards](self.tr("What you did"))
        self.did.offer({move: card_signs(move)})
        self.note = with_placeholder(
            QLineEdit(maxLength=LONGEST_NOTE), self.tr("Against whom, and why")
        )
        self.mark, self.reason = label(bold=True), label(self.tr("Working it out…"))
        metrics = self.fontMetrics()
        self.reason.setMinimumSize(
            _LETTERS * metrics.horizontalAdvance("x"), _LINES * metrics.lineSpacing()
        )
        self.keep = self.buttons.addButton(self.tr("&Keep"), Role.AcceptRole)
        self.keep.setEnabled(False)
        form, throwing = QFormLayout(), position.task is Task.THROW
        form.addRow(self.tr("&I threw:") if throwing else self.tr("&I played:"), self.did)
        form.addRow(self.tr("&Note:"), self.note)
        self.stack(form, self.mark, self.reason, grows=self.reason)
        self.keep.setDefault(True)
        self.did.currentIndexChanged.connect(self._grade)
        self.accepted.connect(self._keep)
        self.finished.connect(self._valuing.cancel)
        self._valuing.start(partial(advice_on, self._position), self._take)

    def _take(self, advice: Advice) -> None:
        moves = sorted(option.cards for option in advice.options)
        self.did.offer({move: card_signs(move) for move in moves})
        self._advice = advice
        self.keep.setEnabled(True)
        self._grade()

    def _grade(self) -> None:
        if advice := self._advice:
            mark = mark_words(advice.grade(self.did.chosen).mark)
            text = self.tr("{mark}, at a club’s stakes: 2 for a win and 3 for a skunk.")
            self.mark.setText(text.format(mark=mark) if advice.view.rules.skunk_lines else mark)
            self.reason.setText(compare(advice, self.did.chosen, VOICE))
            announce(self.mark, f"{self.mark.text()} {self.reason.text()}")

    def _keep(self) -> None:
        if advice := self._advice:
            move, theme = self.did.chosen, theme_of(advice, self.did.chosen) or Theme.BOARD
            grade = advice.grade(move)
            best = advice.best if grade.loss or grade.points else move
            facts = move, best, grade.mark, theme, self.note.text().strip()
            self.kept.emit(KeptHand(token_hex(16), now(), self._position, *facts))
