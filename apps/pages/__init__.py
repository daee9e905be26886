"""One marimo notebook a page."""
