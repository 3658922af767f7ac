"""Whether the insights find a planted habit, and whether the ratings order the levels.

    python benchmarks/insights.py {habits,ratings,calibrate} [--game FORM] [--runs N]

`calibrate` prints the figures of analysis/insights/ratings.py, from other seeds than `ratings`.
Two seats of each game are studied, each for its own trial. It exits with status 1 if a habit is
named first, or the levels are put in order, in fewer than 9 runs of 10.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from itertools import combinations, pairwise
from pathlib import Path
from statistics import stdev

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.normal_throw import best_throw
from cribbage_qt.ai.players.player import dice, move_by
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.insights import ratings
from cribbage_qt.analysis.insights.habits import habits
from cribbage_qt.analysis.insights.study import Tally, study, total
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.review.findings import Graded
from cribbage_qt.engine.cards import total as count_of
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.game import Phase, opening
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.moves import Claim
from cribbage_qt.engine.record import Counting, new_record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import STANDARD, form_named
from cribbage_qt.engine.scoring import count_cards, count_kept, peg_points
from cribbage_qt.engine.show import shown_at

SKILLS = None, Skill.THROWING, Skill.PEGGING, Skill.ENDGAME
HABIT_GAMES, RATING_GAMES = 20, 10
LAPSES = 0.25  # The share of its other moves in which a player with a habit plays as Normal.


def feeds(view):
    """Throws to the dealer as it would to itself."""
    return view.must_throw and not view.dealer and best_throw(view.hand, True)


def starves(view):
    """Throws to itself as it would to the dealer."""
    return view.must_throw and view.dealer and best_throw(view.hand, False)


def sees_no_runs(view):
    """With a run among the six, keeps the most fifteens and pairs."""

    def points(kept, runs):
        return sum(c.points for c in count_kept(kept).combos if (c.kind is Kind.RUN) == runs)

    keeps = list(combinations(view.hand, 4))
    if view.must_throw and any(points(kept, True) for kept in keeps):
        keep = max(keeps, key=lambda kept: points(kept, False))
        return tuple(card for card in view.hand if card not in keep)
    return None


def first_card(view, wanted):
    return not view.must_throw and tuple(filter(wanted, view.playable))[:1]


def leads_fives(view):
    return not view.pile and first_card(view, lambda card: card.rank == 5)


def can_score(view):
    return view.pile and any(peg_points((*view.pile, card)) for card in view.playable)


def makes_5_or_21(view):
    quiet = view.pile and not can_score(view)
    return quiet and first_card(view, lambda card: count_of((*view.pile, card)) in (5, 21))


def misses_points(view):
    """Overlooks every other score."""
    overlooks = can_score(view) and dice("overlooks", view).random() < 0.5
    return overlooks and first_card(view, lambda card: not peg_points((*view.pile, card)))


def plays_on(view):
    """With no score to take, lays a card within two of the last."""
    quiet = view.pile and not can_score(view)
    return quiet and first_card(view, lambda c: 0 < abs(c.rank - view.pile[-1].rank) <= 2)


def miscounts(view):
    """Overlooks one fifteen of three or more: see `claim`."""


PLANTED = {
    Theme.FEEDING_CRIB: feeds,
    Theme.STARVING_CRIB: starves,
    Theme.BREAKING_RUN: sees_no_runs,
    Theme.BAD_LEAD: leads_fives,
    Theme.FIVE_OR_21: makes_5_or_21,
    Theme.MISSING_POINTS: misses_points,
    Theme.PLAYING_ON: plays_on,
    Theme.MISCOUNT: miscounts,
}


def has_a_choice(view):
    return view.must_throw or len({card.rank for card in view.playable}) > 1


def graded(record):
    """As a review grades them, but more quickly, from the advice that the players have had."""
    for number, move in enumerate(decisions(record)):
        if move.seat < 2 and has_a_choice(move.view):
            advice, place = advise(move.view), (0, number, 0, move.seat)
            grade = advice.grade(move.cards)
            yield Graded(*place, move.cards, advice.best, advice.win, *grade, advice.at_stake)


def move_of(player, view):
    """`player` is a level, or the theme of a habit. But for that and lapses, it plays best."""
    if player in PLANTED:
        if cards := PLANTED[player](view):
            return view.move_of(cards)
        if dice("lapses", view).random() >= LAPSES and has_a_choice(view):
            return view.move_of(advise(view).best)
        player = "normal"
    return move_by(registry.named(player), view)


def claim(game):
    shown = shown_at(game.counted, game.deal, game.dealer, game.rules)
    count = count_cards(shown.cards, shown.starter, shown.crib)
    fifteens = sum(combo.kind is Kind.FIFTEEN for combo in count.combos)
    return Claim(count.points - 2 * (fifteens >= 3))


def studied(players, seed, first_dealer, rules):
    """For each seat, its tallies and each slip's theme and cost."""

    def choose(game, seat):
        return (
            claim(game)
            if game.phase is Phase.CLAIM
            else move_of(players[seat % 2], game.view(seat))
        )

    claimers = tuple(seat for seat, player in enumerate(players) if player == Theme.MISCOUNT)
    counting = Counting.BY_HAND if claimers else Counting.AUTOMATIC
    record = new_record(rules, first_dealer, seed)._replace(counting=counting, claimers=claimers)
    game, _ = opening(record)
    *_, (game, _) = play_on(game, choose)
    found = list(graded(game.record))
    studies = [study(game.record, found, seat) for seat in (0, 1)]
    return [[one.tallies, [(slip.theme, slip.cost) for slip in one.slips]] for one in studies]


class Games:
    def __init__(self, rules, checkpoint):
        self.rules, self._checkpoint, self._known = rules, checkpoint, {}
        if checkpoint and checkpoint.exists():
            self._known = dict(map(json.loads, checkpoint.read_text().splitlines()))

    def run(self, pairs, name, games):
        """Each player's studies, from this many games between each pair."""
        found = defaultdict(list)
        for players in pairs:
            for n in range(games):
                seed = f"insights {self.rules.name} {name} {' '.join(players)} {n}"
                if seed not in self._known:
                    self._known[seed] = studied(players, seed, n % self.rules.seats, self.rules)
                    if self._checkpoint:
                        with self._checkpoint.open("a") as file:
                            print(json.dumps([seed, self._known[seed]]), file=file)
                for player, one in zip(players, self._known[seed], strict=True):
                    found[player].append(one)
        return found


def ranked(studies):
    slips = [(theme, game, cost) for game, (_, some) in enumerate(studies) for theme, cost in some]
    return habits(range(len(studies)), slips)


def tallies_of(studies):
    tallies = {skill: total(Tally(*one[skill]) for one, _ in studies) for skill in Skill}
    return {None: ratings.over_all(tallies)} | tallies


def try_habits(games, runs):
    themes, firsts, costs = list(PLANTED), defaultdict(Counter), Counter()
    pairs = list(zip(themes[:4], themes[4:], strict=True))
    for run in range(runs):
        for theme, studies in games.run(pairs, f"planted {run}", HABIT_GAMES).items():
            found = ranked(studies)
            firsts[theme][found[0].theme] += 1
            costs[theme] += sum(habit.cost for habit in found if habit.theme is theme) / runs
    print(f"Named first after {HABIT_GAMES} games, in {runs} runs")
    for theme in themes:
        named = ", ".join(f"{first} {times}" for first, times in firsts[theme].most_common())
        print(f"{theme:16}{costs[theme]:5.1f} points a game   {named}")
    return all(firsts[theme][theme] >= 0.9 * runs for theme in themes)


LEVEL_PAIRS = ("easy", "normal"), ("casual", "hard")


def try_ratings(games, runs):
    ordered, named = Counter(), defaultdict(Counter)
    for run in range(runs):
        studies = games.run(LEVEL_PAIRS, f"rating {run}", RATING_GAMES)
        tallies = [tallies_of(studies[level]) for level in ratings.LEVELS.values()]
        for skill in SKILLS:
            errors = [one[skill].cost / max(one[skill].decisions, 1) for one in tallies]
            ordered[skill] += all(worse > better for worse, better in pairwise(errors))
            for (due, level), one in zip(ratings.LEVELS.items(), tallies, strict=True):
                given = ratings.rating(skill, one[skill], games.rules)
                named[skill, level]["none" if given is None else given == due] += 1
    print(f"After {RATING_GAMES} games, of {runs} runs: in order; each level's own name (no name)")
    for skill in SKILLS:
        each = ((level, named[skill, level]) for level in ratings.LEVELS.values())
        names = "  ".join(f"{level} {n[True]} ({n['none']})" for level, n in each)
        print(f"{skill or 'over all':10}{ordered[skill]:4}   {names}")
    return ordered[None] >= 0.9 * runs


def calibrate(games, runs):
    count = runs * RATING_GAMES
    print(f"Points given away a decision, with 95% intervals, in {count} games each")
    for level, studies in games.run(LEVEL_PAIRS, "calibration", count).items():
        line, by_game = f"{level:8}", [tallies_of([one]) for one in studies]
        for skill in SKILLS:
            decisions, cost = total(one[skill] for one in by_game)
            rate = cost / decisions
            spread = stdev(one[skill].cost - rate * one[skill].decisions for one in by_game)
            reach = 1.96 * spread * count**0.5 / decisions
            line += f"{skill or 'over all'} {rate:.3f} ± {reach:.3f} ({decisions / count:.1f})  "
        print(line)
        print(" " * 8 + ", ".join(f"{h.theme} {h.cost:.1f}" for h in ranked(studies)[:4]))
    return True


def main():
    trials = {"habits": try_habits, "ratings": try_ratings, "calibrate": calibrate}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trial", choices=trials)
    parser.add_argument("--game", type=form_named, default=STANDARD)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--checkpoint", type=Path, help="a file in which to keep studied games")
    args = parser.parse_args()
    return int(not trials[args.trial](Games(args.game, args.checkpoint), args.runs))


if __name__ == "__main__":
    sys.exit(main())
