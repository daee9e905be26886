"""The play pages: a game in progress, and the screens that show it and answer presses."""
