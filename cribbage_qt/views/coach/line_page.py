"""A line of play from a reason, laid card by card on a table of its own."""

from collections import deque

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import lines_for
from cribbage_qt.analysis.explanations.wording import said
from cribbage_qt.analysis.facts import Fact
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.position import position_of
from cribbage_qt.model.game.positions import line_from, story_of
from cribbage_qt.model.game.prompt import Prompt, Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.table.table_page import TablePage
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.note_panel import Choice, Note

_STILL = Prompt(Waiting.NOTHING)


class LinePage(TablePage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.facts: list[Fact] = []
        self._to_come: deque[list[Event]] = deque()  # The events of each card.
        self.title.setText(self.tr("How it may go"))

    def begin(self, advice: Advice, move: Cards, names: tuple[str, ...] = ()) -> None:
        """The lines that part this move from the best. The `names` are by place."""
        others = ["hard"] * (advice.view.rules.seats - 1)
        self._advice, self._names = advice, names or (self._settings.now.name, *others)
        self.facts = lines_for(advice, move)
        self._set_up(0)

    def enter(self) -> None:
        super().enter()
        self.notes.buttons[0].setFocus()

    def _set_up(self, number: int) -> None:
        self._number, position = number, position_of(self._advice.view)
        self.table.set_out(*story_of(position, self._names), _STILL, whole_game=False)
        self._to_come = deque(line_from(position, self.facts[number].lines[0]))
        self._lay_next()

    def _lay_next(self) -> None:
        self.table.playback.hurry()
        for event in self._to_come.popleft():
            self.table.tell(event)
        self.table.ask(_STILL)
        fact, count = self.facts[self._number], len(self.facts)
        title = self.tr("If you play {card}")
        if fact.move != self._advice.best:
            title = self.tr("If you play {card} instead")
        text = said(self._advice, fact, VOICE)
        example = self.tr("The other cards are an example of what you may well meet.")
        again: Choice = self.tr("Show It &Again"), lambda: self._set_up(self._number)
        other: Choice = self.tr("Next &Line"), lambda: self._set_up(self._number + 1)
        done: Choice = self.tr("&Done"), self.left.emit
        choices = (other, again, done) if self._number + 1 < count else (done, again)
        if self._to_come:
            choices = (self.tr("&Next Card"), self._lay_next), done
        title = title.format(card=VOICE.the(fact.move[0].rank))
        self.notes.show_note(Note(title, f"{text}\n\n{example}", choices, leads_on=True))
        self.notes.buttons[0].setFocus()
