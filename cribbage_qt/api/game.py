"""A game that moves are applied to. It sees every card: a player gets only a `View`."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Self

from cribbage_qt.api import values
from cribbage_qt.api.values import Move, SomeCards, as_move, as_seat, engine_move, public_move
from cribbage_qt.api.view import View
from cribbage_qt.engine import game as engine
from cribbage_qt.engine.arguments import of_type
from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.deals import new_seed, seeded_deal
from cribbage_qt.engine.events import Scored, Source
from cribbage_qt.engine.formats import fields, record_file
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Claim, Peg
from cribbage_qt.engine.quick_game import QuickGame
from cribbage_qt.engine.record import Record, new_record
from cribbage_qt.engine.replay import walk
from cribbage_qt.engine.scoring import BEST_HAND
from cribbage_qt.engine.view import playable

_REASONS = {source: source.name.lower().replace("_", " ") for source in Source}
_REASONS[Source.HEELS] = "his heels"
# Looking up an enum's member is slow, and these are asked at every move.
_DEAL, _THROW, _PLAY, _OVER = Phase.DEAL, Phase.THROW, Phase.PLAY, Phase.OVER


@dataclass(frozen=True)
class Score:
    """One jump of a peg."""

    seat: int
    points: int
    reason: str
    cards: tuple[Card, ...]


class Game:
    """Dealing, the starter, goes and the show all follow from the moves by themselves."""

    def __init__(
        self,
        form: str = "standard",
        *,
        seed: str | int | None = None,
        first_dealer: int = 0,
        scores: Sequence[int] | None = None,
        players: Sequence[str] | None = None,
    ) -> None:
        rules = values.as_rules(form)
        dealer = as_seat(first_dealer, "first_dealer", rules)
        seed = new_seed() if seed is None else values.as_seed(seed)
        record = new_record(rules, dealer, seed)
        if scores is not None:
            start = record_file.read_scores(values.as_ints(scores, "scores"), rules)
            record = record._replace(scores=start, for_last=0)
        if players is not None:
            named = fields.a_list(values.as_list(players, "players", str), "players", rules.seats)
            record = record._replace(players=tuple(fields.a_text(n, "players") for n in named))
        self._begin(record)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The game of a `.crib` file, at its last move."""
        try:
            return cls._of(record_file.read(_as_path(path)))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        try:
            return cls._of(record_file.loads(of_type(text, "text", str, bytes, bytearray)))
        except ValueError as error:
            raise ValueError(str(error)) from None

    @classmethod
    def _of(cls, record: Record) -> Self:
        game = object.__new__(cls)
        game._begin(record)
        return game

    def _begin(self, record: Record) -> None:
        if record.real_cards:
            raise ValueError("it was played with real cards, so it has no moves")
        self._given = record
        self._seed = new_seed() if record.seed is None else record.seed
        # Each move, with the game before it unless that is quicker to work out again than to keep.
        self._past: list[tuple[engine.Game | None, Move]] = []
        last = engine.start(record)
        for turn in walk(record):
            last = turn.after
            if turn.move and not isinstance(turn.move, Peg):
                self._past.append((turn.before, public_move(turn.move)))
        self._reach(last if record.resigned is None else last.resign(record.resigned)[0])

    def _reach(self, game: engine.Game) -> None:
        if game.phase is _DEAL:
            given, number = self._given, len(game.record.deals) + 1
            if number <= len(given.deals):
                game = game.deal_next(given.deals[number - 1])[0]
            elif given.seed is None:
                cards = seeded_deal(self._seed, number, given.dealer_of(number), given.rules)
                game = game.deal_next(cards)[0]
            else:
                game = game.deal_next()[0]
        self._now = QuickGame(game)
        self._settled: engine.Game | None = game  # Until the next move.

    @property
    def _record(self) -> Record:
        """As far as the last move: without a new deal that nobody has thrown from."""
        record = self._now.game().record
        if len(record.deals) > len(self._given.deals) and not any(record.deals[-1].thrown):
            return record._replace(deals=record.deals[:-1])
        return record

    def _before(self, number: int) -> engine.Game:
        """The game before the move that has this place among those made."""
        return self._past[number][0] or self._outcome(number - 1)[0]

    def _outcome(self, number: int) -> engine.Outcome:
        return self._before(number).apply(engine_move(self._past[number][1]))

    def dumps(self) -> str:
        """The game so far, as the text of a `.crib` file."""
        return record_file.dumps(self._record)

    def save(self, path: str | os.PathLike[str]) -> None:
        _as_path(path).write_text(self.dumps(), encoding="utf-8")

    @property
    def form(self) -> str:
        return self._given.rules.name

    @property
    def seed(self) -> str | None:
        return self._given.seed

    @property
    def players(self) -> tuple[str, ...]:
        """Their names, by seat."""
        return self._given.players

    @property
    def scores(self) -> tuple[int, ...]:
        """By side."""
        return self._now.scores

    @property
    def deal(self) -> int:
        """The number of the present deal, from 1."""
        return len(self._now.record.deals)

    @property
    def dealer(self) -> int:
        return self._now.game().dealer

    @property
    def to_move(self) -> int | None:
        """A seat, or None once the game is over. Throws go round from the dealer's left."""
        now = self._now
        if now.phase is _THROW:
            deals = now.record.deals
            for seat in now.rules.round_from(now.record.dealer_of(len(deals))):
                if not deals[-1].thrown[seat]:
                    return seat
        return None if now.phase is _OVER else now.turn

    @property
    def to_claim(self) -> tuple[tuple[Card, ...], Card, bool] | None:
        """While a game counted by hand waits for a total: the cards, the starter, and if a crib."""
        if not self._now.game().showing:
            return None
        shown = self._now.game().up_for_count
        return shown.cards, shown.starter, shown.crib

    @property
    def is_over(self) -> bool:
        return self._now.phase is _OVER

    @property
    def winner(self) -> int | None:
        """A side, or None until the game is over."""
        return self._now.game().winner

    @property
    def skunk(self) -> int:
        """1 if a loser was skunked, 2 if doubly, and otherwise 0."""
        return self._now.game().skunk

    @property
    def moves(self) -> list[Move]:
        """Those made so far, oldest first."""
        return [move for _, move in self._past]

    @property
    def pegged(self) -> list[Score]:
        """What was scored for the last move and for all that followed from it."""
        _, events = self._outcome(-1) if self._past else engine.opening(self._given)
        return [
            Score(jump.seat, jump.points, _REASONS[jump.source], jump.cards)
            for jump in events
            if isinstance(jump, Scored)
        ]

    def side_of(self, seat: int) -> int:
        return self._given.rules.side_of(as_seat(seat, "seat", self._given.rules))

    def view(self, seat: int | None = None) -> View:
        """What a seat can see: by default, the one that is to move."""
        now, seat = self._now.game(), self._seat(seat)
        return View._of(now.view(seat), seat in now.to_move and now.phase not in engine.CLAIMING)

    def legal_moves(self) -> list[Move]:
        """For the seat that is to move."""
        now = self._now
        if now.phase is _PLAY:
            return sorted(playable(now.held[now.turn], now.pile))
        if now.phase is _THROW:
            return list(combinations(sorted(now.held[self._seat(None)]), now.rules.thrown))
        return list(range(BEST_HAND + 1)) if now.phase in engine.CLAIMING else []

    def apply(self, move: Move | SomeCards) -> None:
        """Make a move. An illegal one raises a `ValueError` and changes nothing.

        Any seat may throw at any time before the starter is turned.
        """
        now, before = self._now, self._settled
        try:
            if type(move) is not Card or now.phase is _THROW:
                move = as_move(move, now.phase is _THROW)
            if isinstance(move, Card):
                now.play(move)
            elif isinstance(move, tuple):
                now.throw(move)
            else:
                now = self._now = QuickGame(now.game().apply(Claim(move))[0])
        except ValueError as error:
            raise ValueError(str(error)) from None
        self._past.append((before, move))
        self._settled = None
        if now.phase is _DEAL:
            self._reach(now.game())

    def undo(self) -> Move:
        """Take back the last move, and give it."""
        if not self._past:
            raise ValueError("there is no move to take back")
        self._reach(self._before(-1))
        return self._past.pop()[1]

    def copy(self) -> Self:
        """A game of its own at the same move, with the same deals to come."""
        return self.__copy__()

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _past=self._past.copy(), _now=QuickGame(self._now.game()))
        return twin

    def __repr__(self) -> str:
        if self.is_over:
            state = f"won by side {self.winner}"
        else:
            state = f"deal {self.deal}, seat {self.to_move} to {self._now.phase.name.lower()}"
        return f"<Game {self.form}, {'-'.join(map(str, self.scores))}, {state}>"

    def _seat(self, seat: int | None) -> int:
        if seat is not None:
            return as_seat(seat, "seat", self._given.rules)
        if (mover := self.to_move) is None:
            raise ValueError("the game is over, so nobody is to move: name a seat")
        return mover


def _as_path(path: str | os.PathLike[str]) -> Path:
    return Path(of_type(path, "path", str, os.PathLike))
