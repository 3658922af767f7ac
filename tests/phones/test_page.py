"""Chromium against the real program, by touch."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.replay import replay
from tests.helpers import PROGRAM, json_output, output
from tests.phones.browser import PHONE, TABLET, Finger, play
from tests.phones.program import PHONE as ON_A_PHONE

NAMES = "Ann", "<b>Bob</b>", "Cy & Co", "Di"


def stored(capsys):
    return json_output(capsys, "history")


def scores_in(game):
    return list(replay(record_file.loads(json.dumps(game["record"])))[0].scores)


def restart(program, fingers):
    hands = [finger.hand for finger in fingers]
    assert program.kill()
    for finger in fingers:
        expect(finger.page.locator("#trouble")).to_be_visible()
    program.start()
    for finger in fingers:
        expect(finger.page.locator("#trouble")).to_be_hidden(timeout=30_000)
    assert [finger.hand for finger in fingers] == hands


def test_partners_play_a_whole_game_on_four_phones(run, browser, capsys):
    program = run("Partners", *[ON_A_PHONE] * 4)
    sizes = PHONE, PHONE[::-1], PHONE, PHONE[::-1]
    fingers = [Finger(browser, *one) for one in zip(program.addresses, sizes, strict=True)]
    for finger, name in zip(fingers, NAMES, strict=True):
        finger.say_who(name)
    ann = fingers[0]
    play(fingers, lambda: max(ann.scores) > 30 and len(ann.hand) == 3)
    assert ann.page.locator(".name").all_text_contents() == list(NAMES)
    assert len({card for finger in fingers for card in finger.hand}) == sum(
        len(f.hand) for f in fingers
    )
    fingers[1].page.reload()
    for finger in fingers:
        finger.page.wait_for_selector("#table")
        finger.turn_round()
    restart(program, fingers)
    play(fingers, lambda: all(finger.state["over"] for finger in fingers))
    game = stored(capsys)
    assert (game["status"], game["record"]["players"]) == ("finished", list(NAMES))
    assert ann.scores[:2] == scores_in(game) == fingers[3].scores[1::-1] and 121 in ann.scores


def test_one_person_plays_hard_on_a_tablet(run, browser, capsys):
    program = run("Standard", ON_A_PHONE, "Hard", counting="by_hand")
    ann = Finger(browser, *program.addresses, TABLET)
    ann.page.get_by_role("button", name="Ann").tap()
    ann.reach(lambda: ann.state["button"] == "Send to crib" and len(ann.hand) == 6)
    sizes = "performance.getEntries().map(one => [one.name, one.transferSize ?? 0])"
    loaded = [(name, size) for name, size in ann.page.evaluate(sizes) if size]
    assert {name.split("/")[2] for name, _ in loaded} == {program.addresses[0].split("/")[2]}
    assert 100_000 < sum(size for _, size in loaded) < 500_000
    expect(ann.page.locator("#wood")).to_be_visible()
    ann.page.tap("#hint")
    expect(ann.page.locator("#hand .lit")).to_have_count(2, timeout=30_000)
    assert ann.text("#prompt").startswith("Throw")
    ann.reach(lambda: ann.state["button"] == "Play" and len(ann.hand) == 3)
    ann.page.tap("#undo")
    expect(ann.page.locator("#hand .card")).to_have_count(4)
    ann.reach(lambda: max(ann.scores) > 40 and ann.state["button"] == "Play")
    ann.page.reload()
    ann.page.wait_for_selector("#table")
    ann.turn_round()
    restart(program, [ann])
    ann.reach(lambda: ann.state["over"])
    game = stored(capsys)
    assert (game["status"], game["level"], ann.scores) == ("finished", "hard", scores_in(game))
    assert game["record"]["players"][0] == "Ann" and game["record"]["deals"][0]["claims"]
    assert ann.text(".result h2") == ("You win!" if ann.scores[0] == 121 else "Sage wins")
    ann.page.wait_for_timeout(500)  # A tap that follows hard on the last would be ignored.
    ann.page.get_by_role("button", name="Play again").tap()
    expect(ann.page.locator("#hand .card")).to_have_count(6)
    assert len(output(capsys, "history", "--json").splitlines()) == 2


def test_no_slip_plays_a_card_and_a_lost_network_loses_nothing(run, browser):
    ann = Finger(browser, *run("Short game", ON_A_PHONE, "Easy").addresses, PHONE)
    ann.say_who("ann")
    ann.reach(lambda: ann.state["button"] == "Play" and ann.state["ask"])
    hand, (x, y) = ann.hand, ann.state["cards"][0]
    assert "Your turn" in ann.page.title()
    ann.touch((x, y), (x, y - 30))  # A short drag,
    ann.touch((x, y), (x + 150, y))  # a swipe across,
    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000") + 1)
    ann.touch((x, y))  # and a finger that bounces.
    ann.touch((x, y))
    ann.page.clock.resume()
    ann.context.set_offline(True)
    ann.context.set_offline(False)
    ann.page.wait_for_timeout(300)
    assert ann.hand == hand and ann.state["button"].startswith("Play ")
    ann.reach(lambda: ann.state["ask"])
    ann.touch((x, y))
    expect(ann.page.locator("#hand .card")).to_have_count(len(hand) - 1)


def test_a_second_device_is_turned_away_and_told_what_to_do(run, browser):
    (address,) = run("Short game", ON_A_PHONE, "Easy").addresses
    Finger(browser, address, PHONE).say_who("Ann")
    other = Finger(browser, address, PHONE)
    expect(other.page.locator("#greeting")).to_contain_text("No seat is waiting")
    other.page.fill("#code", "123 456")
    other.page.tap("#code-form button")
    expect(other.page.locator("#greeting")).to_contain_text("not the number")
    expect(other.page.locator("#table")).to_be_hidden()


@pytest.mark.usefixtures("run")
def test_the_self_test_ends_when_a_browser_has_played_its_game(browser):
    program = [os.environ["CHECK_PROGRAM"]] if "CHECK_PROGRAM" in os.environ else PROGRAM
    with subprocess.Popen(
        [*program, "--self-test", "--phone"], stdout=subprocess.PIPE, text=True
    ) as test:
        try:
            finger = Finger(browser, address := test.stdout.readline().strip(), PHONE)
            finger.reach(lambda: finger.state["over"])
            assert address.startswith("http://127.0.0.1:") and max(finger.scores) == 61
            assert test.wait(30) == 0 and test.stdout.read().startswith("Self-test passed")
        finally:
            test.kill()
