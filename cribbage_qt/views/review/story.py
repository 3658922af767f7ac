"""A reviewed game, moment by moment: the table at each, and what to say about it."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review import Review
from cribbage_qt.analysis.review.findings import Graded, Occasion
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.record import PERSON, Record
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.view import View
from cribbage_qt.views.table.picture import Glow, Marks, Picture
from cribbage_qt.views.table.table_words import table_words
from cribbage_qt.views.table.tableau import Tableau, tableau_after
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs, hand_name, opponent_name

translate = QCoreApplication.translate


def contrasted(chosen: Cards, best: Cards, mark: Mark) -> Marks:
    """The best move is raised, and what was chosen in its place is ringed."""
    if mark is Mark.BEST:
        return Marks(picked=chosen)
    others = tuple(card for card in chosen if card not in best)
    return Marks(picked=best, lit=others, glow=Glow.FOCUS if mark is Mark.GOOD else Glow.WRONG)


class Story:
    def __init__(self, record: Record, review: Review) -> None:
        self.record, self.review, self.them = record, review, opponent_name(record)
        self.decisions = {decision.moment: decision for decision in review.decisions}
        self.miscounts = {miscount.moment: miscount for miscount in review.miscounts}
        self._events = replay(record)[1]
        self._moves = list(decisions(record))

    def view(self, decision: Graded) -> View:
        return self._moves[decision.number].view

    def before(self, number: int) -> Tableau:
        """The table just before a moment."""
        told = self.review.moments[number - 1].told
        told += isinstance(self._events[told], events.Restarted)
        return tableau_after(self.record, self._events[:told])

    def picture(self, number: int) -> Picture:
        """A throw is shown with its cards still in hand, and anything else once it is done."""
        moment, decision = self.review.moments[number], self.decisions.get(number)
        table = tableau_after(self.record, self._events[: moment.told])
        news = self._events[self.review.moments[max(number - 1, 0)].told : moment.told]
        table = replace(self.before(number) if moment.step is Occasion.THROW else table, news=news)
        words, marks = table_words(self.record, table), Marks()
        if not table.shown:
            scored = words.headline if table.starter else ""
            stop = "." if scored else ""
            words = replace(words, headline=f"{escape(self.event(number))}{stop} {scored}".strip())
        if decision:
            marks = contrasted(decision.chosen, decision.best, decision.mark)
        if moment.step is Occasion.PLAY and not marks.lit:
            marks = Marks(lit=table.pile[-1:])
        words = replace(words, prompt=self.verdict(number) or self.change(number))
        turn = moment.player if moment.step in (Occasion.THROW, Occasion.PLAY) else None
        return Picture(table, words, marks, turn=turn, open_hands=True)

    def event(self, number: int) -> str:
        """What happened, in a few words."""
        step, deal, player, *_ = self.review.moments[number]
        if step is Occasion.START:
            return translate("Review", "Before the first deal")
        if step in (Occasion.HAND, Occasion.CRIB):
            return hand_name(player, step is Occasion.CRIB, self.them)
        dealt, own = self.record.deals[deal - 1], player == PERSON
        cards: Cards = ()
        if step is Occasion.DEAL:
            text = translate("Review", "You deal") if own else translate("Review", "{them} deals")
        elif step is Occasion.STARTER:
            text, cards = translate("Review", "The starter is the {cards}"), (dealt.starter,)
        elif step is Occasion.THROW:
            text = translate("Review", "{them} throws {cards}")
            text = translate("Review", "You throw {cards}") if own else text
            cards = tuple(sorted(dealt.thrown[player]))
        else:
            text = translate("Review", "{them} plays the {cards}")
            text = translate("Review", "You play the {cards}") if own else text
            laid = sum(
                m.step is Occasion.PLAY and m.deal == deal for m in self.review.moments[:number]
            )
            cards = (dealt.plays[laid],)
        return text.format(them=self.them, cards=card_signs(cards))

    def title(self, number: int) -> str:
        deal = self.review.moments[number].deal
        text = translate("Review", "Deal {deal}: {event}") if deal else "{event}"
        return text.format(deal=deal, event=self.event(number))

    def verdict(self, number: int) -> str:
        """The mark of a decision or a miscount, and nothing for any other moment."""
        if missed := self.miscounts.get(number):
            if missed.too_high:
                text = translate("Review", "{mark}: muggins took {points} for too high a claim.")
            elif missed.player:
                text = translate("Review", "{mark}: muggins gave you {points} that they missed.")
            else:
                text = translate("Review", "{mark}: muggins took {points} that you missed.")
            return text.format(mark=VOICE.mark(missed.mark), points=missed.points)
        if (decision := self.decisions.get(number)) is None:
            return ""
        if decision.mark is Mark.BEST:
            return translate("Review", "The best move.")
        return translate("Review", "{mark}: it gave away {cost}. Best was {best}, in gold.").format(
            mark=VOICE.mark(decision.mark),
            cost=VOICE.cost(decision.win, decision.grade),
            best=card_signs(decision.best),
        )

    def change(self, number: int) -> str:
        before, after = (
            VOICE.odds(self.review.moments[n].chance) for n in (max(number - 1, 0), number)
        )
        if before == after:
            return translate("Review", "Your chance of winning is {after}.").format(after=after)
        text = translate("Review", "Your chance of winning goes from {before} to {after}.")
        return text.format(before=before, after=after)

    def remark(self, number: int) -> str:
        """About a moment at which nobody had a choice."""
        cause = {
            Occasion.START: translate(
                "Review", "Click the graph, or step through the game with the arrow keys."
            ),
            Occasion.DEAL: translate(
                "Review", "That is the luck of your six cards, if you throw well."
            ),
            Occasion.STARTER: translate(
                "Review", "That is the luck of the starter, as you could see it."
            ),
            Occasion.PLAY: translate("Review", "No other card could be played."),
            Occasion.HAND: translate("Review", "The play had already shown both hands."),
            Occasion.CRIB: translate("Review", "Until now you had seen only half of the crib."),
        }[self.review.moments[number].step]
        if self.review.finished and number == len(self.review.moments) - 1:
            cause = translate("Review", "That ends the game.")
        return f"{self.change(number)} {self.verdict(number) or cause}"
