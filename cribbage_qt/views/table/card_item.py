"""One card on the table.

It is made of Qt's own items and animates their own properties. Painting in Python would wait
for the interpreter whenever the computer thinks.
"""

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPointF,
    QPropertyAnimation,
    QRectF,
    Qt,
)
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScale, QGraphicsScene, QGraphicsWidget

from cribbage_qt.engine.cards import Card
from cribbage_qt.views.art.cards import card_width, margin
from cribbage_qt.views.art.sprites import Sprites
from cribbage_qt.views.table.poses import Pose

_HELD_Z = 500
_EDGE_ON = 0.02


def finish(animation: QAbstractAnimation) -> None:
    """Jump to the end. Unlike `stop`, this sets the end values and emits `finished`."""
    if animation.state() is QAbstractAnimation.State.Running:
        animation.setCurrentTime(animation.totalDuration())


def pixmap_child(parent: QGraphicsWidget) -> QGraphicsPixmapItem:
    item = QGraphicsPixmapItem(parent)
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


class _Motion(QObject):
    """A card's animations: a glide, and the two halves of a flip."""

    def __init__(self, item: QGraphicsWidget) -> None:
        super().__init__(item)
        self.squeeze = QGraphicsScale(self)
        item.setTransformations([self.squeeze])
        self.glide = QParallelAnimationGroup(self)
        self.tracks = [QPropertyAnimation(item, name) for name in (b"pos", b"scale", b"rotation")]
        for track in self.tracks:
            track.setEasingCurve(QEasingCurve.Type.OutCubic)
            self.glide.addAnimation(track)
        self.close, self.open = (
            QPropertyAnimation(self.squeeze, b"xScale", self) for _ in range(2)
        )
        self.close.setEndValue(_EDGE_ON)
        self.open.setEndValue(1.0)
        self.all = (self.glide, self.close, self.open)

    def stop(self) -> None:
        for animation in self.all:
            animation.stop()
        self.squeeze.setXScale(1)

    def flip(self, ms: int) -> None:
        if self.close.state() is QAbstractAnimation.State.Stopped:
            self.open.stop()
            self.close.setDuration(ms // 2)
            self.open.setDuration(ms // 2)
            self.close.start()


class CardItem(QObject):
    def __init__(self, scene: QGraphicsScene, pose: Pose, sprites: Sprites) -> None:
        super().__init__(scene)
        self.pose, self._sprites = pose, sprites
        self.leaving = False
        self.showing: Card | None = None  # The face now up, which trails the pose in a flip.
        self.item = QGraphicsWidget()
        scene.addItem(self.item)
        self._shadow, self._picture, self._veil, self._halo = (
            pixmap_child(self.item) for _ in range(4)
        )
        self._motion: _Motion | None = None  # Made at the first move, to spare start-up.

    def put(self, pose: Pose, sprites: Sprites) -> None:
        """Be at `pose` at once."""
        if self._motion:
            self._motion.stop()
        self.pose, self._sprites, self.showing = pose, sprites, pose.face
        self.item.setPos(pose.centre)
        self.item.setScale(1)
        self.item.setRotation(pose.angle)
        self._dress()
        self._arrive()

    def glide(self, pose: Pose, ms: int) -> None:
        if not ms:
            self.put(pose, self._sprites)
            return
        if self._motion is None:
            self._motion = _Motion(self.item)
            self._motion.glide.finished.connect(self._arrive)
            self._motion.close.finished.connect(self._turn_over)
        self._motion.glide.stop()
        self.item.setScale(self.item.scale() * self.pose.height / pose.height)
        self.item.setZValue(max(self.item.zValue(), pose.z))
        self.pose = pose
        self._dress()
        starts = (self.item.pos(), self.item.scale(), self.item.rotation())
        ends = (pose.centre, 1.0, float(pose.angle))
        for track, start, end in zip(self._motion.tracks, starts, ends, strict=True):
            track.setStartValue(start)
            track.setEndValue(end)
            track.setDuration(ms)
        self._motion.glide.start()
        if pose.face != self.showing:
            self._motion.flip(ms)

    def settle(self) -> None:
        for animation in self._motion.all if self._motion else ():
            finish(animation)

    def hold_at(self, centre: QPointF) -> None:
        self.settle()
        self.item.setZValue(_HELD_Z)
        self.item.setPos(centre)

    def covers(self, point: QPointF) -> bool:
        """Whether `point` is on the card, or where it lay before it was lifted."""
        width, height = card_width(self.pose.height), self.pose.height
        area = QRectF(-width / 2, -height / 2, width, height + self.pose.lifted)
        return area.contains(self.item.mapFromScene(point))

    def _turn_over(self) -> None:
        self.showing = self.pose.face
        self._dress()
        if self._motion:
            self._motion.open.start()

    def _arrive(self) -> None:
        self.item.setZValue(self.pose.z)
        self.item.setVisible(not self.leaving)

    def _dress(self) -> None:
        pose, sprites, height = self.pose, self._sprites, self.pose.height
        corner = QPointF(-(card_width(height) // 2), -(height // 2))
        outside = corner - QPointF(margin(height), margin(height))
        for item, pixmap, offset in (
            (self._shadow, sprites.shadow(height), outside),
            (self._picture, sprites.card(self.showing, height), corner),
            (self._veil, sprites.veil(height) if pose.dim else QPixmap(), corner),
            (self._halo, sprites.halo(pose.glow, height) if pose.glow else QPixmap(), outside),
        ):
            item.setPixmap(pixmap)
            item.setOffset(offset)
