"""Where every card belongs in a picture. Motion is only the way from one pose to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.record import COMPUTER, PERSON, PLAYERS
from cribbage_qt.engine.view import playable
from cribbage_qt.views.art.cards import card_width
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.picture import ALL_DEALT, Glow, Key, Picture

# Stacking order. Cards in a row add their place in it.
_DECK, _THEIRS, _CRIB, _SPENT, _PILE, _MINE = 10, 20, 30, 40, 50, 110
_DECK_LAYERS = 3
_SPENT_STEP = 0.5  # Of a card's width: enough to show either deck's index.


class Pose(NamedTuple):
    x: float
    y: float
    height: int
    z: int
    face: Card | None = None  # None is face down.
    angle: float = 0
    dim: bool = False
    glow: Glow | None = None
    lifted: float = 0

    @property
    def centre(self) -> QPointF:
        return QPointF(round(self.x), round(self.y - self.lifted))

    @property
    def rect(self) -> QRectF:
        rect = QRectF(0, 0, card_width(self.height), self.height)
        rect.moveCenter(self.centre)
        return rect


Poses = dict[Key, Pose]


def in_order(cards: Cards, sort: str) -> Cards:
    if sort == "suit":
        return tuple(sorted(cards, key=lambda card: ("SHCD".index(card.suit), card.rank)))
    return tuple(sorted(cards, reverse=sort == "falling"))


def deck_top(geometry: Geometry) -> Pose:
    """Where cards come from, and go back to."""
    return _deck_layer(geometry, _DECK_LAYERS)


def poses(picture: Picture, geometry: Geometry, sort: str) -> Poses:
    if picture.cut:
        placed = _cut(picture.cut, geometry)
    else:
        placed = {f"deck {n}": _deck_layer(geometry, n) for n in range(_DECK_LAYERS)}
        if picture.dealt < ALL_DEALT:
            return placed | _dealing(picture, geometry)
        for part in (_hands, _crib, _play, _show):
            placed |= part(picture, geometry, sort)
    return {key: _marked(key, pose, picture, geometry) for key, pose in placed.items()}


def _marked(key: Key, pose: Pose, picture: Picture, geometry: Geometry) -> Pose:
    marks = picture.marks
    if key in marks.picked:
        lift = 0.0 if key in marks.in_crib else geometry.lift
        pose = pose._replace(glow=Glow.LIT, lifted=lift, dim=False)
    if key in marks.lit and not (key in marks.picked and marks.glow is Glow.HINT):
        rises = picture.tableau.shown or (pose.z >= _MINE and marks.glow in (Glow.LIT, Glow.HINT))
        lift = max(pose.lifted, geometry.lift * 0.6) if rises else pose.lifted
        pose = pose._replace(glow=marks.glow, lifted=lift, dim=False)
    if key == marks.focus:
        raised = geometry.lift if isinstance(key, int) else pose.lifted
        pose = pose._replace(glow=Glow.FOCUS, lifted=raised)
    return pose


def _row(area: QRectF, count: int, height: int, widest: float) -> list[float]:
    """Centres for `count` cards, centred in `area`, at most `widest` card widths apart."""
    width = card_width(height)
    step = min(widest * width, (area.width() - width) / max(count - 1, 1))
    return [area.center().x() + (n - (count - 1) / 2) * step for n in range(count)]


def _deck_layer(geometry: Geometry, layer: int) -> Pose:
    shift = (layer - 1.5) * 2.5 * geometry.unit
    return Pose(
        geometry.deck.x() + shift, geometry.deck.y() - shift, geometry.pile_card, _DECK + layer
    )


def _cut(cut: Cut, geometry: Geometry) -> Poses:
    height = geometry.pile_card
    area = geometry.spread.adjusted(geometry.lift, 0, -geometry.lift, 0)
    xs = _row(area, len(DECK), height, 1)
    placed: Poses = {}
    for place in cut.spread:
        along = 2 * place / (len(DECK) - 1) - 1
        y = area.center().y() + (along**2 - 0.3) * geometry.lift
        placed[place] = Pose(xs[place], y, height, _PILE + place, angle=4.5 * along)
    for player, place, card in cut.latest:
        centre = geometry.hands[player].center()
        height = (geometry.hand_card, geometry.small_card)[player]
        placed[place] = Pose(centre.x(), centre.y(), height, _MINE, card)
    return placed


def _slots(player: int, count: int, geometry: Geometry) -> list[Pose]:
    area = geometry.hands[player]
    height, widest, z = ((geometry.hand_card, 1.08, _MINE), (geometry.small_card, 0.8, _THEIRS))[
        player
    ]
    xs = _row(area, count, height, widest)
    return [Pose(x, area.center().y(), height, z + n) for n, x in enumerate(xs)]


def _dealing(picture: Picture, geometry: Geometry) -> Poses:
    table = picture.tableau
    order = (COMPUTER, PERSON) if table.dealer == PERSON else PLAYERS
    slots = [_slots(player, 6, geometry) for player in PLAYERS]
    dealt = [(table.hands[player][n], slots[player][n]) for n in range(6) for player in order]
    return dict(dealt[: picture.dealt])


def _hands(picture: Picture, geometry: Geometry, sort: str) -> Poses:
    """A card keeps its slot when others are played, so a second click finds bare cloth."""
    table = picture.tableau
    placed: Poses = {}
    for player in PLAYERS:
        if player == PERSON and (table.won or _shows_own_crib(picture)):
            continue  # The result, or the panel for counting, takes their place.
        seen = player == PERSON or picture.open_hands or bool(table.won or table.shown)
        cards = in_order(table.kept(player), sort) if seen else table.kept(player)
        fits = playable(cards, table.pile) if player == PERSON else cards
        for card, slot in zip(cards, _slots(player, len(cards), geometry), strict=True):
            placed[card] = slot._replace(face=card if seen else None, dim=card not in fits)
    return placed


def _shows_own_crib(picture: Picture) -> bool:
    shown = picture.tableau.shown
    return shown is not None and shown.seat == PERSON and shown.crib


def _crib(picture: Picture, geometry: Geometry, _sort: str) -> Poses:
    table = picture.tableau
    if table.dealer is None or table.won:
        return {}
    area, height = geometry.cribs[table.dealer], geometry.small_card
    pad = 8 * geometry.unit
    xs = _row(area.adjusted(pad, 0, -pad, 0), 4, height, 0.45)
    y = area.bottom() - pad - height / 2
    waiting = picture.marks.in_crib
    placed: Poses = {}
    for first, cards in ((0, table.thrown[COMPUTER]), (2, table.thrown[PERSON] or waiting)):
        for n, card in enumerate(cards, first):
            face = card if card in waiting or picture.open_hands else None
            placed[card] = Pose(xs[n], y, height, _CRIB + n, face)
    return placed


def _play(picture: Picture, geometry: Geometry, _sort: str) -> Poses:
    """The starter, the spent cards and the pile. Each card sits towards whoever laid it."""
    table, area = picture.tableau, geometry.middle
    placed: Poses = {}
    if table.starter:
        placed[table.starter] = deck_top(geometry)._replace(face=table.starter)

    def lay(cards: Sequence[Card], left: float, step: float, height: int, z: int) -> None:
        for n, card in enumerate(cards):
            y = area.center().y() + geometry.lift * (0.7 if table.owner(card) == PERSON else -0.7)
            x = left + card_width(height) / 2 + n * step
            placed[card] = Pose(x, y, height, z + n, card, dim=z == _SPENT)

    small, width = card_width(geometry.spent_card), card_width(geometry.pile_card)
    lay(table.spent, area.left(), _SPENT_STEP * small, geometry.spent_card, _SPENT)
    used = small * (0.7 + _SPENT_STEP * len(table.spent)) if table.spent else 0
    left = max(area.left() + used, area.center().x() - 2.1 * width)
    step = min(0.8 * width, (area.right() - left - width) / max(len(table.pile) - 1, 1))
    lay(table.pile, left, step, geometry.pile_card, _PILE)
    return placed


def _show(picture: Picture, geometry: Geometry, sort: str) -> Poses:
    shown, area, height = picture.tableau.shown, geometry.middle, geometry.pile_card
    if shown is None:
        return {}
    apart = 0.3 * card_width(height)
    xs = _row(area.adjusted(0, 0, -apart, 0), 5, height, 1.12)
    xs[-1] += apart
    y, dim = area.center().y() + 0.3 * geometry.lift, bool(picture.marks.lit)
    cards = (*in_order(shown.cards, sort), shown.starter)
    return {card: Pose(xs[n], y, height, _PILE + n, card, dim=dim) for n, card in enumerate(cards)}
