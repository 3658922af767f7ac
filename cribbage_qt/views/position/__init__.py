"""The window for any position: setting it up, valuing it, and playing on."""
