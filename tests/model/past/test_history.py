import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from cribbage_qt.analysis import review
from cribbage_qt.analysis.statistics import results
from cribbage_qt.analysis.statistics.summaries import summarise
from cribbage_qt.engine.match import Match
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.backfill import Stage
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database, review_cache
from cribbage_qt.storage.saved_game import Status
from cribbage_qt.storage.steps import finish
from cribbage_qt.table.requests import AskUndo
from tests.helpers import ROOT, SAMPLES, one_deal
from tests.past_games import READ_ONLY, disk, finished, lost, opened, run_sql, stock, won


@pytest.fixture
def reviewed(monkeypatch):
    """The records that have really been reviewed, in order."""
    records, real = [], review.review

    def spy(record, *options):
        assert threading.current_thread() is not threading.main_thread()
        records.append(record)
        return real(record, *options)

    monkeypatch.setattr(review, "review", spy)
    return records


def ask(session, record):
    loop, answers = QEventLoop(), []
    session.reviews.request(record, lambda answer: (answers.append(answer), loop.quit()))
    QTimer.singleShot(60_000, loop, loop.quit)
    loop.exec()
    return answers[0]


def filled(qtbot, history):
    while history.backfill.progress:
        qtbot.waitSignal(history.backfill.advanced, timeout=60_000).wait()
    return history


def rows(session, table):
    return session.store.query(lambda db: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def cached(session):
    return [rows(session, table) for table in ("summaries", "grades", "reviews")]


def test_a_review_is_made_once_and_kept_for_the_next_start(start, reviewed):
    first = ask(start(), won())
    assert ask(start(), won()) == first
    assert reviewed == [won()]


@pytest.mark.parametrize("change", ["version = 'older'", "review = x'00'", "review = 'text'"])
def test_a_kept_review_that_is_stale_or_spoilt_is_made_again(start, home, reviewed, change):
    first = ask(start(), won())
    run_sql(home, f"UPDATE reviews SET {change}")
    assert ask(start(), won()) == ask(start(), won()) == first
    assert len(reviewed) == 2


def test_a_cancelled_request_is_never_answered(start):
    session, answers = start(), []
    session.reviews.request(won(), answers.append).cancel()
    ask(session, lost())
    assert answers == []


def test_only_the_latest_reviews_of_other_peoples_files_are_kept(start, home, monkeypatch):
    monkeypatch.setattr(review_cache, "MOST_LOOSE", 1)
    stock(home, finished(won()))
    session = start()
    for record in (won(), won(1), won(2)):
        ask(session, record)
    kept = session.store.query(lambda db: db.execute("SELECT game FROM reviews").fetchall())
    assert {row["game"] for row in kept} == {1, None}
    assert len(kept) == 2


def test_starting_a_session_loads_no_numpy():
    program = (
        "import sys; from PySide6.QtCore import QCoreApplication as App; app = App();"
        "from cribbage_qt.model.session import Session; Session().close();"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT, timeout=60).returncode == 0


def test_counted_games_are_reviewed_newest_first_and_only_once(start, home, qtbot, reviewed):
    apart = finished(won(2), source=won(2)), finished(won(3), status=Status.ABANDONED)
    stock(home, finished(won()), finished(lost()), *apart, finished(won(1)))
    session = start()
    asked_for = ask(session, lost())
    games = filled(qtbot, opened(session)).games
    assert reviewed == [lost(), won(1), won()]
    assert (games[2].grade.own_loss, games[2].grade.luck) == (
        asked_for.loss[0],
        asked_for.luck,
    )
    assert filled(qtbot, opened(start())).games == games
    assert len(reviewed) == 3


def test_a_request_is_answered_while_a_background_review_is_under_way(
    start, home, qtbot, monkeypatch
):
    begun, release, real = threading.Event(), threading.Event(), review.review

    def slow(record, *options):
        if record == won():
            begun.set()
            release.wait(60)
        return real(record, *options)

    monkeypatch.setattr(review, "review", slow)
    stock(home, finished(won()))
    session = start()
    history = opened(session)
    qtbot.waitUntil(begun.is_set, timeout=60_000)
    ask(session, lost())
    still_waiting = history.backfill.progress
    release.set()
    assert still_waiting == (0, 1, Stage.REVIEWING)
    assert filled(qtbot, history).games[1].grade


def test_the_caches_are_rebuilt_when_emptied_or_from_another_evaluator(start, home, qtbot):
    stock(home, finished(won()), finished(lost()))
    games = filled(qtbot, opened(start())).games
    run_sql(
        home,
        "DELETE FROM summaries; DELETE FROM reviews; UPDATE grades SET version = 'x', luck = 9",
    )
    history = opened(start())
    qtbot.waitUntil(lambda: history.games == games, timeout=60_000)


def test_an_undo_after_the_end_leaves_the_game_and_its_figures(start, qtbot):
    session = start()
    session.games.begin(finished(won()))
    history = filled(qtbot, opened(session))
    assert cached(session) == [1, 1, 1]
    session.store.save(session.feed.live.saved)
    assert cached(session) == [1, 1, 1]
    before = dict(history.games)
    session.feed.live.ask(AskUndo())
    assert (history.games, cached(session)) == (before, [1, 1, 1])


def test_a_game_joins_the_history_only_when_its_end_has_been_shown(start, qtbot):
    deal = "2C 4D 8H KS 9C 9D", "5H 5D 5C JS 7C 7D", "5S", "KS JS 8H 2C 5H 4D 5D 5C"
    session = start()
    session.games.begin(finished(one_deal(*deal, scores=(100, 100), seed="s")[0].record, watched=0))
    history = opened(session)
    while session.feed.waiting is Waiting.SHOW:
        assert history.games == {}
        session.feed.proceed()
    assert results.results(list(filled(qtbot, history).games.values())).streak == -1


def test_deleting_a_game_removes_all_that_was_kept_of_it(start, home, qtbot):
    stock(home, finished(won()), finished(lost()))
    session = start()
    history = filled(qtbot, opened(session))
    assert finish(history.delete([history.games[1]]))
    history.reload()
    assert (list(history.games), cached(session)) == ([2], [1, 1, 1])
    assert (history.record_of(1), history.record_of(2)) == (None, lost())


def test_the_game_on_the_table_and_its_match_are_never_deleted(start):
    session, match = start(), Match(3)
    for game in (finished(won()), finished(won(1), match=match), finished(lost(), match=match)):
        session.games.begin(game)
    history = opened(session)
    finish(history.delete(history.games.values()))
    history.reload()
    assert [history.record_of(game) for game in history.games] == [lost(), won(1)]


def test_with_a_read_only_store_the_figures_are_shown_and_nothing_is_deleted(start, home, qtbot):
    stock(home, finished(won()))
    session = start()
    with disk(READ_ONLY, session.store):
        history = filled(qtbot, opened(session))
        assert history.games[1].summary == summarise(won(), 0)
        assert history.games[1].grade
        assert not finish(history.delete([history.games[1]]))
    assert list(history.games) == [1]


def test_an_unreadable_record_costs_the_history_that_game_alone(start, home, qtbot):
    stock(home, finished(won()), finished(lost()), finished(won(1)))
    run_sql(home, "UPDATE games SET record = '{' WHERE id = 2")
    session = start()
    history = opened(session)
    qtbot.waitSignal(history.reloaded, timeout=60_000).wait()
    assert list(filled(qtbot, history).games) == [3, 1]
    assert session.store.damage.file.exists()


def test_in_a_large_store_a_damaged_page_is_found_by_the_history_and_stepped_over(
    start, home, monkeypatch
):
    monkeypatch.setattr(database, "_MOST_PAGES_CHECKED", 1)
    named = [won()._replace(players=(f"game {n:02}" * 400, "easy")) for n in range(12)]
    stock(home, *map(finished, named))
    whole = bytearray((home / "games.sqlite").read_bytes())
    page = whole.index(b"game 05") // 4096 * 4096
    whole[page : page + 4096] = b"\xff" * 4096
    (home / "games.sqlite").write_bytes(whole)
    session = start()
    assert session.store.damage is None
    assert sorted(opened(session).games) == [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]
    assert session.store.damage.file.exists()


def test_a_history_that_outlives_its_session_leaves_the_store_alone(start, home, qtbot):
    stock(home, finished(won()))
    session = start()
    history = opened(session)
    session.close()
    with qtbot.assertNotEmitted(history.reloaded):
        history.reload()
        QCoreApplication.processEvents()
    assert (session.store.damage, session.store.trouble) == (None, None)


@pytest.mark.parametrize("version", range(1, database.VERSION + 1))
def test_a_store_of_each_format_opens_whole(start, home, qtbot, version):
    sample = SAMPLES / f"store-{version}.sqlite"
    shutil.copy(sample, home / "games.sqlite")
    with closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (version,)
        before = db.execute("SELECT * FROM games").fetchall()
    with closing(Store(home)) as store:
        after = store.query(lambda db: db.execute("SELECT * FROM games").fetchall())
        assert [tuple(row)[: len(before[0])] for row in after[:5]] == before[:5]
    history = opened(start())
    qtbot.waitUntil(lambda: all(game.summary for game in history.games.values()), timeout=60_000)
    found = results.results(list(history.games.values()))
    assert (len(history.games), found.played, found.abandoned) == (4 + (version > 5), 2, 1)
