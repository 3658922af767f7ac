"""The friends who have been met, in Preferences: to rename one, or to forget one."""

from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from cribbage_qt.model.game.friends import Friends
from cribbage_qt.storage.friends import Friend
from cribbage_qt.views.dialogs.messages import confirm, warn
from cribbage_qt.views.dialogs.profiles import NameDialog
from cribbage_qt.views.widgets.page import row


class KnownFriends(QWidget):
    def __init__(self, friends: Friends) -> None:
        super().__init__()
        self._friends, self.names = friends, QComboBox(placeholderText=self.tr("Nobody yet"))
        self.names.setAccessibleName(self.tr("Friends"))
        self.names.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rename = QPushButton(self.tr("&Rename…"), autoDefault=False)
        self.forget = QPushButton(self.tr("&Forget…"), autoDefault=False)
        self.setLayout(line := row(self.names, self.rename, self.forget, grows=self.names))
        line.setContentsMargins(0, 0, 0, 0)
        self.rename.clicked.connect(self._ask_to_rename)
        self.forget.clicked.connect(self._ask_to_forget)
        self._fill()

    @property
    def _chosen(self) -> Friend:
        return self._listed[self.names.currentIndex()]

    def _fill(self, chosen: int = 0) -> None:
        self._listed = self._friends.own()
        self.names.clear()
        self.names.addItems([one.name for one in self._listed])
        self.names.setCurrentIndex(chosen)
        self.setEnabled(bool(self._listed))

    def _ask_to_rename(self) -> None:
        def rename(name: str) -> None:
            self._friends.rename(self._chosen, name)
            self._fill(self.names.currentIndex())

        NameDialog(self.tr("Rename a Friend"), self._chosen.name, rename, self).open()

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self._friends.forget(self._chosen)
            self._fill()

        if not self._friends.can_forget(self._chosen):
            text = self.tr("A game with {name} is waiting. Finish it or abandon it first.")
            warn(self, text.format(name=self._chosen.name))
            return
        text = self.tr("Forget {name}? Your games stay in Progress, and the next will need a code.")
        confirm(
            self, text.format(name=self._chosen.name), self.tr("&Forget"), self.tr("&Keep"), forget
        )
