"""A game as the people at this computer may see it, and their way of moving in it."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine.events import Event, Turned, seen_from
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.match import result_of
from cribbage_qt.engine.moves import Move
from cribbage_qt.engine.view import WIN_OR_LOSE, View
from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.model.game.narrator import Narrator
from cribbage_qt.model.game.prompt import Facing, Prompt, Seating, Standing, Waiting
from cribbage_qt.storage.saved_game import Assist, SavedGame, Who

_MOVES = (Waiting.THROW, Waiting.PLAY, Waiting.CLAIM)


class Feed(QObject):
    """One person always sees their own hand. Of several, each sees theirs only on asking.

    A move that is not due is ignored, since a late click is no error.
    """

    reset = Signal(object, object, object)  # The `Seating`, a list of events, and the `Prompt`.
    told = Signal(object)  # Each `Event` or `Facing`, in order.
    asked = Signal(object)  # A `Prompt`, after any of the above.
    changed = Signal()  # After `asked`.
    hand_hidden = Signal()  # Whatever else shows that hand must put it away.
    finished_with = Signal()  # The viewer has moved on from a game that is over.

    def __init__(self, model: GameModel) -> None:
        """Made before the model loads its game."""
        super().__init__(model)
        self._model, self._narrator = model, Narrator()
        self._looking: int | None = None
        self.cuts_by_hand = False  # Whether a pone here cuts before the starter is told.
        self._under_the_cut: list[Event] = []
        model.reset.connect(self._take_up)
        model.happened.connect(self._on_events)
        model.changed.connect(self._ask)

    @property
    def saved(self) -> SavedGame:
        return self._model.saved

    @property
    def seating(self) -> Seating:
        here = [n for n, one in enumerate(self.saved.participants) if one.kind is Who.PERSON]
        return Seating.of(self._model.game.record, tuple(here))

    @property
    def viewer(self) -> int | None:
        """The seat whose hand is showing."""
        return self.seating.you if self._looking is None else self._looking

    @property
    def story(self) -> list[Event]:
        """What has been told, and is known to everyone here."""
        you = self.seating.you
        return [seen_from(you, event) for event in self._narrator.told]

    @property
    def waiting(self) -> Waiting:
        return self._due()[0]

    @property
    def view(self) -> View:
        """The viewer's, at what the match makes the game worth."""
        seat, standing = self.viewer, self.standing
        assert seat is not None, "no hand is showing"
        side = self._model.game.rules.side_of(seat)
        stakes = standing.match.stakes(standing.before, side) if standing else WIN_OR_LOSE
        return self._model.game.view(seat, stakes)

    @property
    def standing(self) -> Standing | None:
        model, match = self._model, self.saved.match
        if match is None:
            return None
        game, results = model.game, list(model.earlier)
        before = match.standing(results, game.rules.sides)
        counts = self.waiting is Waiting.OVER and Assist.AFTER_THE_END not in self.saved.assisted
        if counts and game.winner is not None:
            results.append(result_of(game))
        return Standing(match, before, match.standing(results, game.rules.sides), tuple(results))

    @property
    def prompt(self) -> Prompt:
        (waiting, seat), standing = self._due(), self.standing
        goes_on = standing is not None and not standing.is_over
        can_swap = waiting is Waiting.OVER and self.saved.seed is not None and not goes_on
        return Prompt(waiting, seat, self._model.cut, standing, can_swap)

    def move(self, move: Move) -> None:
        waiting, seat = self._due()
        if waiting in _MOVES and seat is not None and self._model.allows(seat, move):
            self._model.controllers[seat].give(move)

    def cut_at(self, place: int) -> None:
        self._model.cut_at(place, self.seating.people[0])

    def proceed(self) -> None:
        """Move on: to the hand that is to play, the next count, the next deal or the next game."""
        waiting, seat = self._due()
        if waiting is Waiting.HANDOVER and seat is not None:
            self._looking = seat
            self.told.emit(Facing(seat, self._model.game.deal.kept(seat)))
            self._ask()
        elif waiting is Waiting.STARTER:
            held, self._under_the_cut = self._under_the_cut, []
            self._tell(self._narrator.add(held))
            self._ask()
        elif waiting is Waiting.SHOW:
            self.saved.watched += 1
            self._model.save()
            self._tell(self._narrator.next_count())
            self._ask()
        elif waiting is Waiting.DEAL:
            self._model.deal()
        elif waiting is Waiting.OVER:
            self.finished_with.emit()

    def _due(self) -> tuple[Waiting, int | None]:
        """What is awaited, and from which seat."""
        cut, game = self._model.cut, self._model.game
        if cut:
            return Waiting.CUT if cut.dealer is None else Waiting.DEAL, None
        if self._under_the_cut:
            return Waiting.STARTER, game.rules.left_of(game.dealer)
        if self._narrator.untold:
            return Waiting.SHOW, None
        movers = [seat for seat in game.rules.round_from(game.dealer) if seat in game.to_move]
        people = self.seating.people
        seat = next((seat for seat in movers if seat in people), None)
        if seat is None:
            return (Waiting.OTHER, movers[0]) if movers else (Waiting[game.phase.name], None)
        hidden = game.phase is not Phase.CLAIM and seat != self.viewer
        return Waiting.HANDOVER if hidden else Waiting[game.phase.name], seat

    def _take_up(self) -> None:
        was_looking, self._looking = self._looking, None
        self._narrator, self._under_the_cut = Narrator(self._model.story, self.saved.watched), []
        if was_looking is not None:
            self.hand_hidden.emit()
        self.reset.emit(self.seating, self.story, self.prompt)

    def _on_events(self, happened: list[Event]) -> None:
        game, due = self._model.game, []
        cuts = self.cuts_by_hand and game.rules.left_of(game.dealer) in self.seating.people
        for event in happened:
            if self._under_the_cut or (cuts and isinstance(event, Turned)):
                self._under_the_cut.append(event)
            else:
                due.append(event)
        self._tell(self._narrator.add(due))

    def _tell(self, due: Iterable[Event]) -> None:
        for event in due:
            self.told.emit(seen_from(self.viewer, event))

    def _ask(self) -> None:
        if (seat := self._looking) is not None and self._due()[1] != seat:
            self._looking = None
            self.told.emit(Facing(seat))
            self.hand_hidden.emit()
        self.asked.emit(self.prompt)
        self.changed.emit()
