"""Where a friend's code is typed."""

from PySide6.QtWidgets import QLineEdit

from cribbage_qt.remote.addresses import BadCode
from cribbage_qt.views.art.theme import reading_font, with_placeholder
from cribbage_qt.views.friends import words
from cribbage_qt.views.widgets.style import sized


class CodeField(QLineEdit):
    def __init__(self) -> None:
        super().__init__(maxLength=80)
        self.problem = ""
        self.setFont(sized(reading_font(), 1.4))
        self.setAccessibleName(self.tr("Your friend’s code"))
        with_placeholder(self, self.tr("A number and two words"))

    def read(self) -> str:
        """The code, or else nothing, and `problem` says why."""
        from cribbage_qt.remote.wormholes import read_code

        try:
            return read_code(self.text())
        except BadCode as error:
            self.problem = words.bad_code(error)
            return ""
