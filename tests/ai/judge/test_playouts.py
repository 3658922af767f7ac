"""The judge's own copy of the rules, held to the engine's."""

import numpy as np

from cribbage_qt.ai.judge import playouts, views
from cribbage_qt.ai.judge.weights import judge_of
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.replay import walk
from tests.ai.other_forms import each_judge, played


def begun(game):
    """From a game that is just dealt, though its record has the whole deal."""
    rules, deal = game.rules, game.deal
    turns = rules.round_from(game.dealer)
    keeps = np.array([[views.numbers_of(deal.kept(seat))] for seat in turns])
    throws = np.array([[views.numbers_of(deal.thrown[seat])] for seat in turns])
    rest = views.numbers_of(deal.from_pack)[None], views.numbers_of([deal.starter])
    return playouts.begin(judge_of(rules).tables, keeps, throws, *rest, needs_in(game))


def needs_in(game):
    rules = game.rules
    sides = map(rules.side_of, rules.round_from(game.dealer)[: rules.sides])
    return np.array([[rules.game_hole - game.scores[side]] for side in sides])


def deals_of(rules):
    """Each deal of some games of random moves: the game as dealt, and after each later move."""
    for seed in range(24):
        record = played(rules, "random", seed, to_go=40 if seed < 3 else seed)
        games = [turn.after for turn in walk(record)]
        for number in range(1, len(record.deals) + 1):
            dealt, *later = (game for game in games if len(game.record.deals) == number)
            yield dealt._replace(record=later[-1].record), later[rules.seats - 1 :]


@each_judge()
def test_a_deal_is_scored_and_seen_as_in_the_engine(rules):
    tables, compared = judge_of(rules).tables, 0
    for dealt, games in deals_of(rules):
        (at, crib), turns = begun(dealt), rules.round_from(dealt.dealer)
        for game, card in zip(games, games[-1].deal.plays, strict=False):
            assert at.going.item() and turns[at.turn.item()] == game.turn
            for turn, seat in enumerate(turns):
                ours = at.seen_by(np.array([turn]))
                theirs = views.seen_in(game.view(seat), rules.left_of(game.turn, -seat))
                assert [x.tolist() for x in ours] == [x.tolist() for x in theirs]
            at, compared = playouts.lay(tables, at, np.array([card.rank - 1])), compared + 1
        assert not at.going.item() and games[-1].phase is not Phase.PLAY
        ends = playouts.after_show(rules, at.needs, at.counts, crib)
        assert ends.tolist() == needs_in(games[-1]._replace(record=dealt.record)).tolist()
    assert compared > 150
