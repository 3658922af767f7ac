"""Whole windows, joined through a real mailbox server."""

import socket
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.record import turned_to
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist, Who
from cribbage_qt.views.friends.unfinished_panel import UnfinishedPanel
from cribbage_qt.views.review.window import ReviewWindow
from tests.window.friends import Friend, begin, click, play, until
from tests.window.tables import CTRL, press


@pytest.fixture
def friends(qtbot, tmp_path, mailbox):
    made = []

    def make(*names, server=mailbox.url):
        made.extend(Friend(name, tmp_path / name, server) for name in names)
        return made[-len(names) :]

    yield make
    for friend in made:
        friend.quit()


@pytest.fixture
def pair(friends):
    """Ann hosts Bob. They have thrown, and he is to lay a card."""
    ann, bob = friends("Ann", "Bob")
    bob.join(ann.host()[0])
    begin(ann, bob)
    play(ann, bob, done=lambda: (bob.waiting, ann.waiting) == (Waiting.PLAY, Waiting.OTHER))
    return ann, bob


def test_a_game_with_muggins_goes_from_the_menu_to_both_histories(friends):
    ann, bob = friends("Ann", "Bob")
    at_home = ann.home.feed.live.saved
    bob.join(ann.host(counting=2)[0].upper())
    until(bob.window.lobby.ready.isVisible)
    assert "muggins" in bob.window.lobby.terms.text()
    assert [card.name.text() for card in bob.window.lobby.cards[:2]] == ["Ann", "Bob (you)"]
    begin(ann, bob)
    play(ann, bob)
    anns, bobs = (friend.home.session.store.latest() for friend in (ann, bob))
    assert turned_to(1, anns.record) == bobs.record and bobs.record.deals[0].claims
    assert [one.kind for one in bobs.participants] == [Who.PERSON, Who.FRIEND]
    won = int(ann.window.playback.state.won.winner == 0)
    assert ann.window.score.text() == f"Games won: you {won}, Bob {1 - won}"
    assert list(bob.history().history.games) == [bobs.id]
    assert bob.window.table.cloth.snapshot.words.ending.titles[0] == "Pegging"
    until(lambda: bob.window.playback.ending.luck)
    click(bob.window.table.review)
    assert bob.home.findChild(ReviewWindow).isVisible()
    bob.home.findChild(ReviewWindow).close()

    click(ann.window.table.button)
    until(lambda: "Ready for another game: Ann" in bob.prompt)
    click(bob.window.table.button)
    until(lambda: ann.waiting is bob.waiting is Waiting.CUT)
    ann.quit()
    ann.start()
    assert ann.home.feed.live.saved.id == at_home.id


def test_the_table_says_who_is_awaited_and_a_game_goes_on_from_history(pair):
    ann, bob = pair
    assert ann.prompt == "Waiting for Bob to play…"
    hand = bob.window.playback.state.held(1)
    bob.quit()
    until(lambda: ann.prompt == "Waiting for Bob to come back…")
    assert "Bob is not connected" in ann.window.notices.label.text()
    ann.quit()
    for friend in pair:
        friend.start()
        friend.rejoin()
    until(lambda: bob.waiting is Waiting.PLAY)
    assert set(bob.window.playback.state.held(1)) == set(hand)
    bob.step()
    until(lambda: ann.waiting is Waiting.PLAY)
    assert not ann.window.notices.isVisible()


def say(friend, line):
    """To the window, which passes each key to whatever has the focus."""
    for letter in line:
        press(friend.window, Qt.Key.Key_Return if letter == "\n" else letter)


def activate(friend):
    friend.window.activateWindow()
    until(friend.window.isActiveWindow)


def test_the_chat_keeps_the_keys_until_escape_whatever_happens_at_the_table(friends):
    ann, bob = friends("Ann", "Bob")
    bob.join(ann.host(counting=2)[0])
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
    until(bob.window.notices.isVisible)
    activate(bob)
    say(bob, "2\n")
    assert bob.window.chat.field.text() == "12"
    assert bob.chat.endswith("that was not sent.")


def test_chat_undo_and_help_by_consent_and_resigning(pair):
    ann, bob = pair
    QTest.keyClicks(bob.window.chat.field, "<b>Hi</b> &amp;\r")
    ann.window.chat.phrases.menu().actions()[1].trigger()
    until(lambda: "Bob: <b>Hi</b> &amp;" in ann.chat and "Ann: Good luck!" in bob.chat)

    hand = bob.window.playback.state.held(1)
    bob.step()
    until(lambda: ann.waiting is Waiting.PLAY)
    bob.choose("undo")
    until(lambda: bob.window.notices.label.text() == "Waiting for Ann to allow the undo.")
    ann.answer("Refuse")
    until(lambda: "No move was taken back." in bob.chat)
    bob.choose("undo")
    ann.answer("Allow")
    until(lambda: bob.waiting is Waiting.PLAY)
    assert bob.window.playback.state.held(1) == hand

    for asker, other in (pair, pair[::-1]):
        asker.choose("allow")
        awaited = f"Help is off. Waiting for {other.name} to allow it too."
        until(lambda one=asker, text=awaited: one.window.notices.label.text() == text)
        other.answer("No Thanks")
        until(lambda one=asker: not one.window.menus.actions["allow"].isChecked())
        assert asker.chat.endswith("Help was not agreed, and stays off.")
        until(lambda: not (ann.window.notices.isVisible() or bob.window.notices.isVisible()))
    bob.choose("allow")
    until(ann.window.notices.isVisible)
    assert not (bob.window.menus.actions["hint"].isEnabled() or bob.window.notes.isVisible())
    ann.answer("Agree")
    until(bob.window.menus.actions["hint"].isEnabled)
    bob.choose("hint")
    until(lambda: bob.window.notes.note.title == "Hint")

    bob.choose("resign")
    bob.confirm()
    until(lambda: (ann.prompt, bob.prompt) == ("Bob resigned.", "You resigned."))
    until(lambda: ann.window.playback.ending.luck)
    assert bob.home.session.store.latest().assisted == {Assist.UNDO, Assist.HINT}
    assert ann.history().findChild(UnfinishedPanel).scores.text() == "Games won: you 1, Bob 0"
    assert (ann.headline, bob.headline) == ("", "")
    assert (ann.results(), bob.results()) == (["Won by resignation"], ["Resigned"])


@pytest.mark.parametrize(("moment", "stays"), [(Waiting.THROW, 0), (Waiting.CLAIM, 1)])
def test_a_resigned_game_asks_for_nothing_and_is_not_played_again_alone(friends, moment, stays):
    ann, bob = pair = friends("Ann", "Bob")
    stayer, leaver = pair[stays], pair[1 - stays]
    bob.join(ann.host(counting=2)[0])
    begin(ann, bob)
    play(ann, bob, done=lambda: ann.waiting is moment)
    assert ann.headline
    ann.choose("resign")
    ann.confirm()
    until(lambda: ann.waiting is bob.waiting is Waiting.OVER)
    assert (ann.headline, bob.headline) == ("", "")

    table = stayer.window.table
    if stays:  # He asks for another game before she goes.
        click(table.button)
        until(lambda: bob.prompt == "Ann resigned. Waiting for Ann to be ready…")
        assert table.review.isVisible() and not table.button.isVisible()
    until(lambda: not ann.window.connection.party.unfinished)
    leaver.choose("close")
    until(lambda: stayer.prompt.endswith(f"Another game needs {leaver.name} at the table."))
    assert stayer.window.notices.label.text() == f"{leaver.name} has left the table."
    assert table.keep.isVisible() and not table.button.isVisible()
    click(table.review)
    assert stayer.home.findChild(ReviewWindow).isVisible()


@pytest.mark.parametrize("stays", [0, 1])
def test_either_side_can_let_the_computer_take_the_empty_seat(pair, stays):
    stayer, leaver = pair[stays], pair[1 - stays]
    leaver.choose("close")
    stayer.answer("Let the Computer Play…" if stays else "Let the Computer Play")
    if stays:
        stayer.confirm()
    play(stayer, done=lambda: stayer.waiting is Waiting.SHOW)
    assert f"is playing for {leaver.name}" in stayer.chat
    panel = leaver.history().findChild(UnfinishedPanel)
    click(panel.forget)
    leaver.confirm()
    assert not panel.isVisible()


def test_two_friends_and_the_computer_play_partners(friends):
    ann, bob, cy = friends("Ann", "Bob", "Cy")
    for friend, code in zip((bob, cy), ann.host("partners", ("", "", "easy")), strict=True):
        friend.join(code)
    begin(ann, bob, cy)
    assert cy.window.lobby.cards[0].name.text() == "Ann (your partner)"
    play(
        ann, bob, cy, done=lambda: all(f.window.playback.state.number == 2 for f in (ann, bob, cy))
    )
    assert len({friend.window.playback.state.scores for friend in (ann, bob, cy)}) == 1
    cy.choose("resign")
    cy.confirm()
    until(lambda: ann.waiting is bob.waiting is cy.waiting is Waiting.OVER)
    cy.choose("close")
    until(lambda: bob.prompt == "Cy resigned. Another game needs Cy at the table.")
    assert bob.window.notices.label.text() == "Cy is not connected."
    assert not bob.window.table.button.isVisible()
    assert (ann.results(), bob.results()) == (["Lost by resignation"], ["Won by resignation"])


def test_a_slip_in_a_code_is_caught_and_wrong_words_can_be_tried_again(friends):
    ann, bob = friends("Ann", "Bob")
    number, first, _ = (code := ann.host()[0]).split()
    dialog = bob.dialog()
    dialog.tabs.setCurrentIndex(1)
    QTest.keyClicks(dialog.code, f"{number} {first} qqq\r")
    assert "“qqq”" in dialog.problem.text() and not bob.home.friends.windows
    dialog.reject()
    bob.join(f"{number} {first} {'zulu' if code.endswith('revenge') else 'revenge'}")
    card, lobby = ann.window.lobby.cards[1], bob.window.lobby
    until(lambda: "wrong words" in lobby.note.text() and "wrong words" in card.state.text())
    click(card.renew)
    until(card.code.text)
    lobby.code.clear()
    QTest.keyClicks(lobby.code, card.code.text())
    QTest.keyClick(lobby.code, Qt.Key.Key_Return)
    until(lobby.ready.isVisible)


def test_the_server_is_named_first_and_its_silence_is_explained(friends):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        server = f"ws://127.0.0.1:{unheard.getsockname()[1]}/v1"
        (ann,) = friends("Ann", server=server)
        dialog = ann.dialog()
        assert server in dialog.where.text()
        click(dialog.go)
        card = ann.window.lobby.cards[1]
        until(lambda: f"{server} does not answer" in card.state.text())
        assert card.renew.isVisible()
        ann.choose("close")
    ann.home.settings.change(server="not an address")
    assert not ann.dialog().go.isEnabled()


def test_the_self_test_plays_a_second_copy_and_loads_no_network_library_before(mailbox):
    script = f"""
import sys
from cribbage_qt import cli
from cribbage_qt.views.shell import app, friends_commands
assert not {{"wormhole", "twisted"}} & set(sys.modules)
sys.exit(cli.main(["--self-test", "--friend", {mailbox.url!r}]))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stdout.partition(":")[0]) == (0, "Self-test passed"), done.stderr
