"""The count, spoken aloud. Qt's speech is loaded when first needed, and may be missing."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QCoreApplication, QMetaObject, QObject, Qt, QThread, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts, phrases
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.model.settings import Settings
from cribbage_qt.views.table.presenter import Presenter
from cribbage_qt.views.text import narration

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_TEST_ENGINE = "mock"  # Qt always lists it, and it makes no sound.


class Speech(QObject):
    """The voice has a thread of its own: an engine can take many seconds to list its voices."""

    failed = Signal()  # No engine would start, and `problem` now says so.

    def __init__(self, settings: Settings, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._settings, self._presenter = settings, presenter
        self.voice: QTextToSpeech | None = None
        self.ready = False
        self._engines: list[str] = []
        self._thread = QThread(self)
        presenter.told.connect(self._on_event)
        presenter.part_called.connect(self._on_part)
        presenter.restarted.connect(self._hush)

    @cached_property
    def problem(self) -> str:
        """Why nothing can be spoken, as far as is known yet. Asking starts the voice."""
        try:
            from PySide6.QtMultimedia import QMediaDevices
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            return self.tr("Off, because a speech library is missing: {error}").format(error=error)
        if not QMediaDevices.audioOutputs():  # Speech Dispatcher would wait for one for ever.
            return self.tr("Off, because no audio device was found.")
        return self.start([e for e in QTextToSpeech.availableEngines() if e != _TEST_ENGINE])

    def start(self, engines: list[str]) -> str:
        """Try each engine in turn. Gives the problem if there is none to try."""
        from PySide6.QtTextToSpeech import QTextToSpeech

        self._engines = engines
        self.voice = QTextToSpeech("none")
        self.voice.moveToThread(self._thread)
        self.voice.engineChanged.connect(self._on_engine, Qt.ConnectionType.QueuedConnection)
        self._thread.start()
        return self._try_next()

    def warm_up(self) -> bool:
        """Start the voice if it is wanted, and say whether it can speak now."""
        return self._settings.now.speech and not self.problem and self.ready

    def say(self, text: str) -> None:
        if self.warm_up():
            self._call("enqueue", text)

    def close(self) -> None:
        if self.voice:
            self.voice.deleteLater()  # On its own thread, as that ends.
        self._thread.quit()
        self._thread.wait()
        self.ready, self.voice = False, None

    def _call(self, method: str, *texts: str) -> None:
        """Through Qt and not Python, so that the interpreter stays free for the window."""
        if self.voice:
            arguments = [Q_ARG(str, text) for text in texts]
            QMetaObject.invokeMethod(
                self.voice, method, Qt.ConnectionType.QueuedConnection, *arguments
            )

    def _try_next(self) -> str:
        if not self._engines:
            return self.tr("Off, because no speech engine was found.")
        self._call("setEngine", self._engines.pop(0))
        return ""

    def _on_engine(self) -> None:
        if self.voice:
            self.ready = self.voice.state() is not self.voice.State.Error
            if not self.ready and (problem := self._try_next()):
                self.problem = problem
                self.failed.emit()

    def _hush(self) -> None:
        if self.ready:
            self._call("stop")

    def _phrases(self) -> list[str]:
        counted, translate = self._presenter.tableau.counted, QCoreApplication.translate
        return phrases(hand_parts(counted.count.combos, translate), translate) if counted else []

    def _on_part(self, number: int) -> None:
        self.say(self._phrases()[number])

    def _on_event(self, event: Event) -> None:
        match event:
            case events.Dealt() | events.Shown():
                self._hush()  # The player has moved on.
            case events.Played(count=count):
                self.say(str(count))
            case events.SaidGo():
                self.say(self.tr("Go"))
            case events.Scored(source=source) if source not in (Source.HAND, Source.CRIB):
                self.say(narration.score_call(event))
            case events.Counted(count=count) if not count.points:
                self.say(self._phrases()[0])
