"""Whole windows, joined through a real mailbox server and relay."""

import socket
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox

from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Who
from cribbage_qt.views.dialogs.new_game import NewGameDialog
from cribbage_qt.views.dialogs.preferences import PreferencesDialog
from cribbage_qt.views.dialogs.profiles import NameDialog
from cribbage_qt.views.dialogs.unfinished import UnfinishedDialog
from cribbage_qt.views.friends.joining import JoinDialog
from tests.mailbox import Servers
from tests.window.friends import FAR, begin, click, play, until
from tests.window.layouts import faint_labels
from tests.window.tables import CTRL, press


@pytest.fixture
def pair(friends):
    """Ann hosts Bob. They have thrown, and he is to lay a card."""
    ann, bob = friends("Ann", "Bob")
    bob.join(ann.host()[0])
    begin(ann, bob)
    play(ann, bob, done=lambda: (bob.waiting, ann.waiting) == (Waiting.PLAY, Waiting.OTHER))
    return ann, bob


def play_again(friend, name):
    menu = friend.window.menuBar().actions()[0].menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == f"Play {name} Again").trigger()


def resign(friend, *others):
    friend.choose("resign")
    friend.confirm()
    until(lambda: all(one.waiting is Waiting.OVER for one in (friend, *others)))


def test_a_game_with_muggins_ends_in_both_histories_and_the_next_needs_no_code(friends):
    ann, bob = pair = friends("Ann", "Bob", counting="by_hand", muggins=True)
    bob.join(ann.host()[0].upper())
    begin(ann, bob)
    play(ann, bob)
    anns, bobs = (friend.window.session.store.latest() for friend in pair)
    assert anns.record == bobs.record and len(bobs.record.deals[0].claims) == 3
    assert [one.kind for one in bobs.participants] == [Who.FRIEND, Who.PERSON]
    won = int(ann.window.playback.state.won.winner == 0)
    until(lambda: ann.window.friends.score == f"Against Bob you have won {won} of 1")
    click(ann.window.table.button)
    until(lambda: bob.prompt == "Ready for another game: Ann.")
    for friend, other in (pair, pair[::-1]):
        friend.quit()
        friend.start()
        assert not friend.window.session.friends.links
        play_again(friend, other.name)
    begin(ann, bob)
    assert ann.window.feed.saved.meeting.table == bob.window.feed.saved.meeting.table


def test_a_friend_can_be_renamed_and_once_no_game_waits_forgotten(pair):
    ann, bob = pair
    ann.choose("preferences")
    (preferences := ann.opened(PreferencesDialog)).tabs.setCurrentIndex(5)
    click(preferences.known.rename)
    QTest.keyClicks(ann.opened(NameDialog).name, "Bob in Perth\r")
    click(preferences.known.forget)
    assert "Bob in Perth is waiting" in ann.opened(QMessageBox).text()
    ann.opened(QMessageBox).close()
    resign(bob, ann)
    until(lambda: not ann.window.feed.saved.waits)
    click(preferences.known.forget)
    ann.confirm()
    assert ann.window.session.friends.own() == [] and ann.results() == ["Won by resignation"]


def test_the_cut_waits_for_both_and_each_side_has_one_colour_and_portrait(friends):
    (ann,), (bob,) = friends("Ann"), friends("Bob", peg="red", portrait="cap 2")
    bob.join(ann.host()[0])
    begin(ann, bob)
    ann.step()
    until(lambda: bob.window.playback.prompt.cut.picked)
    assert (ann.headline, ann.prompt) == ("Cut for deal", "Waiting for Bob to pick a card…")
    assert not any(pose.face for pose in ann.window.table.cloth.poses.values())
    bob.step()
    until(lambda: all(one.window.playback.prompt.cut.latest for one in (ann, bob)))
    for window in (ann.window, bob.window):
        assert window.playback.state.seating.colours == ("blue", "red")
        assert window.playback.players.portrait(1) == ("cap", 1)


def test_the_table_says_who_is_awaited_and_the_game_is_offered_at_the_next_start(pair):
    ann, bob = pair
    assert ann.prompt == "Waiting for Bob to play…"
    hand = bob.window.playback.state.held(1)
    bob.quit()
    until(lambda: ann.prompt == "Waiting for Bob to come back…")
    assert "Bob is not connected" in ann.notice
    ann.quit()
    for friend, other in (pair, pair[::-1]):
        friend.start()
        until(lambda one=friend: one.notice)
        assert friend.notice == f"Your game with {other.name} is waiting."
        assert "transport" not in vars(friend.window.session.friends)
        friend.answer("Rejoin")
    until(lambda: bob.waiting is Waiting.PLAY)
    assert set(bob.window.playback.state.held(1)) == set(hand)
    bob.step()
    until(lambda: not ann.notice and ann.waiting is not Waiting.OTHER)


def test_someone_who_asks_for_a_new_game_is_taken_to_the_one_that_waits(pair):
    ann, bob = pair
    bob.choose("leave")
    bob.host(seats=["Ann, far away"])
    until(lambda: bob.waiting is Waiting.PLAY)
    assert bob.window.feed.saved.meeting.table == ann.window.feed.saved.meeting.table
    assert bob.window.session.games.others_waiting() == 0


def say(friend, line):
    """To the window, which passes each key to whatever has the focus."""
    for letter in line:
        press(friend.window, Qt.Key.Key_Return if letter == "\n" else letter)


def activate(friend):
    friend.window.activateWindow()
    until(friend.window.isActiveWindow)


def test_the_chat_keeps_the_keys_until_escape_whatever_happens_at_the_table(friends):
    ann, bob = friends("Ann", "Bob", counting="by_hand")
    bob.join(ann.host()[0])
    begin(ann, bob)
    activate(bob)
    assert bob.window.table.hasFocus()
    play(ann, bob, done=lambda: (bob.waiting, ann.waiting) == (Waiting.PLAY, Waiting.OTHER))
    activate(bob)
    hand, every_rank = bob.window.playback.state.held(1), "a23456789tjqk"
    press(bob.window, Qt.Key.Key_L, CTRL)
    say(bob, f"hello\n{every_rank}\n")
    until(lambda: f"Bob: {every_rank}" in ann.chat)
    assert bob.window.playback.state.held(1) == hand
    press(bob.window, Qt.Key.Key_Escape)
    assert bob.window.table.hasFocus()

    # Bob types while he waits for his count, and while Ann leaves.
    play(ann, bob, done=lambda: bob.waiting is Waiting.SHOW)
    activate(bob)
    press(bob.window, Qt.Key.Key_L, CTRL)
    while bob.waiting is not Waiting.CLAIM:
        bob.window.feed.proceed()
        play(ann, done=lambda: bob.waiting in (Waiting.SHOW, Waiting.CLAIM))
    activate(bob)
    say(bob, "1")
    ann.window.close()
    until(bob.window.friends.notices.isVisible)
    activate(bob)
    say(bob, "2\n")
    assert bob.window.friends.chat.field.text() == "12"
    assert bob.chat.endswith("that was not sent.")


def test_chat_is_plain_text_and_an_undo_or_help_can_be_refused(pair):
    ann, bob = pair
    QTest.keyClicks(bob.window.friends.chat.field, "<b>Hi</b> &amp;\r")
    ann.window.friends.chat.phrases.menu().actions()[1].trigger()
    until(lambda: "Bob: <b>Hi</b> &amp;" in ann.chat and "Ann: Good luck!" in bob.chat)
    bob.choose("undo")
    until(lambda: bob.notice == "Waiting for Ann to allow the undo.")
    ann.answer("Refuse")
    until(lambda: "No move was taken back." in bob.chat)
    bob.window.settings.change(chance=True)
    bob.choose("hint")
    until(lambda: bob.notice == "Waiting for Ann to allow help.")
    ann.answer("Refuse")
    until(lambda: not bob.notice)
    bob.choose("this position")
    assert "everyone at the table must allow" in bob.opened(QMessageBox).text()
    assert bob.window.play.chance.label.text() == "Chance to win: –"
    assert not bob.window.feed.saved.assists()


@pytest.mark.parametrize("stays", [0, 1])
def test_after_a_resignation_play_again_looks_for_a_friend_who_has_gone(pair, stays):
    stayer, leaver = pair[stays], pair[1 - stays]
    resign(leaver, stayer)
    until(lambda: not pair[0].window.feed.live.unfinished)
    assert (stayer.results(), leaver.results()) == (["Won by resignation"], ["Resigned"])
    leaver.choose("leave")
    until(lambda: stayer.notice == f"{leaver.name} has left the table.")
    click(stayer.window.table.button)
    assert (
        f"Ask {leaver.name} to choose Game ▸ Play {stayer.name} Again" in stayer.lobby.note.text()
    )
    play_again(leaver, stayer.name)
    begin(stayer, leaver)


@pytest.mark.parametrize("stays", [0, 1])
def test_either_side_can_let_the_computer_take_the_empty_seat(pair, stays):
    stayer, leaver = pair[stays], pair[1 - stays]
    leaver.choose("leave")
    stayer.answer("Let the Computer Play…" if stays else "Let the Computer Play")
    if stays:
        stayer.confirm()
    play(stayer, done=lambda: stayer.waiting is Waiting.SHOW)
    leaver.choose("unfinished")
    click(leaver.opened(UnfinishedDialog).give_up)
    leaver.confirm()
    abandoned = leaver.window.session.store.with_friends(1)
    assert abandoned == [] and leaver.results() == ["Abandoned"]


def test_two_people_at_one_computer_play_partners_with_a_friend_and_the_computer(friends):
    ann, bob = friends("Ann", "Bob")
    ann.window.session.profiles.add("Cy")
    bob.join(ann.host("Partners", (FAR, "Cy", "Easy"))[0])
    begin(ann, bob)
    play(ann, bob, done=lambda: all(f.window.playback.state.number == 2 for f in (ann, bob)))
    assert ann.window.playback.state.scores == bob.window.playback.state.scores
    assert [plate.name.text for plate in bob.window.table.cloth.plates] == [
        "Bob",
        "Cy",
        "Clover",
        "Ann",
    ]
    ann.choose("resign")
    click(next(b for b in ann.opened(QMessageBox).buttons() if b.text() == "Cy resigns"))
    until(lambda: ann.waiting is bob.waiting is Waiting.OVER)
    assert (ann.results(), bob.results()) == (["Lost by resignation"], ["Won by resignation"])


def test_a_slip_in_a_code_is_caught_and_wrong_words_can_be_tried_again(friends):
    ann, bob = friends("Ann", "Bob")
    number, first, _ = (code := ann.host()[0]).split()
    bob.join(f"{number} {first} qqq")
    assert "“qqq”" in bob.opened(JoinDialog).problem.text() and not bob.window.session.friends.links
    bob.opened(JoinDialog).reject()
    bob.join(f"{number} {first} {'zulu' if code.endswith('revenge') else 'revenge'}")
    card = ann.lobby.cards[1]
    until(lambda: "wrong words" in bob.lobby.note.text() and "wrong words" in card.state.text())
    click(card.renew)
    until(card.code.text)
    click(bob.lobby.again)
    QTest.keyClicks(bob.opened(JoinDialog).code, f"{card.code.text()}\r")
    begin(ann, bob)


def start_hosting(friend):
    friend.choose("friend")
    click(friend.opened(NewGameDialog).start)


def test_a_name_is_asked_for_and_a_silent_server_is_explained_without_its_address(friends):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        (ann,) = friends("", server=f"127.0.0.1:{unheard.getsockname()[1]}")
        start_hosting(ann)
        QTest.keyClicks(ann.opened(NameDialog).name, "Ann\r")
        until(lambda: "does not answer" in ann.lobby.cards[1].state.text())
        assert not any("127.0" in label.text() for label in ann.window.findChildren(QLabel))
        click(ann.lobby.cancel)
    assert ann.waiting is Waiting.CUT and ann.window.session.games.others_waiting() == 0
    ann.window.settings.change(server="not an address")
    start_hosting(ann)
    assert "is not an address" in ann.opened(QMessageBox).text()


@pytest.mark.parametrize("option", ["motd", "signal-error"])
def test_the_servers_own_words_are_shown_as_text(friends, tmp_path, option):
    servers = Servers(tmp_path, f"--{option}=Shut at <b>six</b>")
    try:
        (ann,) = friends("Ann", server=servers.url)
        start_hosting(ann)
        shown = ann.lobby.note if option == "motd" else ann.lobby.cards[1].state
        until(lambda: "“Shut at <b>six</b>”" in shown.text())
        assert shown.textFormat() is Qt.TextFormat.PlainText
        assert not [*faint_labels(ann.window)]
        click(ann.lobby.cancel)
    finally:
        servers.kill()


def test_the_self_test_plays_a_second_copy_and_loads_no_network_library_before(mailbox):
    script = f"""
import sys
from cribbage_qt import cli
from cribbage_qt.views.shell import app
assert not {{"wormhole", "twisted"}} & set(sys.modules)
sys.exit(cli.main(["--self-test", "--friend", {mailbox.url!r}]))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stdout.partition(":")[0]) == (0, "Self-test passed"), done.stderr
