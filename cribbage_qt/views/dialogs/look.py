"""A person's portrait and the colour of their pegs. Each is kept as soon as it is chosen."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QWidget

from cribbage_qt.model.stored.profiles import Profile
from cribbage_qt.model.stored.settings import PEGS, Settings
from cribbage_qt.views.art.board import peg_badge
from cribbage_qt.views.art.portraits import PEOPLE, portrait
from cribbage_qt.views.dialogs.dialog import Dialog
from cribbage_qt.views.text.names import profile_name
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label

_PICTURE, _ACROSS = 64, 7
_STYLE = """
QLabel { color: white; }
QToolButton { color: white; border: 3px solid transparent; border-radius: 10px; padding: 3px; }
QToolButton:hover, QToolButton:focus { border-color: #5ee6ff; }
QToolButton:checked { border-color: #ffe08a; background: #70000000; }
"""


def face_of(settings: Settings, profile: int, size: int, dpr: float, side: int = 0) -> QPixmap:
    """Their portrait or, if they have chosen none, their peg."""
    look = settings.of(profile).look
    if look.portrait in PEOPLE:
        return portrait(*PEOPLE[look.portrait], size, dpr)
    return peg_badge(side, look.peg if look.peg in PEGS else PEGS[side], size, dpr)


class LookDialog(Dialog):
    def __init__(self, settings: Settings, profile: Profile, parent: QWidget) -> None:
        super().__init__(
            self.tr("Portrait and Peg: {name}").format(name=profile_name(*profile)), parent
        )
        self._settings, self._profile = settings, profile.id
        self.choices: dict[tuple[str, str], QToolButton] = {}
        cloth, dpr = FeltPanel(settings), self.devicePixelRatioF()
        cloth.setStyleSheet(_STYLE)
        self._grid = QGridLayout(cloth)
        faces = {
            key: (self.tr("Portrait {n}").format(n=n), portrait(*subject, _PICTURE, dpr))
            for n, (key, subject) in enumerate(PEOPLE.items(), 1)
        }
        names = self.tr("Red,Blue,Green,Purple,Orange,Black").split(",")
        pegs = {
            p: (name, peg_badge(0, p, _PICTURE, dpr)) for p, name in zip(PEGS, names, strict=True)
        }
        self._offer("portrait", self.tr("Your portrait"), self.tr("None"), faces)
        self._offer("peg", self.tr("Your pegs"), self.tr("Any"), pegs)
        self.stack(cloth, label(self.tr("If two players want one colour, the first seat has it.")))

    def _offer(
        self, key: str, title: str, none: str, options: dict[str, tuple[str, QPixmap]]
    ) -> None:
        group, top = QButtonGroup(self), self._grid.rowCount()
        self._grid.addWidget(label(title, 1.15, bold=True), top, 0, 1, _ACROSS)
        for n, (value, (name, picture)) in enumerate(({"": (none, QPixmap())} | options).items()):
            button = self.choices[key, value] = QToolButton()
            button.setText("" if value else name)
            button.setAccessibleName(name)
            button.setIcon(picture)
            button.setIconSize(QSize(_PICTURE, _PICTURE))
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
            button.setToolTip(name)
            button.setCheckable(True)
            button.setChecked(value == getattr(self._settings.of(self._profile), key))
            button.clicked.connect(partial(self._choose, key, value))
            group.addButton(button)
            self._grid.addWidget(button, top + 1 + n // _ACROSS, n % _ACROSS)

    def _choose(self, key: str, value: str) -> None:
        self._settings.change_for(self._profile, **{key: value})
