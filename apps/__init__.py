"""The doors: the command line, the server, the notebooks and the static site."""
