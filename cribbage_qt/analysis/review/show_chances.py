"""Player 0's chance through the show."""

import numpy as np

from cribbage_qt.ai.evaluation import belief, play_wins, spreads, tables
from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.record import Deal
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.engine.view import View


class ShowChances:
    """A deal whose play is over, so that both hands are known and only the crib is not."""

    def __init__(self, deal: Deal, dealer: int) -> None:
        self._deal, self._dealer = deal, dealer
        self._crib = self._spread(0, deal.thrown[0])

    def chance(self, scores: tuple[int, ...], counted: int) -> float:
        """With this many of the two hands counted."""
        return float(self._crib @ self.by_crib(scores, counted))

    def by_crib(self, scores: tuple[int, ...], counted: int) -> Floats:
        """[points in the crib]: the chance."""
        totals = list(scores)
        for player in (1 - self._dealer, self._dealer)[counted:]:
            totals[player] += count_hand(self._deal.kept(player), self._deal.starter).points
        cribs, own = np.arange(spreads.SPREAD), self._dealer == 0
        wins: Floats = spreads.after_show(own)[
            totals[0] + cribs * own, totals[1] + cribs * (not own)
        ]
        return wins

    def due_to_their_throw(self, scores: tuple[int, ...], their_best: Cards) -> float:
        """What the opponent's throw could be expected to do to the crib, beside its best throw.

        That much of the crib is the opponent's decision, and not luck.
        """
        made = self._spread(1, self._deal.thrown[1])
        return float((made - self._spread(1, their_best)) @ self.by_crib(scores, 2))

    def _spread(self, player: int, thrown: Cards) -> Floats:
        """[points]: the crib, as a player who had thrown these would expect it."""
        deal, dealer = self._deal, player == self._dealer
        kept = tuple(card for card in deal.hands[player] if card not in thrown)
        view = View(dealer, (0, 0), (), kept, thrown, deal.starter, kept + deal.kept(1 - player))
        others = tables.throw_model().pairs[int(not dealer)]
        return play_wins.crib_spread(view, deal.starter, belief.unseen_cards(view), others)
