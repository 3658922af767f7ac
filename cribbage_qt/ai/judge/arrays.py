"""The few operations that NumPy and PyTorch spell differently.

The judge's arithmetic is written once. The game runs it on NumPy, and training on a GPU runs the
same functions on tensors. So it keeps to what both libraries have, and takes `xp` for the library.
"""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Move = Callable[[Array], Array]  # Takes a NumPy array to wherever the work is done.
Columns = TypeVar("Columns", bound=tuple[Array, ...])


def library(array: Array) -> Any:
    return np if isinstance(array, np.ndarray) else sys.modules["torch"]


def floats(array: Array) -> Array:
    xp = library(array)
    result: Array = xp.asarray(array, dtype=xp.float32)
    return result


def look_up(table: Array, rows: Array) -> Array:
    """`table[rows]`, which is several times slower in NumPy."""
    return table.take(rows, axis=0) if isinstance(table, np.ndarray) else table[rows]


def pick(table: Array, cells: Array) -> Array:
    """The `cells` of a table, numbered as if it were flat."""
    picked: Array = table.take(cells)
    return picked


def where_true(flags: Any) -> tuple[Array, ...]:
    indexes: tuple[Array, ...] = library(flags).where(flags)
    return indexes


def take(columns: Columns, rows: Array) -> Columns:
    """Some rows of a named tuple, whose every array has the rows along its last axis."""
    if isinstance(rows, np.ndarray):
        return type(columns)(*[column.take(rows, axis=-1) for column in columns])
    return type(columns)(*[column[..., rows] for column in columns])


def joined(parts: list[Columns]) -> Columns:
    """The rows of several named tuples, one after another."""
    xp = library(parts[0][0])
    return type(parts[0])(*[xp.concatenate(each, -1) for each in zip(*parts, strict=True)])


def rolled(array: Array, first: Array) -> Array:
    """[place, row]: `array` [seat or side, row], going round from each row's `first`."""
    xp, (size, rows) = library(array), array.shape
    cells = (xp.arange(size)[:, None] + first) % size * rows + xp.arange(rows)
    return pick(array, cells)
