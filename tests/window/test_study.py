import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.board import board_position, par_holes
from cribbage_qt.analysis.explanations.board_position import working
from cribbage_qt.engine.calls import english
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.formats.position_line import dumps, loads
from cribbage_qt.engine.position import Task, position_of
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.view import View
from cribbage_qt.model.coaching.picking import Part
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.study.deck_grid import CARDS
from cribbage_qt.views.text.names import card_signs
from tests.ai.other_forms import to_throw
from tests.helpers import cards
from tests.past_games import played
from tests.window.drilling import User
from tests.window.tables import choose, open_deal

SIX = tuple(sorted(cards("5H 5D 5C JS 2C 9D")))
LINE = "4H 5D 6C JS, pone, scores 108-112, starter 2C, thrown 9H KD, plays 4H 9S"


@pytest.fixture
def user(window, qtbot):
    return User(window, "study")


@pytest.fixture
def page(user):
    return user.window.places.study_page


def pick(user, text):
    deck = user.window.places.study_page.deck
    for card in (cards(word)[0] for word in text.split()):
        button = deck.buttons[CARDS.index(card)]
        user.click(button, button.rect().center() / 2)


def play_out(user, keys):
    table, game = user.page.table, user.window.places.playing_page.game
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
    user.type("S")
    user.use(page.play, keys=True)
    game = user.window.places.playing_page.game
    assert (game.feed.live.saved.level, position_of(game.feed.view)) == ("hard", page.position)
    play_out(user, keys=True)
    assert window.feed.live.game == before
    assert window.session.store.latest().id == window.feed.live.saved.id


def test_a_position_is_picked_and_played_on_by_mouse(window, user, page):
    user.click(page.tasks, page.tasks.tabRect(2).center())
    choose(page.situation.dealer, "Their crib")
    pick(user, "4H 5D 6C JS 2C 4H")
    assert "opponent" in page.said
    assert not page.play.isEnabled()
    pick(user, "9S")
    user.click(page.slots.headings[Part.THROWN])
    pick(user, "9H KD")
    for box, score in zip(page.situation.scores, (108, 112), strict=False):
        box.setValue(score)
    user.settle()
    assert page.entry.text() == LINE
    user.click(page.play)
    table = user.page.table
    assert table.playback.state.scores == (108, 112)
    play_out(user, keys=False)
    user.click(table.review)
    assert user.page.record == user.window.places.playing_page.game.feed.live.game.record
    user.go("back")
    user.click(table.button)
    assert position_of(user.window.places.playing_page.game.feed.view) == page.position
    user.click(user.window.places.playing_page.notes.buttons[1])
    assert page.isVisible()


def test_a_position_among_partners_is_valued_and_played_on(user, page):
    user.type("4H 5D 6C JS, dealer at 2, scores 117-119, cut 2C, plays 9S, game partners\n")
    assert (page.situation.form.rules.name, page.situation.dealer.currentText()) == (
        "partners",
        "Partner’s crib",
    )
    assert len(page.worth.options) == 4
    user.click(page.play)
    assert user.page.table.playback.state.laid_by(3) == cards("9S")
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
        ("5H <b>", "“b” is not a card"),
        ("5 5 X", "Which ten-card"),
        ("5H 5h", "The 5 of hearts is there twice"),
        ("5H K", "The king has no suit"),
        ("5 5 5 5 5", "The 5 is there five times"),
        ("3 4 5 6 7, their crib, game partners", "Say who dealt"),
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
    User(window, "study")
    assert Assist.HINT not in window.feed.live.saved.assists()
    user = User(window, "this position")
    assert user.window.places.study_page.position == position_of(window.feed.view)
    assert Assist.HINT in window.feed.live.saved.assists()
    dealt = set()
    for _ in range(3):
        user.click(user.window.places.study_page.play)
        dealt.add(frozenset(user.window.places.playing_page.game.feed.live.game.deal.hands[1]))
        user.click(user.window.places.playing_page.notes.buttons[1])
    assert len(dealt - {frozenset(window.feed.live.game.deal.hands[1])}) == 3


def test_in_the_show_it_is_the_hand_on_the_table_and_none_to_come(window, robot, qtbot):
    robot.reach(Waiting.SHOW)
    page = User(window, "this position").page
    assert (page.position.task, page.play.isEnabled()) == (Task.PEG, True)
    window.feed.proceed()
    User(window, "this position")
    assert page.position == position_of(window.playback.state.shown)


def test_every_moment_of_a_review_opens(window, qtbot):
    record = played(1, (100, 103))[0].record
    window.places.review(record)
    user = User(window)
    review, moves = user.page, list(decisions(record))
    qtbot.waitUntil(lambda: review.story is not None, timeout=60_000)
    for moment in range(1, review.graph.maximum() + 1):
        position = review.story.position(moment)
        assert loads(dumps(position)) == position
    moment, decision = list(review.story.decisions.items())[2]
    review.graph.setValue(moment)
    user.click(review.study)
    assert user.page.position == position_of(moves[decision.number].view)


def test_the_board_note_comes_on_request_and_follows_each_choice(window, robot, qtbot):
    board, note = window.table.cloth.board, window.play.par
    robot.reach(Waiting.THROW)
    assert (board.par, note.isVisible()) == ((), False)
    window.menus.actions["par"].trigger()
    for waiting in (Waiting.THROW, Waiting.PLAY) * 2:
        robot.reach(waiting)
        qtbot.waitUntil(lambda: not window.session.analyst.busy)
        view = window.feed.view
        assert board.par == [par_holes(seat == view.dealer_at, view.rules) for seat in (0, 1)]
        assert working(board_position(view), english) in note.text()
    window.menus.actions["par"].trigger()
    assert (board.par, note.isVisible()) == ((), False)


def test_the_board_note_does_not_count_a_hand_for_someone_who_counts_their_own(
    window, robot, qtbot
):
    window.settings.change(par=True)
    window.menus.actions["count"].trigger()
    for waiting, figures in ((Waiting.THROW, True), (Waiting.PLAY, False)):
        robot.reach(waiting)
        qtbot.waitUntil(lambda: not window.session.analyst.busy)
        assert ("ordinary cards" in window.play.par.text()) == figures


def test_escape_goes_back_from_playing_on(user, page):
    user.type(LINE + "\n")
    user.click(page.play)
    assert not page.isVisible()
    user.press(Qt.Key.Key_Escape)
    assert page.isVisible()


def throws(page):
    return page.options.throws.figures.rows


def column(page, section):
    model = page.options.throws.model()
    return [model.index(row, section).data() for row in range(model.rowCount())]


def test_my_hand_opens_as_it_was_dealt_with_my_throw_chosen_and_is_then_no_hint(window, robot):
    open_deal(robot, "2C 5H 9D JS 5C 5D", "6D AS AH 2S 9C KD", plays="JS 6D", scores=(52, 47))
    user = User(window)
    user.click((page := user.go("study")).this_hand)
    assert throws(page) == evaluate.throws(View(False, (52, 47), SIX))
    assert page.options.selected == cards("5C 5D")
    assert f"Throwing {card_signs(cards('5C 5D'))}" in page.said
    assert not window.feed.saved.assists()


def test_six_cards_are_picked_by_mouse_and_a_seventh_is_refused(user, page):
    user.window.resize(900, 520)
    user.settle()
    pick(user, spell(SIX))
    assert throws(page) == evaluate.throws(View(True, (0, 0), SIX))
    assert not page.options.throws.horizontalScrollBar().isVisible()
    pick(user, "AS")
    assert "put it back" in page.said
    assert {button.card for button in page.deck.buttons if button.isChecked()} == set(SIX)
    user.click(page.slots.rows[Part.CARDS].buttons[0])
    assert (page.said, throws(page), page.charts.spread.bars) == ("Pick one more card.", [], ())


def test_cards_are_picked_from_the_deck_by_keyboard_with_a_ring_on_each(user, page):
    first, second = page.deck.buttons[:2]
    plain = second.grab().toImage()
    user.tab_to(first)
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Right):
        user.press(key)
    assert second.grab().toImage() != plain
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        user.press(key)
    assert page.position.cards == cards("AS 2H")


@pytest.mark.parametrize("typed", ["5h-5d-2c-9d (5c-js) 86-94*", "5-5-2-9 (5-j) 86-94*"])
def test_a_typed_star_scores_and_throw_set_the_crib_the_scores_and_the_row(user, page, typed):
    user.type(typed)
    assert (page.position.scores, page.situation.dealer.currentText()) == ((86, 94), "Their crib")
    assert [card.rank for card in page.options.selected] == [5, 11]
    assert ("Suits were picked" in page.said) == ("h" not in typed)


def test_only_the_last_of_several_quick_changes_is_answered(user, page):
    user.type(spell(SIX))
    user.window.session.analyst.ask((release := threading.Event()).wait, bool)
    for box, score in zip(page.situation.scores, ("118", "115"), strict=False):
        box.selectAll()
        QTest.keyClicks(box, score)
    assert throws(page) == []
    release.set()
    user.settle()
    assert throws(page) == evaluate.throws(View(True, (118, 115), SIX))


def test_the_throws_sort_and_keep_their_choice_and_the_charts_follow(user, page, qtmodeltester):
    user.type(spell(SIX))
    table, by_starter, spread = page.options.throws, page.charts.by_starter, page.charts.spread
    qtmodeltester.check(table.model())
    assert (by_starter.bars[4].figure, spread.bars[-1].name) == ("29", "29")
    QTest.keyClick(spread, Qt.Key.Key_End)
    assert spread.caption == "Exactly 29: 2%. At least 29: 2%."
    user.tab_to(table)
    user.press(Qt.Key.Key_Down)
    (second,), header = table.selected, table.horizontalHeader()
    assert sum(int(bar.name) * bar.value for bar in spread.bars) == pytest.approx(second.hand)
    for falling in (True, False):
        user.click(header, QPoint(header.sectionViewportPosition(3) + 20, 8))
        most = list(map(int, column(page, 3)))
        assert (most, table.selected) == (sorted(most, reverse=falling), [second])


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_a_throw_of_any_form_is_valued_and_its_parts_add_up(user, page, rules):
    view = to_throw(rules, spell(SIX[: rules.dealt]), rules.seats - 1, (7, 9, 11)[: rules.sides])
    user.window.places.study(position_of(view))
    user.settle()
    assert throws(page) == evaluate.throws(view)
    *parts, total = (float(column(page, n)[0].replace("−", "-")) for n in (4, 5, 6, 7))
    assert sum(parts) == pytest.approx(total, abs=0.16)


def test_a_skunk_can_be_played_for_and_the_stakes_outlast_new_cards(user, page):
    choose(page.situation.stakes, "Going for a skunk")
    user.tab_to(page.entry)
    user.type(f"{spell(SIX)} 110-80")
    table = page.options.throws
    assert page.worth.view.stakes.skunk_for == 2 and not table.isColumnHidden(9)
    assert column(page, 9)[0] == f"{100 * throws(page)[0].skunks.given:.0f}%" != "0%"
    choose(page.situation.stakes, "A win is a win")
    user.settle()
    assert table.isColumnHidden(9) and "stakes" not in page.entry.text()


def test_each_example_is_a_whole_position(user, page):
    for example in page.examples.findChildren(type(page.clear)):
        user.click(example)
        assert page.worth is not None and not page.examples.isVisible()
        user.click(page.clear)
