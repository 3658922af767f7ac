"""People at a table of friends, joined by a network in memory with a clock that tests turn."""

from collections import deque
from itertools import count
from random import Random

from cribbage_qt.engine.game import CLAIMING, Phase
from cribbage_qt.engine.moves import Claim
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD, House
from cribbage_qt.remote.guest import Guest, at_the_door
from cribbage_qt.remote.host import FarSeat
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage import database, friends
from cribbage_qt.storage.saved_game import Look, Participant, Status, Who
from cribbage_qt.table import requests
from cribbage_qt.table.new_games import Lineup, counted_as_wished, new_game, under
from cribbage_qt.table.referee import Referee

NAMES = ("Ann", "Bob", "Cy", "Di")
HERE, FAR = Participant(Who.PERSON, profile=1), Participant(Who.FRIEND)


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

    def greet(self, data):
        self.net.by_mailbox += 1
        self.send(data)

    def connect(self, hosting):
        self.dilated = True
        if self.net.relay_up and getattr(self.peer, "dilated", False):
            self.tell("opened")
            self.peer.tell("opened")

    def close(self):
        self.live, self.closed = False, True


class Net:
    """As at a real server, a number is for two, and one who dies waiting there is still counted."""

    def __init__(self):
        self.queue, self.time, self.up = deque(), 0.0, True
        self.relay_up, self.refusal, self.by_mailbox = True, "", 0
        self.ends, self.heard, self._waiting, self._numbers = [], [], {}, count(1)

    def now(self):
        return self.time

    def open(self, server, code, listener):
        end = End(self, listener)
        self.ends.append(end)
        if self.refusal or not self.up:
            end.tell("failed", Trouble.REFUSED if self.up else Trouble.NO_SERVER, self.refusal)
            return end
        end.code = code = code or f"{next(self._numbers)}-some-words"
        end.tell("reached", code, "")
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
                    *("joined", f"secret {self.ends.index(first)} {id(self)}")
                    if same
                    else ("failed", Trouble.WRONG_CODE)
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
    """One program, with a store of its own. It moves at random, for computer players too."""

    server, house = "ws://127.0.0.1:1/v1", House()

    def __init__(self, net, name, seed=0, counting=Counting.AUTOMATIC):
        self.transport, self.name, self.dice, self.counting = net, name, Random(seed), counting
        self.db, self.chat, self.look = database.in_memory(), [], Look()

    def known(self):
        return friends.known(self.db)

    def remember(self, name, secret, server):
        friends.write(self.db, friend := friends.on_meeting(self.known(), 1, name, secret, server))
        return friend

    def has_table(self, friend, table):
        return any(one.meeting.table == table for one in self.waiting)

    def go_to_table(self, friend, table):
        self.live.close(for_good=False)
        stored = [one for one in self.waiting if one.meeting.table == table]
        self.take_up(stored[0] if stored else at_the_door(HERE, self.name, friend))

    def keep(self, saved):
        saved.id = database.write(self.db, saved)

    def watch(self):
        """Nobody here is slow to look at the last show."""
        if self.live.over and self.live.saved.status is Status.PLAYING:
            self.live.saved.watched = 9
            self.live.save()

    @property
    def waiting(self):
        return database.select(self.db, "WHERE meeting NOTNULL ORDER BY id DESC")

    @property
    def stored(self):
        return [tuple(row) for row in self.db.execute("SELECT record, meeting FROM games")]

    @property
    def history(self):
        games = database.select(self.db, "ORDER BY id")
        return [game for game in games if replay(game.record)[0].winner is not None]

    @property
    def link(self):
        (link,) = self.links.values()
        return link

    def host(self, lineup, match=None):
        saved = new_game(lineup, match=match)
        self.suit(saved)
        self.take_up(saved)

    def suit(self, saved, afresh=True):
        if afresh:
            under(self.house, saved)
        here, names = saved.seats_of(Who.PERSON), list(saved.record.players)
        for seat in here:
            names[seat] = self.name if seat == here[0] else NAMES[seat]
        record = saved.record._replace(players=tuple(names))
        saved.record = counted_as_wished(record, dict.fromkeys(here, self.counting))

    def take_up(self, saved):
        meeting = saved.meeting
        if meeting and meeting.host not in saved.seats_of(Who.PERSON):
            self.live = Guest(self.keep, saved, self, lambda: (self.look, self.counting))
            self.links = {meeting.host: self.live.link}
        else:
            self.live = Referee(self.keep, saved, meeting.earlier if meeting else (), self.suit)
            far = saved.seats_of(Who.FRIEND) if meeting else ()
            self.live.seats = [FarSeat(self.live, seat, self) for seat in far]
            self.links = {n: seat.link for n, seat in zip(far, self.live.seats, strict=True)}
        self.live.on_chat = lambda *line: self.chat.append(line)
        self.live.on_change = self.watch
        self.live.open()

    def join(self, code):
        self.take_up(at_the_door(HERE, self.name, None))
        self.link.by_code(code)

    def crash(self):
        self.transport.cut(list(self.links.values()))

    def restart(self):
        self.take_up(self.waiting[0])

    def step(self):
        """Ask for one thing, if anything is due. Say whether it was."""
        live, game = self.live, self.live.game
        seated = live.saved.participants
        hosting = isinstance(live, Referee)
        own = [n for n in game.to_move if n in live.here or (hosting and seated[n].level)]
        if not live.may_move:
            return False
        if live.voice in live.agreements.to_cut:
            live.ask(requests.CutAt(self.dice.choice(live.cut.spread)))
        elif game.phase is Phase.DEAL and game.record.deals:
            live.ask(requests.NextDeal())
        elif own:
            claiming = game.phase in CLAIMING
            move = (
                Claim(self.dice.randrange(12))
                if claiming
                else self.dice.choice(game.view(own[0]).moves)
            )
            live.ask(move) if own[0] in live.here else live.rule_on(own[0], move)
        else:
            return False
        return True


class Table:
    """`others` are the seats from the host's left: each `HERE`, `FAR`, or a level."""

    def __init__(
        self,
        rules=STANDARD,
        others=None,
        counting=Counting.AUTOMATIC,
        match=None,
        seed=0,
        **teaching,
    ):
        others = [FAR] * (rules.seats - 1) if others is None else others
        seated = [Participant(Who.COMPUTER, one) if isinstance(one, str) else one for one in others]
        self.net, self.counting = Net(), counting
        self.host = Person(self.net, NAMES[0], seed, counting)
        self.host.host(Lineup(rules, (HERE, *seated), **teaching), match)
        self.net.deliver()
        self.people = [self.host]

    @property
    def guest(self):
        return self.people[1]

    def seat_everyone(self):
        for seat, link in self.host.links.items():
            if link.code:
                self.people.append(Person(self.net, NAMES[seat], seat, self.counting))
                self.people[-1].join(link.code)
        self.net.deliver()
        return self

    def begin(self):
        """Seat everyone, and cut."""
        self.seat_everyone().play_until(lambda: self.host.live.game.record.deals)
        return self

    def ask(self, person, request):
        person.live.ask(request)
        self.net.deliver()
        return self

    def again(self):
        for person in self.people:
            self.ask(person, requests.PlayAgain())
        return self.begin()

    def wait(self, seconds, people=None):
        for _ in range(seconds):
            self.net.time += 1
            for person in self.people if people is None else people:
                for link in person.links.values():
                    link.tick()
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
