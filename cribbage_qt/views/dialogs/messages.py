"""Message boxes. Their text is always plain, since it may hold a name or a path."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

Role = QMessageBox.ButtonRole
Choice = tuple[str, Role, Callable[[], object] | None]  # A button's words, and what it does.


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, QCoreApplication.applicationName(), text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def warn(parent: QWidget | None, text: str, details: str = "") -> QMessageBox:
    return _tell(_box(parent, QMessageBox.Icon.Warning, text), details)


def inform(parent: QWidget, text: str) -> QMessageBox:
    return _tell(_box(parent, QMessageBox.Icon.Information, text))


def ask(parent: QWidget, question: str, *choices: Choice) -> None:
    """Enter gives the first answer that destroys nothing."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    for text, role, then in choices:
        button = box.addButton(text, role)
        if then:
            button.clicked.connect(lambda _checked=False, then=then: then())
        if role is not Role.DestructiveRole and not box.defaultButton():
            box.setDefaultButton(button)
    box.open()


def confirm(parent: QWidget, question: str, yes: str, no: str, then: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. Enter and Escape both answer no."""
    ask(parent, question, (yes, Role.DestructiveRole, then), (no, Role.RejectRole, None))


def _tell(box: QMessageBox, details: str = "") -> QMessageBox:
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setModal(False)
    box.show()
    return box
