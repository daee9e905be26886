"""A lesson as one HTML page: the same one is served, exported and put on the static site."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.explorer.lessons import STAGES, pictures
from birdtable.explorer.lessons.address import parameters
from birdtable.explorer.lessons.homework.round import TOTALS, homework_data, round_screen, totals_box
from birdtable.explorer.lessons.live.cases import choose
from birdtable.explorer.lessons.live.nodes import Nodes
from birdtable.explorer.lessons.live.values import state
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.ui import html
from birdtable.explorer.ui.pages import Page
from birdtable.explorer.ui.table import has_decimal_comma

_STYLES = ("lessons/page", "lessons/plan", "lessons/homework/round", *pictures.STYLES)
_SHARED_SCRIPTS = ("morph", "presses", "address", "charts", "saving", "question", "copy")
_OWN_SCRIPTS = ("live/evaluate", "pictures/heaps", "keys", "place", "class_panel", "homework/code", "exercises", "page")
_TEACHERS_SCRIPTS = ("ui/storage", "lessons/homework/round")
_PREVIEW = Markup('<div class="lesson preview">{}</div>')
ESSAY = "essay"
"""The entry of `script.steps` that is read from top to bottom, and has no stages: an exploration."""


class Home(NamedTuple):
    """Where a page is shown, and so what it can link to. As it stands, this is a file that needs nothing else."""

    vega: str = ""  # its script, to put in the page
    vega_url: str = ""  # or where to find it
    has_header: bool = False
    route: str = "/probability"  # the page that the header marks
    list_route: str = "/probability"  # the list of lessons that it leads back to
    has_article: bool = True  # whether it can also be read with no scripts, which is slow to draw
    has_notes: bool = False  # the teacher's: the plan and the seed
    sheet: str = ""  # the worksheet's address
    key: str = ""
    previous: str = ""  # the route of the lesson before
    following: str = ""
    further: Page | None = None  # where the workbench leads on to
    copy_command: str = ""
    for_students: str = ""  # on a teacher's page, which takes codes: the route of the students' own,
    export_command: str = ""  # or the command that writes it
    has_totals: bool = False  # whether the groups' totals can be typed with no `class_panel`
    class_panel: Mapping[str, str] | None = None  # for class_panel.js: its `url`, its `script` and its `shell`
    seed: int | None = None  # holds unless the address has one

    @property
    def takes_codes(self) -> bool:
        return bool(self.for_students or self.export_command)


def look(script: Script) -> Markup:
    """The styles of a lesson's page, less the shared look."""
    return Markup(html.styles(*_STYLES).removeprefix(html.styles())) + Markup(script.styles)


def runtime() -> Markup:
    """The script that defines `LessonPage`."""
    names = (*(f"ui/{name}" for name in _SHARED_SCRIPTS), *(f"lessons/{name}" for name in _OWN_SCRIPTS))
    return Markup("const behaviours = [];\n") + html.scripts(*names)


def page_data(script: Script, home: Home, only: str = "") -> dict[str, Any]:
    """What `LessonPage` runs. With `only`, that is one entry of `script.steps`, with no frame and no address."""
    words, nodes = script.say.words, Nodes()
    canvas = replace(script.canvas, figures=dict(script.canvas.figures))  # the frame adds charts for this page alone
    screens = {screen: markup for screen, markup in script.screens.items() if only in ("", screen[0])}
    start = {"stage": only} if only in STAGES else {} if only else dict(script.start)

    def framed() -> Markup:
        if only == ESSAY:
            return canvas.mark(script.steps[ESSAY][0])
        if only and only not in STAGES:
            return Markup().join(map(_PREVIEW.format, map(canvas.mark, script.steps[only])))
        empty = Markup("<p>{}</p>").format(words("lesson.empty"))
        shown = canvas.mark(choose(state("screen"), dict(enumerate(screens.values())), empty))
        if only:
            return _PREVIEW.format(shown)
        homework = round_screen(script, canvas, home.for_students, home.export_command) if home.takes_codes else ""
        values = {"screens": screens, "shown": shown, "start": start, "homework": homework}
        return canvas.render("lessons/frame", script=script, home=home, **values)

    root = nodes.place(canvas.formula(framed))
    homework = homework_data(script) | {"isCollected": home.takes_codes}
    if home.has_totals:
        homework["totals"] = TOTALS | {"markup": nodes.place(totals_box(script))}
    texts = "".join(node[0] for node in nodes.listed if isinstance(node[0], str))
    placed = set(re.findall(r'data-figure="([\w-]+)', texts))
    figures = {
        name: {
            "spec": figure.spec,
            "rows": {key: [nodes.place(rows.table), list(rows.columns)] for key, rows in figure.rows.items()},
            "table": figure.table and [nodes.place(figure.table.rows.table), figure.table.headings],
        }
        for name, figure in canvas.figures.items()
        if name in placed
    }
    return {
        "nodes": nodes.listed,
        "root": root,
        "figures": figures,
        "screens": list(screens),
        "settings": parameters(script),
        "trials": {name: trials.batches for name, trials in script.trials.items()},
        "start": {name: str(value) for name, value in start.items()},
        "seed": home.seed,
        "isPreview": bool(only),
        "hasPrediction": script.prediction is not None,
        "homework": homework,
        "classPanel": home.class_panel,
        "hasDecimalComma": has_decimal_comma(words),
        "stageNames": {stage: words(f"lesson.stage.{stage}") for stage in STAGES},
    }


def page(script: Script, home: Home, only: str = "", still: str = "") -> str:
    """The same arguments give the same bytes. `still` is markup to show until the scripts have run."""
    data = page_data(script, home, only)
    return str(
        html.render(
            "lessons/page",
            script.say.words,
            script=script,
            home=home,
            route=home.route,
            still=Markup(still),
            look=look(script),
            runtime=runtime() + (html.scripts(*_TEACHERS_SCRIPTS) if home.takes_codes else ""),
            json=html.script_json(data),
            has_charts=bool(data["figures"] or home.class_panel),
            article=_article(script, home.seed) if home.has_article else [],
        )
    )


def sample(script: Script, stage: str, step: int = 1, **changed: Any) -> dict[str, Any]:
    """The state in which Python draws a screen: with some trials made, once the class has come to the experiment."""
    has_run = STAGES.index(stage) >= STAGES.index("experiment")
    made = {name: trials.sample if has_run else 0 for name, trials in script.trials.items()}
    return {"seed": 1, **made, **script.start, "stage": stage, "step": step, **changed}


def _article(script: Script, seed: int | None) -> list[tuple[str, Markup]]:
    seeded = {} if seed is None else {"seed": seed}
    return [
        (stage, script.canvas.still(markup, sample(script, stage, step, **seeded), f"{stage}{step}-"))
        for (stage, step), markup in script.screens.items()
    ]
