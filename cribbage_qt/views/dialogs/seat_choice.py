"""Who sits in one seat: a person here, a computer player, or a friend far away."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFileDialog

from cribbage_qt.engine.calls import capital
from cribbage_qt.model.game.computer import adopt
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.storage.friends import Friend
from cribbage_qt.storage.saved_game import ON_A_PHONE, Participant, Who
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.dialogs.messages import warn
from cribbage_qt.views.dialogs.profiles import NameDialog
from cribbage_qt.views.text.characters import ANIMALS, cast
from cribbage_qt.views.text.names import level_name, profile_name

_WIDEST_LETTERS = 10
_ICON = 22


class SeatChoice(QComboBox):
    changed = Signal()

    def __init__(
        self, profiles: Profiles, friends: Sequence[Friend], participant: Participant
    ) -> None:
        super().__init__()
        self._profiles, self._friends, self.participant = profiles, friends, participant
        self._rows: list[Participant | None] = []
        self.setMaxVisibleItems(20)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setMinimumContentsLength(_WIDEST_LETTERS)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._on_row)
        profiles.changed.connect(self._fill)
        self._fill()

    def choose(self, participant: Participant) -> None:
        self.participant = participant
        self._fill()
        self.changed.emit()

    def _fill(self) -> None:
        people = {
            Participant(Who.PERSON, profile=one.id): profile_name(*one)
            for one in self._profiles.all()
        }
        current = self._profiles.current
        if not current.name:
            people[Participant(Who.PERSON, profile=current.id)] = self.tr("You")
        levels = [*ANIMALS, *filter(None, [self.participant.level])]
        computers = {Participant(Who.COMPUTER, level): level_name(level) for level in levels}
        self.clear()
        far = {
            Participant(Who.FRIEND, friend=one.id): self.tr("{name}, far away").format(
                name=one.name
            )
            for one in self._friends
        }
        people |= far | {Participant(Who.FRIEND): self.tr("A friend far away, by a code")}
        people |= {ON_A_PHONE: self.tr("Someone on a phone or tablet")}
        self._rows = [*computers, None, *people]
        self.addItems([*computers.values(), *people.values()])
        for row, one in enumerate(computers):
            if character := cast([one.level])[0]:
                face = portrait(character.animal, 0, _ICON, self.devicePixelRatioF())
                self.setItemIcon(row, face)
        self.insertSeparator(len(computers))
        self.addItem(self.tr("Another person here…"))
        self.insertSeparator(self.count())
        self.addItem(self.tr("A player that you trained…"))
        self.setCurrentIndex(self._rows.index(self.participant))
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + _ICON)

    def _on_row(self, row: int) -> None:
        if row < len(self._rows):
            self.choose(self._rows[row] or self.participant)
            return
        self.setCurrentIndex(self._rows.index(self.participant))
        if row == len(self._rows):
            NameDialog(self.tr("Add a Player"), "", self._seat_newcomer, self.window()).open()
        else:
            self._ask_for_weights()

    def _seat_newcomer(self, name: str) -> None:
        self.choose(Participant(Who.PERSON, profile=self._profiles.add(name).id))

    def _ask_for_weights(self) -> None:
        kind = self.tr("Files from “cribbage-qt train” (*.npz)")
        chooser = QFileDialog(self.window(), self.tr("Choose a Trained Player"), "", kind)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(self._use_weights)
        chooser.open()

    def _use_weights(self, name: str) -> None:
        try:
            self.choose(Participant(Who.COMPUTER, adopt(Path(name))))
        except ValueError as error:
            warn(self.window(), f"{capital(str(error))}.")
