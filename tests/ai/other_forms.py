"""Games and positions of any form."""

from functools import cache, partial

import pytest

from cribbage_qt.ai.players.registry import named
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.replay import walk
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS, THREE_PLAYER, TRAINED_FORMS
from cribbage_qt.engine.view import View
from tests.helpers import card, cards

OTHER_FORMS = LOWBALL, FIVE_CARD, THREE_PLAYER, PARTNERS
each_form = partial(pytest.mark.parametrize, "rules", OTHER_FORMS, ids=lambda rules: rules.name)
each_judge = partial(pytest.mark.parametrize, "rules", TRAINED_FORMS, ids=lambda rules: rules.name)


@cache
def played(rules, level, seed, to_go=None):
    """The record of a game, which starts `to_go` from the game hole."""
    record = new_record(rules, seed % rules.seats, str(seed))
    if to_go:
        record = record._replace(scores=(rules.game_hole - to_go,) * rules.sides, for_last=0)
    return play_game([named(level)] * rules.seats, record)[0].record


def random_turns(rules, seed):
    return walk(played(rules, "random", seed))


def to_throw(rules, hand, dealer_at, scores=None):
    view = View(not dealer_at, scores or (0,) * rules.sides, tuple(sorted(cards(hand))))
    return view._replace(rules=rules, other_dealer=dealer_at or 1)


def to_play(rules, hand, thrown, pile="", scores=None, starter="QC"):
    """In the first round of the play, in which the dealer's left has led."""
    laid = cards(pile)
    places = tuple(range(rules.seats - len(laid), rules.seats))
    view = to_throw(rules, hand, rules.seats - len(laid) - 1, scores)
    return view._replace(
        thrown=cards(thrown), starter=card(starter), plays=laid, pile=laid, places=places
    )
