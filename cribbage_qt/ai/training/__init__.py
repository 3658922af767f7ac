"""Trains the judge by self-play. docs/judge.md has the method."""
