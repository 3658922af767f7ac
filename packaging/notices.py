"""The licences of what is bundled, gathered for About from the machine that builds."""

import sys
from pathlib import Path

import linux
from contents import Entry
from product import ROOT

from cribbage_qt.resources import licences

_MICROSOFT = (
    "The Microsoft Visual C++ runtime libraries (vcruntime140*.dll and msvcp140*.dll) are\n"
    "copyright Microsoft Corporation. They come, unmodified, with Python, Qt and NumPy, and\n"
    "are redistributed under Microsoft's terms for Distributable Code.\n"
)


def collected(files: list[Entry], folder: Path) -> list[Entry]:
    """Save the notices for an app of these files in `folder`, as more files for the app."""
    texts = licences.installed() | licences.of_package("PyInstaller")  # Its launcher is bundled.
    if sys.platform == "linux":
        texts |= linux.copyrights([Path(source) for _, source, kind in files if kind == "BINARY"])
    elif sys.platform == "win32":
        texts["Visual C++ runtime"] = _MICROSOFT
    licences.save(texts, folder)
    place = licences.BUNDLED.resolve().relative_to(ROOT)
    return [(str(place / path.name), str(path), "DATA") for path in folder.iterdir()]
