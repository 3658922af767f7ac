"""Render every phase of the game, in light and dark, at three sizes.

    python tools/screenshots.py FOLDER [--manual] [--only PHASE...] [--text largest]

With --manual it writes only the manual's pictures, under their own names.
"""

import argparse
import atexit
import os
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from itertools import permutations
from pathlib import Path
from random import Random

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.analysis.practice.course import lesson_named
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine import parse_cards
from cribbage_qt.engine.club import ClubCard, ClubGame
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Counting, Deal, Record
from cribbage_qt.engine.rules import LOWBALL, PARTNERS, STANDARD, THREE_PLAYER, to_hole
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.data_folder import HOME_VARIABLE
from cribbage_qt.model.stored.settings import CHOICES
from cribbage_qt.storage.saved_game import ON_A_PHONE, Participant, SavedGame, Status, Who, against
from cribbage_qt.table.new_games import Lineup, one_person
from cribbage_qt.views.shell.app import speak_language
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot, wait_until
from cribbage_qt.views.study.deck_grid import CARDS

SIZES = ((900, 520), (1280, 800), (2560, 1440))
LONG_NAME = "Wilhelmina Maximiliana Wetherby-Woodward"
MANUAL = ("show", "new-game", "result", "claim", "large-print", "review", "rating", "study")
MANUAL += ("peg-board", "club-card")
PHASES: dict[str, Callable[[Robot], QWidget | None]] = {}


def phase(stage):
    PHASES[stage.__name__.strip("_").replace("_", "-")] = stage
    return stage


def open_deal(robot, mine, theirs, starter, plays, **record):
    """A deal in which each player throws the last two of their cards."""
    hands = tuple(parse_cards(mine)), tuple(parse_cards(theirs))
    thrown = hands[0][4:], hands[1][4:]
    deal = Deal(hands, *parse_cards(starter), thrown, tuple(parse_cards(plays)))
    robot.window.session.games.open_record(Record(deals=(deal,), **({"first_dealer": 1} | record)))
    robot.wait()


def finish_play(robot, card):
    robot.click_card(*parse_cards(card))
    robot.wait()


def let_coach_finish(robot):
    while robot.window.session.busy:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def to_deal(robot, number, waiting):
    robot.window.session.games.new_game("normal", "pictures")
    live = robot.feed.live
    robot.play_until(
        lambda: len(live.game.record.deals) == number and robot.feed.waiting is waiting
    )


@phase
def first_start(robot):
    robot.window.settings.change(guide_offered=False)


@phase
def cut(robot):
    robot.step()


@phase
def throw(robot):
    to_deal(robot, 4, Waiting.THROW)
    first, *_, last = robot.feed.view.hand
    robot.drag(last, robot.table.cloth.geometry.cribs[robot.feed.live.game.dealer].center())
    robot.click_card(first)


@phase
def play(robot):
    open_deal(robot, "6D AS 9C KD AH 2C", "KC 9H 8S 7D QC 2S", "JD", "KC 6D 9H", first_dealer=0)


@phase
def second_count(robot):
    open_deal(robot, "KC 8D 9S 4H QC 2S", "QD 3C TH 6C 9C KD", "4D", "KC QD 8D 3C 9S TH")


@phase
def eight_cards(robot):
    robot.window.settings.change(wait_at_counts=True)
    names = (LONG_NAME, LONG_NAME)
    mine, theirs = "AC 3D 5H 7S QC KS", "2C 4D 6H AS 9C KD"
    plays = "AS AC 2C 3D 4D 5H 6H"
    open_deal(robot, mine, theirs, "TD", plays, first_dealer=0, players=names, scores=(55, 86))
    finish_play(robot, "7S")


@phase
def show(robot):
    to_deal(robot, 6, Waiting.DEAL)
    robot.window.playback.look_back(0)
    robot.window.playback.light_part(0)


@phase
def twenty_nine(robot):
    mine, theirs = "5H 5D 5C JS 2C 3D", "KH QH 9D 8C 2H 7S"
    open_deal(robot, mine, theirs, "5S", "KH 5H QH 5D 9D 5C 8C", first_dealer=0)
    finish_play(robot, "JS")
    robot.window.playback.look_back(1)


@phase
def crib(robot):
    plays = "KC 6D 9H AS AH 2C 8S 7D"
    open_deal(robot, "KC 9H 8S 7D 2H 4H", "6D AS AH 2C 6H 8H", "KS", plays, scores=(84, 58))


@phase
def claim(robot):
    plays = "4H KC 5S QD 2S 6D 9C 6C"
    mine, theirs = "4H 5S 6D 6C 2H 8H", "KC QD 9C 2S 7H 8D"
    open_deal(robot, mine, theirs, "JH", plays, counting=Counting.MUGGINS, scores=(31, 40))
    for kind, cards in ((Kind.FIFTEEN, "5S JH"), (Kind.PAIR, "6D 6C"), (None, "4H 5S 6C")):
        for card in parse_cards(cards):
            robot.click_card(card)
        if kind:
            robot.click_widget(robot.table.claims.kinds[kind])


@phase
def muggins(robot):
    claim(robot)
    robot.click_widget(robot.table.claims.kinds[Kind.RUN])
    robot.step()


@phase
def match_over(robot):
    robot.window.settings.change(name=LONG_NAME)
    robot.window.session.games.start(one_person(1, "random"), "pictures", Match(7, True))
    robot.reach(Waiting.OVER)
    let_coach_finish(robot)


def to_club_game(robot, number):
    robot.window.commands.club_night()
    for game in range(1, number + 1):
        live = robot.feed.live
        live.rewrite(live.game.record._replace(scores=(116, 80) if game % 3 else (108, 118)))
        robot.reach(Waiting.OVER if game < number else Waiting.PLAY)
        if game < number:
            robot.step()


@phase
def club_night(robot):
    to_club_game(robot, 5)


@phase
def club_room(robot):
    to_club_game(robot, 9)
    robot.reach(Waiting.OVER)
    wait_until(lambda: not robot.window.play.card.other_tables.running)


def under_full_muggins(robot, waiting, showing):
    robot.window.settings.change(counting="by_hand", muggins=True, both_ways=True)
    robot.window.session.games.new_game("easy", "pictures")
    robot.play_until(
        lambda: (robot.feed.waiting, robot.feed.live.game.showing) == (waiting, showing)
    )


@phase
def peg_own(robot):
    under_full_muggins(robot, Waiting.PEG, False)


@phase
def call_card(robot):
    under_full_muggins(robot, Waiting.CALL, False)


@phase
def call_hand(robot):
    under_full_muggins(robot, Waiting.CALL, True)


def at_the_board(robot, rules, *pegs):
    names = ("Margaret", "Bob", LONG_NAME, "Di")[: rules.seats]
    guests = (Participant(Who.PERSON),) * rules.seats
    robot.window.session.games.start(Lineup(rules, guests, real_cards=True, names=names))
    for n, points in enumerate(pegs):
        robot.window.peg_board.peg(n % rules.sides, points)


@phase
def peg_board(robot):
    at_the_board(robot, STANDARD, 24, 12, 29, 20, 28, 14, 17, 16, 8)


@phase
def peg_board_three(robot):
    at_the_board(robot, to_hole(THREE_PLAYER, 61), 24, 12, 29, 19)


@phase
def peg_board_over(robot):
    at_the_board(robot, to_hole(PARTNERS, 61), 24, 12, 29, 8, 12)


@phase
def count_this_hand(robot):
    peg_board(robot)
    robot.click_widget(robot.window.peg_board.count)
    dialog = QApplication.activeModalWidget()
    for card in parse_cards("4H 5D 5S 6C 6H"):
        dialog.deck.buttons[CARDS.index(card)].click()
    return dialog


@phase
def board_setup(robot):
    robot.window.commands.choose_board()
    return QApplication.activeModalWidget()


@phase
def phones(robot):
    os.environ["CRIBBAGE_QT_PHONES"] = "127.0.0.1"
    robot.window.session.games.start(Lineup(PARTNERS, (ON_A_PHONE,) * 4))


@phase
def club_empty(robot):
    robot.window.places.club()


@phase
def club_card(robot):
    robot.window.places.club()
    names, dice = ["Al", "Beatrice", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"], Random(3)
    spreads = (12, -5, 31, 30, -40, 1, 8, -17, 54)
    for week in range(8):
        games = map(ClubGame, dice.sample(names, 9), dice.choices(spreads, k=9))
        card = ClubCard(date(2025, 9, 2) + timedelta(weeks=week), tuple(games))
        robot.window.places.club_page.cards.editor.edited.emit(card)
    robot.window.places.club()
    robot.window.places.club_page.enter()


@phase
def keep_hand(robot):
    robot.window.places.study(position_line.loads("5H 5D 6C 7S JD KC, pone, scores 40-46"))
    let_coach_finish(robot)
    robot.window.places.study_page.keep.click()
    let_coach_finish(robot)
    dialog = QApplication.activeModalWidget()
    dialog.did.choose(tuple(parse_cards("6C 7S")))
    dialog.note.setText("Against Al, in the last game of the night")
    return dialog


@phase
def my_hands(robot):
    keep_hand(robot).accept()
    robot.window.places.club()
    robot.window.places.club_page.tabs.setCurrentIndex(2)


@phase
def result(robot):
    robot.window.session.games.new_game("easy", "pictures")
    player = registry.named("normal")
    while (waiting := robot.wait()) is not Waiting.OVER:
        if waiting in (Waiting.THROW, Waiting.PLAY):
            robot.feed.move(move_by(player, robot.feed.view))
        else:
            robot.step()
    let_coach_finish(robot)


@phase
def partners(robot):
    robot.window.session.games.new_game("casual", "pictures", PARTNERS)
    robot.reach(Waiting.PLAY)
    robot.reach(Waiting.DEAL)


@phase
def round_the_table(robot):
    robot.window.settings.change(name="Grandma Margaret", portrait="bun 1", peg="purple")
    robot.window.session.games.new_game("casual", "pictures", PARTNERS)
    robot.play_until(lambda: len(robot.table.playback.state.laid) > 9)


@phase
def three_throw(robot):
    robot.window.session.games.new_game("normal", "pictures", THREE_PLAYER)
    robot.reach(Waiting.THROW)


@phase
def three_play(robot):
    three_throw(robot)
    robot.play_until(lambda: len(robot.table.playback.state.laid) > 6)


@phase
def three_end(robot):
    three_throw(robot)
    robot.reach(Waiting.OVER)
    let_coach_finish(robot)


@phase
def uncounted(robot):
    round_the_table(robot)
    robot.feed.resign(0)
    robot.wait()
    robot.click_widget(robot.table.reveal)


@phase
def teaching(robot):
    session = robot.window.session
    session.settings.change_for(
        pupil := session.profiles.add("Sam").id, portrait="short 3", peg="orange"
    )
    seated = (Participant(Who.PERSON, profile=n) for n in (1, pupil))
    session.games.start(Lineup(LOWBALL, tuple(seated), True, (15, 0)), "pictures")
    robot.reach(Waiting.PLAY)


@phase
def portraits(robot):
    robot.window.player.menu().aboutToShow.emit()
    robot.window.player.menu().actions()[-2].trigger()
    return QApplication.activeModalWidget()


@phase
def guided(robot):
    robot.window.start_guided_game()
    robot.reach(Waiting.THROW)
    robot.throw(parse_cards("TC 8H"))
    robot.play_until(lambda: len(robot.window.playback.state.counts) == 2)


@phase
def large_print(robot):
    looks = {"deck": "large", "four_colour": True, "felt": "contrast", "back": "red"}
    robot.window.settings.change(text="large", **looks)
    to_deal(robot, 3, Waiting.THROW)


@phase
def tutor(robot):
    robot.window.settings.change(tutor="mistake", chance=True)
    robot.window.session.games.new_game("hard", "pictures")
    robot.reach(Waiting.THROW)
    robot.throw(robot.feed.view.hand[1:3])
    let_coach_finish(robot)


@phase
def new_game(robot):
    add_past_games(robot)
    robot.window.menus.actions["new"].trigger()
    let_coach_finish(robot)
    return QApplication.activeModalWidget()


@phase
def preferences(robot):
    robot.window.menus.actions["preferences"].trigger()
    return QApplication.activeModalWidget()


def go(robot, action):
    robot.window.menus.actions[action].trigger()
    history = robot.window.session.history
    for _ in range(3):
        wait_until(lambda: not (robot.window.session.busy or history.backfill.progress))
        QApplication.processEvents()
    return robot.window.trail.page


@phase
def empty_study(robot):
    to_deal(robot, 2, Waiting.THROW)
    go(robot, "study")


@phase
def study(robot):
    empty_study(robot)
    robot.click_widget(robot.window.trail.page.this_hand)
    let_coach_finish(robot)


@phase
def study_play(robot):
    go(robot, "study").examples.findChildren(QPushButton)[-1].click()
    let_coach_finish(robot)


@phase
def study_count(robot):
    go(robot, "study").examples.findChildren(QPushButton)[0].click()


@phase
def playing_on(robot):
    study_play(robot)
    robot.window.trail.page.play.click()
    let_coach_finish(robot)


@phase
def practice(robot):
    add_past_games(robot)
    go(robot, "practice")


@phase
def drill(robot):
    go(robot, "practice").daily.button.click()


@phase
def lesson(robot):
    go(robot, "practice")
    robot.window.places.lesson(lesson_named("magic-eleven"))
    go(robot, "practice")
    robot.window.trail.back()


@phase
def lesson_answered(robot):
    lesson(robot)
    robot.window.trail.page.notes.buttons[0].click()
    let_coach_finish(robot)


@phase
def line(robot):
    lesson_answered(robot)
    robot.window.trail.page.notes.buttons[3].click()
    for _ in range(2):
        robot.window.trail.page.notes.buttons[0].click()


@phase
def hint(robot):
    robot.window.settings.change(par=True)
    open_deal(
        robot,
        "2C 4D 7H TS 8H QS",
        "KD JC QH 5S AC 9D",
        "9C",
        "KD",
        first_dealer=0,
        scores=(90, 100),
    )
    robot.reach(Waiting.PLAY)
    robot.window.hint()
    let_coach_finish(robot)


@phase
def guide(robot):
    go(robot, "strategy")


@phase
def review(robot):
    to_deal(robot, 1, Waiting.THROW)
    robot.reach(Waiting.OVER)
    go(robot, "review")


@phase
def retry(robot):
    review(robot)
    robot.window.trail.page.retry_button.click()


def add_past_games(robot):
    match = Match(2)
    for number, level in enumerate(("easy", "normal", "hard") * 4):
        pair = [registry.named("casual"), registry.named(level)]
        record = Record(number % 2, players=("You", level), seed=f"pictures {number}")
        when = f"2025-03-{number + 1:02}T19:30:00+00:00"
        saved = SavedGame(play_game(pair, record)[0].record, against(level), when, when, watched=3)
        saved.status, saved.match = Status.FINISHED, match if number in (7, 10) else None
        robot.window.session.store.save(saved)


@phase
def no_games(robot):
    go(robot, "progress")


@phase
def rating(robot, tab=0):
    add_past_games(robot)
    go(robot, "progress").tabs.setCurrentIndex(tab)
    go(robot, "progress")


@phase
def games(robot):
    rating(robot, 1)


@phase
def statistics(robot):
    rating(robot, 2)


@phase
def charts(robot):
    rating(robot, 3)


@phase
def league(robot):
    session = robot.window.session
    session.settings.change(name="Grandma Margaret")
    people = [1, *(session.profiles.add(name).id for name in ("Sam", "Priya"))]
    for profile, face in zip(people, ("bun 1", "short 3", "long 2"), strict=True):
        session.settings.change_for(profile, portrait=face)
    for number, pair in enumerate(permutations(people, 2)):
        record = play_game([registry.named("normal")] * 2, Record(0, seed=f"league {number}"))[0]
        seated = tuple(Participant(Who.PERSON, profile=one) for one in pair)
        session.store.save(SavedGame(record.record, seated, status=Status.FINISHED, watched=3))
    rating(robot, 4)
    wait_until(lambda: not robot.window.trail.page.league.adding_up.progress)


@phase
def new_partners(robot):
    dialog = new_game(robot)
    dialog.forms.choose(PARTNERS)
    return dialog


@phase
def fair_deals(robot):
    to_deal(robot, 1, Waiting.THROW)
    robot.reach(Waiting.OVER)
    robot.click_widget(robot.window.check_deals)
    return QApplication.activeModalWidget()


def dark_palette():
    """A dark desktop's colours, which Qt's offscreen platform cannot supply."""
    palette = QPalette(QColor("#3a3d42"), QColor("#2b2d31"))
    palette.setColor(QPalette.ColorRole.Base, QColor("#1e1f22"))
    palette.setColor(QPalette.ColorRole.AlternateBase, QColor("#27292d"))
    palette.setColor(QPalette.ColorRole.PlaceholderText, QColor("#b0b3b8"))
    return palette


def render(name, paths, text):
    """One phase, saved under each (theme, size) of `paths`."""
    light = QApplication.palette()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = scratch
        window = MainWindow()
        atexit.register(window.close)  # If a phase fails, the worker must still be stopped.
        window.settings.change(speed="instant", sound=False, guide_offered=True, text=text)
        window.resize(*SIZES[1])
        window.show()
        robot = Robot(window)
        robot.wait()
        subject = PHASES[name](robot) or window
        robot.wait()
        for (theme, size), path in paths.items():
            QApplication.setPalette(dark_palette() if theme == "dark" else light)
            if subject.isModal():
                subject.adjustSize()
            else:
                subject.resize(*size)
            for _ in range(8):  # Layouts answer one another.
                QApplication.processEvents()
            subject.grab().save(str(path))
        window.settings.change(text="system")
        window.close()
        subject.close()
    QApplication.setPalette(light)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--manual", action="store_true")
    parser.add_argument("--only", nargs="+", choices=PHASES, metavar="PHASE")
    parser.add_argument("--text", choices=CHOICES["text"], default="system")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    app = QApplication([])
    speak_language(app)
    app.setStyle("fusion")
    for name in args.only or (MANUAL if args.manual else PHASES):
        paths = {
            (theme, size): args.folder / f"{name}-{theme}-{size[0]}.png"
            for theme in ("light", "dark")
            for size in SIZES
        }
        render(
            name,
            {("light", SIZES[1]): args.folder / f"{name}.png"} if args.manual else paths,
            args.text,
        )


if __name__ == "__main__":
    main()
