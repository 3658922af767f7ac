"""A game in progress, as its referee has it or as a guest of that referee does.

One policy holds for every mix of seats. Each computer with people at it has one *voice*, which is
the first of their seats. An undo, help and the next game need every voice, so where there is only
one, to ask is to have.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Phase
from cribbage_qt.engine.match import GameResult, result_of
from cribbage_qt.engine.moves import IllegalMove, Move, Peg
from cribbage_qt.engine.replay import replay, taken_back
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View
from cribbage_qt.storage.saved_game import Assist, Meeting, SavedGame, Status, Who, now
from cribbage_qt.table.requests import Request

Keep = Callable[[SavedGame], object]


class Agreements(NamedTuple):
    """Each is some of the voices."""

    voices: tuple[int, ...]  # The referee's comes first.
    away: tuple[int, ...] = ()
    to_cut: tuple[int, ...] = ()
    for_undo: tuple[int, ...] = ()  # Who asks comes first.
    for_help: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()  # For the next game.


class LiveGame(ABC):
    """It holds cards that nobody may see yet, so a feed stands between it and the table."""

    saved: SavedGame
    game: Game
    story: list[Event]  # It only grows, until `restarts` does.
    earlier: Sequence[GameResult]  # Of the match's other games.
    agreements: Agreements

    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self.cut: Cut | None = None  # It stays once it is won.
        self.restarts = 0
        self.furthest = 0  # The most events of the story that any viewer here has been told.
        self.on_change: Callable[[], object] = lambda: None
        self.on_chat: Callable[[int, str], object] = lambda _seat, _text: None

    @abstractmethod
    def ask(self, request: Request) -> None:
        """For the people here. What is not due is ignored, since a late click is no error."""

    @abstractmethod
    def open(self) -> None:
        """Set every seat going, and look for those that are far away."""

    @abstractmethod
    def close(self, for_good: bool) -> None: ...

    @property
    def here(self) -> tuple[int, ...]:
        return self.saved.seats_of(Who.PERSON)

    @property
    def voice(self) -> int:
        return self.here[0]

    @property
    def alone(self) -> bool:
        """Whether there is nobody elsewhere to ask."""
        return len(self.agreements.voices) == 1

    @property
    def head_count(self) -> int:
        """The people here, and one for each computer elsewhere."""
        return len(self.here) + len(self.agreements.voices) - 1

    @property
    def meeting(self) -> Meeting:
        assert self.saved.meeting, "nobody is far away"
        return self.saved.meeting

    @property
    def gathering(self) -> bool:
        """Whether the shuffle still waits for someone far away."""
        return self.saved.uncut and self.cut is None

    @property
    def over(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def may_move(self) -> bool:
        return True

    @property
    def moment(self) -> tuple[int, ...]:
        """Names the point in the game, so that a late move is not taken for a new one.

        It stands still until all have thrown, since they throw in any order.
        """
        deals = self.game.record.deals
        steps = [all(deal.thrown) + len(deal.plays) + len(deal.claims) for deal in deals[-1:]]
        return self.meeting.number, self.meeting.undos, len(deals), *steps

    @property
    def can_undo(self) -> bool:
        return self.may_undo(self.here)

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def help_allowed(self) -> bool:
        return self.alone or set(self.agreements.for_help) >= set(self.agreements.voices)

    @property
    def results(self) -> list[GameResult]:
        """Of the match, with this game if it is over and counts."""
        counts = self.over and Assist.AFTER_THE_END not in self.saved.assisted
        return [*self.earlier, *([result_of(self.game)] if counts else [])]

    @property
    def match_goes_on(self) -> bool:
        match = self.saved.match
        return match is not None and match.goes_on(self.results, self.game.rules.sides)

    @property
    def unfinished(self) -> bool:
        """Whether there is anything to come back for."""
        owed = self.saved.meeting is not None and bool(self.saved.meeting.owed)
        return not self.over or self.match_goes_on or owed

    def stakes(self, seat: int) -> Stakes:
        match, rules = self.saved.match, self.game.rules
        if match is None:
            return WIN_OR_LOSE
        return match.stakes(match.standing(self.earlier, rules.sides), rules.side_of(seat))

    def view(self, seat: int) -> View:
        return self.game.view(seat, self.stakes(seat))

    def allows(self, seats: Sequence[int], move: Move | Peg) -> bool:
        try:
            return self.game.mover_of(move) in seats and bool(self.game.apply(move))
        except IllegalMove:
            return False

    def mark(self, assist: Assist, seat: int) -> None:
        if assist not in self.saved.assists(seat):
            self.saved.helped.add((assist, seat))
            self.save()
            self.on_change()

    def note(self, **changes: Any) -> None:
        """Change the meeting. It is stored with the next `save`."""
        self.saved.meeting = replace(self.meeting, **changes)

    def save(self) -> None:
        """A game is finished once its end has been shown: until then it has cards to hide."""
        saved = self.saved
        ended = self.over and saved.watched >= self.game.counted
        saved.record, saved.status = self.game.record, Status.FINISHED if ended else Status.PLAYING
        saved.ended = (saved.ended or now()) if ended else None
        saved.goes_on = ended and self.unfinished
        self._keep(saved)

    def _take_up(self, saved: SavedGame, earlier: Sequence[GameResult]) -> None:
        self.saved, self.earlier, self.cut = saved, earlier, None
        self.game, story = replay(saved.record)
        self.story = [] if saved.uncut else list(story)
        self.restarts, self.furthest = self.restarts + 1, 0

    def may_undo(self, seats: Sequence[int]) -> bool:
        """A result that friends have been told stands."""
        if self.agreements.for_undo or self.agreements.away or (self.over and self.saved.meeting):
            return False
        return taken_back(self.game.record, seats) is not None


def watched_after_undo(game: Game) -> int:
    return game.counted + 1 if game.showing else 0
