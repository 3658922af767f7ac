"""A position as a player brings it from the kitchen table: their own cards and those face up."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import DECK, SUITS, Card, Cards, total
from cribbage_qt.engine.events import Shown
from cribbage_qt.engine.game import Game, Phase
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.engine.scoring import MAX_COUNT, HandCount, count_cards
from cribbage_qt.engine.seen import SeenDeal, filled
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View, playable

_CRIB = 4


class Task(Enum):
    """What a position asks of the player."""

    COUNT = auto()
    THROW = auto()
    PEG = auto()


class Impossible(ValueError):
    """A position that no game reaches. `text` has a place for each of the `cards` at fault."""

    def __init__(self, text: str, *cards: Card) -> None:
        super().__init__(text.format(*cards))
        self.text, self.cards = text, cards


class Position(NamedTuple):
    """The player is in seat 0. Unlike a `View`, it may lack their throw."""

    task: Task
    cards: Cards  # Those dealt, for a throw. Otherwise those kept, laid or not.
    dealer: bool = False
    scores: tuple[int, ...] = (0, 0)  # As they are now, by side.
    starter: Card | None = None
    thrown: Cards = ()
    plays: Cards = ()  # Everybody's cards this deal.
    crib: bool = False  # The cards to count are a crib.
    rules: Rules = STANDARD
    stakes: Stakes = WIN_OR_LOSE
    other_dealer: int = 1  # The dealer's seat, if the player is not the dealer.
    laid_by: tuple[
        int, ...
    ] = ()  # The seats of the first `plays`, where a go hides whose they are.

    @property
    def dealer_at(self) -> int:
        return 0 if self.dealer else self.other_dealer

    @property
    def seats(self) -> tuple[int, ...]:
        """Who laid each of `plays`. Beyond `laid_by`, the others are taken to play in turn."""
        seats: list[int] = []
        for card in self.plays:
            turns = self.rules.round_from(seats[-1] if seats else self.dealer_at)
            able = (seat for seat in turns if seat and seats.count(seat) < self.rules.kept)
            told = self.laid_by[len(seats) :]
            seats.append(0 if card in self.cards else (told and told[0]) or next(able, 1))
        return tuple(seats)

    def with_seats(self, laid_by: tuple[int, ...]) -> "Position":
        """It keeps them only if they cannot be guessed."""
        plain = self._replace(laid_by=())
        return plain if plain.seats == laid_by else self._replace(laid_by=laid_by)

    def laid(self, seat: int) -> Cards:
        return tuple(card for card, by in zip(self.plays, self.seats, strict=True) if by == seat)

    @property
    def size(self) -> int:
        """How many `cards` there should be."""
        if self.task is Task.THROW:
            return self.rules.dealt
        return _CRIB if self.crib else self.rules.kept

    @property
    def theirs(self) -> Cards:
        """The cards that the others have laid."""
        return tuple(card for card in self.plays if card not in self.cards)

    @property
    def seen(self) -> Cards:
        return (*self.cards, *self.thrown, *filter(None, [self.starter]), *self.theirs)

    @property
    def unseen(self) -> Cards:
        seen = self.seen
        return tuple(card for card in DECK if card not in seen)

    def in_suits(self, suits: Iterable[str]) -> "Position":
        """The same position with clubs, diamonds, hearts and spades changed to these."""
        new = dict(zip(SUITS, suits, strict=True))

        def changed(cards: Cards) -> Cards:
            return tuple(Card(card.rank, new[card.suit]) for card in cards)

        return self._replace(
            cards=tuple(sorted(changed(self.cards))),
            starter=self.starter and changed((self.starter,))[0],
            thrown=tuple(sorted(changed(self.thrown))),
            plays=changed(self.plays),
        )


def position_of(seen: View | Shown, rules: Rules = STANDARD) -> Position:
    """A seat's view, or cards laid out for the show in a game of these `rules`."""
    if isinstance(seen, Shown):
        cards = tuple(sorted(seen.cards))
        return Position(Task.COUNT, cards, starter=seen.starter, crib=seen.crib, rules=rules)
    kept = tuple(sorted(seen.hand + seen.laid))
    known = Position(Task.PEG, kept, seen.dealer, seen.scores, rules=seen.rules, stakes=seen.stakes)
    known = known._replace(other_dealer=seen.other_dealer)
    if seen.starter is None:
        return known._replace(task=Task.THROW, cards=tuple(sorted(kept + seen.thrown)))
    known = known._replace(starter=seen.starter, thrown=seen.thrown, plays=seen.plays)
    return known.with_seats(seen.laid_by)


def view_of(position: Position) -> View:
    """Of a position to throw or peg from. Where its throw is not known, high cards stand in."""
    view = game_at(position).view(0, position.stakes)
    return view._replace(scores=position.scores)


def count_of(position: Position) -> HandCount:
    assert position.starter
    return count_cards(position.cards, position.starter, position.crib)


def check(position: Position, translate: Translate = english) -> None:
    """Raise `Impossible` unless the position is whole, and it is the player's move."""
    if len(position.cards) != position.size:
        text = translate("Position", "%Ln cards are needed, not {given}", "", position.size)
        raise Impossible(text.format(given=len(position.cards)))
    if position.task is not Task.THROW and position.starter is None:
        raise Impossible(translate("Position", "the starter is needed"))
    if len(position.thrown) not in (0, position.rules.thrown):
        text = translate(
            "Position", "a throw is %Ln card(s), not {given}", "", position.rules.thrown
        )
        raise Impossible(text.format(given=len(position.thrown)))
    for cards in (position.seen, position.plays):
        if again := [card for n, card in enumerate(cards) if card in cards[:n]]:
            raise Impossible(translate("Position", "{0} appears twice"), again[0])
    if position.task is Task.COUNT:
        return
    if len(position.scores) != position.rules.sides:
        text = translate("Position", "{wanted} scores are needed, yours first")
        raise Impossible(text.format(wanted=position.rules.sides))
    for score in position.scores:
        if not 0 <= score < position.rules.game_hole:
            text = translate("Position", "a score is from 0 to {most}, not {score}")
            raise Impossible(text.format(most=position.rules.game_hole - 1, score=score))
    if position.task is Task.PEG:
        game_at(position, translate)


def game_at(
    position: Position,
    translate: Translate = english,
    dice: Random | None = None,
    held: Sequence[Cards] = (),
) -> Game:
    """A game that has reached the position, with stand-ins for the cards that it does not name.

    `held` are cards to put in the other hands, by seat from 1. A score lower than what this deal
    has pegged is raised to that.
    """
    rules, seen = position.rules, _as_seen(position, translate)
    hands = (a + b for a, b in zip_longest(seen.hands, ((), *held), fillvalue=()))
    deal = filled(seen._replace(hands=tuple(hands)), rules, position.dealer_at, dice)
    blank = new_record(rules, position.dealer_at)._replace(for_last=0)
    game, _ = replay(blank._replace(deals=(deal._replace(plays=()),)))
    for card in position.plays:
        _check_card(game, card, translate)
        game, _ = game.apply(Play(card))
    if position.task is Task.PEG and game.phase is not Phase.PLAY:
        raise Impossible(translate("Position", "the play is over: no card is left to choose"))
    if position.task is Task.PEG and game.turn:
        raise Impossible(_their_turn(game, translate))
    before = (
        max(now - pegged, 0) for now, pegged in zip(position.scores, game.scores, strict=True)
    )
    return replay(game.record._replace(scores=tuple(before)))[0]


def _as_seen(position: Position, translate: Translate) -> SeenDeal:
    rules, pegging = position.rules, position.task is Task.PEG
    others = [position.laid(seat) for seat in range(1, rules.seats)]
    for laid in others:
        if extra := laid[rules.kept :]:
            text = translate("Position", "{0} is one card too many for the opponent")
            raise Impossible(text, extra[0])
    pile: Cards = ()
    for card in position.plays:
        pile = (*pile, card) if playable((card,), pile) else (card,)
    held = tuple(card for card in position.cards if card not in position.plays)
    return SeenDeal(
        hands=(position.cards, *others),
        thrown=(position.thrown, *(() for _ in others)),
        threw=(pegging,) * rules.seats,
        starter=position.starter,
        plays=position.plays,
        turn=0 if pegging else None,
        pile=total(pile) if playable(held, pile) else 0,
    )


def _their_turn(game: Game, translate: Translate) -> str:
    if game.rules.seats > 2:
        return translate("Position", "it is not your turn yet: add the next card to the plays")
    if game.deal.plays:
        return translate("Position", "it is the opponent's turn: add their next card to the plays")
    return translate("Position", "pone leads, so the dealer's plays begin with pone's card")


def _check_card(game: Game, card: Card, translate: Translate) -> None:
    if game.phase is not Phase.PLAY:
        raise Impossible(translate("Position", "{0} is laid after the play is over"), card)
    if card not in game.held[game.turn]:
        own = translate("Position", "{0} is not one of your cards, but it was your turn")
        their = translate("Position", "{0} is one of your cards, but it was the opponent's turn")
        if game.rules.seats > 2 and game.turn:
            their = translate("Position", "{0} is laid out of turn")
        raise Impossible(their if game.turn else own, card)
    if total((*game.pile, card)) > MAX_COUNT:
        raise Impossible(translate("Position", "{0} takes the count over 31"), card)
