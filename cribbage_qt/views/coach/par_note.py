"""Board position at each deal: the par holes on the board, and whether to press or hold back."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from cribbage_qt.engine import events
from cribbage_qt.model.game.table_state import TableState, state_after
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.names import translate
from cribbage_qt.views.widgets.keys import announce

if TYPE_CHECKING:
    from cribbage_qt.analysis.par_holes import BoardPosition


class ParNote(QLabel):
    """It goes by the scores as the deal began, as players do."""

    guide_wanted = Signal(str)
    changed = Signal()

    def __init__(self, settings: Settings, playback: Playback, analyst: Worker) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._settings, self._playback, self._reckoning = settings, playback, Job(analyst)
        self._dealt: TableState | None = None
        self.setContentsMargins(2, 0, 2, 4)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.linkActivated.connect(self.guide_wanted)
        playback.restarted.connect(self.take_up)
        playback.told.connect(self._on_told)
        playback.faced.connect(self._refresh)
        settings.changed.connect(self._refresh)

    def take_up(self, story: list[events.Event]) -> None:
        deals = [n for n, event in enumerate(story, 1) if isinstance(event, events.Dealt)]
        self._dealt = (
            state_after(self._playback.state.seating, story[: deals[-1]]) if deals else None
        )
        self._refresh()

    def _on_told(self, event: events.Event) -> None:
        if isinstance(event, events.Dealt | events.Won):
            self._dealt = self._playback.state
            self._refresh()

    def _refresh(self) -> None:
        self._reckoning.cancel()
        dealt, table = self._dealt, self._playback.state
        if self._settings.now.par and dealt and not table.won:
            from cribbage_qt.analysis.par_holes import board_position, has_par

            if has_par(table.rules):
                seat = table.bottom
                scores = dealt.scores[seat:] + dealt.scores[:seat]
                work = partial(board_position, scores, dealt.dealer == seat, table.rules)
                self._reckoning.start(work, partial(self._show, seat))
                return
        self.hide()
        self.changed.emit()
        self._playback.scene.board.mark_par(())

    def _show(self, seat: int, position: "BoardPosition") -> None:
        from cribbage_qt.analysis.explanations.board_position import advice, standing

        holes = position.own.holes, position.theirs.holes
        self._playback.scene.board.mark_par(holes[::-1] if seat else holes)
        (call, reason), facts = advice(position, translate), standing(position, translate)
        text = f'<b>{call}</b> {reason} {facts} <a href="par">{self.tr("What is par?")}</a>'
        if text != self.text():
            self.setText(text)
            announce(self, f"{call} {reason} {facts}")
        self.show()
        self.changed.emit()
