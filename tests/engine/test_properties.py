"""What holds at every step of games played at random."""

from collections import Counter
from itertools import pairwise

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import total
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Claim, Play, Throw
from cribbage_qt.engine.replay import replay, taken_back
from tests.helpers import only, random_game

PERSON, PLAYERS = 0, (0, 1)


@pytest.fixture(scope="module")
def games():
    return [list(random_game(seed)) for seed in range(120)]


def test_no_card_is_lost_or_doubled(games):
    for game, _ in (step for steps in games for step in steps):
        deal = game.deal
        places = [*game.held[0], *game.held[1], *deal.thrown[0], *deal.thrown[1], *deal.plays]
        assert sorted(places) == sorted(deal.hands[0] + deal.hands[1])
        assert len({*places, deal.starter}) == 13


def test_the_count_stays_within_31_and_whoever_is_to_play_can(games):
    for game, story in (step for steps in games for step in steps):
        assert all(played.count <= 31 for played in only(events.Played, story))
        if game.phase is Phase.PLAY:
            assert game.playable(game.turn)
            assert total(game.pile) < 31


def test_a_count_ends_only_when_neither_can_play_and_pays_once(games):
    ends = Counter()
    for steps in games:
        for (before, _), (after, story) in pairwise(steps):
            if before.phase is not Phase.PLAY or after.phase is Phase.OVER:
                continue
            room = 31 - story[0].count
            stuck = all(card.value > room for hand in after.held for card in hand)
            goes = [e for e in only(events.Scored, story) if e.source.name in ("GO", "LAST_CARD")]
            assert (after.pile == ()) == stuck
            assert [go.seat for go in goes] == [before.turn] * (stuck and room > 0)
            if stuck and any(after.held):
                other = 1 - before.turn
                assert after.turn == (other if after.held[other] else before.turn)
                ends[after.turn == other] += 1
    assert ends.keys() == {True, False}


def test_the_pegs_follow_the_jumps_and_the_game_is_won_once(games):
    for steps in games:
        front = list(steps[0][0].record.scores)
        back = front.copy()
        for game, story in steps:
            for jump in only(events.Scored, story):
                assert jump.points > 0
                back[jump.seat] = front[jump.seat]
                front[jump.seat] = min(front[jump.seat] + jump.points, 121)
            assert (game.scores, game.back_pegs) == (tuple(front), tuple(back))
            assert len(only(events.Won, story)) == (121 in front) == (game is steps[-1][0])


def test_a_game_saved_at_any_moment_resumes_as_it_was(games):
    for game, _ in (step for steps in games[:6] for step in steps):
        assert replay(record_file.loads(record_file.dumps(game.record)))[0] == game


def test_a_finished_record_tells_the_same_story(games):
    def without_throws(story):  # A record does not keep who threw first.
        return [event for event in story if not isinstance(event, events.Threw)]

    for steps in games:
        game, story = replay(record_file.loads(record_file.dumps(steps[-1][0].record)))
        assert game == steps[-1][0]
        assert without_throws(story) == without_throws(e for _, told in steps for e in told)


def persons_move(before, after):
    """The move that led from one game to the next as a function, if it was the person's."""
    if before.phase is Phase.THROW and before.deal.thrown[PERSON] != after.deal.thrown[PERSON]:
        return lambda game: game.apply(Throw(after.deal.thrown[PERSON]))[0]
    if before.phase is Phase.PLAY and before.turn == PERSON:
        return lambda game: game.apply(Play(after.deal.plays[-1]))[0]
    if before.phase is Phase.CLAIM:
        return lambda game: game.apply(Claim(after.deal.claims[-1]))[0]
    return None


def test_undo_returns_to_the_persons_last_move_which_then_has_the_same_result(games):
    for steps in games[:6]:
        last = None
        for (before, _), (after, _) in pairwise(steps):
            if move := persons_move(before, after):
                last = before, move, after
            record = taken_back(after.record, [0])
            if last is None:
                assert record is None
                continue
            asked, move, answered = last
            undone = replay(record)[0]
            if asked.to_move == PLAYERS:  # The computer's later throw is kept.
                assert undone.view(PERSON) == asked.view(PERSON)
                assert move(undone).deal.thrown[PERSON] == answered.deal.thrown[PERSON]
            else:
                assert (undone, move(undone)) == (asked, answered)


def test_undo_goes_back_one_move_at_a_time_to_the_start(games):
    for steps in games[:12]:
        states = [game for game, _ in steps]
        made = sum(bool(persons_move(*two)) for two in pairwise(states))
        record = states[-1].record
        for _ in range(made):
            record = taken_back(record, [0])
        assert taken_back(record, [0]) is None
        assert replay(record)[0].view(PERSON) == states[0].view(PERSON)
