"""Build the installers for this system into dist/. See docs/reference/installers.md."""

import argparse
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

import linux
import macos
import windows
from product import DIST, HERE, ROOT, pinned, work_folder

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
LIBRARIES = (
    "PyInstaller",
    "PIL",
    "PySide6",
    "fsrs",
    "msgspec",
    "noise",
    "numpy",
    "tqdm",
    "qrcode",
    "wakepy",
    "websockets",
    "wormhole",
)
MOST_MEGABYTES = 95


def has_the_pinned_qt() -> bool:
    return all(
        {found.version for found in distributions(name=name)} == {version}
        for name, version in pinned().items()
    )


def python_with_libraries() -> str:
    """This Python if it has the `package` extra, or else one in build/venv that is given it."""
    if all(map(find_spec, LIBRARIES)) and has_the_pinned_qt():
        return sys.executable
    venv = ROOT / "build" / "venv"
    python = str(Path(sysconfig.get_path("scripts", "venv", {"base": str(venv)})) / "python")
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pip = [python, "-m", "pip", "install", "--quiet", "--prefer-binary"]
    subprocess.run([*pip, "--editable", f"{ROOT}[package]"], check=True)
    return python


def freeze() -> None:
    work = work_folder(THIS_SYSTEM)
    command = [python_with_libraries(), "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    shutil.rmtree(work, ignore_errors=True)
    places = [f"--workpath={work / 'analysis'}", f"--distpath={work / 'frozen'}"]
    subprocess.run([*command, *places, HERE / "cribbage-qt.spec"], check=True)


def report(installers: list[Path]) -> None:
    sizes = {path: path.stat().st_size / 1e6 for path in installers}
    for path, size in sizes.items():
        print(f"{path}: {size:.1f} MB")
    if max(sizes.values()) > MOST_MEGABYTES:
        sys.exit(f"build.py: an installer may be at most {MOST_MEGABYTES} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--freeze-only", action="store_true", help="stop once the app is frozen, under build/")
    add("--pack-only", choices=SYSTEMS, help="pack the app that was frozen for this system")
    args = parser.parse_args()
    system = args.pack_only or THIS_SYSTEM
    if system not in SYSTEMS:
        parser.error(f"there is no installer for {system}")
    if not args.freeze_only and (missing := SYSTEMS[system].missing()):
        parser.error(f"first install {' '.join(missing)}")
    if not args.pack_only:
        freeze()
    elif not (work_folder(system) / "frozen").is_dir():
        parser.error(f"no app has been frozen for {system}")
    if not args.freeze_only:
        DIST.mkdir(exist_ok=True)
        report(SYSTEMS[system].pack())


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        # Not the whole command, which may hold a password.
        sys.exit(f"build.py: {error.cmd[0]} failed with status {error.returncode}, as told above")
