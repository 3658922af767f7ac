"""Board position at the table: who goes out first, what to do about it, and the par holes."""

from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.view import View
from cribbage_qt.model.session import Session
from cribbage_qt.model.worker import Job
from cribbage_qt.views.table.caption import GOLD
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.names import translate
from cribbage_qt.views.widgets.keys import announce

if TYPE_CHECKING:
    from cribbage_qt.analysis.board import BoardPosition


class BoardNote(QLabel):
    """It goes by the same view as a hint does, and so is worked out afresh at each choice."""

    guide_wanted = Signal(str)
    changed = Signal()

    def __init__(self, session: Session, playback: Playback) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._session, self._playback, self._reckoning = session, playback, Job(session.analyst)
        self._called = ""
        self.setContentsMargins(2, 0, 2, 4)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.linkActivated.connect(self.guide_wanted)
        self.hide()
        playback.restarted.connect(self._start_again)
        playback.settled.connect(self._refresh)
        session.feed.hand_hidden.connect(self._put_away)
        session.settings.changed.connect(self._refresh)

    def _start_again(self) -> None:
        self._put_away()
        self._refresh()

    def _put_away(self) -> None:
        self._reckoning.cancel()
        self._called = ""
        self.hide()
        self.changed.emit()
        self._playback.scene.board.mark_par(())

    def _refresh(self) -> None:
        if not self._session.settings.now.par or self._playback.state.won:
            if not self.isHidden() or self._reckoning.running:
                self._put_away()
        elif view := self._session.coach.position:
            from cribbage_qt.analysis.board import board_position, has_board_play

            if has_board_play(view.rules):
                self._reckoning.start(partial(board_position, view), partial(self._show, view))

    def _show(self, view: View, position: "BoardPosition") -> None:
        from cribbage_qt.analysis.board import par_holes
        from cribbage_qt.analysis.explanations.board_position import call, how, working

        if view.rules.seats == 2:
            dealer = self._playback.state.dealer
            self._playback.scene.board.mark_par(
                [par_holes(dealer == n, view.rules) for n in (0, 1)]
            )
        called, said = call(position.stance, translate), how(position.stance, translate)
        # The figures would give away the count of a hand to someone who is to count it.
        if not view.starter or self._session.feed.saved.record.counting is Counting.AUTOMATIC:
            said = f"{working(position, translate)} {said}"
        link = (
            f'<a href="par" style="color: {GOLD.name()}">{self.tr("How is that worked out?")}</a>'
        )
        self.setText(f"<b>{called}</b> {escape(said)} {link}")
        if called != self._called or view.must_throw:
            announce(self, f"{called} {said}")
        self._called = called
        self.show()
        self.changed.emit()
