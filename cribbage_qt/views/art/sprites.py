"""Card art at the exact size shown, so that it is sharp, and drawn once."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from PySide6.QtGui import QColor, QPixmap, QPixmapCache

from cribbage_qt.engine.cards import Card
from cribbage_qt.views.art import cards


class Glow(Enum):
    LIT = "#ffd23e"
    FOCUS = "#5ee6ff"
    WRONG = "#ff7a6b"
    HINT = "#e6a8ff"
    TAUGHT = "#b6ff9e"


class Sprites(NamedTuple):
    dpr: float
    deck: str
    four_colour: bool
    back: str

    def card(self, face: Card | None, height: int) -> QPixmap:
        if face is None:
            return self._cached("back", height, lambda: cards.back(height, self.dpr, self.back))
        return self._cached(
            face, height, lambda: cards.face(face, height, self.dpr, self.deck, self.four_colour)
        )

    def shadow(self, height: int) -> QPixmap:
        return self._cached("shadow", height, lambda: cards.shadow(height, self.dpr))

    def veil(self, height: int) -> QPixmap:
        return self._cached("veil", height, lambda: cards.veil(height, self.dpr))

    def halo(self, glow: Glow, height: int) -> QPixmap:
        return self._cached(glow, height, lambda: cards.halo(height, self.dpr, QColor(glow.value)))

    def _cached(self, name: object, height: int, draw: Callable[[], QPixmap]) -> QPixmap:
        key, pixmap = f"{self} {name} {height}", QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = draw()
            QPixmapCache.insert(key, pixmap)
        return pixmap
