"""What is on the table after some events. It knows no card that they did not show."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.record import put
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.show import counter_at
from cribbage_qt.engine.view import playable
from cribbage_qt.model.game.prompt import Facing, Seating


@dataclass(frozen=True)
class TableState:
    seating: Seating
    bottom: int  # The seat that is nearest the viewer.
    scores: tuple[int, ...]  # By side, as `back_pegs` are.
    back_pegs: tuple[int, ...]
    hands: tuple[Cards, ...]  # By seat: laid or not, but not thrown. Empty if it is hidden.
    thrown: tuple[Cards, ...]  # Likewise.
    number: int = 0
    dealer: int | None = None
    have_thrown: tuple[int, ...] = ()  # Seats.
    starter: Card | None = None
    laid: tuple[events.Played, ...] = ()
    restart: int = 0  # How many of `laid` belong to earlier counts.
    shown: events.Shown | None = None
    counts: tuple[events.Counted, ...] = ()  # Of this show so far.
    won: events.Won | None = None
    news: tuple[Event, ...] = ()  # Since the viewer's last card, a new count, or a hand shown.

    @property
    def rules(self) -> Rules:
        return self.seating.rules

    @property
    def spent(self) -> Cards:
        return () if self.shown else tuple([played.card for played in self.laid[: self.restart]])

    @property
    def pile(self) -> Cards:
        return () if self.shown else tuple([played.card for played in self.laid[self.restart :]])

    @property
    def counted(self) -> events.Counted | None:
        """The count of the cards that are shown, once it has been made."""
        return next((one for one in self.counts if one.shown == self.shown), None)

    @property
    def claimed(self) -> events.Claimed | None:
        """Under full muggins, the claim that waits to be checked."""
        return next((one for one in self.news[-1:] if isinstance(one, events.Claimed)), None)

    @property
    def crib_is_shown(self) -> bool:
        return bool(self.shown and self.shown.crib) or len(self.counts) > self.rules.seats

    @property
    def next_count(self) -> tuple[int, bool]:
        """Who counts next, and whether it is the crib."""
        return counter_at(len(self.counts), self.dealer or 0, self.rules)

    @property
    def playable(self) -> Cards:
        return playable(self.held(self.bottom), self.pile)

    def place(self, seat: int) -> int:
        """Clockwise from the bottom."""
        return (seat - self.bottom) % self.rules.seats

    def laid_by(self, seat: int) -> Cards:
        return tuple([played.card for played in self.laid if played.seat == seat])

    def held(self, seat: int) -> Cards:
        """The cards in a hand that can be seen."""
        laid = self.laid_by(seat)
        return tuple([card for card in self.hands[seat] if card not in laid])

    def holds(self, seat: int) -> int:
        """How many cards are in a hand, seen or not."""
        if self.dealer is None:
            return 0
        size = self.rules.kept if seat in self.have_thrown else self.rules.dealt
        return size - len(self.laid_by(seat))

    def after(self, event: Event | Facing) -> "TableState":
        nothing = ((),) * self.rules.seats
        if isinstance(event, Facing) and self.seating.open_hands:
            return replace(self, bottom=event.seat)
        if isinstance(event, Facing):
            hands = self.hands if self.won else put(nothing, event.seat, event.kept)
            news = tuple(events.seen_from(None, one) for one in self.news)
            return replace(self, bottom=event.seat, hands=hands, thrown=nothing, news=news)
        now = replace(self, news=(*self.news, event))
        match event:
            case events.Dealt(number, dealer, hands):
                news = () if self.number else self.news  # Three for last is told with the deal.
                pegs = self.scores, self.back_pegs
                return TableState(
                    self.seating, self.bottom, *pegs, hands, nothing, number, dealer, news=news
                )
            case events.Threw(seat, cards):
                kept = tuple(card for card in self.hands[seat] if card not in cards)
                hands, thrown = put(self.hands, seat, kept), put(self.thrown, seat, cards)
                return replace(
                    now, hands=hands, thrown=thrown, have_thrown=(*self.have_thrown, seat)
                )
            case events.Turned(starter):
                return replace(now, starter=starter, news=(event,))
            case events.Played(seat):
                fresh = seat in (self.seating.people or self.seating.far) or (
                    self.spent and not self.pile
                )
                return replace(now, laid=(*self.laid, event), news=(event,) if fresh else now.news)
            case events.Restarted():
                return replace(now, restart=len(self.laid))
            case events.Shown(seat, crib, cards):
                hands = self.hands if crib else put(self.hands, seat, cards)
                return replace(now, shown=event, hands=hands, news=())
            case events.Counted():
                return replace(now, counts=(*self.counts, event))
            case events.Scored(side=side, before=before, after=after):
                scores, back_pegs = put(self.scores, side, after), put(self.back_pegs, side, before)
                return replace(now, scores=scores, back_pegs=back_pegs)
            case events.Won(kept=everybodys):
                return replace(now, won=event, hands=everybodys)
        return now


def state_after(seating: Seating, story: Iterable[Event | Facing]) -> TableState:
    nothing = ((),) * seating.rules.seats
    bare = TableState(seating, seating.nearest, seating.start, seating.start, nothing, nothing)
    return reduce(TableState.after, story, bare)
