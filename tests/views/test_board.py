"""Every board, judged by its pixels."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from cribbage_qt.views.art.board import KINDS, BoardStyle, peg_badge
from tests.views.test_art import contrast, luminance, pixels

pytestmark = pytest.mark.usefixtures("qapp")

WIDTH, HOLE = 1000, 3.3  # A hole's radius.
every_style = pytest.mark.parametrize(
    "style",
    [
        BoardStyle(kind, sides, game_hole, lines)
        for kind in KINDS
        for sides in (2, 3)
        for game_hole, lines in ((121, (90, 60)), (61, (30,)))
    ],
    ids=lambda style: f"{style.kind}-{style.sides}-{style.game_hole}",
)


def holes(style, width=WIDTH):
    numbers = itertools.product(range(style.sides), range(-1, style.game_hole + 1))
    return {(side, n): style.hole(side, n, width).toTuple() for side, n in numbers}


def peg_points(style, side):
    """The solid part of a peg, as offsets from its hole. Axes: point, and x, y."""
    solid = pixels(style.peg(side, WIDTH, 4))[..., 3] > 200
    return (np.argwhere(solid) + 0.5 - np.array(solid.shape) / 2)[:, ::-1] / 4


@every_style
def test_a_lane_goes_out_and_back_in_fives(style):
    turn, last, at = style.game_hole // 2, style.game_hole - 1, holes(style)
    assert style.height(WIDTH) <= 170
    for side in range(style.sides):
        steps = {n: at[side, n + 1][0] - at[side, n][0] for n in range(-1, last + 1)}
        assert all(steps[n] > 0 for n in range(-1, turn))
        assert all(steps[n] < 0 for n in range(turn + 1, last + 1))
        gaps = [n for n in range(1, last) if abs(steps[n]) > 1.5 * steps[1]]
        assert gaps == [n for n in range(5, last, 5) if n != turn]


@every_style
@pytest.mark.parametrize(("width", "high_contrast"), [(660, False), (1000, True), (2300, False)])
def test_every_hole_is_drilled_apart_and_stands_out(style, width, high_contrast):
    style = replace(style, high_contrast=high_contrast)
    light, at = luminance(pixels(style.pixmap(width, 1))), holes(style, width)
    places = set(at.values())
    assert len(at) - len(places) == (style.sides - 1) * (style.kind == "classic")
    assert min(itertools.starmap(math.dist, itertools.combinations(places, 2))) > width / 80
    for (_, n), (x, y) in at.items():
        assert light[int(y), int(x)] < 0.06
        if n < style.game_hole:
            assert contrast(light[int(y + width / 160), int(x)], light[int(y), int(x)]) > 4.5


@every_style
def test_a_peg_covers_its_own_hole_and_keeps_to_its_lane(style):
    at = np.array(list(set(holes(style).values())))
    lane = np.diff(np.unique([y for (_, n), (_, y) in holes(style).items() if n < 61])).min()
    apart = (at[:, None] - at).reshape(-1, 2)
    near = np.unique(apart[apart.any(axis=1) & (np.abs(apart) < 30).all(axis=1)].round(1), axis=0)
    for side in range(style.sides):
        peg = peg_points(style, side)
        assert np.ptp(peg, axis=0).min() > 12
        assert np.abs(peg[:, 1]).max() <= lane / 2
        assert np.linalg.norm(peg, axis=1).min() < 0.5
        assert np.linalg.norm(peg[:, None] - near, axis=2).min() > HOLE


@every_style
def test_a_tag_is_level_with_its_peg_and_hides_no_hole_or_peg(style):
    at, wood = holes(style), QRectF(0, 0, WIDTH, style.height(WIDTH))
    places = np.array(list(at.values()))
    reach = np.abs(peg_points(style, 0)).max(axis=0) - 0.6  # Its white rim may be touched.
    for (side, n), (x, y) in at.items():
        tag = style.tag(side, n, WIDTH)
        assert wood.contains(tag) and tag.height() >= 19
        assert tag.left() < x < tag.right() and abs(tag.center().y() - y) < 62
        room = np.array(tag.size().toTuple()) / 2 + reach
        assert (np.abs(places - tag.center().toTuple()) > room).any(axis=1).all(), (side, n)


@every_style
def test_the_tags_of_sides_that_are_level_stand_apart(style):
    for n in range(1, style.game_hole + 1):
        tags = []
        for side in range(style.sides):
            tags.append(style.tag(side, n, WIDTH, length=4, clear_of=tags))
        assert not any(a.intersects(b) for a, b in itertools.combinations(tags, 2))
        assert all(tag.left() >= 0 and tag.right() <= WIDTH for tag in tags)


@every_style
def test_skunk_lines_are_where_the_form_has_them_and_nowhere_else(style):
    lined, bare = (
        luminance(pixels(one.pixmap(WIDTH, 1))) for one in (style, replace(style, skunk_lines=()))
    )
    across = np.flatnonzero((np.abs(lined - bare) > 0.3).any(axis=0))
    turn = style.hole(0, style.game_hole // 2, WIDTH).x()
    line = (style.hole(0, 90, WIDTH) + style.hole(0, 91, WIDTH)).x() / 2
    at_turn, at_90 = across > turn + HOLE, np.abs(across - line) < 20
    assert at_turn.any() and (at_turn | at_90).all()
    assert at_90.any() == (90 in style.skunk_lines)


def test_the_pegs_differ_in_shape():
    shapes = [pixels(peg_badge(side, "red", 100, 1))[..., 3] > 127 for side in range(3)]
    for one, other in itertools.combinations(shapes, 2):
        assert (one != other).sum() > one.sum() / 12
