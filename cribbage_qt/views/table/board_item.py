"""The board, and the pegs that leapfrog along it."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QPropertyAnimation, QRectF
from PySide6.QtGui import QFontMetricsF, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QGraphicsWidget

from cribbage_qt.model.game.prompt import Seating
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.model.stored.settings import Preferences
from cribbage_qt.views.art import board
from cribbage_qt.views.art.board import par_marks
from cribbage_qt.views.table.caption import WHITE, Tag, table_font
from cribbage_qt.views.table.card_item import finish, pixmap_child
from cribbage_qt.views.table.table_words import holes_needed, last_jump

_ARC_STEPS = 12
_LEAST_TAG = 15  # Pixels tall, for the smallest type.
_PEG_Z, _LEAPING_Z, _LABEL_Z = 3, 6, 5
_ROOMY = 480  # Pixels. On a narrower board, more words would hide the pegs.


def style_for(seating: Seating, preferences: Preferences) -> board.BoardStyle:
    rules, plain = seating.rules, preferences.felt == "contrast"
    holes = rules.game_hole, rules.skunk_lines
    return board.BoardStyle(preferences.board, rules.sides, *holes, plain, seating.colours)


class Peg:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.hole = 0
        self.item = QGraphicsWidget()
        self.picture = pixmap_child(self.item)
        scene.addItem(self.item)
        self._leap = QPropertyAnimation(self.item, b"pos", self.item)
        self._leap.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._leap.finished.connect(self._land)

    def put(self, point: QPointF) -> None:
        self._leap.stop()
        self.item.setPos(point)
        self._land()

    def leap(self, end: QPointF, height: float, ms: int) -> None:
        """Lift out of the hole, arc over, and drop."""
        self.settle()
        start = self.item.pos()
        for step in range(_ARC_STEPS + 1):
            time = step / _ARC_STEPS
            along = time * time * (3 - 2 * time)
            rise = QPointF(0, -4 * height * time * (1 - time))
            self._leap.setKeyValueAt(time, start + (end - start) * along + rise)
        self._leap.setDuration(ms)
        self.item.setZValue(_LEAPING_Z)
        self._leap.start()

    def settle(self) -> None:
        finish(self._leap)

    def _land(self) -> None:
        self.item.setZValue(_PEG_Z + self.item.y() / 1e4)  # Nearer pegs stand in front.


class BoardItem:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._shadow, self._wood = scene.addPixmap(QPixmap()), scene.addPixmap(QPixmap())
        self._par_marks = scene.addPixmap(QPixmap())
        self.par: Sequence[Sequence[int]] = ()
        sides = range(board.MOST_SIDES)
        self.pegs = [(Peg(scene), Peg(scene)) for _ in sides]  # Back, then front.
        self.labels, self._tags = [Tag(scene, _LABEL_Z) for _ in sides], [QRectF() for _ in sides]
        self._box, self._style = QRectF(), board.BoardStyle()

    def place(self, box: QRectF, dpr: float, style: board.BoardStyle) -> None:
        self._box, self._style, width = box, style, round(box.width())
        reach = board.shadow_margin(width)
        self._shadow.setPixmap(style.shadow(width, dpr))
        self._shadow.setPos(box.topLeft() - QPointF(reach, reach))
        self._wood.setPixmap(style.pixmap(width, dpr))
        self._wood.setPos(box.topLeft())
        self.mark_par(self.par)
        for side, pair in enumerate(self.pegs):
            for peg in pair:
                peg.item.setVisible(side < style.sides)
                if side >= style.sides:
                    continue
                peg.picture.setPixmap(picture := style.peg(side, width, dpr))
                size = picture.deviceIndependentSize()
                peg.picture.setOffset(-size.width() / 2, -size.height() / 2)
                peg.hole = min(peg.hole, style.game_hole)
                peg.put(self.point(side, peg.hole))
            self._label(side, "")

    def mark_par(self, holes: Sequence[Sequence[int]]) -> None:
        """Ring these holes, which are by side."""
        self.par, width, dpr = (
            holes,
            round(self._box.width()),
            self._wood.pixmap().devicePixelRatio(),
        )
        marks = par_marks(self._style, holes, width, dpr) if holes and width else QPixmap()
        self._par_marks.setPixmap(marks)
        self._par_marks.setPos(self._box.topLeft())

    def point(self, side: int, hole: int) -> QPointF:
        return self._box.topLeft() + self._style.hole(side, hole, round(self._box.width()))

    def follow(self, table: TableState, ms: int) -> None:
        """Every side's pegs, with its last jump and the holes that it needs."""
        for side in range(table.rules.sides):
            said = last_jump(table, side), holes_needed(table, side)
            label = " · ".join(filter(None, said)) if self._box.width() >= _ROOMY else said[0]
            self.show(side, table.back_pegs[side], table.scores[side], label, ms)

    def show(self, side: int, back: int, front: int, label: str, ms: int) -> None:
        """Put a side's pegs in their holes: by a leap, if the front one has just been passed."""
        holes = (back if front else -1, front)
        rear, lead = self.pegs[side]
        if holes != (rear.hole, lead.hole):
            if ms and lead.hole == back:
                rear.hole = front
                rear.leap(self.point(side, front), 0.2 * self._box.height(), ms)
                self.pegs[side] = (lead, rear)
            else:
                for peg, hole in zip((rear, lead), holes, strict=True):
                    peg.hole = hole
                    peg.put(self.point(side, hole))
        self._label(side, label)

    def settle(self) -> None:
        for pair in self.pegs:
            for peg in pair:
                peg.settle()

    def _label(self, side: int, text: str) -> None:
        """The "+6" or "needs 7" beside the front peg."""
        box, width = QRectF(0, 0, 1, 1), round(self._box.width())
        if text:
            colour = board.PEG_COLOURS[self._style.pegs[side]]
            self.labels[side].colour(colour.darker(135), WHITE)
            hole = self.pegs[side][1].hole
            tall = self._style.tag(side, hole, width).height()
            wide = QFontMetricsF(table_font(0.7 * tall, bold=True)).horizontalAdvance(text)
            length = max(1.9, 1.06 * wide / tall + 0.5)
            box = self._style.tag(side, hole, width, length, self._tags[:side])
        self._tags[side] = box
        taller = max(_LEAST_TAG - box.height(), 0) / 2
        box = box.adjusted(0, -taller, 0, taller)
        self.labels[side].show(text, box.translated(self._box.topLeft()))
