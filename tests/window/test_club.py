"""A club's habits: cutting for the starter, and the card of nine games."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.match import GameResult, Match, spread
from cribbage_qt.engine.rules import PARTNERS, STANDARD
from cribbage_qt.model.game.prompt import MatchScore, Waiting
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import card, cards
from tests.window.tables import choose, figures, headline, open_deal
from tests.window.test_characters import new_game
from tests.window.test_forms import held_by, seat_two_people


def test_pone_cuts_and_the_table_has_no_starter_until_then(window, robot):
    window.settings.change(cut_by_hand=True)
    open_deal(robot, starter="JH", thrown=False)
    robot.throw(list(cards("QC 2S")))
    assert (robot.wait(), figures(window)) == (Waiting.STARTER, (0, 0))
    assert card("JH") not in held_by(window.table) and "J♥" not in window.log.toPlainText()
    robot.click(robot.at(window.table.cloth.geometry.deck))
    assert (robot.wait(), figures(window)) == (Waiting.PLAY, (0, 2))
    assert window.playback.state.starter == card("JH")


def test_the_dealer_is_not_asked_to_cut(window, robot):
    window.settings.change(cut_by_hand=True)
    open_deal(robot, thrown=False, first_dealer=0)
    robot.throw(list(cards("QC 2S")))
    assert robot.wait() is Waiting.PLAY


@pytest.mark.parametrize("rules", [STANDARD, PARTNERS], ids=["standard", "partners"])
def test_of_two_people_the_one_on_the_dealers_left_cuts(window, robot, rules):
    window.settings.change(cut_by_hand=True)
    seat_two_people(window, rules)
    robot.reach(Waiting.STARTER)
    name = ("Ann", "Ben")[rules.left_of(window.feed.live.game.dealer)]
    assert headline(window) == f"{name} cuts for the starter"
    robot.step()
    assert (robot.wait(), window.feed.viewer) == (Waiting.HANDOVER, None)


def test_a_card_goes_by_game_points_and_then_games_won():
    match = Match(9, True, card=True)

    def standing(*results):
        return MatchScore(match, (), match.standing(results), results)

    win, loss, skunk = GameResult(0, 0, 10), GameResult(1, 0, 5), GameResult(1, 1, 40)
    assert not standing(*[win] * 8).is_over
    assert (
        standing(*[win] * 5, *[skunk] * 4).after,
        standing(*[win] * 5, *[skunk] * 4).winner,
    ) == ((10, 12), 1)
    level = standing(*[win] * 5, skunk, skunk, loss, loss)
    assert (level.after, spread(level.results, 0), level.winner) == ((10, 10), -40, 0)


def test_a_club_card_is_kept_through_a_restart_and_ends_after_nine_games(window, launch):
    dialog = new_game(window)
    choose(dialog.seats[1], "Easy")
    choose(dialog.length, "Club card of 9 games")
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    points = gap = 0
    for game in range(1, 10):
        assert window.table.cloth.standing.text.startswith(f"Game {game} of 9")
        start = (120, 80) if game % 3 else (100, 120)
        window.feed.live.rewrite(window.feed.live.game.record._replace(scores=start))
        Robot(window).reach(Waiting.OVER)
        mine, theirs = window.feed.live.game.scores
        points += (3 if theirs <= 90 else 2) if mine > theirs else 0
        gap += mine - theirs
        window = launch() if game == 4 else window
        text = window.table.cloth.standing.text
        assert f"You {points}," in text and text.endswith(f"Spread {gap:+}")
        assert f"Total\n{points}\n{gap:+}" in window.log.toPlainText()
        assert window.table.button.text() == ("Next game" if game < 9 else "Play again")
        Robot(window).step()
    assert window.feed.live.saved.match.card and not window.feed.standing.results
