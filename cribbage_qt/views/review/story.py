"""A reviewed game, moment by moment: the table at each, and what to say about it."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.explanations import plain_verdict
from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review import Review
from cribbage_qt.analysis.review.findings import REVIEWED, Graded, Miscount, Occasion
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.position import Position, position_of
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions, replay
from cribbage_qt.engine.view import Stakes, View
from cribbage_qt.model.game.positions import position_after
from cribbage_qt.model.game.prompt import Prompt, Seating, Waiting
from cribbage_qt.model.game.table_state import TableState, state_after
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.review.units import Unit
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.snapshot import Marks
from cribbage_qt.views.table.table_words import table_words
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import card_signs
from cribbage_qt.views.text.players import Players, players_of

translate = QCoreApplication.translate


def contrasted(chosen: Cards, best: Cards, mark: Mark) -> Marks:
    """The best move is raised, and what was chosen in its place is ringed."""
    if mark is Mark.BEST:
        return Marks(picked=chosen)
    others = tuple(card for card in chosen if card not in best)
    return Marks(picked=best, lit=others, glow=Glow.FOCUS if mark is Mark.GOOD else Glow.WRONG)


def headline(record: Record, players: Players) -> str:
    """The result, with the score and any skunk."""
    game, story = replay(record)
    if story and isinstance(won := story[-1], events.Won):
        return f"{narration.result(won, players)}  ·  {narration.margin(won, players)}"
    scores = " – ".join(map(str, game.scores))
    return translate("Review", "Unfinished, at {scores}").format(scores=scores)


def opponents(players: Players) -> str:
    """The other side, or the other two."""
    sides = [players.side(side) for side in range(1, players.seating.rules.sides)]
    return VOICE.all_of(sides)


class Story:
    def __init__(self, record: Record, review: Review, unit: Unit) -> None:
        self.unit = unit
        self.record, self.review, self.players = record, review, players_of(Seating.of(record))
        self.them = opponents(self.players)
        self.decisions = {decision.moment: decision for decision in review.decisions}
        self.miscounts = {miscount.moment: miscount for miscount in review.miscounts}
        self._events = replay(record)[1]
        self._moves = list(decisions(record))

    def position(self, number: int) -> Position | None:
        """The choice that was made at a moment, or else the reviewed player's latest."""
        if decision := self.decisions.get(number):
            return position_of(self.view(decision))
        told = self._events[: self.review.moments[number].told]
        return position_after(self.players.seating, told, REVIEWED)

    def view(self, decision: Graded) -> View:
        stakes = self.review.stakes
        if self.record.rules.side_of(decision.player):
            stakes = Stakes(*(1 - worth for worth in reversed(stakes)))
        return self._moves[decision.number].view._replace(stakes=stakes)

    @property
    def errors(self) -> list[Graded | Miscount]:
        """The reviewed player's doubtful moves or worse, and their losses to muggins, in order."""
        own = [miscount for miscount in self.review.miscounts if miscount.player == REVIEWED]
        errors: list[Graded | Miscount] = [*self.review.costly(REVIEWED), *own]
        return sorted(errors, key=lambda error: error.moment)

    @property
    def costliest(self) -> list[Graded | Miscount]:
        """The reviewed player's three worst moments, worst first."""
        every: list[Graded | Miscount] = [*self.review.decisions, *self.review.miscounts]
        own = [each for each in every if each.player == REVIEWED and each.mark]
        return sorted(own, key=lambda each: (each.mark, each.loss, each.points), reverse=True)[:3]

    def moment_of(self, example: Example) -> int:
        """Of one of the reviewed player's errors."""
        for number, moment in enumerate(self.review.moments):
            if (moment.deal, moment.player) != (example.deal, REVIEWED):
                continue
            if moment.step in (Occasion.HAND, Occasion.CRIB):
                shown = example.position
                if isinstance(shown, events.Shown) and shown.crib == (moment.step is Occasion.CRIB):
                    return number
            elif number in self.decisions and self.decisions[number].chosen == example.chosen:
                return number
        return 0

    def counted(self, miscount: Miscount) -> events.Counted:
        told = reversed(self._events[: self.review.moments[miscount.moment].told])
        return next(event for event in told if isinstance(event, events.Counted))

    def as_faced(self, number: int) -> TableState:
        """The table as the reviewed player saw it, when they were to move or to count."""
        told = self._told_before(number)
        told += isinstance(self._events[told], events.Shown)
        seen = (events.seen_from(REVIEWED, event) for event in self._events[:told])
        return state_after(self.players.seating, seen)

    def show_on(self, playback: Playback, number: int) -> None:
        """A throw is shown with its cards still in hand, and anything else once it is done."""
        moment, decision = self.review.moments[number], self.decisions.get(number)
        told = self._told_before(number) if moment.step is Occasion.THROW else moment.told
        news = self._events[self.review.moments[max(number - 1, 0)].told : moment.told]
        table = replace(state_after(self.players.seating, self._events[:told]), news=news)
        headline, marks = "", Marks()
        if not table.shown:
            scored = table_words(table).headline if table.starter else ""
            headline = f"{escape(self.event(number))}{'.' if scored else ''} {scored}".strip()
        if decision and decision.at_stake:
            marks = contrasted(decision.chosen, decision.best, decision.mark)
        if moment.step is Occasion.PLAY and not marks.lit:
            marks = Marks(lit=table.pile[-1:])
        turn = moment.player if moment.step in (Occasion.THROW, Occasion.PLAY) else None
        caption = headline, self.verdict(number) or self.change(number)
        playback.present(table, Prompt(Waiting.NOTHING, turn), marks, caption, open_crib=True)

    def _told_before(self, number: int) -> int:
        told = self.review.moments[number - 1].told
        return told + isinstance(self._events[told], events.Restarted)

    def event(self, number: int) -> str:
        """What happened, in a few words."""
        step, deal, player, *_ = self.review.moments[number]
        if step is Occasion.START:
            return translate("Review", "Before the first deal")
        if step in (Occasion.HAND, Occasion.CRIB):
            return self.players.hand(player, step is Occasion.CRIB)
        dealt, own = self.record.deals[deal - 1], player == REVIEWED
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
        return text.format(them=self.players.who(player), cards=card_signs(cards))

    def title(self, number: int) -> str:
        deal = self.review.moments[number].deal
        text = translate("Review", "Deal {deal}: {event}") if deal else "{event}"
        return text.format(deal=deal, event=self.event(number))

    def verdict(self, number: int) -> str:
        """The mark of a decision or a miscount, and nothing for any other moment."""
        if missed := self.miscounts.get(number):
            said = narration.verdict(self.counted(missed), self.players)
            text = translate("Review", "{said} Muggins took {taken}, so it cost {points} in all.")
            if missed.too_high:
                text = translate("Review", "{said} Muggins took {taken}.")
            return text.format(said=said, taken=missed.taken, points=missed.points)
        if (decision := self.decisions.get(number)) is None:
            return ""
        if not decision.at_stake:
            return translate("Review", "Nothing was at stake.")
        if decision.mark is Mark.BEST:
            return translate("Review", "The best move.")
        return translate("Review", "{grade} Best was {best}, in gold.").format(
            grade=self.unit.graded(VOICE.mark(decision.mark), decision.loss, decision.points),
            best=card_signs(decision.best),
        )

    def standing(self, number: int) -> str:
        chance = self.review.moments[number].chance
        if self.unit is Unit.CHANCE:
            return translate("Review", "Your chance: {chance}").format(chance=VOICE.odds(chance))
        return plain_verdict.standing(chance, self.record.rules.sides, VOICE)

    def change(self, number: int) -> str:
        was, now = (self.review.moments[n].chance for n in (max(number - 1, 0), number))
        if self.unit is not Unit.CHANCE:
            return plain_verdict.swing(now - was, VOICE) if number else f"{self.standing(0)}."
        before, after = VOICE.odds(was), VOICE.odds(now)
        if before == after:
            return translate("Review", "Your chance of winning is {after}.").format(after=after)
        text = translate("Review", "Your chance of winning goes from {before} to {after}.")
        return text.format(before=before, after=after)

    def remark(self, number: int) -> str:
        """About a moment at which nobody had a choice that mattered."""
        if number in self.decisions:
            return translate("Review", "Nothing was at stake: no move was better than another.")
        hand = translate("Review", "The play had already shown the hands.")
        if self.record.rules.one_count:
            hand = translate("Review", "Cards that were not laid come to light only in the show.")
        cause = {
            Occasion.START: translate(
                "Review", "Click the graph, or step through the game with the arrow keys."
            ),
            Occasion.DEAL: translate("Review", "It is the luck of your cards, if you throw well."),
            Occasion.STARTER: translate(
                "Review", "It is the luck of the starter, as you could see it."
            ),
            Occasion.PLAY: translate("Review", "No other card could be played."),
            Occasion.HAND: hand,
            Occasion.CRIB: translate(
                "Review", "Until now you had seen only your part of the crib."
            ),
        }[self.review.moments[number].step]
        if self.review.finished and number == len(self.review.moments) - 1:
            cause = translate("Review", "The game is over.")
        return f"{self.change(number)} {self.verdict(number) or cause}"
