"""Two-player cribbage for the desktop. docs/api.md lists what is public."""

__version__ = "0.2.0"
