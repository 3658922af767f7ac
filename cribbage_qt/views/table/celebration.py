"""A rosette where the deck lies, and confetti. With reduced motion there is the rosette alone."""

from random import Random

from PySide6.QtCore import QEasingCurve, QParallelAnimationGroup, QPointF, QPropertyAnimation
from PySide6.QtWidgets import QGraphicsScene, QGraphicsWidget

from cribbage_qt.views.art.rosettes import CONFETTI, rosette, scrap
from cribbage_qt.views.table.card_item import finish, pixmap_child
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.snapshot import Occasion

_ROSETTE_Z, _CONFETTI_Z = 205, 300
_SCRAPS = 48


class Celebration:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.occasion: Occasion | None = None
        self.rosette, self.confetti = QGraphicsWidget(), QGraphicsWidget()
        for item, z in ((self.rosette, _ROSETTE_Z), (self.confetti, _CONFETTI_Z)):
            scene.addItem(item)
            item.setZValue(z)
            item.hide()
        self._picture = pixmap_child(self.rosette)
        self._drawn: object = None
        self._motion = QParallelAnimationGroup(scene)
        self._motion.finished.connect(self.confetti.hide)
        self._scraps = [QGraphicsWidget(self.confetti) for _ in range(_SCRAPS)]
        self._papers = [pixmap_child(one) for one in self._scraps]

    def show(self, occasion: Occasion | None, geometry: Geometry, dpr: float, ms: int) -> None:
        """A new occasion is marked by motion that lasts `ms`."""
        fresh, self.occasion = occasion != self.occasion, occasion
        if fresh:
            finish(self._motion)
        self.rosette.setVisible(occasion is not None)
        if occasion is None:
            return
        wanted = occasion.rosette, round(1.22 * geometry.pile_card), dpr
        if wanted != self._drawn:
            self._drawn = wanted
            self._picture.setPixmap(picture := rosette(*wanted))
            size = picture.deviceIndependentSize()
            self._picture.setOffset(-(size.width() // 2), -(size.height() // 2))
        self.rosette.setPos(QPointF(geometry.deck.toPoint()))
        if fresh and ms:
            self._motion.clear()
            self._move(self.rosette, b"scale", 0.1, 1.0, ms // 5, QEasingCurve.Type.OutBack)
            if occasion.cheered:
                self._scatter(geometry, dpr, ms)
            self._motion.start()

    def _scatter(self, geometry: Geometry, dpr: float, ms: int) -> None:
        dice, size, unit = Random(), geometry.size, geometry.unit
        for n, (one, paper) in enumerate(zip(self._scraps, self._papers, strict=True)):
            paper.setPixmap(scrap(CONFETTI[n % len(CONFETTI)], dice.uniform(11, 19) * unit, dpr))
            start = QPointF(dice.uniform(0, size.width()), -dice.uniform(20, 420) * unit)
            end = QPointF(start.x() + dice.uniform(-120, 120) * unit, size.height() + 30 * unit)
            time = round(ms * dice.uniform(0.6, 1))
            self._move(one, b"pos", start, end, time, QEasingCurve.Type.InSine)
            self._move(one, b"rotation", 0.0, dice.uniform(-900, 900), time)
        self.confetti.show()

    def _move(
        self,
        item: QGraphicsWidget,
        name: bytes,
        start: object,
        end: object,
        ms: int,
        curve: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        motion = QPropertyAnimation(item, name, self._motion)
        motion.setStartValue(start)
        motion.setEndValue(end)
        motion.setDuration(ms)
        motion.setEasingCurve(curve)
