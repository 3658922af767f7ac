"""Who plays at this computer: choose, add, rename or remove a player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.model.stored.profiles import Profile, ProfileError, Profiles
from cribbage_qt.model.stored.settings import MAX_NAME, Settings
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.dialogs.dialog import Button, Dialog, Role
from cribbage_qt.views.dialogs.look import LookDialog
from cribbage_qt.views.dialogs.messages import confirm, warn
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.text.names import profile_name
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.page import row
from cribbage_qt.views.widgets.style import label, sized


class ProfilesDialog(Dialog):
    def __init__(
        self, profiles: Profiles, settings: Settings, worker: Worker, parent: QWidget
    ) -> None:
        super().__init__(self.tr("Players"), parent)
        self._profiles, self._worker = profiles, worker
        self._listed: list[Profile] = []
        self.list = QListWidget()
        self.list.setSpacing(3)
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setAccessibleName(self.tr("Players"))
        self.list.setFont(sized(self.font(), 1.2))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add = QPushButton(self.tr("&Add…"), autoDefault=False)
        self.rename = QPushButton(self.tr("Re&name…"), autoDefault=False)
        self.remove = QPushButton(self.tr("&Remove…"), autoDefault=False)
        self.look = QPushButton(self.tr("&Portrait and Peg…"), autoDefault=False)
        self.note = label()
        self.switch = self.buttons.addButton(self.tr("&Switch Player"), Role.AcceptRole)
        about = self.tr(
            "Each player has their own history, statistics and preferences. "
            "When you switch, a game in progress waits for its player."
        )
        beside = QVBoxLayout()
        for button in (self.add, self.rename, self.look, self.remove):
            beside.addWidget(button)
        beside.addStretch()
        self.stack(label(about), row(self.list, beside), self.note)
        self.switch.setDefault(True)

        self.add.clicked.connect(self._ask_to_add)
        self.rename.clicked.connect(self._ask_to_rename)
        self.remove.clicked.connect(self._ask_to_remove)
        self.look.clicked.connect(lambda: LookDialog(settings, self._chosen, self).open())
        self.list.currentRowChanged.connect(self._on_choice)
        self.list.doubleClicked.connect(self.accept)
        self._fill(profiles.current.id)

    def accept(self) -> None:
        self._profiles.switch(self._chosen.id)
        super().accept()

    @property
    def _chosen(self) -> Profile:
        return self._listed[max(self.list.currentRow(), 0)]

    def _fill(self, chosen: int) -> None:
        self.list.clear()
        self._listed = self._profiles.all()
        for profile in self._listed:
            item = QListWidgetItem(profile_name(*profile), self.list)
            if profile == self._profiles.current:
                item.setText(self.tr("{name} (playing now)").format(name=item.text()))
                item.setFont(sized(self.list.font(), bold=True))
            if profile.id == chosen:
                self.list.setCurrentItem(item)
        self.list.setFocus()

    def _on_choice(self, line: int) -> None:
        if line >= 0:
            chosen = self._chosen
            self.switch.setEnabled(chosen != self._profiles.current)
            self.remove.setEnabled(self._profiles.can_remove(chosen.id))
            games = self._profiles.games_of(chosen.id)
            self.note.setText(self.tr("Saved games: {count}").format(count=number(games)))

    def _ask_to_add(self) -> None:
        def add(name: str) -> None:
            self._fill(self._profiles.add(name).id)

        NameDialog(self.tr("Add a Player"), "", add, self).open()

    def _ask_to_rename(self) -> None:
        chosen = self._chosen

        def rename(name: str) -> None:
            self._profiles.rename(chosen.id, name)
            self._fill(chosen.id)

        NameDialog(self.tr("Rename a Player"), chosen.name, rename, self).open()

    def _ask_to_remove(self) -> None:
        chosen = self._chosen

        def failed(error: Exception) -> None:
            if not isinstance(error, ProfileError):
                raise error
            warn(self, str(error))

        def remove() -> None:
            refill = partial(self._fill, self._profiles.current.id)
            work = Work(self.tr("Removing their games…"), self._worker, self)
            work.run(self._profiles.remove(chosen.id), lambda _: refill(), failed, refill)

        question = self.tr(
            "Remove {name} for good, with their preferences and all their saved games ({count})? "
            "A game with another player here stays in that player’s history."
        ).format(name=profile_name(*chosen), count=number(self._profiles.games_of(chosen.id)))
        confirm(self, question, self.tr("&Remove"), self.tr("&Keep"), remove)


class NameDialog(Dialog):
    """Stays open, and says why, for as long as `use` refuses the name."""

    def __init__(
        self, title: str, name: str, use: Callable[[str], object], parent: QWidget
    ) -> None:
        super().__init__(title, parent, Button.Ok | Button.Cancel)
        self._use = use
        self.name = QLineEdit(name, maxLength=MAX_NAME)
        self.name.setAccessibleName(self.tr("Name"))
        self.name.setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * MAX_NAME))
        self.name.selectAll()
        self.prompt = label(self.tr("Name:"))
        self.stack(self.prompt, self.name)

    def accept(self) -> None:
        try:
            self._use(self.name.text())
        except ProfileError as error:
            self.prompt.setText(str(error))
            self.name.setAccessibleDescription(str(error))
            self.name.selectAll()
            self.name.setFocus()
            self.adjustSize()
        else:
            super().accept()
