"""Lists to choose from, each of whose lines stands for a value."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox

from cribbage_qt.engine.match import USUAL_MATCHES, Match
from cribbage_qt.engine.rules import FORMS, House, Rules
from cribbage_qt.views.text.names import form_names, match_name, scoring_name

T = TypeVar("T")
_LETTERS = 5  # That it may shrink to in a narrow window.


class Choice(QComboBox, Generic[T]):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._offered: Mapping[T, str] = {}
        self.setAccessibleName(name)
        self.setMinimumContentsLength(_LETTERS)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    @property
    def chosen(self) -> T:
        return list(self._offered)[self.currentIndex()]

    def choose(self, value: T) -> None:
        """Or the first, if it is not on offer."""
        self.setCurrentIndex(list(self._offered).index(value) if value in self._offered else 0)

    def offer(self, *parts: Mapping[Any, str]) -> None:
        """Lines by their values. What was chosen stays chosen, if it is among them."""
        lines = {value: line for part in parts for value, line in part.items()}
        if list(lines.items()) != list(self._offered.items()):
            chosen = self.chosen if self._offered else next(iter(lines))
            self._offered = lines
            self.clear()
            self.addItems(list(lines.values()))
            self.choose(chosen)


class FormChoice(Choice[Rules]):
    def __init__(self, forms: Iterable[Rules] = FORMS.values()) -> None:
        super().__init__(QCoreApplication.translate("Names", "Kind of game"))
        self.offer({rules: form_names()[rules.name] for rules in forms})

    @property
    def rules(self) -> Rules:
        return self.chosen


class LengthChoice(Choice[Match | None]):
    """One game, or a match."""

    def __init__(self, house: House) -> None:
        super().__init__(QCoreApplication.translate("Names", "How long to play"))
        self._matches = [match.under(house) for match in USUAL_MATCHES]
        text = self.tr("Match points: {scoring}. The house rules are in Preferences.")
        self.setToolTip(text.format(scoring=scoring_name(house.match_points)))

    @property
    def match(self) -> Match | None:
        return self.chosen and self.chosen.afresh()

    def offer_for(self, rules: Rules, *more: Match) -> None:
        """The same line stays chosen, and nothing is signalled."""
        line, blocked = max(self.currentIndex(), 0), self.blockSignals(True)
        names = {match: match_name(match, rules.sides) for match in (*self._matches, *more)}
        self.offer({None: self.tr("One game")}, names)
        self.setCurrentIndex(line)
        self.blockSignals(blocked)
