"""The static site, and the plain pages that the live server shares with it."""
