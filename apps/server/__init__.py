"""The web server: plain pages and marimo notebooks behind one guard."""
