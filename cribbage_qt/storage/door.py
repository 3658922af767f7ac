"""The one door out of the store. Whatever shows, reviews or exports a stored game comes by it.

A game that can still be played on leaves without its seed and without the deal in progress.
Only the table gets it whole, and the table has a feed to hide its cards.
"""

import sqlite3
from dataclasses import replace

from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.replay import replay
from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import SavedGame, Status


def shown(game: SavedGame) -> SavedGame:
    """As much of a game as every seat has seen. It is the same again if it is put through twice."""
    if game.status is not Status.PLAYING:
        return game
    now, _ = replay(game.record)
    deal_is_over = now.phase in (Phase.DEAL, Phase.OVER) and game.watched >= now.counted
    deals = game.record.deals if deal_is_over else game.record.deals[:-1]
    if game.meeting and game.record.rules.seats > 2:  # Who threw which card is still unknown.
        deals = ()
    record = game.record._replace(deals=deals, seed=None, resigned=None)
    # The file that a game was opened from has its cards too.
    source, watched = game.source and record, record.rules.seats + 1
    return replace(game, record=record, source=source, watched=watched, meeting=None)


def game(db: sqlite3.Connection, number: int) -> SavedGame | None:
    return next(map(shown, database.select(db, "WHERE id = ?", number)), None)
