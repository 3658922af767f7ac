"""Starting, opening, resigning and saving games, with the questions that go with them."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from cribbage_qt import serial
from cribbage_qt.ai.players.registry import NAMES, OWN_LEARNER
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import CLUB_NIGHT, Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.engine.rules import FORMS, STANDARD, Rules
from cribbage_qt.model.game.computer import adopt
from cribbage_qt.model.instance import Request
from cribbage_qt.model.session import Session
from cribbage_qt.model.task import Task
from cribbage_qt.storage.saved_game import ON_A_PHONE, Assist, Participant, Who
from cribbage_qt.table import requests
from cribbage_qt.table.new_games import Lineup, one_person
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.dialogs.messages import Choice, Role, ask, inform, warn
from cribbage_qt.views.text.players import players_of


class GameCommands(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window, self._files = session, window, FileChooser(window)
        self._games, self._profiles = session.games, session.profiles
        self._settings = session.settings

    def obey(self, request: Request) -> None:
        """Do what the command line asks, whether this copy's or a later one's."""
        level, saved = request.level, self._session.feed.saved
        rules = FORMS.get(request.form or "", STANDARD)
        if request.document:
            self.open_file(Path(request.document))
        elif request.record:
            self.open_record(record_file.loads(request.record))
        elif request.seed is not None or level or request.form:
            if level and level.startswith(OWN_LEARNER):
                level = adopt(Path(level.removeprefix(OWN_LEARNER)))
            same = level in (None, saved.level) and rules == saved.record.rules
            if request.seed is not None or not (same and self._games.in_progress):
                self.new_game(level or self._settings.now.level, request.seed, rules)

    def choose_game_from_seed(self) -> None:
        self.choose_new_game(from_seed=True)

    def choose_friend(self) -> None:
        self.choose_new_game(last=self._against(Participant(Who.FRIEND)))

    def choose_new_game(self, from_seed: bool = False, last: Lineup | None = None) -> None:
        from cribbage_qt.model.past.rivals import records
        from cribbage_qt.views.dialogs.new_game import NewGameDialog

        session, preferences = self._session, self._settings.now
        usual = one_person(self._settings.profile, preferences.level)
        dialog = NewGameDialog(last or self._last_lineup(usual), usual, session, self._window)
        dialog.offer_seed(from_seed or preferences.offer_seed)
        if from_seed:
            dialog.seed_field.setFocus()
        counting, checkpoint = Task(session.background, dialog), session.background.checkpoint
        counting.advanced.connect(lambda: dialog.show_progress(counting.progress))
        counting.start(
            records(session.store, self._settings.profile, checkpoint, dialog.show_records)
        )
        dialog.finished.connect(counting.stop)
        dialog.join_wanted.connect(self.choose_to_join)
        dialog.accepted.connect(
            lambda: self.start(
                dialog.lineup, dialog.seed, dialog.length.match, dialog.swapped.isChecked()
            )
        )
        dialog.open()

    def choose_board(self) -> None:
        from cribbage_qt.views.club.board_setup import BoardSetup

        dialog = BoardSetup(self._profiles, self._settings, self._window)
        dialog.accepted.connect(lambda: self.start(dialog.lineup, None, dialog.length.match))
        dialog.open()

    def club_night(self) -> None:
        self.start(
            one_person(self._settings.profile, self._settings.now.level), None, CLUB_NIGHT.afresh()
        )

    def choose_to_join(self) -> None:
        from cribbage_qt.views.friends.joining import JoinDialog

        if self._has_server():
            dialog = JoinDialog(self._profiles, self._window)
            dialog.code_given.connect(self._games.join)  # Whatever is on the table waits.
            dialog.open()

    def play_again(self, friend: str) -> None:
        """The game that waits with them, or else a new one."""
        waiting = self._session.store.with_friends(self._settings.profile)
        if ours := [one for one in waiting if friend in (p.friend for p in one.participants)]:
            self._games.resume(ours[0])
        else:
            self._games.start(self._against(Participant(Who.FRIEND, friend=friend)))

    def new_game(self, level: str, seed: str | None = None, rules: Rules = STANDARD) -> None:
        self.start(one_person(self._settings.profile, level, rules), seed)

    def start(
        self, chosen: Lineup, seed: str | None, match: Match | None = None, swapped: bool = False
    ) -> None:
        def begin() -> None:
            self._games.start(chosen, seed, match, swapped)
            if chosen.real_cards:
                return
            self._settings.change(lineup=serial.dumps((chosen.rules.name, *chosen.participants)))
            if chosen.is_usual and (level := chosen.participants[-1].level) in NAMES:
                self._settings.change(level=level)

        if chosen.has_friends and not self._has_server():
            return
        sitting = {one.profile for one in chosen.participants}
        nameless = (one for one in self._profiles.all() if one.id in sitting and not one.name)
        if chosen.has_friends and (person := next(nameless, None)):
            from cribbage_qt.views.dialogs.profiles import NameDialog

            naming = partial(self._profiles.rename, person.id)
            dialog = NameDialog(self.tr("Your Name"), "", naming, self._window)
            dialog.prompt.setText(self.tr("Type your name, so that your friend knows you:"))
            dialog.accepted.connect(partial(self.start, chosen, seed, match, swapped))
            dialog.open()
            return
        # A game resumes for those who sit in it, so one of them must be the current player.
        seated = [one.profile for one in chosen.participants if one.profile is not None]
        if seated and self._settings.profile not in seated:
            self._profiles.switch(seated[0])
            begin()  # Whatever either player had under way waits for them.
        else:
            self.unless_kept(begin)

    def swap_sides(self) -> None:
        self.unless_kept(self._games.swap_sides)

    def resign(self) -> None:
        feed = self._session.feed
        players, here = players_of(feed.seating), feed.live.here
        question = self.tr("Resign this game? It counts as lost.")
        if feed.live.head_count > 2:
            question = self.tr("Resign, and end this game for everyone? It counts as lost.")
        text = self.tr("&Resign") if len(here) == 1 else self.tr("{name} resigns")
        choices = (
            (
                text.format(name=players.who(n).replace("&", "&&")),
                Role.DestructiveRole,
                partial(feed.resign, n),
            )
            for n in here
        )
        ask(self._window, question, *choices, (self.tr("&Play On"), Role.RejectRole, None))

    def as_a_hint(self, why: str, show: Callable[[], object], warned: bool) -> None:
        """Say first that a look marks the game: once in a game, and not at all after a hint."""
        feed, cancel = self._session.feed, (self.tr("Cancel"), Role.RejectRole, None)
        live, seat = feed.live, feed.viewer or 0

        def agreed() -> None:
            live.mark(Assist.HINT, seat)
            show()

        if not live.help_allowed:
            cost = self.tr("That is help, which everyone at the table must allow.")
            yes: Choice = (
                self.tr("&Ask Them"),
                Role.AcceptRole,
                partial(live.ask, requests.AllowHelp(True)),
            )
        elif warned or Assist.HINT in live.saved.assists(seat):
            agreed()
            return
        else:
            cost = self.tr("That counts as a hint, and marks this game as assisted.")
            yes = self.tr("&Show Me"), Role.AcceptRole, agreed
        ask(self._window, f"{why} {cost}", yes, cancel)

    def choose_to_open(self) -> None:
        self.choose_file(self.tr("Open a Game"), self.open_file)

    def open_file(self, path: Path) -> None:
        if record := self.read(path):
            self.open_record(record)

    def open_record(self, record: Record) -> None:
        self.unless_kept(lambda: self._games.open_record(record))

    def read(self, path: Path) -> Record | None:
        try:
            return record_file.read(path)
        except RecordError as error:
            text = self.tr("{file} cannot be opened: {reason}.")
            warn(self._window, text.format(file=path.name, reason=error))
            return None

    def choose_to_save(self) -> None:
        name = f"cribbage {datetime.now():%Y-%m-%d %H.%M}.crib"
        self.choose_file(self.tr("Save the Game"), self._save, name)

    def choose_file(self, title: str, then: Callable[[Path], object], save_as: str = "") -> None:
        """Ask for a record to read or, given a name to suggest, for a file to write."""
        self._files.ask(title, self.tr("Cribbage games (*.crib)"), then, save_as)

    def unless_kept(self, start: Callable[[], object]) -> None:
        """Start another game, asking first what is to become of one in progress."""
        if not self._games.in_progress:
            start()
            return
        question = self.tr("A game is in progress. It can wait for you in Game ▸ Unfinished Games.")
        if self._session.feed.saved.match:
            question = self.tr(
                "A match is in progress. It can wait for you in Game ▸ Unfinished Games."
            )
        ask(
            self._window,
            question,
            (self.tr("Finish it &later"), Role.AcceptRole, start),
            (self.tr("&Abandon"), Role.DestructiveRole, partial(self._games.give_up_for, start)),
            (self.tr("&Keep playing"), Role.RejectRole, None),
        )

    def _against(self, other: Participant) -> Lineup:
        return Lineup(STANDARD, (Participant(Who.PERSON, profile=self._settings.profile), other))

    def _last_lineup(self, usual: Lineup) -> Lineup:
        """The usual one, if the last can no longer be seated."""
        try:
            name, *seats = serial.loads(list[str | Participant], self._settings.now.lineup)
            last = Lineup(FORMS[str(name)], tuple(s for s in seats if isinstance(s, Participant)))
        except (ValueError, LookupError):
            return usual
        people = [Participant(Who.PERSON, profile=one.id) for one in self._profiles.all()]
        people += [Participant(Who.FRIEND, friend=one.id) for one in self._session.friends.own()]
        known = all(
            one.level or one in (*people, Participant(Who.FRIEND), ON_A_PHONE)
            for one in last.participants
        )
        # The level that is preferred now comes before the one that was last chosen.
        outdated = last.is_usual and last.participants[-1].level in NAMES
        return (
            last if known and len(last.participants) == last.rules.seats and not outdated else usual
        )

    def _has_server(self) -> bool:
        if not self._session.friends.server:
            from cribbage_qt.views.friends.words import bad_server

            warn(self._window, bad_server())
        return bool(self._session.friends.server)

    def _save(self, path: Path) -> None:
        if not self._games.save_as(path):
            text = self.tr(
                "{file} has the deals that are over. The deal in progress is left out, since its "
                "cards are still hidden. The whole game is kept here, move by move."
            )
            inform(self._window, text.format(file=path.name))
