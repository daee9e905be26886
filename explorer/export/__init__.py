"""Static HTML: walkthroughs of a record or of the rules, and the whole site."""
