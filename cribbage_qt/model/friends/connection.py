"""One person's party, kept running: its network, its clock, its store and its computer players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.engine.moves import Move
from cribbage_qt.engine.view import View
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.remote.guest import Guest
from cribbage_qt.remote.host import ComputerTurn, Host
from cribbage_qt.remote.keeper import Keeper
from cribbage_qt.remote.party import Party
from cribbage_qt.remote.sitting import Sitting
from cribbage_qt.remote.wormholes import Wormholes
from cribbage_qt.storage.friends import StoredSitting

_TICK_MS = 1000


class Connection(QObject):
    """Nothing touches the network before `take_up` or `join`."""

    updated = Signal()  # Soon after the party has changed, and never in the midst of it.
    chatted = Signal(int, str)  # A seat, and its line.
    _posted = Signal(object)

    party: Party

    def __init__(self, store: Store, worker: Worker, row: StoredSitting, name: str) -> None:
        super().__init__()
        self._name = name
        self.keeper = Keeper(partial(store.keep, row.id), row)
        self._transport = Wormholes(row.server, self._posted.emit)
        self._thinking = Job(worker)
        self._turn: ComputerTurn | None = None
        self._clock = QTimer(self, interval=_TICK_MS)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._clock.timeout.connect(self._tick)
        self._soon.timeout.connect(self._update)

    @property
    def server(self) -> str:
        return self.keeper.row.server

    def take_up(self, sitting: Sitting) -> None:
        """Host a new table, or go back to a stored one."""
        transport = self._transport
        if sitting.hosting:
            self.party = Host(transport, self, sitting)
        else:
            self.party = Guest(transport, self, self._name, sitting)
        self.party.connect()
        self._clock.start()

    def join(self, code: str) -> None:
        """Again, too, if the last try failed."""
        self.party = guest = Guest(self._transport, self, self._name, None)
        guest.join(code)
        self._clock.start()

    def move_to(self, server: str) -> None:
        """Look for the others at another server. They must do the same."""
        self.party.close()
        self._transport.use(server)
        self.keeper.row = self.keeper.row._replace(server=server)
        self.party.connect()

    def hand_over(self, seat: int, level: str) -> None:
        """The computer plays for someone who is away. For a guest, that is everyone, for good."""
        party = self.party
        if isinstance(party, Host):
            party.hand_over(seat, level)
        elif isinstance(party, Guest) and party.report and party.report.playing:
            party.close(for_good=True)
            self.take_up(party.taken_over(level))

    def close(self) -> None:
        """A table with nothing to come back for is left for good."""
        done = not self.party.unfinished
        self.party.close(for_good=done)
        self._thinking.cancel()
        self._clock.stop()
        self._soon.stop()
        if done:
            self.keeper.forget()

    def keep(self, sitting: Sitting) -> None:
        self.keeper.keep(sitting, self.party)

    def changed(self) -> None:
        self._soon.start()

    def said(self, seat: int, text: str) -> None:
        self.chatted.emit(seat, text)

    def _run(self, posted: Callable[[], None]) -> None:
        posted()

    def _tick(self) -> None:
        self.party.tick()

    def _update(self) -> None:
        party = self.party
        turn = party.computer_turn if isinstance(party, Host) else None
        if isinstance(party, Host) and turn and not (turn == self._turn and self._thinking.running):
            self._turn, moved = turn, partial(party.computer_moved, turn)
            work = partial(_reply, turn.level, turn.view)
            self._thinking.start(work, moved, partial(_fall_back, moved, turn.view))
        self.updated.emit()


def _reply(level: str, view: View) -> Move:
    return move_by(registry.named(level), view)


def _fall_back(moved: Callable[[Move], None], view: View, error: Exception) -> None:
    """Whatever has gone wrong with the player, the others must not wait for ever."""
    moved(_reply("easy", view))
    raise error
