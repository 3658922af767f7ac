"""Long work goes in steps, keeps what it has done, and stands behind anything that is awaited."""

import threading
from collections import Counter

from cribbage_qt.model.past import backfill, history, rivals
from cribbage_qt.model.past.rivals import Outcome
from cribbage_qt.model.task import Task
from cribbage_qt.storage.steps import Progress, finish
from tests.model.past.test_history import filled, rows
from tests.past_games import finished, lost, opened, stock, won


def test_the_records_against_each_level_keep_their_summaries_when_stopped(
    start, home, qtbot, monkeypatch
):
    monkeypatch.setattr(rivals, "_BATCH", 2)
    stock(home, *(finished(won(n)) for n in range(4)), finished(lost(), "hard"), finished(won()))
    session, shown = start(), []
    task, checkpoint = Task(session.background), session.background.checkpoint
    task.start(rivals.records(session.store, 1, checkpoint, lambda _counts: task.stop()))
    qtbot.waitUntil(lambda: task.progress is None)
    assert 0 < (kept := rows(session, "summaries")) < 6
    summed, real = [], backfill.summarise
    monkeypatch.setattr(backfill, "summarise", lambda *given: summed.append(1) or real(*given))
    finish(rivals.records(session.store, 1, checkpoint, shown.append))
    assert shown[-1] == Counter({Outcome("normal", True): 5, Outcome("hard", False): 1})
    assert len(summed) == 6 - kept


def test_no_step_is_taken_while_a_hint_is_being_worked_out(start, qtbot):
    session, order, release = start(), [], threading.Event()

    def steps():
        yield Progress(0, 1)
        order.append("step")

    session.analyst.ask(lambda: release.wait(60), lambda _: order.append("hint"))
    (task := Task(session.background)).start(steps())
    qtbot.wait(5)
    release.set()
    qtbot.waitUntil(lambda: task.progress is None)
    assert order == ["hint", "step"]


def test_a_long_history_shows_its_newest_games_before_the_rest_are_read(
    start, home, qtbot, monkeypatch
):
    monkeypatch.setattr(history, "READ_AT_ONCE", 2)
    games = [finished(won()) for _ in range(5)]
    games[0].ended = "2025-04-01T00:00:00+00:00"  # It waited while the others were played.
    stock(home, *games)
    past = opened(start())
    assert list(past.games) == [1, 5]
    assert list(filled(qtbot, past).games) == [1, 5, 4, 3, 2]


def test_a_history_that_is_closed_stops_work_and_lets_its_games_go(start, home):
    stock(home, finished(won()))
    past = opened(start())
    assert past.games and past.backfill.progress
    past.close()
    assert (past.games, past.backfill.progress) == ({}, None)
