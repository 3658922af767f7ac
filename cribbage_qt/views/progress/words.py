"""Past games in words."""

from pathlib import PureWindowsPath

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.analysis.explanations import plain_verdict
from cribbage_qt.analysis.statistics.entries import Entry
from cribbage_qt.analysis.statistics.past_game import Opponents, OtherPlayer, PastGame
from cribbage_qt.engine.club import total_of
from cribbage_qt.engine.match import spread
from cribbage_qt.engine.rules import FORMS, STANDARD
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.characters import ANIMALS, Character
from cribbage_qt.views.text.names import form_names, level_name, listed, match_name, profile_name
from cribbage_qt.views.text.numbers import MISSING, number, percent

translate = QCoreApplication.translate

_LONGEST_NAME = 40


def player(other: OtherPlayer) -> str:
    if other.level.startswith(OWN_LEARNER):
        file = PureWindowsPath(other.level.removeprefix(OWN_LEARNER)).stem  # Knows both slashes.
        return translate("History", "Trained by you ({file})").format(file=file[:_LONGEST_NAME])
    if other.level:
        return Character(other.level, other.nth).name if other.level in ANIMALS else other.level
    name = profile_name(other.profile, other.name) if other.profile else other.name
    return " ".join(name.split())[:_LONGEST_NAME] or translate("History", "A guest")


def opponents(others: Opponents) -> str:
    """With their level, if they have just one between them."""
    names, levels = listed(map(player, others)), {other.level for other in others}
    if len(levels) > 1 or not levels & ANIMALS.keys():
        return names
    return translate("History", "{names} ({level})").format(names=names, level=level_name(*levels))


def against(entry: Entry) -> str:
    if entry.match and entry.match.night:
        return translate("History", "The club")
    return opponents(entry.latest.opponents)


def result(entry: Entry, waits: bool) -> str:
    if not entry.match:
        return _result_of(entry.latest)
    if entry.match.night and entry.won is not None:
        return translate("History", "Won {won} of {games}").format(
            won=total_of(entry.results).won, games=len(entry.results)
        )
    if entry.won is not None:
        won = translate("History", "Won the match")
        return won if entry.won else translate("History", "Lost the match")
    if waits:
        return translate("History", "Match in progress")
    if entry.latest.finished and FORMS[entry.latest.form].sides > 2:
        return translate("History", "Match not won")
    return translate("History", "Match unfinished")


def about_match(entry: Entry, waits: bool) -> str:
    return "  ·  ".join((notes(entry), result(entry, waits), score(entry)))


def luck(share: float | None, in_words: bool) -> str:
    if share is None or not in_words:
        return percent(share, signed=True)
    return plain_verdict.luck(share, VOICE)


def play(loss: float | None, in_words: bool) -> str:
    if loss is None:
        return MISSING
    if in_words:
        return plain_verdict.play(loss, VOICE)
    return translate("History", "{share} given away").format(share=percent(loss))


def _result_of(game: PastGame) -> str:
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


def score(entry: Entry) -> str:
    """Of a match, its games or its points."""
    if entry.match and entry.match.night:
        return str(total_of(entry.results))
    summary = entry.latest.summary
    scores = summary and (summary.own_score, summary.their_score, summary.third_score)
    figures = entry.match.standing(entry.results) if entry.match else scores
    return " – ".join(number(one) for one in figures if one is not None) if figures else "…"


def notes(entry: Entry) -> str:
    game = entry.latest
    said = ["" if game.form == STANDARD.name else form_names()[game.form]]
    if game.partner:
        said = [translate("History", "Partners with {name}").format(name=player(game.partner))]
    if entry.match:
        said.insert(0, match_name(entry.match, FORMS[game.form].sides))
    said += [translate("History", "Real cards")] * game.real_cards
    if entry.match and entry.match.card and not entry.match.night:
        holes = number(spread(entry.results, 0), signed=True)
        said.append(translate("History", "Spread {holes}").format(holes=holes))
    return ". ".join(filter(None, said if entry.match else [*said, _marks(game)]))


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
    return helps and translate("History", "Assisted: {helps}").format(helps=helps)


def streak(games: int) -> str:
    text = translate("History", "Won {n}") if games > 0 else translate("History", "Lost {n}")
    return text.format(n=number(abs(games))) if games else MISSING
