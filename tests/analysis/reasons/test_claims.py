"""Every claim in every reason is true of its position. `proofs.py` says what that means."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from cribbage_qt.ai.players.player import move_by
from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.explanations.reasons import compare, why_not
from cribbage_qt.analysis.facts import Idea, Score
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice import drills
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.position import view_of
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import FORMS, TRAINED_FORMS
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from tests.analysis.reasons.proofs import PROOFS, untrue

THROWS, CARDS = 560, 280  # Errors in each of the six forms.


def choices(rules):
    """In single deals that Casual plays, at any scores, and one in four with a skunk at stake."""
    for number in count():
        dice, hole = Random(number), rules.game_hole
        least = dice.choice([0, hole * 2 // 3, hole - 12])
        scores = tuple(dice.randrange(least, hole) for _ in range(rules.sides))
        stakes = Stakes(2, 1, 0, -1) if number % 4 == 0 and rules.skunk_lines else WIN_OR_LOSE
        record = new_record(rules, seed=f"claims {number}")._replace(scores=scores, for_last=0)
        game, _ = start(record).deal_next()
        while game.phase in (Phase.THROW, Phase.PLAY):
            view = game.view(game.to_move[0], stakes)
            yield view
            game, _ = game.apply(move_by(named("casual"), view._replace(stakes=WIN_OR_LOSE)))


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_the_reasons_for_seeded_errors_are_true_and_seldom_lacking(rules):
    errors, unexplained = Counter(), 0
    for view in choices(rules):
        if errors[view.must_throw] >= (THROWS if view.must_throw else CARDS):
            if errors[True] >= THROWS and errors[False] >= CARDS:
                break
            continue
        advice = explain(view)
        assert not list(untrue(advice)), view
        for option in (option for option in advice.options if advice.grade(option.cards).mark):
            errors[view.must_throw] += 1
            assert "{" not in compare(advice, option.cards) + why_not(advice, option.cards)
            reason = advice.reason(option.cards)
            unexplained += reason.idea is Idea.IN_THE_LONG_RUN and not advice.is_close(option.cards)
    assert unexplained < 0.05 * errors.total()


@pytest.mark.parametrize(
    ("rules", "theme"),
    [(r, t) for r in TRAINED_FORMS for t in drills.themes_of(r) if t is not Theme.MISCOUNT],
    ids=lambda value: getattr(value, "name", None),
)
def test_the_reasons_in_the_drills_are_true(rules, theme, pytestconfig):
    """All of them take five minutes, and are proved whenever the drills or the reasons change."""
    step = 1 if pytestconfig.getoption("every_drill") else 20
    for name in list(drills.levels(theme, rules))[::step]:
        assert not list(untrue(explain(view_of(position_line.read(name))))), name


def test_each_idea_has_a_proof():
    assert set(PROOFS) == set(Idea) - {Idea.IN_THE_LONG_RUN}


@pytest.mark.parametrize(
    "change", [{"own": (2,)}, {"ranks": (9,)}, {"score": Score.RUN}, {"idea": Idea.UNDER_FIVE}]
)
def test_a_false_claim_is_caught(change):
    line = "2C 4D 7H TS, dealer, starter 9C, thrown 8H QS, plays KD"
    advice = explain(view_of(position_line.loads(line)))
    (true,) = (fact for fact in advice.reasons[0].merits if fact.idea is Idea.MAGIC_ELEVEN)
    false = true._replace(**change)
    reasons = advice.reasons[0]._replace(merits=(false,)), *advice.reasons[1:]
    assert list(untrue(advice._replace(reasons=reasons))) == [false]
