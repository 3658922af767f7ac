import pickle

import pytest

from cribbage_qt.engine import Card, parse_cards
from cribbage_qt.engine.cards import DECK, spell, total


def test_every_card_is_read_back_from_its_name():
    assert len(set(DECK)) == 52
    assert parse_cards(spell(DECK)) == list(DECK)


@pytest.mark.parametrize("pair", [(0, "X"), (14, "H"), (0, "H"), (5, "h"), (5, "")])
def test_there_is_no_card_outside_the_deck(pair):
    with pytest.raises(ValueError, match="is not a card"):
        Card(*pair)
    with pytest.raises(ValueError, match="is not a card"):
        DECK[0]._replace(rank=pair[0], suit=pair[1])


def test_a_card_is_a_tuple_that_can_be_hashed_sorted_and_pickled():
    five = Card(rank=5, suit="H")
    assert (five, hash(five), five._fields) == ((5, "H"), hash((5, "H")), ("rank", "suit"))
    assert sorted(set(DECK)) == list(DECK)
    assert repr(pickle.loads(pickle.dumps(five))) == "<5H>"


def test_the_ace_counts_one_and_court_cards_ten():
    clubs = [card for card in DECK if card.suit == "C"]
    assert [card.value for card in clubs] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    assert [total([card]) for card in clubs] == [card.value for card in clubs]
