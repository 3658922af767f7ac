"""Player 0's luck, measured directly: each deal and starter against what was to be expected."""

from collections.abc import Iterator

import numpy as np

from cribbage_qt.ai.evaluation import evaluate, ranks, spreads, tables
from cribbage_qt.ai.evaluation.opponent_model import DEALER
from cribbage_qt.ai.evaluation.tables import PEGS
from cribbage_qt.ai.evaluation.throw_wins import HEELS
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.review.findings import CardLuck
from cribbage_qt.engine.cards import DECK, JACK, Card
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.replay import walk
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.engine.view import View


def card_luck(record: Record) -> CardLuck:
    totals = (sum(part) for part in zip(CardLuck(), *by_deal(record), strict=True))
    return CardLuck._make(round(total, evaluate.WIN_PLACES) + 0.0 for total in totals)


def by_deal(record: Record) -> Iterator[CardLuck]:
    dealt = (turn for turn in walk(record) if turn.move is None)
    for turn, deal in zip(dealt, record.deals, strict=True):
        mine, theirs = (_deal_luck(turn.after.view(player)) for player in (0, 1))
        starter = starter_luck(deal, turn.seat, turn.after.scores) if all(deal.thrown) else 0.0
        yield CardLuck(mine, -theirs, starter)


def _deal_luck(view: View) -> float:
    """The chance with the best throw, less the chance before the deal."""
    return advise(view).win - evaluate.win_chance(view.scores, view.dealer)


def starter_luck(deal: Deal, dealer: int, scores: tuple[int, ...]) -> float:
    """The chance with this starter, less its mean over the 40 that were as likely.

    It is reckoned with every card face up, and averages exactly nothing whatever was thrown.
    """
    dealt = {card for hand in deal.hands for card in hand}
    chances = {
        card: _dealers_chance(deal, dealer, scores, card) for card in DECK if card not in dealt
    }
    luck = chances[deal.starter] - sum(chances.values()) / len(chances)
    return -luck if dealer else luck


def _dealers_chance(deal: Deal, dealer: int, scores: tuple[int, ...], starter: Card) -> float:
    """If the dealer's four cards peg as they usually do."""
    mine, theirs = scores[dealer] + HEELS * (starter.rank == JACK), scores[1 - dealer]
    need, their_need = GAME_HOLE - mine, GAME_HOLE - theirs
    if need <= 0:
        return 1.0
    crib = count_hand(deal.thrown[0] + deal.thrown[1], starter, crib=True).points
    mine += count_hand(deal.kept(dealer), starter).points + crib
    theirs += count_hand(deal.kept(1 - dealer), starter).points
    # [what the dealer pegs, what pone does]
    wins = spreads.after_show(True)[mine : mine + PEGS, theirs : theirs + PEGS].copy()
    keep, pegging = ranks.holding(deal.kept(dealer)) - ranks.KEEPS.start, tables.pegging()
    wins[need:] = 1
    if max(need, their_need) < PEGS:
        wins[need:, their_need:] = pegging.first[DEALER, keep, need - 1, their_need - 1] / 255
    return float((wins * pegging.chances(DEALER, np.array([keep]))).sum())
