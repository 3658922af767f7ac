import csv
import io
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random
from statistics import stdev

import pytest

from cribbage_qt.ai.players.registry import named
from cribbage_qt.arena import intervals, report
from cribbage_qt.arena.game_figures import GameFigures, summarise
from cribbage_qt.arena.match_figures import MatchFigures
from cribbage_qt.arena.match_plan import MatchPlan
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.game import start
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import FORMS
from tests.helpers import one_deal


def pairs(lost=0, split=0, won=0):
    return +Counter({(0, 2): lost, (1, 2): split, (2, 2): won})


@pytest.mark.parametrize("size", [1, 2, 5, 20, 60])
@pytest.mark.parametrize(
    "chances",
    [(0.25, 0.5, 0.25), (0.1, 0.7, 0.2), (0.0, 0.1, 0.9), (0.03, 0.0, 0.97), (0.4, 0.0, 0.6)],
    ids=str,
)
def test_a_shares_interval_holds_the_truth_at_any_size(size, chances):
    truth, covered = chances[1] / 2 + chances[2], 0
    for lost in range(size + 1):
        for split in range(size - lost + 1):
            won = size - lost - split
            share, margin = intervals.share(pairs(lost, split, won))
            chance = chances[0] ** lost * chances[1] ** split * chances[2] ** won
            ways = comb(size, lost) * comb(size - lost, split)
            covered += ways * chance * (abs(share - truth) <= margin)
    assert covered > 0.94


def test_a_clean_sweep_is_not_taken_for_certainty():
    # The exact bound for 100 sweeps in 100 is 1 - 0.025 ** 0.01 = 0.036.
    assert intervals.share(pairs(won=100)) == pytest.approx((1, 0.044), abs=0.001)
    assert intervals.share(pairs(lost=100)) == pytest.approx((0, 0.044), abs=0.001)


def test_the_pair_is_the_sample():
    margin = intervals.share(pairs(500, 4000, 500)).margin
    usual = 1.96 * stdev([0] * 500 + [0.5] * 4000 + [1] * 500) / 5000**0.5
    assert margin == pytest.approx(usual, rel=0.01)


def test_a_mean_has_students_interval_once_there_are_enough_pairs():
    assert intervals.mean(Counter({(n, 1): 1 for n in (1, 2, 3, 6)})) == (3, None)
    five = [1, 2, 3, 6, 8]
    estimate = intervals.mean(Counter({(n, 1): 1 for n in five}))
    assert estimate == pytest.approx((4, 2.776 * stdev(five) / 5**0.5), rel=0.003)


def test_a_means_interval_allows_for_deals_that_come_twice():
    dice, covered = Random(1), 0
    for _ in range(600):
        sizes = [dice.randint(4, 8) for _ in range(20)]
        sample = Counter((2 * sum(dice.choices(range(17), k=n)), 2 * n) for n in sizes)
        mean, margin = intervals.mean(sample)
        covered += abs(mean - 8) <= margin
    assert 0.92 < covered / 600 < 0.98


def test_a_show_that_the_end_cuts_short_is_counted_whole():
    hands = "5H 5D 5C JS QC 2S", "TD AS AH 2C 9C KD"
    game, story = one_deal(*hands, "5S", "5H TD 5D AS JS AH 5C 2C", scores=(90, 0))
    points = summarise(1, game, story).points
    assert (game.counted, points[0, "pone", "hand"], points[1, "dealer", "crib"]) == (1, 29, 4)


def test_a_forced_card_is_laid_without_asking():
    class Watched:
        throw = named("random").throw

        def play(self, view):
            choices.append(len(view.playable))
            return view.playable[0]

    choices = []
    play_game([Watched(), Watched()], Record(0, seed="1"))
    assert set(choices) == {2, 3, 4}


def test_a_name_that_looks_like_a_formula_stays_text_in_csv():
    match, tally, file = MatchPlan(('=bot "a,b"', "random"), 1, "1"), MatchFigures(), io.StringIO()
    tally.add([summarise(1, *play_game([named("random")] * 2, match.blank_record(1)))])
    report.write_throws(file, match, tally)
    names = {row["player"] for row in csv.DictReader(file.getvalue().splitlines())}
    assert names == {'\'=bot "a,b"', "random"}


@pytest.mark.parametrize("rules", FORMS.values(), ids=list(FORMS))
def test_in_a_round_each_side_holds_each_sides_cards_as_the_first_deal_goes_round(rules):
    match = MatchPlan(("A", "B"), 12, "1", rules=rules)
    records = [match.blank_record(game) for game in range(1, 13)]
    assert [record.first_dealer for record in records] == [n % rules.seats for n in range(12)]
    assert "".join(records[0].players) == {2: "AB", 3: "ABB", 4: "ABAB"}[rules.seats]
    assert len({record.seed for record in records}) == match.rounds == 12 // rules.sides
    deals = [start(records[n - 1]).deal_next()[0].deal for n in match.games_of(2)]
    held_by_a = [deal.hands[seat] for deal in deals for seat in rules.seats_of(0)]
    assert sorted(held_by_a) == sorted(deals[0].hands)


@pytest.mark.parametrize("size", [1, 2, 5, 15])
@pytest.mark.parametrize(
    "chances", [(0.3, 0.44, 0.22, 0.04), (0.1, 0.8, 0.1, 0), (0.01, 0.04, 0.15, 0.8)]
)
def test_a_shares_interval_holds_the_truth_in_rounds_of_three(size, chances):
    truth, covered = sum(wins * chance for wins, chance in enumerate(chances)) / 3, 0
    for rounds in combinations_with_replacement(range(4), size):
        times = Counter(rounds)
        share, margin = intervals.share(Counter((wins, 3) for wins in rounds), 3)
        chance = factorial(size) * prod(chances[w] ** n / factorial(n) for w, n in times.items())
        covered += chance * (abs(share - truth) <= margin)
    assert covered > 0.94


def test_among_three_b_is_not_credited_with_skunking_itself():
    tally = MatchFigures(FORMS["three-player"])
    finishes = (1, (0, 0, 1)), (2, (1, 0, 0)), (0, (0, 0, 2))
    tally.add([GameFigures(1, 0, winner, skunks, [], Counter(), []) for winner, skunks in finishes])
    assert (tally.wins(1).value, tally.skunks(0).value, tally.skunks(1).value) == (
        2 / 3,
        1 / 3,
        1 / 3,
    )
