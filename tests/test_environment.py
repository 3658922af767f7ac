"""The suite's own set-up, for systems and machines other than this one."""

import re
import subprocess
import sys

from tests import environment
from tests.helpers import ROOT


def test_only_windows_is_shown_where_its_fonts_are(monkeypatch):
    monkeypatch.setenv("SYSTEMROOT", r"D:\Windows")
    assert environment.variables("win32")["QT_QPA_FONTDIR"] == r"D:\Windows\Fonts"
    assert "QT_QPA_FONTDIR" not in environment.variables("darwin")


def test_the_note_that_macos_gives_about_font_aliases_fails_no_test(pytestconfig):
    note = 'Populating font family aliases took 444 ms. Replace uses of missing font family "Sans'
    assert any(re.search(ignored, note) for ignored in pytestconfig.getini("qt_log_ignore"))


def test_with_all_packages_only_a_skip_for_a_package_fails(tmp_path):
    (tmp_path / "test_whole.py").write_text("import pytest; pytest.importorskip('absent')")
    (tmp_path / "test_some.py").write_text(
        "import pytest\n"
        "def test_package(): pytest.importorskip('absent')\n"
        "def test_system(): pytest.skip('another system')\n"
    )
    options = "-q", "-p", "tests.conftest", "--all-packages", "--continue-on-collection-errors"
    command = [sys.executable, "-m", "pytest", *options, "--rootdir", tmp_path, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert "1 failed, 1 skipped, 1 error" in done.stdout
