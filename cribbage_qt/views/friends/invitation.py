"""Game ▸ Play a Friend: to host a game, to join one, or to go back to one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.ai.players.registry import LEVELS
from cribbage_qt.engine.match import USUAL_MATCHES, Match
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import FORMS, Rules
from cribbage_qt.model.stored.settings import MAX_NAME, Settings
from cribbage_qt.remote.addresses import default_server, server_url
from cribbage_qt.remote.report import Terms
from cribbage_qt.views.friends import words
from cribbage_qt.views.friends.code_field import CodeField
from cribbage_qt.views.friends.unfinished_panel import UnfinishedPanel
from cribbage_qt.views.text.names import level_name, match_name
from cribbage_qt.views.widgets.announce import announce
from cribbage_qt.views.widgets.form_choice import FormChoice
from cribbage_qt.views.widgets.screen_fit import ScreenFit
from cribbage_qt.views.widgets.style import label


def chosen_server(settings: Settings) -> str:
    """Nothing, if what is in Preferences is no address."""
    try:
        return server_url(settings.now.server.strip() or default_server())
    except ValueError:
        return ""


class InvitationDialog(QDialog):
    host_wanted = Signal(str, object, object)  # The server, `Terms`, and the other seats' levels.
    join_wanted = Signal(str, str)  # The server, and a code.

    def __init__(self, settings: Settings, unfinished: UnfinishedPanel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Play a Friend"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._settings, self._server = settings, chosen_server(settings)
        self.unfinished = unfinished
        self.name = QLineEdit(settings.now.name, maxLength=MAX_NAME)
        self.forms, self.counting, self.length = FormChoice(), QComboBox(), QComboBox()
        self.seats = [QComboBox() for _ in range(max(r.seats for r in FORMS.values()) - 1)]
        self.code, self.tabs, self._choices = CodeField(), QTabWidget(), QFormLayout()
        self.problem = label(bold=True)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = self.buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._fill()
        self._lay_out()
        self.tabs.currentChanged.connect(self._on_tab)
        for box in (self.forms, *self.seats):
            box.currentIndexChanged.connect(self._refresh)
        for field in (self.name, self.code):
            field.textEdited.connect(self._refresh)
        self.buttons.accepted.connect(self._go)
        self.buttons.rejected.connect(self.reject)
        unfinished.rejoin_wanted.connect(self.accept)
        unfinished.refresh()  # A new parent has hidden it.
        self.go.setDefault(True)
        (self.tabs if self.name.text().strip() else self.name).setFocus()
        self._refresh()
        ScreenFit(self)

    @property
    def _rules(self) -> Rules:
        return self.forms.rules

    @property
    def _hosting(self) -> bool:
        return self.tabs.currentIndex() == 0

    def _fill(self) -> None:
        for seat in self.seats:
            seat.addItem(self.tr("A friend"), "")
            for level in LEVELS:
                seat.addItem(self.tr("Computer: {level}").format(level=level_name(level)), level)
        countings = words.countings()
        self.counting.addItems(list(countings.values()))
        self.counting.setCurrentIndex(list(countings).index(self._settings.now.counting_rule))

    def _lay_out(self) -> None:
        host, join, top = QWidget(), QWidget(), QFormLayout()
        top.addRow(self.tr("Your &name:"), self.name)
        host.setLayout(choices := self._choices)
        choices.addRow(label(self.tr("You choose the game, and get a code to tell your friend.")))
        choices.addRow(self.tr("&Game:"), self.forms)
        for seat in self.seats:
            choices.addRow(" ", seat)
        choices.addRow(self.tr("Coun&ting:"), self.counting)
        choices.addRow(self.tr("&Play:"), self.length)
        column = QVBoxLayout(join)
        column.addWidget(ask := label(self.tr("Type the c&ode that your friend told you:")))
        ask.setBuddy(self.code)
        column.addWidget(self.code)
        column.addWidget(label(self.tr("You will see their name and the game before you start.")))
        column.addStretch()
        self.tabs.addTab(host, self.tr("&Host a Game"))
        self.tabs.addTab(join, self.tr("&Join a Game"))
        self.tabs.tabBar().setAccessibleName(self.tr("Host or join"))
        where = self.tr(
            "You will meet through {server}, which cannot read your cards or your chat. "
            "Another server can be chosen in Preferences."
        )
        self.where = label(where.format(server=self._server) if self._server else "")
        self.where.setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * 58))
        whole = QVBoxLayout(self)
        whole.addWidget(self.unfinished)
        whole.addLayout(top)
        for widget in (self.tabs, self.where, self.problem, self.buttons):
            whole.addWidget(widget)

    def _on_tab(self) -> None:
        if not self._hosting and self.name.text().strip():
            self.code.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        rules = self._rules
        left, right = self.tr("On your &left:"), self.tr("On your &right:")
        titles = {3: (left, right), 4: (left, self.tr("P&artner:"), right)}.get(rules.seats, ())
        for n, seat in enumerate(self.seats):
            self._choices.setRowVisible(seat, n < len(titles))
            if n < len(titles):
                self._choices.labelForField(seat).setProperty("text", titles[n])
        self.counting.setEnabled(rules.allows_claims)
        if not rules.allows_claims:
            self.counting.setCurrentIndex(0)
        chosen, matches = self.length.currentIndex(), self._matches()
        self.length.clear()
        self.length.addItems([self.tr("One game"), *(match_name(m, rules.sides) for m in matches)])
        self.length.setCurrentIndex(chosen if 0 < chosen <= len(matches) else 0)
        self.go.setText(self.tr("Get a Code") if self._hosting else self.tr("Join"))
        self.go.setEnabled(bool(self._server))
        self._complain("" if self._server else words.bad_server())

    def _complain(self, text: str, field: QWidget | None = None) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        if field:
            field.setFocus()
            announce(self, text)

    def _go(self) -> None:
        name, rules = " ".join(self.name.text().split()), self._rules
        levels = [seat.currentData() for seat in self.seats[: rules.seats - 1]]
        levels = levels if rules.seats > 2 else [""]
        if not name:
            self._complain(self.tr("Type your name, so that your friend knows you."), self.name)
        elif self._hosting and all(levels):
            self._complain(self.tr("Put a friend in at least one seat."), self.seats[0])
        elif not (self._hosting or self.code.read()):
            self._complain(self.code.problem, self.code)
        else:
            self._settings.change(name=name)
            self.accept()
            if self._hosting:
                self.host_wanted.emit(self._server, self._terms(), levels)
            else:
                self.join_wanted.emit(self._server, self.code.read())

    def _terms(self) -> Terms:
        counting: Counting = list(words.countings())[self.counting.currentIndex()]
        if not (length := self.length.currentIndex()):
            return Terms(self._rules, counting)
        match = self._matches()[length - 1]
        return Terms(self._rules, counting, match.target, match.by_points, match.card)

    def _matches(self) -> list[Match]:
        return [match for match in USUAL_MATCHES if self._rules.sides == 2 or not match.card]
