"""Hard: takes whatever the evaluation gives the best chance of winning, or at stakes, the most.

Far from the end of the board, a move that gives up points does not win more often. So there
Hard first sets aside the moves that are clearly short of points, and one left needs no search.
Nor does a skunk ask for anything but points as yet, so the stakes are left until near the end.
"""

from cribbage_qt.ai.evaluation import evaluate, ranks, tables
from cribbage_qt.ai.evaluation.throw_means import Throws
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import WIN_OR_LOSE, View

# From this score, for either player, every move is weighed.
NEAR_THE_END = 90
# Before it, how many points a throw or a first card may give up and still be weighed.
THROW_MARGIN = 0.3
CARD_MARGIN = 0.3


class HardPlayer:
    def throw(self, view: View) -> Cards:
        if max(view.scores) < NEAR_THE_END and len(throws := _likely_throws(view)) == 1:
            return throws[0]
        return evaluate.throws(_as_weighed(view))[0].throw

    def play(self, view: View) -> Card:
        cards = view.playable
        if max(view.scores) < NEAR_THE_END and not view.laid:
            cards = _likely_first_cards(view)
        if len({card.rank for card in cards}) == 1:
            return cards[0]
        return evaluate.plays(_as_weighed(view), cards)[0].card


def _as_weighed(view: View) -> View:
    return view if max(view.scores) >= NEAR_THE_END else view._replace(stakes=WIN_OR_LOSE)


def _likely_throws(view: View) -> list[Cards]:
    seat = int(view.dealer)
    options = Throws(view.hand, tables.throw_model().pairs[1 - seat])
    points = (options.net(view.dealer) + tables.pegging().net[seat].take(options.fours)).round(9)
    # Throws that differ only in their suits and are worth the same count as one.
    worth = dict(zip(points[::-1].tolist(), options.throws[::-1], strict=True))
    best = max(worth)
    return [throw for points, throw in worth.items() if points >= best - THROW_MARGIN]


def _likely_first_cards(view: View) -> Cards:
    lead = view.plays[0].rank - 1 if view.plays else ranks.NO_CARD
    shortfalls = tables.openings()[lead, ranks.holding(view.hand) - ranks.KEEPS.start] / 100
    cards = zip(sorted(view.hand), shortfalls, strict=True)
    return tuple([card for card, shortfall in cards if shortfall <= CARD_MARGIN])
