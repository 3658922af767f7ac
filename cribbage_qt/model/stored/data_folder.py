"""Where the program keeps things."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

HOME_VARIABLE = "CRIBBAGE_QT_HOME"
_NAME = "cribbage-qt"


def data_folder() -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).expanduser()
    shared = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(shared)) / _NAME


def open_settings() -> QSettings:
    if os.environ.get(HOME_VARIABLE):
        return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings(_NAME, _NAME)
