"""Where every card belongs in a snapshot. Motion is only the way from one pose to the next."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.show import counter_at
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.art.cards import card_width
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table.caption import part_of, text_pixels
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.snapshot import Key, Snapshot

# Stacking order. Cards in a row add their place in it.
_DECK, _THEIRS, _CRIB, _SPENT, _PILE, _MINE = 5, 10, 20, 30, 50, 110
_DECK_LAYERS = 3
DECK_TOP = f"deck {_DECK_LAYERS - 1}"
FROM_PACK = "pack 0"
_LEAN = 0.7  # Of a lift: how far a card that is laid sits towards whoever laid it.
_SPENT_STEP = 0.5  # Of a card's width: enough to show either deck's index.
_SPENT_SHARE = 0.56  # The most of the middle that spent cards take.
_CRIB_OWNER = -1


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
    owner: int | None = None  # A seat, or the crib. A card that is turned over keeps it.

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


def poses(snapshot: Snapshot, geometry: Geometry, sort: str) -> Poses:
    if snapshot.cut:
        placed = _cut(snapshot.cut, snapshot.state, geometry)
    else:
        placed = {f"deck {n}": _deck_layer(geometry, n) for n in range(_DECK_LAYERS)}
        if snapshot.occasion:  # Its rosette takes the deck's place.
            placed = {}
        elif snapshot.deck_is_cut:
            top = placed[DECK_TOP]
            placed[DECK_TOP] = top._replace(x=top.x + 1.15 * card_width(top.height), angle=7)
        if snapshot.dealing is not None:
            return placed | _dealing(snapshot, geometry)
        for part in (_hands, _crib, _play, _tally, _show):
            placed |= part(snapshot, geometry, sort)
    return {key: _marked(key, pose, snapshot, geometry) for key, pose in placed.items()}


def _face_down(seat: int, number: int) -> str:
    """The key of a card that the viewer cannot see. A seat's last ones are those it throws."""
    return f"seat {seat} card {number}"


def _marked(key: Key, pose: Pose, snapshot: Snapshot, geometry: Geometry) -> Pose:
    marks = snapshot.marks
    if key in marks.picked:
        lift = 0.0 if key in marks.in_crib else geometry.lift
        pose = pose._replace(glow=Glow.LIT, lifted=lift, dim=False)
    elif key in marks.lit:
        # In a hand, only a card that is chosen stands up.
        lift = geometry.lift * 0.6 if snapshot.state.shown else 0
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
        geometry.deck.x() + shift, geometry.deck.y() - shift, geometry.deck_card, _DECK + layer
    )


def _cut(cut: Cut, table: TableState, geometry: Geometry) -> Poses:
    height = geometry.pile_card
    area = geometry.spread.adjusted(geometry.lift, 0, -geometry.lift, 0)
    xs = _row(area, len(DECK), height, 1)
    placed: Poses = {}
    for place in cut.spread:
        along = 2 * place / (len(DECK) - 1) - 1
        y = area.center().y() + (along**2 - 0.3) * geometry.lift
        placed[place] = Pose(xs[place], y, height, _PILE + place, angle=4.5 * along)
    # After a tie, the cards that were cut stay in view until the next are picked.
    for seat, place, card in () if cut.picked else cut.latest:
        placed[place] = _slots(seat, 1, table, geometry)[0]._replace(face=card, z=_MINE)
    for seat, place in cut.picked:
        placed[place] = _slots(seat, 1, table, geometry)[0]._replace(z=_MINE)
    return placed


def _slots(seat: int, count: int, table: TableState, geometry: Geometry) -> list[Pose]:
    area, near = geometry.hands[table.place(seat)], seat == table.bottom
    height, widest, z = (
        (geometry.hand_card, 1.08, _MINE) if near else (geometry.far_card, 0.8, _THEIRS)
    )
    xs = _row(area, count, height, widest)
    return [Pose(x, area.center().y(), height, z + n, owner=seat) for n, x in enumerate(xs)]


def _dealing(snapshot: Snapshot, geometry: Geometry) -> Poses:
    table, size = snapshot.state, snapshot.state.rules.dealt
    slots = {s: _slots(s, size, table, geometry) for s in table.rules.round_from(table.dealer or 0)}
    dealt = [(_face_down(seat, n), slots[seat][n]) for n in range(size) for seat in slots]
    placed: Poses = dict(dealt[: snapshot.dealing])
    return placed | (_crib(snapshot, geometry, "") if (snapshot.dealing or 0) > len(dealt) else {})


def _hands(snapshot: Snapshot, geometry: Geometry, sort: str) -> Poses:
    """A card keeps its slot when others are played, so a second click finds bare cloth."""
    table = snapshot.state
    placed: Poses = {}
    for seat in range(table.rules.seats) if table.dealer is not None else ():
        if seat == table.bottom and _hand_gives_way(snapshot):
            continue
        # What was laid comes back for the show.
        seen = in_order(table.hands[seat] or (table.laid_by(seat) if table.shown else ()), sort)
        hidden = 0 if table.hands[seat] else table.holds(seat)
        slots = _slots(seat, table.holds(seat) + len(table.laid_by(seat)), table, geometry)
        fits = table.playable if seat == table.bottom and not table.shown else seen
        for card, slot in zip(seen, slots[hidden:], strict=False):
            placed[card] = slot._replace(face=card, dim=card not in fits)
        placed |= {_face_down(seat, n): slots[n] for n in range(hidden)}
    return placed


def _hand_gives_way(snapshot: Snapshot) -> bool:
    """The result, the tally or the panel for counting takes the place of the nearest hand."""
    table, shown = snapshot.state, snapshot.state.shown
    own = shown is not None and shown.seat in table.seating.people
    return bool(table.won) or snapshot.tally is not None or own or bool(shown and table.claimed)


def _on_tile(tile: QRectF) -> tuple[QRectF, int]:
    """The place for its cards, and their height."""
    area = part_of(tile_rows(tile)[1], 0.05, 0, 0.69, 1)
    return area, round(min(area.height(), 0.72 * area.width()))


def tile_rows(tile: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """For its title, its cards and its parts. The parts give way if they would be too small."""
    title = max(0.19, 1.3 * text_pixels() / max(tile.height(), 1))
    parts = 0.66 if title < 0.215 else 0.94
    return (
        part_of(tile, 0.03, 0.01, 0.97, title),
        part_of(tile, 0, title + 0.02, 1, parts - 0.02),
        part_of(tile, 0.04, parts, 0.96, 0.98),
    )


def in_tally(cards: Cards, tile: QRectF, sort: str) -> Poses:
    area, height = _on_tile(tile)
    xs = _row(area, len(cards), height, 0.7)
    return {
        card: Pose(xs[n], area.center().y(), height, _THEIRS + n, card)
        for n, card in enumerate(in_order(cards, sort))
    }


def _tally(snapshot: Snapshot, geometry: Geometry, sort: str) -> Poses:
    """What has been counted lies on its tile, where the nearest hand also waits its turn."""
    table = snapshot.state
    placed: Poses = {}
    for n, tile in enumerate(geometry.tally if snapshot.tally is not None else ()):
        seat, crib = counter_at(n, table.dealer or 0, table.rules)
        if n < len(table.counts):
            placed |= in_tally(table.counts[n].shown.cards, tile, sort)
        elif seat == table.bottom and not crib:
            placed |= in_tally(table.hands[seat] or table.laid_by(seat), tile, sort)
    return placed


def _crib(snapshot: Snapshot, geometry: Geometry, _sort: str) -> Poses:
    table, rules = snapshot.state, snapshot.state.rules
    if table.dealer is None or table.won or table.crib_is_shown:
        return {}
    waiting = snapshot.marks.in_crib
    keys: list[Key | None] = [FROM_PACK] * rules.from_pack
    for seat in rules.round_from(table.bottom):
        thrown: tuple[Key, ...] = waiting if seat == table.bottom else ()
        if seat in table.have_thrown:
            unseen = tuple(_face_down(seat, n) for n in range(rules.kept, rules.dealt))
            thrown = table.thrown[seat] or unseen
        keys += [*thrown, *[None] * (rules.thrown - len(thrown))]
    area, height = geometry.cribs[table.place(table.dealer)], geometry.small_card
    pad = 8 * geometry.unit
    xs = _row(area.adjusted(pad, 0, -pad, 0), len(keys), height, 0.45)
    y = area.bottom() - pad - height / 2
    if snapshot.tally is not None:  # It waits on its tile.
        area, height = _on_tile(geometry.tally[-1])
        xs, y = _row(area, len(keys), height, 0.7), area.center().y()
    placed: Poses = {}
    for n, key in enumerate(keys):
        if key is not None:
            up = isinstance(key, Card) and (key in waiting or snapshot.open_crib)
            face = key if up and isinstance(key, Card) else None
            placed[key] = Pose(xs[n], y, height, _CRIB + n, face, owner=_CRIB_OWNER)
    return placed


def _play(snapshot: Snapshot, geometry: Geometry, _sort: str) -> Poses:
    """The starter, the spent cards and the pile. Each card sits towards whoever laid it."""
    table, area = snapshot.state, geometry.middle
    placed: Poses = {}
    if table.starter:
        top = deck_top(geometry)
        if snapshot.occasion:
            top = top._replace(x=area.left() + card_width(top.height) / 2)
            area = area.adjusted(1.2 * card_width(top.height), 0, 0, 0)
        placed[table.starter] = top._replace(face=table.starter)
    if geometry.laid:
        return placed | _laid_in_a_circle(table, geometry)
    owners = {played.card: played.seat for played in table.laid}

    def lay(cards: Cards, left: float, step: float, height: int, z: int) -> None:
        for n, card in enumerate(cards):
            seat = owners[card]
            y = area.center().y() + geometry.lift * (-_LEAN if table.place(seat) else _LEAN)
            x = left + card_width(height) / 2 + n * step
            placed[card] = Pose(x, y, height, z + n, card, dim=z == _SPENT, owner=seat)

    small, width = card_width(geometry.spent_card), card_width(geometry.pile_card)
    spent, pile = table.spent, table.pile
    # The spent cards close up as the pile needs the room.
    room = min(_SPENT_SHARE * area.width(), area.width() - width * (0.5 + 0.62 * len(pile)))
    step = min(_SPENT_STEP * small, max(room - 1.2 * small, 0) / max(len(spent) - 1, 1))
    lay(spent, area.left(), step, geometry.spent_card, _SPENT)
    used = 1.2 * small + step * (len(spent) - 1) if spent else 0
    left = max(
        area.left() + used, area.center().x() - max(2.1, 0.4 * len(pile)) * width, area.left()
    )
    step = min(0.8 * width, (area.right() - left - width) / max(len(pile) - 1, 1))
    lay(pile, left, step, geometry.pile_card, _PILE)
    return placed


def _laid_in_a_circle(table: TableState, geometry: Geometry) -> Poses:
    """A card stays in front of whoever laid it, and is dimmed once its count is over."""
    placed: Poses = {}
    for seat in () if table.shown else range(table.rules.seats):
        row = geometry.laid[table.place(seat)]
        height = round(row.height())
        xs = _row(row, table.rules.kept, height, 0.8)
        for n, card in enumerate(table.laid_by(seat)):
            dim = card in table.spent
            placed[card] = Pose(
                xs[n], row.center().y(), height, _PILE + n, card, 0, dim, owner=seat
            )
    return placed


def _show(snapshot: Snapshot, geometry: Geometry, sort: str) -> Poses:
    shown, area, height = snapshot.state.shown, geometry.middle, geometry.pile_card
    if shown is None:
        return {}
    apart = 0.3 * card_width(height)
    cards = (*in_order(shown.cards, sort), shown.starter)
    xs = _row(area.adjusted(0, 0, -apart, 0), len(cards), height, 1.12)
    xs[-1] += apart
    y, dim = area.center().y() + 0.3 * geometry.lift, bool(snapshot.marks.lit)
    owner = _CRIB_OWNER if shown.crib else shown.seat
    return {
        card: Pose(xs[n], y, height, _PILE + n, card, dim=dim, owner=owner)
        for n, card in enumerate(cards)
    }
