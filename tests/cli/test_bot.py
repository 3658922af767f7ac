import json
from subprocess import PIPE, Popen

import pytest

from cribbage_qt.ai.players.registry import NAMES
from tests.helpers import PROGRAM, refusal, run_program

THROW = b'{"ask":"throw","dealer":true,"scores":[0,0],"hand":["5H","5D","6C","7S","JD","KC"]}'
PLAY = (
    b'{"ask":"play","dealer":false,"scores":[0,0],"hand":["5D","6C","KS"],"laid":["TH"],'
    b'"thrown":["JD","KC"],"starter":"2C","plays":["TH","QH"],"pile":["TH","QH"]}'
)


@pytest.mark.parametrize("name", NAMES)
def test_each_request_is_answered_before_the_next_is_sent(name):
    with Popen([*PROGRAM, "bot", name], stdin=PIPE, stdout=PIPE, bufsize=0) as bot:
        bot.stdin.write(THROW + b"\n")
        thrown = json.loads(bot.stdout.readline())["throw"]
        bot.stdin.write(PLAY + b"\r\n")
        played = json.loads(bot.stdout.readline())["play"]
    assert len(set(thrown) & set(json.loads(THROW)["hand"])) == len(thrown) == 2
    assert played in ("5D", "6C", "KS")
    assert bot.returncode == 0


def test_a_bad_request_gets_an_error_and_the_bot_carries_on():
    bad = [b"hello", b"\xff\x00", b"[]", b"{}", THROW.replace(b"5D", b"5H"), b"[" * 100_000]
    done = run_program("bot", "random", stdin=b"\n".join([THROW, *bad, b"", THROW]))
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert "throw" in first
    assert first == last
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_unknown_player_is_refused_with_the_choices(capsys):
    assert "normal" in refusal(capsys, "bot", "nromal")


def test_a_line_over_the_limit_gets_one_error():
    lines = [THROW.ljust(65_535), THROW.ljust(65_536), b" " * 300_000 + THROW, THROW]
    done = run_program("bot", "random", stdin=b"\n".join(lines))
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert ["over 65,536 bytes" in reply["error"] for reply in errors] == [True, True]
    assert list(first) == list(last) == ["throw"]
