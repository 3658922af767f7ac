from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.model.stored.settings import Preferences, Settings


def test_preferences_are_kept(qapp):
    Settings().change(name="O’Neil, J. @home", speed="slow", sound=False)
    assert Settings().now == Preferences(name="O’Neil, J. @home", speed="slow", sound=False)


def test_unknown_values_fall_back_to_the_defaults(qapp, home):
    (home / "settings.ini").write_text("[General]\nspeed=warp\nfelt=wine\nlevel=a, b\n")
    assert Settings().now == Preferences(felt="wine")


def test_match_points_are_two_for_a_win_and_three_for_either_skunk():
    results = [GameResult(0, 0), GameResult(1, 1), GameResult(0, 2), GameResult(0, 0)]
    match = Match(7, by_points=True)
    assert [match.standing(results[:n]) for n in (3, 4)] == [(5, 3), (7, 3)]
    assert (match.winner((5, 3)), match.winner((7, 3))) == (None, 0)
    assert Match(2).standing(results[:2]) == (1, 1)
