"""The launcher, with a pretend machine in place of apt, venv and pip."""

import ast
import io
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import run
from tests.helpers import ROOT

linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are Linux's")


def move_to(monkeypatch, folder):
    for name in "VENV", "PYTHON", "STAMP":
        monkeypatch.setattr(run, name, folder / getattr(run, name).relative_to(run.ROOT))
    monkeypatch.setattr(run, "ROOT", folder)


@pytest.fixture
def machine(monkeypatch, tmp_path):
    machine = SimpleNamespace(commands=[], started=[], failing=None, absent=(), debian=True)

    def succeeds(*command):
        machine.commands.append(command)
        if "venv" in command:
            shutil.rmtree(run.VENV, ignore_errors=True)
            run.PYTHON.parent.mkdir(parents=True)
            run.PYTHON.touch()
        return machine.failing not in command

    def dpkg_query(_):
        rows = [
            f"{'config-files' if name in machine.absent else 'installed'} {name} "
            for name in run.QT_PACKAGES
            if name != "libglib2.0-0"
        ]
        return "\n".join([*rows, "installed libglib2.0-0t64 glib, libglib2.0-0 (= 2.80)"]).encode()

    def launch(*arguments):
        """The programs that the launcher runs to set up."""
        machine.commands.clear()
        run.main(list(arguments))
        return [n for c in machine.commands for n in ("apt-get", "venv", "pip") if n in c]

    machine.launch = launch
    (tmp_path / "checkout").mkdir()
    (tmp_path / "checkout" / "pyproject.toml").write_text("one")
    move_to(monkeypatch, tmp_path / "checkout")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr(run, "hand_over", lambda c: machine.started.append((Path.cwd(), c[1:])))
    monkeypatch.setattr(run, "is_debian", lambda: machine.debian)
    monkeypatch.setattr(run, "find_spec", lambda name: name not in machine.absent)
    monkeypatch.setattr(run.subprocess, "check_output", dpkg_query)
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    return machine


def test_it_installs_once_and_again_only_when_the_project_changes(machine):
    assert [machine.launch(), machine.launch()] == [["venv", "pip"], []]
    (run.ROOT / "pyproject.toml").write_text("two")
    assert [machine.launch(), machine.launch()] == [["pip"], []]


def test_arguments_are_passed_on_in_the_users_folder(machine, tmp_path, capsys):
    machine.launch("replay", "my game.crib")
    program = ["-P", "-m", "cribbage_qt"]
    assert machine.started == [(tmp_path, [*program, "replay", "my game.crib"])]
    assert capsys.readouterr().out == ""


def test_the_tests_get_their_extra_once_and_run_in_the_checkout(machine):
    machine.launch()
    assert machine.launch("test", "-k", "go") == ["pip"]
    assert machine.commands[-1][-1] == f"{run.ROOT}[test]"
    assert machine.started[-1] == (run.ROOT, ["-m", "pytest", "-n", "auto", "-k", "go"])
    assert [machine.launch(), machine.launch("test")] == [[], []]


def test_all_the_tests_get_every_package_before_they_run_and_may_not_skip(machine):
    machine.launch("test")
    assert machine.launch("test-all") == ["pip"]
    assert machine.commands[-1][-1] == f"{run.ROOT}[ci]"
    assert "--all-packages" in machine.started[-1][1]
    assert [machine.launch("test-all"), machine.launch("test")] == [[], []]


@pytest.mark.parametrize("step", ["venv", "pip"])
def test_a_half_made_environment_is_made_afresh(machine, step):
    machine.failing = step
    with pytest.raises(SystemExit, match=r"run\.py: "):
        machine.launch()
    assert machine.started == []
    machine.failing = None
    assert machine.launch() == ["venv", "pip"]


def test_failing_to_add_the_tests_leaves_the_game_playable(machine):
    machine.launch()
    machine.failing = "pip"
    with pytest.raises(SystemExit, match="installation failed"):
        machine.launch("test")
    assert machine.launch() == []


def test_an_environment_that_moved_or_lost_its_python_is_made_afresh(machine, monkeypatch):
    machine.launch()
    move_to(monkeypatch, run.ROOT.rename(run.ROOT.with_name("déménagé")))
    assert [machine.launch(), machine.launch()] == [["venv", "pip"], []]
    run.PYTHON.unlink()
    assert machine.launch() == ["venv", "pip"]


def test_an_old_python_is_told_so(machine, monkeypatch):
    ast.parse((ROOT / "run.py").read_text(), feature_version=(3, 6))
    monkeypatch.setattr(run, "sys", SimpleNamespace(version_info=(3, 10, 12), exit=sys.exit))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer, and this is Python 3\.10"):
        machine.launch()


def test_root_installs_just_the_missing_packages_unasked(machine):
    machine.absent = "libegl1", "ensurepip"
    assert machine.launch() == ["apt-get", "apt-get", "venv", "pip"]
    wanted = "--no-install-recommends", "libegl1", f"python3.{sys.version_info[1]}-venv"
    assert machine.commands[1][-3:] == wanted
    assert "sudo" not in machine.commands[1]


def test_a_command_with_no_window_needs_no_libraries(machine):
    machine.absent = ("libegl1",)
    assert machine.launch("count", "5 5 5 J 5") == ["venv", "pip"]


@pytest.mark.parametrize(
    ("terminal", "answer", "installs"),
    [
        (True, "\n", True),
        (True, "Yes\n", True),
        (True, "n\n", False),
        (True, "", False),
        (False, "y\n", False),
    ],
)
def test_anyone_else_is_asked_first(machine, monkeypatch, capsys, terminal, answer, installs):
    machine.absent = ("libegl1",)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: terminal)
    machine.launch()
    assert (machine.commands[1][0] == "sudo") == installs
    assert ("apt-get install libegl1" in capsys.readouterr().err) != installs
    assert machine.started


@linux
def test_another_linux_is_told_what_the_window_needs(machine, capsys):
    machine.debian = False
    assert machine.launch() == ["venv", "pip"]
    assert "libxcb-cursor0" in capsys.readouterr().err
