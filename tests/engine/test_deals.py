from hashlib import sha256

import pytest

from cribbage_qt.engine.cards import names
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.deals import new_seed, shuffled
from cribbage_qt.engine.game import start
from cribbage_qt.engine.moves import IllegalMove
from cribbage_qt.engine.record import Record
from tests.helpers import cards, random_game


def by_hex_digest(seed, number):
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    return sorted(deck, key=lambda card: sha256(f"{seed}:{number}:{card}".encode()).hexdigest())


@pytest.mark.parametrize("seed", ["1", "", "a:b", "Grüße ♣"])
def test_a_deck_is_sorted_by_hex_digests(seed):
    for number in 0, 1, 2, 10:
        assert names(shuffled(seed, number)) == by_hex_digest(seed, number)


@pytest.mark.parametrize("seed", range(4))
def test_pone_gets_the_first_six_and_the_deal_alternates_whatever_is_played(seed):
    *_, (game, _) = random_game(seed)
    dealer = game.record.first_dealer
    for number, deal in enumerate(game.record.deals, 1):
        dealt = (*deal.hands[1 - dealer], *deal.hands[dealer], deal.starter)
        assert names(dealt) == by_hex_digest(game.record.seed, number)[:13]
        dealer = 1 - dealer


def test_a_new_seed_is_128_fresh_bits_in_hex():
    assert len(bytes.fromhex(new_seed())) == 16
    assert new_seed() != new_seed()


def test_nothing_is_dealt_without_a_seed():
    with pytest.raises(IllegalMove, match="no seed"):
        start(Record(0)).deal_next()


@pytest.mark.parametrize(
    ("cut", "dealer"), [("AS 2C", 0), ("KC AS", 1), ("TS KC", 0), ("7C 7S", None)]
)
def test_the_lower_rank_deals_first_and_equal_ranks_cut_again(monkeypatch, cut, dealer):
    monkeypatch.setattr("cribbage_qt.engine.cut.shuffled", lambda *_: cards(cut))
    assert Cut((0, 1)).picking(0, 7).turned_up("seed").dealer == dealer
