"""The window that says what a person keeps getting wrong, and how well they play."""
