"""A warning above the table when games are not being saved, or the store was damaged."""

from PySide6.QtWidgets import QProgressBar, QPushButton

from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage.store_file import Damage, Trouble
from cribbage_qt.views.widgets.strip import Strip


class Banner(Strip):
    def __init__(self, store: Store) -> None:
        super().__init__(progress := QProgressBar(textVisible=False), dismiss := QPushButton())
        self._store, self._damage_read = store, False
        self.progress, self.dismiss = progress, dismiss
        self.progress.setFixedWidth(140)
        self.progress.setAccessibleName(self.tr("Repairing"))
        self.dismiss.setText(self.tr("OK"))
        self.dismiss.clicked.connect(self._on_dismiss)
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
        self.dismiss.setVisible(bool(damage))
        self._show_progress()
        self.say(" ".join(filter(None, (self._about(damage) if damage else "", trouble_text))))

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
        found = self.tr("The file of saved games was damaged, and no game could be recovered.")
        if n := damage.recovered:
            found = self.tr("The file of saved games was damaged. %Ln game(s) recovered.", "", n)
        where = self.tr("The damaged file is kept, unchanged, as {path}.")
        return f"{found} {where}".format(path=damage.file)

    def _on_dismiss(self) -> None:
        self._damage_read = True
        self.refresh()
