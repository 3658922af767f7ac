import sys

import pytest

from cribbage_qt.remote.addresses import BadCode, default_server, relay_of, server_url
from cribbage_qt.remote.wormholes import Wormholes, read_code


@pytest.mark.parametrize(
    "typed",
    [
        "7-guitarist-revenge",
        " 7 Guitarist  REVENGE\n",
        "7guitaristrevenge",
        "07, guitar ist, revenge.",
        "“7–guitarist–revenge”",
        "seven guitarist revenge",
        "\uff17\u00a0guitarist\u200brevenge",
        "7 gitarist revange",
    ],
)
def test_a_code_is_read_as_it_was_heard(typed):
    assert read_code(typed) == "7-guitarist-revenge"


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("", ""),
        ("7", ""),
        ("guitarist revenge", ""),
        ("7 guitarist", ""),
        ("7 guitarist zzz", "zzz"),
    ],
)
def test_what_is_no_code_is_refused_before_it_can_spoil_the_hosts(typed, word):
    with pytest.raises(BadCode) as refusal:
        read_code(typed)
    assert refusal.value.word == word


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Club.Example ", "ws://club.example:4000/v1"),
        ("club.example:81", "ws://club.example:81/v1"),
        ("WS://club.example:4000/", "ws://club.example:4000/v1"),
        ("ws://club.example/crib/v1", "ws://club.example/crib/v1"),
        ("[::1]:81", "ws://[::1]:81/v1"),
    ],
)
def test_a_servers_address_may_be_short(typed, url):
    assert server_url(typed) == url == server_url(url)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "two words",
        "http://club.example",
        "club:x",
        "club:0",
        "a..b",
        "ws://",
        "a@b",
        "[",
        "a" * 300,
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="not a server's address"):
        server_url(typed)


def test_a_clubs_relay_is_at_its_servers_next_port():
    assert relay_of(server_url("club.example")) == "tcp:club.example:4001"
    assert relay_of(server_url("[::1]:81")) == "tcp:[::1]:82"


def test_the_tests_have_no_default_server_and_cannot_leave_this_machine():
    with pytest.raises(ValueError, match="not a server's address"):
        Wormholes(print).open(default_server(), None, None)
    with pytest.raises(PermissionError):
        sys.audit("socket.getaddrinfo", "club.example", 4000, 0, 0, 0)  # The notice alone.
