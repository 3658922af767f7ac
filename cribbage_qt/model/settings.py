"""The player's preferences, kept in `QSettings`."""

from dataclasses import dataclass, fields, replace
from typing import Any

from PySide6.QtCore import QByteArray, QObject, Signal

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.engine.record import Counting
from cribbage_qt.model.data_folder import open_settings

MAX_NAME = 40
CHOICES = {
    "level": NAMES,
    "speed": ("slow", "normal", "fast", "instant"),
    "sort": ("rising", "falling", "suit"),
    "counting": ("automatic", "by_hand"),
    "text": ("system", "large", "largest"),
    "tutor": ("off", "blunder", "mistake", "doubtful"),
    "deck": ("classic", "large"),
    "back": ("blue", "red", "green", "tartan", "waves", "sunburst"),
    "board": ("classic", "long"),
    "felt": ("green", "blue", "wine", "slate", "teal", "plum", "brown", "contrast"),
}


@dataclass(frozen=True)
class Preferences:
    name: str = ""
    level: str = "normal"
    speed: str = "normal"
    sort: str = "rising"
    counting: str = "automatic"
    muggins: bool = False
    text: str = "system"
    deck: str = "classic"
    four_colour: bool = False
    back: str = "blue"
    felt: str = "green"
    board: str = "classic"
    reduced_motion: bool = False
    sound: bool = True
    speech: bool = False
    tips: bool = True
    hints: bool = True
    tutor: str = "off"  # The least fault that it speaks up about.
    chance: bool = False
    guide_offered: bool = False

    @property
    def counting_rule(self) -> Counting:
        if self.counting == "automatic":
            return Counting.AUTOMATIC
        return Counting.MUGGINS if self.muggins else Counting.BY_HAND


class Settings(QObject):
    """Holds the current `Preferences`, and the window's layout."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._kept = open_settings()
        self.now = Preferences()
        for field in fields(Preferences):
            value = self._kept.value(field.name, field.default, type(field.default))
            if value in CHOICES.get(field.name, (value,)):
                self.now = replace(self.now, **{field.name: value})  # type: ignore[arg-type]

    def change(self, **values: Any) -> None:
        if (wanted := replace(self.now, **values)) != self.now:
            self.now = wanted
            for name, value in values.items():
                self._kept.setValue(name, value)
            self._kept.sync()
            self.changed.emit()

    def layout(self, name: str) -> QByteArray:
        value = self._kept.value(f"window/{name}")
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep_layout(self, name: str, value: QByteArray) -> None:
        self._kept.setValue(f"window/{name}", value)
        self._kept.sync()
