"""Games and their caches in SQLite. It needs no Qt."""
