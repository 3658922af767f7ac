"""Long work as a generator of short steps, so that whoever runs it can pause it or drop it."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    done: int
    total: int
    stage: object = None  # For work that has several.


# A step yields its progress, or a function that may run on another thread and whose answer is
# sent back. No transaction is open between two steps.
Steps: TypeAlias = Generator[Progress | Callable[[], Any], Any, T]


def finish(steps: Steps[T], watch: Callable[[Progress], object] = lambda _progress: None) -> T:
    """Run every step, here and now."""
    try:
        step = next(steps)
        while True:
            try:
                answer = watch(step) if isinstance(step, Progress) else step()
            except Exception as error:
                step = steps.throw(error)
            else:
                step = steps.send(answer)
    except StopIteration as end:
        result: T = end.value
        return result


def in_batches(
    items: Sequence[T], size: int, work: Callable[[Sequence[T]], object], stage: object = None
) -> Steps[None]:
    """It pauses between batches, so that a few items are done with no pause at all."""
    for start in range(0, len(items), size):
        if start:
            yield Progress(start, len(items), stage)
        work(items[start : start + size])
