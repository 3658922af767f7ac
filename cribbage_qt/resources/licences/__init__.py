"""The licences of the libraries that the program runs on.

They are read from the installed packages. The texts beside this file are those that the packages
lack. A frozen app has no installed packages, so its build saves the notices in `BUNDLED`.
"""

import platform
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

FOLDER = Path(__file__).parent
BUNDLED = FOLDER / "bundled"
# Besides Qt. What they need is found.
_LIBRARIES = (
    "NumPy",
    "fsrs",
    "msgspec",
    "tqdm",
    "wakepy",
    "magic-wormhole",
    "noiseprotocol",
    "websockets",
    "qrcode",
)
_LACKING = {"tqdm": "MPL-2.0.txt"}
_LICENCE_FILE = re.compile("licen|copying|notice", re.IGNORECASE)
_REQUIREMENT = re.compile(r"([\w.-]+)\s*(?:\[(.*?)\])?")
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
    }
    for name in with_dependencies(_LIBRARIES):
        texts |= of_package(name)
    if sys.platform == "linux":  # Elsewhere Qt brings no ICU of its own.
        texts["ICU"] = _joined([FOLDER / "ICU.txt"])
    return texts


def with_dependencies(libraries: tuple[str, ...]) -> list[str]:
    """These and all that they need, if it is installed: what only another system needs is not."""
    found: dict[str, str] = {}
    wanted = [(name, "") for name in libraries]
    for name, extras in wanted:  # It grows on the way.
        for package in metadata.distributions(name=name):
            found.setdefault(package.name, name)
            for line in package.requires or ():
                only_for = set(re.findall(r"""extra\s*==\s*["'](.*?)["']""", line))
                needed = _REQUIREMENT.findall(line)[0]
                if needed not in wanted and (not only_for or only_for & {*extras.split(",")}):
                    wanted.append(needed)
    return list(found.values())


def of_package(name: str) -> dict[str, str]:
    package = metadata.distribution(name)
    paths = [
        Path(file.locate())
        for file in sorted(package.files or (), key=lambda file: (len(file.parts), file))
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.parts[1])
    ]
    paths += [FOLDER / _LACKING[name]] if name in _LACKING else []
    text = _joined(paths) or f"See the licence that came with {name}."
    return {f"{name} {package.version}": text}


def _of_python() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    paths = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return _joined(paths[:1]) or "See https://docs.python.org/3/license.html"


def _joined(paths: list[Path]) -> str:
    return _BETWEEN.join(path.read_text(encoding="utf-8", errors="replace") for path in paths)
