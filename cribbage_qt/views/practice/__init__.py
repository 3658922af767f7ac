"""Practice, and the strategy guide that goes with it."""
