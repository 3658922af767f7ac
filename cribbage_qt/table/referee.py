"""The one referee: turns, the cut, undo, help, resigning, matches and saving, for every seat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.game import Outcome, Phase
from cribbage_qt.engine.match import GameResult
from cribbage_qt.engine.moves import Claim, Peg, Play, Throw
from cribbage_qt.engine.record import Record, put
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.replay import replay, taken_back
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who, now
from cribbage_qt.table import new_games
from cribbage_qt.table import requests as r
from cribbage_qt.table.live_game import Agreements, Keep, LiveGame, watched_after_undo


class Seat:
    """A way to move that is not the computer's own table: the computer, a friend or a phone."""

    def open(self) -> None:
        """The table has been set up."""

    def notice(self) -> None:
        """Something has changed, and has been stored."""

    def overhear(self, seat: int, text: str) -> None:
        """A line of chat."""

    def close(self, for_good: bool) -> None:
        """The table is being put away."""


class Referee(LiveGame):
    """A request that is illegal, repeated or out of turn changes nothing."""

    def __init__(
        self,
        keep: Keep,
        saved: SavedGame,
        earlier: Sequence[GameResult] = (),
        prepare: Callable[[SavedGame, bool], object] = lambda _saved, _afresh: None,
    ) -> None:
        """`prepare` may change each game that follows this one, to suit the people here.

        It is told whether the game starts afresh, and is not the next of a match.
        """
        super().__init__(keep)
        self.seats: list[Seat] = []
        self._prepare = prepare
        self._redos: list[tuple[Record, Record, int]] = []  # After an undo, before it, and watched.
        self._undoing: Sequence[int] = ()  # The seats whose last move is asked for.
        self._unnoticed = self._noticing = False
        self.agreements = Agreements((), away=saved.seats_of(Who.FRIEND))
        self._take_up(saved, earlier)
        self._stored = self._storable if saved.id is not None else None

    @property
    def can_redo(self) -> bool:
        return bool(self._redos) and self._redos[-1][0] == self.game.record and self.alone

    def open(self) -> None:
        for seat in self.seats:
            seat.open()
        self.publish()

    def close(self, for_good: bool) -> None:
        for seat in self.seats:
            seat.close(for_good)
        self.seats = []

    def ask(self, request: r.Request) -> None:
        self.rule_on(self.voice, request)

    def rule_on(self, voice: int, request: r.Request) -> None:
        """A computer player asks in the name of its seat."""
        game, agreed = self.game, self.agreements
        seats = self._seats_of(voice)
        match request:
            case Throw() | Play() | Claim() | Peg() if self.allows(seats, request):
                if agreed.for_undo[:1] == (voice,):
                    self._agree(for_undo=())
                self._move_on(game.apply(request))
            case r.CutAt(place) if self.cut and voice in agreed.to_cut and place in self.cut.spread:
                self._cut_at(self.cut, voice, place)
            case r.NextDeal() if game.phase is Phase.DEAL and not self.saved.uncut:
                self._deal()
            case r.NextDeal() if game.phase is Phase.BOARD:
                self._pass_the_crib()
            case r.AskUndo(seat) if seat in (None, *seats):
                own = seats if seat is None else (seat,)
                if not self.may_undo(own):
                    return
                self._undoing = own
                self._vote_for_undo(voice)
            case r.AnswerUndo(True) if agreed.for_undo and voice not in agreed.for_undo:
                self._vote_for_undo(voice)
            case r.AnswerUndo(False):
                self._agree(for_undo=())
            case r.Redo() if self.can_redo:
                _, record, self.saved.watched = self._redos.pop()
                self._go_to(record)
            case r.AllowHelp(allowed):  # One refusal answers everyone who asked.
                self._agree(for_help=_with(agreed.for_help, voice) if allowed else ())
            case r.Resign(seat) if seat in seats and game.record.deals and not self.over:
                self.saved.watched, self.restarts = game.rules.seats + 1, self.restarts + 1
                self._move_on(game.resign(seat))
            case r.PlayAgain() if self.over:
                self._agree(ready=_with(agreed.ready, voice))
            case r.Say(text):
                for listener in self.seats:
                    listener.overhear(voice, text)
                self.on_chat(voice, text)
                return
            case _:
                return
        self.publish()

    def rewrite(self, record: Record) -> None:
        """Go on from another record of this game, such as one with other names."""
        self._go_to(record)
        self.publish()

    def shuffled(self, seed: str) -> None:
        """Everybody has had a hand in this seed."""
        record = self.game.record._replace(seed=seed)
        self.rewrite(record if self.saved.has_cut else new_games.dealt(record, record.first_dealer))

    def reseat(self, seat: int, participant: Participant, name: str) -> None:
        """The caller publishes. The name changes only before the shuffle."""
        saved, record = self.saved, self.game.record
        saved.participants = put(saved.participants, seat, participant)
        if self.gathering:
            self._go_to(record._replace(players=put(record.players, seat, name)))
        self._agree()

    def change_person(self, seat: int, **changes: Any) -> None:
        """Such as which phone they are on. The caller publishes."""
        seated = self.saved.participants
        self.saved.participants = put(seated, seat, seated[seat]._replace(**changes))

    def hand_over(self, seat: int, level: str) -> None:
        """Let the computer play for a friend who is away. They may come back to this game."""
        if seat not in self.agreements.away or (self.gathering and self.meeting.sealed):
            return
        if self.gathering:
            self.note(commitments=put(self.meeting.commitments, seat, ""))
            self.reseat(seat, Participant(Who.COMPUTER, level), level)
        else:
            self.saved.assisted |= set() if self.over else {Assist.STAND_IN}
            self.note(owed=_without(self.meeting.owed, seat))
            self.reseat(seat, self.saved.participants[seat]._replace(level=level), "")
        self._agree(for_undo=())
        self.publish()

    def set_present(self, seat: int, present: bool) -> None:
        away = self.agreements.away
        if present:
            self._agree(away=_without(away, seat))
        elif seat in self.agreements.voices:
            self._agree(away=_with(away, seat), for_undo=())
        self.publish()

    def publish(self) -> None:
        """Store what has changed, and only then tell the seats, which may ask for more."""
        if self.over and set(self.agreements.ready) >= set(self.agreements.voices):
            self._begin_the_next()
        if self._stored != self._storable:
            self._stored = self._storable
            self.save()
        self._unnoticed = True
        if self._noticing:
            return
        self._noticing = True
        try:
            while self._unnoticed:
                self._unnoticed = False
                for seat in self.seats:
                    seat.notice()
        finally:
            self._noticing = False
        self.on_change()

    @property
    def _storable(self) -> object:
        return self.saved, self.game.record, self.saved.participants, self.saved.meeting

    def _seats_of(self, voice: int) -> tuple[int, ...]:
        return self.here if voice == self.voice else (voice,)

    def _take_up(self, saved: SavedGame, earlier: Sequence[GameResult]) -> None:
        super()._take_up(saved, earlier)
        if saved.uncut and saved.record.seed is not None:
            self.cut = Cut(tuple(range(saved.record.rules.seats)))
        self._agree(for_undo=(), ready=())

    def _go_to(self, record: Record) -> None:
        self.saved.record = record
        self._take_up(self.saved, self.earlier)

    def _agree(self, **changes: Any) -> None:
        """Make these changes, and those that follow from who is seated and from the cut."""
        seated, cut = self.saved.participants, self.cut
        voices = self.voice, *(n for n in self.saved.seats_of(Who.FRIEND) if not seated[n].level)
        to_cut: list[int] = []
        if cut and cut.dealer is None:
            cutting = [n for n in voices if set(self._seats_of(n)) & set(cut.cutting)]
            picked = dict(cut.picked).keys()
            to_cut = [n for n in cutting if not picked & self._seats_of(n)] or [self.voice]
        agreed = self.agreements._replace(**changes)
        away = tuple(n for n in voices if n in agreed.away)
        self.agreements = agreed._replace(voices=voices, away=away, to_cut=tuple(to_cut))

    def _cut_at(self, cut: Cut, voice: int, place: int) -> None:
        """The cards are turned up when all have picked. The host picks for computers that tie."""
        seat = next((n for n in self._seats_of(voice) if n in cut.cutting), cut.cutting[0])
        self.cut = cut = cut.picking(seat, place)
        if self.agreements.to_cut == (voice,):
            self.cut = cut = cut.turned_up(self.game.record.seed or "")
        if cut.dealer is not None:
            self.game, story = replay(new_games.dealt(self.game.record, cut.dealer))
            self.story += story
        self._agree()

    def _deal(self) -> None:
        # An opened file's cards come before the seed's, even after an undo took them back.
        source, self.saved.watched = self.saved.source, 0
        listed = source.deals[len(self.game.record.deals) :] if source else ()
        self._move_on(self.game.deal_next(listed[0]._replace(show_rule=None) if listed else None))

    def _pass_the_crib(self) -> None:
        """Until a peg has moved, this says who won the cut."""
        record = self.game.record
        if any(record.pegged):
            self._move_on(self.game.deal_next())
        else:
            self._go_to(record._replace(first_dealer=record.dealer_of(2)))

    def _move_on(self, outcome: Outcome) -> None:
        self.game, happened = outcome
        self.story += happened
        if self.over and self.saved.meeting:
            self.note(owed=self.agreements.voices[1:])
            self._agree(for_undo=())

    def _vote_for_undo(self, voice: int) -> None:
        votes = (*self.agreements.for_undo, voice)
        self._agree(for_undo=votes)
        if set(votes) >= set(self.agreements.voices):
            self._undo(self._undoing)

    def _undo(self, seats: Sequence[int]) -> None:
        """Take back the last move of any of these seats, and all that followed it."""
        before = self.game.record
        record = taken_back(before, seats)
        assert record
        if record.real_cards:  # A slip of the finger is no help, and its result must not stand.
            self._redos = [*(self._redos if self.can_redo else []), (record, before, 0)]
            self._go_to(record)
            return
        if self.saved.status is Status.FINISHED and Assist.AFTER_THE_END not in self.saved.assisted:
            self._let_the_result_stand()
        game, saved = replay(record)[0], self.saved
        record = recounted(record, record.counting, record.claimers, game.counted)
        self._redos = [*(self._redos if self.can_redo else []), (record, before, saved.watched)]
        saved.watched = watched_after_undo(game)
        threw = before.deals[len(record.deals) - 1].thrown
        movers = (seat for seat in game.to_move if seat in seats and threw[seat])
        saved.helped.add((Assist.UNDO, next(movers, seats[0])))
        if saved.meeting:
            self.note(undos=saved.meeting.undos + 1)
        self._go_to(record)

    def _let_the_result_stand(self) -> None:
        """A result that has been seen stays in the history and the match. A copy plays on."""
        saved, self.earlier = self.saved, self.results
        assisted, helped = saved.assisted | {Assist.AFTER_THE_END}, set(saved.helped)
        self.saved = replace(saved, id=None, began=now(), assisted=assisted, helped=helped)

    def _begin_the_next(self) -> None:
        results = self.results if self.match_goes_on else []
        saved = new_games.following(self.saved, results)
        self._prepare(saved, not results)
        new_games.give_the_first_crib(saved, self.game, results)
        self._take_up(saved, results)


def _with(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat}))


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
