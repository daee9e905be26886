"""The path of the lessons that are still functions of `now`. It goes when the last of them is written again."""
