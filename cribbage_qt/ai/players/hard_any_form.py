"""Hard in the forms that the standard tables do not fit: the best chance over guessed deals."""

import numpy as np

from cribbage_qt.ai.any_form import evaluate
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import View

GUESSES = {2: 400, 3: 400, 4: 1000}  # By seats: three hidden hands leave far more in doubt.
# Until a side is this near the game hole, a throw may give up only so many points and be weighed.
NEAR_THE_END = 30
THROW_MARGIN = 0.25


class HardAnyFormPlayer:
    def throw(self, view: View) -> Cards:
        means = evaluate.ThrowMeans(view)
        points = means.points.round(9)
        # Throws that differ only in their suits and are worth the same count as one.
        likely: list[int] = np.unique(-points, return_index=True)[
            1
        ].tolist()  # The most points first.
        if max(view.scores) < view.rules.game_hole - NEAR_THE_END:
            likely = [throw for throw in likely if points[throw] >= points.max() - THROW_MARGIN]
        guesses = GUESSES[view.rules.seats]
        wins = evaluate.throw_chances(view, means, likely, guesses) if likely[1:] else [0.0]
        return means.show.throws[likely[np.argmax(wins)]]

    def play(self, view: View) -> Card:
        if len({card.rank for card in view.playable}) == 1:
            return view.playable[0]
        return evaluate.plays(view, GUESSES[view.rules.seats])[0].card
