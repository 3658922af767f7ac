"""Results against forecasts, for `judge.py` and `calibration.py`."""

import numpy as np

from cribbage_qt.arena.intervals import Z

CLOSE = 3, 15  # Holes from home, for every side, at the start of a close finish.


def by_decile(rules, close, games, chances, wins):
    """Won less foretold, in hundredths, with 95% intervals. A game's forecasts share its result."""
    cells, deciles = [], np.minimum(10 * chances, 9).astype(int)
    for decile in np.unique(deciles):
        some = deciles == decile
        misses = wins[some] - chances[some]
        spread = np.linalg.norm(np.bincount(games[some], misses - misses.mean()))
        cells.append(f"{100 * misses.mean():+.1f} ± {100 * Z * spread / some.sum():.1f}")
    kind = "close finishes" if close else "whole games"
    return " | ".join([f"{rules.name}, {games.max() + 1:,} {kind}", *cells])
