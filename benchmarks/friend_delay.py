"""How long a card takes from one friend's click to the other's table.

    xvfb-run -s "-screen 0 1600x1000x24" python -m benchmarks.friend_delay [--cards N]

Both windows are in this process, each with a store on the disk, and are joined through a mailbox
server and a relay on the loopback interface. Run it on an otherwise idle machine.
"""

import argparse
import os
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from cribbage_qt.engine.events import Played
from cribbage_qt.engine.moves import Play
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.data_folder import HOME_VARIABLE
from cribbage_qt.views.shell.app import application
from tests.mailbox import Servers
from tests.window.friends import Friend, begin, play


def measure(host: Friend, guest: Friend, cards: int) -> dict[str, list[tuple[float, float]]]:
    """By who laid the card: seconds on the clock, and of this process's CPU."""
    clicked, delays = {}, {host.name: [], guest.name: []}
    for friend in (host, guest):
        table, submit = friend.window.table, friend.window.feed.move

        def on_click(move, friend=friend, submit=submit) -> None:
            if isinstance(move, Play):
                clicked[move.card] = friend.name, perf_counter(), process_time()
            submit(move)

        def on_told(event, friend=friend) -> None:
            if isinstance(event, Played) and clicked[event.card][0] != friend.name:
                mover, when, used = clicked[event.card]
                delays[mover].append((perf_counter() - when, process_time() - used))

        table.moved.disconnect()
        table.moved.connect(on_click)
        table.playback.told.connect(on_told)

    def enough() -> bool:
        over = host.waiting is guest.waiting is Waiting.OVER
        return over or sum(map(len, delays.values())) >= cards

    play(host, guest, done=enough)
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cards", type=int, default=60, help="at most, in one game")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = scratch
        _app, server = application(), Servers(scratch)
        pair = [Friend(name, Path(scratch, name), server.url) for name in ("host", "guest")]
        try:
            pair[1].join(pair[0].host("Standard")[0])
            begin(*pair)
            delays = measure(*pair, args.cards)
        finally:
            for friend in pair:
                friend.quit()
            server.kill()
    for mover, pairs in delays.items():
        for kind, seconds in zip(("clock", "CPU"), zip(*pairs, strict=True), strict=True):
            times = [1000 * one for one in seconds]
            print(
                f"The {mover}'s {len(times)} cards, {kind}: median {median(times):.0f} ms, nine in "
                f"ten within {quantiles(times, n=10)[-1]:.0f} ms, longest {max(times):.0f} ms"
            )


if __name__ == "__main__":
    main()
