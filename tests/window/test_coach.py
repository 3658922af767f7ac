from hashlib import sha256

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.moves import Play
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.text.advice import VOICE
from tests.helpers import card, cards
from tests.window.tables import CTRL, DEALER, PLAYS, answer, lit, open_deal, press

FIVES = "5H 5D 5C JS 9C KD"


def note_titled(window, qtbot, title):
    qtbot.waitUntil(lambda: window.notes.title.text().startswith(title), timeout=30_000)
    QApplication.processEvents()
    return window.notes.text.text()


def chance(window, qtbot):
    qtbot.waitUntil(lambda: not window.session.analyst.busy, timeout=30_000)
    return window.play.chance.label.text().removeprefix("Chance to win: ")


def test_a_hint_lights_the_best_throw_says_why_and_marks_the_game(window, robot, qtbot):
    open_deal(robot, FIVES, "6D AS AH 2C 8C QD", thrown=False)
    press(window, Qt.Key.Key_H)
    assert "crib" in note_titled(window, qtbot, "Hint")
    assert lit(window) == "9C KD"
    assert window.session.store.latest().assists() == {Assist.HINT}
    robot.click_card(card("9C"))
    poses = window.table.cloth.poses
    assert (poses[card("9C")].glow, poses[card("KD")].glow) == (Glow.LIT, Glow.HINT)
    robot.click_card(card("KD"))
    robot.click_widget(window.table.button)
    robot.wait()
    assert not window.notes.title.text().startswith(("Throw", "Play"))


def test_my_hand_in_study_counts_as_a_hint_only_before_the_throw(window, robot):
    for thrown, assisted in ((True, set()), (False, {Assist.HINT})):
        open_deal(robot, thrown=thrown)
        window.menus.actions["this hand"].trigger()
        if not thrown:
            answer("Show Me")
        assert window.feed.live.saved.assists() == assisted


def test_a_hint_that_arrives_after_the_move_is_dropped(window, robot, qtbot):
    open_deal(robot)
    window.adviser.hint()
    window.feed.move(Play(card("KC")))
    qtbot.waitUntil(lambda: not window.session.analyst.busy, timeout=30_000)
    assert not window.notes.title.text().startswith(("Throw", "Play"))
    assert not window.feed.live.saved.assists()


@pytest.mark.parametrize(
    ("button", "thrown", "lit_up"), [(0, "", ""), (1, "", "9C KD"), (2, "5H 5D", "")]
)
def test_the_tutor_offers_rethink_show_me_or_play_anyway(
    window, robot, qtbot, button, thrown, lit_up
):
    window.settings.change(tutor="blunder")
    open_deal(robot, FIVES, "6D AS AH 2C 8C QD", thrown=False)
    robot.throw(cards("5H 5D"))
    assert "keeps only 4 in hand" in note_titled(window, qtbot, "Are you sure?")
    assert (window.feed.waiting, QApplication.activeModalWidget()) == (Waiting.THROW, None)
    assert [b.text() for b in window.notes.buttons[:3]] == ["Rethink", "Show me", "Play anyway"]
    robot.click_widget(window.notes.buttons[button])
    if lit_up:  # The hint comes from the worker.
        note_titled(window, qtbot, "Hint")
    assert (spell(window.feed.live.game.deal.thrown[0]), lit(window)) == (thrown, lit_up)
    assert window.notes.title.text() != "Are you sure?"
    assert window.table.hasFocus()


def test_the_tutor_lets_a_good_move_stand(window, robot, qtbot):
    window.settings.change(tutor="doubtful")
    open_deal(robot, FIVES, "6D AS AH 2C 8C QD", thrown=False)
    robot.throw(cards("9C KD"))
    qtbot.waitUntil(lambda: window.feed.waiting is Waiting.PLAY, timeout=30_000)
    assert window.feed.live.saved.assists() == {Assist.TUTOR}


def test_the_live_chance_comes_from_the_player_s_view_alone(window, robot, qtbot):
    window.settings.change(chance=True)
    seen = set()
    for theirs, starter in ((DEALER, "4D"), ("5H 5D 5C JS 9C KD", "5S")):
        open_deal(robot, theirs=theirs, starter=starter, thrown=False, scores=(100, 104))
        seen.add(chance(window, qtbot))
    assert seen == {VOICE.odds(evaluate.throws(window.feed.view)[0].win)}


def test_the_live_chance_does_not_know_the_crib_before_it_is_shown(window, robot, qtbot):
    window.settings.change(chance=True)
    seen = []
    for crib in ("9C KD", "5H 5D"):
        open_deal(robot, theirs=f"6D AS AH 2C {crib}", plays=PLAYS[:-3], scores=(108, 110))
        robot.click_card(card("7D"))
        robot.step()
        seen.append(chance(window, qtbot))
    assert seen[0] == seen[1] != "–"
    robot.reach(Waiting.OVER)
    assert chance(window, qtbot) == "0%"


def test_the_fingerprint_is_shown_from_the_start_and_the_seed_only_at_the_end(window, robot):
    window.session.games.new_game("easy")
    seed = window.feed.live.game.record.seed
    mark = sha256(seed.encode()).hexdigest()
    for shown in ("", seed):
        robot.wait()
        robot.click_widget(window.check_deals)
        dialog = QApplication.activeModalWidget()
        assert (dialog.fingerprint.text(), dialog.seed.text()) == (mark, shown)
        dialog.close()
        robot.reach(Waiting.OVER)
    played = window.feed.live.game.record
    robot.click_widget(window.table.swap)
    robot.play_until(lambda: window.playback.state.number == 3)
    for again, first in zip(window.feed.live.game.record.deals, played.deals, strict=False):
        assert (again.hands[::-1], again.starter) == (first.hands, first.starter)
    assert Assist.SEED in window.feed.live.saved.assists()


@pytest.mark.parametrize("swapped", [False, True])
def test_a_typed_seed_gives_everybody_the_same_deals(window, robot, swapped):
    robot.reach(Waiting.THROW)
    hands = window.feed.live.game.deal.hands
    window.session.games.new_game("easy")
    window.settings.change(offer_seed=True)
    press(window, Qt.Key.Key_N, CTRL)
    dialog = QApplication.activeModalWidget()
    QTest.keyClicks(dialog.seed_field, " tests ")
    dialog.swapped.setChecked(swapped)
    QTest.keyClick(dialog.seed_field, Qt.Key.Key_Return)
    robot.reach(Waiting.THROW)
    assert window.feed.live.game.deal.hands == (hands[::-1] if swapped else hands)


@pytest.mark.parametrize(
    ("key", "opened"),
    [
        (Qt.Key.Key_B, "StudyPage"),
        (Qt.Key.Key_E, "StudyPage"),
        (Qt.Key.Key_D, "PracticePage"),
        (Qt.Key.Key_T, "ProgressPage"),
        (Qt.Key.Key_R, "ReviewPage"),
    ],
)
def test_each_page_has_a_key(window, robot, key, opened):
    open_deal(robot, starter="JD", scores=(100, 119))
    press(window, key, CTRL)
    assert type(window.trail.page).__name__ == opened
    press(window, Qt.Key.Key_P, CTRL)
    assert window.table.hasFocus()
