"""The table that is played on: its pointer, its keys and its buttons."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from cribbage_qt.model.game_model import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.views.table.buttons import TableButton
from cribbage_qt.views.table.keyboard import Keyboard
from cribbage_qt.views.table.picker import Picker
from cribbage_qt.views.table.picture import Key
from cribbage_qt.views.table.presenter import Presenter
from cribbage_qt.views.table.stage import Stage
from cribbage_qt.views.table.table_words import button_text
from cribbage_qt.views.table.timing import DOUBLE_CLICK_MS, DRAG_START_PIXELS
from cribbage_qt.views.text.names import opponent_name

if TYPE_CHECKING:
    from cribbage_qt.views.table.claim_panel import ClaimPanel

# A press that strays less than this share of a card's height is a click by an unsteady hand.
_WOBBLE = 0.14
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


@dataclass
class _Grip:
    key: Key
    pressed_at: QPointF
    offset: QPointF  # From the pointer to the card's centre.
    farthest: float = 0


class TableView(Stage):
    def __init__(self, session: Session, presenter: Presenter) -> None:
        super().__init__(presenter.scene, session.settings)
        self._session, self.presenter = session, presenter
        self._grip: _Grip | None = None
        self._pressed_at = 0
        self.picker = Picker(session, presenter)
        self.keyboard = Keyboard(presenter, self.picker)
        # Screen readers find a view's widgets only if they belong to its viewport.
        self._claims: ClaimPanel | None = None
        self.button = TableButton(self.viewport())
        self.review, self.swap = (TableButton(self.viewport(), quiet=True) for _ in range(2))
        self.swap.setToolTip(self.tr("Play this game again with the computer’s cards"))
        self.button.clicked.connect(self._on_button)
        self.picker.claim_wanted.connect(self._claim)
        presenter.drawn.connect(self._show_controls)
        presenter.restarted.connect(self._let_go)
        self.viewport().setMouseTracking(True)

    @property
    def claims(self) -> "ClaimPanel":
        """Made when first needed, since most players never count by hand."""
        if self._claims is None:
            from cribbage_qt.views.table.claim_panel import ClaimPanel

            self._claims = ClaimPanel(self.presenter, self.viewport())
            self._claims.total_changed.connect(self._show_button)
        return self._claims

    def refit(self) -> None:
        super().refit()
        self._show_controls()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        point, self._pressed_at = event.position(), event.timestamp()
        self.keyboard.put_away()
        key = self._pickable_at(point)
        # While the table moves, a dimmed card is only somewhere to click to hurry it.
        if key is not None and self.presenter.waiting is None and self.table.poses[key].dim:
            key = None
        self.presenter.hurry()
        self._light_part_at(point)
        if key is not None and key in self.picker.pickable():
            self._grip = _Grip(key, point, self.table.cards.items[key].item.pos() - point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click must not cut again, or skip the count just asked for.
        # Nor may it take back the card that the first half chose, unless it came deliberately.
        deliberate = event.timestamp() - self._pressed_at > DOUBLE_CLICK_MS
        if deliberate and not self.table.picture.cut and self._pickable_at(event.position()):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, grip = event.position(), self._grip
        if grip is None:
            self._light_part_at(point)
            key = self._pickable_at(point)
            live = key is not None and not self.table.poses[key].dim
            shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            return
        grip.farthest = max(grip.farthest, (point - grip.pressed_at).manhattanLength())
        if grip.farthest > DRAG_START_PIXELS and self.picker.can_drag(grip.key):
            self.table.cards.hold(grip.key, point + grip.offset)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, point = self._grip, event.position()
        if grip is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        self._let_go()
        self.presenter.hurry()
        farthest = max(grip.farthest, (point - grip.pressed_at).manhattanLength())
        if farthest < _WOBBLE * self.table.geometry.hand_card or isinstance(grip.key, int):
            self.picker.pick(grip.key)
        else:
            self.picker.drop(grip.key, point + grip.offset, point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._let_go()
            self.setFocus()
        if not self.keyboard.press(event):
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING:
            self.keyboard.take_out()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING:
            self.keyboard.put_away()

    def _let_go(self) -> None:
        self._grip = None
        self.table.cards.release(self.presenter.pace.glide)

    def _pickable_at(self, point: QPointF) -> Key | None:
        key = self.table.cards.key_at(point)
        return key if key in self.picker.pickable() else None

    def _light_part_at(self, point: QPointF) -> None:
        link = self.table.link_at(point)
        self.presenter.light_part(int(link) if link else None)

    def _on_button(self) -> None:
        self.setFocus()
        self.presenter.hurry()
        self.picker.press_button()

    def _claim(self) -> None:
        if self.claims.points is None:
            self.presenter.remark(self.tr("Give your total first: type it, or press +."))
        else:
            self._session.model.claim(self.claims.points)

    def _show_controls(self) -> None:
        claiming = self.presenter.waiting is Waiting.CLAIM
        if claiming or self._claims:
            if not claiming and self.focusWidget() is self.claims.total:
                self.setFocus()
            self.claims.refresh(claiming)
        self._show_button()
        over, (lower, upper) = self.presenter.waiting is Waiting.OVER, self.table.geometry.extras
        can_swap = over and self._session.model.saved.seed and not self._session.match_goes_on
        self.review.show_at(self.tr("Review") if over else "", lower)
        self.swap.show_at(self.tr("Try their cards") if can_swap else "", upper)

    def _show_button(self) -> None:
        waiting, model, text = self.presenter.waiting, self._session.model, ""
        ready = model.waiting is not Waiting.THROW or len(self.presenter.marks.picked) == 2
        if model.waiting is Waiting.THROW and self.picker.pickable():
            waiting = Waiting.THROW  # It need not wait for the computer's throw to land.
        if waiting is Waiting.CLAIM:
            ready = self.claims.points is not None
            text = self.tr("Claim {points}").format(points=self.claims.points if ready else "…")
        elif waiting:
            them = opponent_name(model.game.record)
            text = button_text(self.presenter.tableau, waiting, them, self._session.match_goes_on)
        self.button.setEnabled(ready)
        self.button.show_at(text, self.table.geometry.button)
