"""Words on cards: the starter, a hint, the card from the pack, and the count that each made."""

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table.caption import GOLD, INK, WHITE, Tag, least_tag, part_of
from cribbage_qt.views.table.poses import FROM_PACK, Poses
from cribbage_qt.views.table.snapshot import Snapshot

translate = QCoreApplication.translate

_OVER_THE_CARDS = 200
_NARROWEST_FIGURE = 19


class CardTags:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.tags: list[Tag] = []

    def show(self, snapshot: Snapshot, poses: Poses) -> None:
        table, marks = snapshot.state, snapshot.marks
        wanted: list[tuple[str, QRectF, QColor, QColor]] = []
        if table.starter and table.starter in poses:
            box = _widened(part_of(poses[table.starter].rect, 0.1, 0.95, 0.9, 1.1))
            wanted.append((translate("Table", "Starter"), box, GOLD, INK))
        for card in marks.lit if marks.glow is Glow.HINT else ():
            if card in poses and card not in marks.picked:
                box = part_of(poses[card].rect, 0.22, -0.1, 0.78, 0.04)
                wanted.append((translate("Table", "Hint"), box, QColor(Glow.HINT.value), INK))
        # Round a table, the count that each card made shows the order in which they were laid.
        laid = table.laid[table.restart :] if table.pile and table.rules.seats > 2 else ()
        for played in laid:
            box = part_of(poses[played.card].rect, 0, 0.8, 0.56, 1.04)
            box.setWidth(max(box.width(), _NARROWEST_FIGURE))
            colours = (GOLD, INK) if played is laid[-1] else (INK, WHITE)
            wanted.append((str(played.count), box, *colours))
        if (pose := poses.get(FROM_PACK)) and table.bottom not in table.have_thrown:
            box = _widened(part_of(pose.rect, 0, 0.42, 1, 0.68))
            wanted.append((translate("Table", "Pack"), box, GOLD, INK))
        self.tags += [Tag(self._scene, _OVER_THE_CARDS) for _ in wanted[len(self.tags) :]]
        for tag, (text, box, fill, ink) in zip(self.tags, wanted, strict=False):
            tag.colour(fill, ink)
            tag.show(text, box)
        for tag in self.tags[len(wanted) :]:
            tag.show("", QRectF())


def _widened(box: QRectF) -> QRectF:
    wider, taller = max(4 * least_tag() - box.width(), 0), max(least_tag() - box.height(), 0)
    return box.adjusted(-wider / 2, -taller / 2, wider / 2, taller / 2)
