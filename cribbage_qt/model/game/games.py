"""Which game is on the table: resuming, starting, opening and saving, and the match around it."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject

from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.engine import events
from cribbage_qt.engine.cut import first_dealer, seed_dealt_by
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import Counting, Record, new_record, turned_to
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from cribbage_qt.model.game.controllers import controllers_for
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.model.game.lineup import Lineup, for_file, one_person
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Preferences, Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Worker
from cribbage_qt.storage import database, door, matches
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who, now


class Games(QObject):
    def __init__(
        self, model: GameModel, feed: Feed, store: Store, settings: Settings, worker: Worker
    ) -> None:
        super().__init__(model)
        self._model, self._feed, self._store = model, feed, store
        self._settings, self._worker = settings, worker
        self._resume()
        feed.finished_with.connect(self.next_game)
        settings.switched.connect(self._on_switch)
        settings.changed.connect(self._apply_preferences)

    @property
    def lineup(self) -> Lineup:
        return Lineup(self._model.game.rules, self._model.saved.participants)

    @property
    def in_progress(self) -> bool:
        """Whether there is a game or a match on the table that could be finished later."""
        saved = self._model.saved
        playing = saved.status is Status.PLAYING and Assist.AFTER_THE_END not in saved.assisted
        return not saved.uncut and (playing or self._match_is_open)

    @property
    def in_a_match(self) -> bool:
        return self._model.saved.match is not None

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
        record = self._new_record(lineup, seed)
        if seed is not None and swapped:
            dealer = self._dealer_of(seed, lineup.rules)
            record = _without_cut(record, lineup.rules.left_of(dealer, -1))
        assisted = set() if seed is None else {Assist.SEED}
        self.begin(SavedGame(record, lineup.participants, match=match, assisted=assisted))

    def next_game(self) -> None:
        """The match's next game, with the first crib passing left, or else a fresh start."""
        last, lineup = self._model.saved, self.lineup
        if self._match_is_open:
            dealer = lineup.rules.left_of(last.record.first_dealer)
            record = self._new_record(lineup, seed_dealt_by(dealer, lineup.rules.seats))
            self.begin(SavedGame(_without_cut(record, dealer), last.participants, match=last.match))
            return
        if lineup.is_usual and not last.level.startswith(OWN_LEARNER):
            lineup = one_person(self._settings.profile, self._settings.now.level)
        old = last.match
        self.start(lineup, match=old and Match(old.target, old.by_points, card=old.card))

    def swap_sides(self) -> None:
        """This game's deals again, with each seat taking the cards of the one on its left."""
        last = self._model.saved
        turned = turned_to(1, last.record)
        record = self._new_record(self.lineup, last.seed)
        record = record._replace(scores=turned.scores, for_last=turned.for_last)
        record = _without_cut(record, turned.first_dealer)
        self.begin(SavedGame(record, last.participants, assisted={Assist.SEED}))

    def open_record(self, record: Record) -> None:
        """Carry on from a record's last move."""
        seeded = record._replace(seed=new_seed()) if record.seed is None else record
        game, story = replay(record)
        watched = record.rules.seats + 1
        if game.phase not in (Phase.DEAL, Phase.OVER):
            watched = game.counted + isinstance(story[-1], events.Shown)
        lineup = for_file(self._settings.profile, record)
        self.begin(SavedGame(seeded, lineup.participants, watched=watched, source=record))

    def begin(self, saved: SavedGame) -> None:
        """Put a game on the table. The one that is there waits, unless it is only practice."""
        last = self._model.saved
        if last.uncut:
            self._store.delete(last)
        elif last.status is Status.PLAYING and not self.in_progress:
            self._abandon(last)
        self._load(saved)

    def waiting(self) -> Iterator[SavedGame]:
        """The current profile's unfinished games and matches, the latest played first."""
        return self._store.waiting(self._settings.profile)

    def others_waiting(self) -> int:
        return self._store.count_waiting(self._settings.profile, besides=self._model.saved)

    def is_on_the_table(self, saved: SavedGame) -> bool:
        return saved.is_same(self._model.saved)

    def earlier_results(self, saved: SavedGame) -> list[GameResult]:
        """Of the other games of its match."""
        others = self._store.games_of(saved.match) if saved.match else []
        return matches.results(other for other in others if not other.is_same(saved))

    def resume(self, saved: SavedGame) -> None:
        if not self.is_on_the_table(saved):
            self.begin(saved)
            self._model.save()  # So that it is the one to come back at the next start.

    def give_up(self, saved: SavedGame) -> None:
        """Abandon a waiting game and its match. If it is on the table, a new one is dealt."""
        if self.is_on_the_table(saved):
            self.give_up_for(lambda: self._load(self._usual_game()))
        else:
            self._abandon(saved)

    def give_up_for(self, start: Callable[[], object]) -> None:
        """Abandon the game on the table and its match, and `start` another in its place."""
        self._abandon(self._model.saved)
        start()

    def reload(self) -> None:
        """After the store has been added to, which may have moved the table's own game on."""
        here = self._model.saved
        stored = self._store.query(lambda db: database.select(db, "WHERE id = ?", here.id))
        if here.uncut:
            self._on_switch()
        elif stored and (stored[0].played, stored[0].waits) != (here.played, here.waits):
            self._resume()

    def save_as(self, path: Path) -> bool:
        """Write the record as it may be seen, and say whether that was the whole game."""
        from cribbage_qt.model.stored.files import write_file

        saved = self._model.saved
        write_file(path, record_file.dumps(door.shown(saved).record))
        return saved.status is not Status.PLAYING

    def count_by_hand(self, wanted: bool) -> None:
        """From now on, in this game too: it may have come from a file, with a rule of its own."""
        self._settings.change(counting="by_hand" if wanted else "automatic")
        if (self._model.game.record.counting is not Counting.AUTOMATIC) != wanted:
            rule = self._settings.now.counting_rule
            self._recount(rule, self.lineup.people)

    def stakes_in(self, record: Record, seat: int) -> Stakes:
        """What a game was worth to a seat, if it is stored as part of a match."""
        if self._store.file.unsaved and record == self._model.saved.record:
            standing = self._feed.standing
            side = record.rules.side_of(seat)
            return standing.match.stakes(standing.before, side) if standing else WIN_OR_LOSE
        return self._store.query(lambda db: matches.stakes_in(db, record, seat)) or WIN_OR_LOSE

    @property
    def _match_is_open(self) -> bool:
        standing = self._feed.standing
        return standing is not None and not standing.is_over

    def _resume(self) -> None:
        """Put the current profile's game on the table, or else a new one."""
        self._applied = self._settings.now
        self._feed.cuts_by_hand = self._applied.cut_by_hand
        last = self._store.last_played(self._settings.profile)
        if not (last and last.waits) and (waiting := next(self.waiting(), None)):
            if last and last.uncut:
                self._store.delete(last)
            last = waiting
        self._load(self._usual_game() if last is None or self._was_given_up(last) else last)

    def _was_given_up(self, saved: SavedGame) -> bool:
        if saved.status is Status.FINISHED and saved.match and not saved.waits:
            results = matches.results(self._store.games_of(saved.match))
            return saved.match.goes_on(results, saved.record.rules.sides)
        return saved.status is Status.ABANDONED

    def _usual_game(self) -> SavedGame:
        lineup = one_person(self._settings.profile, self._settings.now.level)
        return SavedGame(self._new_record(lineup), lineup.participants)

    def _abandon(self, saved: SavedGame) -> None:
        """A game that has been decided keeps its result, whether or not that was watched."""
        if saved.status is Status.PLAYING:
            decided = replay(saved.record)[0].winner is not None
            saved.status, saved.ended = Status.FINISHED if decided else Status.ABANDONED, now()
        saved.match_goes_on = False
        self._store.save(saved)

    def _on_switch(self) -> None:
        """The last player's game is not abandoned: it waits for them."""
        if self._model.saved.uncut:
            self._store.delete(self._model.saved)
        self._resume()

    def _load(self, saved: SavedGame) -> None:
        earlier = self.earlier_results(saved)
        self._model.load(saved, controllers_for(saved, earlier, self._worker), earlier)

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

    def _preferences_of(self, person: Participant) -> Preferences:
        settings = self._settings
        own = person.profile in (None, settings.profile)
        return settings.now if own else settings.of(person.profile or settings.profile)

    def _names(self, lineup: Lineup) -> tuple[str, ...]:
        return tuple(
            self._preferences_of(one).name.strip() or self.tr("You")
            if one.kind is Who.PERSON
            else one.level.partition(":")[0]
            for one in lineup.participants
        )

    def _counting(self, lineup: Lineup) -> tuple[Counting, tuple[int, ...]]:
        """Each person counts as they prefer, and it is muggins only if all who count want it."""
        rules = {
            seat: rule
            for seat in lineup.people
            if (rule := self._preferences_of(lineup.participants[seat]).counting_rule)
            is not Counting.AUTOMATIC
        }
        if not rules:
            return Counting.AUTOMATIC, (0,)
        gentle = Counting.BY_HAND in rules.values()
        return Counting.BY_HAND if gentle else Counting.MUGGINS, tuple(rules)

    def _new_record(self, lineup: Lineup, seed: str | None = None) -> Record:
        record = new_record(lineup.rules, seed=new_seed() if seed is None else seed)
        return recounted(record._replace(players=self._names(lineup)), *self._counting(lineup), 0)

    def _apply_preferences(self) -> None:
        before, self._applied = self._applied, self._settings.now
        wanted, saved = self._applied, self._model.saved
        self._feed.cuts_by_hand = wanted.cut_by_hand
        if wanted.level != before.level and saved.uncut and self.lineup.is_usual:
            lineup = one_person(self._settings.profile, wanted.level)
            saved.participants = lineup.participants
            self._model.reseat(controllers_for(saved, self._model.earlier, self._worker))
        if saved.source is None and (wanted.name != before.name or saved.uncut):
            names = self._names(self.lineup)
            if names != saved.record.players:
                self._model.rewrite(saved.record._replace(players=names))
        if wanted.counting_rule is not before.counting_rule:
            self._recount(*self._counting(self.lineup))

    def _recount(self, counting: Counting, claimers: tuple[int, ...]) -> None:
        model = self._model
        if self._feed.waiting is not Waiting.OVER:
            seen = min(model.saved.watched, model.game.counted)
            model.rewrite(recounted(model.game.record, counting, claimers, seen))


def _without_cut(record: Record, dealer: int) -> Record:
    return start(record._replace(first_dealer=dealer)).deal_next()[0].record
