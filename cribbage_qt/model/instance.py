"""One window for each data folder. A second start hands its request to the first, and ends."""

import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cribbage_qt import serial
from cribbage_qt.model.stored.data_folder import FolderLock

_PATIENCE_MS = 20_000  # For a first copy that is starting, busy or quitting.
_LOOK_MS = 100
_ANY_PROCESS = -1  # Windows's ASFW_ANY.


@dataclass(frozen=True)
class Request:
    """What a start asks for. Its paths are absolute, since the two may be in different folders."""

    level: str | None = None
    seed: str | None = None
    form: str | None = None
    record: str | None = None  # As a file has it.
    document: str | None = None  # A path.


class NoAnswer(Exception):
    """Another program has the folder, and cannot be reached."""


class Instance(QObject):
    asked = Signal(object)  # A later start's `Request`.

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lock = FolderLock(folder)
        # Short, since a socket's whole path may have only a hundred letters on macOS.
        self._name = f"cribbage-{sha256(os.fsencode(folder.resolve())).hexdigest()[:16]}"
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, request: Request) -> bool:
        """True if this is the first copy. Otherwise the first has taken the request."""
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while not self._hand_over(request, deadline):
            if self._lock.take():
                QLocalServer.removeServer(self._name)  # A crash leaves its socket behind.
                self._server.listen(self._name)
                return True
            if deadline.hasExpired():
                raise NoAnswer
            time.sleep(_LOOK_MS / 1000)
        return False

    def stop_answering(self) -> None:
        """A later start then waits for the lock, and opens a window of its own."""
        self._server.close()

    def close(self) -> None:
        self.stop_answering()
        for socket in self._server.findChildren(QLocalSocket):
            socket.abort()  # Now, and not while they are being destroyed.
        self._lock.release()

    def _hand_over(self, request: Request, deadline: QDeadlineTimer) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_LOOK_MS):
            return False
        if sys.platform == "win32":  # Where only the program in front may put another there.
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(serial.dumps(request).encode() + b"\n")
        socket.waitForBytesWritten(deadline.remainingTime())
        return bool(socket.bytesAvailable()) or socket.waitForReadyRead(deadline.remainingTime())

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        line, request = bytes(socket.readLine().data()), Request()
        socket.write(b"\n")
        socket.flush()
        with suppress(ValueError):  # From another version, it only raises the window.
            request = serial.loads(Request, line)
        self.asked.emit(request)
