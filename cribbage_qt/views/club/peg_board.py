"""The table's board alone, made large, for keeping score while real cards are played."""

from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QInputDialog, QWidget
from wakepy import keep

from cribbage_qt.engine.moves import Peg
from cribbage_qt.engine.scoring import BEST_HAND
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.table import requests
from cribbage_qt.views.art.board import MOST_SIDES
from cribbage_qt.views.art.felt import felt
from cribbage_qt.views.club import board_words
from cribbage_qt.views.club.count_dialog import CountDialog
from cribbage_qt.views.table.board_item import BoardItem, style_for
from cribbage_qt.views.table.buttons import TableButton
from cribbage_qt.views.table.caption import GOLD, Caption, part_of, text_pixels
from cribbage_qt.views.table.geometry import shared
from cribbage_qt.views.table.keypad import Keypad
from cribbage_qt.views.table.plate import Plate
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.widgets.keys import announce, goes_back

_KEYS, _ROWS = 18, 3
_TURN_OVER, _OTHER = -1, -2  # Keys that stand for no points.
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_RESTYLES = (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange)


class PegBoard(QGraphicsView):
    """It shows the state of the table's own `Playback`, which also feeds the log and the sounds."""

    def __init__(self, feed: Feed, playback: Playback, settings: Settings) -> None:
        super().__init__()
        self._feed, self._playback, self._settings = feed, playback, settings
        self.side = 0  # Whose points the keyboard pegs.
        self._by_keys = False
        self._doubted: Peg | None = None
        self._turned: int | None = None  # The side whose keys are the high scores.
        self._made_for: object = None
        self._awake = ExitStack()
        self._set_up_view(scene := QGraphicsScene(self))
        self._felt = scene.addPixmap(QPixmap())
        self.board, self.plates = BoardItem(scene), [Plate(scene) for _ in range(MOST_SIDES)]
        self.headline, self.detail = Caption(scene, GOLD, bold=True), Caption(scene)
        self.keypads = [Keypad(self.viewport(), _KEYS, tens=(1, 2)) for _ in self.plates]
        self.undo, self.count = (TableButton(self.viewport(), quiet=True) for _ in range(2))
        self.button = TableButton(self.viewport())
        for side, keypad in enumerate(self.keypads):
            keypad.pressed.connect(partial(self._on_key, side))
            keypad.typing.connect(self.refresh)
        self.undo.stays = self.count.stays = self.button.stays = True
        self.undo.clicked.connect(self._take_back)
        self.count.clicked.connect(self._count_a_hand)
        self.button.clicked.connect(self._go_on)
        playback.restarted.connect(self._start_again)
        playback.drawn.connect(self.refresh)
        settings.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._awake.close()
        self._awake.enter_context(keep.presenting(on_fail="pass"))
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.keypads[self.side].finish_typing()
        self._awake.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RESTYLES:
            self.refresh()
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        across = event.position().x() / self.width()
        self._choose(min(int(across * self._sides), self._sides - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keypad = Qt.Key(event.key()), self.keypads[self.side]
        self._by_keys = self._by_keys or key in _STEPS or event.text().isdecimal()
        if key in _STEPS:
            self._choose((self.side + _STEPS[key]) % self._sides)
        elif event.isAutoRepeat() or (not self._playback.state.won and keypad.takes(event)):
            pass
        elif key is Qt.Key.Key_Backspace or (self._doubted and goes_back(event)):
            self._take_back()
        elif key is Qt.Key.Key_Space:  # Not Enter, which is pressed by habit after a number.
            self._go_on()
        elif key is Qt.Key.Key_C and not event.modifiers() and self.count.isVisible():
            self._count_a_hand()
        else:
            event.ignore()

    def peg(self, side: int, points: int) -> None:
        """A score that no hand can make is questioned first."""
        doubt = board_words.doubt(points)
        self._doubted, self._turned = Peg(side, points) if doubt else None, None
        if doubt:
            announce(self, doubt)
        else:
            self._feed.live.ask(Peg(side, points))
        self.refresh()

    def refresh(self) -> None:
        table = self._playback.state
        if not (table.seating.real_cards and self.isVisible()):
            return
        pads, foot = self._lay_out()
        players, dpr = self._playback.players, self.devicePixelRatioF()
        self.board.follow(table, self._playback.pace.leap)
        columns = shared(pads, self._sides, 0.025 * pads.width())
        for side, (plate, keypad) in enumerate(zip(self.plates, self.keypads, strict=True)):
            if side >= self._sides:
                plate.hide()
                keypad.lay({}, pads, _ROWS)
                continue
            name, box = players.side(side), part_of(columns[side], 0, 0, 1, 0.42)
            face = players.portrait(side) if table.rules.seats == self._sides else None
            plate.place(box, dpr, side, table.seating.colours[side], face, name)
            lit = side == (table.won.winner if table.won else self.side if self._by_keys else None)
            plate.show(name, table.scores[side], "", board_words.role(table, players, side), lit)
            keys = self._keys_of(side)
            keypad.lay(keys, part_of(columns[side], 0, 0.5, 1, 1), _ROWS)
            for points, text in keys.items():
                keypad.key(points).setEnabled(not table.won)
                keypad.key(points).setAccessibleName(f"{name}: {text}")
        self._show_foot(foot)

    @property
    def _sides(self) -> int:
        return self._playback.state.rules.sides

    @property
    def _is_over(self) -> bool:
        return self._playback.state.won is not None

    def _set_up_view(self, scene: QGraphicsScene) -> None:
        self.setScene(scene)
        self.setViewport(QWidget(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setInteractive(False)
        self.setAccessibleName(self.tr("Peg board"))

    def _lay_out(self) -> tuple[QRectF, QRectF]:
        """Place the board, and give the room for the sides' scores and keys, and for the foot."""
        size, dpr, now = self.viewport().size(), self.devicePixelRatioF(), self._settings.now
        style, margin = style_for(self._playback.state.seating, now), 0.015 * size.width()
        wide = round(min(size.width() - 2 * margin, 0.34 * size.height() * style.aspect))
        board = QRectF((size.width() - wide) // 2, round(margin), wide, style.height(wide))
        if (wanted := (size, dpr, now.felt, style)) != self._made_for:
            self._made_for = wanted
            self.setSceneRect(0, 0, size.width(), size.height())
            self._felt.setPixmap(felt(size, dpr, now.felt))
            self.board.place(board, dpr, style)
        foot = QRectF(
            margin, 0, size.width() - 2 * margin, max(0.11 * size.height(), 3 * text_pixels())
        )
        foot.moveBottom(size.height() - 0.6 * margin)
        top = board.bottom() + 1.2 * margin
        return QRectF(margin, top, foot.width(), foot.top() - top - 0.8 * margin), foot

    def _keys_of(self, side: int) -> dict[int, str]:
        if side != self._turned:
            return {n: str(n) for n in range(1, _KEYS)} | {_TURN_OVER: f"{_KEYS}+"}
        high = {n: str(n) for n in range(_KEYS, BEST_HAND + 1)}
        return high | {_OTHER: f"{BEST_HAND + 1}+", _TURN_OVER: self.tr("Back")}

    def _show_foot(self, foot: QRectF) -> None:
        playback, live = self._playback, self._feed.live
        said = board_words.said(playback.state, playback.prompt, playback.players)
        undo, count, go_on = self.tr("Undo"), self.tr("Count this hand"), said.button
        headline, detail = said.headline, said.detail
        if (digit := self.keypads[self.side].first_digit) is not None:
            headline = f"{playback.players.side(self.side)} +{digit}…"
        elif self._doubted:
            headline, detail = self.tr("Are you sure?"), board_words.doubt(self._doubted.points)
            undo, count = self.tr("Peg nothing"), ""
            go_on = self.tr("Peg {points}").format(points=self._doubted.points)
        self.headline.show_line(headline, part_of(foot, 0, 0, 0.46, 0.52), 0.44 * foot.height())
        self.detail.show(detail, part_of(foot, 0, 0.52, 0.46, 1.06), 0.24 * foot.height())
        self.undo.setEnabled(bool(self._doubted) or live.can_undo)
        self.undo.show_at(undo, part_of(foot, 0.47, 0.1, 0.6, 0.9))
        self.count.show_at("" if self._is_over else count, part_of(foot, 0.61, 0.1, 0.81, 0.9))
        self.button.show_at(go_on, part_of(foot, 0.82, 0.1, 1, 0.9))
        scores = (
            f"{playback.players.side(n)} {playback.state.scores[n]}" for n in range(self._sides)
        )
        self.setAccessibleDescription(f"{', '.join(scores)}. {headline}. {detail}")

    def _choose(self, side: int) -> None:
        self.keypads[self.side].finish_typing()
        self.side = side
        announce(self, self._playback.players.side(side))
        self.refresh()

    def _start_again(self) -> None:
        self._doubted, self._turned, self.side = None, None, min(self.side, self._sides - 1)
        self.refresh()

    def _on_key(self, side: int, points: int) -> None:
        self.keypads[self.side].finish_typing()
        self.side = side
        if points == _TURN_OVER:
            self._turned = None if self._turned == side else side
            self.refresh()
        elif points == _OTHER:
            self._ask_for_points(side)
        else:
            self.peg(side, points)

    def _ask_for_points(self, side: int) -> None:
        dialog = QInputDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Peg"))
        dialog.setLabelText(self.tr("How many points?"))
        dialog.setIntRange(1, self._playback.state.rules.game_hole)
        dialog.setIntValue(BEST_HAND + 1)
        dialog.intValueSelected.connect(partial(self.peg, side))
        dialog.open()

    def _take_back(self) -> None:
        keypad = self.keypads[self.side]
        if self._doubted or keypad.first_digit is not None:
            self._doubted = keypad.first_digit = None
            self.refresh()
        else:
            self._feed.live.ask(requests.AskUndo())

    def _go_on(self) -> None:
        was_over, (doubted, self._doubted) = self._is_over, (self._doubted, None)
        self.keypads[self.side].finish_typing()
        if was_over:
            self._feed.proceed()
        elif not self._doubted:
            self._feed.live.ask(doubted or requests.NextDeal())

    def _count_a_hand(self) -> None:
        table, players = self._playback.state, self._playback.players
        dialog = CountDialog(list(map(players.side, range(self._sides))), self._settings, self)
        dialog.crib_is_of(table.rules.side_of(table.dealer or 0))
        dialog.counted.connect(self.peg)
        dialog.open()
