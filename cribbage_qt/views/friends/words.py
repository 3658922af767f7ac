"""What the windows say about a table of friends."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale

from cribbage_qt.engine.record import Counting
from cribbage_qt.remote.addresses import BadCode
from cribbage_qt.remote.report import Report, Terms
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage.friends import Rivalry
from cribbage_qt.views.text.characters import cast
from cribbage_qt.views.text.names import form_names, match_name

translate = QCoreApplication.translate


def listed(people: Iterable[str]) -> str:
    return QLocale().createSeparatedList(list(people))


def names(report: Report) -> list[str]:
    """By seat, with the computer players called as they are at the table."""
    seats = report.seats
    characters = cast([seat.level for seat in seats], [seat.name for seat in seats])
    given = (one.name if one else seat.name for one, seat in zip(characters, seats, strict=True))
    return [name or translate("Friends", "A friend") for name in given]


def company(report: Report) -> str:
    """The other people at the table or, if there are none left, the computer players."""
    others = report.terms.rules.round_from(report.seat)[:-1]
    people = [n for n in others if report.seats[n].is_person]
    return listed(names(report)[n] for n in people or others)


def countings() -> dict[Counting, str]:
    return {
        Counting.AUTOMATIC: translate("Friends", "Hands are counted for you"),
        Counting.BY_HAND: translate("Friends", "You count your own hands"),
        Counting.MUGGINS: translate("Friends", "You count your own, with muggins"),
    }


def terms(chosen: Terms) -> str:
    match, rules = chosen.match, chosen.rules
    form = translate("Friends", "{form}, to {hole}")
    return "  ·  ".join(
        (
            form.format(form=form_names()[rules.name], hole=rules.game_hole),
            match_name(match, rules.sides) if match else translate("Friends", "One game"),
            countings()[chosen.counting],
        )
    )


def spoken(code: str) -> str:
    return code.replace("-", " ")


def running_score(rivalries: Iterable[Rivalry]) -> str:
    line = translate("Friends", "you {won}, {friend} {lost}")
    scores = "  ·  ".join(line.format(**rivalry._asdict()) for rivalry in rivalries)
    return scores and translate("Friends", "Games won: {scores}").format(scores=scores)


def bad_code(error: BadCode) -> str:
    if error.word:
        text = translate("Friends", "No code has “{word}” there. Ask your friend to spell it.")
        return text.format(word=error.word)
    return translate("Friends", "A code is a number and two words, such as 7 guitarist revenge.")


def bad_server() -> str:
    return translate(
        "Friends",
        "The server in Preferences is not an address. One looks like ws://club.example:4000/v1.",
    )


def trouble(cause: Trouble, server: str, hosting: bool, name: str = "") -> str:
    """`name` is the other person's, if the two have met."""
    text = {
        Trouble.NO_SERVER: translate(
            "Friends",
            "The server {server} does not answer. Check your internet connection, or choose "
            "another server in Preferences.",
        ),
        Trouble.REFUSED: translate(
            "Friends", "The server {server} turned us away. Another can be chosen in Preferences."
        ),
        Trouble.CROWDED: translate("Friends", "Someone else has used that code. Get a new one."),
        Trouble.WRONG_CODE: translate(
            "Friends", "Someone typed the wrong words, which uses up a code."
        )
        if hosting
        else translate("Friends", "Those were the wrong words. Ask your friend for a new code."),
        Trouble.NO_ANSWER: _no_answer(hosting, name),
        Trouble.THEIRS_IS_OLDER: translate(
            "Friends", "Your friend has an older Cribbage Qt, and needs to update it."
        ),
        Trouble.THEIRS_IS_NEWER: translate(
            "Friends", "Your friend has a newer Cribbage Qt. You need to update yours."
        ),
        Trouble.NO_HOST: translate(
            "Friends", "Nobody is hosting with that code. One of you hosts, and the other joins."
        ),
        Trouble.LEFT: translate("Friends", "{name} has left the table."),
    }[cause]
    return text.format(server=server, name=name or translate("Friends", "Your friend"))


def _no_answer(hosting: bool, name: str) -> str:
    if name:
        return translate("Friends", "{name} has not come back.")
    if hosting:
        return translate("Friends", "Nobody came, and the code has run out.")
    return translate(
        "Friends",
        "Nobody answers to that code. Check its number, and that you both use the same server.",
    )
