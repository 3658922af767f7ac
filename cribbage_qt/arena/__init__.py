"""Games with no window: the matches of `cribbage-qt simulate`, and a club's other tables."""
