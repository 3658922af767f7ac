"""Names for cards, levels, forms and matches."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from cribbage_qt.ai.players.registry import NAMES, OWN_LEARNER
from cribbage_qt.engine.cards import RANKS, Card
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.names import joined
from cribbage_qt.engine.rules import MatchPoints

translate = QCoreApplication.translate

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def listed(names: Iterable[str]) -> str:
    return joined(names, translate("Names", "{some} and {last}"))


def level_names() -> dict[str, str]:
    names = {
        "easy": translate("Names", "Easy"),
        "casual": translate("Names", "Casual"),
        "normal": translate("Names", "Normal"),
        "hard": translate("Names", "Hard"),
        "learner": translate("Names", "Self-taught"),
        "random": translate("Names", "Random"),
    }
    return {level: name for level, name in names.items() if level in NAMES}


def level_name(level: str) -> str:
    if level.startswith(OWN_LEARNER):
        return translate("Names", "Trained by you")
    return level_names().get(level, level)


def profile_name(profile: int, name: str) -> str:
    return name or translate("Names", "Player {n}").format(n=profile)


def form_names() -> dict[str, str]:
    return {
        "standard": translate("Names", "Standard"),
        "short": translate("Names", "Short game"),
        "lowball": translate("Names", "Lowball"),
        "five-card": translate("Names", "Five-card"),
        "three-player": translate("Names", "Three players"),
        "partners": translate("Names", "Partners"),
    }


def rank_name(rank: int) -> str:
    return {
        1: translate("Names", "ace"),
        11: translate("Names", "jack"),
        12: translate("Names", "queen"),
        13: translate("Names", "king"),
    }.get(rank, str(rank))


def card_name(card: Card) -> str:
    """For the ear: "jack of hearts"."""
    return {
        "C": translate("Names", "{rank} of clubs"),
        "D": translate("Names", "{rank} of diamonds"),
        "H": translate("Names", "{rank} of hearts"),
        "S": translate("Names", "{rank} of spades"),
    }[card.suit].format(rank=rank_name(card.rank))


def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def card_sign(card: Card) -> str:
    """For the eye: "J♥". The selector asks for the text form of the suit, not the emoji."""
    return f"{RANKS[card.rank - 1].replace('T', '10')}{SUIT_SYMBOLS[card.suit]}\ufe0e"


def card_signs(cards: Iterable[Card]) -> str:
    return " ".join(map(card_sign, cards))


def match_name(match: Match, sides: int = 2) -> str:
    if match.night:
        return translate("Names", "Club night")
    if match.card:
        return translate("Names", "Club card of %Ln game(s)", "", match.target)
    if match.by_points:
        return translate("Names", "First to %Ln match point(s)", "", match.target)
    if sides > 2:
        return translate("Names", "First to %Ln game(s)", "", match.target)
    return translate("Names", "Best of {games}").format(games=match.best_of)


def scoring_name(points: MatchPoints) -> str:
    win, skunk, double = points
    text = translate("Names", "{win} for a win, {skunk} for a skunk")
    if double != skunk:
        text = translate("Names", "{win} for a win, {skunk} for a skunk, {double} for a double")
    return text.format(win=win, skunk=skunk, double=double)
