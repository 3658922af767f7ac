"""Playing a session's game with no window."""

from cribbage_qt.engine.moves import Claim
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.game.lineup import Lineup
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.shell.robot import wait_until
from tests.past_games import seated


def begin(session, *seats, rules=STANDARD, match=None, seed=None):
    """Each seat is a profile's number or a level."""
    session.games.start(Lineup(rules, seated(*seats)), seed, match)
    return session.model.saved


def step(session):
    feed = session.feed
    if feed.waiting is Waiting.CUT:
        feed.cut_at(min(session.model.cut.spread))
    elif feed.waiting in (Waiting.THROW, Waiting.PLAY):
        feed.move(feed.view.moves[0])
    elif feed.waiting is Waiting.CLAIM:
        feed.move(Claim(0))
    else:
        feed.proceed()
    assert wait_until(lambda: feed.waiting is not Waiting.OTHER)


def play_until(session, done):
    assert wait_until(lambda: session.feed.waiting is not Waiting.OTHER)
    while not done():
        step(session)


def reach(session, waiting, deal=1):
    feed, model = session.feed, session.model
    play_until(session, lambda: feed.waiting is waiting and len(model.game.record.deals) >= deal)


def play_out(session, scores=None):
    """From near the game hole, if it has only just been dealt."""
    model = session.model
    play_until(session, lambda: not model.cut)
    if len(model.game.record.deals) == 1 and not model.game.deal.plays:
        near = (model.game.rules.game_hole - 4,) * model.game.rules.sides
        model.rewrite(model.game.record._replace(scores=scores or near, for_last=0))
    reach(session, Waiting.OVER)
