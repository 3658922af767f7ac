"""Progress: the rating, the habits to work on, past games and what they add up to."""
