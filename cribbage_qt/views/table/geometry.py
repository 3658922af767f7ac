"""Where each part of the table lies, for a view of any size. One scene unit is one pixel.

Seats go by *place*: the viewer's, at the bottom, is 0, and the rest run clockwise from it.
"""

from PySide6.QtCore import QPointF, QRectF, QSize

# The table is designed at this size, and `unit` scales it.
_WIDTH, _HEIGHT = 1000, 700
_BOARD_SHARE, _BOARD_SHARE_WHEN_LOW, _LOW = 0.238, 0.19, 340  # Of the height, and pixels.
_CARD_ROWS = 420  # All three, with the room between them.
_WITH_TAGS = 1.17  # A plate's height, with the tags that hang from it and room for a halo.
_LEAST_MESSAGE = 54  # Pixels: four lines of the smallest type.
# By seats and place: how far a card that is laid sits towards the viewer, in lifts.
_LEANS = {2: (0.7, -0.7), 3: (0.7, -0.7, -0.7), 4: (0.7, -0.1, -0.7, -0.1)}


class Geometry:
    def __init__(self, size: QSize, seats: int, board_aspect: float) -> None:
        width, height = size.width(), size.height()
        self.size, self.leans = size, _LEANS[seats]
        self.unit = unit = min(width / _WIDTH, height / _HEIGHT)
        margin, side = 14 * unit, 172 * unit
        share = _BOARD_SHARE if height >= _LOW else _BOARD_SHARE_WHEN_LOW
        board_width = round(min(width - 1.6 * margin, share * height * board_aspect))
        self.board = QRectF(
            (width - board_width) // 2, round(8 * unit), board_width, board_width / board_aspect
        )
        # In a tall window the cards outgrow the rest, and overlap more. In a low one they give
        # way to the words, whose type gets no smaller.
        beside_words = height - margin - self.board.bottom() - _LEAST_MESSAGE
        card = max(0.1, min(1.16 * unit, height / _HEIGHT, beside_words / _CARD_ROWS))
        self.card_unit = card
        self.hand_card, self.pile_card, self.small_card = (round(n * card) for n in (154, 122, 76))
        self.spent_card = round(88 * card)
        self.lift = round(17 * card)

        whole = min(width, 1200 * unit) - 2 * margin
        left = (width - whole) / 2
        right = left + whole - side
        inner = left + side + margin

        far = self.small_card + (9 * card if seats > 2 else 0)
        words = max(86 * card, _LEAST_MESSAGE)
        rows = (far, self.pile_card + 1.4 * self.lift, words, self.hand_card)
        gap = (height - margin - self.board.bottom() - sum(rows) - self.lift) / len(rows)
        tops = [self.board.bottom() + gap * (n + 1) + sum(rows[:n]) for n in range(len(rows))]
        tops[-1] += self.lift
        theirs, self.middle, self.message, mine = (
            QRectF(inner, top, width - 2 * inner, tall)
            for top, tall in zip(tops, rows, strict=True)
        )
        plate, button, crib = 80 * card, 54 * card, self.small_card + 36 * card
        self.deck = QPointF(left + side / 2, self.middle.center().y() + 14 * unit)
        self.standing = QRectF(left, self.message.top() + 14 * unit, side, self.message.height())
        self.button = QRectF(right, mine.bottom() - button, side, button)
        # At the end of a game the message gives up its lower part.
        self.ending = QRectF(mine)
        self.ending.setTop(self.message.top() + max(0.56 * words, 0.6 * _LEAST_MESSAGE))
        step = (self.ending.height() + 6 * unit) / 4
        self.last_buttons = [
            QRectF(right, self.ending.top() + n * step, side, step - 6 * unit) for n in range(4)
        ]
        self.spread = QRectF(left, self.middle.top(), whole, self.middle.height())
        self.tally = _shared(mine.adjusted(0, -self.lift / 2, 0, 0), seats + 1, 8 * unit)

        # By place. With more than two, the far side is full and the crib stays near.
        self.hands, self.plates = [mine], [QRectF(left, mine.center().y() - plate / 2, side, plate)]
        self.cribs = [QRectF(right, self.button.top() - 14 * unit - crib, side, crib)] * seats
        if seats == 2:
            self.hands.append(theirs)
            self.plates.append(QRectF(left, theirs.top(), 1.16 * side, plate))
            self.cribs[1] = QRectF(right, theirs.top(), side, crib)
        else:
            self._seat_across(QRectF(left, theirs.top(), whole, theirs.height()), seats - 1, side)
        count, above = 104 * card, self.cribs[1] if seats == 2 else self.plates[-1]
        top = max(self.middle.center().y() - count / 2, above.bottom() + 14 * unit)
        self.count = QRectF(right, top, side, count)

    def _seat_across(self, row: QRectF, seats: int, widest_plate: float) -> None:
        """From the viewer's left round to their right, each with its cards on the inner side."""
        apart, pad = 16 * self.unit, 6 * self.unit
        share = min((row.width() - apart * (seats - 1)) / seats, 2.3 * widest_plate)
        plate = min(1.16 * widest_plate, 0.61 * share)
        for n in range(seats):
            left = row.left() + n * (row.width() - share) / (seats - 1)
            last = n == seats - 1
            plate_at, hand_at = (left + share - plate, left) if last else (left, left + plate + pad)
            self.plates.append(QRectF(plate_at, row.top(), plate, row.height() / _WITH_TAGS))
            self.hands.append(QRectF(hand_at, row.top(), share - plate - pad, row.height()))

    def is_in_play(self, point: QPointF) -> bool:
        """Whether a card whose centre is dropped here was dragged up to be played."""
        on_table = 0 <= point.x() <= self.size.width() and point.y() >= 0
        return on_table and point.y() < self.hands[0].top()

    def is_on_crib(self, dealers_place: int, point: QPointF) -> bool:
        reach = 24 * self.unit
        return self.cribs[dealers_place].adjusted(-reach, -reach, reach, reach).contains(point)


def _shared(row: QRectF, parts: int, apart: float) -> list[QRectF]:
    wide = (row.width() - apart * (parts - 1)) / parts
    return [
        QRectF(row.left() + n * (wide + apart), row.top(), wide, row.height()) for n in range(parts)
    ]
