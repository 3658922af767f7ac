"""What is printed on the face of a card, in the units of `CARD`."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cribbage_qt.engine.cards import JACK, RANKS, Card
from cribbage_qt.views.art.canvas import blank, painting, placed
from cribbage_qt.views.art.svg import draw_letters, draw_suit, inked

CARD = QRectF(-140, -200, 280, 400)

_CENTRE = QPointF()
_PIP_REACH = QPointF(41, 126)
# How far to move a pip down for it to look centred in a ring.
_ACE_DROP = {"C": -3, "D": 0, "H": 6}


def pips(rank: int) -> list[tuple[float, float]]:
    """Where the pips of a two to a ten go, from -1 to 1 across and down."""
    sides: tuple[float, ...] = ()
    if rank >= 9:
        sides = (-1, -1 / 3, 1 / 3, 1)
    elif rank >= 6:
        sides = (-1, 0, 1)
    elif rank >= 4:
        sides = (-1, 1)
    middle: dict[int, tuple[float, ...]] = {
        2: (-1, 1),
        3: (-1, 0, 1),
        5: (0,),
        7: (-1 / 2,),
        8: (-1 / 2, 1 / 2),
        9: (0,),
        10: (-2 / 3, 2 / 3),
    }
    return [(x, y) for x in (-1.0, 1.0) for y in sides] + [(0.0, y) for y in middle.get(rank, ())]


def print_classic(painter: QPainter, card: Card, ink: str) -> None:
    """Pips or a figure, with an index in two corners."""
    if card.rank == 1:
        _print_ace(painter, card, ink)
    elif card.rank >= JACK:
        _print_court(painter, card, ink)
    else:
        _print_pips(painter, card, ink)
    print_indices(painter, card, ink)


def print_indices(painter: QPainter, card: Card, ink: str) -> None:
    """In the corners and, on a court card, where its halves meet."""
    if card.rank >= JACK:
        draw_suit(painter, card.suit, _CENTRE, 29, ink)
    for turn in (0, 180):
        with placed(painter, _CENTRE, turn=turn):
            draw_letters(painter, RANKS[card.rank - 1], QPointF(-102, -152), 64, ink)
            draw_suit(painter, card.suit, QPointF(-102, -88), 49, ink)


def print_large(painter: QPainter, card: Card, ink: str) -> None:
    """One huge index, in the half that a fan leaves showing. A second rank would read as a pair."""
    draw_letters(painter, RANKS[card.rank - 1], QPointF(-66, -124), 118, ink)
    draw_suit(painter, card.suit, QPointF(-66, -2), 104, ink)
    draw_suit(painter, card.suit, QPointF(78, 138), 76, ink, turn=180)


def _print_pips(painter: QPainter, card: Card, ink: str) -> None:
    height = 76 if card.rank <= 3 else 60 if card.rank <= 8 else 52
    for x, y in pips(card.rank):
        centre = QPointF(x * _PIP_REACH.x(), y * _PIP_REACH.y())
        draw_suit(painter, card.suit, centre, height, ink, turn=180 if y > 0 else 0)


def _print_ace(painter: QPainter, card: Card, ink: str) -> None:
    if card.suit == "S":
        inked("ace_of_spades", ink).render(painter, CARD)
    else:
        inked("ace", ink).render(painter, CARD)
        draw_suit(painter, card.suit, QPointF(0, _ACE_DROP[card.suit]), 98, ink)


def _print_court(painter: QPainter, card: Card, ink: str) -> None:
    """Draw the upper half once and print it twice, pixel for pixel so that it stays sharp."""
    device = painter.deviceTransform().mapRect(CARD).toRect()
    rows = (device.height() + 1) // 2
    upper = QRectF(CARD)
    upper.setHeight(CARD.height() * rows / device.height())
    half = blank(device.width(), rows, 1)
    with painting(half, upper) as half_painter:
        inked(f"courts/{card}", ink).render(half_painter, CARD)
    for turn in (180, 0):
        with placed(painter, _CENTRE, turn=turn):
            painter.drawPixmap(upper, half, QRectF(half.rect()))
