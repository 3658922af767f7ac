import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.par_holes import board_position, par_holes
from cribbage_qt.engine.formats.position_line import dumps, loads
from cribbage_qt.engine.position import Task, position_of
from cribbage_qt.engine.replay import decisions
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.explorer.deck_grid import CARDS
from cribbage_qt.views.position.picking import Part
from cribbage_qt.views.position.window import PositionWindow
from cribbage_qt.views.review.window import ReviewWindow
from cribbage_qt.views.text.board_position import advice
from tests.helpers import cards
from tests.past_games import played
from tests.window.drilling import User

LINE = "4H 5D 6C JS, pone, scores 108-112, starter 2C, thrown 9H KD, plays 4H 9S"


@pytest.fixture
def user(window, qtbot):
    return User(window, "any position", PositionWindow, qtbot)


@pytest.fixture
def page(user):
    return user.window.set_up


def pick(user, text):
    deck = user.window.set_up.deck
    for card in (cards(word)[0] for word in text.split()):
        button = deck.buttons[CARDS.index(card)]
        user.click(button, button.rect().center() / 2)


def play_out(user, keys):
    table, game = user.window.playing.table, user.window.game
    while (waiting := table.playback.waiting) is not Waiting.OVER:
        assert not table.playback.state.hands[1] or table.playback.state.shown
        if waiting in (Waiting.THROW, Waiting.PLAY):
            user.move(table, game.feed.view.moves[0].cards, keys)
        else:
            user.press(Qt.Key.Key_Return) if keys else user.click(table.button)


def test_a_position_is_typed_in_and_played_on_by_keyboard(window, user, page):
    before = window.feed.live.game
    user.type(LINE.lower() + "\n")
    assert dumps(page.position) == LINE
    assert sorted(row.cards[0] for row in page.options.plays.figures.rows) == [*cards("5D 6C JS")]
    assert page.said.startswith("The count is 13. Play the")
    user.tab_to(page.level)
    user.type("H")
    user.use(page.play, keys=True)
    game = user.window.game
    assert (game.feed.live.saved.level, position_of(game.feed.view)) == ("hard", page.position)
    play_out(user, keys=True)
    assert window.feed.live.game == before
    assert window.session.store.latest().id == window.feed.live.saved.id


def test_a_position_is_picked_and_played_on_by_mouse(window, user, page):
    user.click(page.tasks, page.tasks.tabRect(2).center())
    user.click(page.situation.their_crib)
    pick(user, "4H 5D 6C JS 2C 4H")
    assert "opponent" in page.said
    assert not page.play.isEnabled()
    pick(user, "9S")
    user.click(page.places.headings[Part.THROWN])
    pick(user, "9H KD")
    for box, score in zip(page.situation.scores, (108, 112), strict=False):
        box.setValue(score)
    user.settle()
    assert page.entry.text() == LINE
    user.click(page.play)
    table = user.window.playing.table
    assert table.playback.state.scores == (108, 112)
    play_out(user, keys=False)
    user.click(table.review)
    assert window.findChild(ReviewWindow).record == user.window.game.feed.live.game.record
    user.click(table.button)
    assert position_of(user.window.game.feed.view) == page.position
    user.click(user.window.playing.back)
    assert page.isVisible()


def test_a_position_among_partners_is_valued_and_played_on(user, page):
    user.type("4H 5D 6C JS, dealer at 2, scores 117-119, cut 2C, plays 9S, game partners\n")
    assert (page.situation.rules.name, page.situation.dealer.currentText()) == (
        "partners",
        "Partner’s crib",
    )
    assert len(page.worth.options) == 4
    user.click(page.play)
    assert user.window.playing.table.playback.state.laid_by(3) == cards("9S")
    play_out(user, keys=False)


def test_a_position_is_typed_as_a_forum_writes_it_and_a_wrong_count_is_named(user, page):
    user.type("4H-5D-6C-JS (9H-KD) with a 2C cut, 108-112*, plays 4H (4) 9S (13)\n")
    assert dumps(page.position) == LINE
    assert page.said.startswith("The count is 13.")
    user.type(" 5D (19)\n")
    assert page.said == "The count after the 5D is 18, not 19."
    assert (page.worth, page.play.isEnabled()) == (None, False)


def test_six_cards_are_a_throw_and_five_a_count(user, page):
    user.type("5h 5d 6c 7s jd")
    assert page.said.startswith("It scores 12.")
    user.type(" kc")
    best = advise(page.worth.view).options
    assert page.options.throws.figures.rows == list(best)
    user.click(page.tasks, page.tasks.tabRect(2).center())
    assert (page.position.task, page.position.thrown) == (Task.PEG, best[0].cards)
    assert page.said == "Now pick the starter."


def test_a_cribs_flush_needs_the_starter(user, page):
    user.type("2h 4h 6h 8h + ks")
    assert page.worth.points == 4
    user.click(page.crib, QPoint(8, page.crib.height() // 2))
    assert page.worth.points == 0


def test_a_position_is_copied_and_pasted_as_one_line(user, page):
    QGuiApplication.clipboard().setText(f"  {LINE.replace('H', '♥')}\r\n")
    user.click(page.paste)
    user.click(page.copy)
    assert QGuiApplication.clipboard().text() == LINE
    user.click(page.clear)
    assert (page.position.seen, page.worth) == ((), None)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5h 5d zz", "“zz” is not a card"),
        ("5h 5d 6c 7s jd kc qc", "6 cards are needed, not 7"),
        ("5h 5d 6c 7s jd kc pone 130-2", "not 130"),
        ("4h 5d 6c js pone cut 2c plays 9s", "is not one of your cards"),
        ("4h 5d 6c js pone cut 2c plays 4h as 2s 3s 4s 5s 6s 7s 8s", "too many"),
        ("4h 5d 6c js pone cut 2c thrown as 2s 3s", "not 3"),
    ],
)
def test_a_position_that_cannot_be_is_named_and_keeps_what_was_typed(user, page, typed, cause):
    user.type(typed + "\n")
    assert cause in page.said
    assert (page.entry.text(), page.worth, page.play.isEnabled()) == (typed, None, False)


@pytest.mark.parametrize("waiting", [Waiting.THROW, Waiting.PLAY])
def test_the_games_own_position_opens_and_counts_as_a_hint(window, robot, qtbot, waiting):
    robot.reach(waiting)
    User(window, "any position", PositionWindow, qtbot)
    assert Assist.HINT not in window.feed.live.saved.assists()
    user = User(window, "this position", PositionWindow, qtbot)
    assert user.window.set_up.position == position_of(window.feed.view)
    assert Assist.HINT in window.feed.live.saved.assists()
    dealt = set()
    for _ in range(3):
        user.click(user.window.set_up.play)
        dealt.add(frozenset(user.window.game.feed.live.game.deal.hands[1]))
        user.click(user.window.playing.back)
    assert len(dealt - {frozenset(window.feed.live.game.deal.hands[1])}) == 3


def test_in_the_show_it_is_the_hand_on_the_table_and_none_to_come(window, robot, qtbot):
    robot.reach(Waiting.SHOW)
    page = User(window, "this position", PositionWindow, qtbot).window.set_up
    assert (page.position.task, page.play.isEnabled()) == (Task.PEG, True)
    window.feed.proceed()
    User(window, "this position", PositionWindow, qtbot)
    assert page.position == position_of(window.playback.state.shown)


def test_every_moment_of_a_review_opens(window, qtbot):
    record = played(1, (100, 103))[0].record
    window.coach.review(record)
    user = User(window, None, ReviewWindow, qtbot)
    review, moves = user.window, list(decisions(record))
    qtbot.waitUntil(lambda: review.story is not None, timeout=60_000)
    for moment in range(1, review.graph.maximum() + 1):
        position = review.story.position(moment)
        assert loads(dumps(position)) == position
    moment, decision = list(review.story.decisions.items())[2]
    review.graph.setValue(moment)
    user.click(review.study)
    assert window.findChild(PositionWindow).set_up.position == position_of(
        moves[decision.number].view
    )


def test_par_holes_are_marked_on_request_and_follow_the_deal(window, robot, qtbot):
    board = window.table.cloth.board
    robot.reach(Waiting.THROW)
    assert (board.par, window.par.isVisible()) == ((), False)
    window.menus.actions["par"].trigger()
    for number in (1, 2, 3):
        robot.play_until(lambda number=number: window.playback.state.number == number)
        qtbot.waitUntil(lambda: not window.session.analyst.busy)
        view = window.feed.view
        assert board.par == (par_holes(view.dealer), par_holes(not view.dealer))
        assert advice(board_position(view.scores, view.dealer))[0] in window.par.text()
    said = window.par.text()
    robot.reach(Waiting.SHOW)
    assert window.par.text() == said
    window.menus.actions["par"].trigger()
    assert (board.par, window.par.isVisible()) == ((), False)


def test_escape_goes_back_from_playing_on(user, page):
    user.type(LINE + "\n")
    user.click(page.play)
    assert not page.isVisible()
    user.press(Qt.Key.Key_Escape)
    assert page.isVisible()
