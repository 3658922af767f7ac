"""What a person's past games add up to."""
