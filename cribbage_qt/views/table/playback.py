"""Turns events into snapshots of the table, in order and at the player's pace."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Event
from cribbage_qt.model.game.prompt import Facing, Prompt, Seating, Waiting
from cribbage_qt.model.game.table_state import TableState, state_after
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table import table_words
from cribbage_qt.views.table.moment import Moment
from cribbage_qt.views.table.scene import TableScene
from cribbage_qt.views.table.script_queue import Script, ScriptQueue
from cribbage_qt.views.table.snapshot import Ending, Marks, Pointer, Snapshot
from cribbage_qt.views.table.table_words import MOVING
from cribbage_qt.views.table.timing import Pace, pace


class Playback(Moment):
    restarted = Signal(object)  # The table was set out afresh, from this list of events.
    told = Signal(object)  # An `Event`, as the table comes to it.
    faced = Signal()  # One of several people has had their hand shown, or hidden.
    part_called = Signal(int)  # Its number in the count, as it is lit.
    drawn = Signal()
    settled = Signal()  # The table has caught up with the game.
    moved_on = Signal()  # A count has had time to be read, and the next is wanted.

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(settings, parent)
        self._scripts = ScriptQueue(self)
        self._pause = QTimer(self, singleShot=True)  # Between two counts.
        self._pause.timeout.connect(self._move_on)
        self.waits_at_counts = False  # Whatever the preference, as a lesson needs.
        self.scene = TableScene(Snapshot(self.state), self)
        self._scripts.finished.connect(self._settle)

    @property
    def waiting(self) -> Waiting | None:
        """What the player is to do, or None while the table is still telling what happened."""
        telling = self._scripts.busy or self._behind or self._pause.isActive()
        return None if telling else self.prompt.waiting

    @property
    def pace(self) -> Pace:
        return pace(self._settings.now)

    def set_out(
        self, seating: Seating, story: Sequence[Event], prompt: Prompt, whole_game: bool = True
    ) -> None:
        """Only a `whole_game` has the tally of the show, reactions and rosettes."""
        state = state_after(seating, story)
        if prompt.waiting is Waiting.HANDOVER:
            state = state.after(Facing(prompt.seat or 0))
        self._go_to(state, prompt, whole_game=whole_game)
        self.restarted.emit(list(story))

    def present(
        self,
        state: TableState,
        prompt: Prompt = MOVING,
        marks: Marks | None = None,
        caption: tuple[str, str] | None = None,
        open_crib: bool = False,
    ) -> None:
        """Go straight to a position. A `caption` is a headline in HTML and a line under it."""
        self._go_to(state, prompt, marks, caption, open_crib)

    def tell(self, event: Event | Facing) -> None:
        self._behind, self._pointer = True, None
        self._pause.stop()
        self._scripts.add(self._face(event) if isinstance(event, Facing) else self._tell(event))

    def ask(self, prompt: Prompt) -> None:
        self.prompt, self._behind = prompt, False
        self._was_cut_by_hand = prompt.waiting is Waiting.STARTER
        if prompt.waiting is not Waiting.SHOW:
            self._pause.stop()
        if prompt.cut and prompt.cut != self._cut:
            self._scripts.add(self._show_cut(prompt.cut))
        elif prompt.waiting is Waiting.HANDOVER:
            self._scripts.add(self._turn_to(prompt.seat or 0))
        else:
            self._settle()

    def hurry(self) -> None:
        """Finish what is being told, or else cut short the pause after a count. Never both."""
        if self._scripts.busy:
            self._scripts.hurry()
            self.scene.settle()
        elif self._pause.isActive():
            self._move_on()

    def hold(self, held: bool) -> None:
        """While the table is out of sight, it waits where it is."""
        self._scripts.held = held

    def look_back(self, number: int) -> None:
        """Lay out again one of the counts that this show has had."""
        counts = self._in_view.counts
        if self.waiting and self._tally() and number in range(len(counts)):
            self._looking_at, self.lit_part = counts[number].shown, None
            self._draw()

    def toggle_reveal(self) -> None:
        """At the end, turn from the result to the hands that were never counted, or back."""
        self.revealed, self._looking_at, self.lit_part = not self.revealed, None, None
        self._draw()
        self.settled.emit()

    def step_back(self, step: int) -> None:
        if (counted := self._in_view.counted) is not None:
            counts = self._in_view.counts
            self.look_back((counts.index(counted) + step) % len(counts))

    def mark(self, **changes: Any) -> None:
        self.marks, self._remark = replace(self.marks, **changes), ""
        self._draw(quickly=True)

    def remark(self, text: str) -> None:
        """Say something in place of the prompt, until the table next changes."""
        self._remark = text
        self._draw()

    def sum_up(self, ending: Ending) -> None:
        """Give a finished game its figures, since the table remembers no earlier deal."""
        self.ending = ending
        self._draw()

    def point(self, pointer: Pointer | None) -> None:
        """Until the table next moves on."""
        if pointer != self._pointer:
            self._pointer = pointer
            self._draw(quickly=True)

    def light_part(self, number: int | None) -> None:
        """Light the cards of one part of a finished count, or of none."""
        number = number if number in range(len(self.parts)) else None
        if self._called is None and number != self.lit_part:
            self.lit_part = number
            self._draw(quickly=True)

    def _go_to(
        self,
        state: TableState,
        prompt: Prompt,
        marks: Marks | None = None,
        caption: tuple[str, str] | None = None,
        open_crib: bool = False,
        whole_game: bool = False,
    ) -> None:
        self._scripts.clear()
        self._pause.stop()
        before = self.state
        self._clear(state, prompt)
        self.marks, self._caption, self._open_crib = marks or Marks(), caption, open_crib
        self._whole_game = whole_game
        same_deal = (before.seating, before.number) == (state.seating, state.number)
        # One person's hand must never be seen on its way out for another's.
        self._draw(instantly=not same_deal or bool(self._cut) or state.seating.you is None)

    def _settle(self) -> None:
        if self.waiting is Waiting.SHOW and self._flows_on():
            self._pause.start(self._time_to_read())
            self._draw()
        elif self.waiting:
            self._draw()
            self.settled.emit()

    def _flows_on(self) -> bool:
        """A count by hand waits to be read, and so does anyone's that was wrong."""
        counted = self.state.counted
        if counted and counted.claim is not None:
            if counted.shown.seat in self.state.seating.people:
                return False
            called = any(isinstance(e, events.Checked) and e.is_called for e in self.state.news)
            if called or counted.claim != counted.count.points:
                return False
        return not (self.waits_at_counts or self._settings.now.wait_at_counts)

    def _time_to_read(self) -> int:
        counted = self.state.counted
        remark = table_words.remarks(self.state, counted, self.players) if counted else ""
        return self.pace.between_counts + self.pace.letter * len(remark)

    def _move_on(self) -> None:
        if self._scripts.held:
            self._pause.start()
            return
        self._pause.stop()
        self.moved_on.emit()

    def _show_cut(self, cut: Cut) -> Script:
        self._cut, self.marks = cut, Marks()
        self._draw()
        yield self.pace.glide

    def _turn_to(self, seat: int) -> Script:
        """With every card face down."""
        if seat != self.state.bottom:
            self.state = self.state.after(Facing(seat))
            self._draw()
            yield self.pace.glide

    def _face(self, facing: Facing) -> Script:
        yield from self._turn_to(facing.seat)
        self.state, self.marks, self._remark = self.state.after(facing), Marks(), ""
        self._draw()
        self.faced.emit()
        yield self.pace.glide

    def _tell(self, event: Event) -> Script:
        times = self.pace
        if self.state.seating.real_cards:
            self._advance(event)
        elif isinstance(event, events.Dealt):
            yield from self._deal(event)
        elif isinstance(event, events.Claimed | events.Checked):
            self._advance(event)
            eventful = isinstance(event, events.Checked) and (
                event.is_called or event.call != event.points
            )
            yield 2 * times.read * eventful
        elif isinstance(event, events.Counted):
            yield from self._count(event)
        elif isinstance(event, events.Scored):
            in_show = self.state.shown is not None
            lit = tuple(card for combo in event.combos for card in combo.cards)
            self._advance(event, () if in_show else lit or self.marks.lit or event.cards[-1:])
            yield times.leap + (0 if in_show else times.read // 2)
        else:
            if isinstance(event, events.Restarted):
                yield 2 * times.read
            elif isinstance(event, events.Turned) and self._was_cut_by_hand:
                self._deck_is_cut = True
                self._draw()
                yield 2 * times.glide
                self._deck_is_cut = False
            elif isinstance(event, events.Played) and event.seat not in self.state.seating.people:
                yield 0 if event.seat in self.state.seating.far else times.think
            self._advance(event)
            yield times.read if isinstance(event, events.SaidGo) else times.glide

    def _deal(self, event: events.Dealt) -> Script:
        cards = self.state.rules.seats * self.state.rules.dealt
        self._dealing, self._cut = 0, None
        self._advance(event)  # Gathers the last deal's cards.
        yield self.pace.glide
        for self._dealing in range(1, cards + 1):
            self._draw()
            yield self.pace.deal_gap if self._dealing < cards else self.pace.glide
        if self.state.rules.from_pack:
            self._dealing = cards + 1
            self.remark(self.tr("One card from the pack goes to the crib."))
            yield self.pace.glide + self.pace.read
        self._dealing, self._remark = None, ""
        self._draw()
        yield self.pace.glide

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
        """Move the table on. The player's picks, and a hint, last through what others do."""
        marks = replace(self.marks, lit=lit, glow=Glow.LIT)
        match event:
            case events.Threw(seat) | events.Played(seat) if seat == self.state.bottom:
                marks = Marks()
            case events.Dealt() | events.Shown() | events.Counted():
                marks = Marks()
            case events.Threw() | events.SaidGo() | events.Won():
                marks = self.marks
        if isinstance(event, events.Shown):
            self.own_count = ()
        self.state, self.marks = self.state.after(event), marks
        self._remark, self._caption, self.lit_part, self._looking_at = "", None, None, None
        self._draw()
        self.told.emit(event)

    def _draw(self, quickly: bool = False, instantly: bool = False) -> None:
        times = self.pace
        glide, leap = times.lift if quickly else times.glide, times.leap
        if instantly or self._scripts.hurrying:
            glide = leap = 0
        self.scene.draw(
            self._snapshot(self.waiting), glide, leap, 0 if instantly else times.confetti
        )
        self.drawn.emit()
