"""Numbers as the player's locale writes them."""

from PySide6.QtCore import QCoreApplication, QLocale

MISSING = "–"


def number(value: float | None, places: int = 0, signed: bool = False) -> str:
    if value is None:
        return MISSING
    value = round(value, places)
    sign = "−" if value < 0 else "+" if signed and value else ""
    return sign + QLocale().toString(float(abs(value)), "f", places)


def percent(share: float | None, places: int = 0, signed: bool = False) -> str:
    if share is None:
        return MISSING
    figure = number(100 * share, places, signed)
    return QCoreApplication.translate("Numbers", "{figure}%").format(figure=figure)
