"""People's names: each meaning one seat, and several in a row."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from string import ascii_uppercase

# The Unicode classes of the marks that turn the text after them around.
DIRECTION_MARKS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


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


def joined(names: Iterable[str], pattern: str) -> str:
    """With commas, and the last as `pattern` has it: "{some} and {last}"."""
    *some, last = names
    return pattern.format(some=", ".join(some), last=last) if some else last
