"""A game is graded once, at its own stakes, for every use."""

from cribbage_qt.analysis import review
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.practice.verdict import verdict
from cribbage_qt.engine.match import CARD_GAMES, Match
from cribbage_qt.engine.moves import Throw
from cribbage_qt.engine.record import Deal, Record, turned_to
from cribbage_qt.engine.replay import taken_back
from cribbage_qt.engine.view import WIN_OR_LOSE
from cribbage_qt.model.coaching.practice import Course, Practice
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.storage.saved_game import SavedGame, against
from cribbage_qt.storage.steps import finish
from tests.helpers import card, cards
from tests.model.past.test_history import filled
from tests.model.playing import reach
from tests.past_games import between, finished, lost, opened, stock, won

SIX = cards("2C 2D 3H 5S 6C QD")


def on_a_card(session):
    """Pone, at 78 to 106, is near the skunk line. It gives the hint, and the plain best throw."""
    deal = Deal((SIX, cards("9C 9D KH KS 7C AD")), card("4D"))
    record = Record(1, (deal,), scores=(78, 106), seed="card")
    match = Match(CARD_GAMES, True, card=True)
    session.games.begin(SavedGame(record, against("random"), match=match))
    reach(session, Waiting.THROW)
    view = session.feed.view
    hint, plain = advise(view).best, advise(view._replace(stakes=WIN_OR_LOSE)).best
    assert hint != plain
    return hint, plain


def first_throws(qtbot, session):
    reach(session, Waiting.OVER)
    insights = Insights(filled(qtbot, opened(session)), session.store)
    examples = list(insights.examples(99, least=Mark.GOOD))
    return [one for one in examples if one.deal == 1 and one.position.must_throw]


def test_the_hints_throw_is_no_error_in_the_insights(start, qtbot):
    session = start()
    hint, _ = on_a_card(session)
    session.feed.move(Throw(hint))
    assert first_throws(qtbot, session) == []


def test_an_error_is_shown_and_set_again_at_the_stakes_that_made_it_one(start, qtbot):
    session = start()
    hint, _ = on_a_card(session)
    worst = advise(session.feed.view).options[-1].cards
    session.feed.move(Throw(worst))
    (example,) = first_throws(qtbot, session)
    assert advise(example.position).best == hint
    practice = Practice(session.store, session.settings, session.background, session)
    practice.take_mistakes([example])
    position = practice.next(Course.MISTAKE).position
    ranks = [held for held in position.cards if held.rank in {one.rank for one in hint}]
    assert position.stakes == example.position.stakes
    assert verdict(position, Throw(tuple(ranks[-2:]))).right


def test_the_history_and_the_review_share_one_review_from_any_seat(start, home, qtbot, monkeypatch):
    asked, real = [], review.review
    monkeypatch.setattr(review, "review", lambda *given: asked.append(given[:2]) or real(*given))
    match, games = Match(5, True), [between(record, 2, 1) for record in (won(), lost(1))]
    for game in games:
        game.match = match
    stock(home, *games)
    session, reviews = start(), []
    grade = filled(qtbot, opened(session)).games[2].grade
    stakes = session.games.stakes_in(lost(1), 1)
    assert stakes == match.stakes((2, 0), 1) != match.stakes((0, 0), 1)
    session.reviews.request(turned_to(1, lost(1)), reviews.append, stakes=stakes)
    qtbot.waitUntil(lambda: bool(reviews), timeout=60_000)
    assert asked.count((turned_to(1, lost(1)), stakes)) == 1 and len(asked) == 2
    assert (grade.own_loss, grade.luck) == (reviews[0].loss[0], reviews[0].luck)


def test_a_game_keeps_its_stakes_when_an_earlier_one_is_deleted(start, home):
    match = Match(5, True)
    stock(home, finished(won(), match=match), finished(lost(1), match=match))
    session = start()
    history = opened(session)
    assert finish(history.delete([history.games[1]]))
    assert session.games.stakes_in(lost(1), 0) == match.stakes((2, 0), 0)


def test_the_deals_that_are_over_in_a_waiting_game_are_reviewed_at_its_stakes(start, home):
    match = Match(CARD_GAMES, True, card=True)
    stock(home, SavedGame(taken_back(won(), [0]), against("easy"), match=match))
    session = start()
    session.games.new_game("easy")
    shown = opened(session).record_of(1)
    assert session.games.stakes_in(shown, 0) == match.stakes((0, 0), 0) != WIN_OR_LOSE
