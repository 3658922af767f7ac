"""Board position in words."""

from cribbage_qt.analysis.board import BoardPosition, Count, Finish, Stance
from cribbage_qt.engine.calls import Translate


def call(stance: Stance, translate: Translate) -> str:
    return {
        Stance.PRESS: translate("Par", "Press."),
        Stance.EVEN: translate("Par", "Play evenly."),
        Stance.HOLD_BACK: translate("Par", "Hold back."),
    }[stance]


def how(stance: Stance, translate: Translate) -> str:
    return {
        Stance.PRESS: translate("Par", "Go for points, even if that gives some away."),
        Stance.EVEN: translate("Par", "A point pegged is worth a point given away."),
        Stance.HOLD_BACK: translate("Par", "Give little away, even if you score less."),
    }[stance]


def working(position: BoardPosition, translate: Translate) -> str:
    """Who goes out first, on which count and by how much, and what follows from that."""
    finish = position.finish
    said = _who(finish, translate), _margins(finish, translate), _so(position, translate)
    return " ".join(filter(None, said))


def _who(finish: Finish, translate: Translate) -> str:
    when = (
        translate("Par", "in this deal"),
        translate("Par", "in the next deal"),
        translate("Par", "%Ln deal(s) from now", "", finish.deals),
    )[min(finish.deals, 2)]
    return {
        Count.PEGGING: (
            translate("Par", "On ordinary cards you peg out first, {when}."),
            translate("Par", "On ordinary cards they peg out first, {when}."),
        ),
        Count.HAND: (
            translate("Par", "On ordinary cards you go out first, with your hand {when}."),
            translate("Par", "On ordinary cards they go out first, with their hand {when}."),
        ),
        Count.HAND_AND_CRIB: (
            translate("Par", "On ordinary cards you go out first, with hand and crib {when}."),
            translate("Par", "On ordinary cards they go out first, with hand and crib {when}."),
        ),
    }[finish.on][finish.side > 0].format(when=when)


def _margins(finish: Finish, translate: Translate) -> str:
    spare = finish.spare
    return (
        (
            translate("Par", "You have nothing to spare, and they are {short} short."),
            translate("Par", "They have nothing to spare, and you are {short} short."),
        ),
        (
            translate(
                "Par", "You have %Ln hole(s) to spare, and they are {short} short.", "", spare
            ),
            translate(
                "Par", "They have %Ln hole(s) to spare, and you are {short} short.", "", spare
            ),
        ),
    )[spare > 0][finish.side > 0].format(short=finish.short)


def _so(position: BoardPosition, translate: Translate) -> str:
    finish = position.finish
    return {
        Stance.PRESS: (
            translate("Par", "So make sure of your own holes."),
            translate("Par", "So you have holes to make up."),
        ),
        Stance.EVEN: ("", ""),
        Stance.HOLD_BACK: (
            translate("Par", "So the danger is a big score of theirs."),
            translate(
                "Par", "Keep %Ln hole(s) from them, and they miss that count.", "", finish.spare + 1
            ),
        ),
    }[position.stance][finish.side > 0]
