"""Following a game at a real table, and setting up any position."""
