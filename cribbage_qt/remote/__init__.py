"""Playing friends far away. docs/reference/friends.md describes the protocol."""
