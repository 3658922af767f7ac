"""Every score of the game, with the cards that made it."""

from html import escape
from itertools import accumulate

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QTextBrowser

from cribbage_qt.engine import events, rulings
from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.own_count import OwnCount, correct
from cribbage_qt.engine.rulings import Ruling
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.board import PEG_COLOURS
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text import corrections, narration
from cribbage_qt.views.text.markup import chips, with_chips
from cribbage_qt.views.text.rulings import ruling_text
from cribbage_qt.views.widgets.style import styled

_SHAPES = "●◆■"  # By side, as the pegs are.
_NEED_NO_CALL = (Source.HAND, Source.CRIB, Source.REAL_CARDS)


class ScoreLog(QTextBrowser):
    """Made before its table is first set out."""

    def __init__(self, playback: Playback, settings: Settings) -> None:
        super().__init__()
        self._playback, self._settings = playback, settings
        self._events: list[Event] = []
        self._picked_out: dict[events.Counted, OwnCount] = {}
        self._unwritten = True
        self._explained: set[Ruling | None] = set()
        self._four_colour = settings.now.four_colour
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click here must not take the table's keys.
        self.setAccessibleName(self.tr("Score log"))
        self.document().setDocumentMargin(8)
        styled(self.verticalScrollBar()).rangeChanged.connect(self._follow)
        playback.restarted.connect(self._restart)
        playback.told.connect(self._add)
        settings.changed.connect(self._restyle)

    def sizeHint(self) -> QSize:
        return QSize(256, 400)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and not self._unwritten:
            self._rewrite()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._unwritten:
            QTimer.singleShot(0, self, self._rewrite)

    def _restart(self, story: list[Event]) -> None:
        """A window that has yet to appear does not wait for the game so far to be written out."""
        self._picked_out = {one: own for one, own in self._picked_out.items() if one in story}
        self._events, self._unwritten = list(story), not self.window().isVisible()
        if not self._unwritten:
            self._rewrite()

    def _restyle(self) -> None:
        if self._four_colour != self._settings.now.four_colour:
            self._four_colour = not self._four_colour
            self._rewrite()

    def _add(self, event: Event) -> None:
        self._events.append(event)
        if isinstance(event, events.Counted):
            self._picked_out[event] = self._playback.own_count
        if self._unwritten:
            self._rewrite()
        else:
            self._write([event])

    def _rewrite(self) -> None:
        self._explained, self._unwritten = set(), False
        self.clear()
        self._write(self._events)

    def _follow(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _write(self, story: list[Event]) -> None:
        from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor

        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for event in story:
            heading = isinstance(event, events.Dealt | events.Won)
            for n, line in enumerate(filter(None, self._lines(event))):
                block = QTextBlockFormat()
                block.setTopMargin(1 if n else 14 if heading else 7)
                block.setLeftMargin(14 if n else 0)
                if not self.document().isEmpty():
                    cursor.insertBlock(block, QTextCharFormat())
                cursor.insertHtml(line)
        cursor.endEditBlock()

    def _reason(self, ruling: Ruling | None) -> str:
        """Each is given once in a game."""
        known = ruling in self._explained
        self._explained.add(ruling)
        return "" if known else _aside(ruling_text(ruling, self._playback.state.rules))

    def _chips(self, cards: Cards) -> str:
        return chips(cards, self._four_colour)

    def _lines(self, event: Event) -> list[str]:
        players = self._playback.players
        match event:
            case events.Dealt(number, dealer):
                deal = self.tr("Deal {number}").format(number=number)
                return [f"<big><b>{deal}</b></big> · {escape(players.hand(dealer, True))}"]
            case events.Checked():
                return [_aside(narration.claim_checked(event, players))]
            case events.Counted():
                return self._count_lines(event)
            case events.Scored(seat, side, source, points, _, after):
                colour = PEG_COLOURS[players.seating.colours[side]].lighter(120).name()
                peg, who = (
                    f'<span style="color: {colour}">{_SHAPES[side]}</span>',
                    escape(players.who(seat)),
                )
                why = "" if source in _NEED_NO_CALL else self._peg_line(event)
                jump = f"{peg} <b>{who} +{points}</b> → {after}"
                return [jump, why, self._reason(rulings.for_jump(event))]
            case events.Won():
                result = escape(narration.result(event, players))
                return [f"<big><b>{result}</b></big>", escape(narration.margin(event, players))]
        return []

    def _peg_line(self, jump: events.Scored) -> str:
        cards = max((combo.cards for combo in jump.combos), key=len, default=jump.cards)
        call = narration.score_call(jump)
        if jump.source in events.OF_MUGGINS:
            return call  # The lines above it say why.
        if jump.source in (Source.GO, Source.LAST_CARD):
            call = self.tr("{call}, at {count}").format(call=call, count=total(cards))
        return f"{call}: {self._chips(cards)}" if cards else call

    def _count_lines(self, counted: events.Counted) -> list[str]:
        shown, players = counted.shown, self._playback.players
        name = escape(players.hand(shown.seat, shown.crib))
        parts = hand_parts(counted.count.combos, QCoreApplication.translate)
        return [
            f"<b>{name}: {counted.count.points}</b>",
            f"{self._chips(tuple(sorted(shown.cards)))} + {self._chips((shown.starter,))}",
            *(
                f"{part.name} <b>+{part.points}</b> = {so_far}: {self._chips(part.cards)}"
                for part, so_far in zip(parts, accumulate(p.points for p in parts), strict=True)
            ),
            _aside(narration.verdict(counted, players)),
            self._correction(counted),
            self._reason(rulings.for_count(counted, shown.seat in players.seating.people)),
        ]

    def _correction(self, counted: events.Counted) -> str:
        """In the table's words, and so with the cards that it lit."""
        if counted.claim is None or counted.shown.seat not in self._playback.state.seating.people:
            return ""
        found = correct(counted.count, counted.claim, self._picked_out.get(counted, ()))
        return with_chips(corrections.explain(found), self._four_colour)


def _aside(text: str) -> str:
    return text and f"<i>{escape(text)}</i>"
