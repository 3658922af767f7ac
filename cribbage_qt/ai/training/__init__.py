"""Trains the judge by self-play. docs/reference/judge.md has the method."""
