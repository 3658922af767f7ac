"""Where a board's lanes and holes are, in units that make it `WIDTH` wide.

Every lane goes out to the right, turns, and comes back. On the classic board the lanes run side
by side, as in a race. On the long board of tournaments each side has a part to itself.
"""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

WIDTH = 1000
FRAME = 5
GROUP, STREET = 5, 30
OUT, BACK = 0, 1  # The two legs of a lane.
HOLE_RADIUS = 3.2

_START, _START_PITCH, _FIRST_COLUMN = 39, 19, 63
_GAP = 0.62  # What parts one five from the next, beyond the usual step, in steps.
_TURN_ROOM = 37  # From the last hole to the far side of a turn, for the sign that may be there.
_TAG = 20


class Row(NamedTuple):
    side: int
    leg: int


class Band(NamedTuple):
    """Bare wood between rows, which may carry the numbers of one leg."""

    height: int
    numbers: int | None = None


# From top to bottom, by kind and number of sides.
_PLANS: dict[tuple[str, int], tuple[Row | Band, ...]] = {
    ("classic", 2): (
        *(Band(18, OUT), Row(0, OUT), Row(1, OUT)),
        Band(20),
        *(Row(1, BACK), Row(0, BACK), Band(18, BACK)),
    ),
    ("classic", 3): (
        *(Band(17, OUT), Row(0, OUT), Row(1, OUT), Row(2, OUT)),
        Band(6),
        *(Row(2, BACK), Row(1, BACK), Row(0, BACK), Band(17, BACK)),
    ),
    ("long", 2): (
        *(Band(18, OUT), Row(1, OUT), Row(1, BACK)),
        Band(20, BACK),
        *(Row(0, BACK), Row(0, OUT), Band(18, OUT)),
    ),
    ("long", 3): (
        *(Band(1), Row(1, OUT), Row(1, BACK)),
        *(Band(19, BACK), Row(2, BACK), Row(2, OUT), Band(19, OUT)),
        *(Row(0, OUT), Row(0, BACK), Band(1)),
    ),
}
_LANES = {2: 24, 3: 20}


class Track:
    def __init__(self, kind: str, sides: int, game_hole: int) -> None:
        self.sides, self.game_hole, self.row_holes = sides, game_hole, game_hole // 2
        self.side_by_side, self.lane = kind == "classic", _LANES[sides]
        self.rows: dict[Row, float] = {}  # The middle of each.
        self.bands: dict[float, Band] = {}  # By its middle.
        top = FRAME
        for part in _PLANS[kind, sides]:
            if isinstance(part, Row):
                self.rows[part] = top + self.lane / 2
                top += self.lane
            else:
                self.bands[top + part.height / 2] = part
                top += part.height
        self.board = QRectF(0, 0, WIDTH, top + FRAME)
        reach = max(map(self.turn_radius, range(sides))) + self.lane / 2
        self.turn_begins = WIDTH - FRAME - 5 - reach
        last_column = self.turn_begins - max(_TURN_ROOM - reach, 4)
        steps = self.row_holes - 1 + _GAP * (self.row_holes // GROUP - 1)
        self.step = (last_column - _FIRST_COLUMN) / steps

    def leg(self, hole: int) -> int:
        return BACK if hole > self.row_holes else OUT

    def across(self, hole: int) -> float:
        if hole <= 0:
            return _START + hole * _START_PITCH
        if hole >= self.game_hole:
            return _START - _START_PITCH / 2
        column = hole - 1 if self.leg(hole) == OUT else 2 * self.row_holes - hole
        return _FIRST_COLUMN + self.step * (column + column // GROUP * _GAP)

    def after(self, hole: int) -> float:
        """How far across it is half way from this hole to the next."""
        return (self.across(hole) + self.across(hole + 1)) / 2

    def centre(self, side: int, hole: int) -> QPointF:
        """Holes -1 and 0 are the start. Lanes that run side by side share their game hole."""
        shared = hole >= self.game_hole and self.side_by_side
        downs = [
            self.rows[Row(n, self.leg(hole))] for n in (range(self.sides) if shared else [side])
        ]
        return QPointF(self.across(hole), sum(downs) / len(downs))

    def turn_radius(self, side: int) -> float:
        return abs(self.rows[Row(side, OUT)] - self.rows[Row(side, BACK)]) / 2

    def tag(self, side: int, hole: int, length: float) -> QRectF:
        """Level with the hole, on the nearest bare wood that is broad enough."""
        at, box = self.centre(side, hole), QRectF(0, 0, length * _TAG, _TAG)
        broad = (down for down, band in self.bands.items() if band.height >= _TAG - 3)
        down = min(broad, key=lambda down: abs(down - at.y()))
        spill = (_TAG - self.bands[down].height) / 2  # Onto the frame, where it is next to that.
        if down < self.lane or down > self.board.bottom() - self.lane:
            down += spill if down > at.y() else -spill
        box.moveCenter(QPointF(at.x(), down))
        return box


track = cache(Track)
