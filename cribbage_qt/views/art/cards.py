"""Cards as pixmaps: faces, backs, and the shadow, halo and veil that go with them."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap

from cribbage_qt.engine.cards import Card
from cribbage_qt.views.art.canvas import blank, faded, glow, grown, painting
from cribbage_qt.views.art.faces import CARD, print_classic, print_large
from cribbage_qt.views.art.svg import inked

ASPECT = CARD.width() / CARD.height()
DECKS = {"classic": print_classic, "large": print_large}
BACKS = {  # A drawing, and its main colour.
    "blue": ("back", "#1c3f8f"),
    "red": ("back", "#a3182a"),
    "green": ("back", "#14603c"),
    "tartan": ("back_tartan", "#a01c26"),
    "waves": ("back_waves", "#0f5f78"),
    "sunburst": ("back_sunburst", "#221c30"),
}

_BLACK, _RED = "#16161d", "#c00d1e"
_TWO_COLOURS = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#08692c", "D": "#0d4cc4"}
_CORNER = 18


def card_width(height: int) -> int:
    return round(height * ASPECT)


def margin(height: int) -> int:
    """How far a shadow or halo reaches beyond each side of its card."""
    return max(6, round(height * 0.075))


def ink(suit: str, four_colour: bool = False) -> str:
    """The colour that a suit is printed in, as "#rrggbb"."""
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def face(
    card: Card, height: int, dpr: float, deck: str = "classic", four_colour: bool = False
) -> QPixmap:
    pixmap = blank(card_width(height), height, dpr)
    with _on_paper(pixmap) as painter:
        DECKS[deck](painter, card, ink(card.suit, four_colour))
    return pixmap


def back(height: int, dpr: float, design: str = "blue") -> QPixmap:
    pixmap = blank(card_width(height), height, dpr)
    with _on_paper(pixmap) as painter:
        inked(*BACKS[design]).render(painter, CARD)
    return pixmap


def shadow(height: int, dpr: float) -> QPixmap:
    pixmap, card, corner = _surround(height, dpr)
    reach = margin(height) * 0.55
    with painting(pixmap) as painter:
        glow(painter, card.translated(0, reach * 0.45), corner, reach, faded("black", 0.55))
    return pixmap


def halo(height: int, dpr: float, colour: QColor) -> QPixmap:
    """A bright ring just outside the card, clear within, so it may lie over the card or under."""
    pixmap, card, corner = _surround(height, dpr)
    ring = margin(height) * 0.42
    with painting(pixmap) as painter:
        glow(painter, grown(card, ring), corner + ring, margin(height) - ring, faded(colour, 0.9))
        painter.setBrush(colour)
        painter.drawRoundedRect(grown(card, ring), corner + ring, corner + ring)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(grown(card, -0.5), corner, corner)
    return pixmap


def veil(height: int, dpr: float) -> QPixmap:
    pixmap = blank(card_width(height), height, dpr)
    with painting(pixmap, CARD) as painter:
        painter.setBrush(faded("#0c1418", 0.3))
        painter.drawRoundedRect(CARD, _CORNER, _CORNER)
    return pixmap


@contextmanager
def _on_paper(pixmap: QPixmap) -> Iterator[QPainter]:
    with painting(pixmap, CARD) as painter:
        lay_paper(painter, max(1.5, CARD.height() / pixmap.height()))
        yield painter


def lay_paper(painter: QPainter, edge: float) -> None:
    """Blank card stock, in card units, with an edge that shows in a fan."""
    paper = QLinearGradient(CARD.topLeft(), CARD.bottomLeft())
    paper.setColorAt(0, QColor("#fffffd"))
    paper.setColorAt(1, QColor("#f8f4ea"))
    painter.setBrush(paper)
    painter.setPen(QPen(QColor("#8a867c"), edge))
    painter.drawRoundedRect(grown(CARD, -edge / 2), _CORNER, _CORNER)
    painter.setPen(Qt.PenStyle.NoPen)


def _surround(height: int, dpr: float) -> tuple[QPixmap, QRectF, float]:
    """A pixmap with a margin all round, where the card lies in it, and the card's corner radius."""
    width, border = card_width(height), margin(height)
    pixmap = blank(width + 2 * border, height + 2 * border, dpr)
    return pixmap, QRectF(border, border, width, height), _CORNER * height / CARD.height()
