"""Several people at one computer. Every game that they begin is finished, given up, or waiting."""

from contextlib import ExitStack
from random import Random

import pytest

from cribbage_qt.engine.match import Match, result_of
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import Status
from tests.model.playing import begin, play_out, play_until, reach, step
from tests.past_games import READ_ONLY, disk


def with_bob(session):
    session.settings.change(name="Ann")
    return 1, session.profiles.add("Bob").id


def test_a_match_between_games_outlasts_a_shared_game_and_a_restart(start):
    session = start()
    ann, bob = with_bob(session)
    match = begin(session, ann, "random", match=Match(2)).match
    play_out(session)
    standing = session.feed.standing.after
    session.profiles.switch(bob)
    begin(session, bob, ann)
    play_out(session)
    session.profiles.switch(ann)
    for restart in (False, True):
        session = start() if restart else session
        assert (session.feed.live.saved.match, session.feed.standing.after) == (match, standing)
    step(session)
    assert (session.feed.live.saved.match, session.feed.standing.before) == (match, standing)
    assert len(list(session.games.waiting())) == 1


def test_a_solo_game_outlasts_a_shared_match(start):
    session = start()
    ann, bob = with_bob(session)
    begin(session, ann, "random")
    reach(session, Waiting.PLAY)
    solo = session.feed.live.saved.record
    session.profiles.switch(bob)
    begin(session, bob, ann, match=Match(1))
    play_out(session)
    session.profiles.switch(ann)
    assert session.feed.live.saved.record == solo


def test_a_match_that_was_given_up_between_games_stays_given_up(start):
    session = start()
    _, bob = with_bob(session)
    begin(session, 1, "random", match=Match(2))
    play_out(session)
    session.games.give_up(session.feed.live.saved)
    session.profiles.switch(bob)
    session.profiles.switch(1)
    assert (session.feed.live.saved.match, list(session.games.waiting())) == (None, [])


def test_a_game_that_is_decided_cannot_be_escaped_by_abandoning_its_show(start):
    session = start()
    game = begin(session, 1, "random", seed="decided in the show")
    reach(session, Waiting.THROW)
    session.feed.live.rewrite(session.feed.live.game.record._replace(scores=(113, 113)))
    play_until(session, lambda: session.feed.live.game.winner is not None)
    assert (session.feed.waiting, game.waits) == (Waiting.SHOW, True)
    session.games.give_up(game)
    assert game.status is Status.FINISHED


class Family:
    """It keeps its own book of what has been begun, from what is on the table alone."""

    def __init__(self, start, seed):
        self.dice, self.start, self.session = Random(seed), start, start()
        self.people = [*with_bob(self.session), self.session.profiles.add("Cy").id]
        self.games = {}  # By seed: the record, and what should have become of it.
        self.waiting = {}  # By match or seed: the seed of its latest game, and its people.
        self.wins = {}  # By match: each game's winner, by seed.
        self.full_disk, self.is_full = ExitStack(), False

    def note(self):
        live, over = self.session.feed.live, self.session.feed.waiting is Waiting.OVER
        saved, seed = live.saved, live.saved.record.seed
        if saved.uncut or (seed in self.games and self.games[seed][1] is not Status.PLAYING):
            return
        self.games[seed] = saved.record, Status.FINISHED if over else Status.PLAYING
        self.waiting[saved.match or seed] = seed, saved.profiles
        if over and saved.match:
            self.wins.setdefault(saved.match, []).append(result_of(live.game).winner)
        winners = self.wins.get(saved.match, [])
        if over and (not saved.match or max(map(winners.count, (0, 1))) == saved.match.target):
            del self.waiting[saved.match or seed]

    def begin(self):
        me = self.session.settings.profile
        other = self.dice.choice(["random", *(n for n in self.people if n != me)])
        seats = self.dice.sample([me, other], 2)
        begin(self.session, *seats, match=self.dice.choice([None, Match(2)]))

    def play(self):
        for _ in range(self.dice.randrange(1, 9)):
            play_until(self.session, lambda: True)
            self.note()
            step(self.session)

    def finish(self):
        if self.session.feed.waiting is not Waiting.OVER:
            play_out(self.session)

    def switch(self):
        self.session.profiles.switch(self.dice.choice(self.people))

    def resume(self):
        if listed := list(self.session.games.waiting()):
            chosen = self.dice.choice(listed)
            assert chosen.record == self.games[chosen.record.seed][0]
            self.session.games.resume(chosen)

    def give_up(self):
        if listed := list(self.session.games.waiting()):
            chosen = self.dice.choice(listed)
            seed, _ = self.waiting.pop(chosen.match or chosen.record.seed)
            record, status = self.games[seed]
            self.session.games.give_up(chosen)
            decided = status is Status.FINISHED or chosen.status is Status.FINISHED
            self.games[seed] = record, Status.FINISHED if decided else Status.ABANDONED

    def fill_the_disk(self):
        if not self.is_full:
            self.full_disk.enter_context(disk(READ_ONLY, self.session.store))
            self.is_full = True

    def restart(self):
        self.full_disk.close()
        self.is_full = False
        self.session.store.catch_up()  # It finds the read-only connection useless, and drops it.
        self.session = self.start()

    def check(self):
        play_until(self.session, lambda: True)
        self.note()
        for person in self.people:
            listed = sorted(game.record.seed for game in self.session.store.waiting(person))
            assert listed == sorted(seed for seed, who in self.waiting.values() if person in who)


@pytest.mark.parametrize("seed", range(4))
def test_people_who_come_and_go_at_random_lose_nothing(start, seed):
    family = Family(start, seed)
    acts = {"begin": 4, "play": 5, "finish": 4, "switch": 3, "resume": 4, "give_up": 1}
    acts |= {"fill_the_disk": 1, "restart": 2}
    with family.full_disk:
        for act in family.dice.choices(list(acts), list(acts.values()), k=70):
            getattr(family, act)()
            family.check()
    family.restart()
    family.check()
    stored = family.session.store.query(lambda db: database.select(db, ""))
    begun = [game for game in stored if not game.uncut]
    assert len(begun) == len(family.games) > 5
    assert {game.record.seed: (game.record, game.status) for game in begun} == family.games
