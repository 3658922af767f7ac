"""Check that each documented install needs no compiler on Windows or on either kind of Mac.

    python3 packaging/check_wheels.py [PYTHON_VERSION...]

It runs on any system, with pip 25.3 or later, and installs nothing. pip takes the newest release
that is allowed, even one that it has to build. So finding wheels is not enough: they must be of
the same releases that pip finds when Linux's wheels count too.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from typing import NamedTuple

from product import ROOT


class System(NamedTuple):
    tag: str
    sys_platform: str
    platform_system: str
    platform_machine: str
    os_name: str
    extras: tuple[str, ...]  # Promised in docs/reference/installers.md. Others are within them.


SYSTEMS = {
    "Windows": System("win_amd64", "win32", "Windows", "AMD64", "nt", ("package", "ci")),
    "Apple silicon": System(
        "macosx_14_0_arm64", "darwin", "Darwin", "arm64", "posix", ("package", "ci")
    ),
    "Intel Mac": System(
        "macosx_14_0_x86_64", "darwin", "Darwin", "x86_64", "posix", ("package", "dev")
    ),
}
LINUX = [f"manylinux_2_{glibc}_x86_64" for glibc in range(17, 40)] + ["manylinux2014_x86_64"]

# `--platform` chooses the wheels, but pip still reads markers as the machine that it runs on.
_PIP_ELSEWHERE = """
import json, runpy, sys
from pip._vendor.packaging import markers
there = markers.default_environment() | json.loads(sys.argv.pop(1))
markers.default_environment = there.copy
runpy.run_module("pip", run_name="__main__")
"""


def requirements(extra: str) -> list[str]:
    """Those of the project with an extra, or with none for the empty name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    found = list(project["dependencies"])
    for line in project["optional-dependencies"][extra] if extra else ():
        inner = line.removeprefix(f"{project['name']}[").removesuffix("]").split(",")
        own = line.startswith(f"{project['name']}[")
        found += [each for name in inner for each in requirements(name)] if own else [line]
    return list(dict.fromkeys(found))


def resolved(extra: str, system: System, python: str, tags: list[str]) -> dict[str, str]:
    """The version of each package that pip would install from wheels with these tags."""
    markers = {"python_version": python, "python_full_version": f"{python}.0", **system._asdict()}
    with tempfile.TemporaryDirectory() as target:
        command = [sys.executable, "-c", _PIP_ELSEWHERE, json.dumps(markers), "install", "-qq"]
        command += ["--dry-run", "--report=-", "--only-binary=:all:", f"--target={target}"]
        command += [f"--python-version={python}", *(f"--platform={tag}" for tag in tags)]
        report = json.loads(subprocess.check_output([*command, *requirements(extra)]))
    packages = (each["metadata"] for each in report["install"])
    return {each["name"].lower(): each["version"].partition("+")[0] for each in packages}


def faults(extra: str, system: System, python: str) -> list[str]:
    try:
        wheels = resolved(extra, system, python, [system.tag])
        newest = resolved(extra, system, python, [system.tag, *LINUX])
    except subprocess.CalledProcessError:
        return ["pip finds no wheels, as told above"]
    return [
        f"pip would take {name} {version}, but the wheels fit {wheels[name]}"
        for name, version in newest.items()
        if wheels.get(name, version) != version
    ]


def main(pythons: list[str]) -> int:
    failed = False
    for python in pythons:
        for name, system in SYSTEMS.items():
            for extra in ("", *system.extras):
                found = faults(extra, system, python)
                failed |= bool(found)
                verdict = f"FAILED: {'; '.join(found)}" if found else "ok"
                print(f"{name}, Python {python}, {extra or 'no extra'}: {verdict}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["{}.{}".format(*sys.version_info)]))
