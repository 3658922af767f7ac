"""The chance of winning through a game. It is a slider too, whose value is the moment shown."""

from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from cribbage_qt.analysis.explanations import plain_verdict
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import REVIEWED
from cribbage_qt.views.review.badges import draw_badge
from cribbage_qt.views.review.story import Story
from cribbage_qt.views.review.units import Unit
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.chart import Align, draw_scale, write
from cribbage_qt.views.widgets.felt_panel import draw_paper
from cribbage_qt.views.widgets.style import ChartColours, chart_colours, sized

_RADII = {Mark.DOUBTFUL: 0.32, Mark.MISTAKE: 0.44, Mark.BLUNDER: 0.5}  # In lines.
_THEIRS = 0.8  # Another player's badges are this much smaller.
_PAD = 10


class Graph(QAbstractSlider):
    def __init__(self) -> None:
        super().__init__()
        self._story: Story | None = None
        self._errors: dict[int, tuple[int, Mark]] = {}  # By moment: whose, and how bad.
        self._pointed: int | None = None
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setAccessibleName(self.tr("Your chance of winning"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setRange(0, 0)

    def show_story(self, story: Story) -> None:
        self._story, review = story, story.review
        errors = {d.moment: (d.player, d.mark) for d in review.decisions}
        errors |= {
            miscount.moment: (miscount.player, miscount.mark) for miscount in review.miscounts
        }
        self._errors = {moment: error for moment, error in errors.items() if error[1] in _RADII}
        self.setRange(0, len(review.moments) - 1)
        self.update()

    def point(self, moment: int) -> QPointF:
        plot = self._plot()
        chance = self._story.review.moments[moment].chance if self._story else 0
        return QPointF(self._across(moment, plot), plot.bottom() - chance * plot.height())

    def badge(self, moment: int) -> QPointF:
        """A large one stands off the line, towards the middle, so that its fall can be seen."""
        point, line = self.point(moment), self.fontMetrics().height()
        if self._errors[moment][1] is Mark.DOUBTFUL:
            return point
        return point + QPointF(0, 1.3 * line * (1 if point.y() < self._plot().center().y() else -1))

    def minimumSizeHint(self) -> QSize:
        longest = plain_verdict.standing(0.3, 2, VOICE)
        title = QFontMetrics(sized(self.font(), bold=True)).size(0, longest)
        return QSize(title.width() + 2 * _PAD, round(5.6 * title.height()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.setValue(self._moment_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._moment_at(event.position())
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self._pointed)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, plot = chart_colours(self.palette()), self._plot()
        draw_paper(self, lit=self.hasFocus())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._story:
                self._draw_deals(painter, self._story, plot, ink)
            draw_scale(painter, plot, self._scale(), (), ink)
            if self._story:
                self._draw_line(painter, plot, ink)
                self._draw_marks(painter, plot, ink)
                self._draw_heading(painter, self._story, ink)

    def _even(self) -> float:
        return 1 / (self._story.record.rules.sides if self._story else 2)

    def _scale(self) -> dict[float, str]:
        if self._story and self._story.unit is Unit.CHANCE:
            return {chance: VOICE.percent(chance, 0) for chance in (0, self._even(), 1)}
        return {0: self.tr("Lose"), self._even(): "", 1: self.tr("Win")}

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = _PAD + max(map(metrics.horizontalAdvance, self._scale().values())) + 6
        line = metrics.height()
        return QRectF(self.rect()).adjusted(left, 2.1 * line, -_PAD - 6, -1.5 * line)

    def _across(self, moment: float, plot: QRectF) -> float:
        return plot.left() + plot.width() * moment / max(self.maximum(), 1)

    def _moment_at(self, at: QPointF) -> int:
        """A badge under the pointer, or else the nearest moment across."""
        reach = 0.8 * self.fontMetrics().height()
        badges = {n: (self.badge(n) - at).manhattanLength() for n in self._errors}
        if badges and min(badges.values()) <= reach:
            return min(badges, key=badges.__getitem__)
        plot = self._plot()
        nearest = round((at.x() - plot.left()) / plot.width() * self.maximum())
        return min(max(nearest, 0), self.maximum())

    def _draw_deals(self, painter: QPainter, story: Story, plot: QRectF, ink: ChartColours) -> None:
        moments = story.review.moments
        for deal, run in groupby(range(1, len(moments)), key=lambda n: moments[n].deal):
            numbers = list(run)
            band = QRectF(plot)
            band.setLeft(self._across(numbers[0] - 1, plot))
            band.setRight(self._across(numbers[-1], plot))
            if deal % 2 == 0:
                painter.fillRect(band, ink.wash)
            name = self.tr("Deal {number}").format(number=deal)
            roomy = self.fontMetrics().horizontalAdvance(name) + 4 < band.width()
            at = QPointF(band.center().x(), band.bottom() + 4)
            write(painter, at, Align.AlignTop, name if roomy else str(deal), ink.quiet)

    def _draw_line(self, painter: QPainter, plot: QRectF, ink: ChartColours) -> None:
        """Shaded to either side of an even chance."""
        points = [self.point(n) for n in range(self.maximum() + 1)]
        even = plot.bottom() - self._even() * plot.height()
        outline = [QPointF(points[0].x(), even), *points, QPointF(points[-1].x(), even)]
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, edge in ((ink.plain, plot.top()), (ink.theirs, plot.bottom())):
            painter.setClipRect(QRectF(plot.left(), even, plot.width(), edge - even).normalized())
            painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 50))
            painter.drawPolygon(outline)
        painter.setClipping(False)
        painter.setPen(QPen(ink.text, 1.8, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)

    def _draw_marks(self, painter: QPainter, plot: QRectF, ink: ChartColours) -> None:
        for moment, pen in (
            (self._pointed, QPen(ink.quiet, 1)),
            (self.value(), QPen(ink.plain, 2)),
        ):
            if moment is not None:
                x = self._across(moment, plot)
                painter.setPen(pen)
                painter.drawLine(QPointF(x, plot.top() - 4), QPointF(x, plot.bottom() + 4))
        for moment in sorted(self._errors, key=lambda n: (n == self.value(), self._errors[n][1])):
            player, mark = self._errors[moment]
            painter.setPen(QPen(ink.quiet, 1.2))
            painter.drawLine(self.point(moment), self.badge(moment))
            self._draw_badge(painter, self.badge(moment), player, mark, ink)
        painter.setPen(QPen(ink.plain, 2.5))
        painter.setBrush(Qt.BrushStyle.NoBrush if self.value() in self._errors else ink.paper)
        painter.drawEllipse(self.point(self.value()), 5.5, 5.5)

    def _draw_badge(
        self, painter: QPainter, at: QPointF, player: int, mark: Mark, ink: ChartColours
    ) -> None:
        radius = _RADII[mark] * self.fontMetrics().height()
        if player == REVIEWED:
            draw_badge(painter, at, radius, mark)
        else:
            draw_badge(painter, at, radius * _THEIRS, mark, hollow=ink.paper)

    def _draw_heading(self, painter: QPainter, story: Story, ink: ChartColours) -> None:
        """The chance at the cursor with a key to the badges, or else what is pointed at."""
        metrics, moment = self.fontMetrics(), self._pointed
        y, right = 0.95 * metrics.height(), float(self.width() - _PAD)
        title = story.standing(self.value() if moment is None else moment)
        painter.setFont(sized(self.font(), bold=True))
        write(painter, QPointF(_PAD, y), Align.AlignLeft, title, ink.text)
        left = 2 * _PAD + painter.fontMetrics().horizontalAdvance(title)
        painter.setFont(self.font())
        if moment is not None:
            text = metrics.elidedText(
                story.title(moment), Qt.TextElideMode.ElideRight, int(right - left)
            )
            write(painter, QPointF(right, y), Align.AlignRight, text, ink.text)
            return
        self._draw_key(painter, story, QPointF(right, y), right - left, ink)

    def _draw_key(
        self, painter: QPainter, story: Story, end: QPointF, room: float, ink: ChartColours
    ) -> None:
        """Whose the badges are, if there is room."""
        metrics, line = self.fontMetrics(), self.fontMetrics().height()
        others = story.them if story.record.rules.seats == 2 else self.tr("The others")
        entries = (REVIEWED, self.tr("You")), (REVIEWED + 1, others)
        widths = [1.8 * line + metrics.horizontalAdvance(name) for _, name in entries]
        at = end - QPointF(sum(widths) - 1.1 * line, 0)
        for (player, name), width in zip(entries, widths, strict=True):
            if sum(widths) <= room:
                self._draw_badge(painter, at, player, Mark.MISTAKE, ink)
                write(painter, at + QPointF(0.65 * line, 0), Align.AlignLeft, name, ink.quiet)
            at += QPointF(width, 0)
