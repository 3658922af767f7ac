"""What each move is worth: the belief, the search and their tables."""
