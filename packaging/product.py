"""The names and places that every installer shares. Needs the standard library alone."""

import runpy
import tomllib
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"

NAME = "Cribbage Qt"
COMMAND = "cribbage-qt"
VERSION: str = runpy.run_path(str(ROOT / "cribbage_qt" / "__init__.py"))["__version__"]
SUMMARY = "Cribbage against a strong computer player"
IDENTIFIER = "org.example.cribbageqt"  # A reserved domain, since the project has none.
SUFFIX, DOCUMENT, MIME_TYPE = "crib", "Cribbage game", "application/x-cribbage-game"


def pinned() -> dict[str, str]:
    """The one version of each of Qt's packages that an installer may be built with."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return dict(
        pin.split("==") for pin in project["optional-dependencies"]["package"] if "==" in pin
    )


def work_folder(system: str) -> Path:
    """One for each system, since Wine builds in the same checkout as Linux."""
    return ROOT / "build" / system


def frozen_folder(system: str) -> Path:
    return work_folder(system) / "frozen" / COMMAND


def filled(template: str, **more: object) -> str:
    """A file of templates/, with `${NAME}` and the like filled in."""
    shared = {name: value for name, value in globals().items() if name.isupper()}
    text = (HERE / "templates" / template).read_text(encoding="utf-8")
    return Template(text).substitute(shared, **more)
