"""About the program, and the licences of the libraries that come with it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QPlainTextEdit, QWidget

from cribbage_qt import __version__
from cribbage_qt.resources import licences
from cribbage_qt.views.art.icons import app_icon
from cribbage_qt.views.dialogs.dialog import Dialog

_LICENCE_COLUMNS = 80


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(self.tr("About Cribbage Qt"), parent)
        icon = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        icon.setPixmap(app_icon().pixmap(112))
        text = self.tr(
            "<h2>Cribbage Qt {version}</h2>"
            "<p>Cribbage for two, three or four, with a coach.</p>"
            "<p>The computer never sees your cards or the deck, and the program uses the "
            "network only when you play a friend or seat a phone.</p>"
            "<p>It is built with Qt, under the LGPL, and the other libraries below. "
            "Choose one to read its licence.</p>"
        ).format(version=__version__)

        notices = licences.notices()
        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setAccessibleName(self.tr("Licence"))
        self.licence.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.libraries = QListWidget()
        self.libraries.setAccessibleName(self.tr("Libraries"))
        self.libraries.addItems(list(notices))
        bar = self.libraries.verticalScrollBar().sizeHint().width()
        self.libraries.setFixedWidth(self.libraries.sizeHintForColumn(0) + bar + 12)
        self.libraries.currentTextChanged.connect(
            lambda title: self.licence.setPlainText(notices[title])
        )
        self.libraries.setCurrentRow(0)

        grid = QGridLayout()
        grid.setSpacing(12)
        grid.addWidget(icon, 0, 0)
        grid.addWidget(QLabel(text, wordWrap=True), 0, 1)
        grid.addWidget(self.libraries, 1, 0)
        grid.addWidget(self.licence, 1, 1)
        self.stack(grid)
        grid.setRowStretch(1, 1)
        page = self.licence.fontMetrics().horizontalAdvance("0" * _LICENCE_COLUMNS)
        self.resize(self.libraries.width() + page + bar + 60, 580)
