"""What must be true of the position for each idea to be said of it.

Scores come from the engine, and a line of play is laid in a real game. Only what is said to be
likelier, or better on average, is taken from the judge.
"""

from functools import cached_property
from itertools import combinations
from statistics import mean

import pytest

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.analysis.board import Stance, board_position
from cribbage_qt.analysis.facts import Gift, Idea, Score
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import DECK, Card, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.position import game_at, position_of
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.scoring import count_kept, score_play, show_points

TENS = (10, 11, 12, 13)
ME, PARTNER, RIVAL = "me", "partner", "rival"
_SCORES = {
    (Kind.FIFTEEN, 2): Score.FIFTEEN,
    (Kind.THIRTY_ONE, 2): Score.THIRTY_ONE,
    (Kind.PAIR, 2): Score.PAIR,
    (Kind.PAIR, 6): Score.THREE_ALIKE,
    (Kind.PAIR, 12): Score.FOUR_ALIKE,
}


def pegged(ranks):
    """What the last of these ranks scores for, and how much. None if they pass 31."""
    pile = [Card(rank, "CDHS"[ranks[:n].count(rank) % 4]) for n, rank in enumerate(ranks)]
    if total(pile) > 31 or len(set(pile)) < len(pile):
        return None
    return {_SCORES.get(c[::2], Score.RUN): c.points for c in score_play(pile).combos}


def ranks_of(cards):
    return tuple(card.rank for card in cards)


class Table:
    """What the player knows."""

    def __init__(self, advice):
        self.advice, self.view, self.rules = advice, advice.view, advice.view.rules
        view = advice.view
        seen = {*view.hand, *view.thrown, *view.plays, view.starter}
        self.unseen = [card for card in DECK if card not in seen]
        self.need, *others = (self.rules.game_hole - score for score in view.scores)
        self.their_need = min(others)
        seats = range(1, self.rules.seats)
        self.holders = [seat for seat in seats if view.laid_by.count(seat) < self.rules.kept]

    @cached_property
    def turns(self):
        """Each with its seat, the pile's ranks, and the rank laid or 0 for a go."""
        found, pile = [], ()
        for event in replay(game_at(position_of(self.view)).record)[1]:
            if isinstance(event, events.Restarted):
                pile = ()
            elif isinstance(event, events.SaidGo):
                found.append((event.seat, pile, 0))
            elif isinstance(event, events.Played):
                found.append((event.seat, pile, event.card.rank))
                pile = (*pile, event.card.rank)
            elif isinstance(event, events.Scored) and event.source is events.Source.GO:
                found += [(seat, pile, 0) for seat in range(self.rules.seats)]
        return found

    def may_hold(self, seat, rank):
        goes = [pile for by, pile, laid in self.turns if by == seat and not laid]
        return rank in ranks_of(self.unseen) and all(pegged((*p, rank)) is None for p in goes)

    def possible(self):
        return [r for r in range(1, 14) if any(self.may_hold(seat, r) for seat in self.holders)]

    def held(self, ranks):
        """By the next player, for each unseen card of them."""
        holds, chances = evaluate.beliefs(self.view).ranks_held(self.holders[0])
        return chances @ holds[:, [rank - 1 for rank in ranks]].any(axis=1) / self.cards(ranks)

    def cards(self, ranks):
        return sum(card.rank in ranks for card in self.unseen)

    @cached_property
    def stance(self):
        return board_position(self.view).stance


class Claim:
    """A fact, with what its move does worked out afresh."""

    def __init__(self, table, fact, other):
        self.t, self.view, self.fact, self.other = table, table.view, fact, other
        self.own, self.ranks, self.score, self.number = (
            fact.own,
            fact.ranks,
            fact.score,
            fact.number,
        )
        self.option, self.best = table.advice.option(fact.move), table.advice.options[0]
        self.left = tuple(card for card in self.view.hand if card not in fact.move)
        self.before = ranks_of(self.view.pile)
        self.pile = (*self.before, *ranks_of(fact.move))
        self.count = total((*self.view.pile, *fact.move))

    def pegs(self, *then):
        return pegged((*self.pile, *then)) or {}

    def points(self, *then):
        return sum(self.pegs(*then).values())

    def replies(self, score=None):
        return tuple(
            rank
            for rank in self.t.possible()
            if (score in self.pegs(rank) if score else self.pegs(rank))
        )

    def fitting(self):
        return tuple(rank for rank in self.t.possible() if pegged((*self.pile, rank)) is not None)

    def winners(self):
        need = self.t.rules.game_hole - self.view.scores[self.t.rules.side_of(self.t.holders[0])]
        return tuple(rank for rank in self.t.possible() if self.points(rank) >= need)

    def givers(self):
        return self.winners() if self.score is Score.GAME else self.replies(self.score)

    def answers(self):
        """To every one of the ranks."""
        if self.score in (Score.GAME, Score.GO):
            return self.shown(ME, cards=3, every=self.score is Score.GAME) and all(
                pegged((*self.pile, rank, *self.own)) is not None for rank in self.ranks
            )
        works = all(self.score in self.pegs(rank, *self.own) for rank in self.ranks)
        return works and self.shown(ME, cards=3, every=False)

    def shown(self, who, cards=None, this_count=None, every=True, on_a_lead=False):
        """Each line can be played, and ends as the fact says. They show each of its ranks."""
        theirs = set()
        for line in self.fact.lines:
            game = game_at(position_of(self.view), held=line.held)
            assert line.plays[:1] == self.fact.move and len(line.plays) == (
                cards or len(line.plays)
            )
            seats, restarted = [], False
            for card in line.plays:
                restarted = restarted or bool(seats and not game.pile)
                seat, pile = game.turn, (*game.pile, card)
                seats.append(seat)
                game, told = game.apply(Play(card))
            side = game.rules.side_of(seat)
            assert who == (RIVAL if side else PARTNER if seat else ME)
            jumps = [event for event in told if isinstance(event, events.Scored)]
            got = set(pegged(ranks_of(pile)))
            got |= {Score.GO for j in jumps if j.source.name in ("GO", "LAST_CARD")}
            got |= {Score.GAME for j in jumps if j.after == game.rules.game_hole}
            assert self.score in got
            assert this_count in (None, not restarted) and (len(pile) == 2 or not on_a_lead)
            last_two = list(zip(seats, line.plays, strict=True))[-2:]
            if len(self.own) == 1:
                assert (0, self.own[0]) in [(seat, card.rank) for seat, card in last_two]
            theirs |= {card.rank for seat, card in last_two if seat}
        assert set(self.own) <= set(ranks_of(self.left))
        return bool(self.fact.lines) and (not every or theirs >= set(self.ranks))

    def holds(self, *kinds):
        combos = count_kept(self.left).combos
        return sum(combo.points for combo in combos if combo.kind in (kinds or Kind))

    @cached_property
    def counts(self):
        return {starter: show_points(self.left, starter) for starter in self.t.unseen}

    def reaching(self):
        must_peg = self.view.dealer and self.t.rules.seats == 2 and not self.t.rules.one_count
        return sum(points + must_peg >= self.t.need for points in self.counts.values())

    def keeps(self):
        return all(self.own.count(rank) <= ranks_of(self.left).count(rank) for rank in self.own)

    def gift(self):
        ranks, count = sorted(ranks_of(self.fact.move)), total(self.fact.move)
        return {
            Gift.FIVES: ranks == [5, 5],
            Gift.FIVE_AND_TEN: ranks[0] == 5 and ranks[-1] >= 10,
            Gift.FIVE: 5 in ranks,
            Gift.PAIR: len(ranks) > len(set(ranks)),
            Gift.FIFTEEN: count == 15,
            Gift.MAKE_FIVE: count == 5 and len(ranks) == 2,
            Gift.TOUCHING: ranks[-1] - ranks[0] == 1,
            Gift.NEAR: ranks[-1] - ranks[0] == 2,
            Gift.JACK: 11 in ranks,
        }[self.fact.gift]

    def barren(self):
        ranks = ranks_of(self.fact.move)
        apart = all(abs(a - b) > 2 for a, b in combinations(ranks, 2))
        return apart and 5 not in ranks and total(self.fact.move) not in (5, 15)

    @property
    def top(self):
        """The best move, seen in the same way."""
        return Claim(self.t, self.fact._replace(move=self.best.cards), None)

    @property
    def first(self):
        return self.view.dealer_at == self.t.rules.seats - 1

    def short(self):
        return self.t.need - show_points((*self.view.hand, *self.view.laid), self.view.starter)

    def by(self, gap):
        return gap > 0 and self.number == pytest.approx(gap)

    def laid_by_next(self):
        return [laid for seat, _, laid in self.t.turns if seat == self.t.holders[0]]

    def likelier(self):
        return self.t.held(self.ranks) > self.t.held(self.fact.rather)


def _said_go(c):
    seat = c.t.holders[0]
    goes = [pile for by, pile, laid in c.t.turns if by == seat and not laid]
    counts = [sum(min(rank, 10) for rank in pile) for pile in goes]
    return c.number in counts and all(c.number + min(rank, 10) <= 31 for rank in c.ranks)


def _passed_up(c):
    return any(
        all(
            c.score in (better := pegged((*pile, rank)) or {})
            and sum(better.values()) > sum(pegged((*pile, laid)).values())
            for rank in c.ranks
        )
        for seat, pile, laid in c.t.turns
        if seat == c.t.holders[0] and (laid,) == c.own
    )


def _gives(c):
    return c.ranks == c.givers() and c.shown(RIVAL, cards=2, every=False)


def _keeps_eleven(c):
    (line,) = c.fact.lines
    in_it = ranks_of(line.plays[-4:])
    with_tens = sorted(in_it)[:2] == sorted(c.own) and sorted(in_it)[2] >= 10
    return sum(min(rank, 10) for rank in c.own) == 11 and with_tens and c.shown(ME)


def _fewer(c):
    unseen = c.t.cards(c.ranks)
    return set(c.givers()) <= set(c.ranks) and c.number == unseen < c.fact.against


PROOFS = {
    Idea.SCORES: lambda c: c.points(),
    Idea.WINS: lambda c: c.points() >= c.t.need,
    Idea.TAKES_GO: lambda c: (
        c.ranks == c.fitting() and c.count < 31 and c.shown(ME, 1, every=False)
    ),
    Idea.SURE_GO: lambda c: not c.fitting() and c.shown(ME, 1),
    Idea.MAGIC_ELEVEN: lambda c: (
        c.fact.move[0].value + min(*c.own, 10) == 11
        and (c.ranks, c.score) == (TENS, Score.THIRTY_ONE)
        and c.answers()
    ),
    Idea.MAKES_FIVE: lambda c: (c.ranks, c.score) == (TENS, Score.FIFTEEN) and c.answers(),
    Idea.FROM_A_PAIR: lambda c: c.pile == c.own and c.points(*c.own * 2) >= 6 and c.answers(),
    Idea.HOLDS_THE_NEXT: lambda c: c.pile[-1:] == c.own == c.ranks and c.answers(),
    Idea.TRAP: lambda c: c.ranks in ((5,), (11,)) and c.answers(),
    Idea.COMES_BACK: lambda c: all(map(c.pegs, c.ranks)) and c.answers(),
    Idea.ANSWER: Claim.answers,
    Idea.PAIRS_THEIRS: lambda c: c.ranks == c.own and c.score is Score.PAIR and c.answers(),
    Idea.ANSWER_FITS: lambda c: c.score is Score.GO and c.answers(),
    Idea.FOLLOWS: lambda c: c.shown(ME, 2, this_count=True),
    Idea.FOLLOWS_SURELY: lambda c: not c.fitting() and c.shown(ME, 2, this_count=True),
    Idea.KEEPS_ELEVEN: _keeps_eleven,
    Idea.KEEPS_TRAP: lambda c: c.ranks in ((5,), (11,)) and c.shown(ME),
    Idea.KEEPS_PAIR: lambda c: ranks_of(c.left).count(*c.own) > 1 and c.shown(ME),
    Idea.KEEPS_FOR_THEIR_LEAD: lambda c: (
        c.shown(ME, this_count=False, on_a_lead=True, every=c.score is Score.GAME)
        and all(c.score in (Score.GAME, *pegged((rank, *c.own))) for rank in c.ranks)
    ),
    Idea.KEEPS_TO_SCORE: lambda c: c.ranks and c.shown(ME),
    Idea.KEEPS_TO_FOLLOW: lambda c: (
        set(c.fact.lines[0].plays[-2:]) <= {*c.view.hand} and c.shown(ME)
    ),
    Idea.KEEPS_FOR_THE_GO: lambda c: c.score is Score.GO and c.shown(ME, this_count=True),
    Idea.KEEPS_FOR_LAST: lambda c: c.score is Score.GO and c.shown(ME, this_count=False),
    Idea.HELPS_PARTNER: lambda c: c.shown(PARTNER),
    Idea.NOTHING_SCORES: lambda c: not c.replies(),
    Idea.UNDER_FIVE: lambda c: c.count < 5,
    Idea.PAST_FIFTEEN: lambda c: total(c.view.pile) < 15 < c.count < 21,
    Idea.SHORT_OF_31: lambda c: 15 < c.count < 21,
    Idea.BREAKS_RUN: lambda c: (
        not c.replies(Score.RUN)
        and any(Score.RUN in (pegged(c.before + more) or ()) for more in [(), *zip(range(1, 14))])
    ),
    Idea.PLAYS_OFF: lambda c: abs(c.pile[-1] - c.pile[-2]) > 2 and not c.replies(Score.RUN),
    Idea.TOO_HIGH_TO_PAIR: lambda c: c.count + c.fact.move[0].value > 31,
    Idea.SEEN_THE_REST: lambda c: c.number == c.t.cards(c.pile[-1:]) < 3,
    Idea.FEWER_CARDS: _fewer,
    Idea.SHUTS_OUT: lambda c: not c.givers(),
    Idea.DUMPS_FIVE: lambda c: (
        c.pile[-1] == 5 and 5 not in ranks_of(c.left) and c.count + 10 not in (15, 31)
    ),
    Idea.DUMPS: lambda c: any(fault.own == c.pile[-1:] for fault in c.other.faults),
    Idea.OUT_CARD: lambda c: c.keeps() and any(f.score is Score.RUN for f in c.other.faults),
    Idea.SAID_GO: _said_go,
    Idea.PASSED_UP: _passed_up,
    Idea.GOES_WITH: lambda c: set(c.own) <= set(c.laid_by_next()) and c.likelier(),
    Idea.USUALLY_KEPT: Claim.likelier,
    Idea.LED_FROM_A_PAIR: lambda c: len(c.before) == 1 and c.t.rules.side_of(c.view.laid_by[-1]),
    Idea.TEMPTS: lambda c: c.points() > c.top.points(),
    Idea.PASSES_UP: lambda c: c.top.points() > c.points() == 0,
    Idea.SCORES_LESS: lambda c: c.top.points() > c.points() > 0,
    Idea.PASSES_UP_GAME: lambda c: c.top.points() >= c.t.need > c.points(),
    Idea.LEADS_FIVE: lambda c: c.pile == (5,) and _gives(c),
    Idea.GIVES_TENS: lambda c: c.count in (5, 21) and _gives(c),
    Idea.GIVES_COUNT: _gives,
    Idea.GIVES_PAIR: lambda c: c.score is Score.PAIR and _gives(c),
    Idea.THIRD_CARD: lambda c: c.pile[-1] == c.pile[-2] and _gives(c),
    Idea.INVITES_RUN: lambda c: c.score is Score.RUN and _gives(c),
    Idea.LETS_OUT: lambda c: c.score is Score.GAME and (_gives(c) or c.shown(RIVAL, 2)),
    Idea.GIVES_GO: lambda c: c.score is Score.GO and c.shown(RIVAL, 2),
    Idea.LEAVES_GO: lambda c: c.fitting(),
    Idea.CAUGHT_NEXT: lambda c: c.own and c.shown(RIVAL, 4, this_count=True),
    Idea.CAUGHT_LATER: lambda c: c.own and c.ranks and c.shown(RIVAL),
    Idea.BAD_LEAD_LATER: lambda c: (
        c.shown(RIVAL, this_count=False, on_a_lead=True, every=c.score is Score.GAME)
        and all(c.score in (Score.GAME, *pegged((*c.own, rank))) for rank in c.ranks)
    ),
    Idea.LEAVES_ROOM: lambda c: c.shown(RIVAL, this_count=True),
    Idea.LEAVES_NEXT_COUNT: lambda c: c.shown(RIVAL, this_count=False),
    Idea.EXPOSES_PARTNER: lambda c: (
        c.fact.lines[0].plays[-2] in c.fact.lines[0].held[1] and c.shown(RIVAL)
    ),
    Idea.NO_ANSWER: lambda c: not any(c.pegs(r, own.rank) for r in c.ranks for own in c.left),
    Idea.NO_FOLLOW: lambda c: not any(c.pegs(own.rank) for own in c.left),
    Idea.SPENDS: lambda c: any(c.pile[-1] in merit.own for merit in c.other.merits),
    Idea.UNWANTED: lambda c: c.points() and c.t.rules.out_loses,
    Idea.PEGS_NOTHING: lambda c: not c.points(),
    Idea.RISKS_GO: lambda c: c.count < 31 and c.shown(ME, 1),
    Idea.STUCK_WITH: lambda c: c.shown(ME),
    Idea.FORCES: lambda c: c.shown(RIVAL, 2),
    Idea.FORCES_LATER: lambda c: c.shown(RIVAL),
    Idea.KEEPS: Claim.holds,
    Idea.KEEPS_NOTHING: lambda c: not c.holds(),
    Idea.STARTERS: lambda c: (
        c.holds() < c.number == min(n for card, n in c.counts.items() if card.rank in c.ranks)
    ),
    Idea.LOW_CARDS: lambda c: c.keeps() and max(c.own) < 5,
    Idea.ELEVEN_TO_PEG: lambda c: c.keeps() and sum(c.own) == 11,
    Idea.FIVE_TO_PEG: lambda c: c.keeps() and sum(c.own) == 5 and c.first,
    Idea.PAIR_TO_PEG: lambda c: ranks_of(c.left).count(*c.own) > 1,
    Idea.RUN_TO_PEG: lambda c: c.keeps() and c.own[1] - c.own[0] == 1,
    Idea.SPREAD_TO_PEG: lambda c: set(c.own) == set(ranks_of(c.left)),
    Idea.NO_FIVE_TO_PEG: lambda c: 5 not in ranks_of(c.left),
    Idea.REACHES: lambda c: c.number == c.reaching(),
    Idea.SURE_TO_REACH: lambda c: c.reaching() == len(c.counts),
    Idea.BIG_HAND: lambda c: (
        c.option.win < 0.5
        and all(any(c.counts.get(Card(r, s)) == c.number for s in "CDHS") for r in c.ranks)
    ),
    Idea.SURE_POINTS: lambda c: c.option.win > 0.5 and c.number == min(c.counts.values()),
    Idea.AS_GOOD_IN_CRIB: lambda c: c.view.own_crib and c.gift() and count_kept(c.fact.move).points,
    Idea.FOR_OWN_CRIB: lambda c: c.view.own_crib and c.gift(),
    Idea.LITTLE_FOR_CRIB: Claim.barren,
    Idea.BALKS: lambda c: not c.view.own_crib and c.barren(),
    Idea.BALKS_ALONE: lambda c: not c.view.own_crib and c.fact.move[0].rank in (9, 10, 12, 13),
    Idea.RISKS_CRIB: lambda c: not c.view.own_crib and c.gift(),
    Idea.RICHER_NOW: lambda c: c.holds() > c.top.holds(),
    Idea.FEEDS: lambda c: not c.view.own_crib and c.gift() and c.by(c.option.crib - c.best.crib),
    Idea.FEEDS_MORE: lambda c: not c.view.own_crib and c.by(c.option.crib - c.best.crib),
    Idea.STARVES: lambda c: c.view.own_crib and c.by(c.best.crib - c.option.crib),
    Idea.SPLITS_RUN: lambda c: c.holds(Kind.RUN) + 2 <= c.top.holds(Kind.RUN),
    Idea.SPLITS_FLUSH: lambda c: c.holds(Kind.FLUSH) < c.top.holds(Kind.FLUSH),
    Idea.KEEPS_LESS: lambda c: c.number == c.holds() < c.top.holds(),
    Idea.KEEPS_NO_POINTS: lambda c: 0 == c.holds() < c.top.holds(),
    Idea.FEWER_STARTERS: lambda c: (
        mean(c.counts.values()) - c.holds() < mean(c.top.counts.values()) - c.top.holds()
    ),
    Idea.PEGS_WORSE: lambda c: (c.option.pegging < c.best.pegging) != c.t.rules.out_loses,
    Idea.REACHES_LESS: lambda c: 0 < c.number == c.reaching() < c.top.reaching(),
    Idea.NEVER_REACHES: lambda c: 0 == c.reaching() < c.top.reaching(),
    Idea.NO_BIG_HAND: lambda c: c.number == max(c.counts.values()) < max(c.top.counts.values()),
    Idea.UNSURE_POINTS: lambda c: c.number == min(c.counts.values()) < min(c.top.counts.values()),
    Idea.LOADS_CRIB: lambda c: not c.view.own_crib and c.gift(),
    Idea.LESSER_EVIL: lambda c: c.view.own_crib and c.gift(),
    Idea.KEEPS_UNWANTED: lambda c: c.holds() > c.top.holds(),
    Idea.KEEPS_MORE: lambda c: c.by(mean(c.counts.values()) - mean(c.top.counts.values())),
    Idea.FATTENS_CRIB: lambda c: c.view.own_crib and c.by(c.option.crib - c.best.crib),
    Idea.SPARES_DEALER: lambda c: not c.view.own_crib and c.by(c.best.crib - c.option.crib),
    Idea.RIVAL_NEEDS: lambda c: c.t.their_need <= 16 and c.t.stance is not Stance.PRESS,
    Idea.YOU_NEED: lambda c: c.t.need <= 16 and c.t.stance is not Stance.HOLD_BACK,
    Idea.ENOUGH_IN_HAND: lambda c: c.first and c.short() <= 0 and c.t.stance is not Stance.PRESS,
    Idea.HAND_IS_SHORT: lambda c: c.first and c.short() > 0 and c.t.stance is Stance.PRESS,
    Idea.HAND_FIRST: lambda c: c.first and c.t.need <= 30,
    Idea.PLAY_DECIDES: lambda c: min(c.t.need, c.t.their_need) <= 8,
    Idea.PRESS: lambda c: c.t.stance is Stance.PRESS,
    Idea.HOLD_BACK: lambda c: c.t.stance is Stance.HOLD_BACK,
    Idea.PRESS_BUT: lambda c: c.t.stance is Stance.PRESS,
    Idea.HOLD_BACK_BUT: lambda c: c.t.stance is Stance.HOLD_BACK,
    Idea.FOR_THE_SKUNK: lambda c: c.view.stakes.skunk_for > 1 and c.best.skunks.given > 0,
    Idea.FROM_THE_SKUNK: lambda c: c.view.stakes.skunk_against < 0 and c.best.skunks.taken > 0,
}


def untrue(advice):
    """Each fact of any reason that its proof does not bear out."""
    table, proved = Table(advice), set()
    for reason in advice.reasons:
        whole = reason if reason.faults else advice.reason(advice.rival)
        for fact in {*reason.merits, *reason.faults} - proved:
            proved.add(fact)
            try:
                true = PROOFS[fact.idea](Claim(table, fact, whole))
            except AssertionError:
                true = False
            if not true:
                yield fact
