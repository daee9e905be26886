"""The teaching: words, views and charts over the engine."""
