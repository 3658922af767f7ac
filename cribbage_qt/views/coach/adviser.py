"""The hint, and the tutor who speaks before a costly move stands."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.advice import Advice, Mark
from cribbage_qt.analysis.explanations.reasons import why, why_not
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.model.coaching.coach import Coach
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.coach.guide import Guide
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.advice import VOICE, line_choice
from cribbage_qt.views.widgets.note_panel import Note


class Adviser(QObject):
    spoke = Signal(bool)  # Whether the note asks a question.
    line_wanted = Signal(object, object)  # The `Advice`, and a move.

    def __init__(
        self, feed: Feed, coach: Coach, settings: Settings, playback: Playback, guide: Guide
    ) -> None:
        super().__init__(guide)
        self._feed, self._coach, self._settings = feed, coach, settings
        self._playback, self._guide = playback, guide

    def hint(self) -> None:
        self._playback.hurry()
        self._coach.hint(self._show_best)

    def submit(self, move: Throw | Play) -> None:
        """Make the player's move, unless the tutor has something to say about it first."""
        least = Mark[self._settings.now.tutor.upper()]
        self._coach.vet(move.cards, least, partial(self._on_verdict, move))

    def _on_verdict(self, move: Throw | Play, doubt: Advice | None) -> None:
        if doubt is None or self._settings.now.tutor == "off":
            self._feed.move(move)
            return
        self._playback.mark(picked=move.cards, lit=())
        self._playback.remark(self.tr("The tutor has a doubt about that. See the Coach’s note."))
        choices = (
            (self.tr("Rethink"), self._rethink),
            (self.tr("Show me"), self.hint),
            (self.tr("Play anyway"), partial(self._feed.move, move)),
        )
        self._guide.pin(Note(self.tr("Are you sure?"), why_not(doubt, move.cards, VOICE), choices))
        self.spoke.emit(True)

    def _rethink(self) -> None:
        self._playback.mark(picked=(), in_crib=())
        self._guide.pin(None)

    def _show_best(self, advice: Advice) -> None:
        self._playback.mark(picked=(), in_crib=(), lit=advice.best, glow=Glow.HINT)
        line = line_choice(advice, advice.best, self.line_wanted.emit)
        self._guide.pin(Note(self.tr("Hint"), why(advice, VOICE), line))
        self.spoke.emit(False)
