"""Names that each mean one seat."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count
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


def unlike(name: str, others: Collection[str]) -> str:
    """The name or, if one of the others has it in any letter case, the name with a number."""
    used = {other.casefold() for other in others if other}
    options = (f"{name} {n}" if n > 1 else name for n in count(1))
    return next(option for option in options if option.casefold() not in used)
