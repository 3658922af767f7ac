"""Playing a session's game with no window."""

from cribbage_qt.engine.moves import Claim
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.views.shell.robot import wait_until
from tests.past_games import seated


def begin(session, *seats, rules=STANDARD, match=None, seed=None):
    """Each seat is a profile's number or a level."""
    session.games.start(Lineup(rules, seated(*seats)), seed, match)
    return session.feed.live.saved


def step(session):
    feed = session.feed
    if feed.waiting is Waiting.CUT:
        feed.cut_at(min(session.feed.cut.spread))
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
    feed, live = session.feed, session.feed.live
    play_until(session, lambda: feed.waiting is waiting and len(live.game.record.deals) >= deal)


def play_out(session, scores=None):
    """From near the game hole, if it has only just been dealt."""
    live = session.feed.live
    play_until(session, lambda: not session.feed.cut)
    if len(live.game.record.deals) == 1 and not live.game.deal.plays:
        near = (live.game.rules.game_hole - 4,) * live.game.rules.sides
        live.rewrite(live.game.record._replace(scores=scores or near, for_last=0))
    reach(session, Waiting.OVER)
