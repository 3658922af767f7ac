"""What a person keeps getting wrong, and how well they play. Importing this loads no NumPy."""
