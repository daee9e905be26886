"""A lesson by its number, on screen or on paper."""

from importlib import import_module

from birdtable.explorer.lessons.frame import Lesson
from birdtable.explorer.ui.words import Words


def find(number: int) -> type[Lesson]:
    lesson: type[Lesson] = import_module(f"birdtable.explorer.lessons.lesson_{number}").LESSON
    return lesson


def worksheet(number: int, words: Words, key: bool = False, seed: int = 1) -> str:
    """A whole HTML file that needs no other. The same arguments give the same bytes, and another seed other numbers."""
    return find(number)(words, seed=seed).paper(key)
