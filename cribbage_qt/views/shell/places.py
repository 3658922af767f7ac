"""The way to each page, and from one to another. A page is made when it is first wanted."""

from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.course import Lesson
from cribbage_qt.analysis.practice.drills import themes_of
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.position import Position, Task, position_of
from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.engine.rules import TRAINED_FORMS, Rules, trained_form
from cribbage_qt.model.coaching.practice import Practice, Topic
from cribbage_qt.model.game.positions import position_after
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.club import Club
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.club.keep_dialog import KeepDialog
from cribbage_qt.views.club.page import ClubPage
from cribbage_qt.views.coach.line_page import LinePage
from cribbage_qt.views.dialogs.messages import warn
from cribbage_qt.views.practice.drill_page import DrillPage
from cribbage_qt.views.practice.lesson_page import LessonPage
from cribbage_qt.views.practice.page import PracticePage
from cribbage_qt.views.practice.strategy_page import StrategyPage
from cribbage_qt.views.progress.page import ProgressPage
from cribbage_qt.views.review.page import ReviewPage
from cribbage_qt.views.shell.game_commands import GameCommands
from cribbage_qt.views.shell.trail import Place, Trail
from cribbage_qt.views.study.page import StudyPage
from cribbage_qt.views.study.playing_on import PlayingOnPage

_Drills = TypeVar("_Drills", bound=DrillPage)


class Places(QObject):
    told = Signal(object)  # Each `Event` of a game that is played on from a position.
    game_wanted = Signal()

    def __init__(self, session: Session, games: GameCommands, trail: Trail) -> None:
        super().__init__(trail)
        self._session, self._games, self._trail = session, games, trail
        self._insights = Insights(session.history, session.store)
        self.review_page: ReviewPage | None = None
        trail.moved.connect(self._on_move)
        session.feed.changed.connect(self._offer_table)
        session.feed.hand_hidden.connect(self._put_hand_away)
        session.settings.switched.connect(self._on_switch)

    @cached_property
    def practice(self) -> Practice:
        session = self._session
        return Practice(session.store, session.settings, session.background, self)

    @cached_property
    def club_page(self) -> ClubPage:
        session = self._session
        page = ClubPage(Club(session.store, session.settings, self), self.practice.kept, session)
        page.board.clicked.connect(self._games.choose_board)
        page.night.clicked.connect(self._games.club_night)
        page.hands.position_wanted.connect(self.study)
        return page

    @cached_property
    def study_page(self) -> StudyPage:
        page = StudyPage(self._session.settings, self._session.analyst)
        page.line_wanted.connect(self.line)
        page.play_wanted.connect(self._play_on)
        page.keep_wanted.connect(self._keep_hand)
        page.this_hand.clicked.connect(lambda: self.study_hand(warned=True))
        page.this_position.clicked.connect(lambda: self.study_table(warned=True))
        return page

    @cached_property
    def playing_page(self) -> PlayingOnPage:
        page = PlayingOnPage(self._session.settings, self._session.analyst)
        page.review_wanted.connect(self.review)
        page.table.playback.told.connect(self.told)
        return page

    @cached_property
    def practice_page(self) -> PracticePage:
        self.practice.rules = trained_form(self._session.feed.seating.rules)
        page = PracticePage(self.practice, self._insights, self._session.settings)
        page.chosen.connect(self.drill)
        page.lesson_wanted.connect(self.lesson)
        page.guide.clicked.connect(lambda: self.guide())
        return page

    @cached_property
    def drill_page(self) -> DrillPage:
        return self._for_drills(DrillPage)

    @cached_property
    def lesson_page(self) -> LessonPage:
        page = self._for_drills(LessonPage)
        page.lesson_wanted.connect(self.lesson)
        return page

    @cached_property
    def line_page(self) -> LinePage:
        return LinePage(self._session.settings)

    def _for_drills(self, kind: type[_Drills]) -> _Drills:
        page = kind(self.practice, self._session.settings, self._session.analyst)
        page.guide_wanted.connect(self.guide)
        page.position_wanted.connect(self.study)
        page.line_wanted.connect(self.line)
        return page

    @cached_property
    def guide_page(self) -> StrategyPage:
        page = StrategyPage(self.practice, self._session.settings, self._session.analyst)
        page.lesson_wanted.connect(self.lesson)
        page.drill_wanted.connect(self.drill)
        return page

    @cached_property
    def progress_page(self) -> ProgressPage:
        page = ProgressPage(self._session, self._insights, self.practice, self._trail.window())
        page.rating.lesson_wanted.connect(self.lesson)
        page.review_wanted.connect(self.review)
        page.rating.guide_wanted.connect(self.guide)
        page.rating.drill_wanted.connect(self.drill)
        page.play.clicked.connect(self.game_wanted)
        return page

    def study(self, position: Position | None = None, move: Cards = ()) -> None:
        if position:
            self.study_page.show_position(position, move=move)
        self._trail.go(Place.STUDY, self.study_page)

    def study_hand(self, warned: bool = False) -> None:
        """The viewer's cards as they were dealt, which before the throw gives the answer."""
        if view := self._session.coach.hand_as_dealt():
            show = partial(self.study, position_of(view._replace(thrown=())), view.thrown)
            why = self.tr("Study will show the best throw from the cards in your hand.")
            show() if view.thrown else self._games.as_a_hint(why, show, warned)

    def study_table(self, warned: bool = False) -> None:
        """Until the game is over, it is as good as a hint."""
        feed = self._session.feed
        told = feed.live.story[: len(feed.story)]
        if feed.viewer is not None and (
            position := position_after(feed.seating, told, feed.viewer)
        ):
            stakes = position.stakes if position.task is Task.COUNT else feed.view.stakes
            show = partial(self.study, position._replace(stakes=stakes))
            why = self.tr("Study will show what is best in this position.")
            show() if feed.waiting is Waiting.OVER else self._games.as_a_hint(why, show, warned)

    def club(self) -> None:
        self._trail.go(Place.CLUB, self.club_page)

    def reload(self) -> None:
        """After a restore."""
        self.practice.reload()
        if self._trail.place is Place.CLUB:
            self.club_page.enter()

    def practise(self) -> None:
        self._trail.go(Place.PRACTICE, self.practice_page)

    def drill(self, topic: Topic, rules: Rules | None = None) -> None:
        """In the form last practised, if none is given and the theme has drills in it."""
        if isinstance(topic, Theme):
            forms = rules or self.practice.rules, *TRAINED_FORMS
            self.practice.rules = next(form for form in forms if topic in themes_of(form))
        self._trail.go(Place.PRACTICE, self.drill_page)
        self.drill_page.begin(topic)

    def lesson(self, lesson: Lesson) -> None:
        self._trail.go(Place.PRACTICE, self.lesson_page)
        self.lesson_page.teach(lesson)

    def line(self, advice: Advice, move: Cards, names: tuple[str, ...] = ()) -> None:
        """It is a side trip, from which Back returns."""
        place = self._trail.place
        self._trail.go(Place.STUDY if place is Place.PLAY else place, self.line_page)
        self.line_page.begin(advice, move, names)

    def hinted_line(self, advice: Advice, move: Cards) -> None:
        """Against those who are at the table."""
        feed = self._session.feed
        self.line(advice, move, turned_to(feed.viewer or 0, feed.saved.record).players)

    def guide(self, page: str | None = None) -> None:
        self.guide_page.show_page(page)
        self._trail.go(Place.PRACTICE, self.guide_page)

    def progress(self, games: bool = False) -> None:
        page = self.progress_page
        if games:
            page.turn_to(page.games)
        self._trail.go(Place.PROGRESS, page)

    def review(self, record: Record, seat: int = 0, example: Example | None = None) -> None:
        stakes = self._session.games.stakes_in(record, seat)
        page = ReviewPage(self._session, turned_to(seat, record), stakes, example)
        page.position_wanted.connect(self.study)
        page.line_wanted.connect(self.line)
        self._trail.go(Place.PROGRESS, page)
        self._drop_review()
        self.review_page = page

    def review_this_game(self) -> None:
        self.review(self._session.feed.saved.record, self._session.own_seat)

    def choose_to_review(self) -> None:
        self._games.choose_file(self.tr("Review a Game"), self._review_file)

    def _review_file(self, path: Path) -> None:
        if (record := self._games.read(path)) and record.real_cards:
            text = self.tr("{file} was played with real cards, so it has no moves to review.")
            warn(self._trail.window(), text.format(file=path.name))
        elif record:
            self.review(record)

    def _keep_hand(self, position: Position, move: Cards) -> None:
        dialog = KeepDialog(position, move, self._session, self._trail.window())
        dialog.kept.connect(self.practice.kept.keep)
        dialog.kept.connect(self.study_page.say_kept)
        dialog.open()

    def _play_on(self, position: Position, level: str) -> None:
        self._trail.go(Place.STUDY, self.playing_page)
        self.playing_page.begin(position, level)

    def _on_move(self) -> None:
        history, place = self._session.history, self._trail.place
        if place in (Place.PLAY, Place.CLUB):  # Either may add to it.
            history.close()
        elif self._trail.page in (vars(self).get("practice_page"), vars(self).get("progress_page")):
            history.open()
        self._offer_table()

    def _offer_table(self) -> None:
        if self._trail.place is not Place.STUDY:
            return
        feed, hand = self._session.feed, self._session.coach.hand_as_dealt()
        marked = Assist.HINT in feed.saved.assists(feed.viewer or 0) or feed.waiting is Waiting.OVER
        thrown, warning = bool(hand and hand.thrown), self.tr("That counts as a hint in your game.")
        if thrown:
            warning = self.tr("Your throw is free to look at. The table counts as a hint.")
        self.study_page.offer_table(hand is not None, thrown, "" if marked else warning)

    def _put_hand_away(self) -> None:
        if "study_page" in vars(self):
            self.study_page.start_again()
        if "line_page" in vars(self):
            self._trail.forget(self.line_page)
        if "playing_page" in vars(self):
            self._trail.forget(self.playing_page)
            self.playing_page.game.stop()

    def _drop_review(self) -> None:
        if page := self.review_page:
            self.review_page = None
            self._trail.forget(page)
            page.stop()
            page.deleteLater()

    def _on_switch(self) -> None:
        """What one player was in the midst of is not left for the next."""
        self._put_hand_away()
        self._drop_review()
        for page in filter(None, map(vars(self).get, ("drill_page", "lesson_page"))):
            self._trail.forget(page)
            page.stop()
