"""What the table shows at one moment, and the snapshot that follows from it."""

from dataclasses import replace

from PySide6.QtCore import QObject

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import Part, hand_parts
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.own_count import Correction, OwnCount, correct
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.game.prompt import Prompt, Seating, Waiting
from cribbage_qt.model.game.table_state import TableState, state_after
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table import table_words
from cribbage_qt.views.table.ending import occasion, uncounted
from cribbage_qt.views.table.poses import DECK_TOP
from cribbage_qt.views.table.snapshot import (
    Ending,
    Hole,
    Landmark,
    Marks,
    Occasion,
    Pointer,
    Snapshot,
    Words,
)
from cribbage_qt.views.table.table_words import MOVING
from cribbage_qt.views.text import corrections
from cribbage_qt.views.text.players import Players, players_of


class Moment(QObject):
    """It knows nothing of time: a `Playback` moves it on."""

    state: TableState
    marks: Marks
    lit_part: int | None
    ending: Ending | None
    _looking_at: events.Shown | None  # An earlier count of this show.
    _pointer: Pointer | None
    _cut: Cut | None
    _caption: tuple[str, str] | None

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._clear(state_after(Seating.of(new_record(STANDARD)), ()), MOVING)

    @property
    def players(self) -> Players:
        return players_of(self.state.seating)

    @property
    def parts(self) -> list[Part]:
        counted = self._in_view.counted
        return hand_parts(counted.count.combos) if counted else []

    @property
    def _in_view(self) -> TableState:
        table = self.state
        if self.revealed and (rest := uncounted(table)):
            counts = *table.counts, *rest
            table = replace(table, won=None, counts=counts, shown=rest[0].shown, news=())
        if self._looking_at in (None, table.shown):
            return table
        return replace(table, shown=self._looking_at, news=())

    def _clear(self, state: TableState, prompt: Prompt) -> None:
        self._looking_at = self._pointer = self.ending = None
        self._deck_is_cut = self._was_cut_by_hand = False
        self._whole_game = self.revealed = False
        self.state, self.prompt, self.marks = state, prompt, Marks()
        self.own_count: OwnCount = ()  # What the person has picked out, counting by hand.
        self.lit_part = None
        self._called: int | None = None
        self._cut = prompt.cut
        self._dealing: int | None = None
        self._caption = None
        self._remark, self._open_crib = "", False
        self._behind = False  # More of a move's events may be on their way.

    def _snapshot(self, waiting: Waiting | None) -> Snapshot:
        return Snapshot(
            self._in_view,
            self._words(waiting),
            self._marks(waiting),
            self._cut,
            self._dealing,
            self._turn(waiting),
            self._open_crib,
            self._tally(),
            self._pointer,
            self._occasion(),
            self._deck_is_cut,
        )

    def _tally(self) -> int | None:
        """The panel for counting by hand, and a correction, need the tally's place."""
        table = self._in_view if self.revealed else self.state
        if not self._whole_game or table.shown is None or table.won or self._correction():
            return None
        own = table.shown.seat in table.seating.people and self.prompt.waiting is Waiting.CLAIM
        calling = table.claimed and self.prompt.waiting is Waiting.CALL
        if table.counted is None and (own or calling) and not self._behind:
            return None
        return len(table.counts) - (self._called is not None)

    def _occasion(self) -> Occasion | None:
        due = self._whole_game and self._called is None and not self.revealed
        return occasion(self.state) if due else None

    def _correction(self) -> Correction | None:
        counted = self.state.counted
        if counted is None or counted.claim is None or self._called is not None:
            return None
        if counted.shown.seat not in self.state.seating.people or self.revealed:
            return None
        return correct(counted.count, counted.claim, self.own_count)

    def _marks(self, waiting: Waiting | None) -> Marks:
        if self.lit_part is not None:
            return replace(self.marks, lit=self.parts[self.lit_part].cards, glow=Glow.LIT)
        if correction := self._correction():
            combos = correction.wrong or correction.missed
            lit = tuple(card for combo in combos for card in combo.cards)
            return replace(self.marks, lit=lit, glow=Glow.WRONG)
        if waiting is Waiting.STARTER:
            return replace(self.marks, focus=DECK_TOP)
        if (
            self._pointer
            and not isinstance(self._pointer.at, Hole | Landmark)
            and not self.marks.lit
        ):
            return replace(self.marks, lit=self._pointer.at, glow=Glow.TAUGHT)
        return self.marks

    def _turn(self, waiting: Waiting | None) -> int | None:
        if (shown := self._in_view.shown) and not self.state.won:
            return shown.seat
        return self.prompt.seat if waiting else None

    def _words(self, waiting: Waiting | None) -> Words:
        asked = self.prompt if waiting else MOVING
        if self._cut:
            words = table_words.cut_words(self._cut, self.players)
        else:
            correction = self._correction()
            explained = corrections.explain(correction) if correction else ""
            words = table_words.table_words(
                self._in_view, asked, self._called, self.lit_part, explained
            )
        if self.state.rules.out_loses and not (self._cut or self.prompt.standing):
            words = replace(words, standing=table_words.low_wins())
        if self.prompt.standing:
            words = table_words.with_match(words, self.prompt.standing, self.players)
        if self.revealed:
            late = self._in_view.counted not in self.state.counts
            return replace(words, prompt=table_words.after_the_end(late))
        scored = self._whole_game and self._called is None and (self.state.counts or self.state.won)
        if scored and self._settings.now.reactions:
            from cribbage_qt.views.text.reactions import reaction

            words = replace(words, reaction=reaction(self._in_view, self.players))
        if self._caption:
            headline, prompt = self._caption
            words = replace(words, headline=headline or words.headline, prompt=prompt)
        prompt = self._remark or table_words.awaited(self.state, asked) or words.prompt
        if self._pointer and self._pointer.alone:
            words, prompt = replace(words, headline=""), self._remark
        return replace(words, prompt=prompt, ending=self.ending)
