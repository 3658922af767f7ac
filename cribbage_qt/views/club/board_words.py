"""What the peg board says."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.events import Scored
from cribbage_qt.engine.scoring import BEST_HAND, NO_HAND_SCORES
from cribbage_qt.model.game.prompt import Prompt
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.table.snapshot import Words
from cribbage_qt.views.table.table_words import with_match
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.players import Players

translate = QCoreApplication.translate

_NEARLY_OUT = 16  # Holes: an ordinary deal for the dealer.


class Said(NamedTuple):
    headline: str
    detail: str
    button: str


def said(table: TableState, asked: Prompt, players: Players) -> Said:
    words = Words()
    if won := table.won:
        result, margin = narration.result(won, players), narration.margin(won, players)
        words = Words(result=result, result_detail=margin)
    if asked.standing:
        words = with_match(words, asked.standing, players)
    if won:
        goes_on = asked.standing and not asked.standing.is_over
        button = translate("Table", "Next game") if goes_on else translate("Table", "Play again")
        margin, _, match = words.result_detail.partition("\n")
        return Said(f"{words.result}  {margin}" if match else words.result, match or margin, button)
    crib, standing = players.hand(table.dealer or 0, True), words.standing.replace("\n", ": ")
    if table.scores == table.seating.start:
        how = translate("Board", "If another has it, pass the crib.")
        return Said(crib, standing or how, translate("Board", "Pass the crib"))
    jump = next((one for one in reversed(table.news) if isinstance(one, Scored)), None)
    headline = f"{players.side(jump.side)} +{jump.points}" if jump else crib
    return Said(
        headline, _skunk_warning(table, players) or standing, translate("Table", "Next deal")
    )


def role(table: TableState, players: Players, side: int) -> str:
    """The tag on a side's plate."""
    rules, dealer = table.rules, table.dealer or 0
    if table.won:
        how = "", translate("Board", "Skunked"), translate("Board", "Double skunked")
        return how[table.won.skunks[side]]
    if rules.side_of(dealer) != side:
        return ""
    return translate("Board", "Crib") if rules.seats == rules.sides else players.hand(dealer, True)


def doubt(points: int) -> str:
    """Why a score looks wrong, if it does."""
    if points == NO_HAND_SCORES[0]:
        return translate("Board", "No hand scores 19: players say it for nothing.")
    if points in NO_HAND_SCORES or points > BEST_HAND:
        return translate("Board", "No hand scores {points}.").format(points=points)
    return ""


def _skunk_warning(table: TableState, players: Players) -> str:
    rules, last = table.rules, min(table.scores)
    if max(table.scores) < rules.game_hole - _NEARLY_OUT or not rules.skunk(last):
        return ""
    text = translate("Board", "{side}: {holes} more to pass the skunk line.")
    holes = max(rules.skunk_lines) + 1 - last
    return text.format(side=players.side(table.scores.index(last)), holes=holes)
