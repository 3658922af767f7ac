"""The coach's voice, in the window's language and with its card signs."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.views.text.names import card_signs

VOICE = Voice(QCoreApplication.translate, card_signs)
