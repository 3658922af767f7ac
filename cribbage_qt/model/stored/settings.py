"""Each profile's preferences, kept in `QSettings`."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from PySide6.QtCore import QByteArray, QObject, Signal

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import SCORINGS, FirstCrib, House
from cribbage_qt.model.stored.data_folder import open_settings
from cribbage_qt.storage.saved_game import FIRST_PROFILE, Look

MAX_NAME = 40
_FIRST_PORT = 8121
PEGS = ("red", "blue", "green", "purple", "orange", "black")  # The first are the sides' usual ones.
SCORED_AS = {"-".join(map(str, points)): points for points in SCORINGS}
CHOICES = {
    "level": NAMES,
    "speed": ("slow", "normal", "fast", "instant"),
    "sort": ("rising", "falling", "suit"),
    "counting": ("automatic", "by_hand"),
    "first_crib": tuple(FirstCrib),
    "match_points": tuple(SCORED_AS),
    "text": ("system", "large", "largest"),
    "tutor": ("off", "blunder", "mistake", "doubtful"),
    "numbers": ("words", "points", "chance"),
    "deck": ("classic", "large"),
    "back": ("blue", "red", "green", "tartan", "waves", "sunburst"),
    "board": ("classic", "long"),
    "felt": ("green", "blue", "wine", "slate", "teal", "plum", "brown", "contrast"),
}


@dataclass(frozen=True)
class Preferences:
    name: str = ""
    portrait: str = ""
    peg: str = ""  # With none, it is the side's usual colour.
    level: str = "normal"
    speed: str = "normal"
    sort: str = "rising"
    counting: str = "automatic"
    muggins: bool = False
    both_ways: bool = False  # Of muggins, and in the play too.
    first_crib: str = FirstCrib.LOSER.value
    match_points: str = next(iter(SCORED_AS))
    wait_at_counts: bool = False
    cut_by_hand: bool = False  # For the starter.
    reactions: bool = True
    offer_seed: bool = False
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
    numbers: str = "words"  # The unit of a review.
    par: bool = False
    guide_offered: bool = False
    suggested: str = ""  # The changes of opponent that have been, with spaces between.
    lineup: str = ""  # The last that was chosen for a new game.
    board_lineup: str = ""  # The last at the peg board.
    server: str = ""  # For playing friends. With none, it is the public one.

    @property
    def look(self) -> Look:
        return Look(self.portrait, self.peg)

    @property
    def counting_rule(self) -> Counting:
        if self.counting == "automatic":
            return Counting.AUTOMATIC
        if not self.muggins:
            return Counting.BY_HAND
        return Counting.FULL_MUGGINS if self.both_ways else Counting.MUGGINS

    @property
    def house(self) -> House:
        return House(FirstCrib(self.first_crib), SCORED_AS[self.match_points])


class Settings(QObject):
    """Holds the current profile's `Preferences`, and the window's layout, which all share."""

    switched = Signal()  # To another profile. `changed` follows.
    changed = Signal()

    def __init__(self, parent: QObject | None = None, whose: int | None = None) -> None:
        """It is for the current profile, unless it is told `whose` it is."""
        super().__init__(parent)
        self._kept = open_settings()
        profile = str(whose or self._kept.value("profile"))
        self.profile = int(profile) if profile.isdecimal() and len(profile) < 10 else FIRST_PROFILE
        self.now = self.of(self.profile)

    def of(self, profile: int) -> Preferences:
        found = Preferences()
        for field in fields(Preferences):
            value = self._kept.value(_key(profile, field.name), field.default, type(field.default))
            if value in CHOICES.get(field.name, (value,)):
                found = replace(found, **{field.name: value})  # type: ignore[arg-type]
        return found

    def chosen_by(self, profile: int) -> dict[str, Any]:
        """The preferences that have been set, and are not merely the usual ones."""
        values = asdict(self.of(profile))
        return {name: values[name] for name in values if self._kept.contains(_key(profile, name))}

    def add_missing(self, profile: int, values: dict[str, Any]) -> None:
        """Set those that have not been set. Any that make no sense are passed over."""
        usual, chosen = asdict(Preferences()), self.chosen_by(profile)
        sound = {
            name: value
            for name, value in values.items()
            if name in usual.keys() - chosen.keys()
            and type(value) is type(usual[name])
            and value in CHOICES.get(name, (value,))
        }
        self.change_for(profile, **sound)

    def change(self, **values: Any) -> None:
        self.change_for(self.profile, **values)

    def change_for(self, profile: int, **values: Any) -> None:
        wanted = replace(self.now, **values)
        if profile == self.profile and wanted == self.now:
            return
        for name, value in values.items():
            self._kept.setValue(_key(profile, name), value)
        self._kept.sync()
        if profile == self.profile:
            self.now = wanted
            self.changed.emit()

    def switch(self, profile: int) -> None:
        if profile != self.profile:
            self.profile, self.now = profile, self.of(profile)
            self._kept.setValue("profile", profile)
            self._kept.sync()
            self.switched.emit()
            self.changed.emit()

    def forget(self, profile: int) -> None:
        for field in fields(Preferences):
            self._kept.remove(_key(profile, field.name))
        self._kept.sync()

    @property
    def phone_port(self) -> int:
        """The one that phones last found this computer at."""
        port = str(self._kept.value("phone_port"))
        return int(port) if port.isdecimal() and 0 < int(port) < 2**16 else _FIRST_PORT

    @phone_port.setter
    def phone_port(self, port: int) -> None:
        self._kept.setValue("phone_port", port)
        self._kept.sync()

    def layout(self, name: str) -> QByteArray:
        value = self._kept.value(f"window/{name}")
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep_layout(self, name: str, value: QByteArray) -> None:
        self._kept.setValue(f"window/{name}", value)
        self._kept.sync()


def _key(profile: int, name: str) -> str:
    """The first profile's preferences are where they were before there were profiles."""
    return name if profile == FIRST_PROFILE else f"profiles/{profile}/{name}"
