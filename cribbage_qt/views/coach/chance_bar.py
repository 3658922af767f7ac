"""The player's chance of winning, kept up to date from their own view of the game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QProgressBar, QVBoxLayout, QWidget

from cribbage_qt.model.coaching.coach import Coach
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.table.playback import Playback

_SLIGHT = 0.001


class ChanceBar(QWidget):
    changed = Signal()

    def __init__(self, coach: Coach, settings: Settings, playback: Playback) -> None:
        super().__init__()
        self._coach, self._settings, self._playback = coach, settings, playback
        self.label, self._bar = QLabel(wordWrap=True), QProgressBar(textVisible=False)
        self._bar.setAccessibleName(self.tr("Chance of winning"))
        self._bar.setFixedHeight(10)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 0, 2, 4)
        column.setSpacing(2)
        column.addWidget(self.label)
        column.addWidget(self._bar)
        playback.settled.connect(self.refresh)
        settings.changed.connect(self.refresh)

    def refresh(self) -> None:
        wanted = self._settings.now.chance and not self._playback.state.seating.real_cards
        self.label.setFont(reading_font(bold=True))
        self.setVisible(wanted)
        self.changed.emit()
        if wanted and self._playback.waiting:
            self._coach.ask_chance(self._show)

    def _show(self, chance: float | None) -> None:
        from cribbage_qt.views.text.advice import VOICE

        if chance is not None and self._playback.waiting is not Waiting.OVER:
            chance = min(max(chance, _SLIGHT), 1 - _SLIGHT)  # While it lasts, nothing is certain.
        figure = "–" if chance is None else VOICE.odds(chance)
        self.label.setText(self.tr("Chance to win: {chance}").format(chance=figure))
        self._bar.setValue(round(100 * (chance or 0)))
        self.changed.emit()
