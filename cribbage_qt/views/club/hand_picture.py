"""A kept hand laid out on the felt: the position, what was done, and what was best."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QVBoxLayout

from cribbage_qt.analysis.marks import Mark
from cribbage_qt.engine.position import Task
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.storage.kept_hands import KeptHand
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.widgets.card_rows import CardRows, Group
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label

translate = QCoreApplication.translate

LONGEST_NOTE = 300
_WIDE, _SHARPNESS = 40, 2  # Of a picture to send: in lines of text, and pixels to the pixel.


def mark_words(mark: Mark) -> str:
    return (
        translate("Club", "The best"),
        translate("Club", "Good"),
        translate("Club", "Doubtful"),
        translate("Club", "A mistake"),
        translate("Club", "A blunder"),
    )[mark]


class HandPicture(FeltPanel):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.setFont(reading_font())
        self.heading, self.verdict, self.note = label(scale=1.15, bold=True), label(), label()
        self.cards, self.table = CardRows(settings, [], lines=7), CardRows(settings, [], lines=4)
        column = QVBoxLayout(self)
        column.addStretch()
        for part in (self.heading, self.table, self.cards, self.verdict, self.note):
            column.addWidget(part)
        column.addStretch()
        for line in (self.heading, self.verdict, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_hand(self, hand: KeptHand) -> None:
        position, throwing = hand.position, hand.position.task is Task.THROW
        own = position.rules.side_of(position.dealer_at) == 0
        scores = " – ".join(map(str, position.scores))
        heading = self.tr("My crib, at {scores}") if own else self.tr("Their crib, at {scores}")
        did = (
            self.tr("I threw {move}. {mark}.") if throwing else self.tr("I played {move}. {mark}.")
        )
        if hand.move != hand.best:
            did += " " + self.tr("Best: {best}.")
        held = tuple(card for card in position.cards if card not in position.plays)
        starter = (position.starter,) if position.starter else ()
        played = Group(self.tr("Played"), position.plays, step=0.5)
        self.heading.setText(heading.format(scores=scores))
        self.table.show_groups([Group(self.tr("Starter"), starter), played])
        self.table.setVisible(not throwing)
        self.cards.show_groups([Group(self.tr("My hand"), held, hand.best, wrong=hand.move)])
        words = {"move": card_signs(hand.move), "best": card_signs(hand.best)}
        self.verdict.setText(did.format(mark=mark_words(hand.mark), **words))
        self.note.setText(hand.note)

    def to_send(self, hand: KeptHand) -> QImage:
        """At one size whatever the window's."""
        twin = HandPicture(self._settings)
        twin.corner, wide = 0, _WIDE * self.fontMetrics().height()
        twin.show_hand(hand)
        twin.resize(wide, twin.heightForWidth(wide) + self.fontMetrics().height())
        image = QImage(twin.size() * _SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_SHARPNESS)
        twin.render(image)
        twin.deleteLater()
        return image
