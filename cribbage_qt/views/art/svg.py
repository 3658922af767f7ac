"""The drawings in resources/art, read when first needed and recoloured on the way."""

import re
from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from cribbage_qt.resources import FOLDER
from cribbage_qt.views.art.canvas import placed

Recolouring = tuple[tuple[str, str], ...]

_COLOUR = re.compile(r"currentColor|#[0-9a-f]{6}\b")
_LETTER_HEIGHT = 70
_LETTER_ADVANCE = 54
_SUIT_HEIGHT = 100


@lru_cache(maxsize=128)
def drawing(name: str, recolouring: Recolouring = ()) -> QSvgRenderer:
    """A drawing, with the first colour of each pair replaced by the second."""
    text = (FOLDER / "art" / f"{name}.svg").read_text(encoding="utf-8")
    swaps = dict(recolouring)
    text = _COLOUR.sub(lambda found: swaps.get(found[0], found[0]), text)
    return QSvgRenderer(QByteArray(text.encode()))


def colours_in(name: str) -> set[str]:
    return set(_COLOUR.findall((FOLDER / "art" / f"{name}.svg").read_text(encoding="utf-8")))


def inked(name: str, ink: str) -> QSvgRenderer:
    """A drawing whose `currentColor` is `ink`."""
    return drawing(name, (("currentColor", ink),))


def draw_part(painter: QPainter, source: QSvgRenderer, part: str) -> None:
    """Draw the element with this id where the drawing's own coordinates put it."""
    source.render(painter, part, source.boundsOnElement(part))


def draw_suit(
    painter: QPainter, suit: str, centre: QPointF, height: float, ink: str, turn: float = 0
) -> None:
    with placed(painter, centre, height / _SUIT_HEIGHT, turn):
        draw_part(painter, inked("suits", ink), f"suit-{suit}")


def draw_letters(painter: QPainter, text: str, centre: QPointF, height: float, ink: str) -> None:
    """Write digits, ranks or S without a font. The rank T is a narrow "10"."""
    with placed(painter, centre, height / _LETTER_HEIGHT):
        painter.translate(-_LETTER_ADVANCE * (len(text) - 1) / 2, 0)
        for letter in text:
            draw_part(painter, inked("letters", ink), f"letter-{letter}")
            painter.translate(_LETTER_ADVANCE, 0)
