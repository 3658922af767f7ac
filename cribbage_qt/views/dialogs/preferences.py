"""The preferences. Each takes effect, and is kept, as soon as it is changed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLabel, QLineEdit, QTabWidget, QWidget

from cribbage_qt.analysis.marks import BY_CHANCE, Mark
from cribbage_qt.engine.rules import FirstCrib
from cribbage_qt.model.session import Session
from cribbage_qt.model.stored.settings import MAX_NAME, SCORED_AS
from cribbage_qt.remote.addresses import default_server
from cribbage_qt.views.art.theme import with_placeholder
from cribbage_qt.views.audio.sound import Sounds
from cribbage_qt.views.audio.speech import Speech
from cribbage_qt.views.dialogs.dialog import Dialog
from cribbage_qt.views.dialogs.known_friends import KnownFriends
from cribbage_qt.views.dialogs.table_sample import TableSample
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.characters import ANIMALS, opponent_name
from cribbage_qt.views.text.names import scoring_name
from cribbage_qt.views.widgets.choices import Choice


class PreferencesDialog(Dialog):
    _form: QFormLayout  # Of the page that is being filled.

    def __init__(self, session: Session, sounds: Sounds, speech: Speech, parent: QWidget) -> None:
        super().__init__(self.tr("Preferences"), parent)
        self._settings = settings = session.settings
        self._sounds, self._speech = sounds, speech
        self.known = KnownFriends(session.friends)
        self.controls: dict[str, QWidget] = {}
        self.tabs = QTabWidget(usesScrollButtons=False)
        self._game_page()
        self._rules_page()
        self._table_page()
        self._looks_page()
        self._coach_page()
        self._friends_page()
        self._page(self.tr("&Sound"))
        self._sound_form = self._form
        self._advanced_page()
        self.tabs.currentChanged.connect(self._fill_sound_page)
        self.stack(self.tabs)
        settings.changed.connect(self._follow)
        self._follow()

    def _game_page(self) -> None:
        self._page(self.tr("&Game"))
        name = with_placeholder(
            QLineEdit(self._settings.now.name, maxLength=MAX_NAME), self.tr("You")
        )
        name.textChanged.connect(lambda text: self._settings.change(name=text))
        self._add("name", self.tr("&Your name:"), name)
        levels = {level: opponent_name(level) for level in ANIMALS}
        self._choice("level", self.tr("&Opponent:"), levels)
        self._remark(self.tr("A game in progress keeps its opponent."))
        self._switch("reactions", self.tr("Opponents make a &remark now and then"))
        self._switch("cut_by_hand", self.tr("As pone, I c&ut for the starter"))

    def _rules_page(self) -> None:
        self._page(self.tr("Ru&les"))
        firsts = {
            FirstCrib.LOSER.value: self.tr("The loser of the last game"),
            FirstCrib.TURNS.value: self.tr("Each in turn"),
            FirstCrib.CUT.value: self.tr("Whoever wins a new cut"),
        }
        self._choice("first_crib", self.tr("&First crib:"), firsts)
        scorings = {key: scoring_name(points) for key, points in SCORED_AS.items()}
        self._choice("match_points", self.tr("Match &points:"), scorings)
        self._remark(self.tr("A match keeps the rules that it began with. A club has its own."))
        counting = {"automatic": self.tr("Automatic"), "by_hand": self.tr("I count my own")}
        self._choice("counting", self.tr("Coun&ting:"), counting)
        self._switch("muggins", self.tr("&Muggins: points I miss go to my opponent"))
        self._switch("both_ways", self.tr("&Both ways, and in the play too"))
        self._remark(
            self.tr("Points already pegged never change, so this may wait for the next game.")
        )

    def _coach_page(self) -> None:
        self._page(self.tr("C&oach"))
        self._switch("tips", self.tr("Show t&ips"))
        self._switch("hints", self.tr("Offer &hints"))
        self._switch("chance", self.tr("Show my chance of &winning"))
        self._switch("par", self.tr("Say who goes out first, and when to &press"))
        tutors = {"off": self.tr("Never")}
        for mark, text in (
            (Mark.BLUNDER, self.tr("Before a blunder, costing {chance} or more")),
            (Mark.MISTAKE, self.tr("Before a mistake, costing {chance} or more")),
            (Mark.DOUBTFUL, self.tr("Before a doubtful move, costing {chance} or more")),
        ):
            tutors[mark.name.lower()] = text.format(chance=VOICE.percent(BY_CHANCE[mark - 1]))
        self._choice("tutor", self.tr("&Tutor speaks:"), tutors)
        self._remark(self.tr("Games played with hints or the tutor are marked in the history."))

    def _friends_page(self) -> None:
        self._page(self.tr("Fri&ends"))
        self._form.addRow(self.tr("You have played:"), self.known)
        server = with_placeholder(QLineEdit(self._settings.now.server), self.tr("The public one"))
        server.setToolTip(self.tr("The public one is {server}").format(server=default_server()))
        server.textChanged.connect(lambda text: self._settings.change(server=text.strip()))
        self._add("server", self.tr("Ser&ver:"), server)
        self._remark(
            self.tr(
                "Friends meet through a service on the internet, which cannot read your cards or "
                "your chat. Leave this empty unless your club has its own. It is contacted only "
                "when you start, join or rejoin a game with a friend."
            )
        )

    def _table_page(self) -> None:
        self._page(self.tr("T&able"))
        speeds = {
            "slow": self.tr("Slow"),
            "normal": self.tr("Normal"),
            "fast": self.tr("Fast"),
            "instant": self.tr("Instant"),
        }
        self._choice("speed", self.tr("S&peed:"), speeds)
        self._switch("wait_at_counts", self.tr("&Wait for me after each count of the show"))
        self._switch("reduced_motion", self.tr("&Reduce motion"))
        sorts = {
            "rising": self.tr("Low to high"),
            "falling": self.tr("High to low"),
            "suit": self.tr("By suit"),
        }
        self._choice("sort", self.tr("Sort &my hand:"), sorts)

    def _looks_page(self) -> None:
        self._page(self.tr("Loo&ks"))
        sizes = {
            "system": self.tr("As the system’s"),
            "large": self.tr("Larger"),
            "largest": self.tr("Largest"),
        }
        self._choice("text", self.tr("Te&xt size:"), sizes)
        decks = {"classic": self.tr("Classic"), "large": self.tr("Large index")}
        self._choice("deck", self.tr("&Deck:"), decks)
        self._switch("four_colour", self.tr("Fo&ur colours: blue diamonds, green clubs"))
        blue, green = self.tr("Blue"), self.tr("Green")
        backs = {
            "blue": blue,
            "red": self.tr("Red"),
            "green": green,
            "tartan": self.tr("Tartan"),
            "waves": self.tr("Waves"),
            "sunburst": self.tr("Sunburst"),
        }
        self._choice("back", self.tr("Card &back:"), backs)
        felts = {
            "green": green,
            "blue": blue,
            "wine": self.tr("Wine"),
            "slate": self.tr("Slate"),
            "teal": self.tr("Teal"),
            "plum": self.tr("Plum"),
            "brown": self.tr("Brown"),
            "contrast": self.tr("High contrast"),
        }
        self._choice("felt", self.tr("&Felt:"), felts)
        boards = {"classic": self.tr("Classic"), "long": self.tr("Long, as in tournaments")}
        self._choice("board", self.tr("Boa&rd:"), boards)
        self._form.addRow(TableSample(self._settings))

    def _advanced_page(self) -> None:
        self._page(self.tr("Adva&nced"))
        self._switch("offer_seed", self.tr("Ask for a s&eed in New Game"))
        self._remark(self.tr("A seed is any word or number. One seed is the same deals for all."))
        self._remark(
            self.tr(
                "To play a learner of your own, choose “A player that you trained…” for a seat in "
                "New Game, and give it the weights that “cribbage-qt train” wrote."
            )
        )

    def _fill_sound_page(self, tab: int) -> None:
        """Only once it is opened, since looking for a speech engine can take seconds."""
        if self.tabs.widget(tab) is not self._sound_form.parent() or "sound" in self.controls:
            return
        self._form = self._sound_form
        for key, text, problem in (
            ("sound", self.tr("&Play sounds"), self._sounds.problem),
            ("speech", self.tr("Speak the count a&loud"), self._speech.problem),
        ):
            self._switch(key, text, available=not problem)
            if problem:
                self._remark(problem)
        self._speech.failed.connect(self._on_speech_failed)

    def _on_speech_failed(self) -> None:
        self.controls["speech"].setEnabled(False)
        self._remark(self._speech.problem)

    def _page(self, title: str) -> None:
        page = QWidget()
        self._form = QFormLayout(page)
        self.tabs.addTab(page, title)

    def _add(self, key: str, label: str, control: QWidget) -> None:
        self.controls[key] = control
        self._form.addRow(label, control)

    def _choice(self, key: str, label: str, options: dict[str, str]) -> None:
        box = Choice[str](label.replace("&", "").rstrip(":"))
        box.offer(options)
        box.choose(getattr(self._settings.now, key))
        box.currentIndexChanged.connect(lambda: self._settings.change(**{key: box.chosen}))
        self._add(key, label, box)

    def _switch(self, key: str, text: str, available: bool = True) -> None:
        box = QCheckBox(text)
        box.setChecked(available and getattr(self._settings.now, key))
        box.setEnabled(available)
        box.toggled.connect(lambda on: self._settings.change(**{key: on}))
        self._add(key, "", box)

    def _remark(self, text: str) -> None:
        label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        italic = QFont()  # A style sheet would stop it following the text size.
        italic.setItalic(True)
        label.setFont(italic)
        self._form.addRow("", label)

    def _follow(self) -> None:
        now = self._settings.now
        self.controls["muggins"].setEnabled(now.counting == "by_hand")
        self.controls["both_ways"].setEnabled(now.counting == "by_hand" and now.muggins)
