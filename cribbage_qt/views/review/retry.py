"""Sets up each costly position again, and keeps the answer until the player has tried."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import QCoreApplication, QObject, Signal

from cribbage_qt.analysis.advice import Advice, Grade, Mark
from cribbage_qt.analysis.explanations.reasons import compare, why_not
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.analysis.review.findings import REVIEWED, Graded, Miscount
from cribbage_qt.engine.calls import hand_parts, read_out
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.model.game.prompt import Prompt, Waiting
from cribbage_qt.model.worker import Job
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.review.ranking import Ranking
from cribbage_qt.views.review.story import Story, contrasted
from cribbage_qt.views.table.snapshot import Marks
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.text.advice import VOICE, line_choice
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.widgets.note_panel import Choice, Note, NotePanel


class Retry(QObject):
    """After a wrong answer the table stays live, for another try."""

    ended = Signal(int)  # The moment of the last position set up.
    line_wanted = Signal(object, object)  # The `Advice`, and a move.

    def __init__(self, table: TableWidget, notes: NotePanel, ranking: Ranking, job: Job) -> None:
        super().__init__(table)
        self._table, self._notes, self._ranking, self._job = table, notes, ranking, job
        self._positions: list[Graded | Miscount] = []
        self._number = 0
        self._first_tries: dict[int, bool] = {}  # By position: whether it was a good move.
        table.moved.connect(self._on_move)

    @property
    def running(self) -> bool:
        return bool(self._positions)

    def start(self, story: Story) -> None:
        self._story, self._positions, self._first_tries = story, story.errors, {}
        self._set_up(0)

    def stop(self) -> None:
        self._job.cancel()
        moment, self._positions = self._error.moment, []
        self.ended.emit(moment)

    @property
    def _error(self) -> Graded | Miscount:
        return self._positions[self._number]

    def _set_up(self, number: int) -> None:
        self._job.cancel()
        self._number, error = number, self._positions[number]
        self._ranking.conceal(self._story.unit)
        if isinstance(error, Miscount):
            text = self.tr("In deal {deal} your count here gave {points} to muggins.")
            text = text.format(deal=error.deal, points=error.taken)
            task = self.tr("Count it again, and claim your total.")
        else:
            text = self.tr("This is from deal {deal}.").format(deal=error.deal)
            text += f" {self._graded(error.grade)}"
            task = self.tr("Find a better card. Click it, or use the arrow keys and Enter.")
            if self._story.view(error).must_throw:
                task = self.tr(
                    "Find a better throw. Click your choice and press Send to crib, "
                    "or use the arrow keys, Space and Enter."
                )
        self._ask(f"{text}\n\n{task}")

    def _ask(
        self, text: str, marks: Marks | None = None, headline: str = "", line: str = ""
    ) -> None:
        error, waiting = self._error, Waiting.CLAIM
        if isinstance(error, Graded):
            waiting = Waiting.THROW if self._story.view(error).must_throw else Waiting.PLAY
        self._say(text, (self.tr("&Show Me"), self._give_up), (self.tr("S&kip"), self._next))
        self._table.setFocus()
        self._present(marks, headline, line, waiting)

    def _on_move(self, move: Move) -> None:
        error = self._error
        if isinstance(error, Miscount) and isinstance(move, Claim):
            self._judge_count(error, move.points)
        elif isinstance(error, Graded) and not isinstance(move, Claim):
            tried = tuple(sorted(move.cards))
            self._present(Marks(picked=tried))
            self._with_advice(error, partial(self._judge, error, tried))

    def _give_up(self) -> None:
        if isinstance(error := self._error, Miscount):
            self._answer_count(error, right=False)
        else:
            self._with_advice(error, partial(self._answer, error, ()))

    def _with_advice(self, decision: Graded, then: Callable[[Advice], object]) -> None:
        self._job.start(partial(explain, self._story.view(decision)), then)

    def _judge(self, decision: Graded, tried: Cards, advice: Advice) -> None:
        grade = advice.grade(tried)
        self._first_tries.setdefault(self._number, grade.mark <= Mark.GOOD)
        if grade.mark <= Mark.GOOD:
            self._answer(decision, tried, advice)
            return
        if tried == decision.chosen:
            headline = self.tr("That is what you did in the game")
        elif grade[:2] < decision.grade[:2]:
            headline = self.tr("Better than in the game, but there is more to be had")
        else:
            headline = self.tr("That is no better")
        line = self.tr("{grade} Try again.").format(grade=self._graded(grade))
        self._ranking.add_try(advice, tried)
        wrong = Marks(lit=tried, glow=Glow.WRONG)
        self._ask(f"{headline}. {why_not(advice, tried, VOICE)}", wrong, headline, line)

    def _graded(self, grade: Grade) -> str:
        return self._story.unit.graded(VOICE.mark(grade.mark), grade.loss, grade.points)

    def _answer(self, decision: Graded, tried: Cards, advice: Advice) -> None:
        """With nothing `tried`, the player has given up."""
        self._first_tries.setdefault(self._number, False)
        played = decision.chosen
        mark = advice.grade(tried or played).mark
        if not tried:
            headline = self.tr("The best move is {best}")
        elif mark is Mark.BEST:
            headline = self.tr("Well found: that is the best move")
        else:
            headline = self.tr("Good, and only a shade behind {best}")
        headline = headline.format(best=card_signs(advice.best))
        line = self.tr("In the game you chose {cards}.").format(cards=card_signs(played))
        self._present(contrasted(tried or played, advice.best, mark), headline, line)
        self._ranking.reveal(advice, played, tried)
        self._move_on(
            f"{headline}.\n\n{compare(advice, played, VOICE)}",
            *line_choice(advice, played, self.line_wanted.emit),
        )

    def _judge_count(self, miscount: Miscount, claim: int) -> None:
        points = self._story.counted(miscount).count.points
        self._first_tries.setdefault(self._number, claim == points)
        if claim == points:
            self._answer_count(miscount, right=True)
            return
        more, less = self.tr("There is more than {claim}"), self.tr("There is less than {claim}")
        headline = (more if claim < points else less).format(claim=claim)
        self._present()  # Which clears the total.
        self._ask(f"{headline}.", None, headline, self.tr("Count it again."))

    def _answer_count(self, miscount: Miscount, right: bool) -> None:
        self._first_tries.setdefault(self._number, False)
        counted, translate = self._story.counted(miscount), QCoreApplication.translate
        title = self.tr("Right: it scores {points}.") if right else self.tr("It scores {points}.")
        title = title.format(points=counted.count.points)
        table = self._story.as_faced(miscount.moment).after(replace(counted, claim=None))
        self._table.playback.present(table, caption=("", title))
        self._move_on(
            f"{title}\n\n{read_out(hand_parts(counted.count.combos, translate), translate)}."
        )

    def _move_on(self, text: str, *more: Choice) -> None:
        last = self._number == len(self._positions) - 1
        onward = self.tr("&Finish") if last else self.tr("&Next Position")
        self._say(text, (onward, self._next), *more, leads_on=True)

    def _next(self) -> None:
        if self._number + 1 < len(self._positions):
            self._set_up(self._number + 1)
            return
        text = self.tr("You got {found} of the %Ln at the first try.", "", len(self._positions))
        text = text.format(found=sum(self._first_tries.values()))
        self._job.cancel()
        self._present(None, self.tr("That was the last"), text)
        again = self.tr("Go &Through Them Again"), partial(self.start, self._story)
        self._notes.show_note(Note(self.tr("Retry finished"), text, (again,)))

    def _say(self, text: str, *choices: Choice, leads_on: bool = False) -> None:
        title = self.tr("Position {number} of {count}")
        title = title.format(number=self._number + 1, count=len(self._positions))
        self._notes.show_note(Note(title, text, choices, leads_on))
        self._notes.buttons[0].setFocus()

    def _present(
        self,
        marks: Marks | None = None,
        headline: str = "",
        line: str = "",
        waiting: Waiting = Waiting.NOTHING,
    ) -> None:
        table, caption = self._story.as_faced(self._error.moment), (escape(headline), line)
        prompt = Prompt(waiting, REVIEWED)
        self._table.playback.present(table, prompt, marks, caption if headline else None)
