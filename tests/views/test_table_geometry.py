from itertools import combinations

import pytest
from PySide6.QtCore import QSize

from cribbage_qt.views.art.board import BoardStyle
from cribbage_qt.views.table.geometry import Geometry


@pytest.mark.parametrize("size", [(480, 240), (684, 420), (1024, 718), (2300, 1350), (700, 1000)])
@pytest.mark.parametrize("text", [13, 20])
@pytest.mark.parametrize(("seats", "sides"), [(2, 2), (3, 3), (4, 2)])
def test_the_rows_keep_apart_and_the_message_has_room_for_four_lines(size, seats, sides, text):
    table = Geometry(QSize(*size), seats, BoardStyle(sides=sides).aspect, text)
    assert table.board.bottom() <= table.hands[1].top()
    assert table.middle.bottom() <= table.message.top()
    assert table.message.bottom() <= table.hands[0].top() - table.lift
    assert table.message.height() >= 4 * table.text >= 40
    boxes = [*table.plates, *table.hands, *table.laid, table.count, table.reveal, table.cribs[0]]
    if seats > 2:  # Of two, the far hand is a few cards in the middle of a whole row.
        assert [(a, b) for a, b in combinations(boxes, 2) if a.intersects(b)] == []


def test_four_sit_round_the_table_with_their_laid_cards_before_them():
    table = Geometry(QSize(1000, 700), 4, BoardStyle().aspect, 13)
    for parts in (table.hands, table.laid):
        near, left, partner, right = (box.center() for box in parts)
        assert left.x() < near.x() < right.x() and left.x() < partner.x() < right.x()
        assert partner.y() < left.y() == right.y() < near.y()
