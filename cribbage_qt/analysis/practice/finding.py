"""Finds positions with one clearly best move, in deals that Hard plays against itself."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache
from math import log2
from random import Random
from typing import NamedTuple

from cribbage_qt.ai.players.player import move_by
from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.advice import Advice, Option, advise
from cribbage_qt.analysis.insights.themes import Skill, Theme, theme_of
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.practice.drills import LEVELS, Drill, levels
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.cards import DECK, SUITS, Card, Cards
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.position import Position, Task, position_of, view_of
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.engine.scoring import count_cards, count_kept, is_suited, peg_points
from cribbage_qt.engine.view import View

# The least by which every other move must fall short.
THROW_MARGIN, CARD_MARGIN = 0.7, 0.8  # Points.
ENDGAME_MARGIN = 0.05  # Chance of winning.
# With an opponent this near home, the best card hangs on reading what they kept to peg with.
# That differs from one sound opponent to another, and so makes no fair drill.
_ON_THE_BRINK = 6
_MOST_DEALS = 1500  # Looked through for one fresh drill.
_SAME = 0.15  # Points. Throws of the same ranks that are this close are one answer.


class Find(NamedTuple):
    position: Position
    themes: tuple[Theme, ...]  # Of the errors that it invites.
    difficulty: float


def is_endgame(position: Position | View) -> bool:
    """Whether a drill goes by the chance of winning, and not by points."""
    return max(position.scores) >= _endgame_from(position.rules)


def _endgame_from(rules: Rules) -> int:
    return rules.game_hole * 5 // 6


def positions(seed: str, skill: Skill, rules: Rules = STANDARD) -> Iterator[Position]:
    """The choices in one deal, at scores that suit the skill."""
    dice, hole, others = Random(seed), rules.game_hole, range(1, rules.sides)
    if skill is Skill.ENDGAME:
        scores = [dice.randrange(hole - hole // 8, hole)]
        scores += [dice.randrange(_endgame_from(rules), hole) for _ in others]
    else:
        scores = [first := dice.randrange(8, hole * 7 // 12)]
        scores += [first + dice.randrange(-8, 9) for _ in others]
    dice.shuffle(scores)
    record = new_record(rules, seed=seed)._replace(scores=tuple(scores), for_last=0)
    game, _ = start(record).deal_next()
    while game.phase is Phase.THROW or (game.phase is Phase.PLAY and skill is not Skill.THROWING):
        view = game.view(game.to_move[0])
        wanted = not view.must_throw or skill is not Skill.PEGGING
        if wanted and len({_ranks(move.cards) for move in view.moves}) > 1:
            yield position_of(view)
        game, _ = game.apply(move_by(named("hard"), view))


def as_a_drill(position: Position) -> Find | None:
    """None unless one move is clearly best, for a reason that a player could see."""
    nearest = position.rules.game_hole - max(position.scores[1:])
    if position.task is Task.PEG and nearest <= _ON_THE_BRINK:
        return None
    advice = advise(view_of(position))
    wrong = [option for option in advice.options if not _is_the_answer(advice, option)]
    if not wrong or (margin := min(_margin(advice, option) for option in wrong)) < 1:
        return None
    view, endgame = advice.view, is_endgame(position)
    advice = explain(view)
    habits = _most_in_sight(view), move_by(named("normal"), view).cards
    fooled = [cards for cards in habits if advice.option(cards) in wrong]
    traps = [*fooled, *(option.cards for option in wrong[: 1 if view.must_throw else None])]
    if not advice.reason(wrong[0].cards).is_plain:
        return None
    themes = [theme_of(advice, cards) for cards in traps if advice.reason(cards).is_plain]
    fitting = [t for t in dict.fromkeys(themes) if t and (t.skill is Skill.ENDGAME) == endgame]
    return Find(position, tuple(fitting), len(fooled) - log2(margin)) if fitting else None


def fresh_drill(
    theme: Theme, level: int, rules: Rules, seed: str, checkpoint: Callable[[], None]
) -> Drill | None:
    """One that is in no file, of this level or the next to it, unless none turns up in a while.

    `checkpoint` is called at each position, and may raise to stop.
    """
    for number in range(_MOST_DEALS):
        for position in positions(f"{seed}:{number}", theme.skill, rules):
            checkpoint()
            find, name = as_a_drill(position), position_line.dumps(position)
            if find and theme in find.themes and name not in levels(theme, rules):
                found = 1 + bisect_right(_level_bounds(theme, rules), find.difficulty)
                if abs(found - level) <= 1:
                    return Drill(name, position, theme, found)
    return None


@cache
def _level_bounds(theme: Theme, rules: Rules) -> list[float]:
    """How hard the easiest drill is in each of the file's levels after the first."""
    bounds = []
    for level in range(2, LEVELS + 1):
        names = (name for name, its in levels(theme, rules).items() if its >= level)
        finds = (as_a_drill(position_line.read(name)) for name in names)
        bounds.append(next(filter(None, finds)).difficulty)
    return sorted(bounds)


def hands_to_count(dice: Random, wanted: int) -> list[Position]:
    """Easiest first, with about as many of each difficulty."""
    found: dict[int, list[Position]] = {difficulty: [] for difficulty in range(1, 11)}
    while min(map(len, found.values())) * len(found) < wanted:
        suit = dice.choice([*SUITS, *[None] * 30])  # Flushes are rare, and often miscounted.
        *four, starter = dice.sample([c for c in DECK if suit in (None, c.suit)], 5)
        starter = dice.choice([starter, *dice.sample([c for c in DECK if c not in four], 3)])
        hand = Position(Task.COUNT, tuple(sorted(four)), starter=starter, crib=dice.random() < 0.3)
        found.get(_hard_to_count(hand, starter), []).append(hand)
    return [hand for hands in found.values() for hand in hands[: wanted // len(found)]]


def _hard_to_count(hand: Position, starter: Card) -> int:
    """One for each thing to see, and more for those that are often missed."""
    combos = count_cards(hand.cards, starter, hand.crib).combos
    long_fifteens = [c for c in combos if c.kind is Kind.FIFTEEN and len(c.cards) > 2]
    nobs = any(combo.kind is Kind.NOBS for combo in combos)
    return len(combos) + len(long_fifteens) + nobs + 2 * (hand.crib and is_suited(hand.cards))


def _is_the_answer(advice: Advice, option: Option) -> bool:
    grade = advice.grade(option.cards)
    alike = _ranks(option.cards) == _ranks(advice.best)
    return alike and grade.mark <= Mark.GOOD and grade.points < _SAME


def _margin(advice: Advice, option: Option) -> float:
    """How far a move falls short, where 1 is just clearly so."""
    grade = advice.grade(option.cards)
    if is_endgame(advice.view):
        return grade.loss / ENDGAME_MARGIN
    least = THROW_MARGIN if advice.view.must_throw else CARD_MARGIN
    return grade.points / least if grade.mark > Mark.GOOD else 0


def _most_in_sight(view: View) -> Cards:
    """A beginner's move."""

    def in_sight(cards: Cards) -> int:
        if view.must_throw:
            return count_kept(tuple(card for card in view.hand if card not in cards)).points
        return peg_points(view.pile + cards)

    most = min if view.rules.out_loses else max
    return most([move.cards for move in view.moves][::-1], key=in_sight)


def _ranks(cards: Cards) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in cards))
