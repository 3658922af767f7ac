"""The application, and the main window around the table."""
