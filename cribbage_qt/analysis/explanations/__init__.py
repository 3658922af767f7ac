"""The coach's sentences."""
