"""All that a throw depends on but the cards: the form of the game, the dealer and the scores."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QRadioButton, QSpinBox, QWidget

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.rules import FORMS, Rules
from cribbage_qt.engine.view import WIN_OR_LOSE, View
from cribbage_qt.views.widgets.form_choice import FormChoice
from cribbage_qt.views.widgets.style import caption_for

_APART = 10


class Situation(QWidget):
    """Two seats choose whose crib it is by two buttons, and more by a list of the dealers."""

    form_changed = Signal()
    changed = Signal()  # The dealer or a score.

    def __init__(self) -> None:
        super().__init__()
        self._stakes = WIN_OR_LOSE
        self.form, self.dealer = FormChoice(), QComboBox()
        self.dealer.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.dealer.setAccessibleName(self.tr("Whose crib"))
        self.own_crib = QRadioButton(self.tr("&Your crib"))
        self.own_crib.setChecked(True)
        self.their_crib = QRadioButton(self.tr("&Their crib"))
        self.scores = [QSpinBox() for _ in range(max(rules.sides for rules in FORMS.values()))]
        self._captions = [caption_for(box, "") for box in self.scores]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(caption_for(self.form, self.tr("&Game:")))
        row.addWidget(self.form)
        row.addSpacing(_APART)
        for widget in (self.own_crib, self.their_crib, self.dealer):
            row.addWidget(widget)
        row.addSpacing(_APART)
        for caption, box in zip(self._captions, self.scores, strict=True):
            row.addWidget(caption)
            row.addWidget(box)
            box.valueChanged.connect(self.changed)
        row.addStretch()
        self._suit_the_form()
        self.form.currentIndexChanged.connect(self._on_form)
        self.own_crib.toggled.connect(self.changed)
        self.dealer.currentIndexChanged.connect(self.changed)

    @property
    def rules(self) -> Rules:
        return self.form.rules

    def view(self, hand: Cards) -> View:
        rules = self.rules
        dealer_at = self.dealer.currentIndex() if rules.seats > 2 else self.their_crib.isChecked()
        scores = tuple(box.value() for box in self.scores[: rules.sides])
        view = View(not dealer_at, scores, hand, rules=rules, stakes=self._stakes)
        return view._replace(other_dealer=int(dealer_at) or 1)

    def show_view(self, view: View) -> None:
        """Without a signal."""
        self.blockSignals(True)
        self.form.choose(view.rules)
        self._stakes = view.stakes
        (self.own_crib if view.dealer else self.their_crib).setChecked(True)
        self.dealer.setCurrentIndex(view.dealer_at)
        for box, score in zip(self.scores, view.scores, strict=False):
            box.setValue(score)
        self.blockSignals(False)

    def _on_form(self) -> None:
        blocked = self.blockSignals(True)
        self._stakes = WIN_OR_LOSE
        self._suit_the_form()
        self.blockSignals(blocked)
        self.form_changed.emit()

    def _suit_the_form(self) -> None:
        rules = self.rules
        self.dealer.clear()
        self.dealer.addItems([self.tr("Your crib"), self.tr("Crib on your left")])
        if rules.seats > rules.sides:
            self.dealer.addItem(self.tr("Partner’s crib"))
        self.dealer.addItem(self.tr("Crib on your right"))
        self.dealer.setVisible(rules.seats > 2)
        for button in (self.own_crib, self.their_crib):
            button.setVisible(rules.seats == 2)
        rivals = [(self.tr("T&heirs:"), self.tr("Their score"))]
        if rules.sides > 2:
            rivals = [
                (self.tr("L&eft:"), self.tr("The score on your left")),
                (self.tr("&Right:"), self.tr("The score on your right")),
            ]
        names = [(self.tr("Your &score:"), self.tr("Your score")), *rivals]
        for side, (caption, box) in enumerate(zip(self._captions, self.scores, strict=True)):
            caption.setVisible(side < rules.sides)
            box.setVisible(side < rules.sides)
            box.setMaximum(rules.game_hole - 1)
            if side < rules.sides:
                caption.setText(names[side][0])
                box.setAccessibleName(names[side][1])
