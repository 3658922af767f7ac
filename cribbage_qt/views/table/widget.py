"""The table, for play, review and practice: its pointer, its keys and its buttons.

It is fed only what its viewer can see, and holds no game. Its signals say what the viewer did.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.table.access import Access
from cribbage_qt.views.table.buttons import TableButton
from cribbage_qt.views.table.ending import uncounted
from cribbage_qt.views.table.keyboard import Keyboard
from cribbage_qt.views.table.picker import Picker
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.poses import deck_top
from cribbage_qt.views.table.snapshot import Key
from cribbage_qt.views.table.table_words import button_text
from cribbage_qt.views.table.tap_guard import TapGuard
from cribbage_qt.views.table.timing import DOUBLE_CLICK_MS, DRAG_START_PIXELS
from cribbage_qt.views.widgets.keys import goes_back

if TYPE_CHECKING:
    from cribbage_qt.model.game.feed import Feed
    from cribbage_qt.views.table.claim_panel import ClaimPanel
    from cribbage_qt.views.table.keypad import CardScores

_RESTYLES = (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange)
# A press that strays less than this share of a card's height is a click by an unsteady hand.
_WOBBLE = 0.14
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


@dataclass
class _Grip:
    key: Key
    pressed_at: QPointF
    offset: QPointF  # From the pointer to the card's centre.
    farthest: float = 0


class TableWidget(QGraphicsView):
    """`set_out`, `tell` and `ask` are those of its `Playback`."""

    moved = Signal(object)  # A `Move`.
    cut_at = Signal(int)  # A place in the spread.
    proceeded = Signal()

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._grip: _Grip | None = None
        self._pressed_at = 0
        self._claims: ClaimPanel | None = None
        self._keypad: CardScores | None = None
        self.playback = playback = Playback(settings, self)
        self.set_out, self.tell, self.ask = playback.set_out, playback.tell, playback.ask
        self.cloth = playback.scene
        self._set_up_view()
        self.picker = Picker(playback)
        self.keyboard = Keyboard(playback, self.picker)
        # Screen readers find a view's widgets only if they belong to its viewport.
        self.button = TableButton(self.viewport())
        extras = [TableButton(self.viewport(), quiet=True) for _ in range(4)]
        self.review, self.swap, self.keep, self.reveal = extras
        self.swap.setToolTip(self.tr("Play this game again with the next player’s cards"))
        self.access = Access(self, playback, self.picker, self.keyboard, self.button)
        self.guard = TapGuard(playback)
        for widget in (self, self.viewport(), self.button, *extras):
            widget.installEventFilter(self.guard)
        self.button.clicked.connect(self._on_button)
        self.reveal.clicked.connect(playback.toggle_reveal)
        self.picker.moved.connect(self.moved)
        self.picker.cut_at.connect(self.cut_at)
        self.picker.proceeded.connect(self.proceeded)
        self.picker.claim_wanted.connect(self._claim)
        playback.moved_on.connect(self.proceeded)
        playback.drawn.connect(self._show_controls)
        playback.restarted.connect(self._let_go)
        settings.changed.connect(self._restyle)

    def follow(self, feed: "Feed", move: Callable[[Move], object] | None = None) -> None:
        """Show a game, joined to it by signals alone. Moves go to `move`, or else straight in."""
        self.moved.connect(move or feed.move)
        feed.reset.connect(self.playback.set_out)
        feed.told.connect(self.playback.tell)
        feed.asked.connect(self.playback.ask)
        self.cut_at.connect(feed.cut_at)
        self.proceeded.connect(feed.proceed)
        self.set_out(feed.seating, feed.story, feed.prompt)

    @property
    def claims(self) -> "ClaimPanel":
        """Made when first needed, since most players never count by hand."""
        if self._claims is None:
            from cribbage_qt.views.table.claim_panel import ClaimPanel

            self._claims = ClaimPanel(self.playback, self.viewport())
            self._claims.total_changed.connect(self._show_button)
        return self._claims

    @property
    def keypad(self) -> "CardScores":
        """Likewise, for full muggins."""
        if self._keypad is None:
            from cribbage_qt.views.table.keypad import CardScores

            self._keypad = CardScores(self.viewport())
            self._keypad.pressed.connect(self._claim_for_a_card)
        return self._keypad

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RESTYLES:
            self._restyle()
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        point, self._pressed_at = event.position(), event.timestamp()
        self.keyboard.put_away()
        self._focus_total()
        if self.button.isVisible() and self.button.geometry().contains(point.toPoint()):
            self._on_button()  # It is dimmed, and says why.
            return
        if self._cuts_at(point):
            self._on_button()
            return
        key = self._pickable_at(point)
        # While the table moves, a dimmed card is only somewhere to click to hurry it.
        if key is not None and self.playback.waiting is None and self.cloth.poses[key].dim:
            key = None
        if (count := self.cloth.count_at(point)) is not None:
            self.playback.look_back(count)
        self.playback.hurry()
        self._light_part_at(point)
        if key is not None and key in self.picker.pickable():
            self._grip = _Grip(key, point, self.cloth.cards.items[key].item.pos() - point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click must not cut again, or skip the count just asked for.
        # Nor may it take back the card that the first half chose, unless it came deliberately.
        deliberate = event.timestamp() - self._pressed_at > DOUBLE_CLICK_MS
        if deliberate and not self.cloth.snapshot.cut and self._pickable_at(event.position()):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, grip = event.position(), self._grip
        if grip is None:
            self._light_part_at(point)
            key = self._pickable_at(point)
            live = key is not None and not self.cloth.poses[key].dim
            live = live or self._cuts_at(point)
            live = live or (bool(self.playback.waiting) and self.cloth.count_at(point) is not None)
            shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            return
        grip.farthest = max(grip.farthest, (point - grip.pressed_at).manhattanLength())
        if grip.farthest > DRAG_START_PIXELS and self.picker.can_drag(grip.key):
            self.cloth.cards.hold(grip.key, point + grip.offset)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, point = self._grip, event.position()
        if grip is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        self._let_go()
        self.playback.hurry()
        farthest = max(grip.farthest, (point - grip.pressed_at).manhattanLength())
        if farthest < _WOBBLE * self.cloth.geometry.hand_card or isinstance(grip.key, int):
            self.picker.pick(grip.key)
        else:
            self.picker.drop(grip.key, point + grip.offset, point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.playback.waiting is Waiting.PEG and self.keypad.takes(event):
            return
        event.setAccepted(self._escape() if goes_back(event) else self.keyboard.press(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING:
            self.keyboard.take_out()
        elif not self.keyboard.in_use:
            self._focus_total()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING:
            self.keyboard.put_away()

    def _set_up_view(self) -> None:
        self.setScene(self.cloth)
        # Wrapping the one that Qt makes would have PySide set up every widget class, at start-up.
        self.setViewport(QWidget(self))
        self.viewport().setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setInteractive(False)
        self.setAccessibleName(self.tr("Card table"))
        # The scene works out what to repaint later, from where each item was last painted. A
        # clicked button repaints the window at once, which loses those places and leaves ghosts.
        self.cloth.drawn.connect(self.viewport().update)

    def _refit(self) -> None:
        self.cloth.lay_out(self.viewport().size(), self.devicePixelRatioF(), self._settings.now)
        self._show_controls()
        self.access.describe()

    def _restyle(self) -> None:
        if self.cloth.laid_out:  # Otherwise the first resize will do it.
            self._refit()

    def _escape(self) -> bool:
        """Say whether the table had a use for Escape. If not, it is the window's, to go back."""
        was_busy = self._grip is not None or self.window().focusWidget() is not self
        self._let_go()
        put_back = self.keyboard.escape()
        self.setFocus()
        return was_busy or put_back

    def _focus_total(self) -> None:
        """Digits are for the total, unless the keyboard itself has gone to the cards."""
        if self._claims and self._claims.total.isVisible():
            self._claims.total.setFocus()

    def _let_go(self) -> None:
        self._grip = None
        self.cloth.cards.release(self.playback.pace.glide)

    def _pickable_at(self, point: QPointF) -> Key | None:
        key = self.cloth.cards.key_at(point)
        return key if key in self.picker.pickable() else None

    def _cuts_at(self, point: QPointF) -> bool:
        on_deck = deck_top(self.cloth.geometry).rect.contains(point)
        return on_deck and self.playback.waiting is Waiting.STARTER

    def _light_part_at(self, point: QPointF) -> None:
        link = self.cloth.link_at(point)
        self.playback.light_part(int(link) if link else None)

    def _on_button(self) -> None:
        self.setFocus()
        self.playback.hurry()
        self.picker.press_button()

    @property
    def _total(self) -> int | None:
        """What the button would claim. With nothing given, a caller agrees."""
        table = self.playback.state
        given = self.claims.points if table.shown else None if table.claimed else 0
        return table.claimed.points if given is None and table.claimed else given

    def _claim(self) -> None:
        if self._total is None:
            self.playback.remark(self.tr("Give your total first: type it, or press +."))
        else:
            self.moved.emit(Claim(self._total))

    def _claim_for_a_card(self, points: int) -> None:
        self.setFocus()
        self.moved.emit(Claim(points))

    def _show_controls(self) -> None:
        table, offered = self.playback.state, self.cloth.snapshot.words.keypad
        if offered or self._keypad:
            claim = table.claimed.points if table.claimed else 0
            self.keypad.offer(self.cloth.geometry.keypad if offered else None, claim)
        claiming = self.playback.waiting in (Waiting.CLAIM, Waiting.CALL) and bool(table.shown)
        if claiming or self._claims:
            had_focus = self.window().focusWidget() is self.claims.total
            self.claims.refresh(claiming)
            if had_focus and not claiming:
                self.setFocus()
        self._show_button()
        over, (_, *places) = self.playback.waiting is Waiting.OVER, self.cloth.geometry.last_buttons
        extras = {
            self.review: self.tr("Review"),
            self.swap: self.tr("Try their cards") if self.playback.prompt.can_swap else "",
            self.keep: self.tr("Keep the result…") if self.playback.ending else "",
        }
        for button, text in extras.items():
            button.show_at(text if over else "", places.pop(0) if text else places[0])
        text = self.tr("See the result") if self.playback.revealed else self.tr("See all the hands")
        hidden = over and uncounted(self.playback.state)
        self.reveal.show_at(text if hidden else "", self.cloth.geometry.reveal)

    def _show_button(self) -> None:
        playback, text, ready = self.playback, "", True
        waiting = playback.waiting
        if playback.prompt.waiting is Waiting.THROW and self.picker.pickable():
            # It need not wait for the others' throws to land.
            waiting, ready = Waiting.THROW, self.picker.has_a_throw
        if waiting is Waiting.CLAIM:
            ready = self.claims.points is not None
            text = self.tr("Claim {points}").format(points=self.claims.points if ready else "…")
        elif waiting is Waiting.CALL and (claimed := playback.state.claimed):
            called = self.tr("Muggins! {points}").format(points=self._total)
            text = self.tr("Agreed") if self._total == claimed.points else called
        elif waiting:
            text = button_text(playback.state, playback.prompt)
        self.button.setEnabled(ready)
        geometry, over = self.cloth.geometry, waiting is Waiting.OVER
        self.button.show_at(text, geometry.last_buttons[0] if over else geometry.button)
