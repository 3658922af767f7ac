"""Cribbage for the desktop. `cribbage_qt.api` is for Python programs: see docs/reference/api.md."""

__version__ = "0.4.0"
