"""Joining a friend's game, by the code that they read out."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from cribbage_qt.model.stored.profiles import ProfileError, Profiles
from cribbage_qt.model.stored.settings import MAX_NAME
from cribbage_qt.remote.addresses import BadCode
from cribbage_qt.views.art.theme import reading_font, with_placeholder
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.screen_fit import ScreenFit
from cribbage_qt.views.widgets.style import label, sized


class JoinDialog(QDialog):
    code_given = Signal(str)

    def __init__(self, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(parent)
        self._profiles = profiles
        self.setWindowTitle(self.tr("Join a Friend’s Game"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFont(reading_font())
        self.name = QLineEdit(profiles.current.name, maxLength=MAX_NAME)
        self.code = with_placeholder(QLineEdit(maxLength=80), self.tr("A number and two words"))
        self.code.setFont(sized(reading_font(), 1.4))
        self.code.setMinimumWidth(self.code.fontMetrics().horizontalAdvance("n" * 28))
        self.problem = label(self.tr("Your friend starts the game, and reads a code out to you."))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton(self.tr("Join"), QDialogButtonBox.ButtonRole.AcceptRole)
        form = QFormLayout(self)
        form.addRow(self.problem)
        form.addRow(self.tr("Your &name:"), self.name)
        form.addRow(self.tr("The c&ode:"), self.code)
        form.addRow(buttons)
        buttons.accepted.connect(self._join)
        buttons.rejected.connect(self.reject)
        self.go.setDefault(True)
        (self.code if self.name.text() else self.name).setFocus()
        ScreenFit(self)

    def _join(self) -> None:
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
            self.accept()
            self.code_given.emit(code)

    def _complain(self, text: str, field: QWidget) -> None:
        self.problem.setText(text)
        self.problem.setFont(reading_font(bold=True))
        field.setFocus()
        announce(self, text)
