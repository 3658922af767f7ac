"""Whatever chooses or values a move."""
