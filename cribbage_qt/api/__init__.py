"""Cribbage from Python. docs/reference/api.md describes the names here; the submodules are private.

Importing this loads no Qt, and NumPy only once a move is chosen or valued.
"""

from cribbage_qt.ai.players.registry import NAMES as LEVELS
from cribbage_qt.api.advice import Decision, Option, Review, choose, rank_moves, review
from cribbage_qt.api.game import Game, Score
from cribbage_qt.api.matches import MatchResult, Player, play_match
from cribbage_qt.api.values import FORMS, Move, count_hand, score_play
from cribbage_qt.api.view import View
from cribbage_qt.engine import Card, parse_cards
from cribbage_qt.engine.cards import DECK

__all__ = [
    "DECK",
    "FORMS",
    "LEVELS",
    "Card",
    "Decision",
    "Game",
    "MatchResult",
    "Move",
    "Option",
    "Player",
    "Review",
    "Score",
    "View",
    "choose",
    "count_hand",
    "parse_cards",
    "play_match",
    "rank_moves",
    "review",
    "score_play",
]
