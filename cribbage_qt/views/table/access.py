"""The table for screen readers.

Scene items are missing from Qt's accessibility tree, so a blank widget stands over each part of
the table and carries its name.
"""

from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.record import COMPUTER
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.views.table import spoken_position
from cribbage_qt.views.table.picture import Key
from cribbage_qt.views.table.view import TableView
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.names import card_names

_PARTS = ("mine", "theirs", "standing", "crib", "starter", "count", "pile", "their hand", "hand")
_MOST_CARDS = 6


def announce(source: QObject, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def _unseen(widget: QWidget) -> None:
    widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.hide()


class Access(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view, self._presenter = view, view.presenter
        self._last_prompt = ""
        self._keys: list[Key] = []
        self._labels = {part: QLabel(view.viewport()) for part in (*_PARTS, "message")}
        self._cards = [QPushButton(view.viewport(), flat=True) for _ in range(_MOST_CARDS)]
        for widget in (*self._labels.values(), *self._cards):
            _unseen(widget)
        for n, button in enumerate(self._cards):
            button.clicked.connect(partial(self._press, n))
        self._presenter.told.connect(self._announce_event)
        self._presenter.drawn.connect(self._describe)
        self._presenter.settled.connect(self._announce_prompt)
        view.keyboard.moved.connect(self._announce_ring)

    def read_position(self) -> str:
        text = ". ".join(
            (*spoken_position.facts(self._view.table.picture).values(), self._message())
        )
        announce(self._view, text)
        return text

    def _message(self) -> str:
        table, button = self._view.table, self._view.button
        words = table.picture.words
        step = ""
        if button.isVisible() and button.isEnabled():
            step = self.tr("Press Enter: {step}.").format(step=button.accessibleName())
        said: tuple[str, ...] = (
            words.result,
            words.result_detail,
            table.headline.text,
            words.prompt,
        )
        said += (words.correction, step)
        return " ".join(text.rstrip(".") + "." for text in said if text).replace("\xa0", " ")

    def _announce_event(self, event: Event) -> None:
        them = self._view.table.picture.words.names[COMPUTER]
        announce(self._view, narration.announcement(event, them))
        self._last_prompt = ""

    def _announce_prompt(self) -> None:
        """What to do next. A count has been announced already, so it is left out."""
        picture, text = self._view.table.picture, self._message()
        if picture.cut:
            text = f"{spoken_position.facts(picture).get('pile', '')}. {text}".lstrip(". ")
        elif picture.tableau.counted:
            text = text.replace(self._view.table.headline.text.replace("\xa0", " ") + ". ", "")
        if self._presenter.waiting is not Waiting.COMPUTER and text != self._last_prompt:
            self._last_prompt = text
            announce(self._view, text)

    def _announce_ring(self) -> None:
        table = self._view.table
        ring, lit = table.picture.marks.focus, self._presenter.lit_part
        if ring in table.poses:
            announce(
                self._view, spoken_position.key_name(ring, table.picture, table.poses[ring].dim)
            )
        elif lit is not None and (counted := table.picture.tableau.counted):
            part = hand_parts(counted.count.combos, QCoreApplication.translate)[lit]
            announce(self._view, f"{part.words}: {card_names(part.cards)}")

    def _describe(self) -> None:
        if self._presenter.waiting is None:
            return  # Naming every passing frame would only cost time.
        table = self._view.table
        geometry, picture = table.geometry, table.picture
        said = spoken_position.facts(picture) | {"message": self._message()}
        boxes = {
            "mine": geometry.plates[0],
            "theirs": geometry.plates[1],
            "standing": geometry.standing,
            "crib": geometry.cribs[picture.tableau.dealer or 0],
            "starter": QRectF(geometry.deck, geometry.deck).adjusted(-20, -20, 20, 20),
            "count": geometry.count,
            "pile": geometry.middle,
            "their hand": geometry.hands[1],
            "hand": geometry.hands[0],
            "message": geometry.message,
        }
        for part, label in self._labels.items():
            _name(label, said.get(part, ""), boxes[part])
        keys = self._view.picker.pickable()
        self._keys = keys if keys and isinstance(keys[0], Card) else keys[len(keys) // 2 :][:1]
        for button in self._cards[len(self._keys) :]:
            button.hide()
        for button, key in zip(self._cards, self._keys, strict=False):
            pose = table.poses[key]
            _name(button, spoken_position.key_name(key, picture, pose.dim), pose.rect)

    def _press(self, number: int) -> None:
        key = self._keys[number]
        self._presenter.hurry()
        self._view.picker.pick(key)


def _name(widget: QWidget, text: str, box: QRectF) -> None:
    if text != widget.accessibleName():
        widget.setAccessibleName(text)
    widget.setGeometry(box.toRect())
    widget.setVisible(bool(text))
