"""A warning above the table when games are not being saved, or the store was damaged."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton

from cribbage_qt.model.store import Store, Trouble
from cribbage_qt.views.table.access import announce

_STYLE = "#banner { background: #ffe9a6; } #banner QLabel { color: #2a1c05; }"


class Banner(QFrame):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._damage_read = False
        self.setObjectName("banner")
        self.setStyleSheet(_STYLE)
        self.label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss = QPushButton(self.tr("OK"))
        self.dismiss.clicked.connect(self._on_dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 6)
        row.addWidget(self.label, 1)
        row.addWidget(self.dismiss)
        store.trouble_changed.connect(self.refresh)
        store.set_aside.connect(self.refresh)

    def refresh(self) -> None:
        store = self._store
        damage = store.damaged_copy is not None and not self._damage_read
        damage_text = self.tr(
            "The file of saved games was damaged. It has been set aside, unchanged, as {path}. "
            "Any games that could still be read were kept."
        ).format(path=store.damaged_copy)
        trouble_text = {
            None: "",
            Trouble.SECOND_COPY: self.tr(
                "Cribbage Qt is already open, and that window has your saved game. "
                "You can play here too, but these games are not saved."
            ),
            Trouble.TOO_NEW: self.tr(
                "Your saved games belong to a newer version of Cribbage Qt, and have been left "
                "untouched. You can play, but these games are not saved."
            ),
            Trouble.CANNOT_WRITE: self.tr(
                "This game is not being saved: {cause}. You can play on, and saving is tried "
                "again at every move."
            ).format(cause=store.cause),
        }[store.trouble]
        text = " ".join(filter(None, (damage_text if damage else "", trouble_text)))
        self.label.setText(text)
        self.dismiss.setVisible(damage)
        self.setVisible(bool(text))
        if text:
            announce(self, text)

    def _on_dismiss(self) -> None:
        self._damage_read = True
        self.refresh()
