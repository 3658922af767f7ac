"""Who is playing at this computer, always in view, with a quick way to someone else."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu, QMenuBar, QToolButton

from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.portraits import PEOPLE, portrait
from cribbage_qt.views.text.names import profile_name

_FACE = 22
_WIDEST = 22  # Letters.


class PlayerSwitch(QToolButton):
    players_wanted = Signal()

    def __init__(self, profiles: Profiles, settings: Settings) -> None:
        super().__init__(autoRaise=True, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._profiles, self._settings = profiles, settings
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(QSize(_FACE, _FACE))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(self.tr("Switch to another player, or choose a portrait"))
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._fill)
        settings.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        current, metrics = self._profiles.current, self.fontMetrics()
        name = metrics.elidedText(
            profile_name(*current),
            Qt.TextElideMode.ElideRight,
            _WIDEST * metrics.averageCharWidth(),
        )
        self.setText(self.tr("Playing: {name}").format(name=name.replace("&", "&&")))
        self.setIcon(self._face(current.id))
        if isinstance(bar := self.parentWidget(), QMenuBar):
            bar.setCornerWidget(self)  # It measures its corner only now.

    def _fill(self) -> None:
        menu, current = self.menu(), self._profiles.current
        menu.clear()
        for one in self._profiles.all():
            switch = partial(self._profiles.switch, one.id)
            action = menu.addAction(
                self._face(one.id), profile_name(*one).replace("&", "&&"), switch
            )
            if one == current:
                menu.setDefaultAction(action)
        menu.addSeparator()
        menu.addAction(self.tr("Portrait and &Peg…"), self._choose_look)
        menu.addAction(self.tr("&Add or Rename a Player…"), self.players_wanted.emit)

    def _face(self, profile: int) -> QIcon:
        subject = PEOPLE.get(self._settings.of(profile).portrait)
        return QIcon(portrait(*subject, _FACE, self.devicePixelRatioF())) if subject else QIcon()

    def _choose_look(self) -> None:
        from cribbage_qt.views.dialogs.look import LookDialog

        LookDialog(self._settings, self._profiles.current, self.window()).open()
