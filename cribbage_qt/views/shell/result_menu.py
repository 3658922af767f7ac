"""Keeping a result: as text on the clipboard, or as a picture in a file or on paper."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QDate, QLocale, QObject, QRect, QSize, QStandardPaths, Qt
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPainter
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from cribbage_qt.model.stored.data_folder import write_bytes
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.dialogs.files import FileChooser, ask_for_printer
from cribbage_qt.views.dialogs.messages import warn
from cribbage_qt.views.table.caption import Caption
from cribbage_qt.views.table.scene import TableScene

_PICTURE, _SHARPNESS = QSize(1000, 700), 2


class ResultMenu(QMenu):
    def __init__(self, cloth: TableScene, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._cloth, self._settings, self._window = cloth, settings, window
        self._files = FileChooser(window, QStandardPaths.StandardLocation.PicturesLocation)
        self.addAction(self.tr("&Copy as Text"), self.copy)
        self.addAction(self.tr("&Save as a Picture…"), self.choose_to_save)
        self.addAction(self.tr("&Print…"), self.choose_to_print)

    def copy(self) -> None:
        if (words := self._cloth.snapshot.words).ending:
            lines = ", ".join(self._heading()), words.result, words.result_detail
            QApplication.clipboard().setText("\n".join((*lines, *words.ending.lines())))

    def picture(self) -> QImage:
        """The table as it lies, at one size whatever the window's."""
        owner = QObject()
        scene = TableScene(self._cloth.snapshot, owner)
        scene.lay_out(_PICTURE, _SHARPNESS, self._settings.now)
        heading, (first, *_, last) = Caption(scene), scene.geometry.last_buttons
        heading.show("\n".join(self._heading()), first | last, 17)
        image = QImage(_PICTURE * _SHARPNESS, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scene.render(painter)
        return image

    def choose_to_save(self) -> None:
        picture = self.picture()
        name = f"cribbage {QDate.currentDate().toString(Qt.DateFormat.ISODate)}.png"
        title, kind = self.tr("Save the Result"), self.tr("Pictures (*.png)")
        self._files.ask(title, kind, partial(self._save, picture), name)

    def choose_to_print(self) -> None:
        ask_for_printer(self._window, partial(self.print_on, picture=self.picture()))

    def print_on(self, printer: QPagedPaintDevice, picture: QImage) -> None:
        painter = QPainter()
        if not painter.begin(printer):
            warn(self._window, self.tr("The result could not be sent to the printer."))
            return
        page = painter.viewport()
        size = picture.size().scaled(page.size(), Qt.AspectRatioMode.KeepAspectRatio)
        painter.drawImage(QRect(page.topLeft(), size), picture)
        painter.end()

    def _heading(self) -> tuple[str, str]:
        today = QLocale().toString(QDate.currentDate(), "d MMMM yyyy")
        return self.tr("Cribbage"), today

    def _save(self, picture: QImage, path: Path) -> None:
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(picture)
        write_bytes(path, bytes(buffer.data().data()))
