"""Positions as forums and club newsletters write them."""

import re
from random import Random

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.formats.position_line import dumps, loads, read
from cribbage_qt.engine.position import position_of
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.rules import FORMS
from tests.past_games import of_form

SIX = "5 5 6 7 J K"
PONE = "K 7 2 4, pone, cut 6, plays"


def without_suits(line):
    return re.sub(r"(?<=[A2-9TJQK])[CDHS]", "", dumps(loads(line)))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (f"{SIX} 94*-86", "dealer, scores 94-86"),
        (f"{SIX} 86–94*", "pone, scores 86-94"),
        (f"*94-86: {SIX}, my crib", "dealer, scores 94-86"),
        (f"{SIX}, 94* 86", "dealer, scores 94-86"),
        (f"{SIX} (5 to 9*)", "pone, scores 5-9"),
        (f"{SIX}\u202f86\u2009-\u200994*", "pone, scores 86-94"),
        (f"{SIX} 88-97 pone", "pone, scores 88-97"),
        (f"{SIX} pone 7-9", "pone, scores 7-9"),
        (f"{SIX} pone stakes .5 .25 0 0.", "pone, scores 0-0, stakes 0.5 0.25 0 0"),
        (f"I am the dealer at 7-9 with {SIX}", "dealer, scores 7-9"),
        (f"pone, scores 8 9 {SIX}", "pone, scores 8-9"),
        ("pone 5-5-6-7-J-K", "pone, scores 0-0"),
        ("55-67 JK pone", "pone, scores 0-0"),
        ("5-5-6-J (7-K) pone", "pone, scores 0-0"),
    ],
)
def test_scores_and_seats_are_told_from_cards(typed, meant):
    assert without_suits(typed) == f"{SIX}, {meant}"


@pytest.mark.parametrize(
    "typed",
    [
        "3-5-10-10 (7-9) + 6, 94*-86, plays K (10), 5 (15-2), 5 (20-2)",
        "3-5-10-10 (7-9) (6) 94*-86 plays K [10] 5 [15 for 2] 5 20",
        "94*-86. 3-5-10-10 (7-9) with a 6 cut. Plays: K, 5 for 2, 5 20-2",
        "Dealt 3 5 7 9 10 10 at 94*-86, tossed a 7 and a 9, cut a 6, K led, 5, 5",
        "My deal, 94-86. I kept 3-5-10-10 and tossed 7-9 to my crib. The cut was a 6. "
        "Pone led a K, I played a 5, he played a 5.",
        "94*-86, kept 3 5 T T, threw 7 9, pone led K, dealer played 5, pone played 5, with a 6 cut",
    ],
)
def test_one_position_is_read_from_every_way_of_writing_it(typed):
    assert without_suits(typed) == (
        "3 5 T T, dealer, scores 94-86, starter 6, thrown 7 9, plays K 5 5"
    )
    assert loads(typed).seats == (1, 0, 1)


@pytest.mark.parametrize(
    "plays", ["K 10 7 go 2 9", "K 10 7 go 2 go 9", "K (10) 10 (20) 7 (27) 2 (29-1) 9 (9)"]
)
def test_a_go_is_no_card(plays):
    position = loads(f"{PONE} {plays}")
    assert [card.rank for card in position.plays] == [13, 10, 7, 2, 9]
    assert position.seats == (0, 1, 0, 0, 1)


def test_a_go_tells_whose_bare_rank_was_laid():
    line = "A 2 6 J, pone, cut 3, plays J K 6 {} 2"
    assert loads(line.format("go")).seats == (0, 1, 0, 0)
    assert loads(line.format("he played")).seats == (0, 1, 0, 1)
    assert loads(line.format("") + ", laid by 0 1 0 1").seats == (0, 1, 0, 1)


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("5 5 6 7 J, 20-31*-26, game three-player", 1),
        ("5 5 6 7 J, 20-31-26*, their crib, game three-player", 2),
        ("5 5 6 7 J, 20*-31, partner’s crib, game partners", 2),
        ("5 5 6 7 (J), cut 2, 20-31*, pone, game partners", 3),
    ],
)
def test_among_three_or_four_the_star_and_the_words_give_the_dealer(line, seat):
    assert loads(line).dealer_at == seat


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{SIX}, pone, 94*-86", "disagrees with the star in 94[*]-86"),
        (f"{SIX}, 94*-86*", "only the dealer's score has a star"),
        (f"{SIX}, 94*-86, scores 94-87", "“scores” twice"),
        (f"{SIX}, partner's crib", "only the game of partners"),
        ("5 5 6 7 J, 20*-31, game partners", "say who dealt"),
        ("5 5 6 7 J, their crib, game three-player", "say who dealt"),
        (f"{PONE} K (10) 10 (21)", "the count after the 10 is 20, not 21"),
        (f"{PONE} K 10 7 2 (29) 9 (38)", "the count after the 9 is 9, not 38"),
        (f"{PONE} K Q-21", "the count after the Q is 20, not 21"),
        (f"{PONE} K 5 (15-3)", "the 5 pegs 2, not 3"),
        (f"{PONE} K 10 7 (27-1) 2", "the 7 pegs 0, not 1"),
        (f"{PONE} (10) K 5", "a count comes after its card"),
        (f"{PONE} go K 5", "no go when the count is 0"),
        (f"{PONE} K 10 go 7", "no go when the count is 20"),
        (f"{PONE} K 10 7 4 go 9", "no go when the count is 31"),
        (f"{PONE} K 10 7 go 3", "no go after the 7"),
        ("10 2 8 9, dealer, cut 6, plays K 10 7 go", "no go after the 7"),
        ("4 5 6 J, dealer, cut 2, I led a 9", "the 9 was not laid by “I”"),
        ("K 9 8 7, pone, cut 6, plays K Q 5 go go 3 2 7, game three-player", "not your turn yet"),
        (f"{PONE} K 5, laid by 0 0", "“laid by” is 0 for your cards"),
        (f"{PONE} K 5, thrown 3 3, thrown 8 8", "“thrown” twice"),
    ],
)
def test_what_cannot_be_or_is_unclear_is_refused_by_name(line, cause):
    with pytest.raises(ValueError, match=cause):
        loads(line)


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_a_real_play_told_with_its_counts_and_goes_needs_nothing_else(rules):
    goes = 0
    for move in list(decisions(of_form(rules)))[:70]:
        told = []
        for event in replay(move.before.record)[1]:
            if isinstance(event, events.Dealt):
                told = []
            elif isinstance(event, events.Played):
                told.append(f"{event.card} ({event.count})")
            elif isinstance(event, events.SaidGo):
                told.append("go")
        if move.view.plays:
            position = position_of(move.view)
            line = dumps(position._replace(plays=(), laid_by=()))
            assert loads(f"{line}, plays {' '.join(told)}") == position
            goes += "go" in told
    assert goes or rules.one_count


def test_any_text_gives_a_position_or_a_value_error():
    dice, results = Random(1), set()
    starts = ["", SIX, f"{PONE} K", "4 5 6 J, pone, cut 2, game partners, plays 4 K Q"]
    pieces = [*"5aK4(),-*+{\0", "10", "94*-86", "(15-2)", "go", "led", "I", "cut", "with", "tossed"]
    pieces += ["pone", "my crib", "scores", "stakes", "game", "laid by", "dealer at 1", "22", "for"]
    for _ in range(1500):
        line = dice.choice([" ", " ", ""]).join(dice.choices(pieces, k=dice.randrange(6)))
        try:
            results.add(read(f"{dice.choice(starts)} {line}").task)
        except ValueError:
            results.add(ValueError)
    assert len(results) == 4
