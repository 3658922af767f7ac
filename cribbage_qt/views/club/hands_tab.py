"""The hands kept from Study, and a picture of one to send to a friend."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from cribbage_qt.engine.formats import position_line
from cribbage_qt.model.coaching.kept_hands import KeptHands
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.storage.kept_hands import KeptHand
from cribbage_qt.views.club.hand_picture import LONGEST_NOTE, HandPicture, mark_words
from cribbage_qt.views.dialogs.messages import confirm
from cribbage_qt.views.text.dates import day
from cribbage_qt.views.widgets.chips import card_column, card_table
from cribbage_qt.views.widgets.columns import Column
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import button, row
from cribbage_qt.views.widgets.style import caption_for, label


class HandsTab(QWidget):
    position_wanted = Signal(object, object)  # A `Position`, and a move.

    def __init__(self, kept: KeptHands, settings: Settings) -> None:
        super().__init__()
        self._kept = kept
        self._shown: KeptHand | None = None
        cards: Column[KeptHand] = card_column(self.tr("Cards"), lambda hand: hand.position.cards)
        columns: list[Column[KeptHand]] = [
            cards,
            Column(self.tr("My move"), lambda hand: mark_words(hand.mark), words=True),
            Column(self.tr("Kept"), lambda hand: day(hand.kept.isoformat()), optional=True),
        ]
        self.table = card_table(self.tr("My hands"), columns, settings, identity=lambda one: one.id)
        self.table.when_empty = self.tr(
            "Had a hard choice with real cards? Put the hand into Study, and press Keep This Hand."
        )
        self.picture, self.note = HandPicture(settings), QLineEdit(maxLength=LONGEST_NOTE)
        self.study = button(self.tr("S&tudy It"), self._study, gold=True)
        self.copy = button(self.tr("Copy as a &Line"), self._copy_line)
        self.copy_picture = button(self.tr("Copy as a &Picture"), self._copy_picture)
        self.delete, self.status = button(self.tr("&Delete…"), self._ask_to_delete), label()
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._acts = self.study, self.copy, self.copy_picture, self.delete
        self._side, line, column = QWidget(), QHBoxLayout(), QVBoxLayout(self)
        side = QVBoxLayout(self._side)
        side.addWidget(self.picture, 1)
        side.addLayout(row(caption_for(self.note, self.tr("&Note:")), self.note, grows=self.note))
        line.addWidget(self.table, 2)
        line.addWidget(self._side, 3)
        for layout in (side, column):
            layout.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(*self._acts, self.status, grows=self.status))
        column.addLayout(line, 1)
        self.table.chosen.connect(self._on_choice)
        self.table.doubleClicked.connect(self._study)
        self.note.editingFinished.connect(self.keep_note)
        kept.changed.connect(self._fill)
        self._fill()

    def keep_note(self) -> None:
        if (hand := self._shown) in self._kept.hands and hand and hand.note != self.note.text():
            self._kept.keep(hand._replace(note=self.note.text()))

    def _fill(self) -> None:
        self.table.show_rows(self._kept.hands)
        if self._kept.hands and not self.table.selected:
            self.table.selectRow(0)

    def _on_choice(self) -> None:
        self._shown = hand = next(iter(self.table.selected), None)
        self._side.setVisible(hand is not None)
        self.status.clear()
        for act in self._acts:
            act.setEnabled(hand is not None)
        if hand:
            self.picture.show_hand(hand)
            self.note.setText(hand.note)

    def _study(self) -> None:
        if hand := self._shown:
            self.position_wanted.emit(hand.position, hand.move)

    def _copy_line(self) -> None:
        if hand := self._shown:
            QGuiApplication.clipboard().setText(position_line.dumps(hand.position))
            self._say_copied()

    def _copy_picture(self) -> None:
        self.keep_note()
        if hand := self._shown:
            QGuiApplication.clipboard().setImage(self.picture.to_send(hand))
            self._say_copied()

    def _say_copied(self) -> None:
        self.status.setText(self.tr("Copied."))
        announce(self.status, self.status.text())

    def _ask_to_delete(self) -> None:
        if hand := self._shown:
            question, yes = self.tr("Delete this hand and its note for good?"), self.tr("&Delete")
            confirm(self.window(), question, yes, self.tr("&Keep"), lambda: self._kept.forget(hand))
