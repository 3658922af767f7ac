"""Every score of the game, with the cards that made it."""

from html import escape

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.model.session import Session
from cribbage_qt.views.table import score_reasons
from cribbage_qt.views.table.presenter import Presenter
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.markup import chips
from cribbage_qt.views.text.names import hand_name, opponent_name, who
from cribbage_qt.views.widgets.theme import reading_font

_PEGS = ('<span style="color: #e0403c">●</span>', '<span style="color: #3a7fe8">◆</span>')


class ScoreLog(QTextBrowser):
    def __init__(self, session: Session, presenter: Presenter) -> None:
        super().__init__()
        self._session = session
        self._events: list[Event] = list(session.model.told)
        self._four_colour = session.settings.now.four_colour
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click here must not take the table's keys.
        self.setAccessibleName(self.tr("Score log"))
        self.setFont(reading_font())
        self.document().setDocumentMargin(8)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        presenter.restarted.connect(self._restart)
        presenter.told.connect(self._add)
        session.settings.changed.connect(self._restyle)
        self._rewrite()

    def sizeHint(self) -> QSize:
        return QSize(250, 400)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._rewrite()
        super().changeEvent(event)

    def _restart(self) -> None:
        self._events = list(self._session.model.told)
        self._rewrite()

    def _restyle(self) -> None:
        self.setFont(reading_font())
        if self._four_colour != self._session.settings.now.four_colour:
            self._four_colour = not self._four_colour
            self._rewrite()

    def _add(self, event: Event) -> None:
        self._events.append(event)
        self._write([event])

    def _rewrite(self) -> None:
        self._explained: set[str] = set()
        self.clear()
        self._write(self._events)

    def _follow(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _write(self, story: list[Event]) -> None:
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

    def _reason(self, text: str) -> str:
        """Each is given once in a game."""
        known = text in self._explained
        self._explained.add(text)
        return "" if known else _aside(text)

    def _chips(self, cards: Cards) -> str:
        return chips(cards, self._four_colour)

    def _lines(self, event: Event) -> list[str]:
        them = opponent_name(self._session.model.game.record)
        match event:
            case events.Dealt(number, dealer):
                deal = self.tr("Deal {number}").format(number=number)
                return [f"<big><b>{deal}</b></big> · {escape(hand_name(dealer, True, them))}"]
            case events.Counted():
                return self._count_lines(event, them)
            case events.Scored(player, _, source, points, _, after):
                jump = f"{_PEGS[player]} <b>{escape(who(player, them))} +{points}</b> → {after}"
                if source in (Source.HAND, Source.CRIB):
                    return [jump, self._reason(score_reasons.for_jump(event))]
                return [jump, self._peg_line(event), self._reason(score_reasons.for_jump(event))]
            case events.Won():
                result = escape(narration.result(event, them))
                return [f"<big><b>{result}</b></big>", narration.margin(event)]
        return []

    def _peg_line(self, jump: events.Scored) -> str:
        cards = max((combo.cards for combo in jump.combos), key=len, default=jump.cards)
        call = narration.score_call(jump)
        if jump.source is Source.MUGGINS:
            cards = tuple(sorted({card for combo in jump.combos for card in combo.cards}))
        elif jump.source in (Source.GO, Source.LAST_CARD):
            call = self.tr("{call}, at {count}").format(call=call, count=total(cards))
        return f"{call}: {self._chips(cards)}"

    def _count_lines(self, counted: events.Counted, them: str) -> list[str]:
        shown = counted.shown
        name = escape(hand_name(shown.seat, shown.crib, them))
        parts = hand_parts(counted.count.combos, QCoreApplication.translate)
        return [
            f"<b>{name}: {counted.count.points}</b>",
            f"{self._chips(tuple(sorted(shown.cards)))} + {self._chips((shown.starter,))}",
            *(f"{part.words}: {self._chips(part.cards)}" for part in parts),
            _aside(narration.verdict(counted)),
            self._reason(score_reasons.for_count(counted)),
        ]


def _aside(text: str) -> str:
    return text and f"<i>{escape(text)}</i>"
