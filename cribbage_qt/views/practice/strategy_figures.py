"""The strategy guide's illustrations: cards on the cloth, and the engine's figures for them."""

from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import CardOption
from cribbage_qt.analysis.explanations.reasons import compare
from cribbage_qt.analysis.practice.strategy import Block, Count, Cribs, Example, Pars
from cribbage_qt.engine.calls import hand_parts, read_out
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.position import Position
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.board import BoardStyle, par_marks
from cribbage_qt.views.study.options import play_columns, throw_columns
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.card_rows import CardRows, Group
from cribbage_qt.views.widgets.chips import card_column, card_table
from cribbage_qt.views.widgets.columns import Column
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.style import label

T = TypeVar("T")
translate = QCoreApplication.translate

_CARD_LINES = 6
_ENDGAME = 100  # From this score an example shows the chance of winning.


def widgets_for(block: Block, settings: Settings) -> list[QWidget]:
    match block:
        case Example():
            return _example(block, settings)
        case Count(position, count):
            whose = (
                translate("Strategy", "Crib") if position.crib else translate("Strategy", "Hand")
            )
            groups = [Group(whose, position.cards), *_starter(position)]
            call = read_out(hand_parts(count.combos, translate), translate)
            return [_on_cloth(settings, CardRows(settings, groups, _CARD_LINES), f"{call}.")]
        case Cribs():
            return [_cribs(block, settings)]
        case Pars():
            key = translate(
                "Strategy", "Par for the dealer on the red track, and for pone on blue."
            )
            return [_on_cloth(settings, _ParBoard(block, key), key)]
    return [QLabel(block, wordWrap=True, textFormat=Qt.TextFormat.MarkdownText)]


def _example(example: Example, settings: Settings) -> list[QWidget]:
    position, advice, options = example
    view, own = advice.view, translate("Strategy", "Your hand")
    groups = [Group(own, view.hand, advice.best)]
    if view.pile:
        count = translate("Strategy", "The count is {count}").format(count=total(view.pile))
        groups.insert(0, Group(count, view.pile, step=0.62))
    seat = (
        translate("Strategy", "You dealt.") if view.dealer else translate("Strategy", "They dealt.")
    )
    if endgame := max(position.scores) >= _ENDGAME:
        scores = translate("Strategy", "You have {0}, and they have {1}.").format(*position.scores)
        seat = f"{seat} {scores}"
        groups += _starter(position)
    picture = _on_cloth(settings, CardRows(settings, groups, _CARD_LINES), seat)
    reason = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
    reason.setText(with_chips(compare(advice, options[1].cards, VOICE), settings.now.four_colour))
    shown = slice(None if endgame else -1)
    if throws := [option for option in options if isinstance(option, ThrowOption)]:
        columns = [one for one in throw_columns(lambda: view.rules) if not one.optional]
        return [picture, reason, _table(columns[shown], throws, settings)]
    plays = [option for option in options if isinstance(option, CardOption)]
    return [picture, reason, _table(play_columns()[shown], plays, settings)]


def _starter(position: Position) -> list[Group]:
    return (
        [Group(translate("Strategy", "Starter"), (position.starter,))] if position.starter else []
    )


def _cribs(cribs: Cribs, settings: Settings) -> QWidget:
    mean = translate("Strategy", "Their crib averages")
    if cribs.own:
        mean = translate("Strategy", "Your crib averages")
    columns: list[Column[Cards]] = [
        card_column(translate("Strategy", "You throw"), tuple),
        Column(mean, lambda throw: number(cribs.means[throw], 1)),
    ]
    return _table(columns, list(cribs.means), settings, best_first=False)


def _table(
    columns: list[Column[T]], rows: list[T], settings: Settings, best_first: bool = True
) -> QWidget:
    name = translate("Strategy", "The figures, in points on average")
    table = card_table(name, columns, settings, lambda row: best_first and row is rows[0])
    table.show_rows(rows)
    table.fit_to_rows()
    return table


def _on_cloth(settings: Settings, picture: QWidget, caption: str) -> QWidget:
    cloth, words = FeltPanel(settings), label(caption, bold=True)
    cloth.setBackgroundRole(QPalette.ColorRole.Window)
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    column = QVBoxLayout(cloth)
    column.setSpacing(2)
    column.addWidget(picture)
    column.addWidget(words)
    return cloth


class _ParBoard(QWidget):
    def __init__(self, pars: Pars, name: str) -> None:
        super().__init__()
        self._pars, self._style = pars, BoardStyle()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(name)

    def heightForWidth(self, width: int) -> int:
        return self._style.height(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, dpr = self.width(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._style.pixmap(width, dpr))
            painter.drawPixmap(0, 0, par_marks(self._style, self._pars, width, dpr))
