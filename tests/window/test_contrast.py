import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QGraphicsTextItem

from cribbage_qt.model.stored.settings import CHOICES
from cribbage_qt.views.art.theme import PAPER_AND_INK
from cribbage_qt.views.text.markup import text_ink
from tests.views.test_art import contrast, luminance, pixels
from tests.window.tables import PLAYS, open_deal


def ratio(one, other):
    return contrast(max(one, other), min(one, other))


@pytest.mark.parametrize("felt", CHOICES["felt"])
def test_all_text_on_the_table_stands_out_from_what_is_behind_it(window, robot, felt):
    window.settings.change(felt=felt)
    for position in ({"plays": "KC 6D 9H AS AH"}, {"plays": PLAYS, "scores": (50, 115)}):
        open_deal(robot, **position)
        texts = [item for item in window.table.cloth.items() if isinstance(item, QGraphicsTextItem)]
        texts = [item for item in texts if item.toPlainText()]
        for item in texts:
            item.hide()
        behind = luminance(pixels(window.table.grab()))
        assert len(texts) > 8
        for item in texts:
            item.show()
            middle = item.sceneBoundingRect().center().toPoint()
            reach = int(item.document().idealWidth() / 2)
            strip = behind[middle.y(), middle.x() - reach : middle.x() + reach]
            ink = luminance(item.defaultTextColor())
            assert min(ratio(ink, pixel) for pixel in strip) >= 4.5, item.toPlainText()


@pytest.mark.parametrize("button", ["#efefef", "#303236"])
def test_cards_in_the_log_and_notes_stand_out_in_light_and_dark(qapp, button):
    usual, palette = QApplication.palette(), QPalette(QColor(button))
    QApplication.setPalette(palette)
    pairs = [(palette.base().color(), text_ink(s, four)) for s in "CDHS" for four in (0, 1)]
    QApplication.setPalette(usual)
    for colours in (*pairs, *PAPER_AND_INK):
        assert ratio(*(luminance(QColor(colour)) for colour in colours)) >= 4.5, colours
