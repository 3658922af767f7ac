import pytest

from cribbage_qt.analysis.insights.study import study
from cribbage_qt.analysis.insights.themes import Skill
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review import review
from cribbage_qt.engine.rules import FIVE_CARD, STANDARD
from cribbage_qt.model.past.insights import Insights, of_latest_form
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist, Status
from cribbage_qt.storage.steps import finish
from tests.past_games import between, finished, of_form, opened, played, stock


def game(seed):
    return played(seed, (85, 88))[0].record


@pytest.fixture
def look(qtbot, home):
    session = []

    def start(*games):
        stock(home, *games)
        session.append(Session())
        start.session = session[0]
        return filled(qtbot, Insights(opened(session[0]), session[0].store))

    yield start
    session[0].close()


def filled(qtbot, insights):
    while insights.history.backfill.progress:
        qtbot.waitSignal(insights.history.backfill.advanced, timeout=60_000).wait()
    return insights


def test_findings_add_up_the_games_that_count(look):
    insights = look(
        finished(game(1)),
        finished(game(2), assisted={Assist.HINT}),
        finished(game(3), source=game(3)),
        finished(game(4), status=Status.ABANDONED),
        finished(of_form(FIVE_CARD, scores=(55, 55))),
    )
    games = list(insights.history.games.values())
    assert of_latest_form(games, None) == (FIVE_CARD, games[:1])
    rules, standard = of_latest_form(games[1:], None)
    assert (rules, [one.id for one in standard]) == (STANDARD, [2, 1])
    assert of_latest_form(games[1:], 1)[1] == standard[:1]
    made = [study(game(n), review(game(n)).decisions, 0) for n in (1, 2)]
    found = finish(insights.findings(standard))
    assert found.tallies[Skill.PEGGING].cost == pytest.approx(
        sum(one.tallies[Skill.PEGGING].cost for one in made)
    )
    for habit in found.habits:
        costs = [sum(slip.cost for slip in one.slips if slip.theme is habit.theme) for one in made]
        assert habit.costs == pytest.approx(costs)
    every = list(insights.examples(999, least=Mark.GOOD, games=standard))
    assert {(one.game, one.slip) for one in every} == {
        (n, slip) for n, one in enumerate(made, 1) for slip in one.slips
    }
    assert [one.game for one in every] == sorted((one.game for one in every), reverse=True)
    assert len(list(insights.examples(2))) == 2


def test_each_profile_has_the_errors_of_its_own_seat(look, qtbot):
    insights = look(between(game(1), 1, 2))
    first = list(insights.examples(99))
    profiles = look.session.profiles
    profiles.switch(profiles.add("Bob").id)
    second = list(filled(qtbot, insights).examples(99))
    for seat, examples in enumerate((first, second)):
        assert examples
        assert all(game(1).deals[e.deal - 1].seat_of(e.chosen[0]) == seat for e in examples)


def test_a_deleted_game_takes_its_study_with_it(look):
    insights = look(finished(game(1)), finished(game(2)))
    finish(insights.history.delete([insights.history.games[1]]))
    left = "SELECT game FROM slips UNION SELECT game FROM tallies"
    assert look.session.store.query(lambda db: [n for (n,) in db.execute(left)]) == [2]


def test_many_games_added_up_in_steps_give_the_same_findings(look, monkeypatch):
    insights = look(*(finished(game(n % 2)) for n in range(5)))
    at_once = finish(insights.findings([*insights.history.games.values()]))
    monkeypatch.setattr("cribbage_qt.model.past.insights._BATCH", 2)
    in_steps = finish(insights.findings([*insights.history.games.values()]))
    assert (in_steps.games, in_steps.habits) == (at_once.games, at_once.habits) != ([], [])
    for skill, tally in at_once.tallies.items():
        assert in_steps.tallies[skill] == pytest.approx(tally)
