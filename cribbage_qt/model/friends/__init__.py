"""A table of friends as the window has it. The protocol is in `remote`."""
