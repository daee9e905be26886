"""A table of dice rolls, from a file's bytes to its rows."""
