"""A lesson as one HTML file that works offline. Every screen that its reader can reach is drawn ahead."""

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from markupsafe import Markup

from birdtable.explorer.lessons import NUMBERS, route
from birdtable.explorer.old_lessons.now import Now
from birdtable.explorer.old_lessons.packing import pack
from birdtable.explorer.old_lessons.screen import Drawn, LessonScreen, draw
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene

MOST_VARIANTS = 48
"""How many states of a screen's own controls are drawn: the nearest to its start."""
CHART_STOPS = (0, 1, 2, 4, 8, 16, -1)
"""A chart is slow to draw and large. So beside one no button works, and a longer slider stops only at these places."""
_BUTTON = re.compile(r'data-act="(set|turn)"(?: data-repeat)? data-value="([^"]*)"')
_SLIDER = re.compile(r'type="range" data-act="([^"]+)"')

State = Mapping[str, object]


class Variant(NamedTuple):
    html: Markup
    status: str
    presses: dict[str, int]  # "ACT VALUE" → the variant that it leads to


def handout(script: Script, seed: int = 1, on_site: bool = False) -> str:
    """With scripts it runs stage by stage; without them, and on paper, it reads from top to bottom.

    `on_site` adds the site's header and its links. The same arguments give the same bytes.
    """
    screens = {f"{stage}/{step}": _variants(script, seed, stage, step) for stage, step in script.screens}
    packed = iter(pack(variant.html for variants in screens.values() for variant in variants))
    prediction, words = script.prediction, script.words
    guesses = {str(guess): prediction.shown(guess, words) for guess in prediction.guesses} if prediction else {}
    data = {
        "screens": {
            name: [{"html": next(packed), "status": each.status, "presses": each.presses} for each in variants]
            for name, variants in screens.items()
        },
        "guesses": list(guesses),
        "predicted": [words("lesson.guessed", guess=shown) for shown in guesses.values()],
        "batches": [str(batch) for batch in script.batches],
        "answers": list(script.exit_question.answers) if script.exit_question else [],
    }
    article = [
        (name.partition("/")[0], _own_ids(variants[-1 if name.startswith("experiment") else 0].html, name))
        for name, variants in screens.items()
    ]
    has_next = on_site and script.number in NUMBERS[:-1]
    page = render(
        "old_lessons/handout",
        words,
        script=script,
        json=_for_script_element(data),
        article=article,
        on_site=on_site,
        route=script.route,
        onward=route(script.number + 1) if has_next and script.number else "",
        look=LessonScreen.styles,
    )
    return str(page)


def _for_script_element(data: object) -> Markup:
    """JSON in which nothing can end its <script>. Other tags stay as they are, for the sake of size."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup(re.sub("<(?=/?script|!)", r"\\u003c", text, flags=re.IGNORECASE))


def _own_ids(html: Markup, screen: str) -> Markup:
    """A copy whose charts' ids differ from those of the one on show."""
    return Markup(str(html).replace("drawn-", f"{screen.replace('/', '')}-"))


def _variants(script: Script, seed: int, stage: str, step: int) -> list[Variant]:
    """The first is how the screen opens. Then come the guesses, the batches or the answers in order, or else what
    the screen's own controls lead to."""
    is_after_experiment = stage in ("exact", "why", "exit")
    start = {"seed": seed, "stage": stage, "step": step, "trials": script.batches[-1] if is_after_experiment else 0}
    if stage == "predict" and script.prediction:
        states: list[State] = [{"guess": guess} for guess in script.prediction.guesses]
    elif stage == "experiment":
        states = [{"trials": batch} for batch in script.batches]
    elif stage == "exit" and script.exit_question:
        states = [{"answer": answer} for answer in script.exit_question.answers]
    else:
        return _explored(script, start)
    return [_variant(_drawn(Now(script, lambda name: "", {**start, **state}))) for state in ({}, *states)]


def _drawn(now: Now) -> Drawn:
    """The screen once any long computation of its own is done."""
    for _ in range(1000):
        if not (drawn := draw(now, is_live=False)).is_working:
            break
    return drawn


def _variant(drawn: Drawn) -> Variant:
    return Variant(Scene(drawn.html, drawn.figures).still("drawn-"), drawn.status, {})


def _explored(script: Script, start: State) -> list[Variant]:
    """Follows the screen's own buttons and sliders, breadth first."""
    states, variants = [_own_settings(Now(script, lambda name: "", start))], []
    for state in states:
        now = Now(script, lambda name: "", {**start, **state})
        drawn = _drawn(now)
        variants.append(_variant(drawn))
        for press, change in _presses(drawn, now):
            after = state | change
            if after not in states and len(states) < (len(CHART_STOPS) + 1 if drawn.figures else MOST_VARIANTS):
                states.append(after)
            if after in states:
                variants[-1].presses[press] = states.index(after)
    return variants


def _own_settings(now: Now) -> dict[str, str]:
    return {name: str(now[name]) for name in now.script.settings}


def _presses(drawn: Drawn, now: Now) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each press that can be made on a screen, and the settings that it changes."""
    settings = now.script.settings
    for name in _SLIDER.findall(drawn.html):
        values = settings[name].values
        if len(values) > (len(CHART_STOPS) if drawn.figures else MOST_VARIANTS):
            values = [values[place] for place in CHART_STOPS if place < len(values)]
        yield from ((f"{name} {value}", {name: str(value)}) for value in values)
    for act, escaped in () if drawn.figures else _BUTTON.findall(drawn.html):
        value = unescape(escaped)
        if act == "turn":
            yield f"{act} {value}", {value: str(settings[value].after(now[value]))}
        else:
            yield f"{act} {value}", dict(parse_qsl(value, keep_blank_values=True))
