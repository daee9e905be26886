"""The referee: verdicts for a real table, the edge cases to look up and to play, a scorer and the references."""
