import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QWidget

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.formats.position_line import loads
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.view import View
from cribbage_qt.model.session import Session
from cribbage_qt.views.explorer.deck_grid import CARDS
from cribbage_qt.views.explorer.typing_in import Typed, read_typed
from cribbage_qt.views.explorer.window import ExplorerWindow
from cribbage_qt.views.text.names import card_signs
from tests.ai.other_forms import to_throw
from tests.helpers import card, cards

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
SIX = tuple(sorted(cards("5H 5D 5C JS 2C 9D")))


@pytest.fixture
def explore(qtbot):
    session, windows = Session(), []

    def opened(view=None, size=(1280, 800)):
        window = ExplorerWindow(session.analyst, session.settings, view, None)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        windows.append(window)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
        return settled(qtbot, window)

    opened.session = session
    yield opened
    for window in windows:
        window.close()
    session.close()


def settled(qtbot, window):
    if window.exploration.busy:
        qtbot.waitSignal(window.exploration.answered, timeout=60_000).wait()
    return window


def click_card(qtbot, window, name):
    """On the part of the card that shows above the next row."""
    button = window.deck.buttons[CARDS.index(card(name))]
    spot = button.mapTo(window, QPoint(button.width() // 2, button.height() // 4))
    qtbot.mouseClick(window.windowHandle(), LEFT, pos=spot)


def click_heading(qtbot, table, section):
    header = table.horizontalHeader()
    spot = QPoint(header.sectionViewportPosition(section) + header.sectionSize(section) // 2, 8)
    qtbot.mouseClick(header.viewport(), LEFT, pos=spot)


def options(window):
    return list(window.table.figures.rows)


def column(window, section):
    model = window.table.model()
    return [model.index(row, section).data() for row in range(model.rowCount())]


def test_it_opens_on_the_six_cards_crib_scores_and_throw_of_a_deal_in_play(explore):
    view = View(False, (52, 47), cards("5C 5D JS"), cards("5H"), cards("2C 9D"), card("KS"))
    window = explore(view)
    assert options(window) == evaluate.throws(View(False, (52, 47), SIX))
    assert window.situation.their_crib.isChecked()
    assert window.entry.text() == "2C 5C 5D 5H 9D JS"
    assert [button.card for button in window.hand.buttons] == list(cards("5C 5D 5H JS 2C 9D"))
    assert [column(window, n)[0] for n in (2, 4)] == ["14", "29"]
    assert column(window, 5)[0].startswith("−")


def test_a_poor_throw_already_made_is_the_one_shown(explore):
    window = explore(View(True, (0, 0), cards("2C 5H 9D JS"), thrown=cards("5C 5D")))
    assert window.table.selected[0].throw == cards("5C 5D")
    assert window.message.text().startswith(f"Throwing {card_signs(cards('5C 5D'))} wins")


def test_six_cards_are_picked_by_mouse_and_a_seventh_is_refused(explore, qtbot):
    window = explore(size=(900, 520))
    for name in map(str, SIX):
        assert options(window) == []
        click_card(qtbot, window, name)
    assert options(settled(qtbot, window)) == evaluate.throws(View(True, (0, 0), SIX))
    click_card(qtbot, window, "AS")
    assert "put it back" in window.message.text()
    assert {button.card for button in window.deck.buttons if button.isChecked()} == set(SIX)
    qtbot.mouseClick(window.hand.buttons[0], LEFT)
    assert (len(window.cards), options(window), window.charts.spread.bars) == (5, [], ())
    assert window.message.text() == "Pick 1 more."
    qtbot.mouseClick(window.clear, LEFT)
    assert (window.cards, window.entry.text()) == ((), "")


def test_cards_are_picked_from_the_deck_by_keyboard(explore, qtbot):
    window = explore()
    while QApplication.focusWidget() not in window.deck.buttons:
        qtbot.keyClick(QApplication.focusWidget(), Key.Key_Tab)
    for key in (Key.Key_Space, Key.Key_Left, Key.Key_Down, Key.Key_Return, Key.Key_Tab):
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert window.cards == cards("AS KH")
    assert QApplication.focusWidget() is window.hand.buttons[0]


def test_the_card_that_the_arrows_reach_is_ringed(explore, qtbot):
    window = explore()
    first, second = window.deck.buttons[:2]
    plain = second.grab().toImage()
    first.setFocus()
    qtbot.keyClick(first, Key.Key_Right)
    assert second.grab().toImage() != plain


def test_typing_shows_the_throws_without_enter(explore, qtbot):
    window = explore()
    qtbot.keyClicks(window.entry, "5h,5d 5C js 2c 9d")
    assert options(settled(qtbot, window)) == evaluate.throws(View(True, (0, 0), SIX))
    qtbot.keyClicks(window.entry, " ks")
    assert ("“ks” is one too many" in window.message.text(), options(window)) == (True, [])


def test_a_typed_star_scores_and_throw_set_the_crib_the_scores_and_the_row(explore, qtbot):
    window = explore()
    qtbot.keyClicks(window.entry, "5h-5d-2c-9d (5c-js) 86-94*")
    assert settled(qtbot, window).exploration.view == View(False, (86, 94), SIX)
    assert window.situation.their_crib.isChecked()
    assert [row.throw for row in window.table.selected] == [cards("5C JS")]
    qtbot.keyClicks(window.entry, " my crib")
    qtbot.keyClick(window.entry, Key.Key_Return)
    assert window.message.text().startswith("The seat disagrees with the star")
    assert options(window) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("5H 5X", "“5X” is not a card"),
        ("5H <b>", "“b” is not a card"),
        ("5 5 X", "Which ten-card"),
        ("3S 4H 5S 6H + 5H", "Leave out the starter"),
        ("3 4 5 6 7 with a 9 cut", "Leave out the starter"),
        ("3 4 5 6 7 8, plays 3", "Leave out the plays"),
        ("3 4 5 6 7 8, 121*-3", "A score is from 0 to 120"),
        ("3 4 5 6 7, tossed 8", "You throw 2 in this game, not 1"),
        ("3 4 5 6 7, their crib, game partners", "Say who dealt"),
        ("5H 5h", "The 5 of hearts is there twice"),
        ("5H K", "The king has no suit"),
        ("5 5 5 5 5", "The 5 is there five times"),
    ],
)
def test_bad_typing_is_met_with_its_cause(text, fault):
    assert read_typed(text, finished=True).fault.startswith(fault)


def test_every_spelling_is_read_and_half_a_card_is_no_fault_yet():
    assert read_typed("10♦, t♧ J♥\ufe0f qS", True) == Typed(cards("TD TC JH QS"))
    assert read_typed("5H 1", False) == read_typed("5H 10", False) == Typed(cards("5H"))
    picked = read_typed("5 5 5 5 10 k", False)
    suits = [one.suit for one in set(picked.cards)]
    assert (picked.suits_picked, len(suits), max(map(suits.count, suits))) == (True, 6, 2)


@pytest.mark.parametrize(
    "text",
    [
        "5h5d5cjs2c9d",
        "5H/5D/5C/JS | 2C 9D",
        "five of hearts, 5 of diamonds 5c jack of spades 2c 9 d",
    ],
)
def test_no_fault_is_shown_at_any_letter_of_good_typing(text):
    assert [read_typed(text[:end], False).fault for end in range(len(text))] == [""] * len(text)
    assert tuple(sorted(read_typed(text, True).cards)) == SIX


@pytest.mark.parametrize("ranks", ["5 5 6 7 J K", "K J 5 J 5 A", "4 4 4 4 J J"])
def test_bare_ranks_get_the_suits_that_the_discard_command_gives_them(ranks):
    assert sorted(read_typed(ranks, finished=True).cards) == [*loads(f"{ranks} pone").cards]


def test_only_the_last_of_several_quick_changes_is_answered(explore, qtbot):
    window, release, seen = explore(View(True, (0, 0), SIX)), threading.Event(), []
    window.exploration.answered.connect(lambda: seen.append(window.exploration.view))
    explore.session.analyst.ask(lambda: release.wait(60), bool)
    qtbot.mouseClick(
        window.situation.their_crib, LEFT, pos=QPoint(8, window.situation.their_crib.height() // 2)
    )
    for box, score in zip(window.situation.scores, ("118", "115"), strict=False):
        box.selectAll()
        qtbot.keyClicks(box, score)
    release.set()
    assert options(settled(qtbot, window)) == evaluate.throws(View(False, (118, 115), SIX))
    assert seen == [View(False, (118, 115), SIX)]


def test_the_table_sorts_by_mouse_and_keyboard_and_keeps_its_choice(explore, qtbot, qtmodeltester):
    window = explore(View(True, (0, 0), SIX))
    qtmodeltester.check(window.table.model())
    qtbot.keyClick(window.table, Key.Key_Down)
    (second,) = window.table.selected
    for falling in (True, False):
        click_heading(qtbot, window.table, 4)
        most = list(map(int, column(window, 4)))
        assert most == sorted(most, reverse=falling)
        assert window.table.selected == [second]
    qtbot.keyClick(window.table, Key.Key_9, Qt.KeyboardModifier.ControlModifier)
    assert [row.place for row in window.table.figures.rows] == list(range(1, 16))


def test_the_charts_follow_the_chosen_throw_and_read_out_each_bar(explore, qtbot):
    window = explore(View(True, (0, 0), SIX))
    by_starter, spread = window.charts.by_starter, window.charts.spread
    assert (by_starter.bars[4].figure, spread.bars[-1].name) == ("29", "29")
    window.grab()
    qtbot.mouseMove(by_starter, QPoint(round(by_starter.places[0]), 100))
    assert by_starter.caption == f"Any ace (4 left) makes 14; {card_signs(cards('AS'))} makes 15."
    qtbot.keyClick(spread, Key.Key_End)
    assert spread.caption == "Exactly 29: 2%. At least 29: 2%."
    table = window.table
    qtbot.mouseClick(
        table.viewport(), LEFT, pos=table.visualRect(table.model().index(9, 3)).center()
    )
    mean = sum(int(bar.name) * bar.value for bar in spread.bars)
    assert mean == pytest.approx(options(window)[9].hand)


def test_the_smallest_window_shows_every_figure_and_names_every_control(explore, qtbot):
    window = explore(View(True, (0, 0), SIX), size=(900, 520))
    assert window.size().toTuple() == (900, 520)
    assert not window.table.horizontalScrollBar().isVisible()
    stops = [w for w in window.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert [w for w in stops if w.isVisible() and not (w.accessibleName() or w.text())] == []
    window.resize(1280, 800)
    qtbot.waitUntil(lambda: not window.table.isColumnHidden(1))


def test_escape_closes_it_for_good_even_with_an_answer_on_its_way(explore, qtbot):
    window = ExplorerWindow(
        explore.session.analyst, explore.session.settings, View(True, (0, 0), SIX), None
    )
    with qtbot.waitActive(window):
        window.show()
    with qtbot.waitSignal(window.destroyed):
        qtbot.keyClick(window.situation.scores[1], Key.Key_Up)
        qtbot.keyClick(window.table, Key.Key_Escape)
        assert not explore.session.analyst.busy


def choose(qtbot, box, text):
    """By the arrow keys, from the first choice down."""
    qtbot.keyClick(box, Key.Key_Home)
    for _ in range(box.findText(text)):
        qtbot.keyClick(box, Key.Key_Down)
    assert box.currentText() == text


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_it_opens_in_the_form_of_the_game(explore, rules):
    view = to_throw(rules, spell(SIX[: rules.dealt]), rules.seats - 1, (7, 9, 11)[: rules.sides])
    window = explore(view)
    assert options(window) == evaluate.throws(view)
    assert sum(button.isVisible() for button in window.hand.buttons) == rules.dealt
    hand, crib, pegging, total = (
        float(column(window, n)[0].replace("−", "-")) for n in (3, 5, 6, 7)
    )
    assert hand + crib + pegging == pytest.approx(total, abs=0.02)


def test_another_form_is_chosen_and_the_cards_typed_are_not_lost(explore, qtbot):
    window = explore(View(True, (100, 0), SIX))
    choose(qtbot, window.situation.form, "Partners")
    assert window.message.text() == "A hand has five cards, so “JS” is one too many."
    assert options(window) == []
    choose(qtbot, window.situation.form, "Lowball")
    assert len(options(settled(qtbot, window))) == 15
    assert window.message.text().endswith("In lowball the least total is best.")
    choose(qtbot, window.situation.form, "Partners")
    click_card(qtbot, window, "KD")
    choose(qtbot, window.situation.dealer, "Partner’s crib")
    assert [option.own_crib for option in options(settled(qtbot, window))] == [True] * 5
    window.hand.buttons[0].setFocus()
    qtbot.keyClick(window.hand.buttons[0], Key.Key_End)
    assert QApplication.focusWidget() is window.hand.buttons[4]
