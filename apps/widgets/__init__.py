"""The anywidgets of the notebooks, with their scripts and styles."""
