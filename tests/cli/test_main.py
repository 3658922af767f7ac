import errno
import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen, run
from types import SimpleNamespace

import pytest

from cribbage_qt import __version__
from cribbage_qt.cli import COMMANDS, main
from tests.helpers import PROGRAM, SAMPLES, refusal, run_program


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_and_a_version(capsys, command):
    for option, text in ("--help", f"usage: cribbage-qt {command}"), ("--version", __version__):
        with pytest.raises(SystemExit, match="0"):
            main([command, option])
        assert text in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cuont"], "'cuont' is not a command"),
        (["count"], "required"),
        (["count", "5 5 5 J 5", "--crb"], "--crb"),
    ],
)
def test_a_bad_command_line_gets_one_line(capsys, arguments, cause):
    assert cause in refusal(capsys, *arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        ["count", "5 5 5 J 5"],
        ["replay", SAMPLES / "finished.crib"],
        ["bot", "hard"],
        ["discard", "5 5 6 7 J K", "--pone"],
        ["simulate", "normal", "easy", "--games", "1"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_no_command_imports_qt(arguments):
    done = run_program(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    assert b"cribbage_qt.engine" in done.stderr
    assert b"PySide6" not in done.stderr


def test_a_terminal_that_lacks_a_letter_gets_an_escape():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = run_program("replay", SAMPLES / "finished.crib", env=ascii_only)
    assert rb"Zo\xeb" in done.stdout


def test_a_reader_that_leaves_early_causes_no_traceback():
    files = [str(SAMPLES / "finished.crib")] * 100
    with Popen([*PROGRAM, "replay", *files], stdout=PIPE, stderr=PIPE) as replay:
        replay.stdout.readline()
        replay.stdout.close()
        assert replay.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["count", "5 5 5 J 5"],
        ["replay", *[SAMPLES / "finished.crib"] * 3],
        ["review", SAMPLES / "unfinished.crib"],
        ["deals", "seed", "--count", "999"],
        ["bot", "random"],
        ["discard", "5 5 6 7 J K", "--pone"],
        ["simulate", "random", "random", "--games", "1"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_output_to_a_full_disk_gets_one_line(arguments):
    with Path("/dev/full").open("wb") as full:
        done = run([*PROGRAM, *arguments], input=b"{}\n", stdout=full, stderr=PIPE, timeout=120)
    complaint = f"cribbage-qt: cannot write the output: {os.strerror(errno.ENOSPC)}\n"
    assert (done.returncode, done.stderr.decode()) == (2, complaint)


def test_windows_tells_of_a_reader_that_has_gone_as_an_invalid_argument(capsys, monkeypatch):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", SimpleNamespace(write=write, flush=lambda: None))
        status = main(["count", "5 5 5 J 5"])
    assert (status, capsys.readouterr().err) == (1, "")
