"""The computer's players. Each is given only its seat's `View`."""
