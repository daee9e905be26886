"""Many games at once: the numpy batch engines, their results as frames, and intervals for a share."""
