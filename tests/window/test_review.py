import re
import threading
from functools import cache
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QStyleOptionViewItem
from shiboken6 import isValid

from cribbage_qt.analysis import review as reviewing
from cribbage_qt.analysis.advice import Mark, advise
from cribbage_qt.analysis.review.findings import Occasion
from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Counting, Record
from cribbage_qt.engine.rules import SHORT
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.review.badges import draw_badge
from cribbage_qt.views.text.names import card_signs
from tests.ai import other_forms
from tests.helpers import SAMPLES, cards, one_deal
from tests.past_games import played
from tests.window.tables import figures, headline, hold, press, prompt

Key, LEFT, PLAIN = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
FIVES, BEST = cards("5D 5H"), cards("2C 9D")


@cache
def two_blunders(**record):
    """Pone throws two fives to the dealer, and then pegs carelessly."""
    pone, dealer = "JC KS 2C 9D 5H 5D", "TD 2H 7S 8S 3C 4C"
    return one_deal(pone, dealer, "AH", "9D TD 2C 8S 2H KS 7S JC", **record)[0].record


@cache
def two_deals():
    record = record_file.read(SAMPLES / "finished.crib")
    return record._replace(deals=record.deals[:2])


@pytest.fixture
def session(window):
    return window.session


@pytest.fixture
def settle(qtbot, session):
    """Waits for whatever has been asked of the coach's thread."""
    return lambda: qtbot.waitUntil(lambda: not session.busy, timeout=60_000)


@pytest.fixture
def open_review(window, settle):
    def open_(record, size=(1280, 800)):
        window.resize(*size)
        window.places.review(record)
        settle()
        QApplication.processEvents()
        return window.trail.page

    return open_


def click(widget, point=None):
    window = widget.window()
    at = widget.mapTo(window, widget.rect().center() if point is None else point)
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, at)


def spot(window, card):
    rect = window.table.cloth.poses[card].rect
    return QPointF(rect.left() + rect.width() / 5, rect.center().y()).toPoint()


def drag(window, card, target):
    handle = window.window().windowHandle()
    start, end = (
        window.table.mapTo(window.window(), at) for at in (spot(window, card), target.toPoint())
    )
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(handle, (start + end) / 2)
    QTest.mouseRelease(handle, LEFT, PLAIN, end)


def choose(window, text):
    buttons = [button for button in window.notes.buttons if button.isVisible()]
    (button,) = (button for button in buttons if button.text().replace("&", "") == text)
    QApplication.processEvents()
    click(button)


def moments_of(rows):
    return [row.moment for row in rows]


def face_up(window):
    return {pose.face for pose in window.table.cloth.poses.values()} - {None}


def marked(window, test):
    poses = window.table.cloth.poses
    return tuple(sorted(key for key in poses if isinstance(key, Card) and test(poses[key])))


def note(window):
    return window.notes.note.text


def list_of(window, title):
    window.decisions.whose.setCurrentText(title)
    return window.decisions.table.figures.rows


def all_the_words(window):
    table = window.decisions.table
    columns = [c for n, c in enumerate(table.figures.columns) if not table.isColumnHidden(n)]
    cells = [column.text(row) for column in columns for row in table.figures.rows]
    summary = window.summary.verdict.text(), window.summary.headline.text()
    graph = window.story.standing(window.graph.value())
    return " | ".join([*summary, prompt(window), note(window), graph, *cells])


def test_it_opens_on_ones_own_three_costliest_moments(open_review):
    window = open_review(played(3, (70, 75))[0].record)
    own = [decision for decision in window.story.review.decisions if decision.player == 0]
    listed = moments_of(window.decisions.table.figures.rows)
    shown = [(d.mark, d.loss) for d in own if d.moment in listed]
    assert len(shown) == len(listed) == 3
    assert min(shown) >= max((d.mark, d.loss) for d in own if d.moment not in listed)
    opened = window.story.decisions[window.graph.value()]
    assert (opened.mark, opened.loss) == max(shown)


def test_numbers_come_on_request_in_one_unit_and_the_choice_is_kept(open_review, session, settle):
    window = open_review(two_blunders())
    worst = window.story.costliest[0]
    assert not re.search(r"%|\d\.\d", all_the_words(window))
    window.decisions.numbers.setFocus()
    press(window, Key.Key_Down)
    settle()
    assert f"gives away {worst.points:.1f} points" in prompt(window)
    assert "%" not in all_the_words(window)
    press(window, Key.Key_Down)
    settle()
    assert f"wins {100 * worst.loss:.1f}% less often" in prompt(window)
    assert f"{100 * window.story.review.loss[0]:.0f}%" in window.summary.verdict.text()
    assert not re.search(r"\d\.\d(?!%)", all_the_words(window))
    assert session.settings.now.numbers == "chance"


def test_a_decision_with_nothing_at_stake_gets_no_grade(open_review, settle):
    deal = "JC KS 2C 9D 5H 5D", "TD 2H 7S 8S 3C 4C", "AH"
    window = open_review(one_deal(*deal, scores=(20, 120))[0].record)
    (theirs,) = (decision for decision in window.story.review.decisions if decision.player == 1)
    assert theirs.moment not in moments_of(list_of(window, "Everybody’s decisions"))
    window.graph.setValue(theirs.moment)
    settle()
    assert prompt(window) == "Nothing was at stake." and "Best" not in window.notes.note.title


def test_each_grade_has_its_own_colour_and_its_own_shape(qapp):
    colours, shapes = set(), []
    for mark in Mark:
        image = QImage(40, 40, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_badge(painter, QPointF(20, 20), 16, mark)
        colours.add(image.pixel(20, 20))
        shapes.append({(x, y) for x in range(40) for y in range(40) if image.pixel(x, y)})
    assert len(colours) == len(Mark)
    assert all(len(a ^ b) > len(a | b) / 8 for a, b in combinations(shapes, 2))


def test_a_review_opens_on_the_worst_decision_with_its_verdict_and_reason(open_review):
    window = open_review(two_blunders())
    found = reviewing.review(two_blunders())
    assert "Your throws have most to gain: see deal 1." in window.summary.verdict.text()
    assert [luck for _, luck in window.summary.bars.parts] == pytest.approx(
        (*found.cards, found.left_over), abs=0.02
    )
    assert headline(window) == f"You throw {card_signs(FIVES)}"
    assert prompt(window).startswith("Blunder") and card_signs(BEST) in prompt(window)
    assert marked(window, lambda pose: pose.glow is Glow.LIT and pose.lifted) == BEST
    assert marked(window, lambda pose: pose.glow is Glow.WRONG) == FIVES
    assert f"Throw {card_signs(BEST)}. You keep" in note(window)
    assert [decision.chosen for decision in window.decisions.table.selected] == [FIVES]


def test_a_click_on_the_graph_shows_the_table_at_that_moment(open_review):
    window = open_review(two_deals())
    moments, deal = window.story.review.moments, two_deals().deals[1]
    dealt = next(n for n, m in enumerate(moments) if (m.step, m.deal) == (Occasion.DEAL, 2))
    click(window.graph, QPoint(round(window.graph.point(dealt).x()), window.graph.height() - 4))
    assert window.graph.value() == dealt
    assert face_up(window) == {*deal.hands[0], *deal.hands[1]}
    assert figures(window) == window.story.view(window.story.decisions[dealt + 2]).scores
    worst = window.story.costliest[0]
    click(window.graph, window.graph.badge(worst.moment).toPoint())
    assert moments_of(window.decisions.table.selected) == [worst.moment]


def test_the_keys_step_by_moment_decision_and_deal(open_review):
    window = open_review(two_deals())
    found = window.story.review
    list_of(window, "Everybody’s decisions")
    second_deal = next(n for n, moment in enumerate(found.moments) if moment.deal == 2)
    last = len(found.moments) - 1
    for key, moment in (
        (Key.Key_Home, 0),
        (Key.Key_Left, 0),
        (Key.Key_Right, 1),
        (Key.Key_Down, 2),
        (Key.Key_Down, 3),
        (Key.Key_Down, 5),
        (Key.Key_Up, 3),
        (Key.Key_PageDown, second_deal),
        (Key.Key_End, last),
        (Key.Key_Down, last),
        (Key.Key_PageUp, second_deal),
    ):
        press(window, key)
        assert window.graph.value() == moment
    click(window.back)
    assert window.graph.value() == second_deal - 1


@pytest.mark.parametrize(
    "record",
    [
        Record(0),
        record_file.read(SAMPLES / "muggins.crib"),
        one_deal("JC KS 2C 9D 5H 5D", "TD 2H 7S 8S 3C 4C", "JH", scores=(120, 119))[0].record,
        two_blunders(counting=Counting.MUGGINS),
    ],
    ids=["no deals", "muggins", "his heels", "waiting for a claim"],
)
def test_every_moment_of_any_record_is_shown_and_explained(open_review, settle, record):
    window = open_review(record)
    press(window, Key.Key_Home)
    for _ in window.story.review.moments:
        settle()
        assert headline(window) and prompt(window) and note(window)
        press(window, Key.Key_Right)
    assert not window.forward.isEnabled()


def test_the_list_picks_a_decision_and_can_be_narrowed_to_ones_own_errors(open_review, settle):
    window = open_review(two_deals())
    table, found = window.decisions.table, window.story.review
    window.decisions.whose.setFocus()
    press(window, Key.Key_Up)
    assert moments_of(table.figures.rows) == moments_of(d for d in found.decisions if d.at_stake)
    press(window, Key.Key_Down)
    press(window, Key.Key_Down)
    assert moments_of(table.figures.rows) == moments_of(found.costly(0))
    click(table.viewport(), table.visualRect(table.figures.index(0, 0)).center())
    settle()
    assert window.graph.value() == found.costly(0)[0].moment
    assert card_signs(found.costly(0)[0].best) in note(window)


def test_a_retry_hides_the_answer_until_the_player_finds_it_by_mouse(open_review, settle):
    window = open_review(two_blunders())
    click(window.retry_button)
    QApplication.processEvents()
    assert face_up(window) == set(two_blunders().deals[0].hands[0])
    assert not (window.graph.isVisible() or window.decisions.isVisible())
    assert not marked(window, lambda pose: pose.glow)
    assert not window.ranking.figures.rows

    for card in FIVES:
        assert not window.table.button.isEnabled()
        click(window.table, spot(window, card))
    click(window.table.button)
    settle()
    assert headline(window) == "That is what you did in the game"
    assert f"Throwing {card_signs(BEST)}" not in note(window)
    assert [row.cards for row in window.ranking.figures.rows] == [FIVES]

    drag(window, BEST[0], QPointF(5, 5))
    assert not window.table.cloth.snapshot.marks.picked
    for card in BEST:
        drag(window, card, window.table.cloth.geometry.cribs[1].center())
    settle()
    assert headline(window) == "Well found: that is the best move"
    assert note(window).count(f"Throw {card_signs(BEST)}. You keep") == 1
    assert window.ranking.figures.rows[0].cards == BEST

    choose(window, "Next Position")
    decision = window.story.review.costly(0)[1]
    view = window.story.view(decision)
    assert face_up(window) == {*view.hand, *view.plays, view.starter}
    click(window.table, spot(window, decision.best[0]))
    settle()
    assert headline(window).startswith("Well found")

    click(window.retry_button)
    assert window.graph.isVisible() and window.graph.value() == decision.moment


@pytest.mark.parametrize(("claim", "cost"), [(2, "6.0"), (9, "4.0")])
def test_a_loss_to_muggins_is_among_the_errors_and_can_be_retried(
    open_review, session, claim, cost
):
    session.settings.change(numbers="points")
    deal = "KC 9H 8S 7D QC 2S", "6D AS AH 2C 9C KD", "4D", "KC 6D 9H AS AH 2C 8S 7D"
    window = open_review(one_deal(*deal, (claim,), counting=Counting.MUGGINS)[0].record)
    row = list_of(window, "All your errors")[-1]
    assert (row.player, row.cost, row.chosen) == (0, cost, cards("7D 8S 9H KC"))
    listed, cell = window.decisions.table, QStyleOptionViewItem()
    better = listed.figures.index(listed.figures.rowCount() - 1, 5)
    listed.itemDelegateForIndex(better).initStyleOption(cell, better)
    assert cell.text == better.data(Qt.ItemDataRole.AccessibleTextRole) == f"5, not {claim}"
    click(window.retry_button)
    for _ in window.story.errors[1:]:
        choose(window, "Skip")
    for digit, said in ((Key.Key_4, "There is more than 4"), (Key.Key_5, "Right: it scores 5")):
        press(window, digit)
        press(window, Key.Key_Return)
        assert note(window).startswith(said)


def test_a_retry_can_be_played_to_its_end_by_keyboard(open_review, settle, qtbot):
    window = open_review(two_blunders())
    costly = window.story.review.costly(0)
    # A button pressed by its shortcut stays down for a moment.
    with qtbot.waitSignal(window.retry_button.clicked):
        press(window, Key.Key_R, Qt.KeyboardModifier.AltModifier)
    for key in (Key.Key_Return, Key.Key_Space, Key.Key_9, Key.Key_Return):
        press(window, key)
    settle()
    assert headline(window).startswith("Well found")
    for decision in costly[1:]:
        press(window, Key.Key_Return)
        advice = advise(window.story.view(decision))
        choose(window, "Show Me")
        settle()
        assert headline(window) == f"The best move is {card_signs(advice.best)}"
        assert marked(window, lambda pose: pose.glow is Glow.LIT and pose.lifted) == advice.best
    press(window, Key.Key_Return)
    assert note(window) == f"You got 1 of the {len(costly)} at the first try."
    press(window, Key.Key_Escape)
    assert window.isVisible() and window.graph.isVisible()
    press(window, Key.Key_Escape)
    assert not window.isVisible()


def test_escape_puts_back_a_card_then_leaves_the_retry_and_if_held_goes_no_further(open_review):
    window = open_review(two_blunders())
    click(window.retry_button)
    press(window, Key.Key_9)
    press(window, Key.Key_Escape)
    assert window.retry.running and not window.table.playback.marks.picked
    press(window, Key.Key_Escape)
    hold(window, Key.Key_Escape)
    assert window.isVisible() and window.graph.isVisible() and not window.retry.running


def test_a_held_enter_does_not_skip_the_answer(open_review, settle):
    window = open_review(two_blunders())
    click(window.retry_button)
    choose(window, "Show Me")
    settle()
    hold(window, Key.Key_Return)
    assert headline(window).startswith("The best move is")


def test_a_game_without_mistakes_has_nothing_to_retry(open_review):
    record = one_deal("5H 5D JC KS 2C 9D", "TD 2H 7S 8S 3C 4C", "AH")[0].record
    window = open_review(record)
    assert [d.mark for d in window.story.review.decisions if d.player == 0] == [Mark.BEST]
    assert not window.retry_button.isEnabled()


def test_a_review_is_made_once_and_off_the_windows_thread(open_review, monkeypatch):
    threads, review = [], reviewing.review

    def watched(record, *options):
        threads.append(threading.current_thread())
        return review(record, *options)

    monkeypatch.setattr(reviewing, "review", watched)
    assert open_review(two_blunders()).story.review == open_review(two_blunders()).story.review
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


def test_a_review_that_gives_way_to_another_takes_no_answer(qtbot, window, open_review):
    window.places.review(two_deals())
    first = window.trail.page
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_PageDown):
        press(window, key)
    assert open_review(two_blunders()).story and first.story is None
    qtbot.waitUntil(lambda: not isValid(first))


def test_the_headline_has_the_score_and_the_skunk(open_review):
    game = played(0, (120, 70))[0]
    said = open_review(game.record).summary.headline.text()
    assert said.startswith("You win!") and said.endswith(f"121 to {game.scores[1]}: a skunk!")


def test_it_fits_the_smallest_window_with_long_names_as_plain_text(open_review, session):
    session.settings.change(numbers="chance")
    names = "<b>" + "W" * 37, "<i>{0}&" + "M" * 33
    window = open_review(two_deals()._replace(players=names), size=(900, 520))
    assert window.window().size().toTuple() == (900, 520)
    assert "<i>{0}&" in window.summary.verdict.text()
    assert window.summary.verdict.textFormat() is Qt.TextFormat.PlainText
    list_of(window, "Everybody’s decisions")
    press(window, Key.Key_Home)
    press(window, Key.Key_Down)
    assert headline(window).startswith("<i>{0}&")
    assert "&lt;i&gt;{0}&amp;" in window.notes.title.text()
    assert window.table.width() >= 450 and window.table.height() >= 240
    assert not window.decisions.table.horizontalScrollBar().isVisible()


@pytest.mark.parametrize(("paper", "ink"), [("#ffffff", "#000000"), ("#1e1e1e", "#ffffff")])
def test_the_graph_draws_each_chance_in_the_palettes_ink(open_review, paper, ink):
    graph, palette = open_review(two_blunders()).graph, QPalette()
    palette.setColor(QPalette.ColorRole.Base, QColor(paper))
    palette.setColor(QPalette.ColorRole.Text, QColor(ink))
    graph.setPalette(palette)
    image, at = graph.grab().toImage(), ((graph.point(0) + graph.point(1)) / 2).toPoint()
    line = [image.pixelColor(at.x(), at.y() + dy).lightness() for dy in (-1, 0, 1)]
    assert min(abs(lightness - QColor(ink).lightness()) for lightness in line) < 60
    assert image.pixelColor(4, graph.height() // 2) == QColor(paper)


def test_a_screen_reader_finds_the_graph_the_luck_and_the_table(open_review):
    window = open_review(two_blunders())
    graph = QAccessible.queryAccessibleInterface(window.graph)
    assert graph.role() is QAccessible.Role.Slider
    assert graph.text(QAccessible.Text.Name) == "Your chance of winning"
    assert "That is a blow." in graph.text(QAccessible.Text.Description)
    assert "Starters" in window.summary.bars.accessibleDescription()
    named = [widget.accessibleName() for widget in window.table.findChildren(QLabel)]
    assert any(name.startswith("Your hand: 2 of clubs") for name in named)


@pytest.mark.parametrize("rules", [SHORT, *other_forms.OTHER_FORMS], ids=lambda rules: rules.name)
def test_a_game_of_another_form_is_stepped_through_and_its_errors_retried(
    open_review, settle, rules
):
    window = open_review(other_forms.played(rules, "random", 1, to_go=14))
    QTest.keyClick(window.graph, Key.Key_Home)
    for number in range(1, len(window.story.review.moments)):
        QTest.keyClick(window.graph, Key.Key_Right)
        assert window.graph.value() == number
    settle()
    click(window.retry_button)
    click(window.notes.buttons[0])
    settle()
    advice = advise(window.story.view(window.story.errors[0]))
    assert [row.cards for row in window.ranking.figures.rows] == [o.cards for o in advice.options]
