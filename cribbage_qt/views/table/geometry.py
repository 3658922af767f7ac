"""Where each part of the table lies, for a view of any size. One scene unit is one pixel."""

from PySide6.QtCore import QPointF, QRectF, QSize

from cribbage_qt.views.art.board import BoardStyle

# The table is designed at this size, and `unit` scales it.
_WIDTH, _HEIGHT = 1000, 700


class Geometry:
    def __init__(self, size: QSize) -> None:
        width, height = size.width(), size.height()
        self.size = size
        self.unit = unit = min(width / _WIDTH, height / _HEIGHT)
        # In a tall window the cards outgrow the rest, and overlap more.
        self.card_unit = card = min(1.16 * unit, height / _HEIGHT)
        self.hand_card, self.pile_card, self.small_card = (round(n * card) for n in (164, 130, 80))
        self.spent_card = round(92 * card)
        self.lift = round(18 * card)

        margin, side = 14 * unit, 172 * unit
        aspect = BoardStyle().aspect
        board_width = round(min(width - 2 * margin, 0.2 * height * aspect))
        self.board = QRectF(
            (width - board_width) // 2, round(10 * unit), board_width, board_width / aspect
        )
        whole = min(width, 1200 * unit) - 2 * margin
        left = (width - whole) / 2
        right = left + whole - side
        inner = left + side + margin

        rows = (self.small_card, self.pile_card + 1.4 * self.lift, 90 * card, self.hand_card)
        gap = (height - margin - self.board.bottom() - sum(rows) - self.lift) / len(rows)
        tops = [self.board.bottom() + gap * (n + 1) + sum(rows[:n]) for n in range(len(rows))]
        tops[-1] += self.lift
        theirs, self.middle, self.message, mine = (
            QRectF(inner, top, width - 2 * inner, tall)
            for top, tall in zip(tops, rows, strict=True)
        )
        self.hands = (mine, theirs)  # By player, as are `plates` and `cribs`.

        plate, button, crib = 84 * card, 54 * card, self.small_card + 40 * card
        self.plates = (
            QRectF(left, mine.center().y() - plate / 2, side, plate),
            QRectF(left, theirs.top(), side, plate),
        )
        self.deck = QPointF(left + side / 2, self.middle.center().y() + 4 * unit)
        self.standing = QRectF(left, self.message.top() + 8 * unit, side, self.message.height())
        self.button = QRectF(right, mine.bottom() - button, side, button)
        self.extras = [self.button.translated(0, -n * (button + 8 * unit)) for n in (1, 2)]
        self.cribs = (
            QRectF(right, self.button.top() - 14 * unit - crib, side, crib),
            QRectF(right, theirs.top(), side, crib),
        )
        count = 112 * card
        top = max(self.middle.center().y() - count / 2, self.cribs[1].bottom() + 10 * unit)
        self.count = QRectF(right, top, side, count)
        self.spread = QRectF(left, self.middle.top(), whole, self.middle.height())

    def is_in_play(self, point: QPointF) -> bool:
        """Whether a card whose centre is dropped here was dragged up to be played."""
        on_table = 0 <= point.x() <= self.size.width() and point.y() >= 0
        return on_table and point.y() < self.hands[0].top()

    def is_on_crib(self, dealer: int, point: QPointF) -> bool:
        reach = 24 * self.unit
        return self.cribs[dealer].adjusted(-reach, -reach, reach, reach).contains(point)
