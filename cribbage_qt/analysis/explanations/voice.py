"""How the coach writes cards, ranks, chances and marks.

The window passes its own `translate` and card signs, so it and the commands share one wording.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from cribbage_qt.analysis.marks import Grade, Mark, graded
from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import Cards, spell
from cribbage_qt.engine.names import joined

_TEN_CARDS = {10, 11, 12, 13}


@dataclass(frozen=True)
class Voice:
    translate: Translate = english
    cards: Callable[[Cards], str] = spell

    def percent(self, share: float, places: int = 1) -> str:
        return self.translate("Advice", "{number}%").format(number=f"{100 * share:.{places}f}")

    def odds(self, share: float) -> str:
        """In whole hundredths, which never round a doubt into a certainty."""
        if 0 < share < 0.005:
            return self.translate("Advice", "under 1%")
        if 0.995 <= share < 1 - 1e-9:
            return self.translate("Advice", "over 99%")
        return self.percent(share, 0)

    def swing(self, share: float, places: int = 0) -> str:
        """With its sign, unless it rounds to nothing."""
        sign = "" if not round(100 * share, places) else "+" if share > 0 else "−"
        return sign + self.percent(abs(share), places)

    def mark(self, mark: Mark) -> str:
        return (
            self.translate("Advice", "Best"),
            self.translate("Advice", "Good"),
            self.translate("Advice", "Doubtful"),
            self.translate("Advice", "Mistake"),
            self.translate("Advice", "Blunder"),
        )[mark]

    def cost(self, win: float, grade: Grade) -> str:
        """What a move gave away, in the measure that its mark goes by."""
        if by_points(win, grade):
            return self.translate("Advice", "{points:.1f} pts").format(points=grade.points)
        return self.percent(grade.loss)

    def any_of(self, ranks: Iterable[int]) -> str:
        """Such as "a 5 or any ten-card"."""
        wanted = sorted(set(ranks))
        if len(wanted) > 2 and wanted[-1] == len(wanted) < min(_TEN_CARDS):
            return self.translate("Advice", "{rank} or lower").format(rank=self._a_rank(wanted[-1]))
        names = list(map(self._a_rank, wanted))
        if _TEN_CARDS.issubset(wanted):
            names[-len(_TEN_CARDS) :] = [self.translate("Advice", "any ten-card")]
        return joined(names, self.translate("Advice", "{some} or {last}"))

    def each_of(self, ranks: Iterable[int]) -> str:
        """Such as "the ace and the 4"."""
        return self.all_of([self.the(rank) for rank in dict.fromkeys(ranks)])

    def the(self, rank: int) -> str:
        """A card in the play, where its suit does not matter."""
        return {
            1: self.translate("Advice", "the ace"),
            11: self.translate("Advice", "the jack"),
            12: self.translate("Advice", "the queen"),
            13: self.translate("Advice", "the king"),
        }.get(rank, self.translate("Advice", "the {rank}").format(rank=rank))

    def about(self, points: float) -> str:
        """An average, as it would be said across the table."""
        if points < 0.35:
            return self.translate("Advice", "a little")
        if points < 0.75:
            return self.translate("Advice", "about half a point")
        if points < 1.5:
            return self.translate("Advice", "about a point")
        return self.translate("Advice", "about %Ln point(s)", "", int(points + 0.5))

    def all_of(self, names: Sequence[str]) -> str:
        return joined(names, self.translate("Advice", "{some} and {last}"))

    def _a_rank(self, rank: int) -> str:
        return {
            1: self.translate("Advice", "an ace"),
            8: self.translate("Advice", "an 8"),
            11: self.translate("Advice", "a jack"),
            12: self.translate("Advice", "a queen"),
            13: self.translate("Advice", "a king"),
        }.get(rank, self.translate("Advice", "a {rank}").format(rank=rank))


def by_points(win: float, grade: Grade) -> bool:
    """Whether it is the points given away that earned the mark."""
    return graded(win, grade.loss, 0).mark < grade.mark
