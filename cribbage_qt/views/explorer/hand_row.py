"""The cards dealt, parted into those kept and those thrown."""

from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.rules import FORMS, STANDARD, Rules
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import ASPECT, card_width
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.explorer.card_buttons import RIM, CardGroup

_MOST_DEALT = max(rules.dealt for rules in FORMS.values())
_GAP, _PARTING = 4, 16


class HandRow(CardGroup):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, 1, _MOST_DEALT)
        self._rules, self._parted = STANDARD, False
        self.setAccessibleName(self.tr("Your cards"))
        self.setFont(reading_font(bold=True))

    def show_cards(self, cards: Cards, rules: Rules, throw: Cards = ()) -> None:
        self._rules, self._parted = rules, bool(throw)
        ordered = sorted(cards, key=lambda card: (card in throw, card))
        for button, card in zip_longest(self.buttons, ordered):
            button.hold(card)
            button.setToolTip(self.tr("Put this card back") if card else "")
            button.setAccessibleDescription(button.toolTip())
        for n, button in enumerate(self.buttons):
            button.setVisible(n < rules.dealt)
        self._stop_at(self.buttons[0])
        self._lay_out()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        dealt, kept = self.buttons[: self._rules.dealt], self._rules.kept
        groups = {self.tr("Your cards"): dealt}
        if self._parted:
            groups = {self.tr("Keep"): dealt[:kept], self.tr("Throw"): dealt[kept:]}
        with QPainter(self) as painter:
            painter.setPen(Qt.GlobalColor.white)
            for heading, buttons in groups.items():
                above = QRectF(buttons[0].geometry().united(buttons[-1].geometry()))
                above.moveBottom(above.top() - 1)
                side = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(above, side | Qt.TextFlag.TextDontClip, heading)

    def _lay_out(self) -> None:
        line, dealt = self.fontMetrics().height() + 2, self._rules.dealt
        wide, tall = self.width() - 2 * RIM, self.height() - 2 * RIM - line
        height = max(int(min(((wide - _PARTING + _GAP) // dealt - _GAP) / ASPECT, tall)), 10)
        across, parting = card_width(height) + _GAP, _PARTING * self._parted
        left = RIM + (wide + _GAP - across * dealt - parting) / 2
        for n, button in enumerate(self.buttons):
            x = left + n * across + parting * (n >= self._rules.kept)
            button.place(x, RIM + line + (tall - height) / 2, height)
