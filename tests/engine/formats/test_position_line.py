from random import Random

import pytest

from cribbage_qt.analysis.hidden_cards import dealt_around
from cribbage_qt.engine.formats.position_line import dumps, loads
from cribbage_qt.engine.formats.position_parts import LONGEST
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.position import Task, game_at, position_of, view_of
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.model.game.positions import position_after
from cribbage_qt.model.game.prompt import Seating
from tests.helpers import ROOT, code_blocks, random_game
from tests.past_games import of_form

PEG = "4H 5D 6C JS, pone, starter 2C, plays"


def test_every_decision_of_a_game_comes_back_from_its_line_as_the_same_view():
    seen = 0
    for seed in range(12):
        for game, _ in random_game(seed):
            for seat in game.to_move if game.phase is not Phase.CLAIM else ():
                view = game.view(seat)
                position = loads(dumps(position_of(view)))
                assert view_of(position) == view
                assert game_at(position).scores == view.scores
                seen += 1
    assert seen > 500


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_in_every_form_a_view_comes_back_from_its_line_and_from_its_table(rules):
    record, dice = of_form(rules), Random(0)
    for move in list(decisions(record))[:90]:
        position = position_of(move.view)
        assert loads(dumps(position)) == position
        assert view_of(position) == move.view
        story = replay(move.before.record)[1]
        assert position_after(Seating.of(record), story, move.seat) == position
        if dice.random() < 0.15:
            assert dealt_around(position, dice).view(0) == move.view


def test_the_documented_lines_are_as_the_program_writes_them():
    blocks = code_blocks(ROOT / "docs/reference/formats.md", "text")
    (block,) = [b for b in blocks if "pone, scores" in b]
    lines = block.splitlines()
    assert [dumps(loads(line)) for line in lines] == lines
    assert [loads(line).task for line in lines] == [Task.COUNT] * 2 + [Task.THROW] + [Task.PEG] * 2


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("5h5d6c7sjdkc Pone 88-97", "5D 5H 6C 7S JD KC, pone, scores 88-97"),
        ("My crib: 5♥ 5♦ 6♣ 7♠ J♦ K♣.\r\n", "5D 5H 6C 7S JD KC, dealer, scores 0-0"),
        (
            "5D 5H 6C 7S JD KC: the opponent's crib, you 3, the opponent 5",
            "5D 5H 6C 7S JD KC, pone, scores 3-5",
        ),
        ("5H KC KD 2S, starter 7H: 6", "2S 5H KC KD, starter 7H"),
        ("crib 2H 4H 6H 8H with KS", "2H 4H 6H 8H, starter KS, crib"),
        ("cut = 6D, 9S 10D JD 6C", "6C 9S TD JD, starter 6D"),
        ("5 5 6 7 (J)", "5D 5H 6S 7C, starter JC"),
        (
            "4 5 6 J dealer cut 2 played 4 4 10 score 7 to 9",
            "4D 5H 6S JD, dealer, scores 7-9, starter 2C, plays 4C 4D TH",
        ),
        (
            "AC 2C 3D 9H KS, pone, game Five Card, stakes [2, 1, 0, −1]",
            "AC 2C 3D 9H KS, pone, scores 0-0, game five-card, stakes 2 1 0 -1",
        ),
    ],
)
def test_a_line_is_read_as_players_write_it(typed, line):
    assert dumps(loads(typed)) == line
    assert loads(line) == loads(typed)


def test_bare_ranks_make_no_flush_and_no_nobs():
    for ranks, points in (("2 4 6 8 Q", 0), ("J 2 4 8 Q", 0), ("2 4 J J 8", 2), ("5 5 5 J 5", 28)):
        position = loads(ranks)
        assert count_hand(position.cards, position.starter).points == points


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "4 cards are needed, not 0"),
        ("5H 5D 6C 7S JD KC", "dealer or pone"),
        ("5H 5D 6C 7S JD KC dealer pone", "not both"),
        ("5H 5D 6C 7S JD KC pone scores 121-3", "not 121"),
        ("5H 5D 6C 7S JD KC pone scores 12", "2 scores"),
        ("5H 5D 6C 7S JD ZZ pone", "'ZZ' is not a card"),
        ("5H 5D 6C 7S JD pone 1-2 game three-player", "3 scores"),
        ("5H 5D 6C 7S JD, dealer at 4, game partners", "to 3 on your right"),
        ("4H 5D 6C JS, dealer, cut 2C, plays KD QD, laid by 1, game partners", "give 2 seats"),
        ("4H 5D 6C JS, dealer, cut 2C, plays KD 4H, game partners", "4H is laid out of turn"),
        ("5H 5D 6C 7S", "the starter is needed"),
        ("5H 5D 6C 7S cut 5H", "5H appears twice"),
        ("5H 5D 6C 7S cut 4", "all suits, or none"),
        ("5 5 5 5 cut 5", "only four"),
        ("5H 5D 6C 7S cut 4H cut 3H", "which card is the starter"),
        (f"{PEG} 9S", "9S is not one of your cards"),
        (f"{PEG} 4H 5D", "5D is one of your cards"),
        (f"{PEG} 4H", "the opponent's turn"),
        (f"{PEG} 4H 2C", "2C appears twice"),
        (f"{PEG} JS KD 6C QD", "QD is not one of your cards"),
        (f"{PEG} 4H KD 5D QD 6C 9S JS 9D", "the play is over"),
        (f"{PEG} 4H AD 5D AS 6C AH JS AC 2D", "2D is one card too many"),
        (f"{PEG} 4H 9S, thrown KD", "2 cards, not 1"),
        ("A 2 6 J, pone, cut 3, plays J K 6 2", "tell your cards from theirs"),
        ("4H 5D 6C JS, dealer, starter 2C", "pone leads"),
        ("5H " * LONGEST, "too long"),
    ],
    ids=lambda value: value[:40],
)
def test_a_line_that_is_no_position_is_refused_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        loads(line)


def test_other_suits_change_no_count():
    position = loads("2H 4H 6H JH, starter 5H")
    other = position.in_suits("SCDH")
    assert dumps(other) == "2D 4D 6D JD, starter 5D"
