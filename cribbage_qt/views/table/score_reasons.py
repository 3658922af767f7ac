"""Why a score that surprises people is right."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import JACK, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.record import PERSON
from cribbage_qt.engine.scoring import is_suited
from cribbage_qt.views.table.tableau import Tableau

translate = QCoreApplication.translate


def for_count(counted: events.Counted) -> str:
    shown, kinds = counted.shown, {combo.kind for combo in counted.count.combos}
    ranks = {card.rank for card in (*shown.cards, shown.starter)}
    if Kind.FLUSH not in kinds:
        if is_suited(shown.cards):
            return translate("Reasons", "No flush: in a crib, the starter must match the suit too.")
        if sum(card.suit == shown.starter.suit for card in shown.cards) == 3:
            return translate(
                "Reasons", "No flush: that takes all four of the hand’s own cards in one suit."
            )
    if Kind.RUN not in kinds and {1, 13} <= ranks and ranks & {2, 12}:
        return translate("Reasons", "No run: the ace is low, and never joins the king.")
    if not counted.count.points:
        return translate("Reasons", "No hand can score 19, so players say it for nothing.")
    if shown.seat == PERSON and Kind.NOBS not in kinds:
        if any(card.rank == JACK for card in shown.cards):
            return translate("Reasons", "No nobs: the jack must be of the starter’s suit.")
        if shown.starter.rank == JACK:
            return translate("Reasons", "No nobs: a jack starter scores as his heels instead.")
    return ""


def for_jump(jump: events.Scored) -> str:
    if jump.after < jump.before + jump.points:
        return translate("Reasons", "The game ends at 121, so the rest is not pegged.")
    if jump.source is Source.HEELS:
        return translate("Reasons", "A jack as the starter gives the dealer 2.")
    if jump.source is Source.MUGGINS:
        return translate("Reasons", "Under muggins, points not claimed go to the opponent.")
    for combo in jump.combos if jump.source is Source.PLAY else ():
        ranks = [card.rank for card in combo.cards]
        if combo.kind is Kind.RUN and ranks not in (sorted(ranks), sorted(ranks, reverse=True)):
            return translate("Reasons", "In the play, a run counts in any order.")
        if combo.kind is Kind.THIRTY_ONE:
            return translate("Reasons", "Thirty-one scores 2, with no extra point for the go.")
    return ""


def for_play(table: Tableau) -> str:
    """About the latest score in the play, or a card that looked as if it should have scored."""
    for event in reversed(table.news):
        if isinstance(event, events.Scored) and (reason := for_jump(event)):
            return reason
    pile, spent = table.pile, table.spent
    if len(pile) == 1 and spent and spent[-1].rank == pile[0].rank:
        return translate("Reasons", "No pair: nothing carries over when the count starts again.")
    if len(pile) == 2 and total(pile) == 20 and pile[0].rank != pile[1].rank:
        return translate("Reasons", "Both count ten, but a pair needs the same rank.")
    return ""
