"""Puzzles: a position, one choice, a verdict with its reason, and the next."""
