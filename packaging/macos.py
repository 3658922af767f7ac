"""The macOS disk image, signed and notarised if the environment holds credentials."""

import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from product import (
    COMMAND,
    DIST,
    DOCUMENT,
    IDENTIFIER,
    MIME_TYPE,
    NAME,
    SUFFIX,
    VERSION,
    work_folder,
)

OLDEST_MACOS = "14.4"  # As the pinned Qt asks, though its wheels are tagged for 14.0.
_NOTARY_OPTIONS = {
    "--apple-id": "APPLE_ID",
    "--team-id": "APPLE_TEAM_ID",
    "--password": "APPLE_APP_PASSWORD",
}


def missing() -> list[str]:
    tools = all(map(shutil.which, ("hdiutil", "codesign", "xcrun")))
    return [] if tools else ["Xcode's command line tools, on a Mac"]


def identity() -> str | None:
    """With it PyInstaller signs every binary for the hardened runtime, and without it ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def info_plist() -> dict[str, object]:
    """What PyInstaller does not write by itself."""
    game = f"{IDENTIFIER}.game"
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSLocalNetworkUsageDescription": "To seat a phone or tablet at the table.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": DOCUMENT,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [game],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": game,
                "UTTypeDescription": DOCUMENT,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeIconFile": "icon.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": [SUFFIX],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }


def pack() -> list[Path]:
    work, credentials = work_folder("macos"), _notary_credentials()
    app, volume = work / "frozen" / f"{NAME}.app", work / "volume"
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    # PyInstaller only warns when it cannot sign the bundle.
    _run("codesign", "--verify", "--deep", "--strict", app)
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir(parents=True)
    _run("ditto", app, volume / app.name)
    _run("ln", "-s", "/Applications", volume)
    layout = ("-volname", NAME, "-fs", "HFS+", "-format", "ULMO")  # LZMA, from macOS 10.15.
    _run("hdiutil", "create", "-ov", *layout, "-srcfolder", volume, image)
    if signer := identity():
        _run(
            "codesign", "--sign", signer, "--timestamp", "--identifier", f"{IDENTIFIER}.dmg", image
        )
    if credentials:
        _notarise(image, credentials)
    return [image]


def _notary_credentials() -> list[str]:
    given = {option: os.environ.get(name, "") for option, name in _NOTARY_OPTIONS.items()}
    if not any(given.values()):
        return []
    if not (all(given.values()) and identity()):
        names = ", ".join(_NOTARY_OPTIONS.values())
        sys.exit(f"build.py: to notarise, set all of MACOS_SIGNING_IDENTITY, {names}")
    return [word for pair in given.items() for word in pair]


def _notarise(image: Path, credentials: list[str]) -> None:
    """The image's ticket covers the app inside it too."""
    submit = ("submit", image, "--wait", "--output-format", "json")
    verdict = json.loads(_run("xcrun", "notarytool", *submit, *credentials))
    if verdict["status"] != "Accepted":  # The exit status does not tell.
        log = _run("xcrun", "notarytool", "log", verdict["id"], *credentials)
        sys.exit(f"{log}\nbuild.py: Apple's notary service answered {verdict['status']}")
    _run("xcrun", "stapler", "staple", image)


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)
