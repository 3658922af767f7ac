"""The strategy guide's pages, with their figures worked out, and as the steps of a lesson.

docs/reference/coach.md has the markup. `page` and `steps` load NumPy, and belong on a worker.
"""

import re
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice, Option, advise
from cribbage_qt.analysis.board import ordinary, par_holes
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.cards import DECK, SUITS, Card, Cards
from cribbage_qt.engine.formats import position_line, typed_cards
from cribbage_qt.engine.position import Position, count_of, view_of
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.scoring import HandCount
from cribbage_qt.engine.view import View

_FIGURE = re.compile(r"^::(\w+) *(.*)\n?", re.MULTILINE)
_HANDS = 12  # That a throw's crib is averaged over.


class Example(NamedTuple):
    position: Position
    advice: Advice
    options: tuple[Option, ...]  # The best, and then the tempting ones.


class Count(NamedTuple):
    position: Position
    counted: HandCount


class Cribs(NamedTuple):
    means: dict[Cards, float]  # By throw, highest first.
    own: bool


class Pars(NamedTuple):
    dealer: tuple[int, ...]
    pone: tuple[int, ...]


Block = str | Example | Count | Cribs | Pars  # Text is Markdown.


class Step(NamedTuple):
    teaching: str  # Markdown.
    position: Position


def title(source: str) -> str:
    return source.partition("\n")[0].removeprefix("# ")


def page(source: str) -> list[Block]:
    return [block for block in _blocks(source.partition("\n")[2]) if block]


def steps(source: str) -> list[Step]:
    """Each position, with the words that stand straight before it."""
    parts = _FIGURE.split(source.partition("\n")[2])
    return [
        Step(_filled_in(text), position_line.loads(line.partition("|")[0]))
        for text, kind, line in zip(parts[::3], parts[1::3], parts[2::3], strict=False)
        if kind in ("example", "count")
    ]


def _blocks(source: str) -> Iterator[Block]:
    end = 0
    for figure in _FIGURE.finditer(source):
        yield _filled_in(source[end : figure.start()])
        end = figure.end()
        first, *rest = figure[2].split("|")
        if figure[1] == "example":
            yield _example(position_line.loads(first), rest)
        elif figure[1] == "count":
            yield Count(position := position_line.loads(first), count_of(position))
        elif figure[1] == "cribs":
            yield _cribs(first.strip() == "dealer", rest)
        else:
            yield Pars(par_holes(True, STANDARD), par_holes(False, STANDARD))
    yield _filled_in(source[end:])


def _filled_in(text: str) -> str:
    if "{" not in text:
        return text.strip()
    dealer, pone, usual = par_holes(True, STANDARD), par_holes(False, STANDARD), ordinary(STANDARD)
    as_pone, as_dealer = map(sum, zip(usual.pegs, usual.shows, strict=True))
    return text.strip().format(
        dealer_par=", ".join(map(str, dealer)),
        pone_par=", ".join(map(str, pone)),
        as_pone=as_pone,
        as_dealer=as_dealer,
        round=as_pone + as_dealer,
    )


def _example(position: Position, others: list[str]) -> Example:
    advice = explain(view_of(position))
    tempting = [tuple(typed_cards.parse_cards(cards)) for cards in others] or [advice.rival]
    return Example(position, advice, (advice.options[0], *map(advice.option, tempting)))


def _cribs(dealer: bool, throws: list[str]) -> Cribs:
    dice, means = Random(0), {}
    for text in throws:
        ranks = (each.rank for each in typed_cards.read(text).checked().written)
        throw = tuple(sorted(map(Card, ranks, reversed(SUITS))))
        rest = [card for card in DECK if card not in throw]
        hands = (tuple(sorted((*throw, *dice.sample(rest, 4)))) for _ in range(_HANDS))
        options = (advise(View(dealer, (0, 0), hand)).option(throw) for hand in hands)
        means[throw] = fmean(each.crib for each in options if isinstance(each, ThrowOption))
    return Cribs(dict(sorted(means.items(), key=lambda item: -item[1])), dealer)
