"""Whether games with a friend outlive a killed host, guest or server.

    python -m benchmarks.friends [--games N] [--game FORM] [--seed S]

Two processes play at random through a mailbox server on the loopback interface, each with a store
of its own. In every game one of the three is killed at a random moment, in turn, and started
again. Their clocks run fast, so that a silence is noticed sooner. It exits with status 1 unless
both histories hold the same record of every game.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread

from cribbage_qt.engine.formats.record_file import dumps
from cribbage_qt.engine.record import turned_to
from cribbage_qt.engine.rules import form_named
from cribbage_qt.remote import sitting
from cribbage_qt.remote.guest import Guest
from cribbage_qt.remote.host import Host, new_sitting
from cribbage_qt.remote.keeper import Keeper, new_row
from cribbage_qt.remote.report import Terms
from cribbage_qt.remote.wormholes import Wormholes
from cribbage_qt.storage import database, friends
from cribbage_qt.storage.saved_game import FIRST_PROFILE, Status
from cribbage_qt.storage.store_file import StoreFile
from tests.mailbox import Mailbox

HASTE = 6
PATIENCE = 180  # Seconds with no move, before the game counts as lost.


def open_store(folder: Path) -> StoreFile:
    folder.mkdir(exist_ok=True)
    return StoreFile(folder)


class Player(Wormholes):
    """Prints its code, and then the game's number and its progress at each change."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.queue, self.games = SimpleQueue(), args.games
        super().__init__(args.server, self.queue.put)
        store = open_store(args.folder)
        rows = store.query(lambda db: friends.sittings(db, FIRST_PROFILE))
        self.keeper = Keeper(store.change, rows[0] if rows else new_row(FIRST_PROFILE, args.server))
        stored = sitting.loads(rows[0].state) if rows else None
        if args.code:
            self.party = Guest(self, self, "Bob", stored)
            self.party.connect() if stored else self.party.join(args.code)
        else:
            self.party = Host(self, self, stored or new_sitting("Ann", Terms(args.game), [""]))
            self.party.connect()

    def now(self) -> float:
        return HASTE * super().now()

    def keep(self, kept: sitting.Sitting) -> None:
        self.keeper.keep(kept, self.party)
        print(kept.report.number, max(self.party.scores, default=0), flush=True)

    def changed(self) -> None:
        for link in self.party.links.values():
            if link.code:
                print("code", link.code, flush=True)

    def run(self) -> None:
        party, dice = self.party, Random()
        while True:
            party.tick()
            if (report := party.report) and report.number < self.games and not report.playing:
                party.get_ready()
            while party.may_move:
                party.move(dice.choice(party.view.moves))
            with suppress(Empty):
                self.queue.get(timeout=0.1)()


class Process:
    def __init__(self, name: str, lines: SimpleQueue, options: list[str]) -> None:
        self.name, self.lines, self.options = name, lines, options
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
            self.lines.put((self.name, *line.split()))


def play(args: argparse.Namespace, folder: Path) -> Counter:
    dice, lines, kills = Random(args.seed), SimpleQueue(), Counter()
    victims = {"server": Mailbox(folder)}
    options = ["--server", victims["server"].url, "--games", str(args.games)]
    options += ["--game", args.game.name, "--folder"]
    try:
        victims["host"] = Process("host", lines, [*options, str(folder / "host")])
        code = next(line[2] for line in iter(lines.get, None) if line[1] == "code")
        victims["guest"] = Process(
            "guest", lines, [*options, str(folder / "guest"), "--code", code]
        )

        progress = {"host": (0, 0), "guest": (0, 0)}

        def reach(who: str, number: int, score: int) -> None:
            while progress[who] < (number, score):
                name, first, second = lines.get(timeout=PATIENCE)
                if first != "code":
                    progress[name] = int(first), int(second)

        for number, name in zip(range(1, args.games + 1), cycle(("host", "guest", "server"))):
            reach(dice.choice(list(progress)), number, dice.randrange(args.game.game_hole))
            time.sleep(dice.uniform(0, 0.03))
            victims[name].kill()
            victims[name].start()
            kills[name] += 1
            print(f"game {number}: killed the {name}", file=sys.stderr)
        reach("guest", args.games, args.game.game_hole)
    finally:
        for victim in victims.values():
            victim.kill()
    return kills


def history(folder: Path) -> list:
    store = open_store(folder)
    games = store.query(lambda db: database.select(db, "ORDER BY id")) or []
    store.close()
    return [game.record for game in games if game.status is Status.FINISHED]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--game", type=form_named, default="short", help="a form for two")
    parser.add_argument("--seed", type=int, default=1)
    for name, kind in (("--server", str), ("--folder", Path), ("--code", str)):
        parser.add_argument(name, type=kind, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.server:
        Player(args).run()
    with TemporaryDirectory() as scratch:
        kills = play(args, Path(scratch))
        hosts, guests = (history(Path(scratch, name)) for name in ("host", "guest"))
    same = sum(dumps(turned_to(1, a)) == dumps(b) for a, b in zip(hosts, guests, strict=False))
    print(f"{same} of {args.games} games ended with the same record. Killed: {dict(kills)}")
    return int(not same == len(hosts) == len(guests) == args.games)


if __name__ == "__main__":
    sys.exit(main())
