"""A person's own examples of one theme, newest first, each with its reason."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import compare
from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.calls import hand_parts, read_out
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.events import Shown
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import View
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.dates import day
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.widgets.card_rows import CardRows, Group
from cribbage_qt.views.widgets.page import button, row
from cribbage_qt.views.widgets.style import label


class ExamplePanel(QWidget):
    review_wanted = Signal(object)  # An `Example`.

    def __init__(self, settings: Settings, analyst: Worker) -> None:
        super().__init__()
        self._settings, self.job = settings, Job(analyst)
        self.examples: list[Example] = []
        self._number = 0
        self.setting, self.place = label(bold=True), label()
        self.cards = CardRows(settings, [], lines=6.5)
        self.reason = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.newer = button(self.tr("&Newer"), lambda: self._show(self._number - 1))
        self.older = button(self.tr("&Older"), lambda: self._show(self._number + 1))
        self.review = button(self.tr("See th&e Game"), self._review)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reason.setMinimumHeight(2 * self.reason.fontMetrics().lineSpacing() + 4)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (self.setting, self.cards, self.reason):
            column.addWidget(part)
        column.addLayout(row(self.place, self.newer, self.older, self.review, grows=self.place))

    def _review(self) -> None:
        self.review_wanted.emit(self.examples[self._number])

    def show_examples(self, examples: list[Example]) -> None:
        """The one on show stays, if it is among them."""
        self.setVisible(bool(examples))
        if examples != self.examples:
            shown, self.examples = self.examples[self._number : self._number + 1], examples
            self._show(examples.index(shown[0]) if shown and shown[0] in examples else 0)

    def _show(self, number: int) -> None:
        self._number = number
        self.job.cancel()
        if not self.examples:
            return
        example = self.examples[number]
        place = self.tr("{day} ({number} of {count})")
        self.place.setText(
            place.format(number=number + 1, count=len(self.examples), day=day(example.ended))
        )
        self.newer.setEnabled(number > 0)
        self.older.setEnabled(number + 1 < len(self.examples))
        if isinstance(position := example.position, Shown):
            self._show_count(position, example.claim)
        else:
            self.setting.setText(self._setting(position))
            self._lay(position, example.chosen, ())
            self.reason.clear()
            self.job.start(partial(explain, position), partial(self._explain, example))

    def _setting(self, view: View) -> str:
        scene = self.tr("It was your turn to play.") if view.pile else self.tr("It was your lead.")
        if view.must_throw:
            scene = self.tr("It was your crib.") if view.dealer else self.tr("It was their crib.")
            if view.own_crib and not view.dealer:
                scene = self.tr("It was your partner’s crib.")
        text = self.tr("You had {own}, and they had {theirs}.")
        if len(view.scores) > 2:
            text = self.tr("You had {own}, and the others {theirs} and {third}.")
        own, theirs, *_ = view.scores
        return f"{scene} {text.format(own=own, theirs=theirs, third=view.scores[-1])}"

    def _explain(self, example: Example, advice: Advice) -> None:
        self._lay(advice.view, example.chosen, advice.best)
        self._say(compare(advice, example.chosen, VOICE))

    def _lay(self, view: View, chosen: Cards, best: Cards) -> None:
        count = self.tr("The count is {count}").format(count=total(view.pile))
        hand = Group(self.tr("The best is raised, and yours in red"), view.hand, best, wrong=chosen)
        self.cards.show_groups([Group(count, view.pile, step=0.45), hand])

    def _show_count(self, shown: Shown, claim: int) -> None:
        count, translate = (
            count_cards(shown.cards, shown.starter, shown.crib),
            QCoreApplication.translate,
        )
        whose = self.tr("Your crib") if shown.crib else self.tr("Your hand")
        self.setting.setText(self.tr("You were counting for yourself."))
        starter = Group(self.tr("Starter"), (shown.starter,))
        self.cards.show_groups([Group(whose, tuple(sorted(shown.cards))), starter])
        call = read_out(hand_parts(count.combos, translate), translate)
        text = self.tr("You counted {claim}, and it is {points}. {call}.")
        self._say(text.format(claim=claim, points=count.points, call=call))

    def _say(self, text: str) -> None:
        self.reason.setText(with_chips(text, self._settings.now.four_colour, on_cloth=True))
        self.reason.setAccessibleName(text)
