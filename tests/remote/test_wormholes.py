"""The real transport, through a real mailbox server and relay."""

import socket
import sqlite3
import time
from contextlib import closing, suppress
from queue import Empty, SimpleQueue

import pytest
from wormhole_mailbox_server.database import create_or_upgrade_channel_db
from wormhole_mailbox_server.server import make_server

from cribbage_qt.engine.rules import SHORT
from cribbage_qt.remote import link
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.remote.wormholes import APP_ID, Wormholes, read_code
from cribbage_qt.table.new_games import Lineup
from tests.mailbox import Servers
from tests.remote.table import FAR, HERE, Person


class Pair(Wormholes):
    """Ann and Bob."""

    def __init__(self, url):
        self.queue = SimpleQueue()
        super().__init__(self.queue.put)
        self.ann, self.bob = Person(self, "Ann"), Person(self, "Bob")
        self.ann.server = self.bob.server = url
        self.ann.host(Lineup(SHORT, (HERE, FAR)))

    @property
    def present(self):
        return [person for person in (self.ann, self.bob) if hasattr(person, "live")]

    def until(self, done):
        deadline = self.now() + 90
        while not done():
            assert self.now() < deadline
            with suppress(Empty):
                self.queue.get(timeout=0.1)()
            for person in self.present:
                person.link.tick()

    def play_until(self, done):
        while not done():
            record, cut = self.bob.live.game.record, self.bob.live.cut
            self.until(lambda: self.ann.step() or self.bob.step())
            self.until(
                lambda was=(record, cut): (self.bob.live.game.record, self.bob.live.cut) != was
            )

    def begin(self):
        self.until(lambda: self.ann.link.code)
        self.bob.join(read_code(self.ann.link.code.upper().replace("-", " ")))
        self.until(lambda: self.bob.live.cut)
        self.play_until(lambda: self.bob.live.story)

    def finish(self):
        self.play_until(lambda: self.bob.live.over)
        assert self.ann.live.game.record == self.bob.live.game.record


@pytest.fixture
def pairs():
    made = []
    yield lambda url: made.append(Pair(url)) or made[-1]
    for pair in made:
        for person in pair.present:
            person.live.close(for_good=True)
        pair.ann.db.close()
        pair.bob.db.close()


@pytest.fixture
def own_servers(tmp_path):
    made = []
    yield lambda *options: made.append(Servers(tmp_path, *options)) or made[-1]
    for servers in made:
        servers.kill()


def test_a_whole_game_leaves_a_few_messages_on_the_mailbox_and_its_notice_is_heard(
    pairs, own_servers
):
    servers = own_servers("--motd=Down on <b>Sunday</b>")
    pair = pairs(servers.url)
    pair.begin()
    pair.finish()
    with closing(sqlite3.connect(servers.folder / "relay.sqlite")) as db:
        assert 0 < db.execute("SELECT count(*) FROM messages").fetchone()[0] <= 12
    assert pair.ann.link.notice == pair.bob.link.notice == "Down on <b>Sunday</b>"


def test_a_game_goes_on_after_the_relay_is_killed(pairs, own_servers):
    servers = own_servers()
    pair = pairs(servers.url)
    pair.begin()
    servers.relay.kill()
    servers.relay.start()
    pair.until(lambda: not pair.bob.link.open)
    pair.until(lambda: pair.bob.live.may_move)
    pair.finish()


def test_a_refusal_comes_with_the_servers_reason(pairs, own_servers):
    pair = pairs(own_servers("--signal-error=Members only").url)
    pair.until(lambda: pair.ann.link.stopped)
    assert (pair.ann.link.trouble, pair.ann.link.reason) == (Trouble.REFUSED, "Members only")


def test_a_code_outlives_the_server_unless_that_has_forgotten_it(pairs, own_servers):
    servers = own_servers()
    forgotten = pairs(servers.url)
    forgotten.until(lambda: forgotten.ann.link.code)
    kept = pairs(servers.url)
    kept.until(lambda: kept.ann.link.code)
    servers.mailbox.kill()
    with closing(sqlite3.connect(servers.folder / "relay.sqlite")) as db, db:
        db.execute("DELETE FROM nameplates WHERE name = ?", forgotten.ann.link.code.split("-")[:1])
        db.execute(
            "DELETE FROM nameplate_sides WHERE nameplates_id NOT IN (SELECT id FROM nameplates)"
        )
    servers.mailbox.start()
    forgotten.until(lambda: forgotten.ann.link.stopped)
    assert forgotten.ann.link.trouble is Trouble.FORGOTTEN
    kept.begin()


def test_a_game_goes_on_with_no_new_code_after_the_guest_has_gone(pairs, mailbox):
    pair = pairs(mailbox.url)
    pair.begin()
    pair.bob.step()
    pair.bob.live.close(for_good=False)
    pair.until(lambda: not pair.ann.link.open)
    pair.bob.restart()
    pair.until(lambda: pair.bob.live.may_move)
    pair.finish()


def test_they_pass_over_a_meeting_place_where_someone_died(pairs, mailbox):
    pair = pairs(mailbox.url)
    pair.begin()
    # Two others have taken the first place, as two of our own that crashed there would have.
    number = link.meeting_code(pair.ann.link.friend.secret, 0).partition("-")[0]
    with closing(create_or_upgrade_channel_db(str(mailbox.folder / "relay.sqlite"))) as db:
        for side in "ab":
            make_server(db).get_app(APP_ID).claim_nameplate(number, side, time.time())
    pair.bob.live.close(for_good=False)
    pair.bob.restart()
    pair.until(lambda: pair.bob.live.may_move)
    assert pair.ann.link._place == 1


def test_wrong_words_are_told_to_both(pairs, mailbox):
    pair = pairs(mailbox.url)
    pair.until(lambda: pair.ann.link.code)
    pair.bob.join(f"{pair.ann.link.code}s")
    pair.until(lambda: pair.ann.link.trouble and pair.bob.link.trouble)
    assert pair.ann.link.trouble is pair.bob.link.trouble is Trouble.WRONG_CODE


def test_no_server_is_told_at_once(pairs):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        pair = pairs(f"127.0.0.1:{unheard.getsockname()[1]}")
        pair.until(lambda: pair.ann.link.trouble)
    assert pair.ann.link.trouble is Trouble.NO_SERVER
