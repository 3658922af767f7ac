import numpy as np
import pytest

from cribbage_qt.ai.any_form import form_tables
from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.any_form.quick_pegger import QuickPegger
from cribbage_qt.ai.any_form.race_home import RaceHome
from cribbage_qt.ai.evaluation import tables
from cribbage_qt.ai.training.forms import build, sample_deals
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.rules import FIVE_CARD
from cribbage_qt.engine.scoring import count_cards
from tests.ai.any_form.other_forms import each_form


def deals_of(rules, count):
    shipped = form_tables.of(rules)
    return sample_deals.deal(rules, count, shipped.cribs, shipped.pegging, np.random.default_rng(2))


@each_form()
def test_sample_deals_count_as_the_engine_has_it(rules):
    deals = deals_of(rules, 400)
    for cards, crib in ((deals.kept[0], False), (deals.crib(), True)):
        counts = [
            count_cards(tuple(DECK[n] for n in some), DECK[starter], crib).points
            for some, starter in zip(cards, deals.starter, strict=True)
        ]
        assert sample_deals.counted(cards, deals.starter, crib).tolist() == counts


@each_form()
def test_the_shipped_pegger_outpegs_taking_the_points_in_sight(rules):
    fitted = form_tables.pegger(rules)
    greedy = QuickPegger(rules, tables.piles(), np.zeros_like(form_tables.of(rules).traits))
    held, nets = sample_deals.holdings(deals_of(rules, 3000).kept), []
    for pegger in (fitted, greedy):
        play, net = Playouts(greedy, held), 0
        for _ in range(rules.seats * rules.kept):
            ours, position = play.turn % rules.sides == 0, (play.in_turn, play.pile, play.count)
            pegs = play.lay(np.where(ours, pegger.choice(*position), greedy.choice(*position)))
            net += np.where(ours, pegs, -pegs / (rules.sides - 1)).mean()
        nets.append(-net if rules.out_loses else net)
    assert nets[0] > nets[1] + 0.05


@each_form()
def test_the_board_foretells_games_strung_together_from_fresh_deals(rules):
    steps = build.steps_of(deals_of(rules, 8000), form_tables.pegger(rules))  # [step, side, deal]
    start = np.array([[20], [8], [14]][: rules.sides])
    dice, game = np.random.default_rng(3), []
    for deal in range(45):
        game.append(np.roll(steps[..., dice.integers(8000, size=3000)], deal, axis=1))
    out_at = (start + np.concatenate(game).cumsum(axis=0) < rules.game_hole).sum(axis=0)
    won = (out_at.argmin(axis=0) == 0) != rules.out_loses
    assert form_tables.race_home(rules).before_deal(start)[0, 0] == pytest.approx(
        won.mean(), abs=0.03
    )


def test_a_small_build_comes_near_the_shipped_tables():
    built, shipped = build.build(FIVE_CARD, seed=5, hands=8000), form_tables.of(FIVE_CARD)
    assert built.flushes == pytest.approx(shipped.flushes, abs=0.04)
    assert np.corrcoef(built.cribs[0], shipped.cribs[0])[0, 1] > 0.8
    start = np.array([[3], [0]])
    chances = RaceHome(FIVE_CARD, built.spreads).before_deal(start)
    assert chances == pytest.approx(form_tables.race_home(FIVE_CARD).before_deal(start), abs=0.02)
