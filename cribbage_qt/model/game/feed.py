"""A game as the people at this computer may see it, at their pace, and their way to move in it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Event, seen_from
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Move
from cribbage_qt.engine.view import View
from cribbage_qt.model.game.prompt import Facing, MatchScore, Prompt, Seating, Waiting
from cribbage_qt.storage.saved_game import Look, SavedGame
from cribbage_qt.table import requests
from cribbage_qt.table.live_game import LiveGame

_MOVES = (Waiting.THROW, Waiting.PLAY, Waiting.PEG, Waiting.CLAIM, Waiting.CALL)


class Feed(QObject):
    """One person always sees their own hand. Of several, each sees theirs only on asking.

    A seat on a phone has a feed of its own. With all on phones, the computer's only looks on.

    The game may be ahead: it counts a whole show at once, and a friend may ask for the next deal.
    """

    reset = Signal(object, object, object)  # The `Seating`, a list of events, and the `Prompt`.
    told = Signal(object)  # Each `Event` or `Facing`, in order.
    asked = Signal(object)  # A `Prompt`, after any of the above.
    changed = Signal()  # After `asked`.
    chatted = Signal(int, str)  # A seat, and its line.
    hand_hidden = Signal()  # Whatever else shows that hand must put it away.
    finished_with = Signal()  # The viewer has moved on from a game that is over.

    live: LiveGame
    seating: Seating

    def __init__(self, parent: QObject, phone: int | None = None) -> None:
        super().__init__(parent)
        self._phone = phone  # Its seat.
        self.cuts_by_hand = False  # Whether a pone here cuts before the starter is told.
        self.looks: Sequence[Look] = ()  # By seat, in a game with nobody far away.
        self._following: object = None
        self._heard = 0  # How many events of the story have been told.
        self._asked_for = -1  # The event that the viewer has last moved on to.
        self._looking: int | None = None

    def follow(self, live: LiveGame) -> None:
        self.live, live.on_change, live.on_chat = live, self.catch_up, self.chatted.emit

    @property
    def saved(self) -> SavedGame:
        return self.live.saved

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that are played from this screen. With real cards, any screen pegs for all."""
        here, phones = self.live.here, self.saved.phones
        if self.saved.record.real_cards:
            return here
        return tuple(n for n in here if n not in phones) if self._phone is None else (self._phone,)

    @property
    def viewer(self) -> int | None:
        """The seat whose hand is showing."""
        return self.seating.you if self._looking is None else self._looking

    @property
    def story(self) -> list[Event]:
        """What has been told, and is known to everyone here."""
        return [self._seen(self.seating.you, event) for event in self.live.story[: self._heard]]

    @property
    def cut(self) -> Cut | None:
        """Until the viewer has moved on from it."""
        return None if self._heard else self.live.cut

    @property
    def waiting(self) -> Waiting:
        return self._due()[0]

    @property
    def view(self) -> View:
        assert self.viewer is not None, "no hand is showing"
        return self.live.view(self.viewer)

    @property
    def standing(self) -> MatchScore | None:
        live, match = self.live, self.saved.match
        if match is None:
            return None
        results = live.results if self.waiting is Waiting.OVER else live.earlier
        before, after = (match.standing(r, live.game.rules.sides) for r in (live.earlier, results))
        return MatchScore(match, before, after, tuple(results))

    @property
    def prompt(self) -> Prompt:
        (waiting, seat), standing, live = self._due(), self.standing, self.live
        agreed, over = live.agreements, waiting is Waiting.OVER
        again = over and not (live.match_goes_on or self.saved.meeting)
        awaited = agreed.to_cut if self.cut else live.game.to_move
        if over:
            awaited = tuple(n for n in agreed.voices if n not in agreed.ready)
        ready = agreed.ready if live.match_goes_on or not agreed.away else ()
        elsewhere = self.seats if waiting is Waiting.OTHER else live.here
        return Prompt(
            waiting,
            seat,
            self.cut,
            standing,
            can_swap=again and self.saved.seed is not None,
            awaited=tuple(n for n in awaited if n not in elsewhere),
            away=agreed.away,
            ready=ready,
            is_ready=live.voice in ready,
        )

    def move(self, move: Move) -> None:
        waiting, seat = self._due()
        if waiting in _MOVES and self.live.game.mover_of(move) == seat:
            self.live.ask(move)

    def cut_at(self, place: int) -> None:
        self.live.ask(requests.CutAt(place))

    def resign(self, seat: int) -> None:
        """It is too late if the hands that are still to be counted end the game. They are shown."""
        if self.live.over:
            self.saved.watched, self._following = self.live.game.rules.seats + 1, None
            self.live.save()
            self.catch_up()
        else:
            self.live.ask(requests.Resign(seat))

    def proceed(self) -> None:
        """Move on: to the hand that is to play, the next count, the next deal or the next game."""
        (waiting, seat), live = self._due(), self.live
        if waiting is Waiting.OVER:
            self.finished_with.emit()
            return
        if waiting is Waiting.HANDOVER and seat is not None:
            self._face(seat)
        elif waiting in (Waiting.STARTER, Waiting.SHOW, Waiting.DEAL):
            self._asked_for = self._heard
            if self._heard == len(live.story):
                live.ask(requests.NextDeal())
                return
            if waiting is Waiting.SHOW and not _deals_in(live.story[self._heard :]):
                self.saved.watched = max(self.saved.watched, _shown_in(self.story) + 1)
                live.save()
        self.catch_up()

    def catch_up(self) -> None:
        live = self.live
        meeting = live.saved.meeting
        seating = Seating.at(live.saved, live.game.record, meeting.looks if meeting else self.looks)
        if self.saved.phones:
            others = (n for n in live.here if n not in self.seats)
            seating = replace(seating, people=self.seats, far=(*others, *seating.far))
        # Only a stand-in can take a seat more than one deal ahead of its person.
        following, far_behind = (live, live.restarts, seating), live.story[self._heard :]
        if following != self._following or _deals_in(far_behind) > 1:
            before = self.seating.people if self._following else ()
            self._following, self.seating = following, seating
            self._take_up(to_a_phone=any(seat in seating.phones for seat in before))
        while self._heard < len(live.story) and not self._held_for():
            self._heard += 1
            self.told.emit(self._seen(self.viewer, live.story[self._heard - 1]))
        live.furthest = max(live.furthest, self._heard)
        waiting, due = self._due()
        if waiting is Waiting.HANDOVER and due is not None and seating.open_hands:
            self._face(due)
        elif self._looking not in (None, due) and not seating.open_hands:
            seat, self._looking = self._looking or 0, None
            self.told.emit(Facing(seat))
            self.hand_hidden.emit()
        self.asked.emit(self.prompt)
        self.changed.emit()

    def _take_up(self, to_a_phone: bool) -> None:
        was_looking, self._looking = self._looking, None
        self._heard, self._asked_for = heard_of(self.live.story, self.saved.watched), -1
        if was_looking is not None or to_a_phone:
            self.hand_hidden.emit()
        self.reset.emit(self.seating, self.story, self.prompt)

    def _face(self, seat: int) -> None:
        self._looking = seat
        self.told.emit(Facing(seat, self.live.game.deal.kept(seat)))

    def _seen(self, seat: int | None, event: Event) -> Event:
        return event if self.seating.open_hands else seen_from(seat, event)

    def _held_for(self) -> Waiting | None:
        """What the viewer must do before the next event is told."""
        live, heard = self.live, self._heard
        if heard in (len(live.story), self._asked_for):
            return None
        event = live.story[heard]
        if self.seating.real_cards or (not self.seats and heard < live.furthest):
            return None
        if self.cut or (isinstance(event, events.Dealt) and event.number > 1):
            return Waiting.DEAL
        if isinstance(event, events.Turned) and self.cuts_by_hand:
            return Waiting.STARTER if self._pone in self.seats else None
        return Waiting.SHOW if isinstance(event, events.Shown) else None

    @property
    def _pone(self) -> int:
        return self.live.game.record.dealer_of(_deals_in(self.live.story[: self._heard]) + 1)

    def _due(self) -> tuple[Waiting, int | None]:
        """What is awaited, and from which seat."""
        live, game = self.live, self.live.game
        if held := self._held_for():
            return held, self._pone if held is Waiting.STARTER else None
        if self.saved.uncut:
            cutting = live.voice in live.agreements.to_cut and live.may_move
            return Waiting.CUT if cutting else Waiting.NOTHING, None
        movers = [seat for seat in game.rules.round_from(game.dealer) if seat in game.to_move]
        seat = next((seat for seat in movers if seat in self.seats), None)
        if movers and seat is None:
            return Waiting.OTHER, movers[0]
        if not (live.may_move or live.over):
            return Waiting.NOTHING, None
        hidden = game.phase in (Phase.THROW, Phase.PLAY) and seat != self.viewer
        return Waiting.HANDOVER if hidden else Waiting[game.phase.name], seat


def heard_of(story: Sequence[Event], watched: int) -> int:
    """How many events come before the first hand of the last show that has not been watched."""
    dealt = max((n for n, event in enumerate(story) if isinstance(event, events.Dealt)), default=0)
    shown = [n for n in range(dealt, len(story)) if isinstance(story[n], events.Shown)]
    return shown[watched] if watched < len(shown) else len(story)


def _shown_in(story: Sequence[Event]) -> int:
    """How many hands of its last deal."""
    since = takewhile(lambda event: not isinstance(event, events.Dealt), reversed(story))
    return sum(isinstance(event, events.Shown) for event in since)


def _deals_in(story: Sequence[Event]) -> int:
    return sum(isinstance(event, events.Dealt) for event in story)
