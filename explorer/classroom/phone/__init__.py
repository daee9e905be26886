"""The page on a student's phone, and what it sends."""
