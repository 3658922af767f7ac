"""Numba's compiler, with the types of what it compiles kept."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function, **options: object) -> Function:
    return cast(Function, cast(Any, numba).njit(error_model="numpy", **options)(function))


def vectorised(function: Function) -> Function:
    """For sums that may be taken in any order."""
    return compiled(function, fastmath={"reassoc", "contract", "nsz", "arcp"})
