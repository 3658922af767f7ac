"""Cribbage for the desktop. `cribbage_qt.api` is for Python programs: see docs/api.md."""

__version__ = "0.4.0"
