"""Drills, the daily five, and mistakes that come back until they are learned."""
