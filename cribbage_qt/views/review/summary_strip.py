"""The verdict on a game, beside where its luck came from."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cribbage_qt.analysis.explanations import game_verdict, plain_verdict
from cribbage_qt.views.review.story import Story
from cribbage_qt.views.review.units import Unit
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.chart import Align, write
from cribbage_qt.views.widgets.felt_panel import draw_paper
from cribbage_qt.views.widgets.style import ChartColours, chart_colours, label, sized

_LEAST_SCALE = 0.25  # So that a trifle is not drawn as a full bar.
_PAD = 10
_PALE = 0.7
_LEAST_BARS = 40


class LuckBars(QWidget):
    """Good luck runs to the right of a line, and bad luck to the left.

    The last part is what is left over, which is drawn paler and is no part of the total.
    """

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[tuple[str, float]] = []
        self._word = ""
        self.setAccessibleName(self.tr("Where the luck came from"))
        self.setToolTip(self.tr("What each kind of luck did to your chance of winning"))

    def show_parts(self, parts: list[tuple[str, float]], word: str = "") -> None:
        """With a `word` for the total, there are no figures."""
        self.parts, self._word = parts, word
        self.setAccessibleDescription(", ".join(f"{n} {VOICE.swing(luck)}" for n, luck in parts))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        width = self._columns()[-1] + 2 * _PAD + _LEAST_BARS
        return QSize(width, 4 * self.fontMetrics().height() + _PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.parts:
            return
        ink, line = chart_colours(self.palette()), self.fontMetrics().height()
        draw_paper(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge, left, figures = self._columns()
            self._draw_total(painter, edge, ink)
            reach = (self.width() - figures - 2 * _PAD) / 2
            zero = round(figures + _PAD + reach) + 0.5
            scale = reach / max(_LEAST_SCALE, *(abs(luck) for _, luck in self.parts))
            top = self.height() / 2 - 2 * line
            for row, (name, luck) in enumerate(self.parts):
                y = top + (row + 0.5) * line
                painter.setOpacity(_PALE if row == len(self.parts) - 1 else 1)
                painter.setFont(self.font())
                write(painter, QPointF(left, y), Align.AlignLeft, name, ink.text)
                painter.setFont(sized(self.font(), bold=True))
                write(painter, QPointF(figures, y), Align.AlignRight, self._figure(luck), ink.text)
                bar = QRectF(zero, y - 0.3 * line, luck * scale, 0.6 * line).normalized()
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(ink.plain if luck > 0 else ink.own)
                painter.drawRoundedRect(bar, 2, 2)
            painter.setOpacity(1)
            painter.setPen(QPen(ink.quiet, 1))
            painter.drawLine(QPointF(zero, top), QPointF(zero, top + 4 * line))

    def _figure(self, luck: float) -> str:
        return "" if self._word else VOICE.swing(luck)

    def _total(self) -> str:
        return self._word or VOICE.swing(sum(luck for _, luck in self.parts[:-1]))

    def _columns(self) -> tuple[int, int, int]:
        """Where the total ends, where the names begin, and where their figures end."""

        def widest(texts: list[str], scale: float = 1, bold: bool = False) -> int:
            metrics = QFontMetrics(sized(self.font(), scale, bold))
            return max(map(metrics.horizontalAdvance, texts), default=0)

        edge = 2 * _PAD + max(widest([self._total()], 1.45, True), widest([self.tr("Luck")]))
        names = widest([name for name, _ in self.parts])
        figures = widest([self._figure(luck) for _, luck in self.parts], bold=True)
        return edge, edge + _PAD, edge + 2 * _PAD + names + figures

    def _draw_total(self, painter: QPainter, edge: int, ink: ChartColours) -> None:
        title, total = self.tr("Luck"), self._total()
        painter.setFont(sized(self.font(), 1.45, bold=True))
        middle = QPointF(edge / 2, self.height() / 2 - 3)
        write(painter, middle, Align.AlignTop, total, ink.text)
        painter.setFont(self.font())
        write(painter, middle, Align.AlignBottom, title, ink.quiet)
        painter.setPen(QPen(ink.rule, 1))
        painter.drawLine(QPointF(edge + 0.5, _PAD), QPointF(edge + 0.5, self.height() - _PAD))


class SummaryStrip(QWidget):
    """The words. Its `bars` are for the page to place."""

    def __init__(self, headline: str) -> None:
        super().__init__()
        self.headline = label(headline, 1.3, bold=True)
        self.verdict, self.bars = label(self.tr("The coach is going through it…")), LuckBars()
        words = QVBoxLayout(self)
        words.setContentsMargins(4, 0, 4, 0)
        words.setSpacing(2)
        words.addWidget(self.headline)
        words.addWidget(self.verdict, 1, Qt.AlignmentFlag.AlignTop)

    def show_story(self, story: Story) -> None:
        review, them, word = story.review, story.them, ""
        if story.unit is Unit.CHANCE:
            said = (
                game_verdict.verdict(review, them, VOICE),
                game_verdict.start_and_end(review, VOICE),
            )
        else:
            said = plain_verdict.verdict(review, VOICE), plain_verdict.others(review, them, VOICE)
            word = plain_verdict.luck(review.luck, VOICE)
        self.verdict.setText(" ".join(said).strip())
        parts = game_verdict.luck_parts(review, VOICE)
        self.bars.show_parts([*parts, game_verdict.left_over(review, VOICE)], word)
