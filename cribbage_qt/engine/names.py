"""Names that each mean one seat."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase


def told_apart(names: Sequence[str]) -> list[str]:
    """Each name that is shared gets a letter, passing over any that would make another's name."""
    times = Counter(names)
    apart: list[str] = []
    for name in names:
        lettered = (f"{name} {letter}" for letter in ascii_uppercase)
        free = (one for one in lettered if one not in names and one not in apart)
        apart.append(next(free) if times[name] > 1 else name)
    return apart
