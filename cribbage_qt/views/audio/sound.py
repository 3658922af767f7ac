"""The table's sounds. Qt's multimedia is loaded when first needed, and may be missing."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Event
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.resources import FOLDER

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_VOLUME = 0.6


def sound_for(event: Event, own_side: int = 0) -> str | None:
    match event:
        case events.Dealt():
            return "deal"
        case events.Threw() | events.Turned() | events.Played() | events.Shown():
            return "card"
        case events.Scored():
            return "peg"
        case events.Won(winner):
            return "win" if winner == own_side else "lose"
    return None


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.effects: dict[str, QSoundEffect] = {}

    @cached_property
    def problem(self) -> str:
        """Why there can be no sound, or nothing once the sounds are loaded."""
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            return self.tr("Off, because a sound library is missing: {error}").format(error=error)
        if not QMediaDevices.audioOutputs():
            return self.tr("Off, because no audio device was found.")
        for path in (FOLDER / "sounds").glob("*.wav"):
            effect = self.effects[path.stem] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(path))
            effect.setVolume(_VOLUME)
        return ""

    def ready(self) -> bool:
        return self._settings.now.sound and not self.problem

    def play(self, event: Event, own_side: int = 0) -> None:
        if (name := sound_for(event, own_side)) and self.ready():
            self.effects[name].play()
