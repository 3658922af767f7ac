"""The types of the arguments to public functions. A wrong one is a `TypeError` that names it."""

from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from reprlib import repr as short
from typing import TypeVar

T = TypeVar("T")

_NUMBERS: dict[type, str] = {Integral: "int", Real: "float"}


def wrong_type(value: object, name: str, wanted: str) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}: {short(value)}")


def of_type(value: T, name: str, *kinds: type) -> T:
    """The value, if it is of one of these kinds. A bool does not pass for an int."""
    if not isinstance(value, kinds) or (isinstance(value, bool) and bool not in kinds):
        raise wrong_type(value, name, _named(kinds))
    return value


def as_int(value: int, name: str) -> int:
    """NumPy's whole numbers will do too."""
    return int(of_type(value, name, Integral))


def each_of_type(values: Iterable[T], name: str, *kinds: type) -> tuple[T, ...]:
    """The items of a list or the like. Text, bytes and mappings are not such lists."""
    if type(values) is not tuple:
        if isinstance(values, str | bytes | bytearray | Mapping) or not hasattr(values, "__iter__"):
            raise wrong_type(values, name, f"a list of {_named(kinds)}")
        values = tuple(values)
    for value in values:
        if type(value) not in kinds:  # The search counts hands, so the usual case must be quick.
            of_type(value, f"each item of {name}", *kinds)
    return values


def _named(kinds: tuple[type, ...]) -> str:
    return " or ".join(_NUMBERS.get(kind, kind.__name__) for kind in kinds)
