"""The environment's text render: the agent's seat, and the actions open to it."""

from cribbage_qt.ai.learner.actions import cards_of
from cribbage_qt.ai.ranks import Flags
from cribbage_qt.engine.cards import spell, total
from cribbage_qt.engine.view import View


def describe(view: View, mask: Flags) -> str:
    mine, theirs = view.scores
    lines = [f"You {mine}, opponent {theirs}. You are {'the dealer' if view.dealer else 'pone'}."]
    if not view.must_throw:
        lines.append(f"Thrown: {spell(view.thrown)}. Starter: {view.starter}.")
    if view.plays:
        lines.append(f"Played: {spell(view.plays)}. Count: {total(view.pile)}.")
    if view.hand:
        lines.append(f"Hand: {spell(view.hand)}")
    choices = [f"{action}={spell(cards_of(action, view))}" for action in mask.nonzero()[0].tolist()]
    verb = "Throw" if view.must_throw else "Lay"
    lines.append(f"{verb}: {', '.join(choices)}" if choices else "The episode is over.")
    return "\n".join(lines)
