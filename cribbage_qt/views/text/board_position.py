"""Board position in words."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.par_holes import BoardPosition, Stance

translate = QCoreApplication.translate


def advice(position: BoardPosition) -> tuple[str, str]:
    """What to do in this deal, and how."""
    return {
        Stance.PRESS: (
            translate("Par", "Press."),
            translate("Par", "Go for points, even if that gives some away."),
        ),
        Stance.EVEN: (
            translate("Par", "Play evenly."),
            translate("Par", "A point pegged is worth a point given away."),
        ),
        Stance.HOLD_BACK: (
            translate("Par", "Hold back."),
            translate("Par", "Give little away, even if you score less."),
        ),
    }[position.stance]


def standing(position: BoardPosition) -> str:
    text = translate("Par", "You began this deal {own}, and they began {theirs}.")
    return text.format(
        own=_against_par(position.own.lead), theirs=_against_par(position.theirs.lead)
    )


def _against_par(lead: int) -> str:
    if not lead:
        return translate("Par", "on par")
    text = (
        translate("Par", "{holes} past par")
        if lead > 0
        else translate("Par", "{holes} short of par")
    )
    return text.format(holes=abs(lead))
