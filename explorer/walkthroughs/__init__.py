"""A record or a position told step by step, as one HTML file."""
