"""What is inlaid, written and drilled in the board, in the units of its `Track`."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cribbage_qt.views.art.canvas import blank, painting, placed
from cribbage_qt.views.art.svg import draw_letters, draw_part, inked
from cribbage_qt.views.art.track import BACK, GROUP, HOLE_RADIUS, OUT, STREET, Row, Track


class Finish(NamedTuple):
    lanes: tuple[tuple[str, str], ...]  # By side: the odd streets' colour, and the even ones'.
    edge: str
    ink: str  # On the bare wood.
    paper: str  # On the ink.


_LANES = (("#ffe2d8", "#fcc0b1"), ("#e2effe", "#b9d7f8"), ("#e6f6d8", "#bee3ad"))
ON_PALE = Finish(_LANES, edge="#4a2810", ink="#351806", paper="#ffffff")
ON_DARK = Finish(_LANES, edge="#1c0c04", ink="#fff1cf", paper="#1c0c04")
PLAIN = Finish(_LANES, edge="#000000", ink="#000000", paper="#ffffff")

_FITTING_HOLE = 7.8  # The radius of the hole in fittings.svg, and of its star.
_FITTING_STAR = 44
_NUMBER = 12.5
_SKUNK_LINE = 5.5


def draw_markings(
    painter: QPainter, track: Track, skunk_lines: tuple[int, ...], finish: Finish
) -> None:
    for side in range(track.sides):
        _draw_lane(painter, track, side, finish)
    for hole in range(0, track.game_hole - 1, GROUP):
        weight = _SKUNK_LINE if hole in skunk_lines else 0.7 if hole % STREET else 2
        _rule_after(painter, track, hole, QPen(QColor(finish.edge), weight))
    _draw_numbers(painter, track, finish.ink)
    for count, hole in enumerate(sorted(skunk_lines, reverse=True), 1):
        _draw_skunk_sign(painter, track, hole, "S" * count, finish)
    _draw_holes(painter, track, finish.edge)


def _draw_lane(painter: QPainter, track: Track, side: int, finish: Finish) -> None:
    """A coloured inlay from the start, round the turn, to the game hole. Streets alternate."""
    out, back = (track.rows[Row(side, leg)] for leg in (OUT, BACK))
    radius, game = track.turn_radius(side), track.centre(side, track.game_hole)
    turn = QRectF(track.turn_begins - radius, min(out, back), 2 * radius, 2 * radius)
    way = 1 if out < back else -1
    route = QPainterPath(track.centre(side, -1))
    route.arcTo(turn, 90 * way, -180 * way)
    home = QPointF(game.x() + 16, back), game
    for point in home:
        route.lineTo(point)
    pale, deep = finish.lanes[side]
    painter.strokePath(route, _pen(finish.edge, track.lane + 0.4, Qt.PenCapStyle.RoundCap))
    painter.strokePath(route, _pen(pale, track.lane - 1.6, Qt.PenCapStyle.RoundCap))
    for last in range(2 * STREET, track.game_hole, 2 * STREET):
        first = last - STREET
        street = QPainterPath()
        if first == track.row_holes:
            street.moveTo(turn.right(), turn.center().y())
            street.arcTo(turn, 0, -90 * way)
        else:
            street.moveTo(track.after(first), track.centre(side, last).y())
        if last == track.row_holes:
            street.arcTo(turn, 90 * way, -90 * way)
        else:
            for point in home:
                street.lineTo(point)
        painter.strokePath(street, _pen(deep, track.lane - 1.6))


def _pen(colour: str, width: float, cap: Qt.PenCapStyle = Qt.PenCapStyle.FlatCap) -> QPen:
    return QPen(QColor(colour), width, c=cap, j=Qt.PenJoinStyle.RoundJoin)


def _rule_after(painter: QPainter, track: Track, hole: int, pen: QPen) -> None:
    """A line across every lane, between this hole and the next."""
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    for side in range(track.sides):
        if hole == track.row_holes:
            middle, half = _apex(track, side), QPointF(track.lane / 2, 0)
        else:
            middle = QPointF(track.after(hole), track.centre(side, hole).y())
            half = QPointF(0, track.lane / 2)
        painter.drawLine(middle - half, middle + half)
    painter.setPen(Qt.PenStyle.NoPen)


def _apex(track: Track, side: int) -> QPointF:
    down = (track.rows[Row(side, OUT)] + track.rows[Row(side, BACK)]) / 2
    return QPointF(track.turn_begins + track.turn_radius(side), down)


def _draw_numbers(painter: QPainter, track: Track, ink: str) -> None:
    """Every tenth hole, or every fifth on a short board, with arrows between."""
    every = GROUP if track.row_holes == STREET else 2 * GROUP
    for down, band in track.bands.items():
        for hole in range(every, track.game_hole, every):
            if track.leg(hole) == band.numbers:
                at = QPointF(track.across(hole), down)
                draw_letters(painter, str(hole), at, _NUMBER, ink)
                at.setX(track.across(hole - every // 2))
                with placed(painter, at, 0.45, turn=180 * track.leg(hole)):
                    draw_part(painter, inked("fittings", ink), "arrow")


def _draw_skunk_sign(painter: QPainter, track: Track, hole: int, sign: str, finish: Finish) -> None:
    """A flag on the safe side of the line, or at the turn a plate on the line itself."""
    plate = QRectF(0, 0, 6 + 10 * len(sign), 17)
    if hole != track.row_holes:
        across = track.after(hole) + (plate.width() / 2 + 0.5) * (-1) ** track.leg(hole)
        downs = (down for down, band in track.bands.items() if band.numbers == track.leg(hole))
        places = [QPointF(across, down) for down in downs]
    elif track.side_by_side:
        places = [(_apex(track, 0) + _apex(track, track.sides - 1)) / 2]
    else:
        inset = QPointF((track.lane - plate.width()) / 2 + 1, 0)
        places = [_apex(track, side) + inset for side in range(track.sides)]
    for place in places:
        plate.moveCenter(place)
        painter.setBrush(QColor(finish.ink))
        painter.setPen(QPen(QColor(finish.edge), 1))
        painter.drawRoundedRect(plate, 3, 3)
        painter.setPen(Qt.PenStyle.NoPen)
        draw_letters(painter, sign, place, _NUMBER, finish.paper)


def _draw_holes(painter: QPainter, track: Track, ink: str) -> None:
    """One hole is drawn at twice the size and stamped, which keeps its place to under a pixel."""
    fittings, sides = inked("fittings", ink), range(track.sides)
    star = track.lane * (0.9 if track.side_by_side else 0.54)
    for side in sides[:1] if track.side_by_side else sides:
        with placed(painter, track.centre(side, track.game_hole), star / _FITTING_STAR):
            draw_part(painter, fittings, "star")
    box = QRectF(-5, -5, 10, 10)
    pixels = 2 * box.width() * painter.deviceTransform().m11()
    stamp = blank(pixels, pixels, 1)
    with painting(stamp, box) as stamper, placed(stamper, QPointF(), HOLE_RADIUS / _FITTING_HOLE):
        draw_part(stamper, fittings, "hole")
    whole = QRectF(stamp.rect())
    for side in sides:
        for hole in range(-1, track.game_hole + 1):
            painter.drawPixmap(box.translated(track.centre(side, hole)), stamp, whole)
