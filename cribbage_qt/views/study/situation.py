"""All that a move depends on but the cards: the form, the dealer, the scores and the stakes."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QSpinBox, QWidget

from cribbage_qt.engine.match import AT_A_CLUB
from cribbage_qt.engine.position import Position
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from cribbage_qt.model.coaching.picking import in_form
from cribbage_qt.views.art.theme import EDGE
from cribbage_qt.views.widgets.choices import Choice, FormChoice
from cribbage_qt.views.widgets.page import row
from cribbage_qt.views.widgets.style import caption_for


class Situation(QWidget):
    changed = Signal()  # By the player.

    def __init__(self) -> None:
        super().__init__()
        self.form, self.dealer = FormChoice(), Choice[int](self.tr("Whose crib"))
        self.stakes = Choice[Stakes](self.tr("What a skunk is worth"))
        self.scores = [QSpinBox() for _ in range(max(rules.sides for rules in FORMS.values()))]
        self._captions = [caption_for(box, "") for box in self.scores]
        scores = (one for pair in zip(self._captions, self.scores, strict=True) for one in pair)
        self.setLayout(line := row(self.form, self.dealer, *scores, self.stakes, None))
        line.setContentsMargins(0, 0, 0, 0)
        for choice in (self.form, self.dealer, self.stakes):
            choice.activated.connect(self.changed)
        arrows = QPalette()  # Or they would be white, as the lettering on the felt is.
        arrows.setColor(QPalette.ColorRole.WindowText, QColor(EDGE).darker(130))
        for box in self.scores:
            box.setPalette(arrows)
            box.valueChanged.connect(self.changed)

    def applied_to(self, position: Position) -> Position:
        if self.form.rules != position.rules:
            return in_form(position, self.form.rules)
        scores = tuple(box.value() for box in self.scores[: position.rules.sides])
        dealer_at, stakes = self.dealer.chosen, self.stakes.chosen
        return position._replace(
            dealer=not dealer_at, other_dealer=dealer_at or 1, scores=scores, stakes=stakes
        )

    def show_position(self, position: Position) -> None:
        rules, blocked = position.rules, self.blockSignals(True)
        left, right = self.tr("Crib on your left"), self.tr("Crib on your right")
        others = {2: [self.tr("Their crib")], 3: [left, right]}
        others[4] = [left, self.tr("Partner’s crib"), right]
        stakes = {
            WIN_OR_LOSE: self.tr("A win is a win"),
            AT_A_CLUB: self.tr("Skunks count, as at a club"),
            Stakes(skunk_for=2): self.tr("Going for a skunk"),
            Stakes(skunk_against=-1): self.tr("Dodging a skunk"),
        }
        stakes.setdefault(position.stakes, self.tr("Skunks count, as in that match"))
        self.form.choose(rules)
        self.dealer.offer(dict(enumerate([self.tr("Your crib"), *others[rules.seats]])))
        self.dealer.choose(position.dealer_at)
        self.stakes.offer(stakes)
        self.stakes.choose(position.stakes)
        self.stakes.setVisible(bool(rules.skunk_lines))
        names = [(self.tr("&You:"), self.tr("Your score"))]
        if rules.sides > 2:
            names += [(self.tr("L&eft:"), self.tr("The score on your left"))]
            names += [(self.tr("&Right:"), self.tr("The score on your right"))]
        else:
            names += [(self.tr("Th&ey:"), self.tr("Their score"))]
        for side, (caption, box) in enumerate(zip(self._captions, self.scores, strict=True)):
            caption.setVisible(side < rules.sides)
            box.setVisible(side < rules.sides)
            box.setMaximum(rules.game_hole - 1)
            if side < rules.sides:
                caption.setText(names[side][0])
                box.setAccessibleName(names[side][1])
            if side < len(position.scores) and box.value() != position.scores[side]:
                box.setValue(position.scores[side])
        self.blockSignals(blocked)
