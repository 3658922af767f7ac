import shutil
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice import schedule
from cribbage_qt.analysis.practice.progress import Answer, Answers, Course
from cribbage_qt.engine.formats import position_line
from cribbage_qt.storage import answers, profiles
from cribbage_qt.storage.store_file import StoreFile
from tests.helpers import SAMPLES

PAGE = 4096
START = datetime(2026, 3, 1, 9, tzinfo=UTC)


def opened(folder):
    return closing(StoreFile(folder))


def some(count):
    return [
        Answer(
            START + timedelta(hours=n),
            course := list(Course)[n % 3],
            list(Theme)[n % 13],
            f"5D 5H 6C 7S JD KC, pone, scores {n % 100}-0",
            n % 4 > 0,
            date(2026, 3, 1) if course is Course.DAILY else None,
        )
        for n in range(count)
    ]


def written(home, count):
    with opened(home) as store:
        store.change(lambda db: profiles.write(db, 2, "Bea"))
        given = [(1 + n % 2, answer) for n, answer in enumerate(some(count))]
        store.change(lambda db: answers.add(db, given))
    return home / "games.sqlite"


def read(store):
    store.catch_up()
    return [store.query(lambda db, n=n: answers.of(db, n)) for n in (1, 2)]


def test_each_profile_has_its_own_answers_which_go_when_it_does(home):
    written(home, 9)
    with opened(home) as store:
        assert read(store) == [some(9)[::2], some(9)[1::2]]
        store.change(lambda db: profiles.delete(db, 2))
        assert read(store) == [some(9)[::2], []]


def test_the_sample_store_keeps_its_answers(home):
    shutil.copy(SAMPLES / "store-5.sqlite", home / "games.sqlite")
    with opened(home) as store:
        assert read(store)[0] == some(6)


@pytest.mark.parametrize("page", [0, 1], ids=["the schema", "the games"])
def test_every_answer_outlives_a_ruined_page_of_something_else(home, page):
    path = written(home, 300)
    data = bytearray(path.read_bytes())
    data[page * PAGE : (page + 1) * PAGE] = b"\xa5" * PAGE
    path.write_bytes(data)
    with opened(home) as store:
        assert read(store) == [some(300)[::2], some(300)[1::2]]
        assert store.damage.file.name.startswith("damaged")


def test_a_ruined_page_of_answers_costs_only_its_own(home):
    path = written(home, 300)
    data = bytearray(path.read_bytes())
    start = data.index(some(300)[150].given.isoformat().encode()) // PAGE * PAGE
    data[start : start + PAGE] = b"\xa5" * PAGE
    path.write_bytes(data)
    left = [answer for answer in some(300) if answer.given.isoformat().encode() in data]
    with opened(home) as store:
        found = [answer for own in read(store) for answer in own]
    assert 240 < len(found) < 300
    assert set(found) <= set(left)
    assert {some(300)[0], some(300)[-1]} <= set(found)


def test_practice_stored_by_the_last_release_keeps_its_levels_and_its_schedule(home):
    """The figures are those that release fa4fd25 gave for the same file."""
    shutil.copy(SAMPLES / "practice-fa4fd25.sqlite", home / "games.sqlite")
    with opened(home) as store:
        given = read(store)[0]
    levels = {theme: one.level for theme, one in Answers(given).standings.items() if one.tried}
    assert levels == {"feeding-crib": 4, "bad-lead": 3, "wrong-order": 1, "board": 3}
    mistakes = schedule.mistakes([], given)
    assert [f"{mistake.due:%d %H:%M}" for mistake in mistakes] == [
        "01 09:18",
        "14 09:32",
        "16 09:32",
    ]
    assert all(position_line.loads(mistake.drill) for mistake in mistakes)
