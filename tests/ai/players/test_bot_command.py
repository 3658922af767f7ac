import ctypes
import json
import os
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest

from cribbage_qt.ai.players import bot_command
from cribbage_qt.ai.players.bot_command import find_program, start_program, windows_words


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ('bot --w="a b"', ["bot", "--w=a b"]),
        (r'"C:\My Bots\bot.exe" \\host\it', [r"C:\My Bots\bot.exe", r"\\host\it"]),
        ('bot O\'Neil.txt ""', ["bot", "O'Neil.txt", ""]),
    ],
)
def test_windows_keeps_backslashes_and_lets_a_quote_open_inside_a_word(monkeypatch, command, words):
    monkeypatch.setattr(bot_command, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(bot_command.shutil, "which", str)
    assert find_program(command) == words


def test_whatever_python_would_quote_for_windows_is_split_back():
    dice = Random(1)
    for _ in range(2000):
        words = ["".join(dice.choices('a \\"=', k=dice.randrange(6))) for _ in range(3)]
        assert windows_words(subprocess.list2cmdline(words)) == words


def test_an_installed_app_lifts_its_dll_folder_only_while_a_bot_starts(monkeypatch):
    steps = []
    windows = SimpleNamespace(kernel32=SimpleNamespace(SetDllDirectoryW=steps.append))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(bot_command, "sys", SimpleNamespace(platform="win32", _MEIPASS="bundle"))
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: steps.append("start"))
    start_program(["bot"], show_stderr=False)
    assert steps == [None, "start", "bundle"]


def test_a_bot_gets_none_of_an_installed_apps_folders(monkeypatch, tmp_path):
    path = os.environ["PATH"]
    monkeypatch.setattr(bot_command, "sys", SimpleNamespace(platform="", _MEIPASS=str(tmp_path)))
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{path}")
    monkeypatch.setenv("QT_PLUGIN_PATH", str(tmp_path / "plugins"))
    tell = "import json, os; print(json.dumps([*map(os.getenv, ['PATH', 'QT_PLUGIN_PATH'])]))"
    with start_program([sys.executable, "-c", tell], show_stderr=True) as bot:
        assert json.load(bot.stdout) == [path, None]
