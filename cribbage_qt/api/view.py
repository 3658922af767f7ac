"""What one seat can see, from a game or set up by hand."""

from collections.abc import Sequence
from typing import Self

from cribbage_qt.api.values import (
    SomeCards,
    as_card,
    as_cards,
    as_ints,
    as_plays,
    as_rules,
    as_stakes,
)
from cribbage_qt.engine import view as engine
from cribbage_qt.engine.arguments import as_int, of_type
from cribbage_qt.engine.cards import Card, names, spell, total
from cribbage_qt.engine.formats import position_line, protocol, typed_plays
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.position import Task, position_of, view_of


class View:
    """All that a player is given to choose a move. It never changes, and can be hashed."""

    __slots__ = ("_my_move", "_seen")

    def __init__(
        self,
        hand: SomeCards,
        *,
        dealer: bool,
        scores: Sequence[int] | None = None,
        form: str = "standard",
        dealer_at: int | None = None,
        thrown: SomeCards = (),
        starter: Card | str | None = None,
        laid: SomeCards = (),
        plays: SomeCards = (),
        pile: SomeCards | None = None,
        laid_by: Sequence[int] | None = None,
    ) -> None:
        """A seat that is to throw or, given a `starter`, to lay a card. `pile` is by default
        all of `plays`. A `ValueError` says why there can be no such position."""
        rules = as_rules(form)
        lists = {"hand": hand, "thrown": thrown, "laid": laid}
        request: Json = {key: names(as_cards(cards, key)) for key, cards in lists.items()}
        played, calls = as_plays(plays, "plays")
        request |= {
            "ask": "throw" if starter is None else "play",
            "game": rules.name,
            "dealer": of_type(dealer, "dealer", bool),
            "scores": [0] * rules.sides if scores is None else as_ints(scores, "scores"),
            "plays": names(played),
            "pile": names(played if pile is None else as_plays(pile, "pile")[0]),
        }
        if starter is not None:
            request["starter"] = str(as_card(starter, "starter"))
        elif any(request[key] for key in ("thrown", "laid", "plays", "pile")):
            raise ValueError("a position after the throw needs its starter")
        if dealer_at is not None or dealer:
            request["dealer_at"] = 0 if dealer_at is None else as_int(dealer_at, "dealer_at")
        if laid_by is not None or not request["plays"]:
            request["laid_by"] = [] if laid_by is None else as_ints(laid_by, "laid_by")
        self._seen, self._my_move = protocol.from_request(request), True
        typed_plays.check(calls, position_of(self._seen))

    @classmethod
    def loads(cls, text: str) -> Self:
        """The position of one line, such as `5 5 6 7 J K, 94*-86`, to throw or to peg from."""
        position = position_line.loads(of_type(text, "text", str))
        if position.task is Task.COUNT:
            raise ValueError("say whether you are the dealer or pone")
        if position.task is Task.PEG and not position.thrown:
            raise ValueError("a view in the play needs the cards that were thrown")
        if position.stakes != engine.WIN_OR_LOSE:
            raise ValueError("a view has no stakes: give them to choose or rank_moves")
        return cls._of(view_of(position))

    @classmethod
    def _of(cls, seen: engine.View, my_move: bool = True) -> Self:
        view = object.__new__(cls)
        view._seen, view._my_move = seen, my_move
        return view

    @property
    def form(self) -> str:
        return self._seen.rules.name

    @property
    def scores(self) -> tuple[int, ...]:
        """By side, clockwise from this seat's own."""
        return self._seen.scores

    @property
    def dealer(self) -> bool:
        return self._seen.dealer

    @property
    def dealer_at(self) -> int:
        """How many places to the left the dealer sits."""
        return self._seen.dealer_at

    @property
    def own_crib(self) -> bool:
        """Whether the crib scores for this seat's side."""
        return self._seen.own_crib

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards not yet thrown or laid, lowest first."""
        return self._seen.hand

    @property
    def thrown(self) -> tuple[Card, ...]:
        return self._seen.thrown

    @property
    def starter(self) -> Card | None:
        return self._seen.starter

    @property
    def laid(self) -> tuple[Card, ...]:
        """This seat's own cards among `plays`."""
        return self._seen.laid

    @property
    def plays(self) -> tuple[Card, ...]:
        """Everybody's cards this deal, oldest first."""
        return self._seen.plays

    @property
    def laid_by(self) -> tuple[int, ...]:
        """For each of `plays`, how many places to the left its player sits."""
        return self._seen.laid_by

    @property
    def pile(self) -> tuple[Card, ...]:
        """The cards of the present count."""
        return self._seen.pile

    @property
    def count(self) -> int:
        return total(self._seen.pile)

    @property
    def must_throw(self) -> bool:
        return self._seen.must_throw

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that may be laid now."""
        return self._seen.playable if self._my_move and not self.must_throw else ()

    @property
    def throws(self) -> list[tuple[Card, ...]]:
        """The throws that may be made now."""
        return [move.cards for move in self._seen.moves] if self.must_throw else []

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return (self._seen, self._my_move) == (other._seen, other._my_move)

    def __hash__(self) -> int:
        return hash(self._seen)

    def __repr__(self) -> str:
        crib = "own crib" if self.own_crib else "their crib"
        play = f", starter {self.starter}, count {self.count}" if self.starter else ""
        scores = "-".join(map(str, self.scores))
        return f"<View {self.form}, {scores}, {crib}, hand [{spell(self.hand)}]{play}>"


def to_decide(view: View, stakes: Sequence[float] | None) -> engine.View:
    """The engine's view of a seat whose move it is."""
    if not of_type(view, "view", View)._my_move:
        raise ValueError("it is not this seat's turn to throw or to lay a card")
    return view._seen._replace(stakes=as_stakes(stakes))
