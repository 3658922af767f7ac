"""Charts, tables and panels that several windows share."""
