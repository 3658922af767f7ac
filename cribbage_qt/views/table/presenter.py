"""Turns the model's events into pictures, in order and at the player's pace."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import Part, hand_parts
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.own_count import Correction, OwnCount, correct
from cribbage_qt.engine.record import COMPUTER, PERSON
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.views.table import table_words
from cribbage_qt.views.table.director import Director, Script
from cribbage_qt.views.table.picture import ALL_DEALT, Glow, Marks, Picture, Words
from cribbage_qt.views.table.scene import TableScene
from cribbage_qt.views.table.tableau import tableau_after
from cribbage_qt.views.table.timing import Pace, pace
from cribbage_qt.views.text import corrections
from cribbage_qt.views.text.names import opponent_name


class Presenter(QObject):
    restarted = Signal()  # The table was set out afresh, from the model's `told`.
    told = Signal(object)  # An `Event`, as the table comes to it.
    part_called = Signal(int)  # Its number in the count, as it is lit.
    drawn = Signal()
    settled = Signal()  # The table has caught up with the model.

    marks: Marks
    lit_part: int | None

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._model = session, session.model
        self._director = Director(self)
        self._clear()
        self.scene = TableScene(Picture(self.tableau), self)
        self._director.finished.connect(self._settle)
        self._model.reset.connect(self._restart)
        self._model.cut_made.connect(self._on_cut)
        self._model.happened.connect(self._on_event)
        self._model.changed.connect(self._on_change)
        self._draw(instantly=True)

    @property
    def waiting(self) -> Waiting | None:
        """What the player is to do, or None while the table is still telling what happened."""
        return None if self._director.busy or self._behind else self._model.waiting

    @property
    def pace(self) -> Pace:
        return pace(self._session.settings.now)

    @property
    def parts(self) -> list[Part]:
        counted = self.tableau.counted
        return hand_parts(counted.count.combos) if counted else []

    def hurry(self) -> None:
        if self._director.busy:
            self._director.hurry()
            self.scene.settle()

    def mark(self, **changes: Any) -> None:
        self.marks, self._remark = replace(self.marks, **changes), ""
        self._draw(quickly=True)

    def remark(self, text: str) -> None:
        """Say something in place of the prompt, until the table next changes."""
        self._remark = text
        self._draw()

    def light_part(self, number: int | None) -> None:
        """Light the cards of one part of a finished count, or of none."""
        number = number if number in range(len(self.parts)) else None
        if self._called is None and number != self.lit_part:
            self.lit_part = number
            self._draw(quickly=True)

    def _clear(self) -> None:
        self.tableau = tableau_after(self._model.game.record, self._model.told)
        self.marks = Marks()
        self.tally: OwnCount = ()  # What the person has picked out, counting by hand.
        self.lit_part = None
        self._called: int | None = None
        self._cut = self._model.cut
        self._dealt = ALL_DEALT
        self._remark = ""
        self._behind = False  # The model is in the middle of telling a move's events.

    def _restart(self) -> None:
        self._director.clear()
        same_deal = self.tableau.hands
        self._clear()
        self._draw(instantly=same_deal != self.tableau.hands or self._cut is not None)
        self.restarted.emit()

    def _on_cut(self) -> None:
        self._behind = True
        self._director.add(self._show_cut())

    def _on_event(self, event: Event) -> None:
        self._behind = True
        self._director.add(self._tell(event))

    def _on_change(self) -> None:
        self._behind = False
        self._settle()

    def _settle(self) -> None:
        if self.waiting:
            self._draw()
            self.settled.emit()

    def _show_cut(self) -> Script:
        self._cut, self.marks = self._model.cut, Marks()
        self._draw()
        yield self.pace.glide

    def _tell(self, event: Event) -> Script:
        times = self.pace
        if isinstance(event, events.Dealt):
            yield from self._deal(event)
        elif isinstance(event, events.Counted):
            yield from self._count(event)
        elif isinstance(event, events.Scored):
            in_show = event.source in (Source.HAND, Source.CRIB, Source.MUGGINS)
            lit = tuple(card for combo in event.combos for card in combo.cards)
            self._advance(event, () if in_show else lit or self.marks.lit or event.cards[-1:])
            yield times.leap + (0 if in_show else times.read // 2)
        else:
            if isinstance(event, events.Restarted):
                yield 2 * times.read
            elif isinstance(event, events.Played) and event.seat == COMPUTER:
                yield times.think
            self._advance(event)
            yield times.read if isinstance(event, events.SaidGo) else times.glide

    def _deal(self, event: events.Dealt) -> Script:
        self._dealt, self._cut = 0, None
        self._advance(event)  # Gathers the last deal's cards.
        yield self.pace.glide
        for self._dealt in range(1, ALL_DEALT + 1):
            self._draw()
            yield self.pace.deal_gap if self._dealt < ALL_DEALT - 1 else self.pace.glide

    def _count(self, event: events.Counted) -> Script:
        self._called = 0
        self._advance(event)
        for number in range(len(self.parts)):
            self._called, self.lit_part = number + 1, number
            self._draw(quickly=True)
            self.part_called.emit(number)
            yield self.pace.part
        self._called = self.lit_part = None

    def _advance(self, event: Event, lit: Cards = ()) -> None:
        """Move the table on. The player's picks last through whatever the computer does."""
        marks = replace(self.marks, lit=lit)
        match event:
            case events.Threw(player) | events.Played(player) if player == PERSON:
                marks = Marks()
            case events.Dealt() | events.Shown() | events.Counted():
                marks = Marks()
            case events.Threw() | events.SaidGo() | events.Won():
                marks = self.marks
        if isinstance(event, events.Shown):
            self.tally = ()
        self.tableau, self.marks = self.tableau.after(event), marks
        self._remark, self.lit_part = "", None
        self._draw()
        self.told.emit(event)

    def _draw(self, quickly: bool = False, instantly: bool = False) -> None:
        times = self.pace
        glide, leap = times.lift if quickly else times.glide, times.leap
        if instantly or self._director.hurrying:
            glide = leap = 0
        picture = Picture(
            self.tableau, self._words(), self._marks(), self._cut, self._dealt, self._turn()
        )
        self.scene.draw(picture, glide, leap)
        self.drawn.emit()

    def _correction(self) -> Correction | None:
        counted = self.tableau.counted
        if counted is None or counted.claim is None or self._called is not None:
            return None
        return correct(counted.count, counted.claim, self.tally)

    def _marks(self) -> Marks:
        if self.lit_part is not None:
            return replace(self.marks, lit=self.parts[self.lit_part].cards)
        if correction := self._correction():
            combos = correction.wrong or correction.missed
            lit = tuple(card for combo in combos for card in combo.cards)
            return replace(self.marks, lit=lit, glow=Glow.WRONG)
        return self.marks

    def _turn(self) -> int | None:
        if self.waiting in (Waiting.THROW, Waiting.PLAY, Waiting.CLAIM):
            return PERSON
        if self.tableau.shown and not self.tableau.won:
            return self.tableau.shown.seat
        thinking = self.waiting is Waiting.COMPUTER
        return COMPUTER if thinking else None

    def _words(self) -> Words:
        record, table = self._model.game.record, self.tableau
        if self._cut:
            words = table_words.cut_words(record, self._cut)
        else:
            correction = self._correction()
            explained = corrections.explain(correction) if correction else ""
            words = table_words.table_words(
                record, table, self.waiting, self._called, self.lit_part, explained
            )
        if match := self._model.saved.match:
            standing = self._session.standing(self._model.game if table.won else None)
            words = table_words.with_match(words, match, standing, opponent_name(record))
        return replace(words, prompt=self._remark or words.prompt)
