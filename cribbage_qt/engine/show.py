"""The order of the show."""

from cribbage_qt.engine.events import Shown
from cribbage_qt.engine.record import Deal
from cribbage_qt.engine.rules import Rules


def counter_at(place: int, dealer: int, rules: Rules) -> tuple[int, bool]:
    """Who counts at this place in the show, from 0, and whether it is the crib that they count."""
    return (dealer, True) if place == rules.seats else (rules.left_of(dealer, place + 1), False)


def shown_at(place: int, deal: Deal, dealer: int, rules: Rules) -> Shown:
    seat, crib = counter_at(place, dealer, rules)
    return Shown(seat, crib, deal.crib if crib else deal.kept(seat), deal.starter)
