"""A teacher's copy of lesson 1, with one edit."""

import re
from fractions import Fraction
from itertools import product

import pytest

from birdtable.apps.kit.lesson_files import FOLDER, LESSONS
from birdtable.explorer.old_lessons.handout import handout
from birdtable.explorer.old_lessons.paper import paper
from tests.lessons import at_address, edited, run, text

DIE = '    DIE = ["red", "blue", "yellow", "black", "white", "wild"]\n'
BIRDS = ["red", "blue", "yellow", "black", "white", "wild"]
VARIANTS = {  # the edit, the die, the dice, the chance of a hit, the exit question's answers
    "three dice": (("    DICE = 2\n", "    DICE = 3\n"), BIRDS, 3, "19/27", "1/216 36/216 21/56 91/216 108/216"),
    "two wilds": (
        (DIE, DIE.replace("white", "wild")),
        [*BIRDS[:4], "wild", "wild"],
        2,
        "3/4",
        "4/36 12/36 11/21 20/36 24/36",
    ),
    "an ordinary die": (
        (DIE, "    DIE = [1, 2, 3, 4, 5, 6]\n"),
        [*range(1, 7)],
        2,
        "5/9",
        "1/36 6/36 6/21 11/36 12/36",
    ),
}


def cells_of(html):
    """Each cell of the grid, by the faces that its headings show → its classes."""
    found = []
    for table in re.findall(r'<table class="grid">.*?</table>', html, re.DOTALL):
        head, *rows = re.findall("<tr>.*?</tr>", table, re.DOTALL)
        faces = re.findall('aria-label="([^"]*)"', head)
        others, seconds = faces[:-6], faces[-6:]
        for row in rows:
            first, marks = re.search('aria-label="([^"]*)"', row)[1], re.findall('<td class="cell([^"]*)"', row)
            found += [((first, second, *others), each.split()) for second, each in zip(seconds, marks, strict=True)]
    return found


@pytest.mark.parametrize("variant", VARIANTS)
def test_one_edit_gives_right_figures_and_pictures(variant, tmp_path):
    edit, die, dice, chance, answers = VARIANTS[variant]
    script = run(edited(LESSONS[1], tmp_path, edit)).lesson.script
    good, rolls = {str(die[0]), str(die[-1])}, list(product(map(str, die), repeat=dice))
    hits = sum(bool(good & set(roll)) for roll in rolls)
    assert Fraction(hits, len(rolls)) == Fraction(chance)

    def scene(stage, **address):
        return at_address(script, seed=1, stage=stage, **address).scene()

    assert scene("question").html.count('class="in-hand"') == dice and f"You roll {dice} dice" in scene("question").html
    assert scene("experiment", trials=10).html.count('class="cube"') == 10 * dice
    share = scene("experiment", trials=20_000).figures[0].rows["so_far"][0]["share"]
    assert share == pytest.approx(hits / len(rolls), abs=0.01)

    exact = scene("exact", trials=1000)
    assert f"Of {len(rolls)} equally likely rolls, {hits} knock it out" in exact.html and f"= {chance} " in text(
        exact.html
    )
    assert sorted(cells_of(exact.html)) == sorted((roll, ["hit"] if good & set(roll) else []) for roll in rolls)
    assert sum(map(int, re.findall(r"<b>(\d+)</b>", exact.html))) == 1000

    for roll, marks in cells_of(scene("why", step=3).html):
        by_die = [name for name, face in zip(("first", "second", "third"), roll, strict=False) if face in good]
        assert marks == by_die + (["twice"] if len(by_die) > 1 else [])
    for step in (3, 4, 6):
        formula = text(re.search('<p class="sum.*?</p>', scene("why", step=step).html, re.DOTALL)[0])
        left, right = formula.replace("×", "*").replace("−", "-").split("=")
        assert eval(left) == pytest.approx(eval(right)), formula

    assert [label for label, _ in script.exit_question.answers.values()] == answers.split()
    lit = [roll for roll, marks in cells_of(scene("exit", answer="right").html) if marks]
    assert sorted(lit) == sorted(roll for roll in rolls if str(die[-1]) in roll)
    key = paper(script, key=True)
    assert f"{hits} of {len(rolls)} {chance} " in text(key) and len(cells_of(key)) == 2 * len(rolls)


def test_a_control_that_a_teacher_adds_drives_the_stages_the_worksheet_and_the_key(tmp_path):
    slider = "@app.cell\ndef _():\n    how_many = mo.ui.slider(1, 3, value=3)\n    how_many\n    return\n\n\n"
    first_cell = "@app.cell\ndef _():\n    # THE DICE"
    path = edited(
        LESSONS[1], tmp_path, ("    DICE = 2\n", "    DICE = how_many.value\n"), (first_cell, slider + first_cell)
    )
    script = run(path).lesson.script
    assert "Of 216 equally likely rolls, 152" in at_address(script, stage="exact").scene().html
    assert "You roll 3 dice" in paper(script) and "152 of 216" in text(paper(script, key=True))


def test_reworded_text_shows_as_written_and_stays_text(tmp_path):
    edit = ("Roll, and watch the heaps grow", "<b>Roll</b> & {{watch}} </script><!-- all {all}")
    script = run(edited(LESSONS[1], tmp_path, edit), "cs").lesson.script
    html = at_address(script, stage="experiment").scene().html
    assert "<h2>&lt;b&gt;Roll&lt;/b&gt; &amp; {watch} &lt;/script&gt;&lt;!-- all 36</h2>" in html and "Pokus" in html
    assert handout(script).count("</script>") == 2


def test_a_plain_altair_chart_can_stand_in_a_stage(tmp_path):
    plain = 'picture=lesson.figure(alt.Chart(grid).mark_bar().encode(x="hit", y="count()"), "Hits", "Most hit.", grid),'
    old = 'picture=dice.grid(grid, hit="hit"),'
    script = run(edited(FOLDER / "starter.py", tmp_path, (old, plain))).lesson.script
    [figure] = at_address(script, stage="exact").scene().figures
    assert (figure.title, figure.table.height) == ("Hits", 36) and figure.svg().count('class="mark-rect') == 1
