"""The pictures and sounds, judged by their pixels and samples."""

import itertools
import wave

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from cribbage_qt.engine.cards import DECK, SUITS, Card
from cribbage_qt.engine.formats.typed_cards import parse_card
from cribbage_qt.model.stored.settings import CHOICES
from cribbage_qt.resources import FOLDER
from cribbage_qt.views.art import board, cards, felt, icons

pytestmark = pytest.mark.usefixtures("qapp")

TOOLS = "back play study practice progress new friend undo hint sound mute preferences help"


def pixels(pixmap: QPixmap) -> np.ndarray:
    """Axes: row, column, and red, green, blue, alpha."""
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


def luminance(colours) -> np.ndarray:
    """WCAG relative luminance of one QColor, or of an array of pixels."""
    if isinstance(colours, QColor):
        colours = np.array(colours.getRgb())
    light = colours[..., :3] / 255
    linear = np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(lighter: float, darker: float) -> float:
    return (lighter + 0.05) / (darker + 0.05)


def blots(pixmap: QPixmap) -> int:
    """How many separate patches of dark ink lie within the card's edge."""
    ink = {tuple(at) for at in np.argwhere(luminance(pixels(pixmap))[5:-5, 5:-5] < 0.3).tolist()}
    count = 0
    while ink:
        count += 1
        edge = [ink.pop()]
        while edge:
            row, column = edge.pop()
            near = ink & set(
                itertools.product(range(row - 1, row + 2), range(column - 1, column + 2))
            )
            ink -= near
            edge += near
    return count


@pytest.mark.parametrize("deck", cards.DECKS)
def test_the_corner_of_a_fanned_card_tells_it_from_every_other(deck):
    strip = round(cards.card_width(90) * 0.3)
    depth = {"classic": 33, "large": 60}[deck]
    corners = {pixels(cards.face(card, 90, 1, deck))[:depth, :strip].tobytes() for card in DECK}
    assert len(corners) == 52


@pytest.mark.parametrize("suit", SUITS)
def test_a_card_has_as_many_separate_pips_as_its_rank(suit):
    for rank in range(2, 11):
        indices = 6 if rank == 10 else 4
        assert blots(cards.face(Card(rank, suit), 240, 1)) == rank + indices


def test_the_twelve_courts_are_different_figures_and_the_same_either_way_up():
    figures = set()
    for card in DECK[-12:]:
        face = pixels(cards.face(card, 200, 1)).astype(int)
        head = face[20:70, 50:100]
        assert np.abs(head - face[::-1, ::-1][20:70, 50:100]).max() < 8
        figures.add(head.tobytes())
    assert len(figures) == 12


@pytest.mark.parametrize(("height", "dpr"), [(60, 1), (151, 2), (400, 1.5)])
def test_card_pixmaps_have_the_promised_sizes(height, dpr):
    size = QSize(cards.card_width(height), height)
    padded = size + QSize(2, 2) * cards.margin(height)
    exact = [cards.face(parse_card("KH"), height, dpr), cards.veil(height, dpr)]
    exact += [cards.back(height, dpr, design) for design in cards.BACKS]
    larger = [cards.shadow(height, dpr), cards.halo(height, dpr, QColor("gold"))]
    assert {(each.size(), each.devicePixelRatio()) for each in exact} == {(size * dpr, dpr)}
    assert {(each.size(), each.devicePixelRatio()) for each in larger} == {(padded * dpr, dpr)}


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("four_colour", [False, True])
def test_ink_is_readable_even_under_the_veil(suit, four_colour):
    face = cards.face(Card(3, suit), 200, 1, four_colour=four_colour)
    for least in (4.5, 4):
        light = luminance(pixels(face))
        assert contrast(light[190, 20], light[100, 70]) >= least
        with QPainter(face) as painter:
            painter.drawPixmap(0, 0, cards.veil(200, 1))


@pytest.mark.parametrize("name", felt.FELTS)
def test_pale_gold_text_is_readable_anywhere_on_the_felt(name):
    brightest = luminance(pixels(felt.felt(QSize(640, 400), 1, name))).max()
    assert contrast(luminance(QColor("#ffe08a")), brightest) >= 4.5


def test_each_cloth_back_and_board_on_offer_is_a_different_picture():
    drawn = [felt.felt(QSize(60, 40), 1, name) for name in CHOICES["felt"]]
    drawn += [cards.back(60, 1, name) for name in CHOICES["back"]]
    drawn += [board.BoardStyle(kind).pixmap(300, 1) for kind in CHOICES["board"]]
    assert len({pixels(each).tobytes() for each in drawn}) == len(drawn)


@pytest.mark.parametrize("design", cards.BACKS)
def test_a_back_is_the_same_either_way_up(design):
    back = pixels(cards.back(200, 1, design)).astype(int)[10:-10, 10:-10]
    assert np.abs(back - back[::-1, ::-1]).mean() < 3


def test_every_icon_is_a_different_picture():
    pictures = [icons.tool_icon(name, QColor("black")) for name in TOOLS.split()]
    drawn = [pixels(icon.pixmap(24)) for icon in [*pictures, icons.app_icon()]]
    assert all(each[..., 3].any() for each in drawn)
    assert len({each.tobytes() for each in drawn}) == len(TOOLS.split()) + 1


@pytest.mark.parametrize("name", ["card", "deal", "peg", "win", "lose"])
def test_a_sound_is_quiet_and_begins_and_ends_in_silence(name):
    with wave.open(str(FOLDER / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        level = np.abs(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768)
    assert 0.1 < level.max() < 0.5
    assert max(level[0], level[-1]) < 0.001
