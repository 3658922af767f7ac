"""Every way out of the store, for every seat of a game that can still be played on."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import PARTNERS, STANDARD, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.views.shell.errors import ErrorReporter
from tests.helpers import output
from tests.model.playing import begin, reach
from tests.past_games import opened
from tests.window.tables import message_box
from tests.window.test_progress import LEFT, save_to

SEED = "0f" * 16


def cards_in(text):
    return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", text))


def from_the_commands(capsys, home, folder):
    file = folder / "backup"
    output(capsys, "backup", file)
    yield file.read_bytes().decode("latin-1").count(SEED) * SEED
    with closing(sqlite3.connect(file)) as db:
        yield "\n".join(line for line in db.iterdump() if '"packed"' not in line)
    for store in (home / "games.sqlite", file):
        yield output(capsys, "history", "--store", store)
        yield output(capsys, "history", "--store", store, "--json")
    file.unlink()


def from_the_history(window, qtbot, folder):
    """With the game left waiting, and another on the table."""
    window.session.games.new_game("easy")
    window.menus.actions["history"].trigger()
    history = window.trail.page
    qtbot.waitUntil(lambda: not history.history.backfill.progress, timeout=60_000)
    assert [game.in_progress for game in history.shown] == [True]
    yield repr(history.shown)
    yield repr(list(Insights(history.history, window.session.store).examples(99)))
    for button, name in ((history.games.export_all, "all.csv"), (history.games.export, "one.crib")):
        qtbot.mouseClick(button, LEFT)
        save_to(qtbot, history, folder / name)
        yield (folder / name).read_text(encoding="utf-8")
        (folder / name).unlink()
    qtbot.mouseClick(history.games.open, LEFT)
    review = window.trail.page
    qtbot.waitUntil(lambda: not window.session.busy, timeout=60_000)
    yield repr(review.record)
    window.go_to_table()


@pytest.mark.parametrize(
    ("rules", "moment", "deal"),
    [
        (STANDARD, Waiting.THROW, 1),
        (STANDARD, Waiting.PLAY, 2),
        (STANDARD, Waiting.SHOW, 2),
        (THREE_PLAYER, Waiting.SHOW, 1),
        (PARTNERS, Waiting.PLAY, 1),
    ],
)
def test_no_way_out_shows_the_seed_or_the_deal_in_progress(
    window, qtbot, capsys, home, tmp_path, rules, moment, deal
):
    session = window.session
    people = [1, *(session.profiles.add(name).id for name in ("Bo", "Cy", "Di"))][: rules.seats]
    game = begin(session, *people, rules=rules, seed=SEED)
    reach(session, moment, deal)
    over = game.record._replace(deals=game.record.deals[:-1], seed=None)
    seen = cards_in(record_file.dumps(over))
    assert cards_in(record_file.dumps(game.record)) - seen

    window.menus.actions["save"].trigger()
    save_to(qtbot, window, tmp_path / "saved.crib")
    message_box().close()
    ways = [(tmp_path / "saved.crib").read_text(), *from_the_commands(capsys, home, tmp_path)]
    assert record_file.loads(ways[0]) == over
    assert json.loads(ways[-1])["record"] == json.loads(ways[0])
    for person in people:
        session.settings.change_for(person, sound=False, speed="instant")
        session.profiles.switch(person)
        ways += from_the_history(window, qtbot, tmp_path)
    assert next(session.store.waiting(people[-1])).record == game.record
    for text in ways:
        assert SEED not in text and cards_in(text) <= seen, text


def test_a_waiting_games_score_leaves_out_a_show_that_is_unseen_until_it_is_given_up(window, qtbot):
    session = window.session
    game = begin(session, 1, "random", seed=SEED)
    reach(session, Waiting.SHOW)
    session.games.new_game("easy")
    history, scores = opened(session), []
    for _ in range(2):
        history.reload()
        qtbot.waitUntil(lambda: not history.backfill.progress, timeout=60_000)
        scores.append(history.games[game.id].summary[:2])
        session.games.give_up(game)
    assert scores == [(0, 0), replay(game.record)[0].scores]


def test_an_opened_files_cards_are_held_back_too(window, capsys, home, tmp_path):
    begin(window.session, 1, "random", seed=SEED)
    reach(window.session, Waiting.PLAY)
    window.session.games.open_record(window.feed.live.saved.record)
    for text in from_the_commands(capsys, home, tmp_path):
        assert SEED not in text and not cards_in(text)


def test_an_error_names_no_card_and_no_seed(window, home, capsys):
    begin(window.session, 1, "random", seed=SEED)
    reach(window.session, Waiting.PLAY)
    ErrorReporter().report(KeyError, KeyError(window.feed.live.game), None)
    for text in ((home / "errors.log").read_text(encoding="utf-8"), capsys.readouterr().err):
        assert "KeyError" in text and SEED not in text and not cards_in(text)
