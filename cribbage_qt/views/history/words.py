"""Past games in words."""

from pathlib import PureWindowsPath

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.analysis.statistics.past_game import Opponents, OtherPlayer, PastGame
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.text.names import form_names, level_names, profile_name
from cribbage_qt.views.text.numbers import MISSING, number

translate = QCoreApplication.translate

_LONGEST_NAME = 20


def level_name(level: str) -> str:
    if level.startswith(OWN_LEARNER):
        file = PureWindowsPath(level.removeprefix(OWN_LEARNER)).stem  # Knows both slashes.
        return translate("History", "Trained by you ({file})").format(file=_short(file))
    return level_names().get(level, level)


def _short(name: str) -> str:
    return name[:_LONGEST_NAME] + "…" * (len(name) > _LONGEST_NAME)


def player(other: OtherPlayer) -> str:
    if other.level:
        return level_name(other.level)
    name = profile_name(other.profile, other.name) if other.profile else other.name
    return _short(" ".join(name.split())) or translate("History", "A guest")


def opponents(others: Opponents) -> str:
    return translate("History", " and ").join(map(player, others))


def form(name: str) -> str:
    return form_names()[name]


def result(game: PastGame) -> str:
    if game.in_progress:
        return translate("History", "In progress")
    if game.resigned == game.seat:
        return translate("History", "Resigned")
    if not game.finished:
        return translate("History", "Abandoned")
    if game.summary is None:
        return "…"
    if game.resigned is not None:
        won = translate("History", "Won by resignation")
        return won if game.summary.won else translate("History", "Lost by resignation")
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
    scores = game.summary.own_score, game.summary.their_score, game.summary.third_score
    return " – ".join(number(points) for points in scores if points is not None)


def notes(game: PastGame) -> str:
    kind = "" if game.form == STANDARD.name else form(game.form)
    if game.partner:
        kind = translate("History", "Partners with {name}").format(name=player(game.partner))
    return ". ".join(filter(None, (kind, _marks(game))))


def _marks(game: PastGame) -> str:
    names: dict[str, str] = {
        Assist.UNDO: translate("History", "undo"),
        Assist.HINT: translate("History", "hints"),
        Assist.TUTOR: translate("History", "tutor"),
        Assist.SAVED: translate("History", "saved mid-game"),
        Assist.SEED: translate("History", "known deals"),
        Assist.STAND_IN: translate("History", "computer stood in"),
        Assist.OPEN_HANDS: translate("History", "open hands"),
        Assist.HEAD_START: translate("History", "head start"),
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
