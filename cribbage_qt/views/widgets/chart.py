"""What every chart has: a title, a scale, and a line that reads out the item pointed at."""

import math
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribbage_qt.views.widgets.felt_panel import draw_paper
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.style import ChartColours, chart_colours, sized

Align = Qt.AlignmentFlag
_WRAP = Qt.TextFlag.TextWordWrap
PAD = 10


def round_steps(low: float, high: float, most: int, finest: float = 0) -> list[float]:
    """Round numbers, evenly spaced, from `low` to `high`: about `most` steps, and at least one."""
    rough = max((high - low) / max(most, 3), finest) or 1
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough * 0.999)
    first = math.ceil(low / step)
    return [step * n for n in range(first, max(math.floor(high / step), first + 1) + 1)]


class Chart(QWidget):
    """The mouse or the arrow keys point at one item at a time, and the caption describes it."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.pointed: int | None = None
        self.places: list[float] = []  # Where each item is, across. Set as it is drawn.
        self._summary = ""
        self._readings: Sequence[str] = ()
        self.setAccessibleName(title)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def caption(self) -> str:
        return self._summary if self.pointed is None else self._readings[self.pointed]

    def describe(self, summary: str, readings: Sequence[str] = ()) -> None:
        """Give the words for the whole and for each item. With no items, `summary` says why."""
        if len(readings) != len(self._readings):
            self.pointed, self.places = None, []
        self._summary, self._readings = summary, readings
        self.setAccessibleDescription(summary)
        self.update()

    def draw(self, painter: QPainter, area: QRectF, ink: ChartColours) -> None:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        """Wide enough for its title, and tall enough for that, a caption and a few lines' plot."""
        title = QFontMetrics(sized(self.font(), bold=True)).size(0, self.title)
        return title + QSize(2 * PAD + 6, 5 * self.fontMetrics().height() + 2 * PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = chart_colours(self.palette())
        draw_paper(self, focus=self.hasFocus())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(self.rect()).adjusted(PAD + 2, PAD - 3, -PAD - 2, 4 - PAD)
            painter.setFont(sized(self.font(), 1.1, bold=True))
            if widest(painter, [self.title]) > area.width():
                painter.setFont(sized(self.font(), bold=True))
            painter.setPen(ink.text)
            painter.drawText(area, self.title)
            area.setTop(area.top() + painter.fontMetrics().height())
            painter.setFont(self.font())
            painter.setPen(ink.quiet if self.pointed is None else ink.text)
            if self._readings:
                painter.drawText(area, _WRAP, self.caption)
                area.setTop(area.top() + self._caption_height(area) + 4)
                self.draw(painter, area, ink)
            else:
                painter.drawText(area, Align.AlignCenter | _WRAP, self._summary)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        nearest = min(enumerate(self.places), key=lambda item: abs(item[1] - x), default=None)
        self._point_at(nearest[0] if nearest else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut:
            self._point_at(None)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last, now = len(self._readings) - 1, self.pointed
        moves: dict[int, int] = {
            Qt.Key.Key_Left: last if now is None else max(now - 1, 0),
            Qt.Key.Key_Right: 0 if now is None else min(now + 1, last),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if self._readings and event.key() in moves:
            self._point_at(moves[event.key()])
            announce(self, self.caption)
        else:
            super().keyPressEvent(event)

    def _point_at(self, item: int | None) -> None:
        if item != self.pointed:
            self.pointed = item
            self.update()

    def _caption_height(self, area: QRectF) -> int:
        """Room for the longest caption, so that the plot stays still as the pointer moves."""
        texts = self._summary, max(self._readings, key=len)
        return max(self.fontMetrics().boundingRect(area.toRect(), _WRAP, t).height() for t in texts)


def write(painter: QPainter, at: QPointF, side: Align, text: str, colour: QColor) -> None:
    """Write `text` with that side of it at `at`. It is centred in any direction not named."""
    width, height = (
        painter.fontMetrics().horizontalAdvance(text) + 2,
        painter.fontMetrics().height(),
    )
    across = 0 if side & Align.AlignLeft else 1 if side & Align.AlignRight else 0.5
    down = 0 if side & Align.AlignTop else 1 if side & Align.AlignBottom else 0.5
    painter.setPen(colour)
    box = QRectF(at.x() - width * across, at.y() - height * down, width, height)
    painter.drawText(box, Align.AlignCenter, text)


def widest(painter: QPainter, texts: Iterable[str]) -> int:
    return max(map(painter.fontMetrics().horizontalAdvance, texts), default=0)


def draw_scale(
    painter: QPainter,
    plot: QRectF,
    marks: dict[float, str],
    values: Sequence[float],
    ink: ChartColours,
) -> Callable[[float], float]:
    """Rule `plot` at each mark, label it on the left, and give the height of any value."""
    low, high = min(*marks, *values), max(*marks, *values)

    def height_of(value: float) -> float:
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    for value, text in marks.items():
        y = round(height_of(value)) + 0.5
        painter.setPen(QPen(ink.rule if value else ink.quiet, 1))
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        write(painter, QPointF(plot.left() - 5, y), Align.AlignRight, text, ink.quiet)
    return height_of
