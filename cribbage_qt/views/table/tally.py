"""The counts of the show, side by side, so that none is gone before it has been read."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.engine.calls import capital, hand_parts
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.events import Counted
from cribbage_qt.engine.rules import CRIB_SIZE
from cribbage_qt.engine.show import counter_at
from cribbage_qt.views.table.caption import FAINT, GOLD, SHADE, Caption, Panel, part_of
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.poses import in_tally
from cribbage_qt.views.table.snapshot import Snapshot
from cribbage_qt.views.table.sprites import Sprites
from cribbage_qt.views.text.players import players_of

translate = QCoreApplication.translate


class Tile:
    """One hand or crib. Its cards are the table's own, which come to lie on it."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._panel = Panel(scene)
        self.title, self.parts = Caption(scene, bold=True), Caption(scene)
        self.points = Caption(scene, GOLD, bold=True)

    def show(self, box: QRectF | None, title: str, counted: Counted | None, lit: bool) -> None:
        area = box or QRectF()
        tall = area.height()
        self._panel.show(box, tall / 14, SHADE, QPen(GOLD, tall / 60) if lit else QPen(FAINT, 1))
        self.title.show_line(title, part_of(area, 0.03, 0.02, 0.97, 0.19), 0.11 * tall)
        points, parts = (str(counted.count.points), in_brief(counted)) if counted else ("", "")
        pixels = min(0.27 * tall, 0.19 * area.width())
        self.points.show(points, part_of(area, 0.69, 0.2, 0.99, 0.64), pixels)
        self.parts.show(parts, part_of(area, 0.04, 0.66, 0.96, 0.98), 0.1 * tall)


class Tally:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.tiles: list[Tile] = []
        # Pictures of the cards that are out in the middle of the table.
        self._copies = [scene.addPixmap(QPixmap()) for _ in range(CRIB_SIZE)]
        for copy in self._copies:
            copy.setZValue(2)

    def show(self, snapshot: Snapshot, geometry: Geometry, sprites: Sprites, sort: str) -> None:
        table, players = snapshot.state, players_of(snapshot.state.seating)
        boxes = geometry.tally if snapshot.tally is not None else []
        self.tiles += [Tile(self._scene) for _ in boxes[len(self.tiles) :]]
        for tile in self.tiles[len(boxes) :]:
            tile.show(None, "", None, False)
        for copy in self._copies:
            copy.setPixmap(QPixmap())
        for n, (tile, box) in enumerate(zip(self.tiles, boxes, strict=False)):
            seat, crib = counter_at(n, table.dealer or 0, table.rules)
            counted = table.counts[n] if n < (snapshot.tally or 0) else None
            out = table.shown is not None and (table.shown.seat, table.shown.crib) == (seat, crib)
            title = players.hand(seat, crib)
            if table.rules.seats > 2:  # The tiles are narrow.
                title = translate("Table", "Crib") if crib else players.who(seat)
            tile.show(box, title, counted, out)
            if out and counted:
                placed = in_tally(counted.shown.cards, box, sort).values()
                for copy, pose in zip(self._copies, placed, strict=False):
                    copy.setPixmap(sprites.card(pose.face, pose.height))
                    copy.setPos(QPointF(pose.rect.topLeft().toPoint()))


def in_brief(counted: Counted) -> str:
    """Each kind of score with its own points: "Fifteens 6, a pair 2"."""
    parts = hand_parts(counted.count.combos, translate)
    fifteens = [part for part in parts if part.kind is Kind.FIFTEEN]
    named = [(part.name, part.points) for part in parts[len(fifteens) :]]
    if fifteens:
        name = translate("Table", "fifteens") if len(fifteens) > 1 else fifteens[0].name
        named.insert(0, (name, sum(part.points for part in fifteens)))
    between = ",\n" if len(named) == 2 else ", "
    text = between.join(f"{name}\xa0{points}" for name, points in named)
    return capital(text) or translate("Table", "No score")
