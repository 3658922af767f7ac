import json

import pytest

from cribbage_qt.analysis.statistics.summaries import summarise
from cribbage_qt.api import Game
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import start
from cribbage_qt.engine.match import GameResult, result_of
from cribbage_qt.engine.record import new_record, turned_to
from cribbage_qt.engine.replay import RecordError, replay
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS, STANDARD, THREE_PLAYER
from tests.helpers import SAMPLES


def resigned(rules, scores, seat):
    blank = new_record(rules, seed="resigning")._replace(scores=scores)
    return start(blank).deal_next()[0].resign(seat)[0]


@pytest.mark.parametrize(
    ("rules", "scores", "seat", "result"),
    [
        (STANDARD, (10, 110), 0, GameResult(1, 0, 100)),
        (STANDARD, (110, 10), 0, GameResult(1, 0, 0)),
        (LOWBALL, (110, 10), 0, GameResult(1, 0, 100)),
        (PARTNERS, (5, 5), 2, GameResult(1, 0, 0)),
        (THREE_PLAYER, (90, 20, 30), 0, GameResult(2, 0, 0)),
        (THREE_PLAYER, (40, 20, 40), 1, GameResult(2, 0, 0)),
    ],
)
def test_the_best_placed_other_side_wins_with_no_skunk_from_any_seat(rules, scores, seat, result):
    game = resigned(rules, scores, seat)
    assert result_of(game) == result
    turned = replay(turned_to(1, game.record))[0]
    assert turned.winner == (result.winner - 1) % rules.sides
    summary = summarise(game.record, seat)
    assert (summary.won, summary.skunk, summary.dealer_deals + summary.pone_deals) == (False, 0, 0)


def test_a_resigned_record_is_format_4_and_comes_back_whole():
    record = resigned(STANDARD, (0, 0), 0).record
    written = json.loads(text := record_file.dumps(record))
    assert (written["format"], written["resigned"], record_file.loads(text)) == (4, 0, record)
    assert (Game.loads(text).winner, Game.loads(text).dumps()) == (1, text)


def test_the_sample_of_format_4_reads():
    game, _ = replay(record_file.read(SAMPLES / "resigned.crib"))
    assert (game.winner, game.skunk, game.record.resigned) == (1, 0, 0)


def test_a_head_start_in_five_card_keeps_its_three_for_last():
    game = start(new_record(FIVE_CARD)._replace(scores=(9, 0)))
    assert replay(record_file.loads(record_file.dumps(game.record)))[0].scores == (9, 3)


@pytest.mark.parametrize(
    ("sample", "changes", "cause"),
    [
        ("unfinished", {"format": 3}, '"resigned" needs "format": 4'),
        ("unfinished", {"resigned": 2}, '"resigned" must be a whole number from 0 to 1'),
        ("unfinished", {"deals": []}, "before the first deal"),
        ("finished", {}, "after the game ended"),
    ],
)
def test_a_resignation_that_cannot_be_is_refused(sample, changes, cause):
    written = json.loads((SAMPLES / f"{sample}.crib").read_text()) | {"format": 4, "resigned": 0}
    with pytest.raises(RecordError, match=cause):
        record_file.loads(json.dumps(written | changes))
