"""All that follows from one move without a decision: pegs, goes, the show and the game's end."""

from enum import Enum, auto

from cribbage_qt.engine import events, show
from cribbage_qt.engine.cards import JACK, Card, Cards, total
from cribbage_qt.engine.combos import Combo
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.record import Counting, Record, put
from cribbage_qt.engine.scoring import MAX_COUNT, count_cards, peg_points, score_play

HEELS = 2
_FULL_MUGGINS = Counting.FULL_MUGGINS  # Looking up an enum's member is slow.


class Phase(Enum):
    """What the game is waiting for."""

    DEAL = auto()
    THROW = auto()
    PLAY = auto()
    PEG = auto()  # Under full muggins, a claim for the card just laid.
    CLAIM = auto()
    CALL = auto()  # Under full muggins, the next seat's answer to either kind of claim.
    BOARD = auto()  # Points made with real cards, or the next deal.
    OVER = auto()


GameFields = tuple[
    Record,
    Phase,
    tuple[int, ...],
    tuple[int, ...],
    tuple[Cards, ...],
    Cards,
    int,
    tuple[int, ...],
    int,
]


def winner_of(scores: tuple[int, ...], record: Record) -> int:
    """Whoever resigns loses to the best placed other side: of two that tie, the one on the left."""
    rules = record.rules
    if record.resigned is None:
        return scores.index(min(scores) if rules.out_loses else rules.game_hole)
    others = [rules.side_of(record.resigned + n) for n in range(1, rules.sides)]
    return max(others, key=scores.__getitem__)


def skunks_of(scores: tuple[int, ...], record: Record) -> tuple[int, ...]:
    return tuple([record.rules.skunk(n) if record.resigned is None else 0 for n in scores])


class Consequences:
    """Has the fields of a `Game`, and changes them in place: a new game at each step is slow."""

    told = True  # Otherwise the costly events are left out, with the reasons for each score.

    def __init__(self, game: GameFields, record: Record, *first: Event) -> None:
        _, self.phase, self.scores, self.back_pegs, self.held = game[:5]
        self.pile, self.turn, self.said_go, self.counted = game[5:]
        self.record, self.rules = record, record.rules
        self.over = False
        self.events = list(first)

    @property
    def fields(self) -> GameFields:
        return (
            self.record,
            self.phase,
            self.scores,
            self.back_pegs,
            self.held,
            self.pile,
            self.turn,
            self.said_go,
            self.counted,
        )

    def peg(
        self, seat: int, source: Source, points: int, cards: Cards, combos: tuple[Combo, ...] = ()
    ) -> None:
        if not points or self.over:
            return
        rules = self.rules
        side = rules.side_of(seat)
        before = self.scores[side]
        after = min(before + points, rules.game_hole)
        self.scores = put(self.scores, side, after)
        self.back_pegs = put(self.back_pegs, side, before)
        if self.told:
            jump = events.Scored(seat, side, source, points, before, after, cards, combos)
            self.events.append(jump)
        if after == rules.game_hole:
            self.end()

    def end(self) -> None:
        self.phase, self.over = Phase.OVER, True
        record, scores = self.record, self.scores
        result = winner_of(scores, record), scores, skunks_of(scores, record)
        kept, crib = self.held, tuple[Card, ...]()
        for deal in record.deals[-1:]:
            kept, crib = tuple(map(deal.kept, range(self.rules.seats))), deal.crib
        self.events.append(events.Won(*result, kept, crib, record.resigned))

    def turn_starter(self, starter: Card, dealer: int) -> None:
        self.phase = Phase.PLAY
        self.events.append(events.Turned(starter))
        if starter.rank == JACK:
            self.peg(dealer, Source.HEELS, HEELS, (starter,))

    def lay(self, seat: int, pile: Cards, count: int) -> None:
        """`seat` has laid the last card of `pile`."""
        self.pile = pile
        if self.record.counting is _FULL_MUGGINS and len(pile) > 1:  # No lead scores.
            self.phase = Phase.PEG
            return
        if points := peg_points(pile):
            self.peg(seat, Source.PLAY, points, pile, score_play(pile).combos if self.told else ())
        if not self.over and not self._pass_turn(seat, MAX_COUNT - count):
            self._end_count(seat, count)

    def claim(self, points: int) -> None:
        if self.phase is Phase.CALL:
            self._check(points)
        elif self.record.counting is _FULL_MUGGINS:
            self.events.append(events.Claimed(self.turn, points))
            self.phase, self.turn = Phase.CALL, self.rules.left_of(self.turn)
        else:
            self._count(self._up_for_count(), points)
            self._show()

    def _check(self, call: int) -> None:
        """A claim that is not called stands, right or wrong.

        The caller takes as much of the fault as they named, and gives what they named wrongly.
        """
        caller, pile, claim = self.turn, self.pile, self.record.deals[-1].claims[-2]
        seat, shown = self.rules.left_of(caller, -1), self._up_for_count()
        count = count_cards(shown.cards, shown.starter, shown.crib)
        truth = score_play(pile) if pile else count
        self.events.append(events.Checked(caller, call, events.Claimed(seat, claim), truth.points))
        source, cards, self.phase = Source.PLAY, pile, Phase.PLAY
        if not pile:
            source, cards = (
                Source.CRIB if shown.crib else Source.HAND,
                (*shown.cards, shown.starter),
            )
            self.events.append(events.Counted(shown, count, claim))
            self.counted += 1
        own = claim if call == claim else min(claim, truth.points)
        found = abs(sorted((claim, call, truth.points))[1] - claim)
        self.peg(seat, source, own, cards, truth.combos if own == truth.points else ())
        self.peg(caller, Source.MUGGINS, found, cards, truth.combos)
        self.peg(seat, Source.FALSE_CALL, abs(call - claim) - found, cards)
        if not pile:
            self._show()
        elif not self.over and not self._pass_turn(seat, MAX_COUNT - total(pile)):
            self._end_count(seat, total(pile))

    def _pass_turn(self, last: int, room: int) -> bool:
        """Give the turn to the next seat that can play, if any can. Each on the way says go."""
        if not room:
            return False
        for seat in self.rules.round_from(last):
            if held := self.held[seat]:
                if room >= 10 or min(held).rank <= room:
                    self.turn = seat
                    return True
                if seat != last and seat not in self.said_go:
                    self.said_go += (seat,)
                    if self.told:
                        self.events.append(events.SaidGo(seat))
        return False

    def _end_count(self, last: int, count: int) -> None:
        holders = [seat for seat in self.rules.round_from(last) if self.held[seat]]
        if count < MAX_COUNT:
            self.peg(last, Source.GO if holders else Source.LAST_CARD, 1, self.pile)
        if self.over:
            return
        self.pile, self.said_go = (), ()
        if holders and not self.rules.one_count:
            self.turn = holders[0]
            self.events.append(events.Restarted())
        else:
            self._show()

    def _up_for_count(self) -> events.Shown:
        record = self.record
        dealer = record.dealer_of(len(record.deals))
        return show.shown_at(self.counted, record.deals[-1], dealer, self.rules)

    def _show(self) -> None:
        """Count what is left to count, stopping where a seat must claim."""
        claimed = self.record.show_rule(len(self.record.deals)).claimed
        while not self.over:
            if self.counted > self.rules.seats:
                self.phase = Phase.DEAL
                return
            shown = self._up_for_count()
            self.events.append(shown)
            if self.counted in claimed:
                self.phase, self.turn = Phase.CLAIM, shown.seat
                return
            self._count(shown, None)

    def _count(self, shown: events.Shown, claim: int | None) -> None:
        count, place = count_cards(shown.cards, shown.starter, shown.crib), self.counted
        self.counted += 1
        self.events.append(events.Counted(shown, count, claim))
        own, taken = count.points, 0
        if claim is not None:
            rule = self.record.show_rule(len(self.record.deals))
            if rule.counting is Counting.MUGGINS and place not in rule.forgiven:
                own, taken = min(claim, own), abs(own - claim)
        source, cards = Source.CRIB if shown.crib else Source.HAND, (*shown.cards, shown.starter)
        self.peg(shown.seat, source, own, cards, count.combos)
        if taken:
            self.peg(self.rules.left_of(shown.seat), Source.MUGGINS, taken, cards, count.combos)
