import configparser
import plistlib
import sys
from pathlib import PurePath
from xml.etree import ElementTree

import pytest

from cribbage_qt import __version__, cli
from cribbage_qt.ai.players import registry
from cribbage_qt.resources import FOLDER


def test_what_is_imported_by_name_is_bundled_and_training_is_not(script):
    modules = script("contents").modules()
    assert {f"cribbage_qt.ai.players.{name}" for name in registry.LEVELS} <= {*modules}
    commands = {*cli.COMMANDS, "window"} - {"train"}
    assert {f"cribbage_qt.cli.{name}" for name in commands} <= {*modules}
    assert not [name for name in modules if {"training", "train", "rl"} & {*name.split(".")}]


def test_every_table_and_sound_keeps_its_place(script):
    places = {PurePath(source): PurePath(place) for source, place in script("contents").resources()}
    for folder in ("judge", "sounds"):
        found = {places[path] for path in (FOLDER / folder).glob("*.*")}
        assert found == {PurePath("cribbage_qt/resources", folder)}


def test_a_library_goes_with_the_last_plugin_that_needs_it(script):
    def binary(place):
        return place, PurePath(place).name, "BINARY"

    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        return [
            binary(f"{folder}/Versions/A/{name}"),
            (f"{folder}/Versions/A/Resources/Info.plist", "Info.plist", "DATA"),
            (f"{folder}/Versions/Current", "A", "SYMLINK"),
            (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    links = {
        "QtGui.abi3.so": ["@rpath/QtGui.framework/Versions/A/QtGui"],
        "QtGui": ["@rpath/QtDBus", "/usr/lib/libSystem.B.dylib"],
        "libqsvg.dylib": ["QT6SVG.DLL", "libz.1.dylib"],
        "libffmpegmediaplugin.dylib": ["@rpath/QtQuick", "@rpath/QtGui"],
    }
    kept = [
        ("PySide6/QtGui.abi3.so", "QtGui.abi3.so", "EXTENSION"),
        *framework("QtGui"),
        *framework("QtDBus"),
        *map(binary, ("python312.dll", "PySide6/Qt6Svg.dll")),
        ("libz.1.dylib", "libz.1.3.dylib", "SYMLINK"),
        binary("libz.1.3.dylib"),
        binary("PySide6/Qt/plugins/imageformats/libqsvg.dylib"),
        binary("PySide6/plugins/platforms/qoffscreen.dll"),
    ]
    dropped = [
        *framework("QtQuick"),
        binary("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.dylib"),
        *map(binary, ("PySide6/opengl32sw.dll", "ucrtbase.dll")),
        ("PySide6/translations/qt_help_de.qm", "qt_help_de.qm", "DATA"),
    ]
    assert script("contents").trimmed(dropped + kept, lambda name: links.get(name, [])) == kept


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
def test_the_debian_packages_files_agree_with_each_other(script, tmp_path):
    for folder in ("app", "icons/hicolor"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "app/cribbage-qt").touch()
    script("linux").lay_out(tmp_path, tmp_path / "app", tmp_path / "icons")
    share = tmp_path / "usr/share"
    component = ElementTree.parse(next(share.glob("metainfo/*"))).getroot()
    menu = configparser.ConfigParser(interpolation=None)
    menu.read(share / "applications" / component.findtext("launchable"))
    command, _file = menu["Desktop Entry"]["Exec"].split()
    (kind,) = ElementTree.parse(next(share.glob("mime/packages/*"))).getroot()
    assert (tmp_path / "usr/bin" / command).is_file()
    assert menu["Desktop Entry"]["MimeType"] == f"{kind.get('type')};"
    assert kind.find("{*}glob").get("pattern") == "*.crib"
    assert component.find("releases/release").get("version") == __version__


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("0.1.0", (0, 1, 0, 0)), ("2.10rc1", (2, 10, 0, 0)), ("1.2.3.dev4", (1, 2, 3, 0))],
)
def test_windows_gets_four_numbers_for_a_version(script, version, numbers):
    assert script("windows").version_numbers(version) == numbers


def test_the_mac_app_opens_the_type_that_it_declares(script):
    plist = plistlib.loads(plistlib.dumps(script("macos").info_plist()))
    (opened,), (declared,) = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["crib"]


def test_an_installer_over_the_limit_fails_the_build(script, tmp_path, monkeypatch):
    build, installer = script("build"), tmp_path / "setup.exe"
    installer.write_bytes(bytes(2000))
    build.report([installer])
    monkeypatch.setattr(build, "MOST_MEGABYTES", 0.001)
    with pytest.raises(SystemExit, match="at most"):
        build.report([installer])
