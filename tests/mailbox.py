"""A real mailbox server and a real relay at its next port, on the loopback interface."""

import re
import socket
import subprocess
import sys
from threading import Thread

_TWIST = "from twisted.application.twist._twist import Twist; Twist.main()"


class Server:
    def __init__(self, folder, plugin, *options, port=0):
        self.folder, self.port, self._options = folder, port, [plugin, *options]
        self.start()

    def start(self):
        """On a free port the first time, and on the same one after a `kill`."""
        command = [sys.executable, "-u", "-c", _TWIST, "--log-format=text", *self._options]
        command += ["--port", f"tcp:{self.port}:interface=127.0.0.1"]
        self._process = subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        for line in self._process.stdout:
            if found := re.search(r"starting on (\d+)", line):
                self.port = int(found[1])
                self._reader = Thread(target=self._process.stdout.read)  # Or the pipe would fill.
                self._reader.start()
                return
        self._process.communicate()
        raise OSError(f"{self._options[0]} did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._reader.join()
        self._process.stdout.close()


class Servers:
    def __init__(self, folder, *mailbox_options):
        self.folder = folder
        for tries_left in reversed(range(5)):
            self.mailbox = Server(folder, "wormhole-mailbox", *mailbox_options)
            try:
                self.relay = Server(folder, "transitrelay", port=self.mailbox.port + 1)
                return
            except OSError:  # Something else has that port.
                self.mailbox.kill()
                if not tries_left:
                    raise

    @property
    def url(self):
        return f"ws://127.0.0.1:{self.mailbox.port}/v1"

    def kill(self):
        self.mailbox.kill()
        self.relay.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]
