"""Joining a friend's game, by the code that they read out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cribbage_qt.model.stored.profiles import ProfileError, Profiles
from cribbage_qt.model.stored.settings import MAX_NAME
from cribbage_qt.remote.addresses import BadCode
from cribbage_qt.views.art.theme import reading_font, with_placeholder
from cribbage_qt.views.dialogs.dialog import Button, Dialog, Role
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.style import label, sized


class JoinDialog(Dialog):
    code_given = Signal(str)

    def __init__(self, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(self.tr("Join a Friend’s Game"), parent, Button.Cancel)
        self._profiles = profiles
        self.setFont(reading_font())
        self.name = QLineEdit(profiles.current.name, maxLength=MAX_NAME)
        self.code = with_placeholder(QLineEdit(maxLength=80), self.tr("A number and two words"))
        self.code.setFont(sized(reading_font(), 1.4))
        self.code.setMinimumWidth(self.code.fontMetrics().horizontalAdvance("n" * 28))
        self.problem = label(self.tr("Your friend starts the game, and reads a code out to you."))
        self.go = self.buttons.addButton(self.tr("Join"), Role.AcceptRole)
        form = QFormLayout()
        form.addRow(self.tr("Your &name:"), self.name)
        form.addRow(self.tr("The c&ode:"), self.code)
        self.stack(self.problem, form)
        self.go.setDefault(True)
        (self.code if self.name.text() else self.name).setFocus()

    def accept(self) -> None:
        from cribbage_qt.remote.wormholes import read_code

        try:
            if self.name.text() != self._profiles.current.name or not self.name.text():
                self._profiles.rename(self._profiles.current.id, self.name.text())
            code = read_code(self.code.text())
        except ProfileError as error:
            self._complain(str(error), self.name)
        except BadCode as error:
            text = self.tr("A code is a number and two words, such as 7 guitarist revenge.")
            if error.word:
                text = self.tr("No code has “{word}” there. Ask your friend to spell it.")
            self._complain(text.format(word=error.word), self.code)
        else:
            super().accept()
            self.code_given.emit(code)

    def _complain(self, text: str, field: QWidget) -> None:
        self.problem.setText(text)
        self.problem.setFont(reading_font(bold=True))
        field.setFocus()
        announce(self, text)
