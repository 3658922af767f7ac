from contextlib import suppress
from random import Random

import pytest

from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import TRAINED_FORMS
from cribbage_qt.engine.seen import imagined, seen_by


@pytest.mark.parametrize("rules", TRAINED_FORMS, ids=str)
def test_stand_ins_give_the_same_scores_and_look_the_same_from_the_seat(rules):
    dice, drawn, moments = Random(1), 0, 0
    first = start(
        new_record(rules, seed="seen")._replace(scores=(rules.game_hole - 50,) * rules.sides)
    )
    for game, _ in play_on(first, lambda game, seat: dice.choice(game.legal_moves(seat))):
        if game.phase is not Phase.OVER:
            seat, moments = dice.randrange(rules.seats), moments + 1
            seen = seen_by([seat], game)
            twin = replay(imagined(first.record, seen))[0]
            assert (seen_by([seat], twin), twin.view(seat)) == (seen, game.view(seat))
            with suppress(ValueError):
                drawn += seen_by([seat], replay(imagined(first.record, seen, dice))[0]) == seen
    assert drawn > 0.95 * moments > 20
