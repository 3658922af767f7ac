"""The current profile's practice: what to set next, and every answer kept."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from random import Random

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.practice import schedule
from cribbage_qt.analysis.practice.daily import daily_five
from cribbage_qt.analysis.practice.drills import Drill, in_other_suits, next_drill
from cribbage_qt.analysis.practice.progress import Answer, Course, Progress
from cribbage_qt.analysis.practice.schedule import Lesson
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import position_of
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import answers

# What is being practised: one theme, all of a skill's, the five of a day, or one's own mistakes.
Topic = Theme | Skill | date | Course


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class Practice(QObject):
    """An answer that cannot be stored yet is tried again when the store is next in order."""

    changed = Signal()

    def __init__(self, store: Store, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self._unsaved: list[tuple[int, Answer]] = []
        self._from_games: list[Lesson] = []
        self.dice = Random()
        self._load()
        settings.switched.connect(self._load)
        store.trouble_changed.connect(self.save)

    @property
    def today(self) -> date:
        return now().astimezone().date()

    @property
    def lessons(self) -> list[Lesson]:
        return schedule.lessons(self._from_games, self.progress.answers)

    @property
    def due(self) -> list[Lesson]:
        return schedule.due_now(self.lessons, now())

    def take_mistakes(self, examples: Iterable[Example]) -> None:
        """Those of the profile's games, in place of any given before."""
        self._from_games = []
        for example in examples:
            line = position_line.dumps(position_of(example.position))
            made = min(datetime.fromisoformat(example.ended).astimezone(UTC), now())
            self._from_games.append(Lesson(line, example.slip.theme, made, True, due=made))
        self.changed.emit()

    def next(self, topic: Topic) -> Drill | None:
        """None when the day's five are done, or no mistake is due."""
        if isinstance(topic, date):
            return next(iter(daily_five(topic)[len(self.progress.daily(topic)) :]), None)
        if isinstance(topic, Course):
            return next(filter(None, map(self._set_again, self.due)), None)
        theme = self.dice.choice([theme for theme in Theme if topic in (theme, theme.skill)])
        level = self.progress.standings[theme].level
        return next_drill(theme, level, self.progress.last_met, self.dice)

    def answer(self, topic: Topic, drill: Drill, right: bool) -> None:
        day = topic if isinstance(topic, date) else None
        course = topic if isinstance(topic, Course) else Course.DAILY if day else Course.THEME
        answer = Answer(now(), course, drill.theme, drill.name, right, day)
        self.progress.add(answer)
        self._unsaved.append((self._settings.profile, answer))
        self.save()
        self.changed.emit()

    def save(self) -> None:
        waiting, self._unsaved = self._unsaved, []  # A failure calls this again.
        if waiting and not self._store.change(lambda db: answers.add(db, waiting)):
            self._unsaved = waiting

    def _set_again(self, lesson: Lesson) -> Drill | None:
        try:
            position = position_line.loads(lesson.drill)
        except ValueError:  # Garbled in the store.
            return None
        return Drill(lesson.drill, in_other_suits(position, self.dice), lesson.theme)

    def _load(self) -> None:
        profile = self._settings.profile
        stored = self._store.query(lambda db: answers.of(db, profile)) or []
        self.progress = Progress(stored + [a for whose, a in self._unsaved if whose == profile])
        self._from_games = []
        self.changed.emit()
