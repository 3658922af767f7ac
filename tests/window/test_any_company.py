"""Each test runs unchanged against the computer, a second person here, and a friend far away."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from cribbage_qt.analysis.statistics import results
from cribbage_qt.engine.replay import replay
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist, Status
from cribbage_qt.views.dialogs.fair_deals import FairDealsDialog
from cribbage_qt.views.dialogs.help import HelpDialog
from cribbage_qt.views.dialogs.preferences import PreferencesDialog
from tests.window.friends import FAR, begin, click, play, until
from tests.window.tables import press


class Company:
    """Ann, and whoever else is at her table. They agree to whatever she asks."""

    def __init__(self, friends, other):
        (self.ann,) = self.everybody = friends("Ann")
        if other == "Bob":
            self.ann.window.session.profiles.add("Bob")
        for code in self.ann.host(seats=[other]):
            self.everybody += friends("Bob")
            self.everybody[1].join(code)
            begin(*self.everybody)

    @property
    def window(self):
        return self.ann.window

    def reach(self, waiting):
        """Until Ann is to do this, and nobody else has anything to do."""

        def there():
            prompt = self.window.playback.prompt
            return self.ann.waiting is waiting and prompt.seat in (0, None)

        play(*self.everybody, done=there)

    def agree(self):
        for friend in self.everybody[1:]:
            friend.answer("Allow")

    def restart(self):
        self.ann.quit()
        self.ann.start()
        if len(self.everybody) > 1:
            self.ann.answer("Rejoin")

    def resign(self):
        self.ann.choose("resign")
        buttons = self.ann.opened(QMessageBox).buttons()
        click(next(b for b in buttons if b.text() in ("&Resign", "Ann resigns")))
        until(lambda: all(friend.waiting is Waiting.OVER for friend in self.everybody))


@pytest.fixture(params=["Easy", "Bob", FAR], ids=["computer", "second person", "friend"])
def company(request, friends):
    return Company(friends, request.param)


def test_a_game_is_played_kept_checked_reviewed_and_played_again(company):
    window = company.window
    play(*company.everybody)
    stored = window.session.store.latest()
    assert stored.status is Status.FINISHED and not stored.assists()
    assert replay(stored.record)[0].scores == window.playback.state.scores
    assert company.ann.results()[0].startswith("Won") == (window.playback.state.won.winner == 0)
    company.ann.choose("fair")
    fair = company.ann.opened(FairDealsDialog)
    assert fair.seed.text() == stored.record.seed
    fair.reject()
    until(lambda: window.playback.ending.luck)
    click(window.table.review)
    assert company.ann.window.trail.page.record.deals
    company.ann.choose("back")
    for friend in company.everybody:
        click(friend.window.table.button)
    until(lambda: company.ann.waiting in (Waiting.THROW, Waiting.HANDOVER))


def test_an_undo_takes_back_a_card_and_marks_only_whoever_laid_it(company):
    company.reach(Waiting.PLAY)
    view = company.window.feed.view
    company.ann.step()
    company.ann.choose("undo")
    company.agree()
    until(lambda: company.window.feed.saved.assists(0) == {Assist.UNDO})
    company.reach(Waiting.PLAY)
    assert company.window.feed.view == view
    assert [one.window.feed.saved.assists(1) for one in company.everybody][-1] == set()


def test_a_hint_marks_only_whoever_took_it(company):
    company.reach(Waiting.THROW)
    company.ann.choose("hint")
    company.agree()
    until(lambda: company.window.feed.live.help_allowed)
    company.ann.choose("hint")
    until(lambda: company.window.notes.title.text() == "Hint")
    stored = company.window.session.store.latest()
    assert (stored.assists(0), stored.assists(1)) == ({Assist.HINT}, set())


def test_a_resignation_counts_as_a_game_lost(company):
    company.reach(Waiting.PLAY)
    company.resign()
    assert "resigned" in company.window.table.cloth.result_detail.text
    assert company.ann.results() == ["Resigned"]
    counted = results.results(list(company.ann.history().history.games.values()))
    assert (counted.played, counted.won, counted.abandoned, counted.skunks_against) == (1, 0, 0, 0)


def test_the_hands_that_were_never_counted_can_be_seen_at_the_end(company):
    company.reach(Waiting.PLAY)
    company.resign()
    table, deal = company.window.table, company.window.feed.saved.record.deals[-1]
    click(table.reveal)
    faces = {pose.face for pose in table.cloth.poses.values()} - {None}
    assert faces == {*deal.hands[0], *deal.hands[1], deal.starter}
    assert company.ann.prompt == "The game was over before this was counted."
    click(table.reveal)
    assert table.cloth.result.text


def test_the_game_goes_on_after_a_restart(company):
    company.reach(Waiting.PLAY)
    view = company.window.feed.view
    company.restart()
    company.reach(Waiting.PLAY)
    assert company.window.feed.view == view
    company.reach(Waiting.SHOW)


def test_the_menus_the_preferences_and_the_par_holes_are_all_there(company):
    window, ann = company.window, company.ann
    company.reach(Waiting.THROW)
    for action, kind in (("help", HelpDialog), ("preferences", PreferencesDialog)):
        ann.choose(action)
        ann.opened(kind).close()
    ann.choose("par")
    until(lambda: window.table.cloth.board.par)
    window.settings.change(numbers="chance")
    company.resign()
    until(lambda: "%" in window.playback.ending.luck)


def test_no_card_of_another_hand_is_face_up_and_the_keys_play(company):
    window = company.window
    company.reach(Waiting.PLAY)
    view, faces = window.feed.view, {pose.face for pose in window.table.cloth.poses.values()}
    assert faces - {None} == {*view.hand, *view.plays, view.starter}
    window.activateWindow()
    until(window.isActiveWindow)
    press(window, Qt.Key.Key_Escape)
    press(window, str(view.playable[0])[0].lower())
    assert window.feed.live.view(0).laid[-1].rank == view.playable[0].rank
