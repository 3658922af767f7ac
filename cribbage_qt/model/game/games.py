"""Which game is on the table: starting, resuming, opening and saving, and who takes each seat."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cribbage_qt.ai.players.registry import opponent_for
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from cribbage_qt.model.game.computer import Computer, player_at
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.friends import Friends
from cribbage_qt.model.game.people import People
from cribbage_qt.model.stored.data_folder import write_file
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Worker
from cribbage_qt.storage import database, door, matches
from cribbage_qt.storage.friends import Friend
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who, now
from cribbage_qt.table import requests
from cribbage_qt.table.live_game import LiveGame
from cribbage_qt.table.new_games import (
    Lineup,
    dealt,
    new_game,
    one_person,
    seat_the_club,
    with_the_phones_of,
)
from cribbage_qt.table.referee import Referee

if TYPE_CHECKING:
    from cribbage_qt.remote.link import Link


class Games(QObject):
    learner_replaced = Signal()  # A person's own could not be read, and ours plays in its seat.

    def __init__(
        self, feed: Feed, friends: Friends, store: Store, settings: Settings, worker: Worker
    ) -> None:
        super().__init__(feed)
        self._feed, self._friends, self._store = feed, friends, store
        self._settings, self._worker = settings, worker
        self.people = People(feed, friends, settings)
        self._resume()
        feed.finished_with.connect(self.next_game)
        friends.table_wanted.connect(self._visit)
        settings.switched.connect(self.go_home)

    @property
    def lineup(self) -> Lineup:
        return Lineup.of(self._feed.saved)

    @property
    def in_progress(self) -> bool:
        """Whether there is a game or a match on the table that could be finished later."""
        saved, standing = self._feed.saved, self._feed.standing
        playing = saved.status is Status.PLAYING and Assist.AFTER_THE_END not in saved.assisted
        return not self._is_blank and (playing or not (standing is None or standing.is_over))

    def new_game(self, level: str, seed: str | None = None, rules: Rules = STANDARD) -> None:
        """The current profile, against one level in every other seat."""
        self.start(one_person(self._settings.profile, level, rules), seed)

    def start(
        self,
        lineup: Lineup,
        seed: str | None = None,
        match: Match | None = None,
        swapped: bool = False,
    ) -> None:
        """With `swapped`, each seat takes the cards that the seed gives to the one on its left."""
        saved, rules = new_game(lineup, seed, match), lineup.rules
        saved.participants = with_the_phones_of(self._feed.saved, saved.participants)
        seat_the_club(saved, 0)
        self.people.suited(saved)
        if seed is not None and swapped:
            saved.record = dealt(saved.record, rules.left_of(self._dealer_of(seed, rules), -1))
        self.begin(saved)

    def join(self, code: str) -> None:
        self._visit(None, "")
        self._friends.links[0].by_code(code)

    def next_game(self) -> None:
        """If friends have gone from a table that is done with, they are looked for afresh."""
        live, lineup = self._feed.live, self.lineup
        if live.match_goes_on or not live.agreements.away:
            live.ask(requests.PlayAgain())
        elif all(one.friend for one in lineup.participants if one.kind is Who.FRIEND):
            match = live.saved.match
            self.start(lineup, match=match and match.afresh())
        else:
            self._visit(self._friends.links[live.meeting.host].friend, "")

    def swap_sides(self) -> None:
        """This game's deals again, with each seat taking the cards of the one on its left."""
        last = self._feed.saved
        turned, saved = (
            turned_to(1, last.record),
            self.people.suited(new_game(self.lineup, last.seed)),
        )
        record = saved.record._replace(scores=turned.scores, for_last=turned.for_last)
        saved.record = dealt(record, turned.first_dealer)
        self.begin(saved)

    def open_record(self, record: Record) -> None:
        """Carry on from its last move, in the first seat. Each other name picks its player."""
        if record.real_cards:
            guests = [Participant(Who.PERSON)] * (record.rules.seats - 1)
            self.begin(SavedGame(record, (self._person, *guests), source=record))
            return
        seeded = record._replace(seed=new_seed()) if record.seed is None else record
        game, _ = replay(record)
        watched = record.rules.seats + 1
        if game.phase not in (Phase.DEAL, Phase.OVER):
            watched = game.counted + game.showing
        others = (Participant(Who.COMPUTER, opponent_for(name)) for name in record.players[1:])
        self.begin(SavedGame(seeded, (self._person, *others), watched=watched, source=record))

    def let_the_computer_play(self, seat: int) -> None:
        """For a friend who is away. A guest finishes alone, with it in everyone else's seat."""
        from cribbage_qt.remote.guest import Guest

        live, level = self._feed.live, self._settings.now.level
        if isinstance(live, Referee):
            live.hand_over(seat, level)
        elif isinstance(live, Guest):
            live.close(for_good=True)
            self._store.save(saved := live.taken_over(level))
            self._load(saved)

    def begin(self, saved: SavedGame) -> None:
        """Put a game on the table. The one that is there waits, unless it is only practice."""
        last = self._feed.saved
        if last.status is Status.PLAYING and not (self.in_progress or self._is_blank):
            self._abandon(last)
        self.leave()
        self._load(saved)

    def leave(self) -> None:
        """Get up from the table. Friends are told whether there is anything to come back for."""
        live, blank = self._feed.live, self._is_blank
        live.close(for_good=blank or not live.unfinished or not live.saved.waits)
        if blank:
            self._store.delete(live.saved)

    def go_home(self) -> None:
        """To the current profile's own game. The one on the table is not abandoned: it waits."""
        self.leave()
        self._resume()

    def waiting(self) -> Iterator[SavedGame]:
        """The current profile's unfinished games and matches, the latest played first."""
        return self._store.waiting(self._settings.profile)

    def others_waiting(self) -> int:
        return self._store.count_waiting(self._settings.profile, besides=self._feed.saved)

    def is_on_the_table(self, saved: SavedGame) -> bool:
        return saved.is_same(self._feed.saved)

    def earlier_results(self, saved: SavedGame) -> list[GameResult]:
        """Of the other games of its match."""
        if saved.meeting:
            return list(saved.meeting.earlier)
        others = self._store.games_of(saved.match) if saved.match else []
        return matches.results(other for other in others if not other.is_same(saved))

    def resume(self, saved: SavedGame) -> None:
        if not self.is_on_the_table(saved):
            self.begin(saved)
            self._feed.live.save()  # So that it is the one to come back at the next start.

    def give_up(self, saved: SavedGame) -> None:
        """Abandon a waiting game and its match. If it is on the table, a new one is dealt."""
        if self.is_on_the_table(saved):
            self.give_up_for(lambda: self.begin(self.people.usual_game()))
        else:
            self._abandon(saved)

    def give_up_for(self, start: Callable[[], object]) -> None:
        """Abandon the game on the table and its match, and `start` another in its place."""
        self._feed.live.close(for_good=True)
        self._abandon(self._feed.saved)
        start()

    def reload(self) -> None:
        """After the store has been added to, which may have moved the table's own game on."""
        here = self._feed.saved
        stored = self._store.query(lambda db: database.select(db, "WHERE id = ?", here.id))
        moved = stored and (stored[0].played, stored[0].waits) != (here.played, here.waits)
        if (here.uncut or moved) and not here.meeting:
            self.go_home()

    def save_as(self, path: Path) -> bool:
        """Write the record as it may be seen, and say whether that was the whole game."""
        saved = self._feed.saved
        write_file(
            path, record_file.dumps(turned_to(self._feed.live.voice, door.shown(saved).record))
        )
        return saved.status is not Status.PLAYING

    def stakes_in(self, record: Record, seat: int) -> Stakes:
        """What a game was worth to a seat, if it is stored as part of a match."""
        if self._store.file.unsaved and record == self._feed.saved.record:
            return self._feed.live.stakes(seat)
        return self._store.query(lambda db: matches.stakes_in(db, record, seat)) or WIN_OR_LOSE

    def warm_up(self) -> None:
        """Load the computer players while the table is still. A fault is met at their move."""
        for level in {one.level for one in self._feed.saved.participants if one.level}:
            self._worker.ask(partial(player_at, level), id, id)

    @property
    def _person(self) -> Participant:
        return Participant(Who.PERSON, profile=self._settings.profile)

    @property
    def _is_blank(self) -> bool:
        """Whether nothing at all has been played at the table."""
        saved = self._feed.saved
        unpegged = saved.record.real_cards and not any(saved.record.pegged)
        return (saved.uncut or unpegged) and not self._feed.live.earlier

    def _resume(self) -> None:
        """Put the profile's game at home on the table, or a new one. Friends are only offered."""
        self.people.take_up()
        last = self._store.last_played(self._settings.profile)
        at_home = (saved for saved in self.waiting() if not saved.meeting)
        if not (last and last.waits) and (waiting := next(at_home, None)):
            if last and last.uncut:
                self._store.delete(last)
            last = waiting
        self._load(self.people.usual_game() if last is None or self._was_given_up(last) else last)

    def _was_given_up(self, saved: SavedGame) -> bool:
        if saved.status is Status.FINISHED and saved.match and not saved.waits:
            results = matches.results(self._store.games_of(saved.match))
            return saved.match.goes_on(results, saved.record.rules.sides)
        return saved.status is Status.ABANDONED

    def _abandon(self, saved: SavedGame) -> None:
        """A game that has been decided keeps its result, whether or not that was watched."""
        if saved.status is Status.PLAYING:
            decided = replay(saved.record)[0].winner is not None
            if saved.meeting and not decided:  # A guest has only stand-ins for the hidden cards.
                saved.record = door.shown(saved).record
            saved.status, saved.ended = Status.FINISHED if decided else Status.ABANDONED, now()
        saved.goes_on = False
        self._store.save(saved)

    def _visit(self, host: Friend | None, table: str) -> None:
        from cribbage_qt.remote.guest import at_the_door

        stored = host and self._store.game_at(self._settings.profile, host.id, table)
        self.begin(stored or at_the_door(self._person, self._settings.now.name.strip(), host))

    def _load(self, saved: SavedGame) -> None:
        live: LiveGame
        if saved.meeting and saved.participants[saved.meeting.host].kind is Who.FRIEND:
            from cribbage_qt.remote.guest import Guest

            live = guest = Guest(self._store.save, saved, self._friends, self.people.wishes)
            self._friends.lines = lambda: {guest.meeting.host: guest.link}
        else:
            live = referee = Referee(
                self._store.save, saved, self.earlier_results(saved), self.people.prepare_next
            )
            links: dict[int, Link] = {}
            self._friends.lines = links.copy
            for seat, one in enumerate(saved.participants):
                if one.kind is not Who.PERSON:
                    replaced = self.learner_replaced.emit
                    referee.seats.append(Computer(referee, seat, self._worker, replaced))
                if one.kind is Who.FRIEND and saved.meeting:
                    from cribbage_qt.remote.host import FarSeat

                    referee.seats.append(far := FarSeat(referee, seat, self._friends))
                    links[seat] = far.link
        self._feed.looks = self.people.looks(saved)
        self._feed.follow(live)
        live.open()

    def _dealer_of(self, seed: str, rules: Rules) -> int:
        """Who dealt first when the seed was drawn here, or else who wins its cut.

        In games stored by the first releases, the two need not agree.
        """
        clause = f"WHERE {database.SEED} = ? AND NOT instr(assisted, 'seed') ORDER BY id"
        stored = self._store.query(lambda db: database.select(db, clause, seed)) or []
        for game in stored:
            if game.seed == seed and game.record.rules == rules and not game.uncut:
                return game.record.first_dealer
        return first_dealer(seed, rules.seats)
