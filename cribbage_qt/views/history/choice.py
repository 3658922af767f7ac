"""A drop-down list that narrows the history to some of its games."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox, QLabel

T = TypeVar("T")

_LETTERS = 5  # That it may shrink to in a narrow window.


class Choice(QComboBox, Generic[T]):
    def __init__(self, caption: str, name: str, words: Callable[[T], str]) -> None:
        super().__init__()
        self._words = words
        self._values: list[T | None] = [None]
        self.setAccessibleName(name)
        self.setMinimumContentsLength(_LETTERS)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.caption = QLabel(caption)
        self.caption.setBuddy(self)

    @property
    def chosen(self) -> T | None:
        """None for all."""
        return self._values[self.currentIndex()]

    def offer(self, values: Iterable[T]) -> None:
        chosen, offered = self.chosen, list(values)
        self._values = [None, *offered]
        self.clear()
        self.addItems([self.tr("All"), *map(self._words, offered)])
        self.setCurrentIndex(self._values.index(chosen) if chosen in offered else 0)
