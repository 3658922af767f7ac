"""The table's scene. It draws a `Snapshot`, and knows nothing of the game behind it."""

from functools import cached_property, reduce
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QPen, QPixmap, QTextDocumentFragment
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.model.stored.settings import Preferences
from cribbage_qt.views.art.board import BoardStyle
from cribbage_qt.views.art.canvas import grown
from cribbage_qt.views.art.felt import felt
from cribbage_qt.views.art.sprites import Sprites
from cribbage_qt.views.table.board_item import BoardItem, style_for
from cribbage_qt.views.table.caption import (
    FAINT,
    GOLD,
    SHADE,
    Caption,
    Panel,
    part_of,
    system_scale,
    table_font,
    text_pixels,
)
from cribbage_qt.views.table.card_layer import CardLayer
from cribbage_qt.views.table.card_tags import CardTags
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.plaque import Plaque
from cribbage_qt.views.table.plate import Plate
from cribbage_qt.views.table.poses import Poses, deck_top, poses
from cribbage_qt.views.table.snapshot import Hole, Landmark, Pointer, Snapshot
from cribbage_qt.views.table.table_words import role_of
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.text.players import players_of

if TYPE_CHECKING:
    from cribbage_qt.views.table.bubble import Bubble
    from cribbage_qt.views.table.celebration import Celebration
    from cribbage_qt.views.table.tally import Tally


class TableScene(QGraphicsScene):
    drawn = Signal()

    def __init__(self, snapshot: Snapshot, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.snapshot = snapshot
        self.poses: Poses = {}
        self.geometry = Geometry(
            QSize(1000, 700), snapshot.state.rules.seats, BoardStyle().aspect, text_pixels()
        )
        self._view: tuple[QSize, float, Preferences] | None = None
        self._felt_made_for: tuple[QSize, float, str] | None = None
        self._board_made_for: tuple[QSize, float, int, BoardStyle, int] | None = None
        self._felt = self.addPixmap(QPixmap())
        self._felt.setZValue(-1)
        self.board = BoardItem(self)
        self.cards, self.tags = CardLayer(self), CardTags(self)
        self.plates: list[Plate] = []  # By place.
        self._mats: list[Panel] = []
        self._crib_panel, self._count_panel = Panel(self), Panel(self)
        self.headline, self.count = (Caption(self, GOLD, bold=True) for _ in range(2))
        self.crib, self.standing = Caption(self, bold=True), Caption(self, bold=True)
        self.prompt, self.count_title = Caption(self), Caption(self)
        self.plaque = plaque = Plaque(self)
        self.result, self.result_detail = plaque.result, plaque.detail
        self.correction = plaque.correction

    # These three are made when first needed, to spare start-up.
    @cached_property
    def tally(self) -> "Tally":
        from cribbage_qt.views.table.tally import Tally

        return Tally(self)

    @cached_property
    def bubble(self) -> "Bubble":
        from cribbage_qt.views.table.bubble import Bubble

        return Bubble(self)

    @cached_property
    def celebration(self) -> "Celebration":
        from cribbage_qt.views.table.celebration import Celebration

        return Celebration(self)

    @property
    def laid_out(self) -> bool:
        return self._view is not None

    def lay_out(self, size: QSize, dpr: float, preferences: Preferences) -> None:
        """Fit the table to a view. Nothing is drawn before the first call."""
        self._view = size, dpr, preferences
        if (size, dpr, preferences.felt) != self._felt_made_for:
            self._felt_made_for = size, dpr, preferences.felt
            self.setSceneRect(QRectF(0, 0, size.width(), size.height()))
            self._felt.setPixmap(felt(size, dpr, preferences.felt))
        self.draw(self.snapshot)

    def draw(self, snapshot: Snapshot, glide: int = 0, leap: int = 0, confetti: int = 0) -> None:
        """Show `snapshot`, with cards and pegs taking this many milliseconds to get there."""
        before, self.snapshot = self.snapshot, snapshot
        if self._view is None:
            return
        size, dpr, preferences = self._view
        self._fit_to_form(size, dpr, preferences)
        sprites = Sprites(dpr, preferences.deck, preferences.four_colour, preferences.back)
        self.poses = poses(snapshot, self.geometry, preferences.sort)
        self.cards.arrange(self.poses, deck_top(self.geometry), sprites, glide)
        self.tags.show(snapshot, self.poses)
        if snapshot.tally is not None or before.tally is not None:
            self.tally.show(snapshot, self.geometry, sprites, preferences.sort)
        self.board.follow(snapshot.state, leap)
        self._draw_plates(dpr)
        self._draw_message()
        self._draw_crib()
        self._draw_mats()
        self._draw_count()
        self.plaque.show(snapshot.words, self.geometry, preferences.four_colour)
        if snapshot.occasion or before.occasion:
            self.celebration.show(snapshot.occasion, self.geometry, dpr, confetti)
        if any(one.pointer or one.words.reaction for one in (snapshot, before)):
            self._draw_bubble()
        self.drawn.emit()

    def settle(self) -> None:
        self.cards.settle()
        self.board.settle()

    def link_at(self, point: QPointF) -> str:
        """The link under `point` in the headline: the number of a part of the count."""
        item = self.headline.item
        return item.document().documentLayout().anchorAt(item.mapFromScene(point))

    def count_at(self, point: QPointF) -> int | None:
        """The number of the finished count whose tile is under `point`."""
        tiles = self.geometry.tally[: self.snapshot.tally or 0]
        return next((n for n, tile in enumerate(tiles) if tile.contains(point)), None)

    def _fit_to_form(self, size: QSize, dpr: float, preferences: Preferences) -> None:
        rules, style = (
            self.snapshot.state.rules,
            style_for(self.snapshot.state.seating, preferences),
        )
        if (wanted := (size, dpr, rules.seats, style, text_pixels())) != self._board_made_for:
            self._board_made_for = wanted
            self.geometry = Geometry(size, rules.seats, style.aspect, text_pixels())
            self.board.place(self.geometry.board, dpr, style)

    def _draw_plates(self, dpr: float) -> None:
        table, rules = self.snapshot.state, self.snapshot.state.rules
        self.plates += [Plate(self) for _ in range(len(self.plates), rules.seats)]
        for plate in self.plates[rules.seats :]:
            plate.hide()
        players = players_of(table.seating)
        for seat, name in enumerate(players.full):
            place, side = table.place(seat), rules.side_of(seat)
            plate, character = self.plates[place], players.characters[seat]
            peg, level = (
                table.seating.colours[side],
                level_name(character.level) if character else "",
            )
            plate.place(self.geometry.plates[place], dpr, side, peg, players.portrait(seat), name)
            plate.show(
                name, table.scores[side], level, role_of(table, seat), self.snapshot.turn == seat
            )

    def _draw_message(self) -> None:
        words, box, unit = self.snapshot.words, self.geometry.message, self.geometry.card_unit
        if words.ending:
            box = box.adjusted(0, 0, 0, self.geometry.ending.top() - box.bottom() - 2)
        if words.keypad:
            box = box.adjusted(0, 0, 0, self.geometry.keypad.top() - box.bottom())
        large, small = (max(pixels * unit * system_scale(), text_pixels()) for pixels in (26, 19))
        metrics = QFontMetricsF(table_font(small))

        def room(text: str, size: float) -> float:
            """In lines of the prompt's type."""
            widths = map(metrics.horizontalAdvance, text.splitlines() or [""])
            return size * sum(1 + size * width // box.width() for width in widths)

        headline = room(
            QTextDocumentFragment.fromHtml(words.headline).toPlainText(), 1.1 * large / small
        )
        split = headline / (headline + room(words.prompt, 1)) if words.prompt else 1
        self.headline.show_html(words.headline, part_of(box, 0, 0, 1, split), 26 * unit)
        self.prompt.show(words.prompt, part_of(box, 0, split, 1, 1), 19 * unit)
        self.standing.show(words.standing, self.geometry.standing, 16 * unit)

    def _draw_crib(self) -> None:
        table, unit = self.snapshot.state, self.geometry.unit
        text = self.snapshot.words.crib if self.snapshot.tally is None else ""  # Or it has a tile.
        box = self.geometry.cribs[table.place(table.dealer or 0)]
        open_now = table.hands[table.bottom] and table.bottom not in table.have_thrown
        pen = QPen(GOLD, 2 * unit, Qt.PenStyle.DashLine) if open_now else QPen(FAINT, 1)
        self._crib_panel.show(box if text else None, 12 * unit, SHADE, pen)
        title = QRectF(box.left() + 2, box.top() + 1, box.width() - 4, self.geometry.crib_title)
        self.crib.show_line(text, title, 19 * unit, self.tr("The crib"))

    def _draw_mats(self) -> None:
        """Round a table, each player has a place of their own to lay cards on."""
        table, rows, unit = self.snapshot.state, self.geometry.laid, self.geometry.card_unit
        self._mats += [Panel(self) for _ in rows[len(self._mats) :]]
        for place, mat in enumerate(self._mats):
            due = place < len(rows) and table.starter and not table.shown
            mat.show(grown(rows[place], 3 * unit) if due else None, 8 * unit, SHADE, QPen(FAINT, 1))

    def _draw_count(self) -> None:
        words, box, unit = self.snapshot.words, self.geometry.count, self.geometry.unit
        self._count_panel.show(box if words.count else None, 12 * unit, SHADE, QPen(FAINT, 1))
        points = self.tr("Points")  # A tile, or the headline, says whose.
        title = words.count_title if self.snapshot.tally is None else words.count_title and points
        self.count_title.show_line(title, part_of(box, 0.03, 0.02, 0.97, 0.35), 19 * unit, points)
        self.count.show_line(words.count, part_of(box, 0, 0.25, 1, 1.01), 0.6 * box.height())

    def _draw_bubble(self) -> None:
        snapshot, geometry = self.snapshot, self.geometry
        if snapshot.pointer and (target := self._target(snapshot.pointer)):
            text = snapshot.pointer.words
        elif snapshot.words.reaction:
            seat, text = snapshot.words.reaction
            target = geometry.plates[snapshot.state.place(seat)]
        else:
            self.bubble.hide()
            return
        self.bubble.show(text, target, self._obstacles(), geometry.unit)

    def _target(self, pointer: Pointer) -> QRectF:
        table, geometry, at = self.snapshot.state, self.geometry, pointer.at
        if isinstance(at, Hole):
            centre = self.board.point(at.side, at.number)
            return grown(QRectF(centre, centre), 8 * geometry.unit)
        if isinstance(at, Landmark):
            return {
                Landmark.CRIB: geometry.cribs[table.place(table.dealer or 0)],
                Landmark.DECK: deck_top(geometry).rect,
                Landmark.COUNT: geometry.count,
            }[at]
        rects = (self.poses[card].rect for card in at if card in self.poses)
        return reduce(QRectF.united, rects, QRectF())

    def _obstacles(self) -> list[tuple[QRectF, float]]:
        """What a bubble should not cover, and how much each matters."""
        geometry, words, table = self.geometry, self.snapshot.words, self.snapshot.state
        boxes = [*geometry.plates, geometry.button, self.headline.inked]
        boxes += [geometry.count] if words.count else []
        boxes += [geometry.cribs[table.place(table.dealer or 0)]] if words.crib else []
        boxes += [geometry.hands[0]] if table.shown else []
        boxes += [geometry.ending, *geometry.last_buttons] if table.won else []
        boxes += [grown(deck_top(geometry).rect, geometry.lift)] if self.snapshot.occasion else []
        cards = [(pose.rect, 2 if pose.face else 0.1) for pose in self.poses.values()]
        pegs = [peg.picture for pair in self.board.pegs for peg in pair if peg.item.isVisible()]
        return [
            *((box, 1) for box in boxes),
            *((peg.sceneBoundingRect(), 20) for peg in pegs),
            *((box, 0.3) for box in (geometry.board, self.prompt.inked)),
            *cards,
        ]
