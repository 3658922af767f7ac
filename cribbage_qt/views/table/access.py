"""The table for screen readers.

Scene items are missing from Qt's accessibility tree, so a blank widget stands over each part of
the table and carries its name.
"""

from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, QRectF, Qt
from PySide6.QtWidgets import QGraphicsView, QLabel, QPushButton, QWidget

from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.table import spoken_position
from cribbage_qt.views.table.keyboard import Keyboard
from cribbage_qt.views.table.picker import Picker
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.snapshot import Key
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.names import card_names
from cribbage_qt.views.widgets.keys import announce

_PLACES = range(max(rules.seats for rules in FORMS.values()))
_PARTS = (
    *(f"score {place}" for place in _PLACES),
    *("standing", "crib", "starter", "count", "pile"),
    *(f"hand {place}" for place in reversed(_PLACES)),
    "message",
)
_MOST_CARDS = max(rules.dealt for rules in FORMS.values())


def _unseen(widget: QWidget) -> None:
    widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.hide()


class Access(QObject):
    def __init__(
        self,
        view: QGraphicsView,
        playback: Playback,
        picker: Picker,
        keyboard: Keyboard,
        button: QPushButton,
    ) -> None:
        super().__init__(view)
        self._view, self._playback, self._cloth = view, playback, playback.scene
        self._picker, self._button = picker, button
        self._last_prompt = ""
        self._keys: list[Key] = []
        self._labels = {part: QLabel(view.viewport()) for part in _PARTS}
        self._cards = [QPushButton(view.viewport(), flat=True) for _ in range(_MOST_CARDS)]
        for widget in (*self._labels.values(), *self._cards):
            _unseen(widget)
        for n, card in enumerate(self._cards):
            # Some styles paint even a flat button, and this takes its painting from them.
            card.setStyleSheet("border: none; background: transparent")
            card.clicked.connect(partial(self._press, n))
        playback.told.connect(self._announce_event)
        playback.faced.connect(self._announce_hand)
        playback.drawn.connect(self.describe)
        playback.settled.connect(self._announce_prompt)
        keyboard.moved.connect(self._announce_ring)
        keyboard.paged.connect(self._announce_count)

    def read_position(self) -> str:
        text = ". ".join((*spoken_position.facts(self._cloth.snapshot).values(), self._message()))
        announce(self._view, text)
        return text

    def describe(self) -> None:
        if self._playback.waiting is not None:  # Naming every passing frame would only cost time.
            self._name_parts()

    def _message(self) -> str:
        words, button, step = self._cloth.snapshot.words, self._button, ""
        if button.isVisible() and button.isEnabled():
            step = self.tr("Press Enter: {step}.").format(step=button.accessibleName())
        said = (words.result, words.result_detail, self._cloth.headline.text, words.prompt)
        seat, remark = words.reaction or (0, "")
        remark = remark and f"{self._playback.players.who(seat)}: {remark}"
        figures = words.ending.lines() if words.ending else []
        texts = (*said, words.correction, remark, *figures, step)
        return " ".join(text.rstrip(".") + "." for text in texts if text).replace("\xa0", " ")

    def _announce_event(self, event: Event) -> None:
        announce(self._view, narration.announcement(event, self._playback.players))
        self._last_prompt = ""

    def _announce_hand(self) -> None:
        self._name_parts()  # At once, so that a hand that is hidden cannot still be read.
        announce(self._view, spoken_position.facts(self._cloth.snapshot).get("hand 0", ""))
        self._last_prompt = ""

    def _announce_prompt(self) -> None:
        """What to do next. A count has been announced already, so it is left out."""
        snapshot, text = self._cloth.snapshot, self._message()
        if snapshot.cut:
            text = f"{spoken_position.facts(snapshot).get('pile', '')}. {text}".lstrip(". ")
        elif snapshot.state.counted:
            text = text.replace(self._cloth.headline.text.replace("\xa0", " ") + ". ", "")
        if self._playback.waiting is not Waiting.OTHER and text != self._last_prompt:
            self._last_prompt = text
            announce(self._view, text)

    def _announce_count(self) -> None:
        if counted := self._cloth.snapshot.state.counted:
            said = (
                narration.announcement(e, self._playback.players) for e in (counted.shown, counted)
            )
            announce(self._view, " ".join(said))

    def _announce_ring(self) -> None:
        snapshot, poses = self._cloth.snapshot, self._cloth.poses
        ring, lit = snapshot.marks.focus, self._playback.lit_part
        if ring in poses:
            announce(self._view, spoken_position.key_name(ring, snapshot, poses[ring].dim))
        elif lit is not None and (counted := snapshot.state.counted):
            part = hand_parts(counted.count.combos, QCoreApplication.translate)[lit]
            announce(self._view, f"{part.words}: {card_names(part.cards)}")

    def _name_parts(self) -> None:
        if not self._cloth.laid_out:
            return
        geometry, snapshot = self._cloth.geometry, self._cloth.snapshot
        said = spoken_position.facts(snapshot) | {"message": self._message()}
        boxes = {
            **{f"score {place}": box for place, box in enumerate(geometry.plates)},
            **{f"hand {place}": box for place, box in enumerate(geometry.hands)},
            "standing": geometry.standing,
            "crib": geometry.cribs[snapshot.state.place(snapshot.state.dealer or 0)],
            "starter": QRectF(geometry.deck, geometry.deck).adjusted(-20, -20, 20, 20),
            "count": geometry.count,
            "pile": geometry.middle,
            "message": geometry.message,
        }
        for part, label in self._labels.items():
            _name(label, said.get(part, ""), boxes.get(part, QRectF()))
        keys = self._picker.pickable()
        self._keys = keys if keys and isinstance(keys[0], Card) else keys[len(keys) // 2 :][:1]
        for button in self._cards[len(self._keys) :]:
            _name(button, "", QRectF())
        for button, key in zip(self._cards, self._keys, strict=False):
            pose = self._cloth.poses[key]
            _name(button, spoken_position.key_name(key, snapshot, pose.dim), pose.rect)

    def _press(self, number: int) -> None:
        key = self._keys[number]
        self._playback.hurry()
        self._picker.pick(key)


def _name(widget: QWidget, text: str, box: QRectF) -> None:
    if text != widget.accessibleName():
        widget.setAccessibleName(text)
    widget.setGeometry(box.toRect())
    widget.setVisible(bool(text))
