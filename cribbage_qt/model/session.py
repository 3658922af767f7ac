"""Which game is on the table: resuming, starting, opening and saving, and the match around it."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QIODevice, QObject, QSaveFile

from cribbage_qt.ai.players.registry import OWN_LEARNER, opponent_for
from cribbage_qt.engine import events
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Game, Phase, start
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import PERSON, Record, put
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.replay import replay
from cribbage_qt.model.coach import Coach
from cribbage_qt.model.data_folder import data_folder
from cribbage_qt.model.game_model import GameModel, Waiting
from cribbage_qt.model.profiles import Profiles
from cribbage_qt.model.reviews import Reviews
from cribbage_qt.model.settings import Settings
from cribbage_qt.model.store import Store
from cribbage_qt.model.worker import Worker
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status, against, now

if TYPE_CHECKING:
    from cribbage_qt.model.history import History

_WHOLE_SHOW = 3


class Session(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings(self)
        self.store = Store(data_folder(), self)
        self.worker = Worker(self)
        self.analyst = Worker(self)  # The coach's, so that the computer never waits for it.
        self.reviews = Reviews(self.store, self.analyst, self)
        self.model = GameModel(self.store, self.worker, self)
        self.coach = Coach(self.model, self.analyst, self)
        self._earlier: list[GameResult] = []  # Of the match's other games.
        self.profiles = Profiles(self.store, self.settings, lambda: self.model.saved.profiles, self)
        self._resume()
        self.settings.switched.connect(self._on_switch)
        self.settings.changed.connect(self._apply_preferences)

    @property
    def in_progress(self) -> bool:
        """Whether starting another game would abandon this one, or its match."""
        saved = self.model.saved
        if saved.match and saved.match.winner(self.standing(self.model.game)) is None:
            return not saved.uncut
        return saved.status is Status.PLAYING and not saved.uncut

    @property
    def match_goes_on(self) -> bool:
        return self.model.waiting is Waiting.OVER and self.in_progress

    def standing(self, this_game: Game | None = None) -> tuple[int, ...]:
        """The match's standing: before this game, or with it if it is given and over."""
        results = self._earlier + _results([this_game] if this_game else [])
        match = self.model.saved.match
        return match.standing(results) if match else (0, 0)

    def new_game(
        self, level: str, seed: str | None = None, match: Match | None = None, swapped: bool = False
    ) -> None:
        """With `swapped`, the person takes the cards that the seed gives the computer."""
        record = self._new_record(level, seed)
        if seed is not None and swapped:
            record = _without_cut(record, 1 - first_dealer(seed))
        assisted = set() if seed is None else {Assist.SEED}
        self.begin(
            SavedGame(record, against(level, self.settings.profile), match=match, assisted=assisted)
        )

    def next_game(self) -> None:
        """The match's next game, with the first crib changing sides, or else a fresh start."""
        last = self.model.saved
        if self.match_goes_on:
            record = _without_cut(self._new_record(last.level), 1 - last.record.first_dealer)
            self.begin(SavedGame(record, last.participants, match=last.match))
        else:
            match = last.match and Match(last.match.target, last.match.by_points)
            own_learner = last.level.startswith(OWN_LEARNER)
            self.new_game(last.level if own_learner else self.settings.now.level, match=match)

    def swap_sides(self) -> None:
        """This game's deals again, with the person in the computer's seat."""
        last = self.model.saved
        record = self._new_record(last.level, last.seed)._replace(scores=last.record.scores[::-1])
        record = _without_cut(record, 1 - last.record.first_dealer)
        self.begin(SavedGame(record, last.participants, assisted={Assist.SEED}))

    def open_record(self, record: Record) -> None:
        """Carry on from a record's last move."""
        seeded = record._replace(seed=new_seed()) if record.seed is None else record
        watched = _WHOLE_SHOW
        game, story = replay(record)
        if game.phase not in (Phase.DEAL, Phase.OVER):
            watched = game.counted + isinstance(story[-1], events.Shown)
        self.begin(
            SavedGame(
                seeded,
                against(opponent_for(record.players[1]), self.settings.profile),
                watched=watched,
                source=record,
            )
        )

    def begin(self, saved: SavedGame) -> None:
        """Put a game on the table in place of the one that is there."""
        last = self.model.saved
        if last.uncut:
            self.store.delete(last)
        elif last.status is Status.PLAYING:
            last.status, last.ended = Status.ABANDONED, now()
            self.store.save(last)
        self._load(saved)

    def save_as(self, path: Path) -> None:
        """Write the record. Mid-game it goes without its seed, which would tell the deals ahead."""
        game = self.model.game
        over = game.phase is Phase.OVER
        write_file(
            path, record_file.dumps(game.record if over else game.record._replace(seed=None))
        )
        if not over:
            self.model.mark(Assist.SAVED)

    def history(self) -> "History":
        """The past games, which follow the table until they are closed."""
        from cribbage_qt.model.backfill import Backfill
        from cribbage_qt.model.history import History

        backfill = Backfill(self.store, self.reviews.background, (self.worker, self.analyst))
        return History(self.store, self.profiles, self.model, backfill)

    def close(self) -> None:
        self.worker.stop()
        self.analyst.stop()
        self.reviews.close()
        self.store.close()

    def _resume(self) -> None:
        """Put the current profile's game on the table, or else a new one."""
        self._applied = self.settings.now
        level, profile = self._applied.level, self.settings.profile
        saved = self.store.to_resume(profile)
        if saved is None or saved.status is Status.ABANDONED:
            saved = SavedGame(self._new_record(level), against(level, profile))
        self._load(saved)

    def _on_switch(self) -> None:
        """The last player's game is not abandoned: it waits for them."""
        if self.model.saved.uncut:
            self.store.delete(self.model.saved)
        self._resume()

    def _new_record(self, level: str, seed: str | None = None) -> Record:
        return Record(
            first_dealer=PERSON,
            players=(self._own_name(), level.partition(":")[0]),
            seed=new_seed() if seed is None else seed,
            counting=self.settings.now.counting_rule,
        )

    def _own_name(self) -> str:
        return self.settings.now.name.strip() or self.tr("You")

    def _load(self, saved: SavedGame) -> None:
        others = self.store.games_of(saved.match) if saved.match else []
        self._earlier = _results(
            [replay(o.record)[0] for o in others if o is not saved and (o.id or -1) != saved.id]
        )
        self.model.load(saved)

    def _apply_preferences(self) -> None:
        before, self._applied = self._applied, self.settings.now
        wanted, model = self._applied, self.model
        if wanted.level != before.level and model.saved.uncut:
            model.saved.participants = against(wanted.level, self.settings.profile)
            model.amend(model.game.record._replace(players=(self._own_name(), wanted.level)))
        if wanted.name != before.name and model.saved.source is None:
            record = model.game.record
            model.amend(record._replace(players=put(record.players, PERSON, self._own_name())))
        if wanted.counting_rule is not before.counting_rule and model.waiting is not Waiting.OVER:
            seen = min(model.saved.watched, model.game.counted)
            model.amend(recounted(model.game.record, wanted.counting_rule, (PERSON,), seen))


def _without_cut(record: Record, dealer: int) -> Record:
    return start(record._replace(first_dealer=dealer)).deal_next()[0].record


def _results(games: list[Game]) -> list[GameResult]:
    return [GameResult(game.winner, game.skunk) for game in games if game.winner is not None]


def write_file(path: Path, text: str) -> None:
    """Write a file whole, or leave what was there."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(text.encode()) >= 0):
        raise OSError(file.errorString())
    if not file.commit():
        raise OSError(file.errorString())
