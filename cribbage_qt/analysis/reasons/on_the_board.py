"""What the scores add to a reason: who needs what, the stance, and a skunk that counts."""

from collections.abc import Iterator

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice, CardOption, Option
from cribbage_qt.analysis.board import Stance, board_position, has_board_play
from cribbage_qt.analysis.facts import Fact, Gift, Idea, Reason, Score
from cribbage_qt.analysis.reasons.of_throws import gift_of
from cribbage_qt.engine.scoring import count_kept, show_points

_SLIGHT = 0.1  # Points.
_RISKY = 0.3  # Points given away, beyond what the safest card gives.
_IN_REACH = 4  # Holes that the play may bring.
_NEAR, _MOST_PEGGED = 8, 12
_PLAIN_GIFTS = Gift.FIVES, Gift.FIVE_AND_TEN, Gift.FIVE, Gift.PAIR, Gift.FIFTEEN


class Board:
    def __init__(self, advice: Advice) -> None:
        self._advice, self._best = advice, advice.options[0]
        playing = has_board_play(advice.view.rules)
        self._stance = board_position(advice.view).stance if playing else None

    def added_to(self, reason: Reason, option: Option) -> Reason:
        """One fact at most, after the merits."""
        if not self._stance or reason.idea is Idea.WINS:
            return reason
        if (idea := next(self._ideas(reason, option), None)) is None:
            return reason
        reason = reason._replace(merits=(*reason.merits, Fact(idea, self._best.cards)))
        only = reason.idea is Idea.IN_THE_LONG_RUN and reason.is_of_the_board
        return reason._replace(idea=idea) if only else reason

    def _ideas(self, reason: Reason, option: Option) -> Iterator[Idea]:
        """Most telling first."""
        if self._best.points <= option.points:
            yield from self._skunk(option)
        if isinstance(self._best, CardOption):
            if reason.is_of_the_board:
                return
            yield from self._near_home(reason)
        if self._goes_against_the_stance():
            yield Idea.PRESS_BUT if self._stance is Stance.PRESS else Idea.HOLD_BACK_BUT
        elif reason.is_of_the_board:
            return
        elif option is not self._best and self._best.points <= option.points + _SLIGHT:
            more, fewer = self._for_and_against(option)
            if self._stance is Stance.PRESS and more > 0 >= fewer:
                yield Idea.PRESS
            if self._stance is Stance.HOLD_BACK and fewer > 0 >= more:
                yield Idea.HOLD_BACK

    def _skunk(self, option: Option) -> Iterator[Idea]:
        best, stakes = self._best, self._advice.view.stakes
        if best.skunks and option.skunks:
            pressing = (best.skunks.given - option.skunks.given) * (stakes.skunk_for - stakes.win)
            running = (option.skunks.taken - best.skunks.taken) * (
                stakes.loss - stakes.skunk_against
            )
            if max(pressing, running) > max(
                (best.win - option.win) * (stakes.win - stakes.loss), 0
            ):
                yield Idea.FOR_THE_SKUNK if pressing > running else Idea.FROM_THE_SKUNK

    def _near_home(self, reason: Reason) -> Iterator[Idea]:
        advice, view = self._advice, self._advice.view
        assert view.starter
        need, their_need = advice.needs
        short = need - show_points((*view.hand, *view.laid), view.starter)
        ours, theirs = (
            any(fact.score is Score.GAME and fact.lines for fact in some)
            for some in (reason.merits, reason.faults)
        )
        pressing, holding = self._stance is Stance.PRESS, self._stance is Stance.HOLD_BACK
        if advice.counts_first and short <= 0 and (theirs or holding) and not (ours or pressing):
            yield Idea.ENOUGH_IN_HAND
        elif theirs and not pressing and their_need <= _MOST_PEGGED:
            yield Idea.RIVAL_NEEDS
        elif ours and not holding and need <= _MOST_PEGGED:
            yield Idea.YOU_NEED
        elif pressing and advice.counts_first and 0 < short <= _IN_REACH:
            yield Idea.HAND_IS_SHORT
        elif pressing and their_need <= _NEAR and need <= _NEAR:
            yield Idea.YOU_NEED

    def _for_and_against(self, option: Option) -> tuple[float, float]:
        """How many more points the best move makes than this one, and how many fewer it gives."""
        best = self._best
        if isinstance(best, ThrowOption) and isinstance(option, ThrowOption):
            hand, crib, _ = self._advice.shortfalls(best, option)
            return (hand + crib, 0) if self._advice.view.own_crib else (hand, crib)
        assert isinstance(best, CardOption) and isinstance(option, CardOption)
        return (
            best.outlook.pegs - option.outlook.pegs,
            option.outlook.their_pegs - best.outlook.their_pegs,
        )

    def _goes_against_the_stance(self) -> bool:
        """To the eye of a player who has just read the note on the board."""
        advice, best = self._advice, self._best
        if isinstance(best, ThrowOption):
            if self._stance is Stance.HOLD_BACK:
                return not advice.view.own_crib and gift_of(best.cards) in _PLAIN_GIFTS
            most = max(advice.throws, key=lambda throw: throw.hand)
            poorer = count_kept(best.keep).points < count_kept(most.keep).points
            return self._stance is Stance.PRESS and poorer and not advice.view.own_crib
        if self._stance is Stance.HOLD_BACK:
            safest = min(advice.plays, key=lambda play: play.outlook.their_pegs)
            gives = best.outlook.their_pegs - safest.outlook.their_pegs
            return gives > _RISKY and best.risk > safest.risk
        return self._stance is Stance.PRESS and best.pegs < max(play.pegs for play in advice.plays)
