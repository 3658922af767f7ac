import numpy as np

from cribbage_qt.ai.any_form import form_tables
from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.engine import events
from cribbage_qt.engine.events import Source
from tests.ai.any_form.other_forms import each_form, random_turns


@each_form()
def test_each_card_pegs_and_passes_the_turn_as_in_the_engine(rules):
    pegger, compared = form_tables.pegger(rules), 0
    for turn in (turn for seed in range(6) for turn in random_turns(rules, seed)):
        game, first = turn.before, turn.events[0]
        if isinstance(first, events.Played) and turn.after.winner is None:
            order = rules.round_from(game.dealer)
            if not game.deal.plays:
                play = Playouts(pegger, np.array([[ranks.holding(game.held[s])] for s in order]))
            assert order[play.turn.item()] == turn.seat
            scored = [event for event in turn.events if isinstance(event, events.Scored)]
            pegs = [e.points for e in scored if e.source not in (Source.HAND, Source.CRIB)]
            assert play.lay(np.array([first.card.rank - 1])).item() == sum(pegs)
            compared += 1
    assert compared > 150


@each_form()
def test_tables_played_together_peg_as_each_does_alone(rules):
    firsts = [t.before for t in random_turns(rules, 0) if t.before.pile == () != t.before.held[0]]
    hands = [g.held for g in firsts if {len(cards) for cards in g.held} == {rules.kept}]
    held = np.array([[ranks.holding(cards) for cards in some] for some in hands]).T
    pegger = form_tables.pegger(rules)
    alone = [Playouts(pegger, held[:, [row]]).finish() for row in range(len(hands))]
    assert len(alone) > 4
    assert (Playouts(pegger, held).finish() == np.concatenate(alone, axis=2)).all()
