"""A match in this process, between the built-in players or one's own."""

import secrets
from dataclasses import dataclass
from typing import Protocol

from cribbage_qt.ai.players import player as built_in
from cribbage_qt.ai.players import registry
from cribbage_qt.api.values import SomeCards, as_cards, as_rules, as_seed
from cribbage_qt.api.view import View
from cribbage_qt.arena.game_figures import summarise
from cribbage_qt.arena.match_figures import MatchFigures
from cribbage_qt.arena.match_plan import MatchPlan
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine import view as engine
from cribbage_qt.engine.arguments import as_int, wrong_type
from cribbage_qt.engine.cards import Card, Cards


class Player(Protocol):
    """Any object with these two methods. It need not inherit from this."""

    def throw(self, view: View) -> SomeCards:
        """One of `view.throws`."""

    def play(self, view: View) -> Card | str:
        """One of `view.playable`. A card that is the only one to fit is laid without asking."""


@dataclass(frozen=True)
class MatchResult:
    games: int
    wins: float  # The first player's share.
    margin: float  # Half of its 95% interval.
    skunks: tuple[float, float]  # For each player, the share of all games that it won by one.
    seed: str

    def __repr__(self) -> str:
        return f"<MatchResult {self.wins:.1%} ± {self.margin:.1%} of {self.games:,} games>"


def play_match(
    first: Player | str,
    second: Player | str,
    games: int = 100,
    *,
    seed: str | int | None = None,
    form: str = "standard",
) -> MatchResult:
    """The games of `cribbage-qt simulate`: `first` takes one side, and `second` all the rest."""
    if (games := as_int(games, "games")) < 1:
        raise ValueError(f"games must be a whole number of 1 or more, not {games!r}")
    seed = secrets.token_hex(4) if seed is None else as_seed(seed)
    match = MatchPlan(("first", "second"), games, seed, rules=as_rules(form))
    line_up = match.by_seat([_entrant(first, "first"), _entrant(second, "second")])
    figures = MatchFigures(match.rules)
    for number in range(1, match.rounds + 1):
        figures.add(
            [
                summarise(game, *play_game(line_up, match.blank_record(game)))
                for game in match.games_of(number)
            ]
        )
    wins, margin = figures.wins(0)
    skunks = figures.skunks(0).value or 0.0, figures.skunks(1).value or 0.0
    return MatchResult(games, wins or 0.0, margin or 0.0, skunks, seed)


def _entrant(player: Player | str, argument: str) -> built_in.Player:
    if isinstance(player, str):
        return registry.named(player)
    methods = (getattr(player, name, None) for name in ("throw", "play"))
    if isinstance(player, type) or not all(map(callable, methods)):
        raise wrong_type(player, argument, "a level's name or an object with throw and play")
    return _OwnPlayer(player)


class _OwnPlayer:
    """Shows a caller's player the public view, and holds it to its own seat's legal moves."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def throw(self, view: engine.View) -> Cards:
        return self._legal(self._player.throw(View._of(view)), view)

    def play(self, view: engine.View) -> Card:
        return self._legal(self._player.play(View._of(view)), view)[0]

    def _legal(self, answer: SomeCards, view: engine.View) -> Cards:
        name = type(self._player).__name__
        try:
            return built_in.checked(as_cards(answer, f"{name}'s move"), view)
        except ValueError as error:
            raise ValueError(f"{name} made an illegal move: {error}, in {View._of(view)}") from None
