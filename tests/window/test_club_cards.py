"""The Club: cards from real nights, and hands kept from Study."""

import shutil
from datetime import date

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QGuiApplication, QPdfWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribbage_qt.analysis.practice.progress import Course
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.match import AT_A_CLUB
from cribbage_qt.storage import club_csv
from cribbage_qt.views.progress import words
from cribbage_qt.views.shell.robot import Robot, wait_until
from cribbage_qt.views.text.names import card_signs
from tests.helpers import SAMPLES, cards, json_output
from tests.past_games import opened
from tests.storage.test_club_csv import SEASON, saved_as
from tests.window.tables import CTRL, answer, choose, message_box, press

NIGHT = "Al\r+12\rBea\r-5\rCy\rw31\rDi\r30\rEd\rL 40\rFlo\r+1\rGus\r8\rHal\r(17)\r<b>I\r+54\r"


def club(window):
    press(window, Qt.Key.Key_U, CTRL)
    return window.places.club_page


def type_in(window, text):
    for letter in text:
        QTest.keyClicks(QApplication.activePopupWidget() or window.focusWidget(), letter)


def stored(window):
    window.places.club_page._club.reload()
    return [card[:2] for card in reversed(window.places.club_page._club.cards)]


@pytest.fixture
def tab(window):
    tab = club(window).cards
    tab.editor.day.setDate(QDate(2025, 10, 7))
    type_in(window, NIGHT)
    return tab


def test_a_night_is_typed_in_kept_corrected_and_joins_the_history(window, tab, launch):
    assert (
        tab.editor.total.text() == "14/6 +74" and "14 points for the season" in tab.summary.text()
    )
    window = launch()
    assert not window.feed.saved.record.real_cards
    page = club(window)
    tab = page.cards
    QTest.mouseClick(
        tab.table.viewport(),
        Qt.MouseButton.LeftButton,
        pos=tab.table.visualRect(tab.table.model().index(0, 0)).center(),
    )
    choose(tab.editor.lines[1].won, "Won")
    assert (tab.editor.total.text(), tab.editor.lines[1].spread.text()) == ("16/7 +84", "+5")
    assert [one.opponent for one in page.rivals.figures.rows][:2] == ["<b>I", "Al"]
    history = opened(window.session)
    wait_until(lambda: not history.backfill.progress)
    games = [game for game in history.games.values() if game.real_cards]
    assert [game.summary.won for game in games].count(True) == 7 and len(games) == 9
    assert not any(game.grade for game in games)


def test_a_second_night_against_the_same_people_is_typed_as_quickly(window, tab):
    Robot(window).click_widget(tab.new)
    type_in(window, "Al\r-3\rB\r+2\r")
    assert stored(window)[1] == (date.today(), (("Al", -3), ("B", 2)))


def test_a_spread_that_cannot_be_read_is_named_and_loses_nothing(window, tab):
    before, field = stored(window), tab.editor.lines[2].spread
    field.setFocus()
    field.selectAll()
    type_in(window, "310\r")
    assert "Game 3" in tab.editor.message.text() and "310" in tab.editor.message.text()
    assert stored(window) == before


def test_a_card_is_printed_with_its_names_as_text(tab, tmp_path):
    tab.print_on(QPdfWriter(str(tmp_path / "card.pdf")))
    assert (tmp_path / "card.pdf").read_bytes().count(b"/Type /Page\n") == 1
    text = tab.printed_page().toPlainText()
    assert "14/6 +74" in text and "<b>I" in text and "7 Oct 2025" in text


def test_a_season_comes_back_from_a_spreadsheet_and_nothing_is_doubled(window, tab, tmp_path):
    (file := tmp_path / "season.csv").write_bytes(saved_as(";", "%d.%m.%y"))
    tab.read(file)
    assert "7 Oct 2025" in message_box().text()
    answer("Replace")
    answer("OK")
    assert stored(window) == [card[:2] for card in SEASON] and "26 points" in tab.summary.text()
    tab.read(file)
    assert "here already" in message_box().text()
    answer("OK")
    file.write_bytes(saved_as(day="%m/%d/%Y", cards=[SEASON[0]._replace(day=date(2026, 2, 3))]))
    tab.read(file)
    answer("3 Feb 2026")
    answer("OK")
    assert club_csv.loads(club_csv.dumps(tab._listed).encode())[0].day == date(2026, 2, 3)


def keep_a_hand(window, thrown, note):
    window.places.study()
    page = window.places.study_page
    page.start_again()
    QTest.keyClicks(page.entry, "5H 5D 6C 7S JD KC, pone, scores 40-46\r")
    wait_until(lambda: page.worth)
    Robot(window).click_widget(page.keep)
    dialog = QApplication.activeModalWidget()
    wait_until(dialog.keep.isEnabled)
    choose(dialog.did, card_signs(cards(thrown)))
    said = dialog.mark.text()
    QTest.keyClicks(dialog.note, f"{note}\r")
    window.activateWindow()
    wait_until(window.isActiveWindow)
    return said


def test_a_hand_is_graded_kept_copied_and_comes_back_if_it_was_wrong(window, launch):
    assert keep_a_hand(window, "JD KC", "").startswith(("The best", "Good"))
    assert keep_a_hand(window, "5D 5H", "<i>Against Al").startswith("A blunder, at a club’s stakes")
    window = launch()
    page, practice = club(window), window.places.practice
    page.tabs.setCurrentIndex(2)
    (wrong,) = (hand for hand in practice.kept.hands if hand.was_wrong)
    page.hands.table.choose([wrong.id])
    assert (page.hands.table.figures.rowCount(), page.hands.picture.note.text()) == (
        2,
        "<i>Against Al",
    )
    assert len(practice.due) == 1 and practice.next(Course.MISTAKE).position.stakes == AT_A_CLUB
    Robot(window).click_widget(page.hands.copy)
    assert position_line.loads(QGuiApplication.clipboard().text()) == wrong.position
    Robot(window).click_widget(page.hands.copy_picture)
    assert QGuiApplication.clipboard().image().width() > 1000
    QGuiApplication.clipboard().clear()


def test_cards_and_hands_go_through_a_backup_once(
    window, tab, launch, tmp_path, capsys, monkeypatch
):
    keep_a_hand(window, "5D 5H", "Mine")
    before = stored(window)
    window.close()
    json_output(capsys, "backup", file := tmp_path / "all.cribbage-backup")
    monkeypatch.setenv("CRIBBAGE_QT_HOME", str(tmp_path / "new"))
    assert [json_output(capsys, "restore", file)["games"] >= 9 for _ in range(2)] == [True, False]
    window = launch()
    club(window)
    assert stored(window) == before
    assert [hand.note for hand in window.places.practice.kept.hands] == ["Mine"]


def test_a_stored_card_hand_board_game_and_club_night_open_whole(home, launch):
    shutil.copy(SAMPLES / "club-9.sqlite", home / "games.sqlite")
    window = launch()
    assert window.feed.saved.match.night and window.table.button.text() == "Next game"
    club(window)
    assert stored(window) == [SEASON[0][:2]]
    assert [hand.note for hand in window.places.practice.kept.hands] == ["Against Zoë"]
    window.places.progress(games=True)
    wait_until(lambda: not window.session.history.backfill.progress)
    lines = [
        (words.score(one), words.notes(one)) for one in window.places.progress_page.games._listed
    ]
    assert lines[1:] == [
        ("61 – 42 – 30", "Three players. Real cards"),
        ("14/6 +74", "Club night. Real cards"),
    ]
