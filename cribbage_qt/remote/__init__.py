"""Playing friends far away. docs/friends.md describes the protocol."""
