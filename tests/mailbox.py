"""A real mailbox server, on the loopback interface."""

import re
import subprocess
import sys

_TWIST = "from twisted.application.twist._twist import Twist; Twist.main()"


class Mailbox:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    @property
    def url(self):
        return f"ws://127.0.0.1:{self.port}/v1"

    def start(self):
        """On a free port the first time, and on the same one after a `kill`."""
        port = f"tcp:{self.port}:interface=127.0.0.1"
        command = [sys.executable, "-u", "-c", _TWIST, "--log-format=text", "wormhole-mailbox"]
        # Told to blur its records, it logs too little to fill the pipe.
        command += ["--port", port, "--blur-usage=3600"]
        self._process = subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        for line in self._process.stdout:
            if found := re.search(r"starting on (\d+)", line):
                self.port = int(found[1])
                return
        raise RuntimeError("the mailbox server did not start")

    def kill(self):
        self._process.kill()
        self._process.communicate()
