"""A game at one moment. It never changes: a move gives a new one, with what happened."""

from typing import NamedTuple

from cribbage_qt.engine import events, show
from cribbage_qt.engine.cards import Card, Cards, require_distinct, total
from cribbage_qt.engine.combos import Combo
from cribbage_qt.engine.consequences import Consequences, Phase, skunks_of, winner_of
from cribbage_qt.engine.deals import seeded_deal
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.moves import Claim, IllegalMove, Move, Peg, Play, Throw
from cribbage_qt.engine.record import Deal, Record, put
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import BEST_HAND, MAX_COUNT, count_cards, score_play
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View, playable

__all__ = ["CLAIMING", "Game", "Outcome", "Phase", "opening", "start"]

_WORDS = {1: "one card", 2: "two cards", 5: "five cards", 6: "six cards"}
CLAIMING = (Phase.PEG, Phase.CLAIM, Phase.CALL)  # Each is answered by a `Claim`.


class Game(NamedTuple):
    record: Record
    phase: Phase
    scores: tuple[int, ...]  # By side, as `back_pegs` are.
    back_pegs: tuple[int, ...]
    held: tuple[Cards, ...] = ()  # By seat: not yet thrown or laid.
    pile: Cards = ()
    turn: int = 0  # Who lays the next card, or makes the next claim.
    said_go: tuple[int, ...] = ()  # The seats that have, in this count.
    counted: int = 0  # How many hands of the show, with the crib as the last.

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def deal(self) -> Deal:
        return self.record.deals[-1]

    @property
    def dealer(self) -> int:
        return self.record.dealer_of(len(self.record.deals or self.record.pegged))

    @property
    def winner(self) -> int | None:
        """A side."""
        return winner_of(self.scores, self.record) if self.phase is Phase.OVER else None

    @property
    def skunk(self) -> int:
        """The worst that any loser suffered: 1 for a skunk, 2 for a double skunk, otherwise 0."""
        return max(skunks_of(self.scores, self.record)) if self.phase is Phase.OVER else 0

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may throw, lay a card or claim now."""
        if self.phase is Phase.THROW:
            return tuple([seat for seat, cards in enumerate(self.deal.thrown) if not cards])
        return (self.turn,) if self.phase is Phase.PLAY or self.phase in CLAIMING else ()

    @property
    def up_for_count(self) -> events.Shown:
        return show.shown_at(self.counted, self.deal, self.dealer, self.rules)

    @property
    def showing(self) -> bool:
        """Whether a hand or crib lies face up, waiting for its total."""
        return self.phase in CLAIMING and not self.pile

    @property
    def to_be_claimed(self) -> tuple[Combo, ...]:
        """What the card just laid truly scores, or else the hand or crib that is showing."""
        shown = self.up_for_count
        if self.pile:
            return score_play(self.pile).combos
        return count_cards(shown.cards, shown.starter, shown.crib).combos

    def playable(self, seat: int) -> Cards:
        return playable(self.held[seat], self.pile)

    def legal_moves(self, seat: int) -> list[Move]:
        if seat not in self.to_move:
            return []
        if self.phase in CLAIMING:
            return list(map(Claim, range(BEST_HAND + 1)))
        return list(self.view(seat).moves)

    def mover_of(self, move: Move | Peg) -> int | None:
        """The seat that a move would be made for."""
        if isinstance(move, Peg):
            return move.side
        if isinstance(move, Claim):
            return self.turn if self.phase in CLAIMING else None
        return self.deal.seat_of(move.cards[0]) if move.cards and self.record.deals else None

    def view(self, seat: int, stakes: Stakes = WIN_OR_LOSE) -> View:
        deal, dealer, rules = self.deal, self.dealer, self.record.rules
        side = rules.side_of(seat)
        view = View(
            seat == dealer,
            self.scores[side:] + self.scores[:side],
            tuple(sorted(self.held[seat])),
            tuple(filter(deal.hands[seat].__contains__, deal.plays)),
            tuple(sorted(deal.thrown[seat])),
            deal.starter if all(deal.thrown) else None,
            deal.plays,
            self.pile,
            rules,
            stakes,
        )
        if rules.seats == 2:
            return view
        places = [((deal.seat_of(card) or 0) - seat) % rules.seats for card in deal.plays]
        return view._replace(other_dealer=(dealer - seat) % rules.seats or 1, places=tuple(places))

    def deal_next(self, cards: Deal | None = None) -> "Outcome":
        """Deal the cards of `cards`, without its moves, or else the next deal of the seed."""
        if self.phase is Phase.BOARD and cards is None:
            passed = self._replace(record=self.record._replace(pegged=(*self.record.pegged, ())))
            return passed, (events.Dealt(len(passed.record.pegged), passed.dealer, self.held),)
        self._require(Phase.DEAL, "cards are dealt")
        record, rules = self.record, self.rules
        number = len(record.deals) + 1
        dealer = record.dealer_of(number)
        if cards is not None:
            _check_deal(cards, rules)
        elif record.seed is None:
            raise IllegalMove("there is no seed to deal from")
        else:
            cards = seeded_deal(record.seed, number, dealer, rules)
        fresh = Deal(cards.hands, cards.starter, ((),) * rules.seats, (), (), *cards[5:])
        record = Record(record.first_dealer, (*record.deals, fresh), *record[2:])
        pone = rules.left_of(dealer)
        dealt = Game(record, Phase.THROW, self.scores, self.back_pegs, cards.hands, turn=pone)
        return dealt, (events.Dealt(number, dealer, cards.hands),)

    def apply(self, move: Move | Peg) -> "Outcome":
        """Make a move. The starter, goes and the show follow by themselves."""
        if isinstance(move, Play):
            follows = self._play(move.card)
        elif isinstance(move, Throw):
            follows = self._throw(tuple(move.cards))
        elif isinstance(move, Claim):
            follows = self._claim(move.points)
        else:
            follows = self._peg(move)
        return Game._make(follows.fields), tuple(follows.events)

    def resign(self, seat: int) -> "Outcome":
        if self.phase is Phase.OVER or not self.record.deals:
            when = "after the game ended" if self.record.deals else "before the first deal"
            raise IllegalMove(f"player {seat} resigns {when}")
        follows = Consequences(self, self.record._replace(resigned=seat))
        follows.end()
        return Game._make(follows.fields), tuple(follows.events)

    def _throw(self, cards: Cards) -> Consequences:
        self._require(Phase.THROW, "cards are thrown")
        deal, wanted = self.deal, self.rules.thrown
        if len(cards) != wanted:
            raise IllegalMove(f"a throw is {_WORDS[wanted]}, not {len(cards)}")
        if len(set(cards)) < wanted:
            raise IllegalMove(f"{cards[0]} is thrown twice")
        seat = deal.seat_of(cards[0])
        if seat is None:
            raise IllegalMove(f"{cards[0]} is thrown, but is in nobody's hand")
        if deal.thrown[seat]:
            raise IllegalMove(f"player {seat} has already thrown")
        check_throw(deal, seat, cards)
        now = Deal(deal.hands, deal.starter, put(deal.thrown, seat, cards), *deal[3:])
        follows = Consequences(self, self.record.with_last(now), events.Threw(seat, cards))
        follows.held = put(self.held, seat, now.kept(seat))
        if all(now.thrown):
            follows.turn_starter(now.starter, self.dealer)
        return follows

    def _play(self, card: Card) -> Consequences:
        if self.phase is not Phase.PLAY:
            self._require(Phase.PLAY, f"{card} is played")
        seat, pile = self.turn, (*self.pile, card)
        count, left = total(pile), list(self.held[seat])
        if card not in left or count > MAX_COUNT:
            raise IllegalMove(f"{card} {self._why_unplayable(card, count)}")
        left.remove(card)
        hands, starter, thrown, plays, claims, from_pack, show_rule = self.deal
        now = Deal(hands, starter, thrown, (*plays, card), claims, from_pack, show_rule)
        follows = Consequences(self, self.record.with_last(now), events.Played(seat, card, count))
        follows.held = put(self.held, seat, tuple(left))
        follows.lay(seat, pile, count)
        return follows

    def _claim(self, points: int) -> Consequences:
        if self.phase not in CLAIMING:
            self._require(Phase.CLAIM, f"a claim of {points} is made")
        if not 0 <= points <= BEST_HAND:
            raise IllegalMove(f"a claim is from 0 to {BEST_HAND}, not {points}")
        now = self.deal._replace(claims=(*self.deal.claims, points))
        follows = Consequences(self, self.record.with_last(now))
        follows.claim(points)
        return follows

    def _peg(self, peg: Peg) -> Consequences:
        self._require(Phase.BOARD, f"{peg.points} is pegged")
        if not (0 < peg.points <= self.rules.game_hole and 0 <= peg.side < self.rules.sides):
            raise IllegalMove(f"side {peg.side} cannot peg {peg.points}")
        *earlier, now = self.record.pegged
        follows = Consequences(self, self.record._replace(pegged=(*earlier, (*now, peg))))
        follows.peg(peg.side, Source.REAL_CARDS, peg.points, ())
        return follows

    def _require(self, phase: Phase, action: str) -> None:
        if self.phase is not phase:
            everybody = "both" if self.rules.seats == 2 else "all the"
            when = {
                Phase.DEAL: "with no deal in progress",
                Phase.THROW: f"before {everybody} players have thrown",
                Phase.PLAY: "before the play is finished",
                Phase.PEG: "while the last card waits for a claim",
                Phase.CLAIM: "while the show waits for a claim",
                Phase.CALL: "while a claim waits to be checked",
                Phase.BOARD: "in a game with real cards",
                Phase.OVER: "after the game ended",
            }
            raise IllegalMove(f"{action} {when[self.phase]}")

    def _why_unplayable(self, card: Card, count: int) -> str:
        if any(card in held for held in self.held):
            over = f"would take the count to {count}, over 31"
            return over if count > MAX_COUNT else "is played out of turn"
        if card in self.deal.plays:
            return "is played twice"
        if card in self.deal.crib:
            return "is played, but is in the crib"
        return f"is played, but is in {'neither' if self.rules.seats == 2 else 'no'} hand"


Outcome = tuple[Game, tuple[Event, ...]]


def opening(record: Record) -> Outcome:
    """The game of `record` before its first deal, with any points that pone has for last."""
    blank, rules = record._replace(deals=(), resigned=None, pegged=()), record.rules
    phase = Phase.BOARD if record.real_cards else Phase.DEAL
    game = Game(blank, phase, record.scores, record.scores, ((),) * rules.seats)
    follows = Consequences(game, blank)
    follows.peg(rules.left_of(record.first_dealer), Source.FOR_LAST, record.for_last, ())
    return Game._make(follows.fields), tuple(follows.events)


def start(record: Record) -> Game:
    return opening(record)[0]


def check_throw(deal: Deal, seat: int, cards: Cards) -> None:
    for card in cards:
        if card not in deal.hands[seat]:
            raise IllegalMove(f"{card} is thrown, but is not in player {seat}'s hand")


def _check_deal(cards: Deal, rules: Rules) -> None:
    if [len(hand) for hand in cards.hands] != [rules.dealt] * rules.seats:
        raise IllegalMove(f"each of {rules.seats} players is dealt {_WORDS[rules.dealt]}")
    if len(cards.from_pack) != rules.from_pack:
        raise IllegalMove(f"the crib takes {rules.from_pack} from the pack")
    require_distinct((*sum(cards.hands, ()), *cards.from_pack, cards.starter), "is dealt twice")
