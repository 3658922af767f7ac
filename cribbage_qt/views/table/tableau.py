"""What is on the table after some events. It trails the game while animations catch up."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.record import PERSON, Record, put


@dataclass(frozen=True)
class Tableau:
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    number: int = 0
    dealer: int | None = None
    hands: tuple[Cards, ...] = ((), ())  # As dealt.
    thrown: tuple[Cards, ...] = ((), ())
    starter: Card | None = None
    spent: Cards = ()  # Laid in earlier counts.
    pile: Cards = ()
    shown: events.Shown | None = None
    counted: events.Counted | None = None
    won: events.Won | None = None
    news: tuple[Event, ...] = ()  # Since the person's last card, a new count, or a hand shown.

    def kept(self, player: int) -> Cards:
        return tuple(card for card in self.hands[player] if card not in self.thrown[player])

    def held(self, player: int) -> Cards:
        return tuple(card for card in self.kept(player) if card not in self.spent + self.pile)

    def owner(self, card: Card) -> int:
        return int(card not in self.hands[0])

    def after(self, event: Event) -> "Tableau":
        now = replace(self, news=(*self.news, event))
        match event:
            case events.Dealt(number, dealer, hands):
                return Tableau(self.scores, self.back_pegs, number, dealer, hands)
            case events.Threw(player, cards):
                return replace(now, thrown=put(self.thrown, player, cards))
            case events.Turned(starter):
                return replace(now, starter=starter)
            case events.Played(player, card):
                news = (event,) if player == PERSON or (self.spent and not self.pile) else now.news
                return replace(now, pile=(*self.pile, card), news=news)
            case events.Restarted():
                return replace(now, spent=self.spent + self.pile, pile=())
            case events.Shown():
                return replace(now, shown=event, counted=None, spent=(), pile=(), news=())
            case events.Counted():
                return replace(now, counted=event)
            case events.Scored(player, before=before, after=after):
                scores, back_pegs = put(self.scores, player, after), self.back_pegs
                return replace(now, scores=scores, back_pegs=put(back_pegs, player, before))
            case events.Won():
                return replace(now, won=event)
        return now


def tableau_after(record: Record, story: Iterable[Event]) -> Tableau:
    return reduce(Tableau.after, story, Tableau(record.scores, record.scores))
