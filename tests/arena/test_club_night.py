from itertools import combinations

from cribbage_qt.arena import club_night
from cribbage_qt.engine.club import Total
from cribbage_qt.engine.match import GameResult
from cribbage_qt.engine.rules import SHORT


def test_everybody_in_the_room_meets_everybody_once():
    room = club_night.room("tuesday")
    pairs = [frozenset(pair) for n in range(9) for pair in club_night.other_tables("tuesday", n)]
    assert len(pairs) == 36 and set(pairs) == set(map(frozenset, combinations(room, 2)))
    assert all(room[n] not in sum(club_night.other_tables("tuesday", n), ()) for n in range(9))
    assert {member.level for member in room} == {"easy", "casual", "normal", "hard"}
    assert room != club_night.room("wednesday")


def test_the_other_tables_play_and_their_cards_balance():
    own = GameResult(0, 1, 40), GameResult(1, 0, 3)
    played = club_night.meetings("tuesday", SHORT, own, lambda: None)
    places = dict(club_night.standings("tuesday", played))
    assert (len(played), places[None]) == (10, Total(3, 1, 37))
    assert [sum(column) for column in zip(*places.values(), strict=True)][1:] == [10, 0]
    assert list(places.values()) == sorted(places.values(), reverse=True)
    assert len({one.result.margin for one in played}) > 5
    club_night._played.cache_clear()
    assert club_night.meetings("tuesday", SHORT, own, lambda: None) == played
