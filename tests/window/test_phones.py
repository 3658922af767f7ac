"""What a phone is sent, who is let in, and what the computer shows meanwhile."""

import json
import re
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from PySide6.QtCore import Qt
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.game import Phase
from cribbage_qt.model.game.phones import TRIES
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.remote.phones import server
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.shell.robot import Robot, wait_until
from tests.mailbox import free_port
from tests.phones.program import PHONE, start_game
from tests.window.pages import Page, play
from tests.window.tables import figures, in_hand, press
from tests.window.test_forms import held_by
from tests.window.test_peg_board import scores, set_up_board

CARD = re.compile(r'"([A2-9TJQK][CDHS])"|\b(10|[A2-9JQK])([♣♦♥♠])')
SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))


@pytest.fixture
def page(window):
    window.settings.phone_port = free_port()
    opened = []

    def open_one(*arguments, at=window, **options):
        opened.append(Page(at, *arguments, **options))
        return opened[-1]

    yield open_one
    for one in opened:
        one.close()


def key_of(window, seat):
    return window.phones.cards[seat].picture.address.partition("#")[2]


def seated(window, page, *seats):
    pages = [page(key_of(window, seat)) for seat in seats]
    for seat, one in zip(seats, pages, strict=True):
        one.ask({"type": "name", "name": f"Player {'ABCD'[seat]}"})
    return pages


@pytest.fixture
def ann(window, page):
    """On a phone, about to throw against Easy."""
    start_game(window, "Short game", PHONE, "Easy")
    (ann,) = seated(window, page, 0)
    play([ann], lambda: len(ann.now["hand"]) == 6)
    return ann


def cards_in(message):
    found = CARD.findall(json.dumps(message, ensure_ascii=False))
    return {card or rank.replace("10", "T") + SUITS[suit] for card, rank, suit in found}


def may_be_seen(live, seat, number, shown):
    """By the rules alone, in deal `number` once so many of its hands are shown."""
    record, seen = live.game.record, set()
    deal, order = record.deals[number - 1], record.rules.round_from(record.dealer_of(number))
    seen |= {*deal.hands[seat], *deal.plays, *([deal.starter] if all(deal.thrown) else [])}
    seen |= {card for other in order[:shown] for card in deal.kept(other)}
    return set(map(str, seen | set(deal.crib if shown > len(order) else ())))


@pytest.mark.parametrize(
    ("form", "seats", "muggins"),
    [("Short game", (PHONE, "Easy"), True), ("Three players", (PHONE, "Easy", PHONE), False)],
)
def test_no_phone_is_sent_a_card_before_its_time_and_the_computer_shows_no_hand(
    window, page, form, seats, muggins, monkeypatch
):
    start_game(window, form, *seats)
    live, phones, leaks, sent = window.feed.live, window.session.phones, [], []
    live.rewrite(live.game.record._replace(scores=(live.game.rules.game_hole - 45,) * len(seats)))
    send = server.Line.send

    def checked(line, text, last=False):
        """At the moment of sending, against the game as it then stands."""
        seat, game = next(n for n in phones.seats if phones.line_to(n) is line), live.game
        feed, told = phones.seats[seat].feed, json.loads(text)
        number = sum(type(event).__name__ == "Dealt" for event in feed.story)
        if number and game.phase is not Phase.OVER:
            shown = game.counted + game.showing if number == len(game.record.deals) else 9
            leaks.extend(cards_in(told) - may_be_seen(live, seat, number, shown))
            sent.append(text)
        send(line, text, last)

    pages = seated(window, page, *(n for n, seat in enumerate(seats) if seat == PHONE))
    for profile in window.feed.saved.profiles:
        counting = {"counting": "by_hand", "muggins": True, "both_ways": True} if muggins else {}
        window.settings.change_for(profile, **counting)
    window.session.games.people.take_seat(0, window.feed.saved.participants[0].profile)
    monkeypatch.setattr(server.Line, "send", checked)
    play(pages, lambda: live.game.phase is Phase.PLAY and len(live.game.deal.plays) > 1)
    on_the_computer = {one for one in held_by(window.table) if isinstance(one, Card)}
    assert on_the_computer <= {*live.game.deal.plays, live.game.deal.starter}
    play(pages, lambda: all(one.now["result"] for one in pages))
    assert not leaks
    assert len({card for text in sent for card in cards_in(json.loads(text))}) > 15
    assert live.game.record.seed not in json.dumps([one.heard for one in pages])
    assert wait_until(lambda: window.playback.waiting is Waiting.OVER)
    assert figures(window) == live.game.scores and live.saved.status == "finished"
    assert all(window.session.profiles.games_of(one) == 1 for one in live.saved.profiles)


def test_a_wrong_key_and_a_second_device_get_nothing(window, page):
    start_game(window, "Short game", PHONE, "Easy")
    key, away = key_of(window, 0), [{"type": "away", "why": "gone"}]
    assert len(key) >= 22
    for wrong in ("", key[:-1], key.swapcase(), "é"):
        assert page(wrong).heard == away
    first = page(key)
    assert first.now["type"] == "names" and page(key).heard == away
    assert page(first={"type": "lay", "cards": []}).heard == away
    assert page(secret=first.secret).now["type"] == "names"
    assert wait_until(lambda: first.now.get("why") == "replaced")


def test_the_short_address_needs_the_number_and_allows_few_tries(window, page):
    start_game(window, "Short game", PHONE, "Easy")
    card = window.phones.cards[0]

    def typed(code):
        return page(first={"type": "code", "code": code}).heard[0]

    code = card.code.text()
    assert typed(f" {code} ") == {"type": "key", "key": key_of(window, 0)}
    wrong = f"{(int(code.replace(' ', '')) + 1) % 10**6:06}"
    assert [typed(wrong)["why"] for _ in range(TRIES)] == ["wrong"] * (TRIES - 1) + ["locked"]
    assert typed(code)["why"] == "locked" and not card.code.isVisible()
    Robot(window).click_widget(window.phones.new_codes)
    assert typed(card.code.text())["type"] == "key"


@pytest.mark.parametrize(
    "bad",
    [
        "",
        "[]",
        b"\xff",
        "[" * 900,
        '{"type": "lay", "cards": ["ZZ"]}',
        '{"type": "total", "moment": 1, "points": -1}',
        '{"type": "resign"}',
        json.dumps({"type": "name", "name": "x" * 2000}),
    ],
    ids=lambda bad: repr(bad)[:24],
)
def test_a_bad_message_ends_the_line_and_harms_nothing(window, page, ann, bad):
    record, hand = window.feed.live.game.record, ann.now["hand"]
    ann.ask(bad)
    assert wait_until(lambda: ann.listen() and ann.closed)
    assert page(secret=ann.secret).now["hand"] == hand and window.feed.live.game.record == record


def test_a_move_that_is_not_the_seats_to_make_is_ignored(window, page):
    start_game(window, "Short game", PHONE, PHONE)
    ann, bob = seated(window, page, 0, 1)
    play([ann, bob], lambda: len(ann.now["hand"]) == 6)
    game, moment = window.feed.live.game, ann.now["moment"]
    for message in (
        {"type": "lay", "cards": list(map(str, game.deal.hands[1][:2]))},
        {"type": "lay", "cards": ann.now["hand"][:1]},
        {"type": "lay", "cards": ann.now["hand"][:1] * 2},
        {"type": "total", "moment": moment, "points": 29},
        {"type": "pegged", "moment": moment, "side": 0, "points": 29},
        {"type": "step", "moment": moment, "step": "on"},
        {"type": "step", "moment": moment, "step": "undo"},
        {"type": "pick", "kind": "pair", "cards": ann.now["hand"][:2]},
    ):
        ann.ask(message)
    assert window.feed.live.game is game
    play([ann, bob], lambda: window.feed.live.game.phase is Phase.PLAY)
    assert wait_until(lambda: ann.now["starter"])
    ann.step("undo")
    assert list(map(bool, window.feed.live.game.deal.thrown)) == [False, True]
    assert [window.feed.saved.assists(seat) for seat in (0, 1)] == [{Assist.UNDO}, set()]


def test_a_hint_is_given_though_another_threw_as_it_was_asked_for(window, page):
    start_game(window, "Short game", PHONE, PHONE)
    ann, bob = seated(window, page, 0, 1)
    play([ann, bob], lambda: len(ann.now["hand"]) == len(bob.now["hand"]) == 6)
    moment = ann.now["moment"]
    bob.ask({"type": "lay", "cards": bob.now["hand"][:2]})
    assert wait_until(lambda: ann.now["moment"] != moment)
    ann.ask({"type": "step", "moment": moment, "step": "hint"})
    assert wait_until(lambda: len(ann.now["lit"]) == 2)


def test_a_flood_is_cut_off(window, ann):
    with suppress(ConnectionClosed):
        for _ in range(500):
            ann.line.send('{"type": "step", "moment": 0, "step": "hurry"}')
    assert wait_until(lambda: ann.listen() and ann.closed)


def test_only_the_page_is_served_and_only_by_our_own_address(window, ann, monkeypatch):
    address = window.session.phones.short_address

    def status(path, **headers):
        with closing(HTTPConnection(address)) as http:
            http.request("GET", path, headers=headers)
            return http.getresponse().status

    assert [status(path) for path in ("/", "/main.js", ann.now["art"][0])] == [200] * 3
    assert {status(path) for path in ("/../settings.ini", "/games.sqlite", "/art/", "//")} == {404}
    assert {status("/", Host="example.org"), status("/", Origin="http://example.org")} == {403}
    for origin in (None, "http://example.org", "null"):
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(f"ws://{address}/seat", origin=origin, proxy=None),
        ):
            pass
    assert [server.is_local(one) for one in ("192.168.1.9", "10.0.0.2", "8.8.8.8")] == [
        True,
        True,
        False,
    ]
    monkeypatch.setattr(server, "is_local", lambda _address: False)
    assert status("/") == 403


def test_a_seat_moves_to_the_computer_and_back_and_it_listens_only_meanwhile(window, page, ann):
    hand, port, robot = ann.now["hand"], window.session.phones.server.port, Robot(window)
    assert "open to phones" in window.windowTitle() and "1 of 1" in window.phones.sign.text()
    assert (in_hand(window), window.table.isVisible()) == ("", True)
    robot.click_widget(window.phones.sign)
    assert "firewall" in window.phones.advice.text()
    robot.click_widget(window.phones.cards[0].move_back)
    robot.click_widget(window.phones.done)
    assert (robot.wait(), in_hand(window).split()) == (Waiting.THROW, hand)
    assert ann.now == {"type": "away", "why": "gone"} and window.windowTitle() == "Cribbage Qt"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
    window.menus.actions["phones"].trigger()
    robot.click_widget(window.phones.cards[0].move_on)
    assert page(secret=ann.secret).now["type"] == "away"
    assert page(key_of(window, 0)).now["hand"] == hand and in_hand(window) == ""


def test_a_phone_keeps_its_seat_for_a_new_game_and_another_port_is_found(window, page, launch):
    with socket.create_server(("127.0.0.1", window.settings.phone_port)):
        start_game(window, "Short game", "You", PHONE)
        (bob,) = seated(window, page, 1)
    start_game(window, "Three players", "You", "Easy", PHONE)
    assert wait_until(lambda: len(bob.now["seats"]) == 3) and window.table.isVisible()
    window = launch()
    assert page(secret=bob.secret, at=window).now["seats"][0]["name"] == "Player B"


def test_a_hand_is_counted_on_a_phone_by_its_combinations(window, page):
    window.settings.change(counting="by_hand")
    start_game(window, "Short game", PHONE, "Easy")
    ann = page(key_of(window, 0))
    ann.ask({"type": "name", "profile": 1})
    play([ann], lambda: (ann.now["ask"] or {}).get("kind") == "total")
    moment, cards = ann.now["moment"], ann.now["shown"][:2]
    assert ann.ask({"type": "pick", "kind": "fifteen", "cards": cards})["ask"]["sum"] == 2
    for _ in range(2):  # The second comes too late.
        ann.ask({"type": "total", "moment": moment, "points": 29})
    assert window.feed.live.game.deal.claims == (29,) and "You counted 29" in ann.now["prompt"]


def test_a_phone_is_the_keypad_of_the_peg_board(window, page):
    set_up_board(window, "Ann", "Bob")
    window.menus.actions["phones"].trigger()
    Robot(window).click_widget(window.phones.cards[1].move_on)
    pad = page(key_of(window, 1))
    for side, points in ((0, 6), (1, 12), (0, 2)):
        pad.ask({"type": "pegged", "moment": pad.now["moment"], "side": side, "points": points})
    pad.step("undo")
    press(window, Qt.Key.Key_4)
    assert wait_until(lambda: pad.now["seats"][0]["score"] == 10)
    assert scores(window) == (10, 12) and "19" in pad.step("on")["ask"]["doubts"]
    assert [(one["score"], one["role"]) for one in pad.now["seats"]] == [(10, ""), (12, "Crib")]
