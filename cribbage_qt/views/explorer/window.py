"""The discard explorer: any six cards, and what each of the 15 throws is worth."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View
from cribbage_qt.model.exploration import DEALT, Exploration, before_the_throw
from cribbage_qt.model.settings import Settings
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.explorer.deck_grid import CARDS, DeckGrid
from cribbage_qt.views.explorer.hand_charts import HandCharts
from cribbage_qt.views.explorer.hand_row import HandRow
from cribbage_qt.views.explorer.throw_table import throw_table
from cribbage_qt.views.explorer.typing_in import read_typed, spelling
from cribbage_qt.views.explorer.verdict import verdict
from cribbage_qt.views.widgets.announce import announce
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label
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
        self.own_crib = QRadioButton(self.tr("&Your crib"))
        self.their_crib = QRadioButton(self.tr("&Their crib"))
        self.own_crib.setChecked(True)
        self.own_score, self.their_score = (QSpinBox(maximum=GAME_HOLE - 1) for _ in range(2))
        self.deck, self.hand = DeckGrid(settings), HandRow(settings)
        self.message = label(scale=1.05)
        self.table, self.charts = throw_table(settings), HandCharts()
        self._felt = FeltPanel(settings)
        self._lay_out()

        self.entry.textEdited.connect(lambda: self._read_entry(finished=False))
        self.entry.editingFinished.connect(lambda: self._read_entry(finished=True))
        self.clear.clicked.connect(self._start_again)
        self.deck.pressed.connect(lambda n: self._toggle(CARDS[n]))
        self.hand.pressed.connect(lambda n: self._toggle(self.hand.buttons[n].card))
        for changed in (
            self.own_crib.toggled,
            self.own_score.valueChanged,
            self.their_score.valueChanged,
        ):
            changed.connect(self._ask)
        self.exploration.answered.connect(self._show_answer)
        self.table.chosen.connect(self._on_choice)
        self.show_view(view)

    def show_view(self, view: View | None) -> None:
        """Take up a seat's six cards, crib and scores, and its throw if that has been made."""
        if view:
            (self.own_crib if view.dealer else self.their_crib).setChecked(True)
            self.own_score.setValue(view.scores[0])
            self.their_score.setValue(view.scores[1])
        self._pick(before_the_throw(view).hand if view else ())
        self._wanted = tuple(sorted(view.thrown)) if view else ()
        (self.table if view else self.entry).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._felt.setMaximumHeight(round(self.width() * _FELT_BY_WIDTH))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.entry.blockSignals(True)  # It finishes editing as it loses the focus.
        self.exploration.stop()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self.entry.setAccessibleName(self.tr("Six cards"))
        self.entry.setToolTip(self.tr("Such as 5H 5D 6C 7S 10D KC, or ranks alone: 5 5 6 7 10 K"))
        self.own_score.setAccessibleName(self.tr("Your score"))
        self.their_score.setAccessibleName(self.tr("Their score"))
        self.entry.setMinimumWidth(self.entry.fontMetrics().horizontalAdvance("5 5 6 7 10 K"))
        controls = QHBoxLayout()
        controls.addWidget(_caption(self.tr("&Cards:"), self.entry))
        controls.addWidget(self.entry, 1)
        for group in (
            (self.clear,),
            (self.own_crib, self.their_crib),
            (_caption(self.tr("Your &score:"), self.own_score), self.own_score),
            (_caption(self.tr("T&heirs:"), self.their_score), self.their_score),
        ):
            for widget in group:
                controls.addWidget(widget)
            controls.addSpacing(0 if group[-1] is self.their_score else 10)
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
        column.addLayout(controls)
        self._felt.setMinimumHeight(_LEAST_FELT)
        column.addWidget(self._felt, 1)
        column.addWidget(self.message)
        column.addLayout(figures, 2)

    def _read_entry(self, finished: bool) -> None:
        cards, fault, suits_picked = read_typed(self.entry.text(), finished)
        if (tuple(sorted(cards)), fault) != (self.cards, self._fault):
            self._hold(cards, fault, suits_picked)

    def _start_again(self) -> None:
        self._pick(())
        self.entry.setFocus()

    def _toggle(self, card: Card | None) -> None:
        if card in self.cards:
            self._pick(tuple(other for other in self.cards if other != card))
        elif card and len(self.cards) < DEALT:
            self._pick((*self.cards, card))
        else:
            self.deck.show_picked(self.cards)
            self._say(self.tr("You have six cards. Click one to put it back first."), fault=True)

    def _pick(self, cards: Cards) -> None:
        self.entry.setText(spelling(tuple(sorted(cards))))
        self._hold(cards)

    def _hold(self, cards: Cards, fault: str = "", suits_picked: bool = False) -> None:
        self.cards, self._fault, self._suits_picked = tuple(sorted(cards)), fault, suits_picked
        self._wanted = ()
        self.deck.show_picked(self.cards)
        self.hand.show_cards(self.cards)
        self._ask()

    def _ask(self) -> None:
        scores = self.own_score.value(), self.their_score.value()
        self.exploration.ask(View(self.own_crib.isChecked(), scores, self.cards))
        if self.exploration.busy and not self._answer_fits():
            self._show_answer()

    def _answer_fits(self) -> bool:
        """Whether the last answer is for these cards, and may stay up until the next comes."""
        return self.exploration.view is not None and self.exploration.view.hand == self.cards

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
        self.hand.show_cards(self.cards, chosen.throw if chosen else ())
        if chosen:
            picked = self.tr("Suits were picked to make no flush.") * self._suits_picked
            self._say(f"{verdict(chosen, self.exploration.options)} {picked}".strip())
        elif self._fault:
            self._say(self._fault, fault=True)
        elif self.exploration.busy:
            self._say(self.tr("Working out the 15 throws…"))
        elif self.cards:
            self._say(self.tr("Pick {count} more.").format(count=DEALT - len(self.cards)))
        else:
            self._say(self.tr("Click six cards, or type them above like this: 5H 5D 6C 7S 10D KC"))

    def _say(self, text: str, fault: bool = False) -> None:
        if text != self.message.text():
            self.message.setText(text)
            self.message.setStyleSheet(_FAULT_STYLE if fault else "")
            announce(self.message, text)


def _caption(text: str, buddy: QWidget) -> QLabel:
    caption = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    caption.setBuddy(buddy)
    return caption
