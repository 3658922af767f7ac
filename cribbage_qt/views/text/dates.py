"""Stored times as the player's locale writes them."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale, Qt

translate = QCoreApplication.translate


def local_time(stamp: str) -> QDateTime:
    return QDateTime.fromString(stamp, Qt.DateFormat.ISODate).toLocalTime()


def day_format() -> str:
    return translate("History", "d MMM yyyy")


def day(stamp: str) -> str:
    return QLocale().toString(local_time(stamp).date(), day_format())


def written_day(when: date) -> str:
    return QLocale().toString(QDate(when.year, when.month, when.day), day_format())


def day_and_time(stamp: str) -> str:
    short = QLocale().timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")
    time = QLocale().toString(local_time(stamp).time(), short)
    return translate("History", "{day}, {time}").format(day=day(stamp), time=time)
