"""Picking or typing a position, and seeing what every move from it is worth, and why."""

import re
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QPalette, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QWidget

from cribbage_qt.ai.players.registry import LEVELS
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import lines_for
from cribbage_qt.analysis.hidden_cards import advice_on
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import Impossible, Position, Task, check, count_of
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.model.coaching import picking
from cribbage_qt.model.coaching.picking import Part
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.study import words
from cribbage_qt.views.study.deck_grid import CARDS, DeckGrid
from cribbage_qt.views.study.hand_charts import HandCharts
from cribbage_qt.views.study.options import Options
from cribbage_qt.views.study.situation import Situation
from cribbage_qt.views.study.slots import Slots
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.characters import opponent_name
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import Page, button, check_box, row, tab_bar
from cribbage_qt.views.widgets.style import caption_for, label

_ROLE = QPalette.ColorRole
_AROUND, _LEAST_LINES = 48, 9  # Pixels across, and lines of the table of moves.
_LEAST_CARDS = 110, 140  # Pixels tall, for one line of them and for two.


class StudyPage(Page):
    play_wanted = Signal(object, str)  # A `Position`, and the level to play it on against.
    line_wanted = Signal(object, object)  # The `Advice`, and a move.
    keep_wanted = Signal(object, object)  # The `Position`, and a move.

    def __init__(self, settings: Settings, analyst: Worker) -> None:
        super().__init__(settings)
        self._valuing = Job(analyst)
        self.position, self.said = Position(Task.THROW, (), dealer=True), ""
        self.worth: Advice | HandCount | None = None
        self._part, self._suits_picked = Part.CARDS, False
        self._move: Cards = ()  # The one to stay on. With none, the best is followed.
        self.this_hand = button(self.tr("My Ha&nd at the Table"), gold=True)
        self.this_position = button(self.tr("The &Table as It Stands"))
        self.warning, self.situation = label(), Situation()
        tasks = self.tr("Co&unt"), self.tr("Thro&w"), self.tr("&Peg")
        self.tasks, self._tabs = tab_bar(self.tr("What to do"), *tasks)
        self.entry = QLineEdit(placeholderText=self.tr("Type your cards, or paste a position"))
        self.copy = button(self.tr("Copy"), self._copy)
        self.paste = button(self.tr("Paste"), self._paste)
        self.clear = button(self.tr("C&lear"), self.start_again)
        self.crib = check_box(self.tr("It is a cr&ib, where a flush needs all five cards"))
        self.deck, self.slots = DeckGrid(settings), Slots(settings)
        self.options, self.charts = Options(settings, lambda: self.position.rules), HandCharts()
        self.message = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.line = button(self.tr("Play It Through"), self._show_line)
        self.keep = button(self.tr("&Keep This Hand…"), self._keep)
        self.level = Choice[str](self.tr("Opponent"))
        self.play = button(self.tr("Play &On"), self._play_on, gold=True)
        self._against = caption_for(self.level, self.tr("&against"))
        self.examples, self._figures = QWidget(), QHBoxLayout()
        self._lay_out()

        self.entry.textEdited.connect(lambda: self._read_entry(finished=False))
        self.entry.returnPressed.connect(lambda: self._read_entry(finished=True))
        self.tasks.currentChanged.connect(self._on_task)
        self.crib.clicked.connect(lambda on: self.show_position(self.position._replace(crib=on)))
        self.situation.changed.connect(self._on_situation)
        self.deck.pressed.connect(lambda n: self._on_card(None, CARDS[n]))
        self.slots.pressed.connect(self._on_card)
        self.slots.chosen.connect(lambda part: self.show_position(self.position, part))
        self.options.chosen.connect(self._explain)
        self.show_position(self.position)

    def enter(self) -> None:
        (self.options if self.position.seen else self.entry).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a narrow window the charts go under the table."""
        both = self.options.minimumSizeHint() + self.charts.minimumSizeHint()
        way, narrow = QHBoxLayout.Direction, both.width() + _AROUND > self.width()
        self._figures.setDirection(way.TopToBottom if narrow else way.LeftToRight)
        self.options.setMinimumHeight(_LEAST_LINES * self.fontMetrics().height())

    def offer_table(self, hand: bool, position: bool, warning: str) -> None:
        """What can be brought here from the game in progress."""
        self.this_hand.setVisible(hand)
        self.this_position.setVisible(position)
        self.warning.setVisible(hand or position)
        self.warning.setText(warning)

    def show_position(self, position: Position, part: Part | None = None, move: Cards = ()) -> None:
        """The next card that is picked goes to `part`, or else to the first that lacks one."""
        line = position_line.dumps(position) if position.seen else ""
        self.entry.setText(re.sub(r"\bT(?=[CDHS]\b)", "10", line))
        self._move, self._suits_picked = move, False
        self._hold(position, part or picking.next_part(position))

    def start_again(self) -> None:
        self.show_position(picking.without_cards(self.position))

    def _lay_out(self) -> None:
        self.entry.setAccessibleName(self.tr("The position, as one line"))
        self.level.offer({level: opponent_name(level) for level in LEVELS})
        self.level.choose(self._settings.now.level)
        self.message.setIndent(4)
        self.message.setMinimumHeight(2 * self.message.fontMetrics().lineSpacing() + 4)
        tries = (button(name, partial(self._type, line)) for name, line in words.examples())
        self.examples.setLayout(row(None, label(self.tr("Or try:"), wrap=False), *tries, None))
        choices, cards, figures = row(self.situation, self.crib), QHBoxLayout(), self._figures
        choices.addStrut(self.situation.sizeHint().height())
        cards.setSpacing(14)
        cards.addWidget(self.deck, 55)
        cards.addWidget(self.slots, 45)
        figures.addWidget(self.options, 62)
        figures.addWidget(self.charts, 38)
        figures.addWidget(self.examples, 100, Qt.AlignmentFlag.AlignTop)
        column, entry = self.column, self.entry
        column.addLayout(row(self.this_hand, self.this_position, self.warning, grows=self.warning))
        column.addLayout(row(self._tabs, entry, self.copy, self.paste, self.clear, grows=entry))
        column.addLayout(choices)
        column.addLayout(cards, 3)
        column.addWidget(self.message)
        column.addLayout(row(self.keep, self.line, None, self.play, self._against, self.level))
        column.addLayout(figures, 5)

    def _read_entry(self, finished: bool) -> None:
        before = self.position
        try:
            typed = position_line.read_for(None, self.entry.text(), VOICE.translate, before)
        except ValueError as error:
            self._show_worth(None)
            typing = self.tr("Press Enter when it is all there.")
            self._say(words.fault(error) if finished else typing, fault=finished)
            return
        self._move, self._suits_picked = typed.throw, typed.suits_picked
        position = picking.as_typed(typed.position, before)
        self._hold(position, picking.next_part(position))

    def _type(self, line: str) -> None:
        self.entry.setText(" ".join(line.split()))
        self._read_entry(finished=True)

    def _paste(self) -> None:
        self._type(QGuiApplication.clipboard().text())

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(position_line.dumps(self.position))
        self._say(self.tr("Copied. Paste that line here, and the position comes back."))

    def _play_on(self) -> None:
        self.play_wanted.emit(self.position, self.level.chosen)

    def _keep(self) -> None:
        self.keep_wanted.emit(self.position, self.options.selected)

    def say_kept(self) -> None:
        self._say(self.tr("Kept. You will find it in Club, under My Hands."))

    def _show_line(self) -> None:
        if isinstance(self.worth, Advice):
            self.line_wanted.emit(self.worth, self.options.selected or self.worth.best)

    def _on_task(self, number: int) -> None:
        position, task = self.position, list(Task)[number]
        if task is not position.task:
            throw = self.options.selected if position.task is Task.THROW else ()
            self.show_position(picking.for_task(position, task, throw), move=position.thrown)

    def _on_situation(self) -> None:
        position = self.situation.applied_to(self.position)
        part = self._part if position.rules == self.position.rules else None
        self.show_position(position, part, self._move)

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
        self.position, self._part, counting = position, part, position.task is Task.COUNT
        self.tasks.setCurrentIndex(list(Task).index(position.task))
        self.crib.setChecked(position.crib)
        self.crib.setVisible(counting)
        self.situation.show_position(position)
        for widget in (self.situation, self.play, self._against, self.level):
            widget.setVisible(not counting)
        lines = 1 + (position.task is Task.PEG)  # Of cards, each under its headings.
        self.slots.setMinimumHeight(_LEAST_CARDS[lines - 1] + lines * self.fontMetrics().height())
        self.deck.show_picked(position.seen)
        self.slots.show_position(position, part)
        self._show_worth(None)
        if lacking := words.lacking(position):
            self._say(lacking)
            return
        try:
            check(position, VOICE.translate)
        except Impossible as error:
            self._say(words.fault(error), fault=bool(error.cards))
            return
        if counting:
            self._show_worth(count_of(position))
        else:
            self._say(self.tr("Working out every move…"))
            self._valuing.start(partial(advice_on, position), self._show_worth)

    def _show_worth(self, worth: Advice | HandCount | None) -> None:
        self._valuing.cancel()
        self.worth, task = None, self.position.task  # Until the rows have settled.
        self.options.show_worth(task, worth, self._move)
        self.worth, empty = worth, not self.position.seen
        self.options.setHidden(empty)
        self.examples.setVisible(empty)
        self.charts.setVisible(task is Task.THROW and not empty)
        self.charts.show_hand(None)
        self.play.setEnabled(isinstance(worth, Advice))
        self.keep.setVisible(isinstance(worth, Advice))
        self.copy.setEnabled(worth is not None)
        self._fit()
        self._explain()

    def _explain(self) -> None:
        self.line.hide()
        if isinstance(worth := self.worth, Advice):
            move = self.options.selected or worth.best
            self._move = move if move != worth.best else ()
            self.slots.tick(move)
            self.charts.show_hand(next(iter(self.options.throws.selected), None))
            self._say(words.reason(worth, move, self._suits_picked))
            self.line.setVisible(bool(lines_for(worth, move)))
        elif worth is not None:
            self._say(words.count(worth), large=True)

    def _say(self, text: str, fault: bool = False, large: bool = False) -> None:
        if text != self.said:
            self.said, message = text, self.message
            html = with_chips(text, self._settings.now.four_colour, on_cloth=not fault)
            message.setText(f"<h2>{html}</h2>" if large else html)
            message.setAutoFillBackground(fault)
            message.setBackgroundRole(_ROLE.Base if fault else _ROLE.Window)
            announce(message, text)
