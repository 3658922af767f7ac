"""Puts a fact into its sentence."""

from string import Formatter

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.sentences import sentence
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.facts import Fact, Gift, Idea, Score
from cribbage_qt.engine.calls import capital, hand_parts, play_call
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept, score_play, show_points


def said(advice: Advice, fact: Fact, voice: Voice, hidden: int = 0) -> str:
    """A rank that is `hidden` is not named among the player's own cards."""
    if fact.own == (hidden,):
        fact = fact._replace(own=())
    text, names = sentence(fact.idea, voice.translate), _Names(advice, fact, voice)
    wanted = {field for _, field, _, _ in Formatter().parse(text) if field}
    return capital(text.format(**{field: getattr(names, field)() for field in wanted}))


def move_name(advice: Advice, move: Cards, voice: Voice) -> str:
    if advice.view.must_throw:
        return voice.translate("Advice", "throwing {throw}").format(throw=voice.cards(move))
    return voice.the(move[0].rank)


def kept_name(hand: Cards, voice: Voice) -> str:
    """Such as "two fifteens and a double run"."""
    translate = voice.translate
    parts = hand_parts(count_kept(hand).combos, translate)
    kinds = [part.kind for part in parts]
    fifteens = (
        "",
        translate("Advice", "a fifteen"),
        translate("Advice", "two fifteens"),
        translate("Advice", "three fifteens"),
        translate("Advice", "four fifteens"),
    )[kinds.count(Kind.FIFTEEN)]
    rest = [part.name for part in parts if part.kind is not Kind.FIFTEEN]
    if kinds.count(Kind.PAIR) == 2:
        rest = [translate("Advice", "two pairs")]
    return voice.all_of([name for name in (fifteens, *rest) if name])


class _Names:
    """A method for each place that a sentence may have."""

    def __init__(self, advice: Advice, fact: Fact, voice: Voice) -> None:
        self._advice, self._view, self._fact, self._voice = advice, advice.view, fact, voice
        self._left = tuple(card for card in self._view.hand if card not in fact.move)

    def move(self) -> str:
        return move_name(self._advice, self._fact.move, self._voice)

    card = move

    def throw(self) -> str:
        return self._voice.cards(self._fact.move)

    def keep(self) -> str:
        return self._voice.cards(self._left)

    def kept(self) -> str:
        return kept_name(self._left, self._voice)

    def held(self) -> int:
        return count_kept(self._left).points

    def own(self) -> str:
        if not self._fact.own:
            return self._voice.translate("Advice", "an awkward card")
        return self._voice.each_of(self._fact.own)

    def ranks(self) -> str:
        return self._voice.any_of(self._fact.ranks)

    def rather(self) -> str:
        return self._voice.any_of(self._fact.rather)

    def count(self) -> int:
        return total((*self._view.pile, *self._fact.move))

    def and_ten(self) -> int:
        return self.count() + 10

    def call(self) -> str:
        combos = score_play((*self._view.pile, *self._fact.move)).combos
        call = play_call(combos, self._voice.translate)
        return call[:1].lower() + call[1:]

    def number(self) -> int:
        return round(self._fact.number)

    def against(self) -> int:
        return round(self._fact.against)

    def about(self) -> str:
        return self._voice.about(self._fact.number)

    def seen(self) -> int:
        return 4 - self.number()

    def starters(self) -> int:
        return len(self._advice.unseen)

    def need(self) -> int:
        return self._advice.needs[0]

    def theirs(self) -> int:
        return self._advice.needs[1]

    def short(self) -> int:
        assert self._view.starter
        return self.need() - show_points((*self._view.hand, *self._view.laid), self._view.starter)

    def next(self) -> str:
        translate = self._voice.translate
        many = self._view.rules.seats > 2
        return translate("Advice", "the next player") if many else translate("Advice", "they")

    def crib(self) -> str:
        translate = self._voice.translate
        if not self._view.own_crib:
            return translate("Advice", "the dealer’s crib")
        partners = translate("Advice", "your partner’s crib")
        return translate("Advice", "your crib") if self._view.dealer else partners

    def score(self) -> str:
        translate = self._voice.translate
        assert self._fact.score
        go = translate("Advice", "the go")
        if self._fact.idea in (Idea.STUCK_WITH, Idea.FORCES_LATER, Idea.LEAVES_NEXT_COUNT):
            go = translate("Advice", "the go or last card")
        return {
            Score.FIFTEEN: translate("Advice", "fifteen-two"),
            Score.THIRTY_ONE: translate("Advice", "31"),
            Score.PAIR: translate("Advice", "a pair"),
            Score.THREE_ALIKE: translate("Advice", "three of a kind"),
            Score.FOUR_ALIKE: translate("Advice", "four of a kind"),
            Score.RUN: translate("Advice", "a run"),
            Score.GO: go,
            Score.GAME: translate("Advice", "game"),
        }[self._fact.score]

    def gift(self) -> str:
        translate = self._voice.translate
        assert self._fact.gift
        return {
            Gift.FIVES: translate("Advice", "a pair of fives"),
            Gift.FIVE_AND_TEN: translate("Advice", "a five and a ten-card"),
            Gift.FIVE: translate("Advice", "a five"),
            Gift.PAIR: translate("Advice", "a pair"),
            Gift.FIFTEEN: translate("Advice", "a fifteen"),
            Gift.MAKE_FIVE: translate("Advice", "two cards that make five"),
            Gift.TOUCHING: translate("Advice", "touching cards"),
            Gift.NEAR: translate("Advice", "cards close enough for a run"),
            Gift.JACK: translate("Advice", "a jack"),
        }[self._fact.gift]
