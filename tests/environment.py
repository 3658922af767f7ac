"""What the tests need of the machine, on each system."""

import os
import re

# Qt's offscreen platform asks for "Sans Serif", which only Linux has.
SYSTEM_FONTS = {"win32": ("Segoe UI", 9), "darwin": ("Helvetica Neue", 13)}


def variables(platform):
    """To be set before Qt and NumPy are imported."""
    wanted = {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    if platform == "win32":  # Where the offscreen platform finds no font by itself.
        wanted["QT_QPA_FONTDIR"] = os.environ.get("SYSTEMROOT", r"C:\Windows") + r"\Fonts"
    return wanted


def fail_for_a_missing_package(report):
    """Turn a report of `importorskip` into a failure."""
    if report.skipped and (found := re.search(r"could not import .*", str(report.longrepr))):
        report.outcome, report.longrepr = "failed", f"--all-packages, but {found[0]}"
    return report
