"""The file of classes: its tables, its migrations, and reading and writing it."""
