"""The Angry Birds Card Game at a real table."""
