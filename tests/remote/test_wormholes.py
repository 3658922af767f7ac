"""The real transport, through a real server."""

import socket
import time
from contextlib import closing
from queue import SimpleQueue

import pytest
from wormhole_mailbox_server.database import create_or_upgrade_channel_db
from wormhole_mailbox_server.server import make_server

from cribbage_qt.engine.rules import SHORT
from cribbage_qt.remote import link
from cribbage_qt.remote.host import new_sitting
from cribbage_qt.remote.report import Terms
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.remote.wormholes import APP_ID, Wormholes, read_code
from tests.remote.table import Person


class Pair(Wormholes):
    """Ann and Bob, on a clock that stands still until a test moves it."""

    def __init__(self, url):
        self.queue, self.time = SimpleQueue(), 0
        super().__init__(url, self.queue.put)
        self.ann, self.bob = Person(self, "Ann"), Person(self, "Bob")
        self.ann.take_up(new_sitting("Ann", Terms(SHORT), [""]))
        self.invitation = self.ann.party.links[1]

    def now(self):
        return self.time

    def until(self, done):
        while not done():
            self.queue.get(timeout=60)()

    def begin(self):
        self.until(lambda: self.invitation.code)
        self.bob.join(read_code(self.invitation.code.upper().replace("-", " ")))
        self.until(lambda: self.bob.party.report)
        self.ann.party.get_ready()
        self.bob.party.get_ready()
        self.until(lambda: self.bob.party.story)

    def finish(self):
        def over():
            while self.ann.step() or self.bob.step():
                pass
            return self.bob.party.finished

        self.until(over)
        assert self.ann.party.finished == self.bob.party.finished


@pytest.fixture
def pairs():
    made = []
    yield lambda url: made.append(Pair(url)) or made[-1]
    for person in (person for pair in made for person in (pair.ann, pair.bob)):
        if hasattr(person, "party"):
            person.party.close()
        person.db.close()


def test_a_game_goes_on_with_no_new_code_after_the_guest_has_gone(pairs, mailbox):
    pair = pairs(mailbox.url)
    pair.begin()
    pair.bob.step()
    pair.bob.party.close()
    pair.until(lambda: not pair.invitation.open)
    pair.bob.restart()
    pair.finish()


def test_they_pass_over_a_meeting_place_where_someone_died(pairs, mailbox):
    pair = pairs(mailbox.url)
    pair.begin()
    # Two others have taken the first place, as two of our own that crashed there would have.
    number = link.meeting_code(pair.invitation.secret, 0).partition("-")[0]
    with closing(create_or_upgrade_channel_db(str(mailbox.folder / "relay.sqlite"))) as db:
        for side in "ab":
            make_server(db).get_app(APP_ID).claim_nameplate(number, side, time.time())
    pair.bob.party.close()
    pair.bob.restart()
    pair.until(lambda: pair.bob.party.in_touch)
    assert pair.invitation._place == 1


def test_wrong_words_are_told_to_both(pairs, mailbox):
    pair = pairs(mailbox.url)
    pair.until(lambda: pair.invitation.code)
    pair.bob.join(f"{pair.invitation.code}s")
    pair.until(lambda: pair.invitation.trouble and pair.bob.party.link.trouble)
    assert pair.invitation.trouble is pair.bob.party.link.trouble is Trouble.WRONG_CODE


def test_no_server_is_told_at_once(pairs):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        pair = pairs(f"127.0.0.1:{unheard.getsockname()[1]}")
        pair.until(lambda: pair.invitation.trouble)
    assert pair.invitation.trouble is Trouble.NO_SERVER
