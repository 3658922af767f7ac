"""A club's habits: cutting for the starter, and the card of nine games."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.match import HEAD_TO_HEAD, GameResult, Match, spread
from cribbage_qt.engine.rules import PARTNERS, SHORT, STANDARD
from cribbage_qt.model.game.prompt import MatchScore, Waiting
from cribbage_qt.views.progress.words import player
from cribbage_qt.views.shell.robot import Robot, wait_until
from tests.helpers import card, cards
from tests.past_games import finished, opened, stock, won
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


def test_a_club_night_has_nine_opponents_a_card_in_view_and_the_rooms_standings(window, launch):
    dialog = new_game(window)
    dialog.forms.choose(SHORT)
    choose(dialog.length, "Club night")
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    points, wins, gap, met = 0, 0, 0, []
    for game in range(1, 10):
        window = launch() if game == 4 else window
        assert Robot(window).wait() is Waiting.CUT and window.play.card.isVisible()
        met.append(window.table.cloth.plates[1].name.text)
        start = (60, 20) if game % 3 else (40, 60)
        window.feed.live.rewrite(window.feed.live.game.record._replace(scores=start))
        Robot(window).reach(Waiting.OVER)
        mine, theirs = window.feed.live.game.scores
        points += (3 if theirs <= 30 else 2) if mine > theirs else 0
        wins, gap = wins + (mine > theirs), gap + mine - theirs
        assert window.table.cloth.standing.text.endswith(f"Game {game} of 9")
        assert f"Total {points}/{wins} {gap:+}" in sheet(window)
        assert window.table.button.text() == ("Next game" if game < 9 else "Play again")
        if game < 9:
            Robot(window).step()
    assert [name for name in sheet(window).split() if name in met] == met and len(set(met)) == 9
    wait_until(lambda: not window.play.card.other_tables.running)
    assert f"You {points}/{wins} {gap:+}" in sheet(window) and set(met) < set(sheet(window).split())
    history = opened(window.session)
    assert [player(game.opponents[0]) for game in history.games.values()][::-1] == met


def sheet(window):
    return " ".join(window.play.card.sheet.toPlainText().split())


def test_a_stored_card_against_one_opponent_goes_on_as_it_began(home, launch):
    card = Match(9, True, card=True)
    stock(home, finished(won(), "easy", match=card, goes_on=True))
    window = launch()
    Robot(window).step()
    record = window.feed.live.game.record
    assert (Robot(window).wait(), record.first_dealer) == (Waiting.THROW, 1 - won().first_dealer)
    assert window.feed.view.stakes == HEAD_TO_HEAD and sheet(window).count("Clover") == 9
