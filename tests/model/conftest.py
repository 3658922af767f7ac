import pytest

from cribbage_qt.model.session import Session


@pytest.fixture
def start(qapp):
    """Starts a session, after ending the last."""
    sessions = []

    def started():
        for session in sessions:
            session.close()
        sessions[:] = [Session()]
        return sessions[0]

    yield started
    sessions[0].close()
