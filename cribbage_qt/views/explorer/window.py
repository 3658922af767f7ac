"""The discard explorer: any hand of any form, and what each throw from it is worth."""

from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.view import View
from cribbage_qt.model.coaching.exploration import Exploration, before_the_throw
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.explorer.deck_grid import CARDS, DeckGrid
from cribbage_qt.views.explorer.hand_charts import HandCharts
from cribbage_qt.views.explorer.hand_row import HandRow
from cribbage_qt.views.explorer.situation import Situation
from cribbage_qt.views.explorer.throw_table import throw_table
from cribbage_qt.views.explorer.typing_in import Typed, example, in_words, read_typed, spelling
from cribbage_qt.views.explorer.verdict import measure, verdict
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.style import caption_for, label
from cribbage_qt.views.widgets.tool_window import ToolWindow

_FELT_BY_WIDTH = 0.185  # Its greatest height, as a share of the window's width.
_LEAST_FELT = 120
_FAULT_STYLE = "color: #2a1c05; background: #ffe9a6; border-radius: 4px; padding: 0 4px;"


class ExplorerWindow(ToolWindow):
    def __init__(
        self, analyst: Worker, settings: Settings, view: View | None, parent: QWidget | None
    ) -> None:
        super().__init__("explorer", settings, parent)
        self.setWindowTitle(self.tr("Discard Explorer"))
        self.cards: Cards = ()
        self.exploration = Exploration(analyst, self)
        self._fault = ""
        self._suits_picked = False
        self._wanted: Cards = ()  # The throw to stay on. With none, the best is followed.
        self._filling = False
        self.entry, self.clear = QLineEdit(), QPushButton(self.tr("C&lear"))
        self.situation = Situation()
        self.deck, self.hand = DeckGrid(settings), HandRow(settings)
        self.message = label(scale=1.05)
        self.table, self.charts = throw_table(settings, lambda: self._rules), HandCharts()
        self._felt = FeltPanel(settings)
        self._lay_out()

        self.entry.textEdited.connect(lambda: self._read_entry(finished=False))
        self.entry.editingFinished.connect(lambda: self._read_entry(finished=True))
        self.clear.clicked.connect(self._start_again)
        self.deck.pressed.connect(lambda n: self._toggle(CARDS[n]))
        self.hand.pressed.connect(lambda n: self._toggle(self.hand.buttons[n].card))
        self.situation.changed.connect(self._ask)
        self.situation.form_changed.connect(self._on_form)
        self.exploration.answered.connect(self._show_answer)
        self.table.chosen.connect(self._on_choice)
        self.show_view(view)

    def show_view(self, view: View | None) -> None:
        """Take up a seat's form, cards, crib and scores, and its throw if that has been made."""
        if view:
            self.situation.show_view(view)
        self._pick(before_the_throw(view).hand if view else ())
        self._wanted = tuple(sorted(view.thrown)) if view else ()
        (self.table if view else self.entry).setFocus()

    @property
    def _rules(self) -> Rules:
        return self.situation.rules

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._felt.setMaximumHeight(round(self.width() * _FELT_BY_WIDTH))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.entry.blockSignals(True)  # It finishes editing as it loses the focus.
        self.exploration.stop()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self.entry.setAccessibleName(self.tr("Your cards"))
        typing = QHBoxLayout()
        typing.addWidget(caption_for(self.entry, self.tr("&Cards:")))
        typing.addWidget(self.entry, 1)
        typing.addWidget(self.clear)
        cloth = QHBoxLayout(self._felt)
        cloth.setContentsMargins(10, 8, 10, 8)
        cloth.setSpacing(14)
        cloth.addWidget(self.deck, 60)
        cloth.addWidget(self.hand, 40)
        self.message.setMinimumHeight(self.message.fontMetrics().height() + 8)
        figures = QHBoxLayout()
        figures.addWidget(self.table, 60)
        figures.addWidget(self.charts, 40)
        column = QVBoxLayout(self)
        column.addWidget(self.situation)
        column.addLayout(typing)
        self._felt.setMinimumHeight(_LEAST_FELT)
        column.addWidget(self._felt, 1)
        column.addWidget(self.message)
        column.addLayout(figures, 2)

    def _read_entry(self, finished: bool) -> None:
        typed = read_typed(self.entry.text(), finished, self.situation.view(()))
        if typed.view:
            self.situation.show_view(typed.view)
        changed = (tuple(sorted(typed.cards)), typed.fault) != (self.cards, self._fault)
        if changed or typed.view or typed.thrown not in ((), self._wanted):
            self._hold(typed)

    def _on_form(self) -> None:
        """What was typed stays, even with a card too many, so that going back loses none."""
        typed = read_typed(self.entry.text(), True, self.situation.view(()))
        if typed.view:
            self.entry.setText(spelling(self.cards))  # It spoke of the other form's table too.
            typed = read_typed(self.entry.text(), True, self.situation.view(()))
        self._hold(typed)

    def _start_again(self) -> None:
        self._pick(())
        self.entry.setFocus()

    def _toggle(self, card: Card | None) -> None:
        if card in self.cards:
            self._pick(tuple(other for other in self.cards if other != card))
        elif card and len(self.cards) < self._rules.dealt:
            self._pick((*self.cards, card))
        else:
            self.deck.show_picked(self.cards)
            text = self.tr("You have {count} cards. Click one to put it back first.")
            self._say(text.format(count=in_words(self._rules.dealt)), fault=True)

    def _pick(self, cards: Cards) -> None:
        self.entry.setText(spelling(tuple(sorted(cards))))
        self._hold(Typed(cards))

    def _hold(self, typed: Typed) -> None:
        self.cards, self._fault = tuple(sorted(typed.cards)), typed.fault
        self._suits_picked, self._wanted = typed.suits_picked, typed.thrown
        self.deck.show_picked(self.cards)
        self.hand.show_cards(self.cards, self._rules)
        tip = self.tr("Such as {cards}, or ranks alone: {ranks}")
        some = example(self._rules.dealt)
        self.entry.setToolTip(tip.format(cards=some, ranks=" ".join(c[:-1] for c in some.split())))
        self._ask()

    def _ask(self) -> None:
        self.exploration.ask(self.situation.view(self.cards))
        if self.exploration.busy and not self._answer_fits():
            self._show_answer()

    def _answer_fits(self) -> bool:
        """Whether the last answer is for these cards, and may stay up until the next comes."""
        view = self.exploration.view
        return view is not None and (view.hand, view.rules) == (self.cards, self._rules)

    def _show_answer(self) -> None:
        options = self.exploration.options if self._answer_fits() else ()
        self._filling = True
        self.table.show_rows(options)
        if options:
            self.table.choose([self._wanted or options[0].throw])
            self.table.scrollTo(self.table.currentIndex())
        self._filling = False
        self._show_choice()

    def _on_choice(self) -> None:
        if not self._filling:
            if chosen := self.table.selected:
                self._wanted = chosen[0].throw if chosen[0].place > 1 else ()
                self._show_choice()
            else:
                self._show_answer()

    def _show_choice(self) -> None:
        chosen = next(iter(self.table.selected), None)
        self.charts.show_hand(chosen)
        self.hand.show_cards(self.cards, self._rules, chosen.throw if chosen else ())
        if chosen:
            picked = self.tr("Suits were picked to make no flush.") * self._suits_picked
            said = (
                verdict(chosen, self.exploration.options, self._rules),
                measure(self._rules),
                picked,
            )
            self._say(" ".join(filter(None, said)))
        elif self._fault:
            self._say(self._fault, fault=True)
        elif self.exploration.busy:
            self._say(self.tr("Working out the throws…"))
        elif self.cards:
            lacking = self._rules.dealt - len(self.cards)
            self._say(self.tr("Pick {count} more.").format(count=lacking))
        else:
            text, dealt = (
                self.tr("Click {count} cards, or type them above like this: {cards}"),
                self._rules.dealt,
            )
            self._say(text.format(count=in_words(dealt), cards=example(dealt)))

    def _say(self, text: str, fault: bool = False) -> None:
        if text != self.message.text():
            self.message.setText(text)
            self.message.setStyleSheet(_FAULT_STYLE if fault else "")
            announce(self.message, text)
