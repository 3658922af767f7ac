# PyInstaller's spec for all three systems. build.py runs it.
import sys

sys.path[:0] = [SPECPATH, f"{SPECPATH}/.."]

import contents
import icon_files
import linux
import macos
import notices
import windows
from build import THIS_SYSTEM
from product import COMMAND, HERE, IDENTIFIER, NAME, ROOT, VERSION, work_folder

work = work_folder(THIS_SYSTEM)
icons = icon_files.write(work / "icons")

analysis = Analysis(
    [HERE / "entry.py"],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.modules(), "_cffi_backend"],  # Only compiled code imports that.
    excludes=list(contents.LEFT_OUT),
    datas=contents.resources(),
)
if THIS_SYSTEM == "linux":
    analysis.exclude_system_libraries(linux.CARRIED)
files = contents.trimmed(analysis.binaries + analysis.datas, contents.linked_libraries)
files += notices.collected(files, work / "licences")
archive = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(archive, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if THIS_SYSTEM == "windows":
    # A program there either always has a console or never has one, so there are two.
    looks = {"icon": str(icons / "icon.ico"), "version": windows.version_resource()}
    programs = [executable(NAME, console=False, **looks), executable(COMMAND, **looks)]
elif THIS_SYSTEM == "macos":
    # Without the entitlement, the hardened runtime may refuse the callbacks that ctypes makes.
    entitlements = str(HERE / "entitlements.plist")
    signing = {"codesign_identity": macos.identity(), "entitlements_file": entitlements}
    # It still has its standard streams when it is started from a terminal.
    programs = [executable(COMMAND, console=False, **signing)]
else:
    programs = [executable(COMMAND)]

# A folder and not a single file: it starts sooner, and Qt's libraries can be replaced.
folder = COLLECT(*programs, files, name=COMMAND, upx=False)

if THIS_SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(icons / "icon.icns"),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
