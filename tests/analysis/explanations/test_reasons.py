import re
from collections import Counter
from statistics import mean

import pytest

from cribbage_qt.analysis.advice import Advice, Mark
from cribbage_qt.analysis.explanations.reasons import compare, why, why_not
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.calls import english
from cribbage_qt.engine.cards import DECK, spell, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.rules import LOWBALL
from cribbage_qt.engine.scoring import count_cards, count_kept, score_play
from tests.analysis.advised import holding, positions, to_play, to_throw
from tests.helpers import cards


class Move:
    """What a move does, worked out afresh from the rules where that can be done."""

    def __init__(self, advice, option):
        self.view, self.option = advice.view, option
        seen = {*self.view.hand, *self.view.thrown, *self.view.plays, self.view.starter}
        self.unseen = [card for card in DECK if card not in seen]
        self.left = tuple(card for card in self.view.hand if card not in option.cards)
        self.pile = (*self.view.pile, *option.cards)
        self.need, self.their_need = advice.needs

    def pegs(self, *then, kinds=Kind):
        pile = (*self.pile, *then)
        combos = score_play(pile).combos if total(pile) <= 31 else ()
        return sum(combo.points for combo in combos if combo.kind in kinds)

    def gives(self, *kinds):
        """How likely the opponent is to hold a card that scores so, in all."""
        held = {reply.rank: reply.chance for reply in self.option.replies}
        ranks = {card.rank for card in self.unseen if self.pegs(card, kinds=kinds or Kind)}
        return sum(held.get(rank, 0) for rank in ranks)

    def scoring_cards(self, *kinds):
        held = {reply.rank for reply in self.option.replies}
        return sum(c.rank in held and self.pegs(c, kinds=kinds) > 0 for c in self.unseen)

    def answers(self):
        replies = [card for card in self.unseen if self.pegs(card)]
        return max((self.pegs(reply, own) for reply in replies for own in self.left), default=0)

    def follows(self):
        return max((self.pegs(own) for own in self.left), default=0)

    def holds(self, kinds=Kind):
        return sum(combo.points for combo in count_kept(self.left).combos if combo.kind in kinds)

    def counts(self):
        return [count_cards(self.left, starter).points for starter in self.unseen]

    def reaches(self):
        return sum(points + self.view.dealer >= self.need for points in self.counts())

    def low(self):
        return sum(card.rank < 5 for card in self.left)


COUNTS = Kind.FIFTEEN, Kind.THIRTY_ONE
# Words that a reason may use, and what must then be true of the better move and the worse.
CLAIMS = {
    "and that is game": lambda b, w: b.pegs() >= b.need,
    "passes up the game": lambda b, w: b.pegs() >= b.need > w.pegs(),
    "passes up a score": lambda b, w: b.pegs() > w.pegs() == 0,
    "when more is on offer": lambda b, w: b.pegs() > w.pegs() > 0,
    "gives 2 to": lambda b, w: total(w.pile) in (5, 21) and total(b.pile) not in (5, 21),
    "make (three|four) of a kind": lambda b, w: (
        w.pegs(kinds=[Kind.PAIR]) and w.gives(Kind.PAIR) and not b.pegs(kinds=[Kind.PAIR])
    ),
    "lets .* make a run": lambda b, w: w.gives(Kind.RUN) > 0,
    "lets .* make (fifteen|31)": lambda b, w: w.gives(*COUNTS) > 0,
    "likelier to be paired": lambda b, w: w.gives(Kind.PAIR) > b.gives(Kind.PAIR),
    "nothing can score on it": lambda b, w: not b.gives() and w.gives(),
    "no single card makes|safely past|cannot hold the card": lambda b, w: (
        not b.gives(*COUNTS) and w.gives(*COUNTS)
    ),
    "leaves the opponent no run": lambda b, w: not b.gives(Kind.RUN) and w.gives(Kind.RUN),
    "cannot pair it": lambda b, w: not b.gives(Kind.PAIR),
    "fewer cards make a run": lambda b, w: b.scoring_cards(Kind.RUN) < w.scoring_cards(Kind.RUN),
    "fewer cards make (fif|31)": lambda b, w: b.scoring_cards(*COUNTS) < w.scoring_cards(*COUNTS),
    "left to pair it": lambda b, w: b.scoring_cards(Kind.PAIR) < w.scoring_cards(Kind.PAIR),
    "it is safer|works out safer|risks less|gives less away": lambda b, w: (
        b.option.outlook.their_pegs < w.option.outlook.their_pegs
    ),
    "you come back with": lambda b, w: (
        b.answers() and b.option.outlook.pegs > w.option.outlook.pegs
    ),
    "you follow with": lambda b, w: b.follows() > w.follows(),
    "leaves more room": lambda b, w: b.option.go > w.option.go and total(b.pile) > total(w.pile),
    "spends your lowest": lambda b, w: min(b.left).rank < min(w.left).rank,
    "to score with later|it pegs more": lambda b, w: b.option.outlook.pegs > w.option.outlook.pegs,
    "less likely to hold": lambda b, w: any(
        0 < b.gives(*kinds) < w.gives(*kinds) for kinds in (COUNTS, [Kind.PAIR], [Kind.RUN])
    ),
    "leave you short": lambda b, w: b.option.outlook.home > w.option.outlook.home,
    "lets .* peg out": lambda b, w: (
        w.option.fatal > b.option.fatal and any(w.pegs(c) >= w.their_need for c in w.unseen)
    ),
    "more chances to peg out": lambda b, w: w.option.outlook.beaten > b.option.outlook.beaten,
    "less chance of pegging out": lambda b, w: w.option.outlook.out < b.option.outlook.out,
    "less to your crib": lambda b, w: b.view.dealer and b.option.crib > w.option.crib,
    "more to the (dealer’s )?crib": lambda b, w: (
        not b.view.dealer and b.option.crib < w.option.crib
    ),
    "breaks up the": lambda b, w: b.holds([Kind.RUN]) > w.holds([Kind.RUN]),
    "breaks up the double run": lambda b, w: b.holds([Kind.RUN]) == 6,
    "gives up a flush": lambda b, w: b.holds([Kind.FLUSH]) > w.holds([Kind.FLUSH]),
    "keeps only|keeps nothing": lambda b, w: b.holds() > w.holds(),
    "keeps more points for now, but": lambda b, w: b.holds() < w.holds(),
    "once the starter is turned|less in hand": lambda b, w: mean(b.counts()) > mean(w.counts()),
    "more low cards": lambda b, w: b.low() > w.low(),
    "pegs .* worse|poorer cards for the play": lambda b, w: b.option.pegging > w.option.pegging,
    "gets? you there": lambda b, w: b.reaches() > w.reaches(),
    "need a big hand": lambda b, w: max(b.counts()) > max(w.counts()),
    "sure points would do": lambda b, w: min(b.counts()) > min(w.counts()),
    "as good|does less well|wins less often": lambda b, w: b.option.win >= w.option.win,
}


def test_every_fact_that_is_cited_favours_the_better_move():
    checked, moves = Counter(), 0
    for advice in positions():
        best = Move(advice, advice.options[0])
        for option in advice.options[1:]:
            text, moves = compare(advice, option.cards), moves + 1
            made = [words for words in CLAIMS if re.search(words, text)]
            assert made, text
            for words in made:
                assert CLAIMS[words](best, Move(advice, option)), (words, text, advice.view)
            checked.update(made)
    assert moves > 2000 and len(checked) > 30


def test_a_reason_is_whole_sentences_in_points_alone_and_the_fault_hides_the_better_move():
    for advice in positions():
        best = spell(advice.best) if advice.view.must_throw else Voice().the(advice.best[0].rank)
        assert re.match(f"(Throw|Lead|Play) {best}[:.]", why(advice))
        for option in advice.options[1:]:
            assert re.fullmatch(r"[A-Z][^{}%]*[^ ]\.", compare(advice, option.cards))
            if advice.grade(option.cards).mark:
                assert best.lower() not in why_not(advice, option.cards).lower()


def test_a_five_is_a_poor_lead():
    advice = holding("4C 5D TH JS")
    advice = advice._replace(options=(advice.option(cards("4C")), advice.option(cards("5D"))))
    assert compare(advice, cards("5D")) == (
        "Lead the 4: no single card makes fifteen from it. The 5 gives 2 to any ten-card."
    )


def test_fewer_says_than_what():
    advice = holding("AS 4H 5H 6S", starter="9C")
    advice = advice._replace(options=(advice.option(cards("6S")), advice.option(cards("5H"))))
    assert "fewer cards make fifteen from it than from the 5" in why(advice)


def test_a_card_that_pegs_out_needs_no_other_reason():
    advice = to_play("8S", scores=(100, 119))
    assert why(advice).startswith("Play the 7: it scores fifteen for 2, and that is game.")


def test_only_the_replies_that_would_win_are_named():
    advice = holding("7S KH 2D 3C", "8S", scores=(100, 118))
    assert why_not(advice, cards("7S")) == (
        "The 7 scores fifteen for 2, but lets a 6 or a 9 peg out."
    )


@pytest.mark.parametrize(
    ("hand", "dealer", "throw", "fault"),
    [
        ("2S 7C 7H 8S 9C KD", False, "9C KD", "breaks up the run."),
        ("2H 4H 8H QH KC 9D", False, "QH KC", "gives up a flush."),
        ("AC 3D 7H 7S 9C 9D", False, "9C 9D", "hands the dealer a pair, worth about"),
        ("4S 5S 6D 7C JD KD", True, "7C KD", "less to your crib."),
    ],
)
def test_a_poor_throw_is_faulted_where_it_falls_shortest(hand, dealer, throw, fault):
    assert fault in why_not(to_throw(hand, dealer), cards(throw))


@pytest.mark.parametrize(
    ("dealer", "scores"),
    [(True, (120, 117)), (False, (117, 120)), (True, (110, 119)), (True, (120, 60))],
)
def test_no_reason_rests_on_a_hand_or_crib_that_will_not_be_counted(dealer, scores):
    advice = to_throw("AS 2D 2H 4C 6C 9H", dealer, scores)
    said = [why(advice), *(compare(advice, option.cards) for option in advice.options)]
    assert not re.search("crib|hand", " ".join(said))


def test_the_crib_is_no_reason_when_pone_is_sure_to_count_out():
    advice = to_throw("AC AD 3D 4H 7S QH", scores=(119, 116))
    sure = [option.cards for option in advice.options if option.least >= 2]
    assert len(sure) > 5 and advice.best in sure
    assert not any("crib" in why_not(advice, throw) for throw in sure)


def test_near_home_pone_is_told_what_it_needs_and_how_many_starters_bring_it():
    advice = to_throw("5D 7H 8H 9C 9D TC", scores=(108, 104))
    best = Move(advice, advice.options[0])
    assert f"you need 13, and {best.reaches()} of the starters get you there" in why(advice)


def test_in_lowball_points_are_a_fault():
    usual = to_play("8S")
    advice = Advice(usual.view._replace(rules=LOWBALL), tuple(reversed(usual.options)))
    worst = advice.options[0]._replace(win=0.9)
    advice = advice._replace(options=(worst, *advice.options[1:]))
    assert advice.grade(cards("7S")).mark is Mark.BLUNDER
    assert why_not(advice, cards("7S")) == "The 7 pegs 2 that you do not want."


def test_the_wording_can_be_translated():
    shouted = Voice(lambda *text: english(*text).replace("Throw", "THROW"), lambda cards: "<>")
    assert why(to_throw("5H 5D JC KS 2C 9D"), shouted).startswith("THROW <>: ")
