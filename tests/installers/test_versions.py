"""The Qt that is bundled, and the systems that it runs on."""

from types import SimpleNamespace

import pytest

from tests.helpers import ROOT


def test_both_of_qts_packages_are_pinned_to_the_last_qt_for_windows_10(script):
    pins = script("product").pinned()
    assert pins["PySide6-Essentials"] == pins["PySide6-Addons"]
    assert pins["PySide6-Essentials"].startswith("6.12.")


@pytest.mark.parametrize(("version", "used"), [("6.12.1", True), ("6.13.0", False)])
def test_a_python_with_another_qt_does_not_build_the_app(script, monkeypatch, version, used):
    build, commands = script("build"), []
    monkeypatch.setattr(build, "pinned", lambda: {"PySide6-Addons": "6.12.1"})
    monkeypatch.setattr(build, "find_spec", bool)
    monkeypatch.setattr(build, "distributions", lambda name: [SimpleNamespace(version=version)])
    monkeypatch.setattr(build.subprocess, "run", lambda command, check: commands.append(command))
    assert (build.python_with_libraries() == build.sys.executable) == used
    assert any(command[-1] == f"{ROOT}[package]" for command in commands) != used


def test_the_manual_gives_the_oldest_macos_that_the_app_will_open_on(script):
    oldest = script("macos").info_plist()["LSMinimumSystemVersion"]
    assert f"macOS {oldest} or later" in (ROOT / "docs" / "manual.md").read_text("utf-8")
