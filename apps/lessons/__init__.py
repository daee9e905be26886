"""The lessons: each is one marimo notebook, which holds all of its words, arithmetic and charts."""
