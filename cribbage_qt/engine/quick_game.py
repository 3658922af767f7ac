"""A game that changes in place, for those who want many moves and no story."""

from cribbage_qt.engine import show
from cribbage_qt.engine.cards import Card, Cards, total
from cribbage_qt.engine.consequences import Consequences, Phase
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.record import Deal, put
from cribbage_qt.engine.scoring import MAX_COUNT, show_points

_THROW, _PLAY = Phase.THROW, Phase.PLAY  # Looking up an enum's member is slow.


class QuickGame(Consequences):
    """Moves as `Game.apply` does, and leaves it to that to say why a move is illegal."""

    told = False

    def __init__(self, game: Game) -> None:
        super().__init__(game, game.record)
        self._unwritten: list[Card] = []  # Cards laid, but not yet in the record.

    def game(self) -> Game:
        if self._unwritten:
            deal = self.record.deals[-1]
            plays = (*deal.plays, *self._unwritten)
            self.record = self.record.with_last(Deal(*deal[:3], plays, *deal[4:]))
            self._unwritten.clear()
        return tuple.__new__(Game, self.fields)

    def throw(self, cards: Cards) -> None:
        record, rules = self.record, self.rules
        deal = record.deals[-1]
        seat = (deal.seat_of(cards[0]) if cards else None) or 0
        kept = tuple([card for card in self.held[seat] if card not in cards])
        legal = len(cards) == rules.thrown and len(kept) == rules.kept and not deal.thrown[seat]
        if self.phase is not _THROW or not legal:
            self.game().apply(Throw(cards))
        thrown = put(deal.thrown, seat, cards)
        self.record = record.with_last(Deal(deal.hands, deal.starter, thrown, *deal[3:]))
        self.held = put(self.held, seat, kept)
        if all(thrown):
            self.turn_starter(deal.starter, record.dealer_of(len(record.deals)))

    def play(self, card: Card) -> None:
        seat, pile = self.turn, (*self.pile, card)
        count, left = total(pile), list(self.held[seat])
        if self.phase is not _PLAY or card not in left or count > MAX_COUNT:
            self.game().apply(Play(card))
        left.remove(card)
        self.held = put(self.held, seat, tuple(left))
        self._unwritten.append(card)
        self.lay(seat, pile, count)

    def _show(self) -> None:
        record, rules = self.record, self.rules
        if record.show_rule(len(record.deals)).claimed:
            super()._show()
            return
        deal, dealer = record.deals[-1], record.dealer_of(len(record.deals))
        self.phase = Phase.DEAL
        while self.counted <= rules.seats and not self.over:
            seat, crib = show.counter_at(self.counted, dealer, rules)
            cards = deal.crib if crib else deal.kept(seat)
            self.counted += 1
            self.peg(seat, Source.HAND, show_points(cards, deal.starter, crib), cards)
