"""The cards of a past error: the best move raised in gold, and the one made ringed in red."""

from PySide6.QtCore import QPoint, QPointF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import card_width, margin
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.table.snapshot import Glow
from cribbage_qt.views.table.sprites import Sprites
from cribbage_qt.views.text.names import card_names
from cribbage_qt.views.widgets.chart import Align, write

_LEAST, _MOST = 64, 180  # A card's height, in pixels.
_RAISED, _TALL = 0.12, 1.26  # Of that. The second is with the rise and the glow.
_IN_HAND, _ON_TABLE, _BETWEEN = 1.08, 0.42, 1.6  # From one card to the next, in their widths.
_GOLD, _WHITE = QColor("#ffe08a"), QColor("white")


class ExampleCards(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.table: Cards = ()
        self.hand: Cards = ()
        self.chosen: Cards = ()
        self.best: Cards = ()
        self.setFont(reading_font(bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_cards(self, table: Cards, hand: Cards, chosen: Cards = (), best: Cards = ()) -> None:
        """`table` is the count so far, or the starter of a hand that is counted."""
        self.table, self.hand, self.chosen, self.best = table, hand, chosen, best
        text = self.tr("On the table: {table}. In hand: {hand}") if table else "{hand}"
        self.setAccessibleName(text.format(table=card_names(table), hand=card_names(hand)))
        yours = self.tr("You chose: {cards}").format(cards=card_names(chosen))
        self.setAccessibleDescription(yours if chosen else "")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(4 * _LEAST, round(_LEAST * _TALL) + 2 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.hand:
            return
        places = [_ON_TABLE * n for n in range(len(self.table))]
        first = places[-1] + _BETWEEN if places else 0
        places += [first + _IN_HAND * n for n in range(len(self.hand))]
        across = self.width() / (places[-1] + 1.3) * _MOST / card_width(_MOST)
        down = (self.height() - 2 * self.fontMetrics().height()) / _TALL
        height, now = int(min(down, across, _MOST)), self._settings.now
        sprites = Sprites(self.devicePixelRatioF(), now.deck, now.four_colour, now.back)
        width, border = card_width(height), QPoint(margin(height), margin(height))
        left = (self.width() - width * (places[-1] + 1)) / 2
        top = (self.height() - height * (1 - _RAISED)) / 2
        with QPainter(self) as painter:
            for place, card in zip(places, self.table + self.hand, strict=True):
                rise = _RAISED * height * (card in self.best)
                at = QPoint(round(left + place * width), round(top - rise))
                painter.drawPixmap(at - border, sprites.shadow(height))
                if card in self.best or card in self.chosen:
                    glow = Glow.LIT if card in self.best else Glow.WRONG
                    painter.drawPixmap(at - border, sprites.halo(glow, height))
                painter.drawPixmap(at, sprites.card(card, height))
                middle, clear = at.x() + width / 2, 0.06 * height
                if card in self.best:
                    above = QPointF(middle, at.y() - clear)
                    write(painter, above, Align.AlignBottom, self.tr("Best"), _GOLD)
                if card in self.chosen:
                    below = QPointF(middle, top + height + clear)
                    write(painter, below, Align.AlignTop, self.tr("Yours"), _WHITE)
