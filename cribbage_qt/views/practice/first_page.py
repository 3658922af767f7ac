"""The practice window's first page: the daily five, one's own mistakes, and every theme."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.analysis.insights.themes import Skill, Theme, skill_name
from cribbage_qt.analysis.practice.daily import PLAN
from cribbage_qt.analysis.practice.drills import themes_of
from cribbage_qt.analysis.practice.progress import Course
from cribbage_qt.engine.rules import TRAINED_FORMS
from cribbage_qt.model.coaching import practice as clock
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.practice import words
from cribbage_qt.views.practice.meters import FiveMarks
from cribbage_qt.views.practice.tiles import Feature, ThemeTile, cloth_button
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.form_choice import FormChoice
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import caption_for, label

_AROUND_A_TILE = 56
_COLUMNS = ((Skill.THROWING,), (Skill.PEGGING,), (Skill.ENDGAME, Skill.COUNTING))


class FirstPage(FeltPanel):
    chosen = Signal(object)  # A `Topic`.
    guide_wanted = Signal()

    def __init__(self, practice: Practice, settings: Settings) -> None:
        super().__init__(settings)
        self._practice = practice
        self.searching = False  # Whether past games are still being looked through.
        self.daily, self.marks = Feature(words.title(practice.today)), FiveMarks()
        self.mistakes = Feature(words.title(Course.MISTAKE))
        self.tiles: dict[Theme, ThemeTile] = {}
        self.form = FormChoice(TRAINED_FORMS)
        self._headings: dict[Skill, QWidget] = {}
        self.daily.row.insertWidget(0, self.marks)
        features, page = QHBoxLayout(), ScrollingColumn(margin=14)
        features.setSpacing(14)
        features.addWidget(self.daily, 1)
        features.addWidget(self.mistakes, 1)
        page.column.setSpacing(10)
        page.column.addLayout(features)
        page.column.addLayout(self._themes(settings))
        page.column.addStretch(1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(page)
        self.form.activated.connect(self._on_form)
        self.daily.button.clicked.connect(self._on_daily)
        self.mistakes.button.clicked.connect(partial(self._choose, Course.MISTAKE))

    def refresh(self) -> None:
        themes = themes_of(self._practice.rules)
        self.form.choose(self._practice.rules)
        for theme, tile in self.tiles.items():
            tile.setVisible(theme in themes)
            tile.show_standing(self._practice.progress.standings[theme])
        for skill, heading in self._headings.items():
            heading.setVisible(any(theme.skill is skill for theme in themes))
        self._show_daily()
        self._show_mistakes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large text in a small window, the tiles have no room for their cards."""
        for tile in self.tiles.values():
            across = 1.1 * tile.track.sizeHint().width() + 2 * tile.emblem.sizeHint().width()
            tile.emblem.setVisible(self.width() > len(_COLUMNS) * (across + _AROUND_A_TILE))

    def _themes(self, settings: Settings) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        for place, skills in enumerate(_COLUMNS):
            column = QVBoxLayout()
            column.setSpacing(5)
            for skill in skills:
                themes = [theme for theme in Theme if theme.skill is skill]
                self._headings[skill] = self._heading(skill, mixed=len(themes) > 1)
                column.addWidget(self._headings[skill])
                for theme in themes:
                    self.tiles[theme] = tile = ThemeTile(theme, settings)
                    tile.clicked.connect(partial(self._choose, theme))
                    column.addWidget(tile)
            column.addStretch(1)
            grid.addLayout(column, 0, place)
            grid.setColumnStretch(place, 1)
        self.guide = cloth_button(self.tr("Strategy &Guide"), gold=False)
        self.guide.clicked.connect(self.guide_wanted)
        how = self.tr("Each right answer moves your peg on a hole, and the drills get harder.")
        choice, caption = QHBoxLayout(), caption_for(self.form, self.tr("Drills &for:"))
        caption.setFont(reading_font())
        choice.addWidget(caption)
        choice.addWidget(self.form, 1)
        column.insertSpacing(column.count() - 1, 12)
        column.insertLayout(column.count() - 1, choice)
        column.insertWidget(column.count() - 1, label(how, 1.01))
        column.insertSpacing(column.count() - 1, 6)
        column.insertWidget(column.count() - 1, self.guide)
        return grid

    def _heading(self, skill: Skill, mixed: bool) -> QWidget:
        name, heading = skill_name(skill, VOICE.translate), QWidget()
        row = QHBoxLayout(heading)
        row.setContentsMargins(0, 0, 0, 0)
        mix = cloth_button(self.tr("A Mix"), gold=False)
        row.addWidget(label(name, 1.25, bold=True, wrap=False), 1)
        row.addStrut(mix.sizeHint().height() + 4)
        if mixed:
            mix.setAccessibleName(words.title(skill))
            mix.clicked.connect(partial(self._choose, skill))
            row.addWidget(mix)
        return heading

    def _on_form(self) -> None:
        self._practice.rules = self.form.rules
        self.refresh()

    def _choose(self, topic: object, _checked: bool = False) -> None:
        self.chosen.emit(topic)

    def _on_daily(self) -> None:
        today = self._practice.today
        results = self._practice.progress.daily(today)
        if len(results) < len(PLAN):
            self.chosen.emit(today)
            return
        QGuiApplication.clipboard().setText(words.to_share(today, results))
        self.daily.text.setText(self.tr("Copied. It shows your score, and gives no answer away."))
        announce(self, self.daily.text.text())

    def _show_daily(self) -> None:
        today, progress = self._practice.today, self._practice.progress
        results, streak = progress.daily(today), progress.streak(today)
        self.marks.show_results(results)
        if len(results) == len(PLAN):
            self.daily.offer(words.daily_score(results, streak), self.tr("&Copy My Result"))
            return
        text = self.tr("Five puzzles for {day}, the same for everybody.")
        if streak > 1:
            text += " " + self.tr("You have done them {days} days in a row.")
        button = self.tr("&Carry On") if results else self.tr("&Start")
        self.daily.offer(text.format(day=words.day_name(today), days=streak), button)

    def _show_mistakes(self) -> None:
        mistakes, now = self._practice.mistakes, clock.now()
        dates = [mistake.due for mistake in mistakes if mistake.due]
        due, learned = sum(date <= now for date in dates), len(mistakes) - len(dates)
        if due:
            text = self.tr("They come back in other suits until you have learned them.")
        elif dates:
            text = self.tr("None is due. The next comes back {when}.")
            text = text.format(when=words.when(min(dates), now))
        else:
            text = self.tr("The mistakes in your games, and drills that you miss, come back here.")
        if learned:
            text += " " + self.tr("Learned so far: {count}.").format(count=learned)
        if self.searching:
            text += " " + self.tr("Looking through your games…")
        button = self.tr("&Try Them: {count} Due").format(count=due)
        self.mistakes.offer(text, button if due else "")
