"""Whether games with a friend outlive a killed host, guest, mailbox server or relay.

    python -m benchmarks.friends [--games N] [--game FORM] [--seed S]

Two processes play at random on the loopback interface. Each is the whole program but its window,
with a data folder of its own. In every game one of the four is killed at a random moment, in turn,
and started again: a player then rejoins, or chooses to play the other again. Their clocks run
fast, so that a silence is noticed sooner. It exits with status 1 unless both histories hold the
same record of every game, and no mailbox ever held more than 20 messages.
"""

import argparse
import os
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from queue import SimpleQueue
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread

from PySide6.QtCore import QCoreApplication, QTimer

from cribbage_qt.engine.rules import form_named
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.model.stored.data_folder import HOME_VARIABLE
from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import Participant, Status, Who
from cribbage_qt.storage.store_file import StoreFile
from cribbage_qt.table.new_games import Lineup
from tests.mailbox import Servers

HASTE = 4
PATIENCE = 240  # Seconds with no move, before the game counts as lost.
MOST_MESSAGES = 20
FINISHED = "SELECT count(*) FROM games WHERE status = 'finished' AND id IS NOT ?"


class Player:
    """Prints its code, and then at each change its role, the game's number and its progress."""

    def __init__(self, args: argparse.Namespace) -> None:
        os.environ[HOME_VARIABLE] = str(args.folder)
        self.app, self.session, self.args = QCoreApplication([]), Session(), args
        self.feed, self.friends, self.dice, self.said = (
            self.session.feed,
            self.session.friends,
            Random(),
            (),
        )
        self.session.settings.change(name=args.folder.name, server=args.server)
        self.friends.transport.now = lambda: HASTE * time.monotonic()
        self.sit_down()
        self.clock = QTimer(interval=2, timeout=self.step)
        self.clock.start()
        self.app.exec()

    def sit_down(self) -> None:
        games, met = self.session.games, self.friends.own()
        if waiting := self.session.store.with_friends(1):
            games.resume(waiting[0])
        elif self.args.code and not met:
            games.join(self.args.code)
        else:
            friend = Participant(Who.FRIEND, friend=met[0].id if met else "")
            games.start(Lineup(self.args.game, (Participant(Who.PERSON, profile=1), friend)))

    def step(self) -> None:
        feed, live, (link,) = self.feed, self.feed.live, self.friends.links.values()
        link.tick()
        done = self.session.store.query(
            lambda db: db.execute(FINISHED, (live.saved.id,)).fetchone()
        )
        number, over = done[0] + 1, feed.waiting is Waiting.OVER
        role = "host" if live.meeting.host in live.here else "guest"
        news = (
            ("code", link.code)
            if link.code
            else (role, number, 999 if over else max(live.game.scores))
        )
        if news != self.said:
            print(*news, flush=True)
            self.said = news
        if feed.waiting is Waiting.CUT:
            feed.cut_at(self.dice.choice(feed.cut.spread))
        elif feed.waiting in (Waiting.THROW, Waiting.PLAY):
            feed.move(self.dice.choice(feed.view.moves))
        elif over and not (number < self.args.games and (link.open or not live.unfinished)):
            return
        elif link.stopped and not over:
            self.session.games.go_home()
            self.sit_down()
        elif live.voice not in feed.prompt.ready:
            feed.proceed()


class Process:
    def __init__(self, lines: SimpleQueue, options: list[str]) -> None:
        self.lines, self.options, self.role, self.progress = lines, options, "", (0, 0)
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "benchmarks.friends", *self.options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def _listen(self, output) -> None:
        for line in output:
            self.lines.put((self, *line.split()))


def fullest_mailbox(folder: Path) -> int:
    statement = "SELECT count(*) FROM messages GROUP BY mailbox_id ORDER BY 1 DESC"
    with (
        suppress(sqlite3.Error, TypeError),
        closing(sqlite3.connect(folder / "relay.sqlite")) as db,
    ):
        return db.execute(statement).fetchone()[0]
    return 0


def play(args: argparse.Namespace, folder: Path) -> tuple[Counter, int]:
    dice, lines, kills, fullest = Random(args.seed), SimpleQueue(), Counter(), 0
    servers, people = Servers(folder), []
    options = ["--server", servers.url, "--games", str(args.games), "--game", args.game.name]

    def reach(person: Process, progress: tuple[int, int]) -> None:
        nonlocal fullest
        while person.progress < progress:
            who, role, *figures = lines.get(timeout=PATIENCE)
            if role != "code":
                who.role, who.progress = role, tuple(map(int, figures))
            if lines.empty():
                fullest = max(fullest, fullest_mailbox(folder))

    try:
        people.append(Process(lines, [*options, "--folder", str(folder / "Ann")]))
        code = next(line[2] for line in iter(lines.get, None) if line[1] == "code")
        people.append(Process(lines, [*options, "--folder", str(folder / "Bob"), "--code", code]))
        for number, name in zip(
            range(1, args.games + 1), cycle(("host", "guest", "mailbox", "relay"))
        ):
            reach(
                dice.choice(people), (number, dice.randrange(number == 1, args.game.game_hole + 1))
            )
            time.sleep(dice.uniform(0, 0.03))
            victim = vars(servers).get(name) or max(people, key=lambda one: one.role == name)
            victim.kill()
            victim.start()
            kills[name] += 1
            print(f"game {number}: killed the {name}", file=sys.stderr)
        for person in people:
            reach(person, (args.games, 999))
    finally:
        for victim in (*people, servers):
            victim.kill()
    return kills, fullest


def history(folder: Path) -> list:
    with closing(StoreFile(folder)) as store:
        games = store.query(lambda db: database.select(db, "ORDER BY id"))
    return [game for game in games if not game.uncut]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--game", type=form_named, default="short", help="a form for two")
    parser.add_argument("--seed", type=int, default=1)
    for name, kind in (("--server", str), ("--folder", Path), ("--code", str)):
        parser.add_argument(name, type=kind, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.server:
        Player(args)
    with TemporaryDirectory() as scratch:
        kills, fullest = play(args, Path(scratch))
        anns, bobs = (history(Path(scratch, name)) for name in ("Ann", "Bob"))
    same = sum(
        a.record == b.record and a.status is b.status is Status.FINISHED
        for a, b in zip(anns, bobs, strict=False)
    )
    print(f"{same} of {args.games} games ended with the same record. Killed: {dict(kills)}")
    print(f"The fullest mailbox held {fullest} messages.")
    return int(not same == len(anns) == len(bobs) == args.games or fullest > MOST_MESSAGES)


if __name__ == "__main__":
    sys.exit(main())
