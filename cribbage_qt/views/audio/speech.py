"""The count, spoken aloud. Qt's speech is loaded when first needed, and may be missing."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    Q_ARG,
    QCoreApplication,
    QLocale,
    QMetaObject,
    QObject,
    Qt,
    QThread,
    Signal,
    Slot,
)

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts, phrases
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text import narration

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_TEST_ENGINE = "mock"  # Qt always lists it, and it makes no sound.
_BY_MERIT = ("winrt", "sapi", "darwin", "macos", "speechd", "flite")


def best_first(engines: list[str]) -> list[str]:
    """Qt lists them in an order that changes from run to run."""
    others = sorted(set(engines) - {*_BY_MERIT, _TEST_ENGINE})
    return [engine for engine in _BY_MERIT if engine in engines] + others


class _Probe(QObject):
    """It lives on the voice's thread, the only one on which the voice may be read."""

    # The locales that a new engine offers, or None if it did not start, and the one in use.
    reported = Signal(object, object)

    def __init__(self, voice: "QTextToSpeech") -> None:
        super().__init__(voice)
        self._voice = voice
        voice.engineChanged.connect(self._report, Qt.ConnectionType.QueuedConnection)

    @Slot()
    def _report(self) -> None:
        voice = self._voice
        started = voice.state() is not voice.State.Error
        self.reported.emit(voice.availableLocales() if started else None, voice.locale())


class Speech(QObject):
    """The voice has a thread of its own: an engine can take many seconds to list its voices."""

    failed = Signal()  # No engine would start, and `problem` now says so.

    def __init__(self, settings: Settings, playback: Playback) -> None:
        super().__init__(playback)
        self._settings, self._playback = settings, playback
        self.voice: QTextToSpeech | None = None
        self.ready = False
        self._engines: list[str] = []
        self._lack = self.tr("Off, because no speech engine was found.")
        self._thread = QThread(self)
        playback.told.connect(self._on_event)
        playback.part_called.connect(self._on_part)
        playback.restarted.connect(self._hush)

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
        return self.start(best_first(QTextToSpeech.availableEngines()))

    def start(self, engines: list[str]) -> str:
        """Try each engine in turn. Gives the problem if there is none to try."""
        from PySide6.QtTextToSpeech import QTextToSpeech

        self._engines = engines
        self.voice = QTextToSpeech("none")
        _Probe(self.voice).reported.connect(self._on_engine, Qt.ConnectionType.QueuedConnection)
        self.voice.moveToThread(self._thread)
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

    def _call(self, method: str, *values: str | QLocale) -> None:
        """Through Qt and not Python, so that the interpreter stays free for the window."""
        if self.voice:
            arguments = [Q_ARG(type(value), value) for value in values]
            QMetaObject.invokeMethod(
                self.voice, method, Qt.ConnectionType.QueuedConnection, *arguments
            )

    def _try_next(self) -> str:
        if not self._engines:
            return self._lack
        self._call("setEngine", self._engines.pop(0))
        return ""

    def _on_engine(self, offered: list[QLocale] | None, in_use: QLocale) -> None:
        if self.voice:
            self.ready = offered is not None and self._choose_locale(offered, in_use)
            if not self.ready and (problem := self._try_next()):
                self.problem = problem
                self.failed.emit()

    def _choose_locale(self, offered: list[QLocale], in_use: QLocale) -> bool:
        """The language of our words, which may not be the system's, in the nearest accent."""
        #: The language and country of this translation, for the voice that reads it.
        ours, home = QLocale(self.tr("en_US")), QLocale().territory()
        fitting = [locale for locale in offered if locale.language() == ours.language()]
        if not fitting:
            self._lack = self.tr("Off, because no English voice was found.")
            return False
        nearest = min(fitting, key=lambda one: (one.territory() != home, one != ours, one.name()))
        if in_use != nearest:  # Else the system's chosen voice stays.
            self._call("setLocale", nearest)
        return True

    def _hush(self) -> None:
        if self.ready:
            self._call("stop")

    def _phrases(self) -> list[str]:
        counted, translate = self._playback.state.counted, QCoreApplication.translate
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
