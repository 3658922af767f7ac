"""The licences of the libraries that the program runs on.

They are read from the installed packages. The texts beside this file are those that the packages
lack. A frozen app has no installed packages, so its build saves the notices in `BUNDLED`.
"""

import platform
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

FOLDER = Path(__file__).parent
BUNDLED = FOLDER / "bundled"
_FOR_FRIENDS = (
    *("magic-wormhole", "spake2", "PyNaCl", "cryptography", "cffi", "pycparser", "Twisted"),
    *("autobahn", "txaio", "Automat", "attrs", "constantly", "hyperlink", "idna", "incremental"),
    "zope.interface",
)
_BETWEEN = f"\n\n{'-' * 72}\n\n"


def notices() -> dict[str, str]:
    """Each library's name and version, with its licence."""
    if not BUNDLED.is_dir():
        return installed()
    paths = sorted(BUNDLED.glob("*.txt"))
    return {path.stem.partition(" ")[2]: path.read_text(encoding="utf-8") for path in paths}


def save(texts: dict[str, str], folder: Path) -> None:
    """Write notices as `notices` reads them, numbered to keep their order."""
    folder.mkdir(parents=True)
    for number, (title, text) in enumerate(texts.items(), 1):
        (folder / f"{number:02} {title}.txt").write_text(text, encoding="utf-8")


def installed() -> dict[str, str]:
    qt = _joined([FOLDER / name for name in ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt")])
    texts = {
        f"Qt and PySide6 {metadata.version('PySide6-Essentials')}": qt,
        f"Python {platform.python_version()}": _of_python(),
        **of_package("NumPy"),
        **of_package("fsrs"),
        **of_package("typing_extensions"),
        **of_package("tqdm", FOLDER / "MPL-2.0.txt"),
    }
    for name in _FOR_FRIENDS:
        texts |= of_package(name)
    if sys.platform == "linux":  # Elsewhere Qt brings no ICU of its own.
        texts["ICU"] = _joined([FOLDER / "ICU.txt"])
    return texts


def of_package(name: str, *more: Path) -> dict[str, str]:
    package = metadata.distribution(name)
    paths = [
        Path(file.locate())
        for file in sorted(package.files or (), key=lambda file: (len(file.parts), file))
        if file.parts[0].endswith(".dist-info") and file.parts[1].lower().startswith("licen")
    ]
    text = _joined([*paths, *more]) or f"See the licence that came with {name}."
    return {f"{name} {package.version}": text}


def _of_python() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    paths = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return _joined(paths[:1]) or "See https://docs.python.org/3/license.html"


def _joined(paths: list[Path]) -> str:
    return _BETWEEN.join(path.read_text(encoding="utf-8", errors="replace") for path in paths)
