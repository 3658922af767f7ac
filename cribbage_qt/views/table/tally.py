"""The counts of the show, side by side, so that none is gone before it has been read."""

from itertools import groupby

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.engine.calls import capital, hand_parts
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.events import Counted
from cribbage_qt.engine.rules import CRIB_SIZE
from cribbage_qt.engine.show import counter_at
from cribbage_qt.views.art.sprites import Sprites
from cribbage_qt.views.table.caption import FAINT, GOLD, SHADE, Caption, Panel, part_of
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.poses import in_tally, tile_rows
from cribbage_qt.views.table.snapshot import Snapshot
from cribbage_qt.views.text.players import players_of

translate = QCoreApplication.translate


class Tile:
    """One hand or crib. Its cards are the table's own, which come to lie on it."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._panel = Panel(scene)
        self.title, self.parts = Caption(scene, bold=True), Caption(scene)
        self.points = Caption(scene, GOLD, bold=True)

    def show(
        self, box: QRectF | None, titles: list[str], counted: Counted | None, lit: bool
    ) -> None:
        area, (title, *shorter) = box or QRectF(), titles
        tall = area.height()
        self._panel.show(box, tall / 14, SHADE, QPen(GOLD, tall / 60) if lit else QPen(FAINT, 1))
        top, middle, foot = tile_rows(area)
        self.title.show_line(title, top, 0.11 * tall, *shorter)
        points, parts = (str(counted.count.points), in_brief(counted)) if counted else ("", "")
        pixels = min(0.27 * tall, 0.19 * area.width())
        self.points.show_line(points, part_of(middle, 0.69, 0, 0.99, 1), pixels)
        self.parts.show(parts if foot.height() > tall / 4 else "", foot, 0.1 * tall)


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
            tile.show(None, [""], None, False)
        for copy in self._copies:
            copy.setPixmap(QPixmap())
        for n, (tile, box) in enumerate(zip(self.tiles, boxes, strict=False)):
            seat, crib = counter_at(n, table.dealer or 0, table.rules)
            counted = table.counts[n] if n < (snapshot.tally or 0) else None
            out = table.shown is not None and (table.shown.seat, table.shown.crib) == (seat, crib)
            shorter = translate("Table", "Crib") if crib else players.who(seat)
            tile.show(box, [players.hand(seat, crib), shorter, shorter.split()[0]], counted, out)
            if out and table.shown:
                placed = in_tally(table.shown.cards, box, sort).values()
                for copy, pose in zip(self._copies, placed, strict=False):
                    copy.setPixmap(sprites.card(pose.face, pose.height))
                    copy.setPos(QPointF(pose.rect.topLeft().toPoint()))


def in_brief(counted: Counted) -> str:
    """Each kind of score with its own points: "Fifteens for 6, pairs for 4"."""
    parts, named = hand_parts(counted.count.combos, translate), []
    for kind, alike in groupby(parts, key=lambda part: part.kind):
        first, *more = alike
        several = translate("Table", "pairs")
        several = translate("Table", "fifteens") if kind is Kind.FIFTEEN else several
        points = first.points + sum(part.points for part in more)
        phrase = translate("Table", "{name} for\xa0{points}")
        named.append(phrase.format(name=several if more else first.name, points=points))
    return capital((",\n" if len(named) == 2 else ", ").join(named)) or translate(
        "Table", "No score"
    )
