import json
from random import Random

import pytest

from cribbage_qt.engine import Card, parse_cards
from cribbage_qt.engine.cards import DECK, names, spell
from cribbage_qt.engine.formats.typed_cards import parse_card, read
from cribbage_qt.views.text.names import card_name, card_sign


def written(text):
    return " ".join(map(str, read(text).checked().written))


@pytest.mark.parametrize(
    "text",
    [
        *("TD JC", "td jc", "10D,Jc", " 10d ,\tJC,\n", "10♦ J♣", "T♢ j♧", "10♦\ufe0f J♣\ufe0f"),
        *("TD-JC", "TD/JC", "tdjc", "10♦J♣", "0♦ J♣", "10 D; J C.", "TD\xa0JC", "\u200eTD\u200bJC"),
        *("10 of diamonds and the Jack of Clubs", "ten-of-diamonds, knave clubs", "TD + JC"),
        *("TD\u2028JC", "TD\u1680JC", "TD\u2011JC", "TD\u2012JC", "I led a TD and a JC"),
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert parse_cards(text) == [Card(10, "D"), Card(11, "C")]


def test_each_suit_symbol_names_its_own_suit():
    assert spell(parse_cards("A♣ A♦ A♥ A♠ 2♧ 2♢ 2♡ 2♤")) == "AC AD AH AS 2C 2D 2H 2S"


@pytest.mark.parametrize(
    "printed",
    [
        spell,
        repr,
        lambda cards: repr(list(cards)),
        lambda cards: json.dumps(names(cards)),
        lambda cards: "".join(names(cards)).lower(),
        lambda cards: " ".join(map(card_sign, cards)),
        lambda cards: ", ".join(map(card_name, cards)),
    ],
)
def test_whatever_the_program_prints_is_read_back(printed):
    assert parse_cards(printed(DECK)) == list(DECK)
    assert parse_cards(printed(DECK[:1])) == list(DECK[:1])


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("2-5-5-6-Q-Q", "2 5 5 6 Q Q"),
        ("44447", "4 4 4 4 7"),
        ("A7777", "A 7 7 7 7"),
        ("5510jq", "5 5 T J Q"),
        ("a 2 3 4 with a 9 cut", "A 2 3 4 9"),
        ("kept a 2 3 4, cut a 9", "A 2 3 4 9"),
        ("holding a 4-5-5-6 with A cut", "4 5 5 6 A"),
        ("with 4 5 5 6 9", "4 5 5 6 9"),
        ("5 5 5 J: 5", "5 5 5 J 5"),
        ("(J) five, five, six, seven", "5 5 6 7 J"),
    ],
)
def test_bare_ranks_are_read_with_or_without_gaps(text, ranks):
    assert written(text) == ranks


@pytest.mark.parametrize(
    "text",
    [
        *("3♠ 4♥ 5♠ 6♥ + 5♥", "3S 4H 5S 6H cut = 5H", "3S 4H 5S 6H | 5H", "3S 4H 5S 6H (5H)"),
        *("3S 4H 5S 6H, starter 5H", "3S 4H 5S 6H, starter 5H: 14", "hand 3S 4H 5S 6H with 5H"),
        *("5H | 3S 4H 5S 6H", "[5H] 3S 4H 5S 6H", "3S 4H (5H) 5S 6H", "3S 4H 5S 6H 5H (cut)"),
        *("Starter: 5H, hand: 3S 4H 5S 6H", "5H (starter) 3S 4H 5S 6H", "5H cut, 3S 4H 5S 6H"),
        *("3S, cut 5H, 4H 5S 6H", "5H with 3S 4H 5S 6H", "The cut card is 5H: 3S4H5S6H"),
        *("3S-4H-5S-6H with a 5H cut", "I kept 3S 4H 5S 6H and the cut was a 5H"),
        *("3S 4H 5S 6H WITH A 5H CUT", "3S 4H 5S 6H, a 5H was turned"),
    ],
)
def test_a_marked_starter_comes_last(text):
    assert (written(text), read(text).starter_marked) == ("3S 4H 5S 6H 5H", True)


@pytest.mark.parametrize(
    "text", ["5H+3S+4H+6H", "(5H) (3S) (4H) (6H)", "5H 3S | 4H 6H", "[5H 3S 4H 6H]"]
)
def test_what_stands_between_all_the_cards_marks_none(text):
    assert (written(text), read(text).starter_marked) == ("5H 3S 4H 6H", False)


@pytest.mark.parametrize("text", ["5H cut 3S 4H 5S 6H", "cut 5H 3S 4H 5S starter 6H"])
def test_an_unclear_starter_is_not_guessed(text):
    with pytest.raises(ValueError, match="which card is the starter"):
        parse_cards(text)


@pytest.mark.parametrize("word", ["1H", "11H", "5X", "5", "H5", "5H5", "♥", "?", "fiver"])
def test_an_unreadable_card_is_named(word):
    with pytest.raises(ValueError, match=f"'{word.replace('?', '[?]')}' is not a card"):
        parse_cards(f"2C, {word}")


@pytest.mark.parametrize("text", ["X", "5 5 5 x", "5H XD", "555XX"])
def test_some_ten_card_is_asked_about(text):
    with pytest.raises(ValueError, match="say which: 10, J, Q or K"):
        parse_cards(text)


def test_a_repeated_card_is_named_however_it_is_spelled():
    with pytest.raises(ValueError, match="TD appears twice"):
        parse_cards("TD 2C 10♦")


@pytest.mark.parametrize("word", ["", "5", "5H 5D"])
def test_one_card_is_not_none_or_two(word):
    with pytest.raises(ValueError, match=f"'{word}' is not a card"):
        parse_card(word)


def test_any_text_gives_cards_or_a_value_error():
    dice = Random(1)
    pieces = [*"5aAtx01hS♥İ\u017f ,:+|()-\ufe0f", " of ", "cut", "with ", "ten", "clubs"]
    results = set()
    for _ in range(5000):
        try:
            results.add(len(parse_cards("".join(dice.choices(pieces, k=dice.randrange(9))))))
        except ValueError as error:
            results.add(type(error))
    assert results >= {0, 1, 2, ValueError}
