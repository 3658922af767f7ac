"""A player's name, score, peg and portrait, ringed in gold on their turn."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from cribbage_qt.views.art.board import peg_badge
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.table.caption import (
    FAINT,
    GOLD,
    SHADE,
    WHITE,
    Caption,
    Panel,
    Tag,
    part_of,
    table_font,
    text_pixels,
)

Subject = tuple[str, int]  # Of a portrait, and its coat.

_LEAST_WITH_TAGS = 30  # Pixels tall. On a smaller plate they would hide the score.
_LEVEL = QColor("#22303a")


class Plate:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._panel = Panel(scene)
        self.portrait, self._badge = scene.addPixmap(QPixmap()), scene.addPixmap(QPixmap())
        for picture in (self.portrait, self._badge):
            picture.setZValue(2)
        self.name, self.score = Caption(scene, bold=True), Caption(scene, bold=True)
        self.level, self.role = Tag(scene, 2, _LEVEL, WHITE), Tag(scene, 2)
        self._box = self._words = self._title = QRectF()
        self._placed: object = None

    def place(
        self, box: QRectF, dpr: float, side: int, colour: str, subject: Subject | None, name: str
    ) -> None:
        """A portrait gives way to a name that needs the plate's whole width."""
        if (box, dpr, side, colour, subject, name) == self._placed:
            return
        self._box, self._placed, tall = box, (box, dpr, side, colour, subject, name), box.height()
        wide = QFontMetricsF(
            table_font(max(0.19 * tall, 0.9 * text_pixels()), bold=True)
        ).horizontalAdvance(name)
        long = wide > 0.95 * (box.width() - (tall if subject else 0.3 * box.width()))
        if subject:
            size = tall * (0.64 if long else 1)
            face = portrait(*subject, round(0.92 * size), dpr)
            _put(
                self.portrait,
                face,
                QRectF(box.left() + 0.04 * tall, box.bottom() - size, size, size),
            )
            self._words = box.adjusted(size, 0, 0, 0)
            peg, place = 0.44 * tall, part_of(self._words, 0.06, 0.3 + 0.1 * long, 0.28, 0.86)
        else:
            self.portrait.setPixmap(QPixmap())
            self._words = part_of(box, 0.3, 0, 1, 1)
            peg, place = (0.62 - 0.12 * long) * tall, part_of(box, 0.03, 0.3 * long, 0.3, 1)
        self._title = box.adjusted(0.02 * box.width(), 0, 0, 0) if long else self._words
        _put(self._badge, peg_badge(side, colour, round(peg), dpr), place)

    def hide(self) -> None:
        self._placed = None
        for picture in (self.portrait, self._badge):
            picture.setPixmap(QPixmap())
        self._panel.show(None, 0, SHADE, QPen())
        for part in (self.name, self.score):
            part.show_line("", self._box, 1)
        for tag in (self.level, self.role):
            tag.show("", self._box)

    def show(self, name: str, score: int, level: str, role: str, to_move: bool) -> None:
        box, words, tall = self._box, self._words, self._box.height()
        pen = QPen(GOLD, tall / 30) if to_move else QPen(FAINT, 1)
        self._panel.show(box, tall / 7, SHADE, pen)
        self.name.show_line(name, part_of(self._title, 0, 0.02, 0.98, 0.39), tall * 0.225)
        figures = part_of(words, 0 if self.portrait.pixmap().isNull() else 0.24, 0.29, 0.98, 0.95)
        self.score.show(str(score), figures, min(tall * 0.5, figures.width() / 2.35))
        row = part_of(box, 0, 0.87, 1, 1.12)
        if tall < _LEAST_WITH_TAGS:
            level = role = ""
        for first in (level, ""):  # Where both will not fit, the role matters more.
            left = self.level.show_around(first, box.left() + 0.54 * tall, row).right()
            rest = row.adjusted(left + 2 - row.left(), 0, 0, 0) if first else row
            self.role.show_around(role, words.center().x(), rest)
            if self.role.caption.text == role:
                break


def _put(item: QGraphicsPixmapItem, pixmap: QPixmap, box: QRectF) -> None:
    size, centre = pixmap.deviceIndependentSize(), box.center()
    item.setPixmap(pixmap)
    item.setPos(round(centre.x() - size.width() / 2), round(centre.y() - size.height() / 2))
