"""Picking or typing a position, and seeing what every move from it is worth."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.ai.players.registry import LEVELS
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.hidden_cards import advice_on
from cribbage_qt.engine.calls import hand_parts, read_out
from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import Impossible, Position, Task, check, count_of
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.engine.view import View
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.art.theme import with_placeholder
from cribbage_qt.views.explorer.deck_grid import CARDS, DeckGrid
from cribbage_qt.views.explorer.situation import Situation
from cribbage_qt.views.position import picking, words
from cribbage_qt.views.position.options import Options
from cribbage_qt.views.position.picking import Part
from cribbage_qt.views.position.places import Places
from cribbage_qt.views.text.advice import VOICE, compare
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.text.names import level_names
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.style import caption_for

_LEAST_FELT = 120, 150
_FAULT_STYLE = "color: #2a1c05; background: #ffe9a6; border-radius: 4px; padding: 0 4px;"


class SetUpPage(QWidget):
    play_wanted = Signal()

    def __init__(self, settings: Settings, analyst: Worker) -> None:
        super().__init__()
        self._settings, self._valuing = settings, Job(analyst)
        self.position, self.said = Position(Task.THROW, (), dealer=True), ""
        self.worth: Advice | HandCount | None = None
        self._part, self._filling = Part.CARDS, False
        self.entry = with_placeholder(QLineEdit(), self.tr("Type a position, or paste one"))
        self.copy, self.paste = QPushButton(self.tr("Copy")), QPushButton(self.tr("Paste"))
        self.clear, self.tasks = QPushButton(self.tr("C&lear")), QTabBar()
        self.situation = Situation()
        self.crib = QCheckBox(self.tr("It is a cr&ib, where a flush needs all five cards"))
        self.deck, self.places = DeckGrid(settings), Places(settings)
        self.options = Options(settings, lambda: self.position.rules)
        self.message = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.level, self.play = QComboBox(), QPushButton(self.tr("Play &On"), autoDefault=True)
        self._felt = FeltPanel(settings)
        self._for_moves: list[QWidget] = []  # What a count has no use for.
        self._lay_out()

        self.entry.textEdited.connect(lambda: self._read_entry(finished=False))
        self.entry.returnPressed.connect(lambda: self._read_entry(finished=True))
        self.copy.clicked.connect(self._copy)
        self.paste.clicked.connect(self._paste)
        self.clear.clicked.connect(self._start_again)
        self.tasks.currentChanged.connect(self._on_task)
        self.crib.clicked.connect(
            lambda crib: self.show_position(self.position._replace(crib=crib))
        )
        self.situation.changed.connect(self._on_situation)
        self.situation.form_changed.connect(self._on_situation)
        self.deck.pressed.connect(lambda n: self._on_card(None, CARDS[n]))
        self.places.pressed.connect(self._on_card)
        self.places.chosen.connect(lambda part: self.show_position(self.position, part))
        self.options.chosen.connect(self._explain)
        self.play.clicked.connect(self.play_wanted)
        self.show_position(self.position)

    def show_position(self, position: Position, part: Part | None = None) -> None:
        """The next card that is picked goes to `part`, or else to the first that lacks one."""
        self.entry.setText(position_line.dumps(position) if position.seen else "")
        self._hold(position, part or picking.next_part(position))

    def stop(self) -> None:
        self._valuing.cancel()

    def _lay_out(self) -> None:
        line, choices, foot = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        line.addWidget(self.tasks)
        line.addWidget(self.entry, 1)
        for button in (self.copy, self.paste, self.clear):
            line.addWidget(button)
        self.entry.setAccessibleName(self.tr("The position, as one line"))
        self.tasks.setAccessibleName(self.tr("What to do"))
        self.tasks.setDrawBase(False)
        self.tasks.setUsesScrollButtons(False)
        for name in (self.tr("&Count"), self.tr("Thro&w"), self.tr("&Peg")):
            self.tasks.addTab(name)
        choices.addWidget(self.situation)
        choices.addWidget(self.crib)
        choices.addStrut(self.situation.sizeHint().height())
        cloth = QHBoxLayout(self._felt)
        cloth.setContentsMargins(10, 8, 10, 8)
        cloth.setSpacing(14)
        cloth.addWidget(self.deck, 55)
        cloth.addWidget(self.places, 45)
        for level in LEVELS:
            self.level.addItem(level_names()[level], level)
        self.level.setCurrentIndex(max(self.level.findData(self._settings.now.level), 0))
        self.level.setAccessibleName(self.tr("Opponent"))
        self.message.setMinimumHeight(2 * self.message.fontMetrics().lineSpacing() + 4)
        self._for_moves += [self.play, caption_for(self.level, self.tr("&against")), self.level]
        foot.addWidget(self.message, 1)
        for widget in self._for_moves:
            foot.addWidget(widget)
        column = QVBoxLayout(self)
        column.addLayout(line)
        column.addLayout(choices)
        column.addWidget(self._felt, 4)
        column.addLayout(foot)
        column.addWidget(self.options, 5)

    def _read_entry(self, finished: bool) -> None:
        try:
            position = position_line.read(self.entry.text(), VOICE.translate, self.position)
        except ValueError as error:
            self._show_worth(None)
            typing = self.tr("Press Enter when it is all there.")
            self._say(words.fault(error) if finished else typing, fault=finished)
            return
        if position.task is Task.COUNT:  # These are kept for when more cards are typed.
            if position.rules == self.situation.rules:
                position = picking.in_situation(position, self.situation.view(()))
            if self.position.task is Task.THROW and not (position.starter or position.crib):
                position = position._replace(task=Task.THROW)
        self._hold(position, picking.next_part(position))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(position_line.dumps(self.position))
        self._say(self.tr("Copied. Paste that line here, and the position comes back."))

    def _paste(self) -> None:
        self.entry.setText(" ".join(QGuiApplication.clipboard().text().split()))
        self._read_entry(finished=True)

    def _start_again(self) -> None:
        self.show_position(
            picking.in_situation(Position(self.position.task, ()), self.situation.view(()))
        )
        self.entry.setFocus()

    def _on_task(self, number: int) -> None:
        if not self._filling:
            throw = self.options.selected if self.position.task is Task.THROW else ()
            self.show_position(picking.for_task(self.position, list(Task)[number], throw))

    def _on_situation(self) -> None:
        position = picking.in_situation(self.position, self.situation.view(()))
        self.show_position(position, self._part if position.rules == self.position.rules else None)

    def _on_card(self, place: Part | None, card: Card) -> None:
        """A card of the deck, or of a `place`. While the plays are wanted, one's own is laid."""
        position, part = self.position, self._part
        lays = part is Part.PLAYS and card in position.cards and card not in position.plays
        if card in position.seen and not lays:
            fewer = picking.without_card(position, card)
            self.show_position(fewer, part if card in position.plays else place)
        elif more := picking.with_card(position, part, card):
            self.show_position(more, picking.next_part(more, part))
        else:
            self.deck.show_picked(position.seen)
            self._say(self.tr("There is no room for more. Click a card to put it back."), True)

    def _hold(self, position: Position, part: Part) -> None:
        self.position, self._part = position, part
        self._show_controls()
        self.deck.show_picked(position.seen)
        self.places.show_position(position, part)
        self._show_worth(None)
        if lacking := words.lacking(position):
            self._say(lacking)
            return
        try:
            check(position, VOICE.translate)
        except Impossible as error:
            self._say(words.fault(error), fault=bool(error.cards))
            return
        if position.task is Task.COUNT:
            self._show_worth(count_of(position))
        else:
            self._say(self.tr("Working out every move…"))
            self._valuing.start(partial(advice_on, position), self._show_worth)

    def _show_controls(self) -> None:
        position, counting = self.position, self.position.task is Task.COUNT
        self._filling = True
        self.tasks.setCurrentIndex(list(Task).index(position.task))
        self.crib.setChecked(position.crib)
        seat = View(position.dealer, position.scores, (), rules=position.rules)
        self.situation.show_view(seat._replace(other_dealer=position.other_dealer))
        self.crib.setVisible(counting)
        for widget in (self.situation, *self._for_moves):
            widget.setVisible(not counting)
        lines = 1 + (position.task is Task.PEG)  # Of cards, each under its headings.
        self._felt.setMinimumHeight(_LEAST_FELT[lines - 1] + lines * self.fontMetrics().height())
        self._filling = False

    def _show_worth(self, worth: Advice | HandCount | None) -> None:
        self.stop()
        self.worth = None  # Until the rows have settled.
        self.options.show_worth(self.position.task, worth)
        self.worth = worth
        self.play.setEnabled(isinstance(worth, Advice))
        self.copy.setEnabled(worth is not None)
        self._explain()

    def _explain(self) -> None:
        if isinstance(self.worth, HandCount):
            call = read_out(hand_parts(self.worth.combos, VOICE.translate), VOICE.translate)
            self._say(
                self.tr("It scores {points}. {call}.").format(points=self.worth.points, call=call)
            )
        elif self.worth:
            move, pile = self.options.selected or self.worth.best, self.worth.view.pile
            count = self.tr("The count is {count}.").format(count=total(pile)) if pile else ""
            self.places.tick(move)
            self._say(f"{count} {compare(self.worth, move)}".strip())

    def _say(self, text: str, fault: bool = False) -> None:
        if text != self.said:
            self.said = text
            self.message.setText(with_chips(text, self._settings.now.four_colour))
            self.message.setStyleSheet(_FAULT_STYLE if fault else "")
            announce(self.message, text)
