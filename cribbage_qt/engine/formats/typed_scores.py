"""Scores as players write them: `88-97`, `88 to 97`, or `94*-86` with a star on the dealer's."""

import re
from typing import NamedTuple

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.formats.typed_cards import plain
from cribbage_qt.engine.position import Impossible

# Patterns, for `plain` text.
SCORE = r"(?:\*[0-9]{1,9}|[0-9]{1,9}(?: ?\*(?![0-9]))?)(?![0-9*])"
DASH = r"\s*(?:-|to)\s*"
BETWEEN = rf"(?:{DASH}|\s*(?:,\s*the opponents?|[,:/]|and|vs?\.?)\s*|\s+)"


class Scores(NamedTuple):
    points: tuple[int, ...]  # By side, the player's first.
    dealer: int | None = None  # The side with the star.

    def __str__(self) -> str:
        return "-".join(f"{n}{'*' * (side == self.dealer)}" for side, n in enumerate(self.points))


def read(text: str, translate: Translate = english) -> Scores:
    text = plain(text).strip(" ,()[]")
    if not re.fullmatch(rf"{SCORE}(?:{BETWEEN}{SCORE})*", text, re.IGNORECASE):
        said = translate("Position", "“{text}” is not scores, such as 88-97 or 94*-86")
        raise ValueError(said.format(text=text[:40]))
    scores = re.findall(SCORE, text)
    starred = [side for side, score in enumerate(scores) if "*" in score]
    if len(starred) > 1:
        raise Impossible(translate("Position", "only the dealer's score has a star"))
    return Scores(tuple(int(score.strip(" *")) for score in scores), *starred)
