"""Chooses what the note beside the table says: an offer, a lesson or a tip."""

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine.record import PERSON
from cribbage_qt.engine.view import View
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.views.coach import lessons
from cribbage_qt.views.coach.tips import tip
from cribbage_qt.views.table.presenter import Presenter
from cribbage_qt.views.widgets.note_panel import Note, NotePanel


class Guide(QObject):
    guided_game_wanted = Signal()

    def __init__(self, session: Session, presenter: Presenter, panel: NotePanel) -> None:
        super().__init__(panel)
        self._session, self._presenter, self._panel = session, presenter, panel
        self._pinned: tuple[View | None, Note] | None = None
        presenter.settled.connect(self.refresh)
        presenter.restarted.connect(self._unpin)
        presenter.told.connect(self._drop_stale_note)
        session.settings.changed.connect(self.refresh)
        self.refresh()

    @property
    def _guided(self) -> bool:
        return self._session.model.game.record.seed == lessons.SEED

    def pin(self, note: Note | None) -> None:
        """Show this note before any other, for as long as the player faces the same choice."""
        self._pinned = (self._session.coach.position, note) if note else None
        self.refresh()

    def _unpin(self) -> None:
        self._pinned = None

    def refresh(self) -> None:
        if self._pinned and self._pinned[0] == self._session.coach.position:
            self._panel.show_note(self._pinned[1])
            return
        answered, self._pinned = self._pinned, None
        waiting, settings = self._presenter.waiting, self._session.settings
        if waiting in (None, Waiting.COMPUTER):
            if answered or self._panel.note is None:
                self._rest()
            return
        if self._guided or self._presenter.tableau.thrown[PERSON]:
            settings.change(guide_offered=True)
        note = lessons.lesson(self._presenter.tableau, waiting) if self._guided else None
        if note := note or self._offer() or self._tip(waiting):
            self._panel.show_note(note)
        else:
            self._rest()

    def _drop_stale_note(self) -> None:
        if self._pinned:
            self.refresh()
        elif not self._guided and self._session.model.waiting is not Waiting.THROW:
            self._rest()

    def _offer(self) -> Note | None:
        settings = self._session.settings
        if settings.now.guide_offered:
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
        )

    def _tip(self, waiting: Waiting) -> Note | None:
        settings = self._session.settings
        choosing = waiting in (Waiting.THROW, Waiting.PLAY)
        if settings.now.tips and choosing and (text := tip(self._session.model.view)):
            off = (self.tr("Turn tips off"), lambda: settings.change(tips=False))
            return Note(self.tr("Rule of thumb"), text, (off,))
        return None

    def _rest(self) -> None:
        """With nothing to say, the note is a reminder of what scores."""
        if not self._presenter.tableau.number:
            title = self.tr("Cribbage")
            text = self.tr("First to 121 wins. The rules are under How to Play.")
        elif self._presenter.tableau.starter and not self._presenter.tableau.shown:
            title = self.tr("Scoring in the play")
            text = self.tr(
                "15 or 31: 2\nPair: 2\nThree of a kind: 6\nFour of a kind: 12\n"
                "Run, in any order: 1 a card\nGo, or last card: 1"
            )
        else:
            title = self.tr("Scoring in the show")
            text = self.tr(
                "Each fifteen: 2\nEach pair: 2\nEach run: 1 a card\nFlush: 4, or 5 with the starter"
                "\nJack of the starter’s suit: 1"
            )
        self._panel.show_note(Note(title, text), aloud=False)
