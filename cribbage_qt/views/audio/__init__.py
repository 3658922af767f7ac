"""The table's sounds, and its voice."""
