"""A player's name, score and peg, ringed in gold on their turn."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.views.art.board import peg_badge
from cribbage_qt.views.table.caption import FAINT, GOLD, SHADE, Caption, Panel, Tag, part_of

_LONG_ROLE = 10  # Letters.


class Plate:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._panel = Panel(scene)
        self._badge = scene.addPixmap(QPixmap())
        self._badge.setZValue(2)
        self.name, self.score = Caption(scene, bold=True), Caption(scene, bold=True)
        self.role = Tag(scene, 2)
        self._box = QRectF()
        self._placed: tuple[QRectF, float, int] | None = None

    def place(self, box: QRectF, dpr: float, track: int) -> None:
        if (box, dpr, track) == self._placed:
            return
        self._box, self._placed = box, (box, dpr, track)
        badge = peg_badge(track, round(box.height() * 0.62), dpr)
        size, centre = badge.deviceIndependentSize(), part_of(box, 0.03, 0, 0.3, 1).center()
        self._badge.setPixmap(badge)
        self._badge.setPos(
            round(centre.x() - size.width() / 2), round(centre.y() - size.height() / 2)
        )

    def hide(self) -> None:
        self._placed = None
        self._badge.setPixmap(QPixmap())
        self._panel.show(None, 0, SHADE, QPen())
        for part in (self.name, self.score):
            part.show_line("", self._box, 1)
        self.role.show("", self._box)

    def show(self, name: str, score: int, role: str, to_move: bool) -> None:
        box, tall = self._box, self._box.height()
        pen = QPen(GOLD, tall / 30) if to_move else QPen(FAINT, 1)
        self._panel.show(box, tall / 7, SHADE, pen)
        self.name.show_line(name, part_of(box, 0.3, 0.03, 0.97, 0.36), tall * 0.22)
        self.score.show_line(str(score), part_of(box, 0.3, 0.23, 0.97, 0.93), tall * 0.5)
        left = 0.36 if len(role) < _LONG_ROLE else 0.06
        self.role.show(role, part_of(box, left, 0.87, 0.94 if left < 0.3 else 0.91, 1.12))
