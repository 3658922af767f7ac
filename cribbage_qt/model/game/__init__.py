"""The game in progress: its seats, what its viewer may see, and what is on the table."""
