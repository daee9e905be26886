"""The doors: the command line, the server, the notebooks and their widgets."""
