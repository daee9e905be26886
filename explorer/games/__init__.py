"""Each game as it is taught: its views, charts, coach, edge cases, sample, seats and review."""
