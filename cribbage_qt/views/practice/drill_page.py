"""One drill after another on the table, each with its verdict and its reason."""

from collections.abc import Callable
from datetime import date
from functools import partial
from html import escape

from PySide6.QtCore import Signal

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.insights.cures import cure
from cribbage_qt.analysis.insights.themes import Theme, theme_of
from cribbage_qt.analysis.practice.daily import PLAN
from cribbage_qt.analysis.practice.drills import Drill
from cribbage_qt.analysis.practice.progress import TOP, Course
from cribbage_qt.analysis.practice.schedule import Mistake
from cribbage_qt.analysis.practice.verdict import Verdict, the_answer, verdict
from cribbage_qt.engine import events
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.position import Task
from cribbage_qt.model.coaching import practice as clock
from cribbage_qt.model.coaching.practice import Practice, Topic
from cribbage_qt.model.game.positions import story_of
from cribbage_qt.model.game.prompt import Prompt, Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.practice import words
from cribbage_qt.views.practice.meters import FiveMarks, PegTrack
from cribbage_qt.views.table.snapshot import Marks
from cribbage_qt.views.table.table_page import TablePage
from cribbage_qt.views.text.advice import VOICE, line_choice
from cribbage_qt.views.widgets.note_panel import Choice, Note
from cribbage_qt.views.widgets.style import label

_ASKS = {Task.COUNT: Waiting.CLAIM, Task.THROW: Waiting.THROW, Task.PEG: Waiting.PLAY}
_STILL = Prompt(Waiting.NOTHING)


class DrillPage(TablePage):
    guide_wanted = Signal(str)  # The name of a page.
    position_wanted = Signal(object)
    line_wanted = Signal(object, object)  # The `Advice`, and a move.

    def __init__(self, practice: Practice, settings: Settings, analyst: Worker) -> None:
        super().__init__(settings)
        self._practice, self._judging = practice, Job(analyst)
        self.topic: Topic = Course.MISTAKE
        self.drill: Drill | None = None
        self.verdict: Verdict | None = None
        self.tally, self.track, self.marks = label(), PegTrack(), FiveMarks()
        for meter in (self.track, self.marks, self.tally):
            self.heading.addWidget(meter)
        self.table.moved.connect(self._on_move)

    def begin(self, topic: Topic) -> None:
        self.topic = topic
        self.title.setText(words.title(topic))
        self._set_next()

    def enter(self) -> None:
        super().enter()
        if self.verdict:
            self.notes.buttons[0].setFocus()

    def stop(self) -> None:
        self._judging.cancel()

    def _set_next(self) -> None:
        self.stop()
        if (drill := self._next_drill()) is None:
            self.left.emit()
            return
        self.drill, self.verdict = drill, None
        others = ["hard"] * (drill.position.rules.seats - 1)
        seating, story = story_of(drill.position, (self._settings.now.name, *others))
        self.table.set_out(seating, story, _STILL, whole_game=False)  # Puts away the last total.
        self.table.setFocus()
        self.table.ask(Prompt(_ASKS[drill.position.task], 0))
        asked, facts = self._asking(drill)
        self.notes.show_note(Note(asked, facts, ((self.tr("&Show Me"), self._give_up),)))
        self._show_progress(drill)

    def _next_drill(self) -> Drill | None:
        return self._practice.next(self.topic)

    def _asking(self, drill: Drill) -> tuple[str, str]:
        asked, facts = words.question(drill.position)
        if self.topic is Course.MISTAKE:
            facts += f"\n\n{words.origin(self._mistake(drill))}"
        return asked, facts

    def _on_move(self, move: Move) -> None:
        if self.drill:
            self._judge(partial(verdict, self.drill.position, move), gave_up=False)

    def _give_up(self) -> None:
        if self.drill:
            self._judge(partial(the_answer, self.drill.position), gave_up=True)

    def _judge(self, work: Callable[[], Verdict], gave_up: bool) -> None:
        if self.drill and not (self.verdict or self._judging.running):
            self._judging.start(work, partial(self._answered, self.drill, gave_up))

    def _answered(self, drill: Drill, gave_up: bool, found: Verdict) -> None:
        self.verdict, truth = found, found.truth
        news = self._record(drill, found.right and not gave_up)
        headline, reason = words.judgement(found, gave_up)
        self._show_on_table(found, headline, gave_up)
        theme, more = drill.theme, list[Choice]()
        if isinstance(truth, Advice) and not isinstance(found.move, Claim):
            theme = theme_of(truth, found.move.cards) or theme  # The error that was made.
            every = self.tr("See &Every Move"), partial(self.position_wanted.emit, drill.position)
            move = truth.best if found.right else found.move.cards
            more = [every, *line_choice(truth, move, self.line_wanted.emit)]
        if gave_up or not found.right:
            reason += f"\n\n{cure(theme, drill.position.rules, VOICE.translate)}"
        guide: Choice = (
            self.tr("&Read About It"),
            partial(self.guide_wanted.emit, self._page_for(theme)),
        )
        choices, text = (self._onward(), guide, *more), f"{news}\n\n{reason}".strip()
        self.notes.show_note(Note(headline, text, choices, leads_on=True))
        self._show_progress(drill)
        self.notes.buttons[0].setFocus()

    def _record(self, drill: Drill, right: bool) -> str:
        """Keep the answer, and say what has come of it."""
        standings = self._practice.progress.standings
        before = standings[drill.theme]
        self._practice.answer(self.topic, drill, right)
        after = standings[drill.theme]
        if self.topic is Course.MISTAKE:
            return words.coming_back(self._mistake(drill).due, clock.now())
        if after.level > before.level:
            return self.tr("You are up to level {level}.").format(level=after.level)
        if before.steps < after.steps == TOP:
            return self.tr("You have pegged out: that is the last hole of this theme.")
        return ""

    def _page_for(self, theme: Theme) -> str:
        return theme.value

    def _show_on_table(self, found: Verdict, headline: str, gave_up: bool) -> None:
        playback, truth, move = self.table.playback, found.truth, found.move
        if isinstance(truth, Advice) and not isinstance(move, Claim):
            best = move.cards if found.right else truth.best
            wrong = tuple(card for card in move.cards if card not in best)
            marks = Marks(picked=best, lit=wrong, glow=Glow.WRONG)
            key = self.tr("The best move is raised, and your choice is ringed in red.")
            playback.present(playback.state, _STILL, marks, (escape(headline), key * bool(wrong)))
        elif isinstance(move, Claim) and not isinstance(truth, Advice) and playback.state.shown:
            claim = None if gave_up else move.points
            self.table.tell(events.Counted(playback.state.shown, truth, claim))
            self.table.ask(_STILL)

    def _onward(self) -> Choice:
        if isinstance(self.topic, date):
            if len(self._practice.progress.daily(self.topic)) == len(PLAN):
                return self.tr("&Finish"), self.left.emit
        elif self.topic is Course.MISTAKE and not self._practice.due:
            return self.tr("&Finish"), self.left.emit
        return self.tr("&Next"), self._set_next

    def _mistake(self, drill: Drill) -> Mistake:
        return next(mistake for mistake in self._practice.mistakes if mistake.drill == drill.name)

    def _show_progress(self, drill: Drill) -> None:
        progress, daily = self._practice.progress, isinstance(self.topic, date)
        self.marks.setVisible(daily)
        self.track.setVisible(not daily and self.topic is not Course.MISTAKE)
        if isinstance(self.topic, date):
            self.marks.show_results(progress.daily(self.topic))
            self.tally.setText(words.day_name(self.topic))
        elif self.topic is Course.MISTAKE:
            self.tally.setText(self.tr("%Ln due", "", len(self._practice.due)))
        else:
            self.track.show_standing(progress.standings[drill.theme])
            self.tally.setText(self.track.accessibleName())
