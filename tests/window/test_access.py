import shutil
import subprocess
import sys
import threading
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QAccessible, QColor, QFont
from PySide6.QtWidgets import QApplication, QProxyStyle, QPushButton, QStyle

from cribbage_qt.engine import events
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.resources import FOLDER
from cribbage_qt.views.audio.sound import sound_for
from cribbage_qt.views.audio.speech import best_first
from cribbage_qt.views.shell.robot import Robot
from cribbage_qt.views.text.names import card_name
from cribbage_qt.views.widgets import keys
from tests.helpers import ROOT, card
from tests.window.tables import PLAYS, open_deal, press


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(keys, "QAccessibleAnnouncementEvent", lambda _, text: text)
    monkeypatch.setattr(
        keys, "QAccessible", type("Reader", (), {"updateAccessibility": said.append})
    )
    return said


def tree(interface):
    if not interface.state().invisible:
        yield interface
        for n in range(interface.childCount()):
            yield from tree(interface.child(n))


def named(window):
    nodes = tree(QAccessible.queryAccessibleInterface(window))
    return {node.text(QAccessible.Text.Name): node for node in nodes}


def test_the_hand_count_and_scores_are_in_the_accessibility_tree(window, robot, qtbot):
    open_deal(robot, plays="KC 6D", scores=(17, 40))
    nodes = named(window)
    hand = "Your hand: 7 of diamonds, 8 of spades, 9 of hearts"
    assert {"Your score: 17", "Rusty’s score: 40", "Count: 16", hand} <= set(nodes)
    open_deal(robot, plays=PLAYS)
    assert "Next deal" in named(window)
    open_deal(robot, plays="KC 6D")
    nodes["9 of hearts"].actionInterface().doAction("Press")
    qtbot.waitUntil(lambda: card("9H") in window.feed.view.laid)


def test_every_event_is_announced_and_no_hidden_card(window, robot, heard):
    told = []

    def check(event):
        told.append(event)
        table = window.playback.state
        if not table.shown:
            hidden = {*table.hands[1], window.feed.live.game.deal.starter}
            hidden -= {*table.spent, *table.pile, table.starter}
            assert heard[-1]
            assert not [one for one in hidden if card_name(one) in heard[-1]]

    window.playback.told.connect(check)
    robot.play_until(lambda: window.playback.state.number == 3)
    assert len(heard) > len(told) > 40
    assert any(text.startswith("Deal 2.") for text in heard)
    assert any("Press Enter: Next deal" in text for text in heard)


def test_one_key_reads_out_the_position(window, robot, heard):
    open_deal(robot, plays="KC 6D", scores=(17, 40))
    press(window, Qt.Key.Key_P)
    for fact in ("Your score: 17", "Rusty’s crib", "Count: 16", "7 of diamonds", "Your turn"):
        assert fact in heard[-1]


def test_the_table_s_text_follows_the_system_s_font_size(window, robot):
    open_deal(robot)
    usual, before = QApplication.font(), window.table.cloth.headline.item.font().pixelSize()
    QApplication.setFont(QFont(usual.family(), 16))
    try:
        robot.wait()
        assert window.table.cloth.headline.item.font().pixelSize() > 1.3 * before
    finally:
        QApplication.setFont(usual)


def test_the_text_size_preference_reaches_the_notes_and_the_log(window, robot):
    widgets = (window.notes.text, window.log, window.menuBar())
    before = [widget.fontMetrics().height() for widget in widgets]
    window.settings.change(text="largest")
    robot.wait()
    after = [widget.fontMetrics().height() for widget in widgets]
    window.settings.change(text="system")
    assert all(large > 1.25 * usual for usual, large in zip(before, after, strict=True))


@pytest.mark.parametrize("lacking", ["library", "device"])
def test_with_no_audio_the_game_runs_and_the_settings_say_why(window, robot, monkeypatch, lacking):
    devices = SimpleNamespace(audioOutputs=list)
    library = SimpleNamespace(QMediaDevices=devices, QSoundEffect=None, QTextToSpeech=None)
    for module in ("PySide6.QtMultimedia", "PySide6.QtTextToSpeech"):
        monkeypatch.setitem(sys.modules, module, library if lacking == "device" else None)
    window.settings.change(sound=True, speech=True)
    robot.reach(Waiting.DEAL)
    robot.reach(Waiting.SHOW)
    cause = "no audio device" if lacking == "device" else "library is missing"
    assert cause in window.sounds.problem and cause in window.speech.problem
    assert (window.sounds.effects, window.speech.voice) == ({}, None)


def test_with_a_device_each_sound_is_loaded_from_its_file(window, monkeypatch):
    devices = SimpleNamespace(audioOutputs=lambda: ["speakers"])
    library = SimpleNamespace(QMediaDevices=devices, QSoundEffect=lambda parent: Mock())
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", library)
    window.settings.change(sound=True)
    assert window.sounds.ready()
    for name in ("card", "deal", "peg", "win", "lose"):
        (url,) = window.sounds.effects[name].setSource.call_args.args
        assert Path(url.toLocalFile()) == FOLDER / "sounds" / f"{name}.wav"


def test_sounds_follow_the_events_until_muted(window, robot):
    played = []
    names = [path.stem for path in (FOLDER / "sounds").glob("*.wav")]
    window.sounds.problem = ""
    for name in names:
        window.sounds.effects[name] = type(
            "Effect", (), {"play": lambda _, n=name: played.append(n)}
        )()
    open_deal(robot, plays=PLAYS[:-3])
    press(window, Qt.Key.Key_M)
    robot.click_card(card("7D"))
    press(window, Qt.Key.Key_M)
    robot.step()
    assert played == ["card", "peg", "peg"]
    assert {sound_for(events.Won(winner, (0, 0), (0, 0), ())) for winner in (0, 1)} <= set(names)


@pytest.mark.qt_log_ignore(".*")
def test_the_count_is_spoken(window, robot, qtbot):
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    speech = window.speech
    speech.problem = speech.start(["no such engine", "mock"])
    qtbot.waitUntil(lambda: speech.ready)
    spoken, say = [], speech.say
    speech.say = lambda text: (spoken.append(text), say(text))
    window.settings.change(speech=True)
    open_deal(robot, plays=PLAYS[:-3])
    with qtbot.waitSignal(speech.voice.sayingWord):
        robot.click_card(card("7D"))
    robot.step()
    assert spoken == [
        "15",
        "Fifteen for 2",
        "Last card for 1",
        "Fifteen 2",
        "and a run of three is 5",
    ]


@pytest.mark.qt_log_ignore(".*")
def test_a_speech_engine_that_will_not_start_is_reported(window, qtbot):
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    with qtbot.waitSignal(window.speech.failed):
        window.speech.start(["no such engine"])
    assert window.speech.problem == "Off, because no speech engine was found."


def test_speech_engines_are_tried_in_order_of_merit():
    for listed in permutations(["mock", "flite", "new", "speechd"]):
        assert best_first(list(listed)) == ["speechd", "flite", "new"]
    assert best_first(["sapi", "winrt"]) == ["winrt", "sapi"]


@pytest.mark.qt_log_ignore(".*")
@pytest.mark.parametrize(("system", "spoken"), [("fi_FI", "en_US"), ("en_GB", "en_GB")])
def test_english_is_read_by_an_english_voice(window, qtbot, system, spoken):
    usual = QLocale()
    QLocale.setDefault(QLocale(system))
    try:
        window.speech.start(["mock"])
        qtbot.waitUntil(lambda: window.speech.ready)
        qtbot.waitUntil(lambda: window.speech.voice.locale().name() == spoken)
    finally:
        QLocale.setDefault(usual)


@pytest.mark.qt_log_ignore(".*")
def test_the_voice_is_read_only_on_its_own_thread(window, qtbot, monkeypatch):
    module, readers = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError), set()

    class Watched(module.QTextToSpeech):
        def __getattribute__(self, name):
            if name in ("state", "locale", "availableLocales"):
                readers.add(threading.get_ident())
            return super().__getattribute__(name)

    monkeypatch.setattr(module, "QTextToSpeech", Watched)
    window.speech.start(["no such engine", "mock"])
    qtbot.waitUntil(lambda: window.speech.ready)
    assert len(readers) == 1 and threading.get_ident() not in readers


def test_qt_s_tools_find_the_text_and_the_window_uses_their_translation(launch, tmp_path):
    tool = lambda name: shutil.which(f"pyside6-{name}", path=Path(sys.executable).parent)  # noqa: E731
    source = tmp_path / "cribbage_xx.ts"
    files = map(str, (ROOT / "cribbage_qt").rglob("*.py"))
    subprocess.run([tool("lupdate"), *files, "-ts", source], check=True, capture_output=True)
    page = ElementTree.parse(source)
    for message in page.iter("message"):
        (translation := message.find("translation")).attrib.clear()
        for form in list(translation) or [translation]:
            form.text = f"«{message.findtext('source')}»"
    page.write(source, encoding="utf-8")
    subprocess.run([tool("lrelease"), source], check=True, capture_output=True)
    translator = QTranslator()
    assert translator.load(str(source.with_suffix(".qm")))
    QApplication.installTranslator(translator)
    try:
        window = launch()
        robot, scene = Robot(window), window.table.cloth

        def checked_a_deal():
            shown = [
                scene.headline.text,
                scene.prompt.text,
                scene.crib.text,
                scene.count_title.text,
            ]
            shown += [window.table.button.accessibleName(), window.notes.title.text()]
            assert [text for text in shown if text and "«" not in text] == []
            return window.playback.state.number == 2

        robot.play_until(checked_a_deal)
        assert [a.text() for a in window.menus.actions.values() if "«" not in a.text()] == []
    finally:
        QApplication.removeTranslator(translator)


class PaintsFlatButtons(QProxyStyle):
    """As the windows11 style of some releases of Qt does."""

    def drawControl(self, element, option, painter, widget=None):
        if element is QStyle.ControlElement.CE_PushButton:
            painter.fillRect(option.rect, QColor("magenta"))
        else:
            super().drawControl(element, option, painter, widget)


def test_no_style_paints_the_screen_readers_buttons_over_the_cards(window, robot, qapp):
    open_deal(robot)
    usual = qapp.style().name()
    try:
        qapp.setStyle(PaintsFlatButtons("fusion"))
        plain = QPushButton(flat=True)
        assert plain.grab().toImage().pixelColor(5, 5) == QColor("magenta")
        centre = window.table.cloth.poses[card("9H")].centre.toPoint()
        assert window.table.grab().toImage().pixelColor(centre) != QColor("magenta")
    finally:
        qapp.setStyle(usual)
