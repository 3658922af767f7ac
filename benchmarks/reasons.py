"""Checks the lines that the coach names against `rollout.py`, which needs Numba, and times hints.

    python benchmarks/reasons.py [--errors 1000] [--seed 1]

The errors are the cards marked doubtful or worse in standard games between Easy, Casual and Normal.
The rollout lays the best card and the wrong one against the same hidden hands. A reason's share is
what the best card gains in the deals where one of its lines comes about, over what it gains in all.
"""

import argparse
import time
from collections import Counter
from itertools import count, islice

import numpy as np
import rollout
from drills import played_out
from tqdm import tqdm

from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.advice import Mark, advise
from cribbage_qt.analysis.explanations.reasons import compare, why
from cribbage_qt.analysis.facts import Idea, Score
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import position_of
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import FORMS, STANDARD

LEVELS = ("easy", "casual", "normal")
DEALS, DEALS_TO_THE_END = 4_000, 20_000
ENDGAME = 100  # From this score the rollout goes by wins, unless the game is all but decided.


def moves(rules, seed):
    for n in count():
        players = [named(LEVELS[(n + seat) % 3]) for seat in range(rules.seats)]
        record = new_record(rules, n % rules.seats, seed=f"{seed}:{n}")
        yield from decisions(play_game(players, record)[0].record)


def errors(seed):
    for move in moves(STANDARD, seed):
        if not move.view.must_throw and advise(move.view).grade(move.cards).mark >= Mark.DOUBTFUL:
            yield move


def scores_in(log, need):
    """For each card: what it scores for, and whether it is in the count of the card before."""
    pile, found = [], []
    for _, rank, points in log:
        goes_on = sum(min(r, 10) for r in (*pile, rank)) <= 31
        pile = [*pile, rank] if goes_on else [rank]
        total, kinds = sum(min(r, 10) for r in pile), set()
        alike = next(n for n in range(len(pile), 0, -1) if set(pile[-n:]) == {rank})
        runs = [
            n for n in range(3, len(pile) + 1) if np.ptp(pile[-n:]) + 1 == n == len({*pile[-n:]})
        ]
        kinds |= {Score.FIFTEEN} if total == 15 else {Score.THIRTY_ONE} if total == 31 else set()
        kinds |= {[None, None, Score.PAIR, Score.THREE_ALIKE, Score.FOUR_ALIKE][alike]}
        kinds |= {Score.RUN} if runs else set()
        if points > 2 * (total in (15, 31)) + alike * (alike - 1) + max(runs, default=0):
            kinds.add(Score.GO)
        found.append((kinds, goes_on))
    if need:
        found[-1][0].add(Score.GAME)
    return found


def comes_about(fact, view, log):
    """Whether the same seat makes the same score with the cards that the fact names."""
    log = [card for card in log if card[1]]
    at, plays = len(view.plays), fact.lines[0].plays
    pegged = [sum(p for s, _, p in log[at:] if s == seat) for seat in (0, 1)]
    found = scores_in(log, any(s + p >= 121 for s, p in zip(view.scores, pegged, strict=True)))
    scorer = int(plays[-1] not in view.hand)
    at_once = len(plays) <= 3 and sum(card.value for card in (*view.pile, *plays)) <= 31
    if fact.score is Score.GO and scorer:
        at_once = False
    for n in [at + len(plays) - 1] if at_once else range(at + 1, len(log)):
        if n >= len(log) or log[n][0] != scorer or fact.score not in found[n][0]:
            continue
        last_two = log[max(n - 1, at) : n + 1]
        if fact.own and not {rank for seat, rank, _ in last_two if not seat} & set(fact.own):
            continue
        theirs = {rank for seat, rank, _ in last_two if seat}
        if not fact.ranks or len(plays) == 1 or theirs & set(fact.ranks):
            return True
    return False


def share(advice, move, known, seed):
    """None if the rollout does not find the best card the better."""
    view, reason = advice.view, advice.reason(move)
    grade = advice.grade(move)
    by_wins = grade.loss >= 0.01 and (max(view.scores) >= ENDGAME or grade.points < 0.2)
    deals, options = DEALS_TO_THE_END if by_wins else DEALS, [advice.best, move]
    results, logs = played_out(position_of(view), options, by_wins, deals, seed, known)
    gains, named = results[0] - results[1], np.zeros(deals, bool)
    for fact in (*reason.merits, *reason.faults):
        if fact.lines:
            rows = logs[options.index(fact.move)].reshape(deals, -1)
            kinds, which = np.unique(rows, axis=0, return_inverse=True)
            hits = [comes_about(fact, view, log.reshape(-1, 3).tolist()) for log in kinds]
            named |= np.array(hits)[which]
    if reason.idea in (Idea.SCORES, Idea.WINS):  # Its points are the line, and no deal is without.
        more = advice.options[0].pegs - advice.option(move).pegs
        if by_wins or more >= gains.mean() / 2:
            named[:] = True
    return gains[named].sum() / gains.sum() if gains.sum() > 0 else None


def time_hints(seed):
    for rules in FORMS.values():
        times = []
        for move in islice(moves(rules, seed), 401):
            advise.cache_clear()
            began = time.perf_counter()
            why(explain(move.view))
            times.append(time.perf_counter() - began)
        median, most = np.median(times[1:]), max(times[1:])
        print(f"{rules.name:14}a hint in {median:.3f} s, and at most {most:.3f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--errors", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="print each, and time no hints")
    args = parser.parse_args()
    known, tally = rollout.tables(), Counter()
    for move in tqdm(islice(errors(args.seed), args.errors), total=args.errors, disable=None):
        advice = explain(move.view)
        found = share(advice, move.cards, known, args.seed)
        if advice.reason(move.cards).idea is Idea.IN_THE_LONG_RUN:
            outcome = "no reason"
        elif found is None:
            outcome = "the rollout prefers the other card"
        else:
            outcome = "half or more" if found >= 0.5 else "under half"
        tally[outcome] += 1
        if args.misses and outcome != "half or more":
            line = position_line.dumps(position_of(move.view))
            tqdm.write(f"{line}: {outcome}, {found}\n    {compare(advice, move.cards)}")
    for outcome, times in tally.most_common():
        print(f"{outcome:36}{times:5}{times / args.errors:7.1%}")
    if not args.misses:
        time_hints(args.seed)


if __name__ == "__main__":
    main()
