"""Homework: the code that a student hands in, and the round that the teacher gets from a class's codes."""
