"""The current profile's practice: what to set next, and every answer kept."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.practice import course, schedule
from cribbage_qt.analysis.practice.course import Lesson
from cribbage_qt.analysis.practice.daily import daily_five
from cribbage_qt.analysis.practice.drills import Drill, in_other_suits, next_drill, themes_of, unmet
from cribbage_qt.analysis.practice.finding import fresh_drill
from cribbage_qt.analysis.practice.progress import Answer, Answers, Course
from cribbage_qt.analysis.practice.schedule import Mistake
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import position_of
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.coaching.kept_hands import KeptHands
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage import answers

# What is being practised: one theme, all of a skill's, the five of a day, or one's own mistakes.
Topic = Theme | Skill | date | Course
_IN_STOCK = 8  # With fewer new drills than this at a level, more are made.


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class Practice(QObject):
    changed = Signal()

    def __init__(
        self, store: Store, settings: Settings, background: Worker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._background, self.finding = background, Job(background)
        self.fresh: list[Drill] = []  # Made for the levels that are running low.
        self._store, self._settings = store, settings
        self._unsaved: dict[object, tuple[int, Answer]] = {}  # By their keys in the store's queue.
        self._from_games: list[Mistake] = []
        self.kept = KeptHands(store, settings, self)
        self.kept.changed.connect(self.changed)
        self.dice = Random()
        self.rules = STANDARD  # Of the themes' drills.
        self.reload()
        settings.switched.connect(self.reload)

    @property
    def today(self) -> date:
        return now().astimezone().date()

    @property
    def mistakes(self) -> list[Mistake]:
        at_the_club = (
            Mistake(position_line.dumps(hand.position), hand.theme, hand.kept, True, hand.kept)
            for hand in self.kept.hands
            if hand.was_wrong
        )
        return schedule.mistakes((*self._from_games, *at_the_club), self.progress.answers)

    @property
    def due(self) -> list[Mistake]:
        return schedule.due_now(self.mistakes, now())

    def take_mistakes(self, examples: Iterable[Example]) -> None:
        """Those of the profile's games, in place of any given before."""
        self._from_games = []
        for example in examples:
            line = position_line.dumps(position_of(example.position, example.rules))
            made = min(datetime.fromisoformat(example.ended).astimezone(UTC), now())
            self._from_games.append(Mistake(line, example.slip.theme, made, True, due=made))
        self.changed.emit()

    def next(self, topic: Topic) -> Drill | None:
        """None when the day's five are done, or no mistake is due."""
        if isinstance(topic, date):
            return next(iter(daily_five(topic)[len(self.progress.daily(topic)) :]), None)
        if isinstance(topic, Course):
            return next(filter(None, map(self._set_again, self.due)), None)
        theme = self.dice.choice(
            [theme for theme in themes_of(self.rules) if topic in (theme, theme.skill)]
        )
        level = self.progress.standings[theme].level
        new, made = self._stock(theme, level)
        if made and not new:
            self.fresh.remove(drill := made[0])
        else:
            drill = next_drill(theme, level, self.progress.last_met, self.dice, self.rules)
        self._top_up(theme, level)
        return drill

    def next_lesson(self, theme: Theme | None = None) -> Lesson | None:
        return course.next_lesson(self.progress.passed, theme)

    def answer_check(self, lesson: Lesson, drill: Drill, right: bool, passed: bool | None) -> None:
        """`passed` is the outcome of the whole check, if this answer settles it."""
        self._keep(Answer(now(), Course.CHECK, drill.theme, drill.name, right))
        if passed is not None:
            self._keep(Answer(now(), Course.LESSON, lesson.theme, lesson.name, passed))

    def answer(self, topic: Topic, drill: Drill, right: bool) -> None:
        day = topic if isinstance(topic, date) else None
        why = topic if isinstance(topic, Course) else Course.DAILY if day else Course.THEME
        self._keep(Answer(now(), why, drill.theme, drill.name, right, day))

    def _stock(self, theme: Theme, level: int) -> tuple[int, list[Drill]]:
        """How many of the file's drills are still new, and those that have been made besides."""
        made = [d for d in self.fresh if (d.theme, d.position.rules) == (theme, self.rules)]
        made = [drill for drill in made if abs(drill.level - level) <= 1]
        return unmet(theme, level, self.progress.last_met, self.rules), made

    def _top_up(self, theme: Theme, level: int) -> None:
        new, made = self._stock(theme, level)
        if new + len(made) >= _IN_STOCK or theme.skill is Skill.COUNTING or self.finding.running:
            return

        def found(drill: Drill | None) -> None:
            if drill:
                self.fresh.append(drill)
                self._top_up(theme, level)

        seed, checkpoint = str(self.dice.getrandbits(64)), self._background.checkpoint
        self.finding.start(partial(fresh_drill, theme, level, self.rules, seed, checkpoint), found)

    def _keep(self, answer: Answer) -> None:
        self.progress.add(answer)
        key, given = object(), (self._settings.profile, answer)
        if not self._store.keep(key, lambda db: answers.add(db, [given])):
            self._unsaved[key] = given
        self.changed.emit()

    def reload(self) -> None:
        profile, queue = self._settings.profile, self._store.file.unwritten
        stored = self._store.query(lambda db: answers.of(db, profile)) or []
        unsaved = [a for key, (n, a) in self._unsaved.items() if n == profile and key in queue]
        self.progress = Answers(stored + unsaved)
        self._from_games = []
        self.kept.reload()

    def _set_again(self, mistake: Mistake) -> Drill | None:
        try:
            position = position_line.loads(mistake.drill)
        except ValueError:  # Garbled in the store.
            return None
        return Drill(mistake.drill, in_other_suits(position, self.dice), mistake.theme)
