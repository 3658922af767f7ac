from itertools import combinations
from random import Random

import numpy as np
import pytest

from cribbage_qt.ai.learner.observation import observe
from cribbage_qt.ai.players import registry
from cribbage_qt.engine.replay import decisions, replay
from tests.helpers import ROOT

gymnasium = pytest.importorskip("gymnasium")
SAMPLE = ROOT / "tests" / "rl" / "learner-1.npz"


def make(opponent="random", **options):
    return gymnasium.make("cribbage_qt.rl:Cribbage-v0", opponent=opponent, **options)


def play(env, seed):
    """Each step of an episode of random legal actions."""
    dice, steps = Random(seed), []
    env.reset(seed=seed)
    while not steps or not steps[-1][2]:
        steps.append(env.step(dice.choice(np.flatnonzero(env.action_masks()))))
    return steps


@pytest.mark.parametrize("episode", ["game", "deal"])
@pytest.mark.parametrize("reward", ["win", "points"])
def test_gymnasiums_checker_passes_it(episode, reward, capsys):
    from gymnasium.utils.env_checker import check_env

    check_env(make(episode=episode, reward=reward))


@pytest.mark.parametrize("episode", ["game", "deal"])
def test_the_rewards_add_up_to_the_win_or_to_the_point_difference(episode):
    outcomes = set()
    for seed in range(8):
        by_win, by_points = (play(make(episode=episode, reward=r), seed) for r in ("win", "points"))
        mine, theirs = by_win[-1][4]["scores"]
        assert [step[1] for step in by_win] == [0] * (len(by_win) - 1) + [np.sign(mine - theirs)]
        assert sum(step[1] for step in by_points) == mine - theirs
        assert (max(mine, theirs) == 121) == (episode == "game")
        outcomes.add(by_win[-1][1])
    assert outcomes >= {-1, 1}


def test_a_deal_episode_is_one_deal_with_its_show_in_either_seat():
    env, dealers = make(episode="deal"), set()
    for seed in range(8):
        play(env, seed)
        (deal,) = env.game.record.deals
        assert (len(deal.plays), env.game.counted) == (8, 3)
        dealers.add(env.game.dealer)
    assert dealers == {0, 1}


def test_the_agent_is_asked_for_each_of_its_choices_and_sees_only_its_view():
    env = make()
    seen = [env.reset(seed=3)[0], *[step[0] for step in play(env, 3)]]
    views = [choice.view for choice in decisions(env.game.record) if choice.seat == 0]
    choices = [view for view in views if view.must_throw or len(view.playable) > 1]
    assert len(choices) < len(views)
    np.testing.assert_equal(seen[:-1], [observe(view) for view in choices])
    assert all(observation in env.observation_space for observation in seen)


def test_the_actions_throw_and_lay_cards_by_their_places_in_the_sorted_hand():
    env = make()
    for action, places in enumerate(combinations(range(6), 2)):
        env.reset(seed=1)
        hand = sorted(env.game.held[0])
        env.step(action)
        assert env.game.deal.thrown[0] == tuple(hand[place] for place in places)
    for place in range(4):
        env.reset(seed=1)
        env.step(14)
        env.step(15 + place)
        assert env.game.view(0).laid[0] == hand[place]


@pytest.mark.parametrize("name", [*registry.NAMES, pytest.param(f"learner:{SAMPLE}", id="own")])
def test_any_player_can_be_the_opponent(name):
    env, player = make(name, episode="deal"), registry.named(name)
    play(env, 1)
    for choice in decisions(env.game.record):
        if choice.seat == 1:
            view = choice.view
            assert choice.cards == (player.throw(view) if view.must_throw else (player.play(view),))


def test_a_seed_fixes_its_episode_and_those_that_follow():
    def two_games(seed):
        env = make()
        play(env, seed)
        first = env.game.record
        env.reset()
        return first, env.game.record

    (first, second), again, other = two_games(1), two_games(1), two_games(2)
    assert (first, second) == again
    assert len({record.deals[0].hands for record in (first, second, other[0])}) == 3


def test_an_action_outside_the_mask_is_flagged_and_the_first_legal_one_is_taken():
    careless, careful, dice, ended, slips = make(), make(), Random(1), False, 0
    careless.reset(seed=1)
    careful.reset(seed=1)
    while not ended:
        action, mask = dice.randrange(19), careful.action_masks()
        *taken, info = careless.step(action)
        *wanted, careful_info = careful.step(action if mask[action] else mask.argmax())
        np.testing.assert_equal(taken, wanted)
        assert (info["illegal_action"], careful_info["illegal_action"]) == (not mask[action], False)
        ended, slips = taken[2], slips + info["illegal_action"]
    assert slips > 10
    assert replay(careless.game.record)[0].scores == info["scores"]


@pytest.mark.parametrize(
    ("action", "error"), [(-1, ValueError), (19, ValueError), (1.5, TypeError), (None, TypeError)]
)
def test_what_is_no_action_at_all_is_refused_and_changes_nothing(action, error):
    env = make()
    env.reset(seed=1)
    before = env.game
    with pytest.raises(error):
        env.step(action)
    assert env.game == before
    assert not env.step(np.array(3))[4]["illegal_action"]


def test_changing_a_mask_or_an_observation_changes_nothing_in_the_game():
    env = make()
    observation, _ = env.reset(seed=1)
    observation[:] = env.action_masks()[:] = 0
    assert env.action_masks().tolist() == [True] * 15 + [False] * 4


def test_outside_an_episode_nothing_is_legal_and_a_step_asks_for_a_reset():
    unstarted, finished = make(), make()
    play(finished, 1)
    for env in unstarted, finished:
        assert not env.action_masks().any()
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        unstarted.render()


@pytest.mark.parametrize("option", ["opponent", "episode", "reward"])
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match="'oops'"):
        make(**{option: "oops"})


def test_the_render_shows_the_agents_cards_and_none_that_are_hidden():
    env = make(render_mode="ansi", episode="deal")
    env.reset(seed=1)
    while env.action_masks().any():
        deal, text = env.game.deal, env.render()
        hidden = set(deal.hands[1]) - set(deal.plays) | (
            set() if deal.thrown[0] else {deal.starter}
        )
        assert all(str(card) in text for card in (*deal.hands[0], *deal.plays))
        assert not any(str(card) in text for card in hidden)
        env.step(env.action_masks().argmax())
    assert env.render().endswith("The episode is over.")


def test_the_human_render_prints_each_position(capsys):
    steps = play(make(render_mode="human", episode="deal"), 1)
    assert capsys.readouterr().out.count("You are") == len(steps) + 1


def test_a_vector_of_environments_gives_a_mask_for_each():
    envs = gymnasium.make_vec("cribbage_qt.rl:Cribbage-v0", 2, opponent="random", episode="deal")
    observations, _ = envs.reset(seed=1)
    for _ in range(12):
        masks = np.array(envs.call("action_masks"))
        np.testing.assert_equal(masks, observations[:, 2:21])
        observations, *_ = envs.step(masks.argmax(axis=1))
