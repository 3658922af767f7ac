"""How to play, and the keys."""

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtWidgets import QTextBrowser, QWidget

from cribbage_qt.resources import FOLDER
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.dialogs.dialog import Dialog


class HelpDialog(Dialog):
    """A page from `resources/help`, in the player's language if it is there."""

    def __init__(self, page: str, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        language = QLocale().name().partition("_")[0]
        paths = (FOLDER / "help" / folder / f"{page}.md" for folder in (language, "en"))
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        self.browser.setFont(reading_font())
        self.browser.setSource(QUrl.fromLocalFile(next(path for path in paths if path.exists())))
        self.browser.document().setDocumentMargin(16)
        self.stack(self.browser)
        self.resize(680, 560)
