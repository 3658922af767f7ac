"""Sets up each costly position again, and keeps the answer until the player has tried."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.advice import Advice, Mark
from cribbage_qt.analysis.review.findings import Graded
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.record import PERSON
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.views.review.adviser import Adviser
from cribbage_qt.views.review.practice_table import PracticeTable
from cribbage_qt.views.review.ranking import Ranking
from cribbage_qt.views.review.story import Story, contrasted
from cribbage_qt.views.table.picture import Glow, Marks, Picture
from cribbage_qt.views.table.table_words import table_words
from cribbage_qt.views.text.advice import VOICE, why, why_not
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.widgets.note_panel import Note, NotePanel

Choice = tuple[str, Callable[[], object]]


class Retry(QObject):
    ended = Signal(int)  # The moment of the last position set up.

    def __init__(
        self, table: PracticeTable, notes: NotePanel, ranking: Ranking, adviser: Adviser
    ) -> None:
        super().__init__(table)
        self._table, self._notes, self._ranking, self._adviser = table, notes, ranking, adviser
        self._positions: list[Graded] = []
        self._number = 0
        self._first_tries: dict[int, bool] = {}  # By position: whether it was a good move.
        table.moved.connect(self._on_move)

    @property
    def running(self) -> bool:
        return bool(self._positions)

    def start(self, story: Story) -> None:
        self._story, self._positions, self._first_tries = story, story.review.costly(PERSON), {}
        self._set_up(0)

    def stop(self) -> None:
        moment, self._positions = self._decision.moment, []
        self.ended.emit(moment)

    @property
    def _decision(self) -> Graded:
        return self._positions[self._number]

    def _set_up(self, number: int) -> None:
        self._number = number
        self._ranking.conceal()
        self._ask()

    def _ask(self) -> None:
        self._adviser.cancel()
        view = self._story.view(self._decision)
        self._table.present(self._picture(), view)
        if view.must_throw:
            task = self.tr(
                "Find a better throw. Click two cards and press Send to crib, "
                "or use the arrow keys, Space and Enter."
            )
        else:
            task = self.tr("Find a better card. Click it, or use the arrow keys and Enter.")
        text = self.tr("In deal {deal} your move here gave away {cost}.").format(
            deal=self._decision.deal, cost=VOICE.cost(self._decision.win, self._decision.grade)
        )
        self._say(f"{text}\n\n{task}", self._show_me(), (self.tr("S&kip"), self._next))
        self._table.setFocus()

    def _on_move(self, cards: list[Card]) -> None:
        tried = tuple(sorted(cards))
        self._table.present(self._picture(Marks(picked=tried)))
        self._adviser.ask(self._story.view(self._decision), partial(self._judge, tried))

    def _judge(self, tried: Cards, advice: Advice) -> None:
        grade = advice.grade(tried)
        self._first_tries.setdefault(self._number, grade.mark <= Mark.GOOD)
        if grade.mark <= Mark.GOOD:
            self._answer(tried, advice)
            return
        if tried == self._decision.chosen:
            headline = self.tr("That is what you did in the game")
        elif grade[:2] < self._decision.grade[:2]:
            headline = self.tr("Better than in the game, but there is more to be had")
        else:
            headline = self.tr("That is no better")
        prompt = self.tr("{mark}: it gives away {cost}.").format(
            mark=VOICE.mark(grade.mark), cost=VOICE.cost(advice.win, grade)
        )
        self._table.present(self._picture(Marks(lit=tried, glow=Glow.WRONG), headline, prompt))
        self._ranking.add_try(advice.option(tried))
        again = self.tr("&Try Again"), self._ask
        self._say(f"{headline}. {why_not(advice, tried)}", again, self._show_me())

    def _answer(self, tried: Cards, advice: Advice) -> None:
        """With nothing `tried`, the player has given up."""
        self._first_tries.setdefault(self._number, False)
        played = self._decision.chosen
        mark = advice.grade(tried or played).mark
        if not tried:
            headline = self.tr("The best move is {best}")
        elif mark is Mark.BEST:
            headline = self.tr("Well found: that is the best move")
        else:
            headline = self.tr("Good, and only a shade behind {best}")
        headline = headline.format(best=card_signs(advice.best))
        prompt = self.tr("In the game you chose {cards}.").format(cards=card_signs(played))
        marks = contrasted(tried or played, advice.best, mark)
        self._table.present(self._picture(marks, headline, prompt))
        self._ranking.reveal(advice, played, tried)
        last = self._number == len(self._positions) - 1
        onward = self.tr("&Finish") if last else self.tr("&Next Position")
        self._say(f"{headline}.\n\n{why(advice)}", (onward, self._next))

    def _next(self) -> None:
        if self._number + 1 < len(self._positions):
            self._set_up(self._number + 1)
            return
        text = self.tr("Good moves at the first try: {found} of {count}.").format(
            found=sum(self._first_tries.values()), count=len(self._positions)
        )
        self._adviser.cancel()
        self._table.present(self._picture(Marks(), self.tr("That was the last"), text))
        again = self.tr("&Go Through Them Again"), partial(self.start, self._story)
        self._notes.show_note(Note(self.tr("Retry finished"), text, (again,)))

    def _show_me(self) -> Choice:
        view = self._story.view(self._decision)
        return self.tr("&Show Me"), partial(self._adviser.ask, view, partial(self._answer, ()))

    def _say(self, text: str, *choices: Choice) -> None:
        title = self.tr("Position {number} of {count}")
        title = title.format(number=self._number + 1, count=len(self._positions))
        self._notes.show_note(Note(title, text, choices))
        self._notes.buttons[0].setFocus()

    def _picture(self, marks: Marks | None = None, headline: str = "", prompt: str = "") -> Picture:
        """The position as the player saw it, with the computer's cards face down."""
        table = self._story.before(self._decision.moment)
        waiting = Waiting.PLAY if table.starter else Waiting.THROW
        words = table_words(self._story.record, table, waiting)
        if headline:
            words = replace(words, headline=escape(headline), prompt=prompt)
        return Picture(table, words, marks or Marks(), turn=PERSON)
