"""The table's own cards, board, pegs and portraits, as files for a phone's page."""

import re
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256

from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator

from cribbage_qt import __version__, serial
from cribbage_qt.engine.cards import DECK, JACK, Card
from cribbage_qt.remote.phones.server import Server
from cribbage_qt.resources import FOLDER
from cribbage_qt.views.art.board import BoardStyle, peg_badge
from cribbage_qt.views.art.cards import BACKS, DECKS, ink, lay_paper
from cribbage_qt.views.art.faces import CARD, print_indices
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.art.svg import inked
from cribbage_qt.views.table.plate import Subject
from cribbage_qt.views.text.names import card_name, card_sign

_BOARD_PIXELS, _FACE_PIXELS = 1500, 128


def offered(server: Server, make: Callable[..., bytes], *looks: object) -> str:
    """The path of what `make` makes of these `looks`. A browser may keep it."""
    name = sha256(repr((__version__, make.__name__, looks)).encode()).hexdigest()[:16]
    if not server.offers(path := f"/art/{name}.json"):
        server.offer(path, make(*looks))
    return path


@lru_cache(maxsize=2)
def cards(deck: str, four_colour: bool, back: str) -> bytes:
    """Every card, so that what a page fetches says nothing of its hand."""
    faces = {
        str(card): _as_address(_face(deck, card, ink(card.suit, four_colour))) for card in DECK
    }
    faces |= {f"sign {card}": card_sign(card) for card in DECK}
    faces |= {f"name {card}": card_name(card) for card in DECK}
    pattern = _drawn(lambda painter: inked(*BACKS[back]).render(painter, CARD))
    faces["back"] = _as_address(_drawn(_paper) + pattern)
    return serial.dumps(faces).encode()


def board(style: BoardStyle, faces: tuple[Subject | None, ...]) -> bytes:
    """With each side's peg, and each seat's portrait."""
    wood = style.pixmap(_BOARD_PIXELS, 1).toImage()
    few_colours = Qt.ImageConversionFlag.ThresholdDither | Qt.ImageConversionFlag.AvoidDither
    pictures = {"board": _png(wood.convertToFormat(QImage.Format.Format_RGB444, few_colours))}
    for side in range(style.sides):
        pictures[f"peg {side}"] = _png(peg_badge(side, style.pegs[side], _FACE_PIXELS, 1))
    for seat, subject in enumerate(faces):
        if subject:
            pictures[f"face {seat}"] = _png(portrait(*subject, _FACE_PIXELS, 1))
    return serial.dumps(pictures).encode()


def hole_at(style: BoardStyle, side: int, hole: int) -> tuple[float, float]:
    """In hundredths of the board's width and height."""
    at: QPointF = style.hole(side, hole, _BOARD_PIXELS)
    return round(100 * at.x() / _BOARD_PIXELS, 2), round(
        100 * at.y() / style.height(_BOARD_PIXELS), 2
    )


def _face(deck: str, card: Card, colour: str) -> str:
    """A court's figure is its own drawing, twice, which the browser can repeat for itself."""
    if deck != "classic" or card.rank < JACK:
        return _drawn(_paper) + _drawn(lambda painter: DECKS[deck](painter, card, colour))
    figure = _inside((FOLDER / "art" / "courts" / f"{card}.svg").read_text(encoding="utf-8"))
    x, y, wide, tall = CARD.x(), CARD.y(), CARD.width(), CARD.height() / 2 + 0.5
    box = f'x="{x}" y="{y}" width="{wide}" height="{tall}" viewBox="{x} {y} {wide} {tall}"'
    half = f'<g id="half" color="{colour}"><svg {box}>{figure}</svg></g>'
    twice = f'{half}<use href="#half" transform="rotate(180)"/>'
    return _drawn(_paper) + twice + _drawn(lambda painter: print_indices(painter, card, colour))


def _paper(painter: QPainter) -> None:
    lay_paper(painter, 2)


def _drawn(draw: Callable[[QPainter], None]) -> str:
    file, svg = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(file)
    with QPainter(svg) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        draw(painter)
    text = _inside(bytes(file.data().data()).decode())
    return re.sub(r'font-\w+="[^"]*"|<g [^>]*>\s*</g>', "", text)  # Qt writes many of each.


def _inside(svg: str) -> str:
    """With the styles that its root gives it."""
    return svg[svg.index("<svg") :].replace("<svg", "<g", 1).replace("</svg>", "</g>")


def _as_address(drawing: str) -> str:
    box = f"{CARD.x()} {CARD.y()} {CARD.width()} {CARD.height()}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{drawing}</svg>'
    return f"data:image/svg+xml,{' '.join(svg.split()).replace('%', '%25').replace('#', '%23')}"


def _png(picture: QImage | QPixmap) -> str:
    file = QBuffer()
    QImageWriter(file, b"png").write(picture.toImage() if isinstance(picture, QPixmap) else picture)
    return f"data:image/png;base64,{b64encode(file.data().data()).decode()}"
