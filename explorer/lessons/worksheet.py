"""A lesson on paper: the student's sheet, or the same sheet filled in and followed by the teacher's plan."""

from birdtable.explorer.lessons import STAGES, find
from birdtable.explorer.scene import Download
from birdtable.explorer.views.html import render
from birdtable.explorer.words import Words


def worksheet(number: int, words: Words, key: bool = False, seed: int = 1) -> str:
    """A whole HTML file that needs no other. The same arguments give the same bytes, and another seed other numbers."""
    lesson = find(number)(words, seed=seed)
    values = {"lesson": lesson, "say": lesson.say, "stages": STAGES, "key": key, **lesson.sheet()}
    return str(render(f"lessons/sheet_{number}", words, **values))


def download(number: int, words: Words, key: bool, seed: int) -> Download:
    name = f"lesson-{number}-{'key' if key else 'worksheet'}-{words.lang}-{seed}.html"
    return Download(name, worksheet(number, words, key, seed).encode())
