"""The kit's pictures, each beside the code that draws it."""

from pathlib import Path
from tomllib import loads

from birdtable.apps.kit.explore.pieces import code_html
from birdtable.apps.kit.lesson import Lesson
from birdtable.apps.kit.running import READER
from birdtable.explorer.lessons.script import Script, Stage
from birdtable.explorer.ui.html import style_sheets
from birdtable.explorer.ui.words import Words


def gallery_script(words: Words) -> Script:
    """The code that is shown is the code that is run."""
    examples = loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    token = READER.set(words)
    try:
        lesson = Lesson(words("lesson.gallery"))
    finally:
        READER.reset(token)
    names, setup = {"lesson": lesson}, examples.pop("setup")
    exec(setup, names)
    steps = [Stage(words("lesson.gallery"), words("lesson.gallery.how"), picture=code_html(setup), split=0.3)]
    steps += [Stage(name, code_html(code), picture=eval(code, names), split=0.5) for name, code in examples.items()]
    lesson.script.styles = style_sheets("apps/kit/source", "apps/kit/gallery")
    lesson.script.steps["gallery"] = [markup for step in steps for markup in lesson.script.drawn("gallery", [step])]
    return lesson.script
