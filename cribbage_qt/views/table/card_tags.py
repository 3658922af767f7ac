"""Words on cards: the starter, a hint, and who laid each when there are more than two seats."""

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.views.art.board import PEG_COLOURS
from cribbage_qt.views.table.caption import GOLD, INK, WHITE, Tag, part_of
from cribbage_qt.views.table.poses import Poses
from cribbage_qt.views.table.snapshot import Glow, Snapshot
from cribbage_qt.views.text.players import players_of

translate = QCoreApplication.translate

_OVER_THE_CARDS = 200
_NARROWEST = 56  # Pixels, for a word in the smallest type.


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
        laid = table.laid[table.restart :] if table.pile and table.rules.seats > 2 else ()
        rects = [poses[played.card].rect for played in laid]
        step = rects[1].left() - rects[0].left() if len(rects) > 1 else None
        for played, rect in zip(laid, rects, strict=True):
            box = part_of(rect, 0, 0.93, 0.8, 1.08)
            box.setWidth(min(box.width(), step or box.width()) - 2)
            track = table.seating.track(table.rules.side_of(played.seat))
            name = players_of(table.seating).who(played.seat)
            wanted.append((name, box, PEG_COLOURS[track].darker(125), WHITE))
        self.tags += [Tag(self._scene, _OVER_THE_CARDS) for _ in wanted[len(self.tags) :]]
        for tag, (text, box, fill, ink) in zip(self.tags, wanted, strict=False):
            tag.colour(fill, ink)
            tag.show(text, box)
        for tag in self.tags[len(wanted) :]:
            tag.show("", QRectF())


def _widened(box: QRectF) -> QRectF:
    wider = max(_NARROWEST - box.width(), 0) / 2
    return box.adjusted(-wider, -wider / 3, wider, wider / 3)
