"""The hint, and the tutor who speaks before a costly move stands."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.advice import Advice, Mark
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.coach.guide import Guide
from cribbage_qt.views.table.picture import Glow
from cribbage_qt.views.table.presenter import Presenter
from cribbage_qt.views.text.advice import why, why_not
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.widgets.note_panel import Note


class Adviser(QObject):
    spoke = Signal(bool)  # Whether the note asks a question.

    def __init__(self, session: Session, presenter: Presenter, guide: Guide) -> None:
        super().__init__(presenter)
        self._session, self._model, self._coach = session, session.model, session.coach
        self._presenter, self._guide = presenter, guide

    def hint(self) -> None:
        self._presenter.hurry()
        self._coach.ask_advice(self._show_best)

    def submit(self, chosen: list[Card]) -> None:
        """Make the player's move, unless the tutor has something to say about it first."""
        cards, view = tuple(chosen), self._model.view
        forced = not view.must_throw and len({card.rank for card in view.playable}) < 2
        if self._session.settings.now.tutor == "off" or forced:
            self._move(cards)
        else:
            self._coach.ask_advice(partial(self._vet, cards))

    def _move(self, cards: Cards) -> None:
        if len(cards) == 2:
            self._model.throw(cards)
        else:
            self._model.play(cards[0])

    def _vet(self, cards: Cards, advice: Advice) -> None:
        self._model.mark(Assist.TUTOR)  # Even its silence tells the player something.
        costly = self._session.settings.now.tutor
        if costly == "off" or advice.grade(cards).mark < Mark[costly.upper()]:
            self._move(cards)
            return
        self._presenter.mark(picked=cards, lit=())
        self._presenter.remark(self.tr("The tutor has a doubt about that. See the Coach’s note."))
        choices = (
            (self.tr("Rethink"), self._rethink),
            (self.tr("Show me"), partial(self._show_best, advice)),
            (self.tr("Play anyway"), partial(self._move, cards)),
        )
        self._guide.pin(Note(self.tr("Are you sure?"), why_not(advice, cards), choices))
        self.spoke.emit(True)

    def _rethink(self) -> None:
        self._presenter.mark(picked=(), in_crib=())
        self._guide.pin(None)

    def _show_best(self, advice: Advice) -> None:
        self._model.mark(Assist.HINT)
        self._presenter.mark(picked=(), in_crib=(), lit=advice.best, glow=Glow.HINT)
        title = self.tr("Throw {cards}") if advice.view.must_throw else self.tr("Play {cards}")
        self._guide.pin(Note(title.format(cards=card_signs(advice.best)), why(advice)))
        self.spoke.emit(False)
