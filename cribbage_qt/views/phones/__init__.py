"""Seats on phones and tablets: what each is shown, and how one joins."""
