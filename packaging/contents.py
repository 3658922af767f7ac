"""What goes into the frozen app, and what is left out of it."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from product import ROOT

# PyInstaller's record of a file: its place in the app, its source or a link's target, its kind.
Entry = tuple[str, str, str]

PACKAGE = ROOT / "cribbage_qt"
LEFT_OUT = (
    *("cribbage_qt.ai.training", "cribbage_qt.rl", "cribbage_qt.cli.train", "cribbage_qt.__main__"),
    "cribbage_qt.api",
    *("gymnasium", "torch", "stable_baselines3", "sb3_contrib", "matplotlib"),
    # What NumPy, tqdm and the standard library would use if they found it.
    *("PIL", "pandas", "psutil", "yaml", "pytest", "setuptools", "pkg_resources", "tkinter"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline"),
    *("curses", "PySide6.QtMultimediaWidgets"),
    # What magic-wormhole and its libraries have for TLS, Tor, files and their own commands.
    *("OpenSSL", "service_identity", "txtorcon", "wormhole.cli", "click", "humanize"),
    *("ujson", "msgpack", "cbor2", "_nvx_utf8validator", "_nvx_xormasker", "autobahn.nvx"),
)
# Qt's plugins by folder. QSoundEffect plays WAV files with no multimedia plugin, and so no FFmpeg.
PLUGINS = {
    "platforms": "xcb|wayland|windows|cocoa|offscreen",
    "platformthemes": "xdgdesktopportal",
    "platforminputcontexts": "compose|ibus",
    "wayland-shell-integration": "xdg-shell",
    "wayland-decoration-client": ".",
    "wayland-graphics-integration-client": "wayland-egl",  # Without it there is no title bar.
    "styles": ".",
    "iconengines": "svg",
    "imageformats": "svg|ico",
    "texttospeech": ".",
    "printsupport": "cups",  # For Linux. On the other systems printing needs no plugin.
}
_PART_OF_WINDOWS = ("ucrtbase.dll", "api-ms-win-*")


def modules() -> list[str]:
    """All of the package: commands and players are imported by name, unseen by PyInstaller."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    unwanted = tuple(f"{name}." for name in LEFT_OUT)
    return sorted(name for name in names if not f"{name}.".startswith(unwanted))


def resources() -> list[tuple[str, str]]:
    """Each data file, and its folder in the app."""
    return [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in sorted((PACKAGE / "resources").rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]


def linked_libraries(binary: str) -> list[str]:
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _path in get_imports(binary)]


def trimmed(files: list[Entry], links_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Without unwanted plugins and translations, or the libraries that only those led to."""
    wanted = [entry for entry in files if _is_wanted(PurePath(entry[0]))]
    unreached = {entry for entry in wanted if entry[2] == "BINARY" and not _is_loaded(entry[0])}
    to_follow = {entry for entry in wanted if entry[2] in ("BINARY", "EXTENSION")} - unreached
    aliases = {(_name(place), _name(source)) for place, source, kind in wanted if kind == "SYMLINK"}
    while to_follow:
        names = set(map(_name, links_of(to_follow.pop()[1])))
        while targets := {target for alias, target in aliases if alias in names} - names:
            names |= targets
        reached = {entry for entry in unreached if _name(entry[0]) in names}
        unreached -= reached
        to_follow |= reached
    # With a library go the links to it and, on macOS, the rest of its framework.
    gone = {_name(place) for place, _, _ in {*files} - {*wanted} | unreached}
    frameworks = {f"{name}.framework" for name in gone}
    return [
        (place, source, kind)
        for place, source, kind in wanted
        if (place, source, kind) not in unreached
        and not (kind == "SYMLINK" and _name(source) in gone)
        and frameworks.isdisjoint(PurePath(place.lower()).parts)
    ]


def _is_wanted(place: PurePath) -> bool:
    if _is_plugin(place):
        return place.parent.name in PLUGINS and bool(
            re.search(PLUGINS[place.parent.name], place.name)
        )
    if place.parts[0] == "PySide6" and place.suffix == ".qm":
        ours = Path(PACKAGE, "resources", "translations").glob("cribbage_*.qm")
        return any(place.name.startswith(f"qtbase_{path.stem.split('_')[1]}") for path in ours)
    return not any(fnmatch(place.name.lower(), pattern) for pattern in _PART_OF_WINDOWS)


def _is_plugin(place: PurePath) -> bool:
    return place.parts[0] == "PySide6" and place.parent.parent.name == "plugins"


def _is_loaded(place: str) -> bool:
    """Whether a library is opened by name at run time, so that nothing need link to it."""
    return _is_plugin(PurePath(place)) or "python" in _name(place)


def _name(path: str) -> str:
    return PurePath(path).name.lower()
