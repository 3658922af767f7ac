"""The pile machine, the belief and the search, each against the engine and plain loops."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai.evaluation import belief, evaluate, play_so_far, ranks, search, tables
from cribbage_qt.ai.evaluation.opponent_model import MIXES
from cribbage_qt.ai.evaluation.reading import Turns
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.events import Scored, Source
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import is_suited
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from tests.ai.positions import holding_instead, random_play, unseen

PEGGING = Source.PLAY, Source.GO, Source.LAST_CARD


@pytest.fixture(autouse=True)
def whole_belief(monkeypatch):
    """Have the search follow every card and holding, as brute force does."""
    monkeypatch.setattr(search, "_SELDOM", 0)


def test_the_pile_machine_scores_random_play_as_the_engine_does():
    for seed in range(400):
        opening, *_, last = random_play(seed)
        steps, state = play_so_far.trace(last.view(0), last.turn == 0, tables.play_model())
        pegged = [sum(step.points for step in steps if step.mine == mine) for mine in (True, False)]
        assert np.add(opening.scores, pegged).tolist() == list(last.scores)
        assert state.their_size == len(last.held[1])


def plays_of(game):
    """The model's chance of each card for the player to move."""
    view, model = game.view(game.turn), tables.play_model()
    _, state = play_so_far.trace(view, True, model)
    line = np.array([[state.position], [state.pile], [state.needs[0]], [0], [state.holding]])
    (mix,) = model.mixes(*line)
    return [(card, share) for card, share in zip(view.hand, MIXES[mix], strict=False) if share]


def solved_plays(view, hands, heedful=None):
    """The same in the endgame, from the whole play told afresh."""
    _, state = play_so_far.trace(view, True, tables.play_model())
    facts = state.position, state.pile, *state.needs, *state.laid, state.tells[1]
    turn = Turns(*np.array((*facts, *state.first_needs, state.starter))[:, None])
    at, held = np.zeros(1, int), np.array([state.holding])
    shares = tables.endgame_play(int(view.dealer)).shares(turn, at, held, hands, heedful)
    return [(card, share) for card, share in zip(view.hand, shares[:, 0], strict=False) if share]


def test_the_model_always_lays_a_legal_card():
    for seed in range(150):
        for game in random_play(seed):
            chosen = dict(plays_of(game))
            assert set(chosen) <= set(game.playable(game.turn))
            assert sum(chosen.values()) == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_belief_agrees_with_bayes_over_every_real_hand(seed, monkeypatch):
    monkeypatch.setattr(belief, "OFF_BOOK", 1e-12)
    games = [next(random_play(seed))]
    while len(games) < 4:  # The first three cards are the model's.
        now = games[-1]
        games.append(now.apply(Play(plays_of(now)[0][0]))[0])
    view, model = games[-1].view(1), tables.throw_model()
    laid, chances = belief.their_cards(view), Counter()
    for rest in combinations(unseen(view), 2):
        by_suits = model.flush if is_suited(laid + rest) else model.plain
        keep = ranks.holding(laid + rest) - ranks.KEEPS.start
        chance = by_suits[0, keep]
        for seen in (*view.hand, *view.laid, *view.thrown, view.starter):
            chance *= tables.misfits().keeps[0, keep, seen.rank - 1]
        for turn, card in enumerate(laid):
            held = laid[turn:] + rest
            before = holding_instead(games[2 * turn], 0, held)
            share = sum(share for chosen, share in plays_of(before) if chosen.rank == card.rank)
            chance *= share / sum(other.rank == card.rank for other in held)
        chances[ranks.holding(rest)] += chance
    guess, _ = evaluate.believe(view, my_turn=True)
    plainly = [chances[holding] / chances.total() for holding in guess.holdings]
    assert guess.chances == pytest.approx(plainly, abs=1e-6)


def real_hands(game, me):
    """The belief, shared out among the actual cards that the opponent might hold."""
    view = game.view(me)
    guess, _ = evaluate.believe(view, game.turn == me)
    kinds = defaultdict(list)
    for held in combinations(unseen(view), len(game.held[1 - me])):
        kinds[ranks.holding(held), is_suited(belief.their_cards(view) + held)].append(held)
    for holding, chance, flush in zip(guess.holdings, guess.chances, guess.flush, strict=True):
        for suited, share in ((True, flush), (False, 1 - flush)):
            for held in kinds[holding, suited]:
                yield (
                    holding_instead(game, 1 - me, held),
                    chance * share / len(kinds[holding, suited]),
                )


class BruteForce:
    """Expectimax over the engine's own games, one for each hand that the opponent might hold."""

    def __init__(self, game, me, stakes=WIN_OR_LOSE):
        self.me, self.view, self.stakes = me, game.view(me), stakes
        view = self.view
        self.guess, _, self.them = evaluate._read_the_play(view, game.turn == me)
        self.cribs, model = Counter(), self.them.throws.pairs[1 - me]
        for pair in combinations(unseen(view), 2):
            points = count_hand(view.thrown + pair, view.starter, crib=True).points
            self.cribs[points] += model[ranks.holding(pair) - ranks.PAIRS.start]
        self.worth = cache(self.worth)

    def worth(self, pone, dealer):
        """Of these scores to me, at the end of the game or else before the next deal."""
        skunk_for, win, loss, skunk_against = self.stakes
        if max(pone, dealer) >= GAME_HOLE:
            won = (dealer if self.me else pone) >= GAME_HOLE
            return self.stakes[(min(pone, dealer) > 90) if won else 2 + (min(pone, dealer) <= 90)]
        wins, skunks, skunked = (table[pone, dealer] for table in tables.dealer_chances())
        if self.me:
            wins, skunks, skunked = 1 - wins, skunked, skunks
        extras = skunks * (skunk_for - win) + skunked * (skunk_against - loss)
        return loss + wins * (win - loss) + extras

    def shown(self, game, pone, dealer):
        hands = [count_hand(game.deal.kept(p), self.view.starter).points for p in (0, 1)]
        if pone + hands[0] >= GAME_HOLE:
            return self.worth(pone + hands[0], dealer)
        worths = [self.worth(pone + hands[0], dealer + hands[1] + crib) for crib in self.cribs]
        return fmean(worths, self.cribs.values())

    def their_cards(self, game):
        if self.them.endgame is None:
            return plays_of(game)
        view = game.view(game.turn)
        keep = ranks.holding(view.hand + view.laid) - ranks.KEEPS.start
        guess = self.guess.only(self.guess.keeps == keep)
        return solved_plays(view, guess.hands(view.starter.rank - 1), guess.heedful)

    def my_cards(self, game):
        view = game.view(self.me)
        if self.them.endgame is None or self.view.laid or not view.laid:
            return view.playable
        hand = count_hand(view.hand + view.laid, view.starter).points
        return [max(solved_plays(view, np.array([hand])), key=lambda play: play[1])[0]]

    def lay(self, worlds):
        """The worth and the net pegging, summed over (game, chance, card)."""
        result, alike = np.zeros(2), defaultdict(list)
        for before, chance, card in worlds:
            game, story = before.apply(Play(card))
            scores = list(before.scores)
            for jump in story:
                if isinstance(jump, Scored) and jump.source in PEGGING:
                    scores[jump.seat] += jump.points
                    result[1] += chance * jump.points * (1 if jump.seat == self.me else -1)
            if game.phase is Phase.PLAY:
                alike[card.rank, game.turn, len(game.pile)].append((game, chance))
            elif max(scores) >= GAME_HOLE:
                result[0] += chance * self.worth(*scores)
            else:
                result[0] += chance * self.shown(game, *scores)
        return result + sum(map(self.go_on, alike.values()))

    def go_on(self, worlds):
        game = worlds[0][0]
        if game.turn != self.me:
            return self.lay(
                [(g, p * share, card) for g, p in worlds for card, share in self.their_cards(g)]
            )
        options = [self.lay([(*world, card) for world in worlds]) for card in self.my_cards(game)]
        return max(options, key=lambda option: option[0] + 1e-6 * option[1])


def first_with(seed, scores, held, mover):
    """A random position in which the mover or the other has just `held` cards left."""
    return next(
        game
        for game in random_play(seed, scores)
        if len(game.held[1 - game.turn if mover else game.turn]) <= held
    )


@pytest.mark.parametrize(
    ("seed", "scores", "held"),
    [
        *((seed, (4 * seed + 10, 3 * seed + 20), 1) for seed in range(12)),
        *((seed, (100 + seed % 12, 98 + seed % 13), 1) for seed in range(12, 36)),
        (40, (60, 55), 2),
        (41, (112, 108), 2),
        (42, (116, 116), 2),
    ],
)
def test_the_search_agrees_with_brute_force_over_the_engine(seed, scores, held):
    game = first_with(seed, scores, held, mover=True)
    worlds, brute = list(real_hands(game, game.turn)), BruteForce(game, game.turn)
    options = evaluate.plays(game.view(game.turn))
    assert sorted(option.card for option in options) == sorted(game.playable(game.turn))
    for option in options:
        win, points = brute.lay([(*world, option.card) for world in worlds])
        assert option.win == pytest.approx(win, abs=2e-4)
        assert option.points == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize(("seed", "scores"), [(2, (117, 115)), (3, (104, 110))])
def test_a_first_card_in_the_endgame_is_valued_with_the_solutions_later_ones(
    seed, scores, monkeypatch
):
    _, game, *_ = random_play(seed, scores)
    guess, state, them = evaluate._read_the_play(game.view(1), True)
    # A few holdings, each of three ranks, are as many as brute force can follow.
    few = guess.only(ranks.COUNTS[guess.holdings].max(axis=1) == 1).likeliest(0.975)
    few = few._replace(flush=0 * few.flush)
    monkeypatch.setattr(evaluate, "_read_the_play", lambda *_, **__: (few, state, them))
    worlds, brute = list(real_hands(game, 1)), BruteForce(game, 1)
    worlds = [(world, chance) for world, chance in worlds if chance]
    monkeypatch.setattr(evaluate, "_DOUBT", (0,) * 5)
    for option in evaluate.plays(game.view(1)):
        win, _ = brute.lay([(*world, option.card) for world in worlds])
        assert option.win == pytest.approx(win, abs=2e-3)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_for_stakes_agrees_with_brute_force(seed):
    scores = (104 + seed, 78 + seed)[:: 1 if seed % 2 else -1]
    game, stakes = first_with(seed, scores, 1, mover=True), Stakes(1.5, 1, 0, -0.75)
    worlds, brute = list(real_hands(game, game.turn)), BruteForce(game, game.turn, stakes)
    for option in evaluate.plays(game.view(game.turn, stakes)):
        worth, _ = brute.lay([(*world, option.card) for world in worlds])
        assert option.worth == pytest.approx(worth, abs=3e-4)


@pytest.mark.parametrize("seed", range(8))
def test_the_chance_while_waiting_agrees_with_brute_force(seed):
    game = first_with(seed, (104 + seed, 110 - seed), 1, mover=False)
    me = 1 - game.turn
    win, _ = BruteForce(game, me).go_on(list(real_hands(game, me)))
    assert evaluate.waiting_chance(game.view(me)) == pytest.approx(win, abs=2e-4)
