"""What the history shows before there is any."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.history.shown_hand import ShownHand
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label

_PERFECT_HAND = "5C 5D 5H JS 5S"


class Welcome(FeltPanel):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        hand = ShownHand(settings, lines=10)
        hand.show_cards(tuple(parse_cards(_PERFECT_HAND)))
        promise = self.tr(
            "Each game that you finish is listed here, ready to review.\n"
            "Your wins, your best hand and your luck are added up as you go."
        )
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch()
        column.addWidget(hand, alignment=Qt.AlignmentFlag.AlignCenter)
        for words in (label(self.tr("No games yet"), 2.2, bold=True), label(promise, 1.3)):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addStretch()
