"""Board position in words."""

from cribbage_qt.analysis.par_holes import BoardPosition, Stance
from cribbage_qt.engine.calls import Translate


def advice(position: BoardPosition, translate: Translate) -> tuple[str, str]:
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


def standing(position: BoardPosition, translate: Translate) -> str:
    text = translate("Par", "You began this deal {own}, and they began {theirs}.")
    own, theirs = (_against_par(side.lead, translate) for side in (position.own, position.theirs))
    return text.format(own=own, theirs=theirs)


def _against_par(lead: int, translate: Translate) -> str:
    if not lead:
        return translate("Par", "on par")
    text = (
        translate("Par", "{holes} past par")
        if lead > 0
        else translate("Par", "{holes} short of par")
    )
    return text.format(holes=abs(lead))
