"""The rating over all, and one for each skill, on the felt."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from cribbage_qt.analysis.insights.ratings import Rating, over_all, rating, rating_name
from cribbage_qt.analysis.insights.study import Tally
from cribbage_qt.analysis.insights.themes import Skill, skill_name
from cribbage_qt.engine.rules import Rules
from cribbage_qt.views.progress import habit_words as words
from cribbage_qt.views.text.numbers import MISSING, number
from cribbage_qt.views.widgets.style import label

translate = QCoreApplication.translate

_GOLD, _HOLE = QColor("#ffd766"), QColor(0, 0, 0, 110)


class Holes(QWidget):
    """A hole for each rating, pegged up to this one."""

    def __init__(self) -> None:
        super().__init__()
        self.pegged = 0

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(len(Rating) * line, line)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for hole in range(len(Rating)):
                at = QPointF(self.width() / 2 + (hole - len(Rating) // 2) * line, self.height() / 2)
                pegged = hole < self.pegged
                painter.setPen(QPen(QColor(255, 255, 255, 150), 1))
                painter.setBrush(_GOLD if pegged else _HOLE)
                radius = line * (0.36 if pegged else 0.24)
                painter.drawEllipse(at, radius, radius)


class RatingsStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._titles: dict[Skill | None, str] = {None: self.tr("Your rating")}
        self._titles |= {skill: skill_name(skill, translate) for skill in Skill}
        self.names = {skill: label(scale=1.3, bold=True) for skill in self._titles}
        self.notes = {skill: label(scale=1.02) for skill in self._titles}
        self._holes = {skill: Holes() for skill in self._titles}
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 8, 12, 8)
        grid.setVerticalSpacing(1)
        for column, (skill, title) in enumerate(self._titles.items()):
            heading = label(title, scale=1.1, wrap=False)
            for line in (heading, self.names[skill], self.notes[skill]):
                line.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            parts = heading, self.names[skill], self._holes[skill], self.notes[skill]
            for row, part in enumerate(parts):
                grid.addWidget(part, row, column)
            grid.setColumnStretch(column, 1)

    def show_tallies(self, tallies: Mapping[Skill, Tally], rules: Rules) -> None:
        for skill, title in self._titles.items():
            tally = tallies[skill] if skill else over_all(tallies)
            rated = rating(skill, tally, rules)
            if rated is not None:
                name, note = rating_name(rated, translate), words.standing(skill, rated)
            elif skill is Skill.COUNTING and not tally.decisions:
                name, note = MISSING, self.tr("Counted for you")
            else:
                name, note = MISSING, self.tr("Too few games to tell")
            self.names[skill].setText(name)
            self.names[skill].setAccessibleName(f"{title}: {note if rated is None else name}")
            self.notes[skill].setText(note)
            self._holes[skill].pegged = 0 if rated is None else rated + 1
            self._holes[skill].update()
            for part in (self.names[skill], self._holes[skill], self.notes[skill]):
                part.setToolTip(self._figures(skill, tally))

    def _figures(self, skill: Skill | None, tally: Tally) -> str:
        if skill is Skill.COUNTING and not tally.decisions:
            return self.tr("To be rated, choose in Preferences to count your own hands.")
        if not tally.decisions:
            return ""
        made = tally.decisions
        text = self.tr("In %Ln choice(s), you gave away {points} points on average.", "", made)
        if skill is Skill.COUNTING:
            text = self.tr("In %Ln hand(s), you were out by {points} points on average.", "", made)
        return text.format(points=number(tally.cost / made, 2))
