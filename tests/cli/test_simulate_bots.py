"""Matches with outside bots, good and bad, and how a match ends."""

import json
import os
import select
import signal
import sys
from subprocess import PIPE, Popen

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.rules import FORMS
from tests.helpers import PROGRAM, ROOT, code_blocks, json_output, refusal, run_program

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and process groups")
PATIENCE = 60

# Answers legally, after running FAULT for each request.
BOT = """
import json, os, subprocess, sys, time
for asked, line in enumerate(sys.stdin):
    request = json.loads(line)
    ask, hand = request["ask"], request["hand"]
    reply = {ask: hand[:2] if ask == "throw" else hand[0]}
    FAULT
    print(json.dumps(reply), flush=True)
"""


@pytest.fixture
def bot(tmp_path):
    def command(fault="pass", source=BOT):
        path = tmp_path / "a bot.py"
        path.write_text(source.replace("FAULT", fault))
        return f'"{sys.executable}" "{path}"'

    return command


def test_the_manuals_bot_is_twenty_lines_and_beats_random(capsys, bot):
    (source,) = code_blocks(ROOT / "docs/reference/bots.md", "python")
    assert len(source.splitlines()) <= 20
    match = "simulate", bot(source=source), "random", "--games", 20, "--seed", 1, "--jobs", 1
    assert json_output(capsys, *match)["wins"][0] > 0.8


@pytest.mark.parametrize("form", FORMS)
def test_a_player_behind_the_protocol_plays_as_it_does_inside(capsys, form):
    options = "--games", 3, "--seed", 1, "--jobs", 1, "--throws", "--game", form
    command = f'"{sys.executable}" -m cribbage_qt bot random'
    outside = json_output(capsys, "simulate", "easy", command, *options)
    inside = json_output(capsys, "simulate", "easy", "random", *options)
    assert outside | {"players": None} == inside | {"players": None}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "exited with status 1 before it answered, saying 'ZeroDivisionError"),
        ("sys.exit()", "exited with status 0 before it answered. It was asked {"),
        ("print('thinking')", "answered 'thinking': not valid JSON"),
        ("while True: os.write(1, b'\\xff' * 999)", "not valid JSON"),
        ("reply = {'error': 'no'}", """answered '{"error": "no"}': "throw" is missing"""),
        ("reply = {ask: hand[:3]}", '"throw" must be a list of 2'),
        ("reply = {ask: hand[:1] * 2}", "appears twice"),
        ("if ask == 'play': reply = {ask: request['starter']}", "is not in its hand"),
        ("if ask == 'play': reply = {ask: hand[-1]}", "over 31"),
    ],
)
def test_a_faulty_bot_ends_the_match_with_one_line(bot, fault, cause):
    done = run_program("simulate", "random", bot(fault), "--seed", 1, "--jobs", 1)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == 2
    assert cause in line
    assert "a bot.py" in line


def test_the_games_before_a_fault_are_reported_and_kept(bot, tmp_path):
    options = "--seed", 1, "--jobs", 1, "--json", "--save", tmp_path
    done = run_program("simulate", bot("if asked == 150: sys.exit(3)"), "random", *options)
    result = json.loads(done.stdout)
    assert (done.returncode, result["complete"]) == (2, False)
    assert result["games"] == len(list(tmp_path.glob("*.crib"))) > 0


def test_a_bots_standard_error_is_shown_on_request(bot):
    match = "simulate", bot("print('hm' * 9999, file=sys.stderr)"), "random", "--games", 1
    quiet, loud = run_program(*match), run_program(*match, "--bot-stderr")
    assert (quiet.returncode, quiet.stderr, loud.stderr[:4]) == (0, b"", b"hmhm")


def test_workers_keep_linear_algebra_to_one_thread(bot):
    check = "assert os.environ['OPENBLAS_NUM_THREADS'] == os.environ['OMP_NUM_THREADS'] == '1'"
    many = os.environ | {"OPENBLAS_NUM_THREADS": "8"}
    assert run_program("simulate", bot(check), "random", "--games", 1, env=many).returncode == 0


@posix
def test_a_program_that_cannot_start_is_named(capsys, tmp_path):
    (tmp_path / "bot").touch(mode=0o755)
    assert "could not be started" in refusal(capsys, "simulate", tmp_path / "bot", "random")


# Every process of these matches holds the test's pipe, which so ends only when all have gone.
HANG = "os.write(2, b'!'); subprocess.run([sys.executable, '-c', 'import time; time.sleep(99)'])"


def start(*arguments):
    command = [*PROGRAM, "simulate", "--jobs", "2", "--json", "--bot-stderr", *map(str, arguments)]
    return Popen(command, stdout=PIPE, stderr=PIPE, start_new_session=True)


@posix
def test_a_bot_that_hangs_is_ended_with_its_children(bot):
    with start(bot(HANG), "random", "--timeout", 0.5) as match:
        _, errors = match.communicate(timeout=PATIENCE)
    assert match.returncode == 2
    assert b"game 1: " in errors
    assert b"gave no answer in 0.5 s" in errors


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_match_that_is_stopped_leaves_no_process_behind(bot, name):
    with start(bot(HANG), "random", "--timeout", 99) as match:
        assert select.select([match.stderr], [], [], PATIENCE)[0]
        os.killpg(match.pid, signal.Signals[name])
        printed, errors = match.communicate(timeout=PATIENCE)
    assert errors.strip(b"!") == b""
    if name == "SIGINT":
        assert (match.returncode, json.loads(printed)["games"]) == (130, 0)


@posix
def test_a_worker_that_dies_ends_the_match_and_its_bots(bot):
    with start(bot(f"os.kill(os.getppid(), 9); {HANG}"), "random", "--games", 1) as match:
        _, errors = match.communicate(timeout=PATIENCE)
    assert (match.returncode, b"a worker process stopped" in errors) == (2, True)


@posix
def test_ctrl_c_prints_the_results_so_far(bot, tmp_path):
    tell = f"os.path.exists({str(tmp_path / 'game-000004.crib')!r}) and os.write(2, b'!')"
    with start(bot(tell), "random", "--games", 999_999, "--save", tmp_path) as match:
        assert select.select([match.stderr], [], [], PATIENCE)[0]
        os.killpg(match.pid, signal.SIGINT)
        printed, errors = match.communicate(timeout=PATIENCE)
    result = json.loads(printed)
    assert (match.returncode, errors.strip(b"!"), result["complete"]) == (130, b"", False)
    assert result["games"] == len(list(map(record_file.read, tmp_path.glob("*.crib")))) >= 4
