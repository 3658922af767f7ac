"""A list of the forms of cribbage to choose from."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox

from cribbage_qt.engine.rules import FORMS, STANDARD, Rules
from cribbage_qt.views.text.names import form_names


class FormChoice(QComboBox):
    def __init__(self, forms: Iterable[Rules] = FORMS.values()) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Kind of game"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(forms)

    @property
    def rules(self) -> Rules:
        return FORMS.get(self.currentData(), STANDARD)

    def choose(self, rules: Rules) -> None:
        """Or the first, if it is not on offer."""
        self.setCurrentIndex(max(self.findData(rules.name), 0))

    def offer(self, forms: Iterable[Rules]) -> None:
        names = [rules.name for rules in forms]
        if names != list(map(self.itemData, range(self.count()))):
            self.clear()
            for name in names:
                self.addItem(form_names()[name], name)
