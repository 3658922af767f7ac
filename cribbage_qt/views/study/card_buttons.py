"""Cards that are buttons, and a group of them that the arrow keys move through."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cribbage_qt.engine.cards import Card
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.canvas import draw_tick, faded, grown
from cribbage_qt.views.art.cards import card_width
from cribbage_qt.views.art.sprites import Glow, Sprites
from cribbage_qt.views.text.names import card_name
from cribbage_qt.views.widgets.keys import PRESSING

RIM = 2  # Room around a card for its ring.


class CardButton(QAbstractButton):
    """With no card it is an empty place. When checked it is gilded and ticked."""

    def __init__(self, settings: Settings, deck: str | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._deck = settings, deck
        self.card: Card | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def hold(self, card: Card | None) -> None:
        self.card = card
        self.setEnabled(card is not None)
        self.setAccessibleName(card_name(card) if card else self.tr("empty place"))
        self.update()

    def place(self, x: float, y: float, height: int) -> None:
        self.setGeometry(
            round(x) - RIM, round(y) - RIM, card_width(height) + 2 * RIM, height + 2 * RIM
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        box = grown(QRectF(self.rect()), -RIM)
        corner, now = box.height() / 20, self._settings.now
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.card is None:
                painter.setPen(QPen(faded("white", 0.6), 1.5, Qt.PenStyle.DashLine))
                painter.setBrush(faded("black", 0.18))
                painter.drawRoundedRect(box, corner, corner)
                return
            deck = self._deck or now.deck
            sprites = Sprites(self.devicePixelRatioF(), deck, now.four_colour, now.back)
            painter.drawPixmap(box.topLeft(), sprites.card(self.card, int(box.height())))
            if self.isChecked() or self.underMouse():
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(Glow.LIT.value, 0.9 if self.isChecked() else 0.25))
                painter.drawRoundedRect(box, corner, corner)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if self.isChecked():
                radius = box.width() * 0.17
                centre = box.topRight() + QPointF(RIM - radius, radius - RIM)
                draw_tick(painter, centre, radius, QColor("#2a1c05"))
            if self.hasFocus() and self.window().testAttribute(
                Qt.WidgetAttribute.WA_KeyboardFocusChange
            ):
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for colour, inset, width in (("black", 2, 3), (Glow.FOCUS.value, -0.5, 3)):
                    painter.setPen(QPen(QColor(colour), width))
                    painter.drawRoundedRect(grown(box, -inset), corner, corner)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING:
            self.click()
        else:
            event.ignore()


class CardGroup(QWidget):
    """Tab stops at one card of the group, and the arrow keys reach the rest."""

    pressed = Signal(int)  # The button's number.

    def __init__(self, settings: Settings, rows: int, across: int, deck: str | None = None) -> None:
        super().__init__()
        self._across = across
        self.buttons = [CardButton(settings, deck, self) for _ in range(rows * across)]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        for button in self.buttons:
            button.clicked.connect(self._on_click)
        self._stop_at(self.buttons[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        now = next((n for n, button in enumerate(self.buttons) if button.hasFocus()), 0)
        row, column = divmod(now, self._across)
        moves: dict[int, tuple[int, int]] = {
            Qt.Key.Key_Left: (row, column - 1),
            Qt.Key.Key_Right: (row, column + 1),
            Qt.Key.Key_Up: (row - 1, column),
            Qt.Key.Key_Down: (row + 1, column),
            Qt.Key.Key_Home: (row, 0),
            Qt.Key.Key_End: (row, -1),
        }
        if event.key() not in moves:
            super().keyPressEvent(event)
            return
        row, column = moves[event.key()]
        shown = [button for button in self.buttons if not button.isHidden()]
        across = min(self._across, len(shown))
        button = shown[(row * across + column % across) % len(shown)]
        if button.isEnabled():
            self._stop_at(button)
            button.setFocus(Qt.FocusReason.TabFocusReason)  # Which shows its ring.

    def _on_click(self) -> None:
        button = self.sender()
        assert isinstance(button, CardButton)
        self._stop_at(button)
        self.pressed.emit(self.buttons.index(button))

    def _stop_at(self, stop: CardButton) -> None:
        policy = Qt.FocusPolicy
        for button in self.buttons:
            button.setFocusPolicy(policy.StrongFocus if button is stop else policy.ClickFocus)
