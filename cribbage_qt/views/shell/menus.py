"""The window's menus and toolbar."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QToolButton

from cribbage_qt.views.art.icons import TOOL_SIZE, tool_icon

Shortcut = QKeySequence.StandardKey | str


class Menus(QObject):
    """Makes actions by name, and keeps their icons in the theme's colour."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.actions: dict[str, QAction] = {}
        self._icons: dict[str, str] = {}
        self._keys: dict[QAction, list[QKeySequence]] = {}
        self._menu = QMenu(window)
        self.spare_words: tuple[str, ...] = ()  # Buttons that can do with an icon, in that order.
        self.toolbar = window.addToolBar(self.tr("Toolbar"))
        self.toolbar.setObjectName("toolbar")
        self.toolbar.setMovable(False)
        self.toolbar.setIconSize(QSize(TOOL_SIZE, TOOL_SIZE))
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusWindowChanged.connect(self._follow_active_window)

    def menu(self, title: str) -> QMenu:
        """Begin a menu, for the actions that are added next."""
        self._menu = self._window.menuBar().addMenu(title)
        return self._menu

    def add(self, name: str, text: str, act: Callable[[], object], *keys: Shortcut) -> QAction:
        action = self.actions[name] = self._menu.addAction(text)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: act())
        # A platform may have several sequences for a standard key, or none.
        bound = [
            sequence
            for key in keys
            for sequence in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        ]
        self._keys[action] = list({sequence.toString(): sequence for sequence in bound}.values())
        action.setShortcuts(self._keys[action])
        return action

    def to_toolbar(self, *names: str) -> None:
        if self.toolbar.actions():
            self.toolbar.addSeparator()
        for name in names:
            self.actions[name].setIconText(self.actions[name].iconText().removesuffix("…"))
            self.toolbar.addAction(self.actions[name])
            self.set_icon(name, name)

    def fit_toolbar(self) -> None:
        """Keep every button in sight, with as many of their words as there is room for."""
        style, layout = Qt.ToolButtonStyle, self.toolbar.layout()
        buttons = [self.toolbar.widgetForAction(self.actions[name]) for name in self.spare_words]
        for bare in range(len(buttons) + 1):
            for n, button in enumerate(buttons):
                assert isinstance(button, QToolButton)
                button.setToolButtonStyle(
                    style.ToolButtonIconOnly if n < bare else style.ToolButtonTextBesideIcon
                )
            if layout is None or layout.sizeHint().width() <= self._window.width():
                break

    def set_icon(self, name: str, icon: str) -> None:
        if self._icons.get(name) != icon:
            self._icons[name] = icon
            self._paint_icon(name)

    def recolour(self) -> None:
        for name in self._icons:
            self._paint_icon(name)

    def _follow_active_window(self) -> None:
        """macOS has one menu bar for all our windows: Cmd+Z in the help would undo the game.

        Quit and Preferences, which have a role, belong to the whole program.
        """
        elsewhere = QApplication.activeWindow() not in (None, self._window)
        for action, keys in self._keys.items():
            if action.menuRole() is QAction.MenuRole.NoRole:
                action.setShortcuts([] if elsewhere else keys)

    def _paint_icon(self, name: str) -> None:
        colour = self._window.palette().windowText().color()
        self.actions[name].setIcon(tool_icon(self._icons[name], colour))
