"""The sizes of the networks' inputs, found by asking for the features of one position."""

import numpy as np

from cribbage_qt.ai.judge import play_features, throw_features
from cribbage_qt.ai.judge.features import Moves, Positions
from cribbage_qt.ai.judge.playouts import Seen
from cribbage_qt.ai.judge.tables import Tables
from cribbage_qt.ai.training.counting import Counts
from cribbage_qt.engine.rules import Rules


def input_shapes(rules: Rules) -> dict[str, tuple[int, int]]:
    """By network: the size of its vocabulary, and how many figures it is shown."""
    tables, one = Tables(rules, Counts(rules).habits()), np.zeros(1, int)
    by_seat, needs = np.zeros((rules.seats, 1), int), np.full((rules.sides, 1), rules.game_hole)
    dealer = one + rules.seats - 1  # Far from home, it has the last trait of every vocabulary.
    an_ace = Seen._make([dealer, one + 1, *[one] * 5, *[by_seat] * 3, needs])
    throws = throw_features.Throws(tables, np.arange(rules.dealt)[None], dealer, needs)
    shown: dict[str, Moves | Positions] = {
        "throw": throws.moves,
        "play": play_features.cards_laid(tables, an_ace, one, one),
        "undealt": throw_features.before_deal(tables, needs),
        "thrown": throws.positions(one),
        "playing": play_features.moments(tables, an_ace),
    }
    return {name: (int(each.traits.max()) + 1, len(each.figures)) for name, each in shown.items()}
