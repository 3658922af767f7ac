"""Player 0 is pone and player 1 deals. Each throws the last two cards listed."""

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import IllegalMove, Play, Throw
from cribbage_qt.engine.record import Record
from tests.helpers import card, cards, jumps, one_deal, only

PONE, DEALER = 0, 1
HANDS = "KC 9H 8S 7D QC 2S", "6D AS AH 2C 9C KD"
PLAYS = "KC 6D 9H AS AH 2C 8S 7D"
PEGGING = [
    (DEALER, Source.PLAY, 2),
    (DEALER, Source.GO, 1),
    (PONE, Source.PLAY, 2),
    (PONE, Source.LAST_CARD, 1),
]


def pegging(story):
    return [jump for jump in jumps(story) if jump[1] not in (Source.HAND, Source.CRIB)]


def test_pone_says_go_once_while_the_dealer_plays_on():
    _, story = one_deal(*HANDS, "4D", PLAYS)
    assert only(events.SaidGo, story) == [events.SaidGo(PONE)]
    assert pegging(story) == PEGGING


def test_31_scores_two_with_no_go_or_last_card():
    plays = "KC QD 8D 3C 9S TH 6H 6C"
    _, story = one_deal("KC 8D 9S 6H AC AD", "QD 3C TH 6C 2C 2D", "4D", plays)
    assert pegging(story) == [(DEALER, Source.PLAY, 2), (DEALER, Source.PLAY, 4)]
    assert not only(events.SaidGo, story)


def test_31_after_a_go_scores_two_and_not_three():
    _, story = one_deal("KC 7H 8S 9D QC 2S", "TD AC 3H 6H 9C KD", "4D", "KC TD 7H AC 3H")
    assert only(events.SaidGo, story) == [events.SaidGo(PONE)]
    assert jumps(story) == [(DEALER, Source.PLAY, 2)]


def test_the_other_player_leads_after_a_go_and_nothing_reaches_across_it():
    hands = "KC 9H JS 7D QC 2S", "TD 9S 8H 6H 9C KD"
    game, story = one_deal(*hands, "4D", "KC TD 9H")
    assert (game.pile, game.turn, story[-1]) == ((), DEALER, events.Restarted())
    for lead in "9S", "8H":
        assert game.apply(Play(card(lead)))[1] == (events.Played(DEALER, card(lead), int(lead[0])),)


def test_a_player_with_no_cards_says_no_go_and_the_other_leads_again():
    hands = "AC 2D AH 3S 9C 9D", "KC QD JH TS 8C 8D"
    _, story = one_deal(*hands, "4D", "AC KC 2D QD AH 3S JH TS")
    assert only(events.SaidGo, story) == [events.SaidGo(DEALER)]
    assert pegging(story)[-2:] == [(PONE, Source.GO, 1), (DEALER, Source.LAST_CARD, 1)]
    # The dealer's last card leaves pone to lead, and to lay two running.
    game, _ = one_deal("KC QD JH TS 8C 8D", "AC 2D AH 5S 9C 9D", "4D", "KC AC QD 2D AH 5S JH")
    assert (game.pile, game.turn) == (cards("JH"), PONE)


def test_the_player_left_with_cards_plays_them_all_for_one_last_card():
    hands = "TC 2D AH 3S 9C 9D", "KC QD JH TS 8C 8D"
    game, story = one_deal(*hands, "4D", "TC KC 2D AH 3S QD JH TS")
    assert pegging(story)[-1] == (DEALER, Source.LAST_CARD, 1)
    assert only(events.SaidGo, story) == [events.SaidGo(DEALER)]
    assert game.phase is Phase.DEAL


def test_the_show_is_pones_hand_then_the_dealers_then_the_crib():
    game, story = one_deal(*HANDS, "4D", PLAYS)
    counts = [(c.shown.seat, c.shown.crib, c.count.points) for c in only(events.Counted, story)]
    assert counts == [(PONE, False, 5), (DEALER, False, 2), (DEALER, True, 2)]
    assert (game.phase, game.scores, game.back_pegs) == (Phase.DEAL, (8, 7), (3, 5))


def test_a_four_card_flush_counts_in_a_hand_but_not_in_the_crib():
    hands = "2C 4C 6C 8C 2H 4H", "2D 4D 6D 8D 6H 8H"
    _, story = one_deal(*hands, "KS", "2C 4D 6C 8D 4C 2D 8C 6D")
    assert [counted.count.points for counted in only(events.Counted, story)] == [4, 4, 0]


def test_his_heels_can_win_before_a_card_is_played():
    game, story = one_deal(*HANDS, "JD", scores=(120, 119))
    assert jumps(story) == [(DEALER, Source.HEELS, 2)]
    won = events.Won(DEALER, (120, 121), (0, 0), game.held, game.deal.crib)
    assert (game.winner, story[-1]) == (DEALER, won)


@pytest.mark.parametrize(
    ("scores", "played", "winner", "final"),
    [
        ((120, 119), 5, DEALER, (120, 121)),
        ((120, 118), 6, DEALER, (120, 121)),
        ((120, 117), 8, PONE, (121, 120)),
        ((118, 117), 8, PONE, (121, 120)),
        ((115, 117), 8, PONE, (121, 120)),
        ((100, 116), 8, DEALER, (108, 121)),
        ((100, 114), 8, DEALER, (108, 121)),
    ],
    ids=["a pair", "a go", "fifteen", "last card", "pone's hand", "dealer's hand", "the crib"],
)
def test_the_game_stops_the_moment_someone_reaches_121(scores, played, winner, final):
    game, story = one_deal(*HANDS, "4D", " ".join(PLAYS.split()[:played]), scores=scores)
    assert (game.winner, game.scores, game.to_move) == (winner, final, ())
    assert only(events.Won, story) == [story[-1]]
    assert story[-2].after == 121


@pytest.mark.parametrize(("loser", "skunk"), [(91, 0), (90, 1), (61, 1), (60, 2), (0, 2)])
def test_a_loser_on_90_is_skunked_and_on_60_double_skunked(loser, skunk):
    assert one_deal(*HANDS, "JD", scores=(loser, 119))[0].skunk == skunk
    assert one_deal(*HANDS, "JD", scores=(loser, 118))[0].skunk == 0


def test_both_pegs_start_on_the_starting_score():
    game, _ = one_deal(*HANDS, "JD", scores=(10, 30))
    assert (game.scores, game.back_pegs) == ((10, 32), (10, 30))


def test_the_starter_stays_hidden_until_both_have_thrown():
    game, _ = start(Record(1, seed="1")).deal_next()
    game, story = game.apply(Throw(game.held[DEALER][:2]))
    assert [game.view(PONE).starter, game.view(DEALER).starter] == [None, None]
    assert not only(events.Turned, story)
    with pytest.raises(IllegalMove, match="already thrown"):
        game.apply(Throw(game.held[DEALER][:2]))
    game, _ = game.apply(Throw(game.held[PONE][:2]))
    assert game.view(PONE).starter == game.deal.starter


def test_a_card_given_twice_is_played_once():
    game, _ = one_deal(*HANDS, "4D", "KC 6D 9H AS")
    with pytest.raises(IllegalMove, match="AS is played twice"):
        game.apply(Play(card("AS")))
    assert game.pile == cards("KC 6D 9H AS")
