import csv

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.replay import taken_back
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status, against
from cribbage_qt.table.requests import AskUndo
from cribbage_qt.views.widgets.style import chart_colours
from tests.past_games import between, finished, lost, of_form, run_sql, stock, won

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def some_games():
    return (
        finished(won(loser=70)._replace(players=("=Zoë", "hard")), "hard"),
        finished(lost(), "easy"),
        finished(won(1), "easy", assisted={Assist.HINT, Assist.UNDO}),
        finished(taken_back(won(2), [0]), "easy", status=Status.ABANDONED),
        finished(won(3), "hard", source=won(3)),
        finished(won(4), "learner:/nets/<b>mine.npz"),
    )


@pytest.fixture
def look_back(qtbot, home, launch):
    """Opens the list of games, once they have all their figures."""

    def start(*games, wait=True):
        stock(home, *games)
        main = launch()
        main.menus.actions["history"].trigger()
        start.session = main.session
        return filled(qtbot, main.trail.page) if wait else main.trail.page

    return start


def filled(qtbot, window):
    while window.history.backfill.progress:
        qtbot.waitSignal(window.history.backfill.advanced, timeout=60_000).wait()
    return window


def cells(table, *sections):
    model = table.model()
    return [tuple(model.index(row, n).data() for n in sections) for row in range(model.rowCount())]


def headlines(window):
    window.statistics.show_games(window.shown)
    return [
        window.statistics.headlines.figures[name].text() for name in ("played", "won", "streak")
    ]


def click_row(qtbot, table, row, modifier=Qt.KeyboardModifier.NoModifier):
    spot = table.visualRect(table.model().index(row, 1)).center()
    qtbot.mouseClick(table.viewport(), LEFT, modifier, spot)
    return spot


def turn_to(qtbot, window, page):
    bar = window.tabs
    QApplication.processEvents()  # A tab that has just come is laid out.
    qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(page.parent().indexOf(page)).center())
    return page


def showing(window, kind):
    (dialog,) = [child for child in window.window().findChildren(kind) if child.isVisible()]
    return dialog


def answer(qtbot, window, text):
    box = showing(window, QMessageBox)
    qtbot.mouseClick(next(button for button in box.buttons() if button.text() == text), LEFT)


def save_to(qtbot, window, path):
    name = showing(window, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    qtbot.keyClick(name, Key.Key_Return)


def test_past_games_are_listed_newest_first_with_their_marks(look_back, qtmodeltester):
    window = look_back(*some_games())
    assert cells(window.games.table, 1, 2, 6) == [
        ("Trained by you (<b>mine)", "Won", ""),
        ("Sage (Hard)", "Won", "From a file, not counted"),
        ("Clover (Easy)", "Abandoned", ""),
        ("Clover (Easy)", "Won", "Assisted: hints, undo"),
        ("Clover (Easy)", "Lost", ""),
        ("Sage (Hard)", "Won, a skunk", ""),
    ]
    assert headlines(window) == ["4", "75%", "Won 2"]
    qtmodeltester.check(window.games.table.model())


def test_an_ending_played_again_is_labelled_and_never_counts(look_back):
    again = {Assist.UNDO, Assist.AFTER_THE_END}
    window = look_back(finished(lost()), finished(won(), assisted=again))
    assert cells(window.games.table, 2, 6)[0] == ("Won", "Ending played again, not counted")
    assert headlines(window) == ["1", "0%", "Lost 1"]


def test_the_statistics_are_by_level_and_can_leave_out_assisted_games(
    look_back, qtbot, qtmodeltester
):
    window = look_back(*some_games())
    page = turn_to(qtbot, window, window.statistics)
    assert cells(page.levels, 0, 1, 2, 4, 10, 11) == [
        ("Clover (Easy)", "1", "1", "0", "1", "1"),
        ("Sage (Hard)", "1", "0", "1", "0", "0"),
        ("Trained by you (<b>mine)", "1", "0", "0", "0", "0"),
        ("All", "3", "1", "1", "1", "1"),
    ]
    assert cells(page.points, 0, 4, 7)[-1] == ("Experts", "16.2", "10.1")
    assert "John Chambers" in page.credit.text()
    for table in (page.levels, page.points):
        qtmodeltester.check(table.model())
    qtbot.keyClick(window.opponents, Key.Key_Down)
    qtbot.keyClick(window.unassisted, Key.Key_Space)
    assert cells(page.levels, 0, 1, 2, 10) == [("Clover (Easy)", "0", "1", "0")]
    assert headlines(window) == ["1", "0%", "Lost 1"]


def every_kind():
    names = ("Al", "Far <b>Fay", "easy", "Zoë")
    return (
        finished(won(), "hard"),
        between(of_form(LOWBALL, scores=(0, 110)), 1, "easy"),
        between(of_form(FIVE_CARD), "easy", 1),
        between(of_form(THREE_PLAYER, scores=(120, 95, 20)), "hard", "easy", 1),
        between(of_form(PARTNERS, scores=(0, 110), players=names), None, None, "easy", 1),
    )


def test_every_form_is_listed_from_the_players_own_seat(look_back):
    window = look_back(*every_kind())
    partners, three, _, lowball, _ = cells(window.games.table, 1, 2, 3, 6)
    assert partners[::3] == ("Al and Clover", "Partners with Far <b>Fay")
    assert partners[2].startswith("121 – ")
    assert three[:2] == ("Clover and Sage", "Lost, double skunk")
    assert three[2].split(" – ")[1:2] == ["121"] and three[2].count("–") == 2
    assert lowball[1::2] == ("Won", "Lowball")


def test_forms_are_never_mixed_in_a_share_or_an_average(look_back, qtbot):
    window = look_back(*every_kind(), finished(lost(), "hard"))
    page = turn_to(qtbot, window, window.statistics)
    assert cells(page.levels, 0, 3)[:4] == [
        ("Standard", "50%"),
        ("\N{EM SPACE}Sage (Hard)", "50%"),
        ("Lowball", "100%"),
        ("\N{EM SPACE}Clover (Easy)", "100%"),
    ]
    assert "%" not in headlines(window)[1]
    assert page.points_title.text().endswith("Standard")
    qtbot.keyClicks(window.form, "Five")
    assert [game.form for game in window.shown] == ["five-card"]
    assert "%" in headlines(window)[1]
    assert cells(page.points, 0) == [("You",), ("Clover",)]
    assert "30 or less" in page.credit.text()
    window.grab()


def test_two_people_each_see_their_game_from_their_own_side(look_back, qtbot):
    window = look_back(between(won(), 1, 2), finished(lost()))
    profiles = look_back.session.profiles
    profiles.rename(1, "Ann")
    profiles.add("Bob")
    assert cells(window.games.table, 1, 2) == [("Rusty (Normal)", "Lost"), ("Bob", "Won")]
    luck = window.shown[1].grade.luck
    profiles.switch(2)
    assert cells(filled(qtbot, window).games.table, 1, 2) == [("Ann", "Lost")]
    assert window.shown[0].grade.luck == -luck
    with qtbot.waitSignal(window.review_wanted) as wanted:
        qtbot.mouseClick(window.games.open, LEFT)
    assert wanted.args[1] == 1
    look_back.session.games.new_game("easy")
    window.window().menus.actions["history"].trigger()
    qtbot.mouseClick(window.games.delete, LEFT)
    answer(qtbot, window, "&Delete")
    assert window.shown == []
    profiles.switch(1)
    assert [game.id for game in window.shown] == [2, 1]


def test_the_charts_fill_in_as_games_are_reviewed_and_read_out_each_point(look_back, qtbot):
    window = look_back(*some_games(), wait=False)
    page = turn_to(qtbot, window, window.charts)
    assert window.status.text()
    assert "fills in" in page.luck.caption
    filled(qtbot, window).grab()
    assert not window.status.text()
    luck = sum(game.grade.luck for game in window.shown if game.grade)
    assert [line.values[-1] for line in page.luck.plot.lines] == pytest.approx([luck, -luck])
    qtbot.mouseMove(page.errors, QPoint(round(page.errors.places[2]), 80))
    assert (page.errors.pointed, len(page.errors.places)) == (2, 4)
    assert "Mar 2025" in page.errors.caption
    qtbot.keyClick(page.luck, Key.Key_Left)
    assert f"{abs(luck):.1f} games to you" in page.luck.caption
    window.grab()


def test_a_game_is_reviewed_by_button_enter_or_double_click(look_back, qtbot):
    window, wanted = look_back(finished(won()), finished(lost()), wait=False), []
    window.review_wanted.disconnect()
    window.review_wanted.connect(lambda record, *_: wanted.append(record))
    table = window.games.table
    qtbot.mouseClick(window.games.open, LEFT)
    table.setFocus()
    qtbot.keyClick(table, Key.Key_Down)
    qtbot.keyClick(table, Key.Key_Return)
    qtbot.mouseDClick(table.viewport(), LEFT, pos=click_row(qtbot, table, 0))
    assert [record.deals for record in wanted] == [lost().deals, won().deals, lost().deals]


@pytest.mark.parametrize("button", ["open", "export"])
def test_a_garbled_game_says_so_and_leaves_the_list(look_back, qtbot, home, button):
    window = look_back(finished(won()), finished(lost()))
    run_sql(home, "UPDATE games SET record = replace(record, 'hands', 'h@nds') WHERE id = 2")
    with qtbot.waitSignal(window.history.reloaded):
        qtbot.mouseClick(getattr(window.games, button), LEFT)
    assert "cannot be read" in showing(window, QMessageBox).text()
    assert [game.id for game in window.shown] == [1]


def test_deleting_asks_first(look_back, qtbot):
    window = look_back(*some_games())
    table = window.games.table
    click_row(qtbot, table, 3)
    qtbot.keyClick(table, Key.Key_Delete)
    answer(qtbot, window, "&Keep")
    assert len(window.shown) == 6
    click_row(qtbot, table, 5, Qt.KeyboardModifier.ControlModifier)
    assert not window.games.open.isEnabled()
    qtbot.mouseClick(window.games.delete, LEFT)
    assert "these 2 games" in showing(window, QMessageBox).text()
    answer(qtbot, window, "&Delete")
    assert [game.id for game in window.shown] == [6, 5, 4, 2]
    assert headlines(window) == ["2", "50%", "Won 1"]


def test_a_game_and_the_whole_history_are_exported(look_back, qtbot, tmp_path):
    window = look_back(*some_games())
    click_row(qtbot, window.games.table, 4)
    qtbot.mouseClick(window.games.export, LEFT)
    save_to(qtbot, window, tmp_path / "loss")
    assert record_file.read(tmp_path / "loss.crib") == lost()
    qtbot.mouseClick(window.games.export_all, LEFT)
    save_to(qtbot, window, tmp_path / "all")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        first, *others = csv.DictReader(file)
    assert (first["player"], first["result"], len(others)) == ("'=Zoë", "won", 5)
    assert float(first["luck"]) == pytest.approx(window.shown[-1].grade.luck, abs=1e-4)


def test_an_export_that_cannot_be_written_says_so(look_back, qtbot, tmp_path):
    window = look_back(finished(won()))
    qtbot.mouseClick(window.games.export_all, LEFT)
    showing(window, QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "all.csv"))
    assert showing(window, QMessageBox).text().startswith("all.csv cannot be saved")


def test_an_empty_history_follows_a_game_to_its_end_and_keeps_it(look_back, qtbot):
    window = look_back()
    session = look_back.session
    session.games.begin(SavedGame(taken_back(won(), [0]), against("easy"), watched=3))
    window.window().menus.actions["history"].trigger()
    assert window.welcome.isVisible()
    feed = session.feed
    while feed.waiting is not Waiting.OVER:
        if feed.waiting is Waiting.PLAY:
            feed.move(Play(next(c for c in won().deals[-1].plays if c in feed.view.hand)))
        else:
            qtbot.waitSignal(feed.changed, timeout=60_000).wait()
    assert headlines(filled(qtbot, window)) == ["1", "100%", "Won 1"]
    assert not (window.welcome.isVisible() or window.games.delete.isEnabled())
    assert "on the table" in window.games.note.text()
    session.feed.live.ask(AskUndo())
    assert headlines(filled(qtbot, window)) == ["1", "100%", "Won 1"]


def test_every_form_has_its_luck_and_play_in_words_or_in_figures(look_back):
    window = look_back(*every_kind())
    for luck, play in cells(window.games.table, 4, 5):
        assert luck in ("Good", "Even", "Bad") and "%" not in play and play != "–"
    look_back.session.settings.change(numbers="chance")
    loss = window.shown[0].grade.own_loss
    assert cells(window.games.table, 5)[0] == (f"{100 * loss:.0f}% given away",)


def test_two_of_one_level_go_by_their_own_names(look_back):
    window = look_back(between(of_form(PARTNERS, scores=(0, 110)), 1, *["normal"] * 3))
    assert cells(window.games.table, 1, 6) == [("Rusty and Ash (Normal)", "Partners with Frost")]


@pytest.mark.parametrize(
    ("match", "line"),
    [
        (Match(2), ("Won the match", "2 – 1", "Best of 3")),
        (Match(7, True), ("Match unfinished", "5 – 2", "First to 7 match points")),
        (Match(3, True, card=True), ("Won the match", "5 – 2", "Club card of 3 games. Spread +")),
    ],
)
def test_a_match_is_one_line_that_opens_into_its_games(look_back, qtbot, match, line):
    games = (finished(record, match=match) for record in (won(loser=70), lost(), won(1)))
    window = look_back(finished(lost(1)), *games)
    table, main = window.games.table, window.window()
    listed, _alone = cells(table, 2, 3, 6)
    assert (*listed[:2], listed[2].rstrip("0123456789")) == (*line[:2], line[2].rstrip("3"))
    qtbot.mouseDClick(table.viewport(), LEFT, pos=click_row(qtbot, table, 0))
    assert cells(table, 2) == [("Won",), ("Lost",), ("Won, a skunk",)]
    qtbot.keyClick(table, Key.Key_Return)
    assert main.trail.page.record.deals == won(1).deals
    for rows in (3, 2):
        qtbot.keyClick(main.windowHandle(), Key.Key_Escape)
        assert (main.trail.page, table.model().rowCount()) == (window, rows)


def test_several_players_have_a_league_of_their_games_with_one_another(look_back, qtbot):
    games = between(won(loser=70), 1, 2), between(won(1), 2, 1), finished(won(2))
    window = look_back(*games)
    assert not window.tabs.isTabVisible(4)
    for name in ("Bob", "Cy"):
        look_back.session.profiles.add(name)
    page = turn_to(qtbot, window, window.league)
    qtbot.waitUntil(lambda: not page.adding_up.progress, timeout=60_000)
    assert cells(page.table, 0, 1, 2, 3, 5) == [
        ("Player 1", "3", "1", "1", "1 of 1"),
        ("Bob", "2", "1", "1", "–"),
        ("Cy", "0", "0", "0", "–"),
    ]
    ahead, behind, _ = (row.spread for row in page.table.figures.rows)
    assert ahead == -behind > 0


def contrast(*colours):
    def light(colour):
        channels = [
            c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        ]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    return max(map(light, colours)) / min(map(light, colours))


@pytest.mark.parametrize(("paper", "text"), [("white", "black"), ("#353535", "#f0f0f0")])
def test_the_lettering_has_contrast_in_light_and_dark(qapp, paper, text):
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Base, QColor(paper))
    palette.setColor(QPalette.ColorRole.Text, QColor(text))
    ink = chart_colours(palette)
    assert min(contrast(ink.paper, one) for one in (ink.quiet, ink.own, ink.theirs)) >= 4.5
