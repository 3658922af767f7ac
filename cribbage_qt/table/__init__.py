"""A game in progress: its one referee, and what may be asked of it. Nothing here needs Qt."""
