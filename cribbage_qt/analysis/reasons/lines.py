"""Plays two cards out against the same likely hands, and finds the lines that part them.

A *plot* is one kind of score at one point of the play, such as "my 4 makes 31 on their reply".
It weighs the less of two things: all that the better card gains against the hands where it
happens, and what scores of its kind are worth to the one card more than to the other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, partial
from typing import NamedTuple

from cribbage_qt.ai.judge.options import Guess, Laid, Playout
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.analysis.facts import Score
from cribbage_qt.engine.cards import total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import MAX_COUNT, pile_combos
from cribbage_qt.engine.view import View

_MOST_PLOTS = 3
_ENOUGH = 0.75  # Of the difference. No more plots are sought once they cover this much.
_WORTH_TELLING = 0.2  # Of the first plot's weight.
_FAINT = 0.1  # Of the difference.
_FREAK = 0.02  # A plot that is rarer than this is no lesson, whatever it costs.
_BY_KIND = {Kind.FIFTEEN: Score.FIFTEEN, Kind.THIRTY_ONE: Score.THIRTY_ONE, Kind.RUN: Score.RUN}
_ALIKE = {2: Score.PAIR, 3: Score.THREE_ALIKE, 4: Score.FOUR_ALIKE}


class Who(IntEnum):
    ME = auto()
    PARTNER = auto()
    RIVAL = auto()


class When(IntEnum):
    NOW = auto()  # The card itself.
    REPLY = auto()  # Another's, straight after it.
    FOLLOW = auto()  # My own, straight after it.
    ANSWER = auto()  # My own, after one reply.
    BACK = auto()  # Another's, on that answer.
    THIS_COUNT = auto()
    ON_THEIR_LEAD = auto()  # My own, on their first card of a later count.
    ON_MY_LEAD = auto()  # Another's, on my first card of a later count.
    LATER = auto()


# What a player sees sooner makes the better reason, unless the later weighs much more.
_PLAINNESS = {
    When.NOW: 1.6,
    **dict.fromkeys((When.REPLY, When.FOLLOW, When.ANSWER), 1.0),
    **dict.fromkeys((When.ON_THEIR_LEAD, When.ON_MY_LEAD), 0.8),
}
_FAR, _VAGUE = 0.55, 0.3  # The second has no card to watch for.


class Plot(NamedTuple):
    who: Who
    score: Score
    when: When
    card: int  # My rank that scores, or is scored on. 0 if it is none of mine.


class Scene(NamedTuple):
    """A plot as it happens against one guess."""

    guess: Guess
    cards: tuple[Laid, ...]  # From the first to the one that scores.
    pile: tuple[int, ...]  # The ranks that it scores on, with its own.
    gain: float  # Of the better card over the worse against this guess, times its chance.


class Found(NamedTuple):
    plot: Plot
    better: bool  # It follows the better card, and not the worse.
    scenes: list[Scene]
    weight: float


_Events = list[tuple[Plot, int, tuple[int, ...], int]]  # With the cards laid, the pile and points.


@cache
def scores_on(pile: tuple[int, ...]) -> dict[Score, int]:
    """What the last of these ranks pegs, without any go."""
    found = pile_combos(pile) or ()
    return {_BY_KIND.get(kind) or _ALIKE[size]: points for kind, size, points in found}


def count_of(pile: Sequence[int]) -> int:
    return sum([min(rank, 10) for rank in pile])


class _Occurrences(NamedTuple):
    """Of one plot, after one card."""

    where: list[
        tuple[int, int, tuple[int, ...], int]
    ]  # The guess, the cards laid, pile and points.
    chance: float
    points: float  # The mean, over every guess.


class Lookahead:
    """Every playable rank of one position, against the hands that the others are likely to hold."""

    def __init__(self, view: View) -> None:
        from cribbage_qt.ai.judge import evaluate

        self._view, self._guesses = view, evaluate.guesses(view)
        ranks = self._guesses[0].playouts
        self._plots = {rank: self._plots_after(rank) for rank in ranks}

    def plots(self, better: int, worse: int) -> list[Found]:
        """Those that make most of the difference, weightiest first."""
        gains = [
            guess.chance * (guess.playouts[better].worth - guess.playouts[worse].worth)
            for guess in self._guesses
        ]
        difference = sum(gains)
        found = sorted(self._weighed(better, worse, gains), key=_telling, reverse=True)
        chosen = found[:1]

        def add(wanted: Callable[[Found], bool]) -> None:
            least = _WORTH_TELLING * _telling(chosen[0])
            fresh = (one for one in found if not _says_the_same(one, chosen))
            chosen.extend([one for one in fresh if wanted(one) and _telling(one) >= least][:1])

        def covered() -> float:
            hands = {id(scene.guess): scene.gain for one in chosen for scene in one.scenes}
            return min(sum(hands.values()), sum(one.weight for one in chosen))

        if chosen:  # The other card's side of it, if that is plain to see, and then what is needed.
            add(lambda one: one.better != chosen[0].better and one.plot.when in _PLAINNESS)
            if covered() < _ENOUGH * difference:
                add(lambda _: True)
            if covered() < _ENOUGH * difference and len(chosen) < _MOST_PLOTS:
                add(lambda _: True)
        return chosen

    def answers(self, rank: int) -> list[Found]:
        """What this card sets up for my next one, whatever another would do. Best first."""
        gains = [0.0] * len(self._guesses)
        found = [
            Found(plot, True, self._scenes(rank, plot, gains), seen.points)
            for plot, seen in self._plots[rank].items()
            if plot.when is When.ANSWER and seen.chance >= _FREAK
        ]
        return sorted(found, key=_telling, reverse=True)

    def _plots_after(self, rank: int) -> dict[Plot, _Occurrences]:
        where, events = defaultdict(list), cache(partial(_events, self._view))
        for n, guess in enumerate(self._guesses):
            for plot, length, pile, points in events(guess.playouts[rank].cards):
                where[plot].append((n, length, pile, points))
        chances = [guess.chance for guess in self._guesses]
        return {
            plot: _Occurrences(
                some,
                sum([chances[one[0]] for one in some]),
                sum([chances[one[0]] * one[-1] for one in some]),
            )
            for plot, some in where.items()
        }

    def _scenes(self, rank: int, plot: Plot, gains: list[float]) -> list[Scene]:
        return [
            Scene(guess := self._guesses[n], guess.playouts[rank].cards[:length], pile, gains[n])
            for n, length, pile, _ in self._plots[rank][plot].where
        ]

    def _weighed(self, better: int, worse: int, gains: list[float]) -> Iterator[Found]:
        """Each plot that tells for the better card, unless it is faint or a freak."""
        more: defaultdict[object, float] = defaultdict(float)  # Than after the worse card.
        for rank, sign in ((better, 1), (worse, -1)):
            for plot, seen in self._plots[rank].items():
                more[_kind(plot)] += sign * seen.points
        values, least = self._point_values(better, worse), max(_FAINT * sum(gains), 0)
        for rank, sign in ((better, 1), (worse, -1)):
            for plot, seen in self._plots[rank].items():
                theirs = plot.who is Who.RIVAL
                if theirs == (sign == wanted(self._view.rules)) or seen.chance < _FREAK:
                    continue
                value = 1 if plot.score is Score.GAME else values[theirs]
                by_points = value * min(seen.points, sign * more[_kind(plot)])
                by_hands = sum([gains[n] for n in {one[0] for one in seen.where}])
                if (weight := min(by_points, by_hands)) > least:
                    yield Found(plot, sign > 0, self._scenes(rank, plot, gains), weight)

    def _point_values(self, better: int, worse: int) -> list[float]:
        """Of my side's points and of a rival's, as they best account for these playouts."""
        import numpy as np

        sides, sign = self._view.rules.sides, wanted(self._view.rules)

        def outcome(playout: Playout) -> tuple[int, int, float]:
            pegged = [0, 0]
            for place, _, points in playout.cards:
                pegged[place % sides > 0] += points
            return sign * pegged[0], -sign * pegged[1], playout.worth

        # [guess, my side's points or the rivals' or the worth]
        ours, other = (
            np.array([outcome(guess.playouts[rank]) for guess in self._guesses])
            for rank in (better, worse)
        )
        table = (ours - other) * np.sqrt([[guess.chance] for guess in self._guesses])
        return list(np.linalg.lstsq(table[:, :2], table[:, 2], rcond=None)[0].clip(0))


def _events(view: View, cards: tuple[Laid, ...]) -> _Events:
    rules, found = view.rules, []
    pile, count, same_count = tuple([card.rank for card in view.pile]), total(view.pile), True
    needs = [rules.game_hole - score for score in view.scores]
    for n, (place, rank, points) in enumerate(cards):
        if count + (value := min(rank, 10)) > MAX_COUNT:
            pile, count, same_count = (), 0, False
        pile, count = (*pile, rank), count + value
        if not points:
            continue
        side, scores = rules.side_of(place), dict(scores_on(pile))
        if points > sum(scores.values()):
            scores[Score.GO] = 1
        needs[side] -= points
        if needs[side] <= 0:
            scores = {Score.GAME: 1}
        who = Who.RIVAL if side else Who.PARTNER if place else Who.ME
        on_mine = len(pile) > 1 and n > 0 and not cards[n - 1].place
        card = rank if who is Who.ME else cards[n - 1].rank * (on_mine and who is Who.RIVAL)
        when = _when([each.place for each in cards[: n + 1]], same_count, on_mine, len(pile))
        for score, pegged in scores.items():
            # Far off, their go owes nothing to whichever of my cards came before it.
            aimless = score is Score.GO and who is not Who.ME and when is not When.REPLY
            far = When.THIS_COUNT if same_count else When.LATER
            plot = Plot(who, score, far, 0) if aimless else Plot(who, score, when, card)
            found.append((plot, n + 1, pile, pegged))
    return found


def _when(places: list[int], same_count: bool, on_mine: bool, in_pile: int) -> When:
    if not same_count:
        if in_pile == 2 and on_mine == bool(places[-1]):
            return When.ON_MY_LEAD if on_mine else When.ON_THEIR_LEAD
        return When.LATER
    return {
        (True,): When.NOW,
        (True, False): When.REPLY,
        (True, True): When.FOLLOW,
        (True, False, True): When.ANSWER,
        (True, False, True, False): When.BACK,
    }.get(tuple([not place for place in places]), When.THIS_COUNT)


def _kind(plot: Plot) -> object:
    """Scores of one kind are set against each other, whichever card makes them."""
    if plot.when is When.NOW and plot.score not in (Score.GO, Score.GAME):
        return When.NOW
    score = Score.FIFTEEN if plot.score is Score.THIRTY_ONE else plot.score
    return plot.who is Who.RIVAL, score, plot.when is When.REPLY and score is not Score.GO


def _telling(found: Found) -> float:
    plot = found.plot
    vague = not plot.card or (plot.score is Score.GO and plot.when is When.LATER)
    return found.weight * _PLAINNESS.get(plot.when, _VAGUE if vague else _FAR)


def _says_the_same(one: Found, chosen: list[Found]) -> bool:
    """A card's own score is called whole, and the go that one card takes is what the other leaves.

    Nor is more than one far-off line of a card worth the listener's while.
    """
    for other in chosen:
        if one is other:
            return True
        both = {one.plot.when, other.plot.when}
        if one.better == other.better and both.isdisjoint(_PLAINNESS):
            return True
        if both == {When.NOW} and Score.GO not in (one.plot.score, other.plot.score):
            return True
        if one.plot.score is other.plot.score is Score.GO:
            return True
    return False
