"""Real cards and the club: the peg board, club cards and nights, and kept hands."""
