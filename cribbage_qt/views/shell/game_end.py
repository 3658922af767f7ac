"""The end of a game: its totals, its luck, and who might be played next."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine.record import turned_to
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.past.rivals import RUN, Outcome, latest_outcomes, next_rival
from cribbage_qt.model.session import Session
from cribbage_qt.model.task import Task
from cribbage_qt.model.worker import Job
from cribbage_qt.views.table.ending import ending_of
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.characters import Character, how_it_plays
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.widgets.note_panel import Note

if TYPE_CHECKING:
    from cribbage_qt.analysis.review import Review


class GameEnd(QObject):
    suggested = Signal(object)  # A `Note`, or None to take it away.
    said = Signal(str)  # For a screen reader.
    opponent_wanted = Signal(str)  # A level, for a new game.

    def __init__(self, session: Session, playback: Playback, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._playback = session, playback
        self._judging: Job | None = None
        self._looking_back = Task(session.reviewer, self)
        playback.restarted.connect(self._forget)

    def sum_up(self, feed: Feed) -> None:
        session, playback, saved = self._session, self._playback, feed.saved
        if playback.ending or saved.record.real_cards:
            return
        playback.sum_up(ending_of(feed.story, playback.players))
        seat, standing = session.own_seat, playback.prompt.standing
        if session.games.lineup.is_usual and (standing is None or standing.is_over):
            latest = latest_outcomes(
                session.store, session.settings.profile, session.reviewer.checkpoint
            )
            self._looking_back.start(latest, partial(self._suggest, saved.level))
        record, stakes = turned_to(seat, saved.record), session.games.stakes_in(saved.record, seat)
        then = partial(self._add_luck, seat)
        self._judging = session.reviews.request(record, then, stakes=stakes)

    def _forget(self) -> None:
        self._looking_back.stop()
        if self._judging:
            self._judging.cancel()

    def _add_luck(self, seat: int, review: "Review") -> None:
        from cribbage_qt.analysis.explanations import game_verdict, plain_verdict
        from cribbage_qt.views.text.advice import VOICE

        playback, players = self._playback, self._playback.players
        text = plain_verdict.verdict(review, VOICE)
        if self._session.settings.now.numbers == "chance":
            text = game_verdict.verdict(
                review, players.who(players.seating.rules.left_of(seat)), VOICE
            )
        if players.you is None:
            text = self.tr("{name}: {verdict}").format(name=players.who(seat), verdict=text)
        if playback.ending:
            playback.sum_up(playback.ending._replace(luck=text))
            self.said.emit(text)

    def _suggest(self, played: str, outcomes: list[Outcome]) -> None:
        settings, level = self._session.settings, next_rival(outcomes)
        change = f"{played}>{level}"
        if level is None or outcomes[0].rival != played or change in settings.now.suggested.split():
            return
        settings.change(suggested=f"{settings.now.suggested} {change}".strip())
        name = Character(level).name
        if outcomes[0].won:
            title = self.tr("Ready for a step up?")
            run = self.tr("You have beaten {last} %Ln time(s) running.", "", RUN)
        else:
            title = self.tr("A gentler game?")
            run = self.tr("{last} has won %Ln game(s) in a row.", "", RUN)
        run = run.format(last=Character(played).name)
        play = self.tr("Play {name} ({level})").format(name=name, level=level_name(level))
        choices = (
            (play, partial(self.opponent_wanted.emit, level)),
            (self.tr("No, thanks"), partial(self.suggested.emit, None)),
        )
        self.suggested.emit(Note(title, f"{run} {how_it_plays(level, name)}", choices))
