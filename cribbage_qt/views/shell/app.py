"""Starting the application."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QLibraryInfo,
    QLocale,
    QLoggingCategory,
    QTranslator,
)
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from cribbage_qt import __version__
from cribbage_qt.model.instance import Instance, Request
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.model.stored.store import is_old, upgrade
from cribbage_qt.resources import FOLDER
from cribbage_qt.views.shell.errors import ErrorReporter
from cribbage_qt.views.shell.main_window import MainWindow

_CARD_CACHE_KB = 24_000


class MacApplication(QApplication):
    """The Finder hands over a file as an event, and not as an argument."""

    open_file: Callable[[Path], None] | None = None

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file() and self.open_file:
            self.open_file(Path(event.file()))
            return True
        return super().event(event)


def application() -> tuple[QApplication, ErrorReporter]:
    # The worker gives way to the window every millisecond, and not every five.
    sys.setswitchinterval(0.001)
    # Every move is saved as it is made, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":  # Where the offscreen platform otherwise finds no fonts.
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
    # Given the arguments, Qt on macOS does not report a file among them again as an event.
    app = MacApplication(sys.argv) if sys.platform == "darwin" else QApplication(sys.argv[:1])
    app.setApplicationName("Cribbage Qt")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cribbage-qt")
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # It lists codecs that go unused.
    QPixmapCache.setCacheLimit(_CARD_CACHE_KB)
    speak_language(app)
    errors = ErrorReporter(app)
    sys.excepthook = errors.report
    return app, errors


def speak_language(app: QApplication) -> None:
    """English comes first, for its plural forms."""
    install_translations(app, QLocale(QLocale.Language.English))
    if QLocale().language() is not QLocale.Language.English:
        install_translations(app, QLocale())


def install_translations(app: QApplication, locale: QLocale) -> None:
    """Ours, if there is one for this language, and then Qt's for its standard buttons."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("cribbage", str(FOLDER / "translations")), ("qtbase", qt_folder)):
        translator = QTranslator(app)
        if not translator.load(locale, name, "_", folder):
            return
        app.installTranslator(translator)


def run(request: Request) -> int:
    """If the window is already open, it is given the request, and this copy ends."""
    app, _errors = application()
    with closing(Instance(data_folder(), app)) as instance:
        if not instance.claim(request):
            return 0
        requests = [request]
        instance.asked.connect(requests.append)  # Until there is a window.
        if is_old(data_folder()) and not _upgraded():
            return 0
        window = MainWindow()
        window.show()
        gc.freeze()  # What start-up made is here to stay: collections need not go through it again.
        if isinstance(app, MacApplication):
            app.open_file = window.commands.open_file
        instance.asked.disconnect(requests.append)
        instance.asked.connect(window.answer)
        window.leaving.connect(instance.stop_answering)
        for each in requests:
            window.commands.obey(each)
        return app.exec()


def _upgraded() -> bool:
    """False if the person would rather quit than wait for an older store to be migrated."""
    from cribbage_qt.views.dialogs.progress import Waiter

    def stopped() -> bool:
        QApplication.processEvents()
        return waiter.wasCanceled()

    text = QCoreApplication.translate("App", "Bringing your saved games up to date…")
    waiter = Waiter(text, QCoreApplication.translate("App", "Quit"), None)
    upgrade(data_folder(), stopped)
    agreed = not waiter.wasCanceled()
    waiter.reset()
    return agreed
