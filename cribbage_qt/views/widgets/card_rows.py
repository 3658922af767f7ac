"""A picture of a few cards, in groups that each have a heading."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribbage_qt.engine.cards import Cards
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.cards import card_width, margin
from cribbage_qt.views.art.sprites import Glow, Sprites
from cribbage_qt.views.text.names import card_names

_PARTING, _LIFT = 0.4, 0.14  # In cards' heights.


class Group(NamedTuple):
    heading: str
    cards: Cards
    raised: Cards = ()  # And ringed in gold.
    step: float = 1.08  # From one card to the next, in their widths.
    wrong: Cards = ()  # Ringed in red, unless they are raised.


class CardRows(QWidget):
    """The cards are `lines` of text tall, or less if it is too narrow for that."""

    def __init__(
        self, settings: Settings, groups: Sequence[Group], lines: float, deck: str | None = None
    ) -> None:
        super().__init__()
        self._settings, self._lines, self._deck = settings, lines, deck
        self.show_groups(groups)

    def show_groups(self, groups: Sequence[Group]) -> None:
        self.groups = groups = [group for group in groups if group.cards]
        self._headed = any(group.heading for group in groups)
        across = QSizePolicy.Policy.Ignored if self._headed else QSizePolicy.Policy.Fixed
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        said = (f"{g.heading}: {card_names(g.cards)}".removeprefix(": ") for g in groups)
        self.setAccessibleName(". ".join(said) if self._deck is None else "")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = self._full_height()
        return QSize(round(self._width(height)), round(self._top(height)) + height + margin(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, now = self._full_height(), self._settings.now
        while height > 20 and self._width(height) > self.width() + 1:
            height -= 2
        deck = self._deck or now.deck
        sprites = Sprites(self.devicePixelRatioF(), deck, now.four_colour, now.back)
        border, top = QPointF(margin(height), margin(height)), self._top(height)
        left = (self.width() - self._width(height)) / 2 + border.x()
        with QPainter(self) as painter:
            painter.setPen(Qt.GlobalColor.white)
            for group in self.groups:
                room = self._room(group, height)
                painter.drawText(
                    QRectF(left, 0, room, top), Qt.AlignmentFlag.AlignHCenter, group.heading
                )
                first = left + (room - _span(group, height)) / 2
                for n, card in enumerate(group.cards):
                    up = card in group.raised
                    x, y = first + n * group.step * card_width(height), top - up * _LIFT * height
                    at = QPointF(round(x), round(y))
                    glow = Glow.LIT if up else Glow.WRONG if card in group.wrong else None
                    under = sprites.halo(glow, height) if glow else sprites.shadow(height)
                    painter.drawPixmap(at - border, under)
                    painter.drawPixmap(at, sprites.card(card, height))
                left += room + _PARTING * height

    def _full_height(self) -> int:
        return round(self.fontMetrics().height() * self._lines)

    def _top(self, height: int) -> float:
        lift = _LIFT * height * any(group.raised for group in self.groups)
        return self.fontMetrics().height() * self._headed + lift + margin(height)

    def _room(self, group: Group, height: int) -> float:
        return max(_span(group, height), self.fontMetrics().horizontalAdvance(group.heading) + 2)

    def _width(self, height: int) -> float:
        partings = _PARTING * height * (len(self.groups) - 1)
        return sum(self._room(g, height) for g in self.groups) + partings + 2 * margin(height)


def _span(group: Group, height: int) -> float:
    return card_width(height) * (1 + group.step * (len(group.cards) - 1))
