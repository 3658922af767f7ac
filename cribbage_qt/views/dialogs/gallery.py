"""The opponents in a row, each with its portrait, its level and the player's record against it."""

from collections import Counter

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.model.past.rivals import Outcome
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.table.caption import FAINT, GOLD, SHADE
from cribbage_qt.views.text.characters import ANIMALS, Character, how_it_plays
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.style import label

_CHOSEN = QColor(0, 0, 0, 140)


def portrait_size(widget: QWidget) -> int:
    return 96 if widget.screen().availableGeometry().height() > 700 else 60


class Opponent(QAbstractButton):
    def __init__(self, character: Character) -> None:
        super().__init__()
        self.character = character
        self.setCheckable(True)
        self.setBackgroundRole(QPalette.ColorRole.Window)  # So that its labels are white.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleDescription(how_it_plays(character.level, character.name))
        face, self.record = label(wrap=False), label(wrap=False)
        face.setPixmap(portrait(character.animal, 0, portrait_size(self), self.devicePixelRatioF()))
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 8, 8, 6)
        column.setSpacing(1)
        name = label(character.name, bold=True, wrap=False)
        for line in (face, name, label(level_name(character.level), wrap=False), self.record):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            column.addWidget(line)
        # The record comes a moment later, and must not make the dialog jump.
        longest = self.tr("Won {won} of {games}").format(won=88, games=88)
        self.record.setMinimumWidth(self.fontMetrics().horizontalAdvance(longest))
        self.show_record("")

    def show_record(self, text: str) -> None:
        self.record.setText(text)
        said = self.character.name, level_name(self.character.level), text
        self.setAccessibleName(", ".join(filter(None, said)))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.HoverEnter, QEvent.Type.HoverLeave):
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = QPen(GOLD, 3 if self.isChecked() else 1)
        if self.hasFocus() and self.window().testAttribute(
            Qt.WidgetAttribute.WA_KeyboardFocusChange
        ):
            edge = QPen(QColor(Glow.FOCUS.value), 3)
        elif not (self.isChecked() or self.underMouse()):
            edge = QPen(FAINT, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(_CHOSEN if self.isChecked() else SHADE)
            painter.drawRoundedRect(self.rect().toRectF().adjusted(1.5, 1.5, -1.5, -1.5), 10, 10)


class Gallery(QWidget):
    chosen = Signal(str)  # A level.

    def __init__(self) -> None:
        super().__init__()
        self.opponents = {level: Opponent(Character(level)) for level in ANIMALS}
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for n, opponent in enumerate(self.opponents.values()):
            self._group.addButton(opponent, n)
            row.addWidget(opponent, 1)
        self._group.idClicked.connect(self._on_click)

    def mark(self, level: str) -> None:
        """Ring this level, or none if it is not among them."""
        self._group.setExclusive(False)
        for other, opponent in self.opponents.items():
            opponent.setChecked(other == level)
        self._group.setExclusive(True)

    def show_records(self, counts: Counter[Outcome]) -> None:
        for level, opponent in self.opponents.items():
            won, lost = counts[Outcome(level, True)], counts[Outcome(level, False)]
            text = self.tr("Won {won} of {games}") if won or lost else self.tr("Not played")
            opponent.show_record(text.format(won=number(won), games=number(won + lost)))

    def _on_click(self, number: int) -> None:
        self.chosen.emit(list(self.opponents)[number])
