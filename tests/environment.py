"""What the tests need of the machine, on each system."""

import os
import re
import sys

# Qt's offscreen platform asks for "Sans Serif", which only Linux has.
SYSTEM_FONTS = {"win32": ("Segoe UI", 9), "darwin": ("Helvetica Neue", 13)}


def variables(platform):
    """To be set before Qt and NumPy are imported."""
    wanted = {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    if platform == "win32":  # Where the offscreen platform finds no font by itself.
        wanted["QT_QPA_FONTDIR"] = os.environ.get("SYSTEMROOT", r"C:\Windows") + r"\Fonts"
    return wanted


def fail_for_a_missing_package(report):
    """Turn a report of `importorskip` into a failure."""
    if report.skipped and (found := re.search(r"could not import .*", str(report.longrepr))):
        report.outcome, report.longrepr = "failed", f"--all-packages, but {found[0]}"
    return report


def stay_on_this_machine():
    """No test can reach the public mailbox server, or any other computer.

    Here and in every child process, the default server is no address at all. Here, a socket is
    refused anything but the loopback interface as well.
    """
    os.environ["CRIBBAGE_QT_SERVER"] = "no server in tests"
    sys.addaudithook(refuse_other_hosts)


def refuse_other_hosts(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host and os.fsdecode(host) not in ("127.0.0.1", "::1", "localhost"):
        raise PermissionError(f"a test reached for {host}")
