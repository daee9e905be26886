"""The frame that every lesson shares, on lesson 1."""

from dataclasses import replace

import pytest
from markupsafe import Markup

from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.old_lessons.screen import LessonScreen
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words
from tests.lessons import opened, text


def pressed(screen, *presses):
    for press in presses:
        act, _, value = press.partition(" ")
        screen.act(act, value)
    return screen.now


def test_nothing_opens_before_the_prediction_and_then_it_stays():
    screen = opened(1)
    for press in ("run 1", "stage exact", "next", "forward", "trials 5", "set stage=exact", "turn stage"):
        assert not pressed(screen, press).is_revealing and screen.now.trials == 0
    assert pressed(screen, "guess 9", "guess 3", "next", "back", "guess 9").guess == 3
    now = pressed(screen, "restart")
    assert (now.stage, now.guess, now.is_locked) == ("question", None, False)


@pytest.mark.parametrize("between", [[], ["run 10"], ["run 10", "clear"]])
def test_a_prediction_stays_locked_after_going_back_and_reloading(between):
    screen = opened(1)
    pressed(screen, "next", "guess 40", "next", *between, "back")
    assert pressed(opened(1, **screen.scene().address), "guess 5").guess == 40


def test_a_clicker_alone_runs_a_whole_lesson():
    screen, seen = opened(1, seed=7, projector="on"), []
    for _ in range(20):
        now = pressed(screen, "forward")
        seen.append(f"{now.stage} {now.answer or now.trials}")
    assert seen[:8] == ["predict 0"] * 2 + [f"experiment {trials}" for trials in (0, 1, 10, 100, 1000)] + ["exact 1000"]
    assert seen[14:] == [f"exit {answer}" for answer in (1000, "both", "one", "unordered", "add", "right")]
    assert 'data-next-lesson="due" href="/probability/2?lang=en&amp;seed=7&amp;projector=on"' in screen.scene().html


def test_trials_stop_at_the_most():
    assert pressed(opened(1, stage="experiment", trials=19_999), "run 1000").trials == 20_000


def test_the_address_overrules_a_notebooks_start_but_not_its_seed():
    address = {"seed": "9", "stage": "why"}
    screen = LessonScreen(shipped_script(1, Words()), lambda name: address.get(name, ""), {"seed": 7, "stage": "exact"})
    scene = screen.scene()
    assert (scene.address["seed"], scene.address["stage"]) == ("7", "why")
    assert "The notebook sets the seed to 7" in scene.html and 'data-act="seed"' not in scene.html


def test_a_start_that_the_lesson_lacks_is_an_error():
    with pytest.raises(ValueError, match="projector=yes"):
        LessonScreen(shipped_script(1, Words()), start={"projector": "yes"}).scene()


@pytest.mark.parametrize("act", ["sheet", "key"])
def test_an_error_in_the_worksheet_is_told_beside_its_buttons(act):
    screen = LessonScreen(replace(shipped_script(1, Words()), worksheet=lambda seed: 1 / 0))
    screen.explain = repr
    assert screen.act(act, "") is None and "ZeroDivisionError" in screen.scene().html
    screen.act("next", "")
    assert "ZeroDivisionError" not in screen.scene().html


def test_the_buttons_give_the_worksheet_of_the_seed_as_typed():
    screen, script = opened(1, "cs", seed=12), shipped_script(1, Words("cs"))
    assert screen.act("key", "") == ("lesson-1-key-cs-12.html", paper(script, 12, key=True).encode())
    pressed(screen, "seed 0", "seed 00", "seed 007")
    assert screen.act("sheet", "") == ("lesson-1-worksheet-cs-7.html", paper(script, 7).encode())


@pytest.mark.parametrize("screen", [lambda: opened(1, seed="7B"), lambda: opened(1, seed=7)], ids=["address", "field"])
def test_a_seed_that_is_no_number_saves_no_sheet_and_says_why(screen):
    screen = screen()
    if not screen.bad_seed:
        screen.act("seed", "7B")
    assert screen.act("sheet", "") is None and "“7B” is not a whole number" in text(screen.scene().html)
    screen.act("seed", "8")
    assert screen.act("sheet", "").name == "lesson-1-worksheet-en-8.html"


def test_a_panel_shows_at_the_two_questions_and_hears_each_press():
    class Votes:
        presses = ()

        def scene(self, stage, now):
            return Scene(Markup("<i>votes at {}</i>").format(stage), wait=500)

        def act(self, act, value, now):
            self.presses += (act,)

    shown = {}
    for stage in ("question", "predict", "exact", "exit"):
        screen = opened(1, stage=stage)
        screen.panel = Votes()
        pressed(screen, "class-ask", "other")
        shown[stage] = f"votes at {stage}" in screen.scene().html, screen.scene().wait
    assert shown == {"question": (False, None), "predict": (True, 500), "exact": (False, None), "exit": (True, 500)}
    assert screen.panel.presses == ("class-ask", "other")
