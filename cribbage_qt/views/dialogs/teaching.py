"""New Game's ways to even up a lesson: open hands, and a head start."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.views.text.names import listed
from cribbage_qt.views.widgets.page import row
from cribbage_qt.views.widgets.style import caption_for

_USUAL_START = 15


class Teaching(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rules = STANDARD
        self.open_hands = QCheckBox(self.tr("Open &hands, for teaching"))
        self.open_hands.setToolTip(self.tr("Every person sees every hand. The computer does not."))
        self.side, self.holes = QComboBox(), QSpinBox(minimum=1, value=_USUAL_START)
        self.side.setMinimumContentsLength(10)
        self.side.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.holes.setSuffix(self.tr(" holes"))
        self.holes.setAccessibleName(self.tr("Holes of head start"))
        title = caption_for(self.side, self.tr("Hea&d start:"))
        self.setLayout(line := row(self.open_hands, None, title, self.side, self.holes))
        line.setStretchFactor(self.side, 1)
        line.setContentsMargins(0, 0, 0, 0)
        self.side.currentIndexChanged.connect(lambda side: self.holes.setEnabled(side > 0))

    @property
    def scores(self) -> tuple[int, ...]:
        """Where the low score wins, it is the others who start ahead."""
        rules, side = self._rules, self.side.currentIndex() - 1
        ahead = ((n == side) != rules.out_loses for n in range(rules.sides))
        return tuple(self.holes.value() * one for one in ahead) if side >= 0 else ()

    def offer(self, rules: Rules, names: Sequence[str]) -> None:
        """`names` are by seat."""
        self._rules, chosen = rules, self.side.currentIndex()
        sides = (listed(names[side :: rules.sides]) for side in range(rules.sides))
        self.side.clear()
        self.side.addItems([self.tr("Nobody"), *sides])
        self.side.setCurrentIndex(chosen if 0 < chosen <= rules.sides else 0)
        self.holes.setMaximum(rules.game_hole // 2)
