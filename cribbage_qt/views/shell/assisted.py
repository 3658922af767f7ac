"""Saying so first, where a look at something would mark the game as assisted."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.dialogs.messages import Choice, Role, ask

translate = QCoreApplication.translate


def as_a_hint(
    window: QWidget, model: GameModel, why: str, show: Callable[[], object], *others: Choice
) -> None:
    """It asks once in a game, and not at all after a hint."""

    def agreed() -> None:
        model.mark(Assist.HINT)
        show()

    if Assist.HINT in model.saved.assisted:
        show()
        return
    cost = translate("Assisted", "That counts as a hint, and marks this game as assisted.")
    yes = translate("Assisted", "&Show Me"), Role.AcceptRole, agreed
    no = translate("Assisted", "Cancel"), Role.RejectRole, None
    ask(window, f"{why} {cost}", yes, *others, no)
