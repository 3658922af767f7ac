"""The review: the verdict, the table at any moment, the graph and the decisions."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import compare
from cribbage_qt.analysis.insights.cures import cure
from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.insights.themes import theme_name, theme_of
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.analysis.review import Review
from cribbage_qt.analysis.review.findings import REVIEWED, Graded, Occasion
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import Stakes
from cribbage_qt.model.game.prompt import Prompt, Seating, Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.model.worker import Job
from cribbage_qt.views.review.decision_list import DecisionList
from cribbage_qt.views.review.graph import Graph
from cribbage_qt.views.review.ranking import Ranking
from cribbage_qt.views.review.retry import Retry
from cribbage_qt.views.review.story import Story, headline
from cribbage_qt.views.review.summary_strip import SummaryStrip
from cribbage_qt.views.review.units import Unit
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.text.advice import VOICE, line_choice
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.note_panel import Note, NotePanel
from cribbage_qt.views.widgets.page import Page, button, row
from cribbage_qt.views.widgets.style import sized, styled

_BACK, _FORWARD = "\u2039", "\u203a"
_MOST_FOR_SIDE = 0.46  # Of the window's width, unless its columns need more.
_LEAST_ACROSS, _LEAST_LINES = 400, 15  # Of the table.


class ReviewPage(Page):
    position_wanted = Signal(object)
    line_wanted = Signal(object, object)  # The `Advice`, and a move.

    def __init__(
        self, session: Session, record: Record, stakes: Stakes, example: Example | None = None
    ) -> None:
        """Of player 0's game. It opens on the `example`, or else on the costliest moment."""
        super().__init__(settings := session.settings)
        self.record, self._example = record, example
        self.story: Story | None = None
        players = players_of(Seating.of(record))
        self.table = TableWidget(settings)
        self.table.set_out(players.seating, (), Prompt(Waiting.NOTHING))
        self.summary, self.graph = SummaryStrip(headline(record, players)), Graph()
        self.notes, self.decisions = NotePanel(settings), DecisionList(players, settings)
        self.ranking = Ranking(settings)
        self.retry_button = button("", self._toggle_retry, gold=True)
        self.study = button(self.tr("Stud&y This"), self._study)
        self.back = self._arrow(_BACK, self.tr("Step back"), -1)
        self.forward = self._arrow(_FORWARD, self.tr("Step forward"), 1)
        self._timeline, self._side, self._grid = QWidget(), QWidget(), QGridLayout()
        self._side_widths = 0, 0  # Without the columns that can be spared, and with them.
        self._advising = Job(session.analyst)
        self.retry = Retry(self.table, self.notes, self.ranking, self._advising)
        self._keys = self._make_keys()
        self._lay_out()

        self.graph.valueChanged.connect(self._show_moment)
        self.decisions.chosen.connect(self.graph.setValue)
        self.decisions.refilled.connect(self._fit_to_list)
        settings.changed.connect(self._on_settings)
        self.retry.line_wanted.connect(self.line_wanted)
        self.retry.ended.connect(self._return_to)
        self._show_mode(retrying=False)
        self._reviewing = session.reviews.request(record, self._on_review, stakes=stakes)

    def stop(self) -> None:
        self._reviewing.cancel()
        self._advising.cancel()

    def enter(self) -> None:
        (self.table if self.retry.running else self.graph).setFocus()

    def step_back(self) -> bool:
        if retrying := self.retry.running:
            self.retry.stop()
        return retrying

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_side()
        super().resizeEvent(event)

    def _size_side(self) -> None:
        """Wide enough for every column of the decisions, and no narrower while they are hidden."""
        self.table.setMinimumSize(_LEAST_ACROSS, _LEAST_LINES * self.fontMetrics().height())
        self._grid.setColumnMinimumWidth(1, self._side_widths[0])
        share = min(max(self._side_widths[1] / self.width(), 0.32), _MOST_FOR_SIDE)
        self._grid.setColumnStretch(0, round(1000 * (1 - share)))
        self._grid.setColumnStretch(1, round(1000 * share))

    def _arrow(self, sign: str, name: str, step: int) -> QToolButton:
        arrow = styled(QToolButton())
        arrow.setText(sign)
        arrow.setToolTip(name)
        arrow.setAccessibleName(name)
        arrow.setFont(sized(self.font(), 2))
        arrow.setFixedWidth(arrow.fontMetrics().horizontalAdvance(sign) + 16)
        arrow.setAutoRepeat(True)
        arrow.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        arrow.clicked.connect(partial(self._step, step))
        return arrow

    def _make_keys(self) -> list[QShortcut]:
        acts = {
            Qt.Key.Key_Left: partial(self._step, -1),
            Qt.Key.Key_Right: partial(self._step, 1),
            Qt.Key.Key_Up: partial(self._to_decision, -1),
            Qt.Key.Key_Down: partial(self._to_decision, 1),
            Qt.Key.Key_PageUp: partial(self._to_deal, -1),
            Qt.Key.Key_PageDown: partial(self._to_deal, 1),
            Qt.Key.Key_Home: partial(self._leap, [], -1),
            Qt.Key.Key_End: partial(self._leap, [], 1),
        }
        return [QShortcut(QKeySequence(key), self, act) for key, act in acts.items()]

    def _lay_out(self) -> None:
        self._timeline.setLayout(timeline := row(self.back, self.graph, self.forward))
        timeline.setContentsMargins(0, 0, 0, 0)
        timeline.setSpacing(3)
        main = QVBoxLayout()
        main.addWidget(self.table, 3)
        main.addWidget(self._timeline, 1)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addLayout(row(self.retry_button, self.study, grows=self.retry_button))
        side.addWidget(self.decisions, 11)
        side.addWidget(self.notes, 9)
        side.addWidget(self.ranking, 8)
        self._grid.addWidget(self.summary, 0, 0)
        self._grid.addWidget(self.summary.bars, 0, 1)
        self._grid.addLayout(main, 1, 0)
        self._grid.addWidget(self._side, 1, 1)
        self._grid.setRowStretch(1, 1)
        self.column.addLayout(self._grid)

    def _on_review(self, review: Review) -> None:
        self.story = story = Story(self.record, review, Unit(self._settings.now.numbers))
        self._show_story(story)
        announce(self, f"{self.summary.headline.text()} {self.summary.verdict.text()}")
        moment = story.costliest[0].moment if story.costliest else 0
        if example := self._example:
            moment = story.moment_of(example)
        self._return_to(moment)

    def _show_story(self, story: Story) -> None:
        self.summary.show_story(story)
        self.graph.show_story(story)
        self.decisions.show_story(story)

    def _on_settings(self) -> None:
        if self.story and self.story.unit != self._settings.now.numbers:
            self.story.unit = Unit(self._settings.now.numbers)
            self._show_story(self.story)
            if not self.retry.running:
                self._show_moment(self.graph.value())

    def _fit_to_list(self) -> None:
        listed = self.decisions.table
        self._side_widths = listed.width_needed(), listed.width_needed(every_column=True) + 16
        self._size_side()

    def _return_to(self, moment: int) -> None:
        self._show_mode(retrying=False)
        if self.isVisible():
            self.graph.setFocus()
        if self.graph.value() == moment:
            self._show_moment(moment)
        self.graph.setValue(moment)

    def _toggle_retry(self) -> None:
        if self.retry.running:
            self.retry.stop()
        elif self.story:
            self._show_mode(retrying=True)
            self.retry.start(self.story)

    def _show_mode(self, retrying: bool) -> None:
        """The graph and the list would give a retry's answers away."""
        for part in (self._timeline, self.decisions, self.study, self.summary, self.summary.bars):
            part.setVisible(not retrying)
        self.ranking.hide()
        self.table.setFocusPolicy(
            Qt.FocusPolicy.StrongFocus if retrying else Qt.FocusPolicy.NoFocus
        )
        for key in self._keys:
            key.setEnabled(not retrying)
        count = len(self.story.errors) if self.story else 0
        if retrying:
            text = self.tr("&Back to the Review")
        elif self.story and not count:
            text = self.tr("No Mistakes to Retry")
        else:
            text = self.tr("&Retry My Mistakes")
        self.retry_button.setText(text)
        self.retry_button.setEnabled(count > 0)

    def _study(self) -> None:
        if self.story:
            self.position_wanted.emit(self.story.position(self.graph.value()))

    def _step(self, step: int, _checked: bool = False) -> None:
        self.graph.setValue(self.graph.value() + step)

    def _to_decision(self, way: int) -> None:
        """Among those listed, so that with errors only it goes from one error to the next."""
        if isinstance(box := self.focusWidget(), QComboBox):
            box.setCurrentIndex((box.currentIndex() + way) % box.count())
        else:
            listed = [decision.moment for decision in self.decisions.table.figures.rows]
            self._leap(listed, way, stay=True)

    def _to_deal(self, way: int) -> None:
        moments = self.story.review.moments if self.story else ()
        self._leap([n for n, moment in enumerate(moments) if moment.step is Occasion.DEAL], way)

    def _leap(self, stops: list[int], way: int, stay: bool = False) -> None:
        """To the nearest of `stops` that way. With none, to that end of the game, or to `stay`."""
        now = self.graph.value()
        end = now if stay else self.graph.maximum() * (way > 0)
        ahead = [stop for stop in stops if (stop - now) * way > 0]
        self.graph.setValue(min(ahead, key=lambda stop: abs(stop - now), default=end))

    def _show_moment(self, number: int) -> None:
        if (story := self.story) is None:
            return
        story.show_on(self.table.playback, number)
        self.decisions.follow(number)
        self.back.setEnabled(number > 0)
        self.forward.setEnabled(number < self.graph.maximum())
        title = story.title(number)
        self.graph.setAccessibleDescription(f"{title}. {story.change(number)}")
        if (decision := story.decisions.get(number)) and decision.at_stake:
            self.notes.show_note(Note(title, ""), aloud=False)
            self._advising.start(
                partial(explain, story.view(decision)), partial(self._explain, title, decision)
            )
        else:
            self._advising.cancel()
            self.notes.show_note(Note(title, story.remark(number)))

    def _explain(self, title: str, decision: Graded, advice: Advice) -> None:
        text = compare(advice, decision.chosen, VOICE)
        if decision.player != REVIEWED:
            text = self.tr("The coach would have said: “{advice}”").format(advice=text)
        elif theme := theme_of(advice, decision.chosen):
            rule = cure(theme, self.record.rules, VOICE.translate)
            text += f"\n\n{theme_name(theme, VOICE.translate)}. {rule}"
        own = decision.player == REVIEWED
        line = line_choice(advice, decision.chosen, self.line_wanted.emit) if own else ()
        self.notes.show_note(Note(f"{title} · {VOICE.mark(decision.mark)}", text, line))
