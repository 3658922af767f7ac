"""Matches between two players, with no window: what `cribbage-qt simulate` runs."""
