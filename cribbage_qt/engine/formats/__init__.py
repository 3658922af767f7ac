"""Cards, records and bot requests as text."""
