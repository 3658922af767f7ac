import threading

import pytest

from cribbage_qt.analysis.review import review
from cribbage_qt.model.worker import Job, Worker
from tests.past_games import won


@pytest.fixture
def worker(qapp):
    made = Worker()
    yield made
    made.stop()


def test_work_is_done_on_another_thread_and_answered_on_this_one(worker, qtbot):
    job, seen = Job(worker), []
    job.start(
        threading.get_ident, lambda there: seen.append((there, threading.get_ident(), job.running))
    )
    assert job.running
    qtbot.waitUntil(lambda: bool(seen))
    ((there, here, running),) = seen
    assert there != here == threading.get_ident()
    assert not running


def test_starting_again_or_cancelling_drops_that_jobs_answer_alone(worker, qtbot):
    restarted, cancelled, other, answers = Job(worker), Job(worker), Job(worker), []
    restarted.start(lambda: "stale", answers.append)
    other.start(lambda: "other", answers.append)
    cancelled.start(lambda: "cancelled", answers.append)
    cancelled.cancel()
    restarted.start(lambda: "fresh", answers.append)
    assert not cancelled.running
    qtbot.waitUntil(lambda: not restarted.running)
    assert answers == ["other", "fresh"]


def test_an_error_goes_to_whoever_asked_for_it_and_is_otherwise_raised(worker, qtbot):
    job, errors = Job(worker), []
    with qtbot.captureExceptions() as raised:
        job.start(lambda: 1 / 0, pytest.fail, errors.append)
        qtbot.waitUntil(lambda: not job.running)
        job.start(lambda: [][0], pytest.fail)
        qtbot.waitUntil(lambda: not job.running)
    assert [type(error) for error in errors] == [ZeroDivisionError]
    assert [kind for kind, *_ in raised] == [IndexError]


def test_stopping_cuts_a_review_short(worker):
    assert review(won(), checkpoint=worker.checkpoint).finished
    worker.stop()
    with pytest.raises(InterruptedError):
        review(won(), checkpoint=worker.checkpoint)


def test_a_long_job_pauses_for_one_that_is_waited_for_and_ends_when_cancelled(worker, qtbot):
    behind, order, release = Worker(behind=[worker]), [], threading.Event()

    def endless():
        order.append("begun")
        while True:
            behind.checkpoint()
            if "hint" not in order:
                order.append("ran beside the hint")

    worker.ask(lambda: (release.wait(60), order.append("hint")), bool)
    (long := Job(behind)).start(endless, pytest.fail)
    qtbot.waitUntil(lambda: bool(order))
    release.set()
    qtbot.waitUntil(lambda: not worker.busy)
    long.start(lambda: "next", order.append)
    qtbot.waitUntil(lambda: not long.running)
    behind.stop()
    assert order == ["begun", "hint", "next"]
