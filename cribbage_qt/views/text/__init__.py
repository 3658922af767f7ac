"""What the window says: on the table, in the log, and to a screen reader."""
