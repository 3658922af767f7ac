"""New Game's ways to even up a lesson: open hands, and a head start."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLabel, QSpinBox, QWidget

from cribbage_qt.engine.rules import STANDARD, Rules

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
        row, title = QHBoxLayout(self), QLabel(self.tr("Hea&d start:"))
        title.setBuddy(self.side)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.open_hands, 1)
        row.addWidget(title)
        row.addWidget(self.side, 1)
        row.addWidget(self.holes)
        self.side.currentIndexChanged.connect(lambda row: self.holes.setEnabled(row > 0))

    @property
    def scores(self) -> tuple[int, ...]:
        """Where the low score wins, it is the others who start ahead."""
        rules, side = self._rules, self.side.currentIndex() - 1
        ahead = ((n == side) != rules.out_loses for n in range(rules.sides))
        return tuple(self.holes.value() * one for one in ahead) if side >= 0 else ()

    def offer(self, rules: Rules, names: Sequence[str]) -> None:
        """`names` are by seat."""
        self._rules, chosen = rules, self.side.currentIndex()
        sides = (self.tr(" and ").join(names[side :: rules.sides]) for side in range(rules.sides))
        self.side.clear()
        self.side.addItems([self.tr("Nobody"), *sides])
        self.side.setCurrentIndex(chosen if 0 < chosen <= rules.sides else 0)
        self.holes.setMaximum(rules.game_hole // 2)
