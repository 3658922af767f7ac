"""Past games in words."""

from pathlib import PureWindowsPath

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, Qt

from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.storage.past_games import PastGame
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.text.names import level_names
from cribbage_qt.views.text.numbers import MISSING, number

translate = QCoreApplication.translate

_LONGEST_FILE = 20


def level_name(level: str) -> str:
    if level.startswith(OWN_LEARNER):
        file = PureWindowsPath(level.removeprefix(OWN_LEARNER)).stem  # Knows both slashes.
        short = file[:_LONGEST_FILE] + "…" * (len(file) > _LONGEST_FILE)
        return translate("History", "Learner ({file})").format(file=short)
    return ({"learner": translate("History", "Learner")} | level_names()).get(level, level)


def local_time(stamp: str) -> QDateTime:
    return QDateTime.fromString(stamp, Qt.DateFormat.ISODate).toLocalTime()


def day(stamp: str) -> str:
    return QLocale().toString(local_time(stamp).date(), translate("History", "d MMM yyyy"))


def day_and_time(stamp: str) -> str:
    short = QLocale().timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")
    time = QLocale().toString(local_time(stamp).time(), short)
    return translate("History", "{day}, {time}").format(day=day(stamp), time=time)


def result(game: PastGame) -> str:
    if not game.finished:
        return translate("History", "Abandoned")
    if game.summary is None:
        return "…"
    if game.summary.won:
        return (
            translate("History", "Won"),
            translate("History", "Won, a skunk"),
            translate("History", "Won, double skunk"),
        )[game.summary.skunk]
    return (
        translate("History", "Lost"),
        translate("History", "Lost, skunked"),
        translate("History", "Lost, double skunk"),
    )[game.summary.skunk]


def score(game: PastGame) -> str:
    if game.summary is None:
        return "…"
    return f"{number(game.summary.own_score)} – {number(game.summary.their_score)}"


def notes(game: PastGame) -> str:
    names: dict[str, str] = {
        Assist.UNDO: translate("History", "undo"),
        Assist.HINT: translate("History", "hints"),
        Assist.TUTOR: translate("History", "tutor"),
        Assist.SAVED: translate("History", "saved mid-game"),
        Assist.SEED: translate("History", "known seed"),
    }
    if game.from_file:
        return translate("History", "From a file, not counted")
    if game.after_the_end:
        return translate("History", "Ending played again, not counted")
    helps = ", ".join(names.get(word, word) for word in game.assisted.split())
    found = (
        translate("History", "In a match") if game.match_id else "",
        translate("History", "Assisted: {helps}").format(helps=helps) if helps else "",
    )
    return ". ".join(filter(None, found))


def streak(games: int) -> str:
    if not games:
        return MISSING
    text = translate("History", "Won {n}") if games > 0 else translate("History", "Lost {n}")
    return text.format(n=number(abs(games)))
