"""Every form at the table, several people at one computer, and what the table may know."""

import gc
import re
from types import FunctionType, ModuleType

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cribbage_qt.engine.cards import DECK, Card
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.rules import FORMS, PARTNERS, STANDARD, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Participant, Status, Who
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.table.requests import AskUndo
from cribbage_qt.views.dialogs.new_game import NewGameDialog
from cribbage_qt.views.dialogs.profiles import NameDialog
from cribbage_qt.views.shell.robot import Robot
from cribbage_qt.views.text.names import card_name, card_sign
from tests.window.tables import CTRL, choose, headline, press

every_form = pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)


def held_by(root):
    """Every card and text that can be reached from an object."""
    found, seen, waiting = set(), set(), [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen or isinstance(thing, type | ModuleType):
            continue
        seen.add(id(thing))
        if isinstance(thing, Card | str):
            found.add(thing)
        elif isinstance(thing, FunctionType):
            waiting += [cell.cell_contents for cell in thing.__closure__ or ()]
        else:
            waiting += gc.get_referents(thing)
    return found


def hidden_cards(window):
    """Of this deal: all but the viewer's own, the starter, and what has been laid or shown."""
    game, table, viewer = window.feed.live.game, window.playback.state, window.feed.viewer
    if window.feed.cut or table.won:
        return set()
    shown = [card for counted in table.counts for card in counted.shown.cards]
    shown += table.shown.cards if table.shown else ()
    own = () if viewer is None else game.deal.hands[viewer]
    starter = game.deal.starter if all(game.deal.thrown) else None
    return set(DECK) - {*own, *game.deal.plays, *shown, starter}


@every_form
def test_each_form_is_played_to_its_end_and_the_table_holds_no_hidden_card(window, robot, rules):
    window.session.games.new_game("easy", "forms", rules)
    scene, looks = window.table.cloth, []

    def checked_and_over():
        game = window.feed.live.game
        if len(game.record.deals) < 3:
            holds = held_by(window.table)
            assert not holds & {*hidden_cards(window), game.record.seed}
            looks.append(holds & set(DECK))
        assert all(scene.sceneRect().contains(pose.rect) for pose in scene.poses.values())
        if window.feed.waiting is not Waiting.SHOW and not window.feed.cut:
            shown = [int(plate.score.text) for plate in scene.plates[: rules.seats]]
            assert shown == [game.scores[rules.side_of(seat)] for seat in range(rules.seats)]
        return window.feed.waiting is Waiting.OVER

    robot.play_until(checked_and_over)
    assert max(map(len, looks)) > 2 * rules.kept, "the walk must reach the cards that are seen"
    assert window.session.store.latest().status is Status.FINISHED
    assert scene.result.text.startswith("You") == (window.feed.live.game.winner == 0)
    robot.step()
    assert (robot.wait(), window.feed.live.game.rules) == (Waiting.THROW, rules)


def test_the_walk_would_find_a_hidden_card(window, robot):
    robot.reach(Waiting.THROW)
    window.table.picker.leak = window.feed.live
    assert held_by(window.table) & hidden_cards(window)


@every_form
def test_each_form_resumes_undoes_and_is_counted_by_hand_with_keys(window, launch, rules):
    window.settings.change(counting="by_hand", muggins=True)
    window.session.games.new_game("easy", "keys", rules)
    asked = set()
    while len(window.feed.live.game.record.deals) < 2:
        asked.add(waiting := Robot(window).wait())
        keys = {
            Waiting.THROW: [Qt.Key.Key_Right, Qt.Key.Key_Space] * rules.thrown,
            Waiting.CLAIM: [Qt.Key.Key_2],
            Waiting.CUT: [Qt.Key.Key_Right],
        }.get(waiting, [])
        if waiting is Waiting.PLAY:
            press(window, str(window.feed.view.playable[0])[0].lower())
            continue
        for key in (*keys, Qt.Key.Key_Return):
            press(window, key)
    assert (Waiting.CLAIM in asked) == rules.allows_claims
    Robot(window).wait()
    record, window = window.feed.live.game.record, launch()
    assert window.feed.live.game.record == record
    press(window, Qt.Key.Key_Z, CTRL)
    assert Robot(window).wait() is (Waiting.CLAIM if rules.allows_claims else Waiting.PLAY)


def test_partners_see_who_is_who(window, robot):
    window.session.games.new_game("easy", "forms", PARTNERS)
    robot.play_until(lambda: len(window.playback.state.pile) > 2)
    scene, table = window.table.cloth, window.playback.state
    assert [plate.name.text for plate in scene.plates] == ["You", "Clover", "Snowy", "Pepper"]
    assert scene.plates[2].role.caption.text.startswith("Partner")
    counts = [str(one.count) for one in table.laid[table.restart :]]
    assert [tag.caption.text for tag in scene.tags.tags[1 : len(counts) + 1]] == counts
    robot.play_until(lambda: window.playback.state.spent)
    for one in window.playback.state.laid:
        assert scene.geometry.laid[one.seat].contains(scene.poses[one.card].centre)


def test_a_match_of_three_passes_the_first_crib_to_the_left(window, robot):
    window.settings.change(first_crib="turns")
    games = window.session.games
    games.new_game("easy", rules=THREE_PLAYER)
    games.start(games.lineup, match=Match(2))
    window.feed.live.rewrite(window.feed.live.game.record._replace(scores=(118, 118, 118)))
    robot.reach(Waiting.OVER)
    last = window.feed.live.game
    robot.step()
    assert window.feed.live.game.record.first_dealer == (last.record.first_dealer + 1) % 3
    assert window.feed.standing.before == tuple(int(side == last.winner) for side in range(3))
    assert window.table.cloth.standing.text.startswith("First to 2 games")


def seat_two_people(window, rules):
    profiles = window.session.profiles
    window.settings.change(name="Ann")
    people = [Participant(Who.PERSON, profile=n) for n in (1, profiles.add("Ben").id)]
    others = [Participant(Who.COMPUTER, "easy")] * (rules.seats - 2)
    window.session.games.start(Lineup(rules, (*people, *others)), "two people")


@pytest.mark.parametrize("rules", [STANDARD, PARTNERS], ids=["standard", "partners"])
def test_two_people_are_shown_and_told_no_hidden_card(window, robot, monkeypatch, rules):
    spoken = []
    monkeypatch.setattr(
        "cribbage_qt.views.widgets.keys.QAccessibleAnnouncementEvent",
        lambda _source, text: spoken.append((text, hidden_cards(window))),
    )
    monkeypatch.setattr("PySide6.QtGui.QAccessible.updateAccessibility", lambda _event: None)
    seat_two_people(window, rules)
    asked = []

    def named(text, cards):
        said = [card for card in cards if re.search(rf"\b{card_name(card)}", text)]
        return said + [card for card in cards if card_sign(card) in text]

    def checked_and_over():
        hidden, waiting = hidden_cards(window), window.feed.waiting
        asked.append((waiting, window.feed.viewer))
        press(window, Qt.Key.Key_P)
        log = window.log.toPlainText().rpartition("Deal ")[2]
        names = " ".join(widget.accessibleName() for widget in window.findChildren(QWidget))
        assert not named(f"{log} {names} {window.notes.note[:2]}", hidden)
        assert not [found for text, unseen in spoken if (found := named(text, unseen))]
        if len(window.feed.live.game.record.deals) == 1:
            assert not held_by(window.table) & hidden
        assert not {pose.face for pose in window.table.cloth.poses.values()} & hidden
        spoken.clear()
        return waiting is Waiting.OVER

    robot.play_until(checked_and_over)
    assert {viewer for waiting, viewer in asked if waiting is Waiting.PLAY} == {0, 1}
    assert {viewer for waiting, viewer in asked if waiting is Waiting.HANDOVER} == {None}
    assert window.session.store.latest().profiles == window.feed.live.saved.profiles
    assert "You" not in window.log.toPlainText()


def test_a_hint_study_and_undo_leave_nothing_of_a_hand_behind(window, robot, qtbot):
    seat_two_people(window, STANDARD)
    robot.reach(Waiting.HANDOVER)
    first = headline(window)
    assert not window.menus.actions["hint"].isEnabled()
    robot.step()
    press(window, Qt.Key.Key_H)
    qtbot.waitUntil(lambda: window.notes.title.text() == "Hint", timeout=60_000)
    window.places.study_hand()
    assert window.trail.page.position.seen
    window.go_to_table()
    robot.step()
    assert robot.wait() is Waiting.HANDOVER
    assert not window.places.study_page.position.seen
    assert window.notes.note is None and headline(window) != first
    robot.step()
    window.session.feed.live.ask(AskUndo())
    assert (robot.wait(), headline(window)) == (Waiting.HANDOVER, first)
    assert window.feed.live.game.phase is Phase.THROW
    assert not held_by(window.table) & set(DECK)


def new_game_dialog(window):
    window.menus.actions["new"].trigger()
    return next(dialog for dialog in window.findChildren(NewGameDialog) if dialog.isVisible())


def test_new_game_seats_anyone_remembers_and_keeps_the_usual_game_one_click_away(window, launch):
    dialog = new_game_dialog(window)
    choose(dialog.forms, "Partners")
    choose(dialog.seats[1], "Hard")
    choose(dialog.seats[2], "You")
    assert not dialog.start.isEnabled() and "two seats" in dialog.problem.text()
    choose(dialog.seats[2], "Another person here…")
    naming = dialog.findChild(NameDialog)
    QTest.keyClicks(naming.name, "Ben")
    QTest.keyClick(naming.name, Qt.Key.Key_Return)
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    names = [plate.name.text for plate in window.table.cloth.plates]
    assert names == ["Player 1", "Sage", "Ben", "Rusty"]
    chosen, window = window.session.games.lineup, launch()
    dialog = new_game_dialog(window)
    assert dialog.lineup == chosen
    QTest.mouseClick(dialog.usual, Qt.MouseButton.LeftButton)
    assert window.session.games.lineup.is_usual
