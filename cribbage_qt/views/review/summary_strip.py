"""The verdict on a game, beside where its luck came from."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.analysis.explanations import game_verdict
from cribbage_qt.views.review.story import Story
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.chart import Align, widest, write
from cribbage_qt.views.widgets.style import ChartColours, chart_colours, label, sized

_LEAST_SCALE = 0.25  # So that a trifle is not drawn as a full bar.
_PAD = 10
_ROOMY_LINES = 33


class LuckBars(QWidget):
    """Good luck runs to the right of a line, and bad luck to the left."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[tuple[str, float]] = []
        self.setAccessibleName(self.tr("Where the luck came from"))
        self.setToolTip(self.tr("What each kind of luck did to your chance of winning"))

    def show_parts(self, parts: list[tuple[str, float]]) -> None:
        self.parts = parts
        self.setAccessibleDescription(", ".join(f"{n} {VOICE.swing(luck)}" for n, luck in parts))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontMetrics().height() + _PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.parts:
            return
        ink, line = chart_colours(self.palette()), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink.rule, 1))
            painter.setBrush(ink.paper)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            left = self._draw_total(painter, ink)
            figures = left + _PAD + widest(painter, (name for name, _ in self.parts)) + 2.2 * line
            reach = (self.width() - figures - 2 * _PAD) / 2
            zero = round(figures + _PAD + reach) + 0.5
            scale = reach / max(_LEAST_SCALE, *(abs(luck) for _, luck in self.parts))
            top = self.height() / 2 - 2 * line
            for row, (name, luck) in enumerate(self.parts):
                y = top + (row + 0.5) * line
                painter.setFont(self.font())
                write(painter, QPointF(left, y), Align.AlignLeft, name, ink.text)
                painter.setFont(sized(self.font(), bold=True))
                write(painter, QPointF(figures, y), Align.AlignRight, VOICE.swing(luck), ink.text)
                bar = QRectF(zero, y - 0.3 * line, luck * scale, 0.6 * line).normalized()
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(ink.plain if luck > 0 else ink.own)
                painter.drawRoundedRect(bar, 2, 2)
            painter.setPen(QPen(ink.quiet, 1))
            painter.drawLine(QPointF(zero, top), QPointF(zero, top + 4 * line))

    def _draw_total(self, painter: QPainter, ink: ChartColours) -> float:
        """Returns where the room for the parts begins."""
        title, total = self.tr("Luck"), VOICE.swing(sum(luck for _, luck in self.parts))
        painter.setFont(sized(self.font(), 1.45, bold=True))
        edge = 2 * _PAD + max(widest(painter, [total]), self.fontMetrics().horizontalAdvance(title))
        middle = QPointF(edge / 2, self.height() / 2 - 3)
        write(painter, middle, Align.AlignTop, total, ink.text)
        painter.setFont(self.font())
        write(painter, middle, Align.AlignBottom, title, ink.quiet)
        painter.setPen(QPen(ink.rule, 1))
        painter.drawLine(QPointF(edge + 0.5, _PAD), QPointF(edge + 0.5, self.height() - _PAD))
        return edge + _PAD


class SummaryStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict = label(self.tr("Reviewing the game…"))
        self.start_and_end, self.bars = label(scale=1.1), LuckBars()
        words = QVBoxLayout()
        words.setContentsMargins(4, 0, 4, 0)
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(self.verdict)
        words.addWidget(self.start_and_end)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(words, 1)
        row.addWidget(self.bars)

    def fit(self, words: int, bars: int) -> None:
        """To these widths. In a small window the verdict is smaller, to leave the table room."""
        roomy = words > _ROOMY_LINES * self.fontMetrics().height()
        self.verdict.setFont(sized(self.font(), 1.35 if roomy else 1.2, bold=True))
        self.bars.setFixedWidth(bars)

    def show_story(self, story: Story) -> None:
        self.verdict.setText(game_verdict.verdict(story.review, story.them, VOICE))
        self.start_and_end.setText(game_verdict.start_and_end(story.review, VOICE))
        self.bars.show_parts(game_verdict.luck_parts(story.review, VOICE))
