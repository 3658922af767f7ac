"""Counting for yourself: type a total, or name each combination of picked cards."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox, QWidget

from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.own_count import KINDS, claimed, could_be, with_pick
from cribbage_qt.engine.scoring import BEST_HAND
from cribbage_qt.views.table.buttons import TableButton
from cribbage_qt.views.table.caption import Caption, part_of
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.corrections import kind_names, listed
from cribbage_qt.views.widgets.keys import offer_focus

_BLANK = -1
_TOTAL_STYLE = """
QSpinBox { color: #16161d; background: white; border: 3px solid #7a5410; border-radius: 9px; }
QSpinBox { font-size: %dpx; font-weight: bold; }
QSpinBox:focus { border-color: #5ee6ff; }
"""


class _Total(QSpinBox):
    """It starts blank, so that a stray click or Enter cannot claim 0."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setRange(_BLANK, BEST_HAND)
        self.setSpecialValueText("?")
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(self.tr("Your total"))
        self._typed = False  # Whether the total that stands is the one last typed.
        self.valueChanged.connect(self._forget_typing)
        self.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:
            return False  # Undo and the window's other shortcuts come before a text field's.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Wherever a click left the cursor, a digit extends the total or else begins a new one."""
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.setValue(_BLANK)
        elif event.text().isdecimal():
            digit = int(event.text())
            longer = 10 * self.value() + digit
            self.setValue(longer if self._typed and 10 <= longer <= BEST_HAND else digit)
            self._typed = True
        else:
            super().keyPressEvent(event)

    def _forget_typing(self) -> None:
        self._typed = False


class ClaimPanel(QObject):
    """It lies where the player's hand was, while that hand or their crib is up for counting.

    Keys that the total has no use for, such as Enter, pass on to the table.
    """

    total_changed = Signal()

    def __init__(self, playback: Playback, cloth: QWidget) -> None:
        super().__init__(cloth)
        self._playback = playback
        self.kinds = {kind: TableButton(cloth, quiet=True) for kind in KINDS}
        for kind, button in self.kinds.items():
            button.clicked.connect(partial(self._add, kind))
        self.less, self.total, self.more = TableButton(cloth), _Total(cloth), TableButton(cloth)
        self.total.valueChanged.connect(self.total_changed)
        self.less.clicked.connect(self.total.stepDown)
        self.more.clicked.connect(self.total.stepUp)
        self.clear = TableButton(cloth, quiet=True)
        # Tab goes from the table straight to these, although they are made late.
        chain = [
            cloth.parentWidget(),
            *self.kinds.values(),
            self.less,
            self.total,
            self.more,
            self.clear,
        ]
        for earlier, later in pairwise(filter(None, chain)):
            QWidget.setTabOrder(earlier, later)
        self.clear.clicked.connect(self._take_back)
        self._found, self._label = Caption(playback.scene), Caption(playback.scene, bold=True)

    @property
    def points(self) -> int | None:
        return None if self.total.value() == _BLANK else self.total.value()

    def refresh(self, claiming: bool) -> None:
        if not claiming and self.total.isHidden():
            return
        geometry = self._playback.scene.geometry
        box, tally, unit = geometry.hands[0], self._playback.own_count, geometry.card_unit
        kept = self._playback.state.rules.kept

        def lay(button: TableButton, text: str, place: QRectF) -> None:
            button.show_at(text if claiming else "", place)

        for n, (kind, button) in enumerate(self.kinds.items()):
            lay(button, kind_names()[kind], part_of(box, n / 5 + 0.006, -0.04, n / 5 + 0.194, 0.25))
            button.setEnabled(could_be(kind, len(self._playback.marks.picked), kept))
        lay(self.clear, self.tr("Take back") if tally else "", part_of(box, 0, 0.69, 0.26, 1))
        lay(self.less, "−", part_of(box, 0.58, 0.69, 0.69, 1))
        lay(self.more, "+", part_of(box, 0.87, 0.69, 0.98, 1))
        self.less.setAccessibleName(self.tr("One less"))
        self.more.setAccessibleName(self.tr("One more"))
        found = listed(tally) or self.tr(
            "Click cards above, then say what they make. They are checked when you claim."
        )
        self._found.show(found if claiming else "", part_of(box, 0, 0.27, 1, 0.67), 20 * unit)
        label = self.tr("Total") if claiming else ""
        self._label.show_line(label, part_of(box, 0.38, 0.69, 0.58, 1), 24 * unit)
        self.total.setGeometry(part_of(box, 0.7, 0.69, 0.86, 1).toRect())
        self.total.setStyleSheet(_TOTAL_STYLE % (0.17 * box.height()))
        if claiming == self.total.isHidden():
            self.total.setVisible(claiming)
            self.total.setValue(_BLANK)
            if claiming:
                offer_focus(self.total)
                self.total.selectAll()

    def _add(self, kind: Kind) -> None:
        playback, before = self._playback, self._playback.own_count
        playback.own_count = with_pick(before, kind, playback.marks.picked)
        self.total.setValue(claimed(playback.own_count))
        playback.mark(picked=())
        if playback.own_count == before:
            playback.remark(self.tr("You have counted that already."))
        if cloth := self.total.parentWidget():
            cloth.setFocus()

    def _take_back(self) -> None:
        self._playback.own_count = tally = self._playback.own_count[:-1]
        self.total.setValue(claimed(tally) if tally else _BLANK)
        self._playback.mark(picked=())
