"""The people at this computer: their names, looks and ways of counting, brought to the table."""

from dataclasses import replace

from PySide6.QtCore import QObject

from cribbage_qt.ai.players.registry import OWN_LEARNER
from cribbage_qt.engine.record import Counting, Record
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.friends import Friends
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Preferences, Settings
from cribbage_qt.storage.saved_game import Look, SavedGame, Who
from cribbage_qt.table.new_games import Lineup, counted_as_wished, new_game, one_person, under
from cribbage_qt.table.referee import Referee


class People(QObject):
    def __init__(self, feed: Feed, friends: Friends, settings: Settings) -> None:
        super().__init__(feed)
        self._feed, self._friends, self._settings = feed, friends, settings
        settings.changed.connect(self._apply_preferences)

    def take_up(self) -> None:
        """The current profile's preferences, before its game is put on the table."""
        self._applied = self._settings.now
        self._feed.cuts_by_hand = self._applied.cut_by_hand

    def count_by_hand(self, wanted: bool) -> None:
        """From now on, in this game too: it may have come from a file, with a rule of its own."""
        self._settings.change(counting="by_hand" if wanted else "automatic")
        if (self._feed.saved.record.counting is not Counting.AUTOMATIC) != wanted:
            self._recount(dict.fromkeys(self._feed.live.here, self._settings.now.counting_rule))

    def usual_game(self) -> SavedGame:
        return self.suited(new_game(one_person(self._settings.profile, self._settings.now.level)))

    def _of(self, saved: SavedGame) -> dict[int, Preferences]:
        """By seat. A guest has none."""
        settings, seated = self._settings, saved.participants
        profiles = {n: one.profile for n, one in enumerate(seated) if one.profile is not None}
        return {
            n: settings.now if p == settings.profile else settings.of(p)
            for n, p in profiles.items()
        }

    def wishes(self) -> tuple[Look, Counting]:
        return self._settings.now.look, self._settings.now.counting_rule

    def looks(self, saved: SavedGame) -> tuple[Look, ...]:
        people = self._of(saved)
        return tuple(
            people[n].look if n in people else Look() for n in range(len(saved.participants))
        )

    def _named(self, saved: SavedGame) -> Record:
        met = {one.id: one.name for one in self._friends.known()} if saved.meeting else {}
        names = [
            one.level.partition(":")[0]
            if one.kind is Who.COMPUTER
            else old or met.get(one.friend, "")
            for one, old in zip(saved.participants, saved.record.players, strict=True)
        ]
        for seat, preferences in self._of(saved).items():
            names[seat] = " ".join(preferences.name.split()) or self.tr("You")
        return saved.record._replace(players=tuple(names))

    def suited(self, saved: SavedGame, afresh: bool = True) -> SavedGame:
        """A new game, with the names, looks and counting of the people here.

        Unless it is the next of a match, it has the current player's house rules.
        """
        if afresh:
            under(self._settings.now.house, saved)
        wishes = {seat: one.counting_rule for seat, one in self._of(saved).items()}
        saved.record = counted_as_wished(self._named(saved), wishes)
        if saved.meeting:
            saved.meeting = replace(saved.meeting, looks=self.looks(saved))
        return saved

    def prepare_next(self, saved: SavedGame, afresh: bool) -> None:
        """Unless a match goes on, the usual game is against the level that is preferred now."""
        if afresh and _takes_any_level(saved) and not saved.level.startswith(OWN_LEARNER):
            saved.participants = self.usual_game().participants
        self.suited(saved, afresh)

    def take_seat(self, seat: int, profile: int) -> None:
        """Someone on a phone has said who they are. One who is alone brings their house rules."""
        referee, saved = self._feed.live, self._feed.saved
        assert isinstance(referee, Referee)
        referee.change_person(seat, profile=profile)
        self._feed.looks = self.looks(saved)
        if saved.meeting and not referee.gathering:  # Friends have agreed to the names.
            referee.publish()
            return
        if saved.uncut and not referee.earlier and referee.here == (seat,):
            under(self._settings.of(profile).house, saved)
        referee.rewrite(self._named(saved))
        self._recount({n: one.counting_rule for n, one in self._of(saved).items()})

    def _apply_preferences(self) -> None:
        """With friends far away, a game keeps the terms on which it was shuffled."""
        before, self._applied = self._applied, self._settings.now
        wanted, feed, saved = self._applied, self._feed, self._feed.saved
        feed.cuts_by_hand = wanted.cut_by_hand
        if saved.meeting or not isinstance(referee := feed.live, Referee):
            return
        if wanted.level != before.level and saved.uncut and _takes_any_level(saved):
            saved.participants = self.usual_game().participants
        if wanted.house != before.house and saved.uncut and not referee.earlier:
            under(wanted.house, saved)
            referee.rewrite(saved.record)
        renaming = saved.source is None and (wanted.name != before.name or saved.uncut)
        if renaming and (named := self._named(saved)) != saved.record:
            referee.rewrite(named)
        if wanted.counting_rule is not before.counting_rule:
            self._recount({seat: one.counting_rule for seat, one in self._of(saved).items()})
        if (looks := self.looks(saved)) != feed.looks:
            feed.looks = looks
            feed.catch_up()

    def _recount(self, wishes: dict[int, Counting]) -> None:
        referee = self._feed.live
        if (
            isinstance(referee, Referee)
            and not referee.saved.meeting
            and self._feed.waiting is not Waiting.OVER
        ):
            seen = min(referee.saved.watched, referee.game.counted)
            referee.rewrite(counted_as_wished(referee.game.record, wishes, seen))


def _takes_any_level(saved: SavedGame) -> bool:
    at_the_club = saved.match is not None and saved.match.night
    return Lineup.of(saved).is_usual and not (at_the_club or saved.standing or saved.record.pegged)
