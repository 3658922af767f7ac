"""Every duration on the table, in milliseconds."""

from typing import NamedTuple

from cribbage_qt.model.stored.settings import Preferences

DRAG_START_PIXELS = 4
DOUBLE_CLICK_MS = 280  # A second click sooner than this is habit, and not a change of mind.
TAPPING_MS = 1500  # A tap sooner than this after the last is still meant to hurry the table.
SECOND_DIGIT_MS = 1000  # How long a typed 1 or 2 waits to become 12 or 24.
_SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_SPOKEN_PART = 1400


class Pace(NamedTuple):
    # Motion, which "reduce motion" removes.
    glide: int = 260
    lift: int = 110
    deal_gap: int = 55
    leap: int = 520
    confetti: int = 3200
    # Pauses, which give time to read.
    think: int = 350
    read: int = 750
    part: int = 900
    between_counts: int = 1100
    letter: int = 45  # More, for each letter of a remark on the count.


def pace(preferences: Preferences) -> Pace:
    scaled = Pace(*(round(ms * _SPEEDS[preferences.speed]) for ms in Pace()))
    if preferences.reduced_motion:
        scaled = scaled._replace(glide=0, lift=0, deal_gap=0, leap=0, confetti=0)
    if preferences.speech and scaled.part:
        scaled = scaled._replace(part=max(scaled.part, _SPOKEN_PART))
    return scaled
