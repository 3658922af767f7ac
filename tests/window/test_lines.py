"""A reason's line of play, laid on a table card by card."""

from cribbage_qt.engine.cards import total
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.model.game.prompt import Waiting
from tests.helpers import card, cards
from tests.window.drilling import User


def test_a_hints_line_is_laid_card_by_card_and_the_game_is_left_alone(window, robot):
    hands = cards("2C 4D 7H TS 8H QS"), cards("KD 3C 6H 6S AC 9D")
    deal = Deal(hands, card("9C"), (hands[0][4:], hands[1][4:]), cards("KD"))
    window.session.games.open_record(Record(0, (deal,)))
    robot.reach(Waiting.PLAY)
    user, before = User(window, "hint"), window.feed.live.game
    user.click(window.notes.buttons[0])
    page, counts = user.page, []
    assert "magic eleven" in page.notes.note.text
    for _ in range(3):
        counts.append(total(page.table.playback.state.pile))
        user.click(page.notes.buttons[0])
    assert counts == [17, 27, 31]
    assert page.notes.note.title.endswith("instead")
    assert not set(page.table.cloth.poses) & set(hands[1][1:])  # Their real cards play no part.
    user.go("back")
    assert user.page is window.play and window.feed.live.game == before


def test_study_plays_through_the_line_of_the_move_that_is_chosen(window):
    user = User(window, "study")
    study = user.page
    user.type("5H 5D 6C 7S 10D KC\n")
    assert not study.line.isVisible()
    study.start_again()
    user.type("6C 6D JS JH, pone, scores 20-15, starter TC, plays JH 5D\n")
    user.click(study.line)
    while not user.page.notes.note.title.endswith("instead"):
        user.click(user.page.notes.buttons[0])
    user.click(user.page.notes.buttons[0])
    assert user.page.table.playback.state.scores == (20, 17)
    user.click(user.page.notes.buttons[0])
    assert user.page is study
