"""Long work in a command, with a bar if someone is watching."""

from contextlib import closing
from typing import TypeVar

from tqdm import tqdm

from cribbage_qt.storage.steps import Progress, Steps, finish

T = TypeVar("T")


def with_a_bar(steps: Steps[T]) -> T:
    with tqdm(disable=None, delay=1, leave=False, unit=" games") as bar, closing(steps):

        def show(progress: Progress) -> None:
            bar.total = progress.total
            bar.update(progress.done - bar.n)

        return finish(steps, show)
