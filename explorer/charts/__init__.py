"""Figures: an altair chart over polars frames, with a sentence and a table that say the same."""
