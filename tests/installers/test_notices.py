import re
import tomllib

from cribbage_qt.resources import licences
from tests.helpers import ROOT


def install(folder, name, *requires):
    info = folder / f"{name}-1.0.dist-info"
    (info / "licenses").mkdir(parents=True)
    lines = [f"Name: {name}", "Version: 1.0", *(f"Requires-Dist: {each}" for each in requires)]
    (info / "METADATA").write_text("\n".join(lines))
    (info / "licenses" / "License.txt").write_text(f"Terms of {name}")
    (info / "RECORD").write_text(f"{info.name}/licenses/License.txt,,")


def test_a_library_that_only_windows_installs_has_its_notice_there(tmp_path, monkeypatch):
    install(tmp_path, "pywin32")
    monkeypatch.syspath_prepend(tmp_path)
    assert licences.installed()["pywin32 1.0"] == "Terms of pywin32"


def test_dependencies_are_followed_with_the_extras_that_are_asked_for(tmp_path, monkeypatch):
    install(tmp_path, "first", "second[safe]>=1", "absent; sys_platform == 'darwin'")
    install(tmp_path, "second", "first", "third; extra == 'safe'", 'fourth; extra == "docs"')
    install(tmp_path, "third")
    install(tmp_path, "fourth")
    monkeypatch.syspath_prepend(tmp_path)
    assert licences.with_dependencies(("first",)) == ["first", "second", "third"]


def test_every_library_that_the_project_depends_on_has_a_notice():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {re.match(r"[\w-]+", line)[0].lower() for line in project["dependencies"]}
    noticed = {title.split()[0].lower() for title in licences.installed()}
    assert names - noticed == {"pyside6-essentials", "pyside6-addons"}  # They are under "Qt".


def test_a_release_carries_the_source_of_the_pinned_qt_under_the_names_in_the_notice(script):
    ending = f"everywhere-src-{script('product').pinned()['PySide6-Essentials']}.tar.xz"
    files = [address.rpartition("/")[2] for address in script("qt_sources").addresses()]
    assert {f"qtbase-{ending}", f"pyside-setup-{ending}"} <= set(files)
    assert '"everywhere-src"' in next(iter(licences.installed().values()))
