"""A warning above the table when games are not being saved, or the store was damaged."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QPushButton

from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage.store_file import Damage, Trouble
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.keys import announce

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
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedWidth(140)
        self.progress.setAccessibleName(self.tr("Repairing"))
        self.dismiss = QPushButton(self.tr("OK"))
        self.dismiss.clicked.connect(self._on_dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 6)
        row.addWidget(self.label, 1)
        row.addWidget(self.progress)
        row.addWidget(self.dismiss)
        store.repair_advanced.connect(self._show_progress)
        store.trouble_changed.connect(self.refresh)

    def refresh(self) -> None:
        store = self._store
        damage = None if self._damage_read else store.damage
        trouble_text = {
            None: "",
            Trouble.REPAIRING: self.tr(
                "The file of saved games is damaged, and is being repaired. You can play on, and "
                "this game will be saved as soon as that is done."
            ),
            Trouble.TOO_NEW: self.tr(
                "Your saved games belong to a newer version of Cribbage Qt, and have been left "
                "untouched. You can play, but these games are not saved."
            ),
            Trouble.CANNOT_WRITE: self.tr(
                "This game is not being saved: {cause}. You can play on, and it will be saved "
                "as soon as it can be, while this window is open."
            ).format(cause=store.cause),
        }[store.trouble]
        text = " ".join(filter(None, (self._about(damage) if damage else "", trouble_text)))
        self.label.setText(text)
        self.dismiss.setVisible(bool(damage))
        self._show_progress()
        self.setVisible(bool(text))
        if text:
            announce(self, text)

    def _show_progress(self) -> None:
        progress = self._store.file.repaired
        self.progress.setVisible(progress is not None)
        if progress:
            self.progress.setRange(0, progress.total)
            self.progress.setValue(progress.done)

    def _about(self, damage: Damage) -> str:
        if damage.emptied:
            return self.tr(
                "The file of saved games was found empty, so its games are gone. If you have a "
                "backup, choose Game ▸ Restore."
            )
        found = {
            0: self.tr("The file of saved games was damaged, and no game could be recovered."),
            1: self.tr("The file of saved games was damaged. One game was recovered."),
        }.get(
            damage.recovered,
            self.tr("The file of saved games was damaged. {count} games were recovered."),
        )
        where = self.tr("The damaged file is kept, unchanged, as {path}.")
        return f"{found} {where}".format(count=number(damage.recovered), path=damage.file)

    def _on_dismiss(self) -> None:
        self._damage_read = True
        self.refresh()
