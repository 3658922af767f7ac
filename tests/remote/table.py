"""People at a table of friends, joined by a network in memory with a clock that tests turn."""

from collections import deque
from itertools import count
from random import Random

from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Claim
from cribbage_qt.remote import sitting as sitting_file
from cribbage_qt.remote.guest import Guest
from cribbage_qt.remote.host import Host, new_sitting
from cribbage_qt.remote.keeper import Keeper, new_row
from cribbage_qt.remote.report import Terms
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage import database, friends

NAMES = ("Ann", "Bob", "Cy", "Di")
SINGLE_GAMES = Terms()


class End:
    def __init__(self, net, listener):
        self.net, self.listener, self.peer, self.live, self.closed = (
            net,
            listener,
            None,
            True,
            False,
        )

    def tell(self, method, *arguments):
        self.net.queue.append((self, method, arguments))

    def send(self, data):
        if self.live and self.peer:
            self.peer.tell("received", data)

    def close(self):
        self.live, self.closed = False, True


class Net:
    """As at a real server, a number is for two, and one who dies waiting there is still counted."""

    def __init__(self):
        self.queue, self.time, self.up = deque(), 0.0, True
        self.ends, self.heard, self._waiting, self._numbers = [], [], {}, count(1)

    def now(self):
        return self.time

    def open(self, code, listener):
        end = End(self, listener)
        self.ends.append(end)
        if not self.up:
            end.tell("failed", Trouble.NO_SERVER)
            return end
        end.code = code = code or f"{next(self._numbers)}-some-words"
        end.tell("reached", code)
        number = code.partition("-")[0]
        there = self._waiting.get(number, [])
        if all(other.closed for other in there):
            there = []
        self._waiting[number] = [*there, end]
        if len(there) > 1:
            end.tell("failed", Trouble.CROWDED)
        elif there:
            self._meet(there[0], end, number)
        return end

    def _meet(self, first, second, number):
        second.tell("answered")
        if first.live:
            del self._waiting[number]
            first.peer, second.peer = second, first
            first.tell("answered")
            same = first.code == second.code
            for end in first, second:
                end.tell(
                    *("joined", f"secret {id(first)}") if same else ("failed", Trouble.WRONG_CODE)
                )

    def cut(self, links=None):
        """These links' channels, or all, go dead without a word."""
        for end in self.ends:
            if links is None or end.listener in links:
                end.live = False

    def deliver(self, most=None):
        for _ in count() if most is None else range(most):
            if not self.queue:
                return
            end, method, arguments = self.queue.popleft()
            if end.live:
                if method == "received":
                    self.heard.append((end.listener, *arguments))
                getattr(end.listener, method)(*arguments)


class Person:
    """Owns a party, keeps it in a store of their own, and moves at random."""

    def __init__(self, net, name, seed=0):
        self.net, self.name, self.dice, self.chat = net, name, Random(seed), []
        self.db = database.in_memory()
        self.keeper = Keeper(lambda write: write(self.db), new_row(1, "ws://127.0.0.1/v1"))

    def keep(self, sitting):
        self.keeper.keep(sitting, self.party)

    def changed(self):
        pass

    def said(self, seat, text):
        self.chat.append((seat, text))

    @property
    def stored(self):
        return [row.state for row in friends.sittings(self.db, 1)]

    @property
    def history(self):
        return database.select(self.db, "ORDER BY id")

    def take_up(self, sitting):
        hosting = sitting.hosting is not None
        self.party = (
            Host(self.net, self, sitting) if hosting else Guest(self.net, self, self.name, sitting)
        )
        self.party.connect()

    def join(self, code):
        self.party = Guest(self.net, self, self.name, None)
        self.party.join(code)

    def crash(self):
        self.net.cut(list(self.party.links.values()))

    def restart(self):
        (row,) = friends.sittings(self.db, 1)
        self.keeper = Keeper(lambda write: write(self.db), row)
        self.take_up(sitting_file.loads(row.state))

    def step(self):
        """Make one move, for a computer player or for themselves, if one is due."""
        party = self.party
        if isinstance(party, Host) and (turn := party.computer_turn):
            party.computer_moved(turn, self.dice.choice(turn.view.moves))
        elif not party.may_move:
            return False
        elif party.phase is Phase.CLAIM:
            party.move(Claim(self.dice.randrange(12)))
        else:
            party.move(self.dice.choice(party.view.moves))
        return True


class Table:
    def __init__(self, terms=SINGLE_GAMES, levels=None, seed=0):
        levels = [""] * (terms.rules.seats - 1) if levels is None else levels
        self.net = Net()
        self.host = Person(self.net, NAMES[0], seed)
        self.host.take_up(new_sitting(NAMES[0], terms, levels))
        self.net.deliver()
        self.people = [self.host]

    @property
    def guest(self):
        return self.people[1]

    def seat_everyone(self):
        for seat, link in self.host.party.links.items():
            self.people.append(Person(self.net, NAMES[seat], seat))
            self.people[-1].join(link.code)
        self.net.deliver()
        return self

    def begin(self):
        for person in self.people:
            person.party.get_ready()
        self.net.deliver()
        return self

    def wait(self, seconds, people=None):
        for _ in range(seconds):
            self.net.time += 1
            for person in self.people if people is None else people:
                person.party.tick()
            self.net.deliver()

    def play(self, moves=10_000, people=None):
        """Until nobody can move, or for so many moves."""
        for _ in range(moves):
            if not any(person.step() for person in people or self.people):
                break
            self.net.time += 1
            self.net.deliver()
        return self

    def play_until(self, done):
        while not done():
            assert any(person.step() for person in self.people)
            self.net.deliver()

    def close(self):
        for person in self.people:
            person.db.close()
