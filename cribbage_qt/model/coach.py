"""What Hard makes of the player's position, worked out off the window's thread."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from cribbage_qt.analysis.advice import Advice, advise
from cribbage_qt.engine import events
from cribbage_qt.engine.record import PERSON, Deal, put
from cribbage_qt.engine.view import View
from cribbage_qt.model.game_model import GameModel, Waiting
from cribbage_qt.model.worker import Worker


class Coach(QObject):
    """An answer is dropped if the position has changed by the time that it is ready."""

    def __init__(self, model: GameModel, analyst: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._analyst = model, analyst
        self._chance_ticket: int | None = None

    @property
    def position(self) -> View | None:
        """The player's, when they have a throw or a card to choose."""
        choosing = self._model.waiting in (Waiting.THROW, Waiting.PLAY)
        return self._model.view if choosing else None

    def ask_advice(self, then: Callable[[Advice], object]) -> None:
        if view := self.position:
            self._analyst.ask(
                partial(advise, view), lambda advice: view == self.position and then(advice)
            )

    def ask_chance(self, then: Callable[[float | None], object]) -> None:
        """The player's chance of winning, from what they have been shown. None at the cut."""
        self._analyst.cancel(self._chance_ticket)
        model, view = self._model, self.position
        if model.cut:
            then(None)
        elif view:
            self._chance_ticket = self._analyst.ask(lambda: advise(view).win, then)
        elif model.waiting is Waiting.OVER:
            then(float(model.game.winner == PERSON))
        elif model.waiting is Waiting.DEAL:
            deals_next = model.game.dealer != PERSON
            job = partial(_before_deal, model.game.scores, deals_next)
            self._chance_ticket = self._analyst.ask(job, then)
        elif model.waiting is not Waiting.COMPUTER:
            scores, counted = model.game.record.scores, 0
            for event in model.told:
                if isinstance(event, events.Scored):
                    scores = put(scores, event.seat, event.after)
                counted = 0 if isinstance(event, events.Dealt) else counted
                counted += isinstance(event, events.Counted)
            job = partial(_in_show, model.game.deal, model.game.dealer, scores, counted)
            self._chance_ticket = self._analyst.ask(job, then)


def _before_deal(scores: tuple[int, ...], dealer: bool) -> float:
    from cribbage_qt.ai.evaluation.evaluate import win_chance

    return win_chance(scores, dealer)


def _in_show(deal: Deal, dealer: int, scores: tuple[int, ...], counted: int) -> float:
    from cribbage_qt.analysis.review.show_chances import ShowChances

    return ShowChances(deal, dealer).chance(scores, counted)
