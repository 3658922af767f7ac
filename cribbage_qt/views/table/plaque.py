"""What takes the place of the nearest hand: the result, or the correction of a count by hand."""

from html import escape

from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table.caption import GOLD, SHADE, Caption, Panel, part_of
from cribbage_qt.views.table.geometry import Geometry
from cribbage_qt.views.table.snapshot import Ending, Words
from cribbage_qt.views.text.markup import with_chips

_BLANK = "\N{NO-BREAK SPACE}"


class Plaque:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._panel = Panel(scene)
        self.result = Caption(scene, GOLD, bold=True)
        self.detail, self.correction = Caption(scene), Caption(scene)
        self.totals, self.story = Caption(scene), Caption(scene)

    def show(self, words: Words, geometry: Geometry, four_colour: bool) -> None:
        unit, ending = geometry.card_unit, words.ending
        box = geometry.ending if ending else part_of(geometry.hands[0], 0.03, 0, 0.97, 1)
        pen = QPen(GOLD if words.result else QColor(Glow.WRONG.value), 3 * unit)
        self._panel.show(box if words.result or words.correction else None, 16 * unit, SHADE, pen)
        self.correction.show(words.correction, part_of(box, 0.04, 0.06, 0.96, 0.94), 25 * unit)
        top = part_of(box, 0.025, 0.03, 0.46, 0.66) if ending else part_of(box, 0.04, 0, 0.96, 1)
        split = 0.42 if "\n" in words.result_detail else 0.56
        self.result.show(words.result, part_of(top, 0, 0.04, 1, split), 48 * unit)
        self.detail.show(words.result_detail, part_of(top, 0, split, 1, 0.96), 21 * unit)
        table = _table(ending) if ending else ""
        self.totals.show_html(table, part_of(box, 0.5, 0.05, 0.975, 0.64), 19 * unit)
        # The line is kept for the luck, which may come a moment later.
        story = f"{ending.best}\n{ending.luck or _BLANK}".lstrip("\n") if ending else ""
        html = with_chips(story, four_colour, on_cloth=True)
        self.story.show_html(html, part_of(box, 0.025, 0.66, 0.975, 0.97), 17.5 * unit)


def _table(ending: Ending) -> str:
    gold = f'<td align="right" style="color: {GOLD.name()}">'
    rows = ["<td></td>" + "".join(f"{gold}&nbsp;{escape(title)}</td>" for title in ending.titles)]
    for name, points in ending.rows:
        figures = "".join(f'<td align="right"><b>{n}</b></td>' for n in points)
        rows.append(f'<td align="left">{escape(name)}</td>{figures}')
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table width="100%" cellspacing="0" cellpadding="2">{body}</table>'
