"""The table's scene. It draws a `Picture`, and knows nothing of the game behind it."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.engine.events import Scored
from cribbage_qt.engine.record import PLAYERS
from cribbage_qt.model.settings import Preferences
from cribbage_qt.views.art.board import BoardStyle
from cribbage_qt.views.art.felt import felt
from cribbage_qt.views.table.board_item import BoardItem
from cribbage_qt.views.table.caption import FAINT, GOLD, SHADE, Caption, Panel, Tag, part_of
from cribbage_qt.views.table.card_layer import CardLayer
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.picture import Glow, Picture
from cribbage_qt.views.table.plate import Plate
from cribbage_qt.views.table.poses import Poses, deck_top, poses
from cribbage_qt.views.table.sprites import Sprites

_OVER_THE_PILE = 70
_NARROWEST_TAG = 56  # Pixels, for its word in the smallest type.


class TableScene(QGraphicsScene):
    drawn = Signal()

    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.picture = picture
        self.poses: Poses = {}
        self.geometry = Geometry(QSize(1000, 700))
        self._style: tuple[Preferences, Sprites] | None = None
        self._cloth_made_for: tuple[QSize, float, str, str] | None = None
        self._cloth = self.addPixmap(QPixmap())
        self._cloth.setZValue(-1)
        self.board = BoardItem(self)
        self.cards = CardLayer(self)
        self._starter_tag = Tag(self, _OVER_THE_PILE)
        self.plates = [Plate(self, player) for player in PLAYERS]
        self._crib_panel, self._count_panel, self._plaque = (Panel(self) for _ in range(3))
        self.headline, self.count, self.result = (Caption(self, GOLD, bold=True) for _ in range(3))
        self.crib, self.standing = Caption(self, bold=True), Caption(self, bold=True)
        self.correction = Caption(self)
        self.prompt, self.count_title, self.result_detail = (Caption(self) for _ in range(3))

    @property
    def laid_out(self) -> bool:
        return self._style is not None

    def lay_out(self, size: QSize, dpr: float, preferences: Preferences) -> None:
        """Fit the table to a view. Nothing is drawn before the first call."""
        if (size, dpr, preferences.felt, preferences.board) != self._cloth_made_for:
            self._cloth_made_for = (size, dpr, preferences.felt, preferences.board)
            self.geometry = Geometry(size)
            self.setSceneRect(QRectF(0, 0, size.width(), size.height()))
            self._cloth.setPixmap(felt(size, dpr, preferences.felt))
            style = BoardStyle(preferences.board, high_contrast=preferences.felt == "contrast")
            self.board.place(self.geometry.board, dpr, style)
            for plate, box in zip(self.plates, self.geometry.plates, strict=True):
                plate.place(box, dpr)
        sprites = Sprites(dpr, preferences.deck, preferences.four_colour, preferences.back)
        self._style = (preferences, sprites)
        self.draw(self.picture)

    def draw(self, picture: Picture, glide: int = 0, leap: int = 0) -> None:
        """Show `picture`, with cards and pegs taking this many milliseconds to get there."""
        self.picture = picture
        if self._style is None:
            return
        preferences, sprites = self._style
        table = picture.tableau
        self.poses = poses(picture, self.geometry, preferences.sort)
        self.cards.arrange(self.poses, deck_top(self.geometry), sprites, glide)
        for player in PLAYERS:
            jumps = [e for e in table.news if isinstance(e, Scored) and e.seat == player]
            score, back = table.scores[player], table.back_pegs[player]
            self.board.show(player, back, score, jumps[-1] if jumps else None, leap)
            name, deals = picture.words.names[player], table.dealer == player
            self.plates[player].show(name, score, deals, picture.turn == player)
        self._draw_message()
        self._draw_crib()
        self._draw_count()
        self._draw_result()
        self._draw_starter_tag()
        self.drawn.emit()

    def settle(self) -> None:
        self.cards.settle()
        self.board.settle()

    def link_at(self, point: QPointF) -> str:
        """The link under `point` in the headline: the number of a part of the count."""
        item = self.headline.item
        return item.document().documentLayout().anchorAt(item.mapFromScene(point))

    def _draw_message(self) -> None:
        words, box, unit = self.picture.words, self.geometry.message, self.geometry.card_unit
        lines = 1 + (len(words.prompt) > 72)
        split = (0.7, 0.56)[lines - 1] if words.prompt else 1
        self.headline.show_html(words.headline, part_of(box, 0, 0, 1, split), 26 * unit)
        self.prompt.show(words.prompt, part_of(box, 0, split, 1, 1.06), 19 * unit)
        self.standing.show(words.standing, self.geometry.standing, 16 * unit)

    def _draw_crib(self) -> None:
        text, unit = self.picture.words.crib, self.geometry.unit
        box = self.geometry.cribs[self.picture.tableau.dealer or 0]
        open_now = not self.picture.tableau.thrown[0]
        pen = QPen(GOLD, 2 * unit, Qt.PenStyle.DashLine) if open_now else QPen(FAINT, 1)
        self._crib_panel.show(box if text else None, 12 * unit, SHADE, pen)
        self.crib.show_line(text, part_of(box, 0.03, 0.01, 0.97, 0.25), 19 * unit)

    def _draw_count(self) -> None:
        words, box, unit = self.picture.words, self.geometry.count, self.geometry.unit
        self._count_panel.show(box if words.count else None, 12 * unit, SHADE, QPen(FAINT, 1))
        self.count_title.show_line(
            words.count_title, part_of(box, 0.03, 0.03, 0.97, 0.29), 19 * unit
        )
        self.count.show_line(words.count, part_of(box, 0, 0.15, 1, 1.03), 0.6 * box.height())

    def _draw_starter_tag(self) -> None:
        pose = self.poses.get(self.picture.tableau.starter or "")
        box = part_of(pose.rect, 0.1, 0.95, 0.9, 1.1) if pose else QRectF()
        wider = max(_NARROWEST_TAG - box.width(), 0) / 2
        box.adjust(-wider, -wider / 3, wider, wider / 3)
        self._starter_tag.show(self.tr("Starter") if pose else "", box)

    def _draw_result(self) -> None:
        words, unit = self.picture.words, self.geometry.unit
        box = part_of(self.geometry.hands[0], 0.03, 0, 0.97, 1)
        pen = QPen(GOLD if words.result else QColor(Glow.WRONG.value), 3 * unit)
        self._plaque.show(box if words.result or words.correction else None, 16 * unit, SHADE, pen)
        self.correction.show(words.correction, part_of(box, 0.04, 0.06, 0.96, 0.94), 25 * unit)
        self.result.show(words.result, part_of(box, 0.04, 0.06, 0.96, 0.54), 48 * unit)
        self.result_detail.show(
            words.result_detail, part_of(box, 0.04, 0.52, 0.96, 0.94), 22 * unit
        )
