"""Building the tables of the forms that the standard tables do not fit."""
