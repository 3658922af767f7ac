"""The rules of cribbage. The names here are public; the submodules are not."""

from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.engine.scoring import count_hand, score_play

__all__ = ["Card", "count_hand", "parse_cards", "score_play"]
