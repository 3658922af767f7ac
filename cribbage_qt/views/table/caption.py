"""Text and panels on the cloth."""

from functools import cached_property
from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainterPath, QPen, QTextOption
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsTextItem

WHITE, GOLD, INK = QColor("#ffffff"), QColor("#ffe08a"), QColor("#2a1c05")
SHADE, FAINT = QColor(0, 0, 0, 85), QColor(255, 255, 255, 60)
_USUAL_PIXELS = 13  # Of a desktop's own font.
_SMALLEST_PIXELS = 10


def text_pixels() -> int:
    """The size of the menus' text, which the table's is no smaller than, if it can be helped."""
    return QFontInfo(QApplication.font()).pixelSize()


def system_scale() -> float:
    """How much larger than usual the player has set the system's text."""
    return max(1.0, text_pixels() / _USUAL_PIXELS)


def least_tag() -> float:
    """The height of the smallest word on a pill."""
    return max(14, text_pixels())


def table_font(pixels: float, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(max(_SMALLEST_PIXELS, round(pixels)))
    font.setBold(bold)
    return font


class Caption:
    """Text centred in a box. It follows the system's font size as far as the box allows."""

    def __init__(
        self, scene: QGraphicsScene, colour: QColor = WHITE, bold: bool = False, z: float = 2
    ) -> None:
        self._scene, self._colour, self._bold, self._z = scene, colour, bold, z
        self.box = QRectF()
        self._shown: tuple[object, ...] = ()

    @cached_property
    def item(self) -> QGraphicsTextItem:
        """Made for its first text, since most captions have none in the first frame."""
        item = QGraphicsTextItem()
        item.setDefaultTextColor(self._colour)
        item.setZValue(self._z)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        document = item.document()
        document.setDocumentMargin(0)
        document.setUndoRedoEnabled(False)
        document.setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
        self._scene.addItem(item)
        return item

    @property
    def text(self) -> str:
        return self.item.toPlainText() if self._shown else ""

    @property
    def rect(self) -> QRectF:
        return self.item.sceneBoundingRect()

    @property
    def inked(self) -> QRectF:
        """The part of `rect` that the text itself takes up."""
        spare = (self.rect.width() - self.item.document().idealWidth()) / 2
        return self.rect.adjusted(spare, 0, -spare, 0)

    def show_html(self, html: str, box: QRectF, pixels: float) -> None:
        if self._changes(html, box, pixels):
            self._fit(html, box, max(pixels * system_scale(), text_pixels()))

    def show(self, text: str, box: QRectF, pixels: float) -> None:
        self.show_html(escape(text).replace("\n", "<br>"), box, pixels)

    def show_line(self, text: str, box: QRectF, pixels: float, *shorter: str) -> None:
        """One line, set smaller if need be. Rather than much smaller, a `shorter` one will do."""
        if self._changes(text, box, pixels):
            pixels = min(max(pixels * system_scale(), text_pixels()), box.height() / 1.2)
            text = " ".join(text.split())
            for other in shorter:
                if self._fitting(text, box, pixels) < min(0.85 * text_pixels(), pixels - 1):
                    text = other
            pixels = self._fitting(text, box, pixels)
            metrics = QFontMetricsF(table_font(pixels, self._bold))
            line = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            self._fit(escape(line), box, pixels)

    def _fitting(self, text: str, box: QRectF, pixels: float) -> int:
        wide = QFontMetricsF(table_font(pixels, self._bold)).horizontalAdvance(text)
        return int(pixels * min(1.0, 0.97 * box.width() / max(wide, 1)))

    def _changes(self, text: str, box: QRectF, pixels: float) -> bool:
        wanted = (text, box, pixels, QApplication.font()) if text else ()
        before, self._shown = self._shown, wanted
        return wanted != before

    def _fit(self, html: str, box: QRectF, pixels: float) -> None:
        self.box = box
        self.item.setTextWidth(box.width())
        self.item.setHtml(html)
        while True:
            self.item.setFont(table_font(pixels, self._bold))
            size = self.item.document().size()
            fits = size.height() <= box.height() and size.width() <= box.width() + 1
            if fits or pixels <= _SMALLEST_PIXELS:
                break
            pixels *= 0.94
        self.item.setPos(round(box.left()), round(box.center().y() - size.height() / 2))


class Panel:
    """A rounded patch of the cloth."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.item = scene.addPath(QPainterPath())
        self.item.setZValue(1)

    def show(self, box: QRectF | None, radius: float, fill: QColor, pen: QPen) -> None:
        path = QPainterPath()
        if box:
            path.addRoundedRect(box, radius, radius)
        self.item.setPath(path)
        self.item.setBrush(fill)
        self.item.setPen(pen)


class Tag:
    """A word or a figure on a pill."""

    def __init__(
        self, scene: QGraphicsScene, z: float, fill: QColor = GOLD, ink: QColor = INK
    ) -> None:
        self._pill, self.caption, self._fill = Panel(scene), Caption(scene, ink, True, z), fill
        self._edge = QPen(ink, 1)
        self._pill.item.setZValue(z)

    def colour(self, fill: QColor, ink: QColor) -> None:
        self._fill, self._edge = fill, QPen(ink, 1)
        self.caption.item.setDefaultTextColor(ink)

    def show(self, text: str, box: QRectF) -> None:
        self._pill.show(box if text else None, box.height() / 2, self._fill, self._edge)
        self.caption.show_line(text, box.adjusted(2, 0, -2, 0), 0.7 * box.height())

    def show_around(self, text: str, middle: float, row: QRectF) -> QRectF:
        """As wide as its text, and as near to `middle` as it can be within `row`."""
        box = QRectF(row.left(), row.top(), 0, max(row.height(), least_tag()))
        font = table_font(0.8 * box.height(), bold=True)
        wide = 1.03 * QFontMetricsF(font).horizontalAdvance(text) + 0.5 * box.height()
        box.setWidth(min(wide, row.width()))
        box.moveLeft(max(row.left(), min(middle - box.width() / 2, row.right() - box.width())))
        self.show(text, box)
        return box


def part_of(box: QRectF, left: float, top: float, right: float, bottom: float) -> QRectF:
    """A box within `box`, its edges given as shares of the width and height."""
    width, height = box.width(), box.height()
    return box.adjusted(left * width, top * height, (right - 1) * width, (bottom - 1) * height)
