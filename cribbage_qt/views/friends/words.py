"""What the window says about friends far away."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.record import Counting
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage.saved_game import SavedGame
from cribbage_qt.views.text.names import form_names, match_name

if TYPE_CHECKING:
    from cribbage_qt.remote.link import Link

translate = QCoreApplication.translate


def terms(saved: SavedGame) -> str:
    match, rules = saved.match, saved.record.rules
    form = translate("Friends", "{form}, to {hole}")
    said = [
        form.format(form=form_names()[rules.name], hole=rules.game_hole),
        match_name(match, rules.sides) if match else translate("Friends", "One game"),
        translate("Friends", "Muggins") if saved.record.counting is Counting.MUGGINS else "",
        translate("Friends", "Muggins both ways")
        * (saved.record.counting is Counting.FULL_MUGGINS),
    ]
    return "  ·  ".join(filter(None, said))


def spoken(code: str) -> str:
    return code.replace("-", " ")


def bad_server() -> str:
    return translate(
        "Friends",
        "The server in Preferences ▸ Friends is not an address. Empty it, or put it right.",
    )


def notice(link: "Link") -> str:
    text = translate("Friends", "A notice from the meeting service: “{notice}”")
    return link.notice and text.format(notice=link.notice)


def trouble(link: "Link", hosting: bool, name: str = "") -> str:
    """`name` is the other person's, if the two have met."""
    no_answer = translate(
        "Friends",
        "Nobody answers to that code. Check its number, or ask your friend for a new one.",
    )
    if name:
        no_answer = translate("Friends", "{name} has not come.")
    elif hosting:
        no_answer = translate("Friends", "Nobody came, and the code has run out.")
    refused = translate("Friends", "The meeting service turned us away: “{reason}”")
    text = {
        Trouble.NO_SERVER: translate(
            "Friends", "The meeting service does not answer. Check your internet connection."
        ),
        Trouble.NO_RELAY: translate(
            "Friends", "{name} was found, but the service that carries the game does not answer."
        ),
        Trouble.REFUSED: refused
        if link.reason
        else translate("Friends", "The meeting service turned us away."),
        Trouble.FORGOTTEN: translate(
            "Friends", "The meeting service has forgotten that code. Get a new one."
        ),
        Trouble.CROWDED: translate("Friends", "Someone else has used that code. Get a new one."),
        Trouble.WRONG_CODE: translate(
            "Friends", "Someone typed the wrong words, which uses up a code."
        )
        if hosting
        else translate("Friends", "Those were the wrong words. Ask your friend for a new code."),
        Trouble.NO_ANSWER: no_answer,
        Trouble.THEIRS_IS_OLDER: translate(
            "Friends", "{name} has an older Cribbage Qt, and needs to update it."
        ),
        Trouble.THEIRS_IS_NEWER: translate(
            "Friends", "{name} has a newer Cribbage Qt. You need to update yours."
        ),
        Trouble.NO_HOST: translate(
            "Friends",
            "You are each waiting at the other’s table. One of you must start a new game.",
        ),
        Trouble.STRANGER: translate("Friends", "Someone came who was not in this game.")
        if hosting
        else translate(
            "Friends",
            "{name} is in a game that is not on this computer. Ask them to start a new one.",
        ),
        Trouble.LEFT: translate("Friends", "{name} has left the table."),
    }.get(link.trouble or Trouble.THEY_HOST, "")
    return text.format(reason=link.reason, name=name or translate("Friends", "Your friend"))
