"""Download the source of the Qt in the installers, which a release must carry beside them.

    python3 packaging/qt_sources.py FOLDER

The LGPL makes whoever hands out Qt's libraries answer for their source. A link to Qt's own site
does not do, since old versions are taken down.
"""

import sys
from pathlib import Path
from urllib.request import urlretrieve

from product import pinned

# Every module that a bundled library, plugin or translation comes from.
MODULES = ("qtbase", "qtsvg", "qtmultimedia", "qtspeech", "qtwayland", "qttranslations")
_SITE = "https://download.qt.io/official_releases"


def addresses() -> list[str]:
    (version,) = set(pinned().values())
    qt = f"{_SITE}/qt/{version.rpartition('.')[0]}/{version}/submodules"
    folders = dict.fromkeys(MODULES, qt)
    folders["pyside-setup"] = f"{_SITE}/QtForPython/pyside6/PySide6-{version}-src"
    return [f"{folder}/{name}-everywhere-src-{version}.tar.xz" for name, folder in folders.items()]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for address in addresses():
        try:
            urlretrieve(address, Path(sys.argv[1], address.rpartition("/")[2]))
        except OSError as error:
            sys.exit(f"qt_sources.py: {address}: {error}")
