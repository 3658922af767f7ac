from itertools import count

import pytest

from tests.remote.table import Table


@pytest.fixture(autouse=True)
def known_shares(monkeypatch):
    """So that every run plays the same games."""
    shares = (f"share {n}" for n in count())
    for module in ("guest", "host"):
        monkeypatch.setattr(f"cribbage_qt.remote.{module}.new_seed", lambda: next(shares))


@pytest.fixture
def tables():
    made = []
    yield lambda *arguments, **options: made.append(Table(*arguments, **options)) or made[-1]
    for table in made:
        table.close()


@pytest.fixture
def table(tables):
    """Ann and Bob, some way into the second deal's play."""
    return tables().begin().play(14)
