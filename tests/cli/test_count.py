import pytest

from tests.helpers import json_output, output, refusal


@pytest.mark.parametrize(
    "arguments",
    [["5H", "5D", "TC", "JS", "5S"], ["5h,5d, 10c js 5s"], ["5♥ 5♢", "10♣\ufe0f,", "J♠", "5S"]],
)
def test_cards_come_in_one_argument_or_many(capsys, arguments):
    result = json_output(capsys, "count", *arguments)
    assert result["points"] == 21
    assert result["call"].endswith("fifteen 14, three of a kind is 20, and his nobs is 21")


def test_people_are_shown_the_cards_of_each_part(capsys):
    lines = [line.split() for line in output(capsys, "count", "5H KC KD 2S 7H").splitlines()]
    assert [" ".join(words) for words in lines] == [
        "5H KC KD 2S, starter 7H: 6",
        "2 fifteen 5H KC",
        "2 fifteen 5H KD",
        "2 a pair KC KD",
        "Fifteen 2, fifteen 4, and a pair is 6",
    ]


def test_a_crib_without_its_flush_says_why(capsys):
    assert json_output(capsys, "count", "2H 4H 6H 8H KS")["points"] == 4
    result = json_output(capsys, "count", "2H 4H", "--crib", "6H 8H KS")
    assert result["points"] == 0
    assert "starter must be of the same suit" in result["note"]


@pytest.mark.parametrize(
    ("ranks", "points"),
    [("2 4 6 8 k", 0), ("5 5 5 J 5", 28), ("J J J 2 10", 6), ("J J 2 2 2", 8), ("J J J 2 J", 12)],
)
def test_bare_ranks_get_suits_that_add_nothing(capsys, ranks, points):
    assert json_output(capsys, "count", ranks)["points"] == points
    assert "no flush and no nobs" in output(capsys, "count", ranks)


def test_four_bare_jacks_cannot_avoid_nobs(capsys):
    result = json_output(capsys, "count", "J J J J 2")
    assert result["points"] == 13
    assert "nobs cannot be avoided" in result["note"]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("5H 5D 5C JS", "5 cards are needed, not 4"),
        ("5H 5D 5C JS 5S 6S", "5 cards are needed, not 6"),
        ("", "5 cards are needed, not 0"),
        ("5H 5D 5C JS 5h", "5H appears twice"),
        ("5H 5D 5C JS 1S", "'1S' is not a card"),
        ("5 5 6 7 JS", "Give all suits, or none"),
        ("5 5 6 with a 9 cut", "5 cards are needed, not 4"),
        ("3-5-10-10 (7-9)", "the starter is needed"),
        ("2H 4H 6H 8H KS, my crib", "say just “crib”"),
        ("5 5 5 5 5", "only four cards of rank 5"),
    ],
)
def test_bad_cards_are_refused(capsys, cards, cause):
    assert cause in refusal(capsys, "count", cards)


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("4-4-4-4-7", 24),
        ("44447", 24),
        ("A7777", 24),
        ("3♠ 4♥ 5♠ 6♥ + 5♥", 14),
        ("5 5 6 7 (J)", 12),
        ("cut 5S: JS 5H 5D 5C", 29),
        ("(JS) 5S 5H 5D 5C", 28),
        ("hand 2H 4H 6H 8H with KS", 4),
        ("crib 2H 4H 6H 8H with KS", 0),
        ("2H 4H 6H 8H, starter KS, crib", 0),
        ("4-5-5-6 with a 9 cut", 14),
        ("kept 3-5-10-10 (7-9), cut a 5", 12),
    ],
)
def test_hands_are_counted_as_players_write_them(capsys, cards, points):
    assert json_output(capsys, "count", *cards.split())["points"] == points


def test_its_own_first_line_is_read_back(capsys):
    printed = output(capsys, "count", "5H KC KD 2S 7H")
    assert output(capsys, "count", printed.splitlines()[0]) == printed


def test_a_five_card_hand_has_three_cards_and_its_crib_four(capsys):
    five_card = "count", "--game", "five-card"
    assert json_output(capsys, *five_card, "2H 4H 6H KS")["points"] == 3
    assert json_output(capsys, *five_card, "2H 4H 6H KH")["points"] == 4
    assert json_output(capsys, *five_card, "(6) 5 5 J")["points"] == 6
    assert json_output(capsys, *five_card, "2H 4H 6H 8H KH", "--crib")["points"] == 5
    assert "4 cards are needed, not 5" in refusal(capsys, *five_card, "2H 4H 6H 8H KH")
