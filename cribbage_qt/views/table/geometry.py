"""Where each part of the table lies, for a view of any size. One scene unit is one pixel.

Seats go by *place*: the viewer's, at the bottom, is 0, and the rest run clockwise from it.
"""

from PySide6.QtCore import QPointF, QRectF, QSize

# The table is designed at this size, and `unit` scales it.
_WIDTH, _HEIGHT = 1000, 700
_BOARD_SHARE, _BOARD_SHARE_WHEN_LOW, _LOW = 0.238, 0.19, 340  # Of the height, and pixels.
_BOARD_SHARE_IN_A_CIRCLE = 0.212  # Three or four need more of the cloth.
_CARD_ROWS, _CARD_ROWS_IN_A_CIRCLE = 420, 440  # All three, with the room between them.
_LEAST_SIDE = 116  # Pixels, for a long name in the smallest type.


class Geometry:
    def __init__(self, size: QSize, seats: int, board_aspect: float, text: int) -> None:
        """Whatever holds words has room for `text` pixels of type, and the cards give way."""
        width, height = size.width(), size.height()
        self.size, circle = size, seats > 2
        self.unit = unit = min(width / _WIDTH, height / _HEIGHT)
        self.text = text = min(text, round(height / (24 if circle else 22)))
        margin, least_message = 14 * unit, 4.3 * text
        side = max(172 * unit, min(max(_LEAST_SIDE, 8.2 * text), 0.22 * width))
        share = _BOARD_SHARE_IN_A_CIRCLE if circle else _BOARD_SHARE
        share = share if height >= _LOW else _BOARD_SHARE_WHEN_LOW
        board_width = round(min(width - 1.6 * margin, share * height * board_aspect))
        self.board = QRectF(
            (width - board_width) // 2, round(8 * unit), board_width, board_width / board_aspect
        )
        # In a tall window the cards outgrow the rest, and overlap more. In a low one they give
        # way to the words, whose type gets no smaller.
        beside_words = height - margin - self.board.bottom() - least_message
        room = beside_words / (_CARD_ROWS_IN_A_CIRCLE if circle else _CARD_ROWS)
        if circle:  # The partner's plate has words too.
            room = min(room, (beside_words - 3.4 * text) / (_CARD_ROWS_IN_A_CIRCLE - 72))
        card = max(0.1, min(1.16 * unit, height / _HEIGHT, room))
        self.card_unit = card
        self.hand_card, self.pile_card, self.small_card = (round(n * card) for n in (154, 122, 76))
        self.spent_card = round(88 * card)
        self.far_card = round(66 * card) if circle else self.small_card
        self.deck_card = self.spent_card if circle else self.pile_card
        self.lift = round(17 * card)

        whole = min(width, 1200 * unit) - 2 * margin
        left = (width - whole) / 2
        right = left + whole - side
        inner = left + side + margin

        far = max(72 * card, 3.4 * text) if circle else self.small_card
        laid = 2.14 * self.spent_card if circle else self.pile_card + 1.4 * self.lift
        words = max(86 * card, least_message)
        rows = (far, laid, words, self.hand_card)
        gap = (height - margin - self.board.bottom() - sum(rows) - self.lift) / len(rows)
        tops = [self.board.bottom() + gap * (n + 1) + sum(rows[:n]) for n in range(len(rows))]
        tops[-1] += self.lift
        theirs, self.middle, self.message, mine = (
            QRectF(inner, top, width - 2 * inner, tall)
            for top, tall in zip(tops, rows, strict=True)
        )
        self.keypad = self.message.adjusted(0, 0.5 * words, 0, max(gap - 4 * card, 0))
        self.keypad.setHeight(min(self.keypad.height(), 0.7 * words))
        plate, button = max(80 * card, 3.4 * text), max(54 * card, 2 * text)
        self.crib_title = max(27 * card, 1.3 * text)
        crib = self.small_card + self.crib_title + 9 * card
        self.deck = QPointF(left + side / 2, self.middle.center().y() + 14 * unit)
        self.standing = QRectF(left, 0, side, self.message.height())
        self.button = QRectF(right, mine.bottom() - button, side, button)
        # At the end of a game the message gives up its lower part.
        self.ending = QRectF(mine)
        self.ending.setTop(self.message.top() + max(0.56 * words, 0.5 * least_message))
        step = (self.ending.height() + 6 * unit) / 4
        self.last_buttons = [
            QRectF(right, self.ending.top() + n * step, side, step - 6 * unit) for n in range(4)
        ]
        self.spread = QRectF(left, self.middle.top(), whole, self.middle.height())
        self.tally = shared(mine.adjusted(0, -self.lift / 2, 0, 0), seats + 1, 8 * unit)

        self.reveal = QRectF(left, mine.bottom() - 0.85 * button, side, 0.85 * button)
        # By place. With more than two, the far side is full and the crib stays near.
        near = min(mine.top() + 6 * card, self.reveal.top() - 1.15 * plate)
        self.hands, self.plates = [mine], [QRectF(left, near, side, plate)]
        self.standing.moveBottom(near - 2)
        self.cribs = [QRectF(right, self.button.top() - 14 * unit - crib, side, crib)] * seats
        self.laid: list[QRectF] = []  # With two, the cards lie in one row.
        if circle:
            self._seat_in_a_circle(theirs, QRectF(left, theirs.top(), side, 0), right, seats)
            return
        self.hands.append(theirs)
        self.plates.append(QRectF(left, theirs.top(), 1.16 * side, plate))
        clear = self.plates[1].bottom() + 0.8 * text + self.deck_card / 2  # Of the plate's tags.
        self.deck.setY(max(self.deck.y(), clear))
        self.standing.setTop(max(self.standing.top(), self.deck.y() + 0.62 * self.deck_card))
        self.cribs[1] = QRectF(right, theirs.top(), side, crib)
        top = max(self.middle.center().y() - 52 * card, self.cribs[1].bottom() + 14 * unit)
        self.count = QRectF(right, top, side, max(104 * card, 3.8 * text))

    def _seat_in_a_circle(self, far: QRectF, column: QRectF, right: float, seats: int) -> None:
        """One at each side and any partner opposite, each with their laid cards before them."""
        card, middle, side = self.card_unit, self.middle, column.width()
        self.deck = QPointF(column.center().x(), column.top() + 0.54 * self.deck_card)
        self.count = QRectF(right, column.top(), side, max(100 * card, 3.3 * self.text))
        self.spread, tall = middle, max(64 * card, 2.8 * self.text)
        plate = QRectF(column.left(), self.count.bottom() + 12 * card, side, tall)
        hand = QRectF(column.left(), plate.bottom() + 0.24 * tall, side, self.far_card)
        third, across = 0.31 * middle.width(), right - column.left()
        row = QRectF(middle.left(), 0, third, round((84 if seats > 3 else 104) * card))
        row.moveTop(middle.center().y() - (0.55 if seats > 3 else 1) * row.height())
        near = QRectF(
            middle.center().x() - third / 2, middle.bottom() - row.height(), third, row.height()
        )
        self.plates += [plate, plate.translated(across, 0)]
        self.hands += [hand, hand.translated(across, 0)]
        self.laid = [near, row, row.translated(middle.width() - third, 0)]
        if seats > 3:
            wide, centre = min(1.16 * side, far.width() / 2), far.center().x()
            self.plates.insert(2, QRectF(centre - wide, far.top(), wide, plate.height()))
            across = min(side, far.right() - centre - 8 * card)
            self.hands.insert(2, QRectF(centre + 8 * card, far.top(), across, self.far_card))
            self.laid.insert(2, near.translated(0, middle.top() + 6 * card - near.top()))

    def is_in_play(self, point: QPointF) -> bool:
        """Whether a card whose centre is dropped here was dragged up to be played."""
        on_table = 0 <= point.x() <= self.size.width() and point.y() >= 0
        return on_table and point.y() < self.hands[0].top()

    def is_on_crib(self, dealers_place: int, point: QPointF) -> bool:
        reach = 24 * self.unit
        return self.cribs[dealers_place].adjusted(-reach, -reach, reach, reach).contains(point)


def shared(row: QRectF, parts: int, apart: float) -> list[QRectF]:
    wide = (row.width() - apart * (parts - 1)) / parts
    return [
        QRectF(row.left() + n * (wide + apart), row.top(), wide, row.height()) for n in range(parts)
    ]
