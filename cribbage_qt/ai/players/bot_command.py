"""Starting an outside bot as the user's own terminal would, but with no shell."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

# On Windows a backslash is part of a path, and escapes nothing unless a quote follows it.
_WINDOWS_WORD = re.compile(r'(?:\\[\\"]|[^\s"]|"(?:\\[\\"]|[^"])*+"?)+')
_WINDOWS_QUOTE = re.compile(r'(\\*)"')


def find_program(command: str) -> list[str] | None:
    """The words of `command` with its program's full path, or None if there is no such program."""
    try:
        words = windows_words(command) if sys.platform == "win32" else shlex.split(command)
    except ValueError:
        return None
    program = shutil.which(words[0]) if words else None
    return [program, *words[1:]] if program else None


def windows_words(command: str) -> list[str]:
    """Split a command as Microsoft's C library does, where a quote may open inside a word."""

    def unquoted(quote: re.Match[str]) -> str:
        pairs, odd = divmod(len(quote[1]), 2)
        return "\\" * pairs + '"' * odd

    return [_WINDOWS_QUOTE.sub(unquoted, word) for word in _WINDOWS_WORD.findall(command)]


def start_program(command: list[str], show_stderr: bool) -> subprocess.Popen[bytes]:
    """Under an installed app, the bot must load its own libraries and not the bundled ones."""
    bundle: str | None = getattr(sys, "_MEIPASS", None)
    pipe = subprocess.PIPE
    with _no_dll_folder(bundle):
        return subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=None if show_stderr else pipe,
            env=_environment_outside(bundle) if bundle else None,
        )


def _environment_outside(bundle: str) -> dict[str, str]:
    """PyInstaller puts the app's folders in PATH, QT_PLUGIN_PATH and the like."""
    environment = {}
    for name, value in os.environ.items():
        paths = value.split(os.pathsep)
        if kept := [path for path in paths if not PurePath(path).is_relative_to(bundle)]:
            environment[name] = os.pathsep.join(kept)
    return environment


@contextmanager
def _no_dll_folder(bundle: str | None) -> Iterator[None]:
    """Windows hands the app's folder of libraries down to any program that it starts."""
    if sys.platform == "win32" and bundle:
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        yield
