"""A person's own examples of one theme, newest first, each with its reason."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from cribbage_qt.analysis.advice import Advice, advise
from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.engine.calls import hand_parts, read_out
from cribbage_qt.engine.cards import total
from cribbage_qt.engine.events import Shown
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import View
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.insights.example_cards import ExampleCards
from cribbage_qt.views.text.advice import compare
from cribbage_qt.views.text.dates import day
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label, sized


class ExamplePanel(QWidget):
    review_wanted = Signal(object)  # An `Example`.

    def __init__(self, settings: Settings, analyst: Worker) -> None:
        super().__init__()
        self._settings, self.job = settings, Job(analyst)
        self.examples: list[Example] = []
        self._number = 0
        self.setting, self.cards, self.place = label(scale=1.1), ExampleCards(settings), label()
        self.reason = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.newer, self.older = QPushButton(self.tr("&Newer")), QPushButton(self.tr("&Older"))
        self.review = QPushButton(self.tr("See the &Game"))
        self.setting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.reason.setFont(sized(reading_font(), 1.15))
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reason.setMinimumHeight(2 * self.reason.fontMetrics().lineSpacing() + 4)
        felt = FeltPanel(settings)
        cloth = QVBoxLayout(felt)
        cloth.setSpacing(0)
        cloth.addWidget(self.setting)
        cloth.addWidget(self.cards, 1)
        buttons = QHBoxLayout()
        buttons.addWidget(self.place, 1)
        for button in (self.newer, self.older, self.review):
            button.setAutoDefault(True)
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(felt, 1)
        column.addWidget(self.reason)
        column.addLayout(buttons)
        self.newer.clicked.connect(lambda: self._show(self._number - 1))
        self.older.clicked.connect(lambda: self._show(self._number + 1))
        self.review.clicked.connect(lambda: self.review_wanted.emit(self.examples[self._number]))

    def show_examples(self, examples: list[Example]) -> None:
        """The one on show stays, if it is among them."""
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
            self.cards.show_cards(position.pile, position.hand, example.chosen)
            self.reason.clear()
            self.job.start(partial(advise, position), partial(self._explain, example))

    def _setting(self, view: View) -> str:
        if view.must_throw:
            scene = self.tr("Your crib") if view.dealer else self.tr("The opponent’s crib")
            if view.own_crib and not view.dealer:
                scene = self.tr("Your partner’s crib")
        elif view.pile:
            scene = self.tr("The count is {count}").format(count=total(view.pile))
        else:
            scene = self.tr("Your lead")
        text = self.tr("{scene}. You have {own}, and the opponent {theirs}.")
        if len(view.scores) > 2:
            text = self.tr("{scene}. You have {own}, and the others {theirs} and {third}.")
        own, theirs, *_ = view.scores
        return text.format(scene=scene, own=own, theirs=theirs, third=view.scores[-1])

    def _explain(self, example: Example, advice: Advice) -> None:
        self.cards.show_cards(advice.view.pile, advice.view.hand, example.chosen, advice.best)
        self._say(compare(advice, example.chosen))

    def _show_count(self, shown: Shown, claim: int) -> None:
        count, translate = (
            count_cards(shown.cards, shown.starter, shown.crib),
            QCoreApplication.translate,
        )
        crib, hand = self.tr("The starter and your crib."), self.tr("The starter and your hand.")
        self.setting.setText(crib if shown.crib else hand)
        self.cards.show_cards((shown.starter,), tuple(sorted(shown.cards)))
        call = read_out(hand_parts(count.combos, translate), translate)
        text = self.tr("You counted {claim}, and it is {points}. {call}.")
        self._say(text.format(claim=claim, points=count.points, call=call))

    def _say(self, text: str) -> None:
        self.reason.setText(with_chips(text, self._settings.now.four_colour))
        self.reason.setAccessibleName(text)
