"""The board and its pegs as pixmaps, and where a peg goes for each score.

Places are in logical pixels from the top left of a board that is drawn `width` wide.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from cribbage_qt.model.stored.settings import PEGS
from cribbage_qt.views.art.canvas import blank, faded, glow, painting, placed
from cribbage_qt.views.art.markings import ON_DARK, ON_PALE, PLAIN, draw_markings
from cribbage_qt.views.art.svg import colours_in, draw_part, drawing
from cribbage_qt.views.art.track import WIDTH, Track, track
from cribbage_qt.views.art.wood import CORNER, MAPLE, WALNUT, draw_plain_plank, draw_plank

KINDS = {"classic": (MAPLE, ON_PALE), "long": (WALNUT, ON_DARK)}
_COLOURS = ("#e0201c", "#1a5fe0", "#14913c", "#8f35d6", "#f58410", "#474a52")
PEG_COLOURS = dict(zip(PEGS, map(QColor, _COLOURS), strict=True))
MOST_SIDES = 3

_PEG = QRectF(-28, -36, 56, 72)
_PEG_IN_LANE = 67.5  # Its height without the white rim that it wears on the felt.


@dataclass(frozen=True)
class BoardStyle:
    kind: str = "classic"
    sides: int = 2
    game_hole: int = 121
    skunk_lines: tuple[int, ...] = (90, 60)  # The last hole before each.
    high_contrast: bool = False
    pegs: tuple[str, ...] = PEGS[:MOST_SIDES]  # Each side's colour.

    @property
    def aspect(self) -> float:
        return WIDTH / self._track.board.height()

    def height(self, width: int) -> int:
        return round(width / self.aspect)

    def pixmap(self, width: int, dpr: float) -> QPixmap:
        pixmap, (timber, finish) = blank(width, self.height(width), dpr), KINDS[self.kind]
        with painting(pixmap, self._track.board) as painter:
            if self.high_contrast:
                draw_plain_plank(painter, self._track.board)
            else:
                draw_plank(painter, self._track.board, timber)
            finish = PLAIN if self.high_contrast else finish
            lanes = tuple(
                (_tinted(pale, side, peg, 0), _tinted(deep, side, peg, 0))
                for side, (peg, (pale, deep)) in enumerate(
                    zip(self.pegs, finish.lanes, strict=False)
                )
            )
            draw_markings(painter, self._track, self.skunk_lines, finish._replace(lanes=lanes))
        return pixmap

    def shadow(self, width: int, dpr: float) -> QPixmap:
        border, height = shadow_margin(width), self.height(width)
        pixmap = blank(width + 2 * border, height + 2 * border, dpr)
        with painting(pixmap) as painter:
            under = QRectF(border, border * 1.35, width, height)
            glow(painter, under, CORNER * width / WIDTH, border * 0.6, faded("black", 0.6))
        return pixmap

    def hole(self, side: int, n: int, width: int) -> QPointF:
        """The centre of a hole. Holes -1 and 0 are the start."""
        return self._scaling(width).map(self._track.centre(side, n))

    def peg(self, side: int, width: int, dpr: float) -> QPixmap:
        """Its centre goes on the centre of its hole. It is as tall as a lane, and no taller."""
        scale = self._track.lane * width / WIDTH / _PEG_IN_LANE
        pixmap = blank(_PEG.width() * scale + 1, _PEG.height() * scale + 1, dpr)
        middle = QRectF(QPointF(), pixmap.deviceIndependentSize()).center()
        with painting(pixmap) as painter, placed(painter, middle, scale):
            draw_part(painter, drawing("pegs"), "shadow")
            draw_part(painter, _pegs(side, self.pegs[side]), f"peg-{side}")
        return pixmap

    def tag(
        self, side: int, n: int, width: int, length: float = 1.9, clear_of: Sequence[QRectF] = ()
    ) -> QRectF:
        """A place for words about the peg in this hole, `length` times as long as it is tall.

        It hides no hole or peg, and slides along the board to stay on it and off `clear_of`.
        """
        best = self._scaling(width).mapRect(self._track.tag(side, n, length))
        long = best.width()
        lefts = [min(max(best.left(), 0), width - long)]
        lefts += [left for box in clear_of for left in (box.right() + 1, box.left() - 1 - long)]
        boxes = (
            best.translated(left - best.left(), 0) for left in lefts if 0 <= left <= width - long
        )
        return min(
            boxes, key=lambda box: (any(map(box.intersects, clear_of)), abs(box.x() - best.x()))
        )

    @property
    def _track(self) -> Track:
        return track(self.kind, self.sides, self.game_hole)

    def _scaling(self, width: int) -> QTransform:
        return QTransform.fromScale(width / WIDTH, self.height(width) / self._track.board.height())


def shadow_margin(width: int) -> int:
    """How far a board's shadow reaches beyond each of its sides."""
    return max(6, round(width * 0.012))


def peg_badge(side: int, peg: str, height: int, dpr: float) -> QPixmap:
    pixmap = blank(height * _PEG.width() / _PEG.height(), height, dpr)
    with painting(pixmap, _PEG) as painter:
        draw_part(painter, drawing("pegs"), f"rim-{side}")
        draw_part(painter, _pegs(side, peg), f"peg-{side}")
    return pixmap


@cache
def _pegs(side: int, peg: str) -> QSvgRenderer:
    """A side's peg has a shape of its own, and is drawn in that side's usual colour."""
    colours = colours_in("pegs") if peg != PEGS[side] else ()
    return drawing("pegs", tuple((one, _tinted(one, side, peg, 1)) for one in colours))


def _tinted(colour: str, side: int, peg: str, shading: int) -> str:
    """What was drawn for a side's usual colour, in another. With no `shading` it stays as light."""
    if peg == PEGS[side]:
        return colour
    drawn, usual, wanted = QColor(colour), PEG_COLOURS[PEGS[side]], PEG_COLOURS[peg]
    strength = drawn.saturationF() * wanted.saturationF() / usual.saturationF()
    light = drawn.valueF() * (wanted.valueF() / usual.valueF()) ** shading
    return QColor.fromHsvF(wanted.hueF(), min(strength, 1), min(light, 1)).name()


_GOLD, _RIM = QColor("#ffe14d"), QColor("#2a1c05")


def par_marks(style: BoardStyle, holes: Sequence[Sequence[int]], width: int, dpr: float) -> QPixmap:
    """A gold ring round each of `holes`, which are by track. A peg in one leaves it showing."""
    pixmap = blank(width, style.height(width), dpr)
    radius = 0.44 * QLineF(style.hole(0, 1, width), style.hole(0, 2, width)).length()
    centres: list[QPointF] = [
        style.hole(track, hole, width) for track, some in enumerate(holes) for hole in some
    ]
    with painting(pixmap) as painter:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, thickness in ((_RIM, 0.75), (_GOLD, 0.45)):
            painter.setPen(QPen(colour, thickness * radius))
            for centre in centres:
                painter.drawEllipse(centre, radius, radius)
    return pixmap
