"""The server that phones and tablets on the local network find the table at."""
