"""Hints, reviews, the explorer's figures and practice."""
