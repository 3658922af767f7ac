"""Advice, reviews and their reasons."""
