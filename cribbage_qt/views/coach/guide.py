"""Chooses what the note beside the table says: an offer, a lesson or a tip."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.explanations.tips import tip
from cribbage_qt.engine.moves import Move, Throw
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.view import View
from cribbage_qt.model.coaching.coach import Coach
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.coach import lessons
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.names import card_sign, translate
from cribbage_qt.views.widgets.note_panel import Note, NotePanel


class Guide(QObject):
    guided_game_wanted = Signal()

    def __init__(
        self, feed: Feed, coach: Coach, settings: Settings, playback: Playback, panel: NotePanel
    ) -> None:
        super().__init__(panel)
        self._feed, self._coach, self._settings = feed, coach, settings
        self._playback, self._panel = playback, panel
        self._urgent: Note | None = None
        self._pinned: tuple[View | None, Note] | None = None
        self._objected = 0  # The last deal in which a throw was stopped.
        playback.settled.connect(self.refresh)
        playback.restarted.connect(self._unpin)
        playback.told.connect(self._drop_stale_note)
        feed.hand_hidden.connect(self._forget_hand)
        settings.changed.connect(self.refresh)
        self.refresh()

    @property
    def _guided(self) -> bool:
        record = self._feed.saved.record
        return (record.seed, record.rules, self._feed.seating.you) == (lessons.SEED, STANDARD, 0)

    def pin(self, note: Note | None) -> None:
        """Show this note before any other, for as long as the player faces the same choice."""
        self._pinned = (self._coach.position, note) if note else None
        self.refresh()

    def objects_to(self, move: Move) -> bool:
        """In the guided game, stop a throw that breaks up a good hand, once in a deal."""
        playback, table = self._playback, self._playback.state
        if not (self._guided and isinstance(move, Throw)) or self._objected == table.number:
            return False
        if (lesson := lessons.against_throw(table, move.cards)) is None:
            return False
        self._objected = table.number
        choices = (
            (self.tr("Choose again"), partial(self.pin, lesson.note)),
            (self.tr("Throw them anyway"), partial(self._feed.move, move)),
        )
        self.pin(lesson.note._replace(choices=choices))
        playback.mark(picked=(), in_crib=())
        playback.point(lesson.pointer)
        return True

    def warn(self, title: str, text: str) -> None:
        """Show this until it is dismissed."""
        self._urgent = Note(title, text, ((self.tr("OK"), self._dismiss),))
        self._panel.show_note(self._urgent)

    def _dismiss(self) -> None:
        self._urgent = None
        self._rest()
        self.refresh()

    def _unpin(self) -> None:
        self._pinned, self._objected = None, 0

    def _forget_hand(self) -> None:
        self._pinned = None
        self._rest()

    def refresh(self) -> None:
        if self._pinned and self._pinned[0] == self._coach.position:
            self._panel.show_note(self._pinned[1])
            return
        if self._urgent:
            self._rest()
            return
        answered, self._pinned = self._pinned, None
        waiting, settings = self._playback.waiting, self._settings
        if waiting in (None, Waiting.OTHER):
            if answered:
                self._rest()
            return
        if self._guided or any(self._playback.state.thrown):
            settings.change(guide_offered=True)
        lesson = lessons.lesson(self._playback.state, waiting) if self._guided else None
        self._playback.waits_at_counts = lesson is not None
        self._playback.point(lesson.pointer if lesson else None)
        if note := (lesson.note if lesson else None) or self._offer() or self._tip():
            self._panel.show_note(note)
        else:
            self._rest()

    def _drop_stale_note(self) -> None:
        if self._pinned:
            self.refresh()
        elif not self._guided and self._feed.waiting is not Waiting.THROW:
            self._rest()

    def _offer(self) -> Note | None:
        settings = self._settings
        saved = self._feed.saved
        if settings.now.guide_offered or saved.meeting or saved.phones or saved.record.real_cards:
            return None
        return Note(
            self.tr("New to cribbage?"),
            self.tr(
                "A guided game teaches each part as it comes up. It is always in the Help menu."
            ),
            (
                (self.tr("Play a guided game"), self.guided_game_wanted.emit),
                (self.tr("No, thanks"), lambda: settings.change(guide_offered=True)),
            ),
            leads_on=True,
        )

    def _tip(self) -> Note | None:
        settings = self._settings
        view = self._coach.position if settings.now.tips else None
        if view and (text := tip(view, translate, card_sign)):
            off = (self.tr("Turn tips off"), lambda: settings.change(tips=False))
            return Note(self.tr("Rule of thumb"), text, (off,))
        return None

    def _rest(self) -> None:
        self._panel.show_note(self._urgent)
