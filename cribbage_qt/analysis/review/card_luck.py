"""Player 0's luck, measured directly: each deal and starter against what was to be expected.

A partner's luck counts as one's own, and of two rivals, half of each one's counts against.
"""

from collections.abc import Iterator
from statistics import fmean

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.judge.options import WIN_PLACES
from cribbage_qt.ai.turn_order import shares
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.review.findings import CardLuck
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import walk
from cribbage_qt.engine.view import View


def card_luck(record: Record) -> CardLuck:
    totals = (sum(part) for part in zip(CardLuck(), *by_deal(record), strict=True))
    return CardLuck._make(round(total, WIN_PLACES) + 0.0 for total in totals)


def by_deal(record: Record) -> Iterator[CardLuck]:
    """A starter's luck averages exactly nothing, whatever was thrown."""
    rules, games = record.rules, [turn.after for turn in walk(record) if turn.move is None]
    dealt = list(zip(record.deals, games, strict=True))
    turned = [(deal, game.dealer, game.scores) for deal, game in dealt if all(deal.thrown)]
    by_starter = iter(evaluate.starter_chances(turned, rules))
    for deal, game in dealt:
        own, *others = (
            shares(0, rules)[rules.side_of(seat)] * _deal_luck(game.view(seat))
            for seat in range(rules.seats)
        )
        chances = next(by_starter, None)
        starter = chances[deal.starter] - fmean(chances.values()) if chances else 0.0
        yield CardLuck(own, sum(others), starter)


def _deal_luck(view: View) -> float:
    """The chance with the best throw, less the chance before the deal."""
    return advise(view).win - evaluate.before_deal(view.scores, view.dealer_at, view.rules)
