"""The codes that students hand in, and the totals that a teacher types: the page's own scripts, run in Node."""

import json
from functools import cache
from textwrap import fill

import polars as pl

from birdtable.apps.kit import Lesson, Stage
from birdtable.explorer.classroom.activities import counts
from birdtable.explorer.lessons.homework.round import homework_data
from birdtable.explorer.lessons.page import Home, page_data
from birdtable.explorer.ui.html import scripts
from tests.explorer.lessons.node import run_javascript
from tests.lessons import cells, text
from tests.support import ROOT

TEACHERS = Home(for_students="/probability/1", has_totals=True)
FORMATS = ROOT / "tests/formats"


@cache
def shipped(number):
    return page_data(cells(number).lesson.script, TEACHERS)


def in_node(lesson, expression, **given):
    """The value of some JavaScript, which can use the `lesson`, its `codes` and all that is `given`."""
    lesson = lesson if "Formulas" in expression else lesson | {"nodes": [], "figures": {}}
    program = f"""{scripts("lessons/live/evaluate", "lessons/place", "lessons/homework/code", "lessons/homework/round")}
        class StoredValue {{ ready = new Promise(() => {{}}); }}
        const codes = new Codes(lesson);
        return {expression};"""
    return run_javascript(program, lesson=lesson, **given)


def result(id=1, guess=60, seed=7, trials=10, answer="right"):
    return {"id": id, "guess": guess, "seed": seed, "trials": {"trials": trials}, "answer": answer}


def written(lesson, results):
    return in_node(lesson, "results.map((result) => codes.write(result))", results=results)


def shown(lesson, pasted, query="homework=on"):
    """What the teacher's page says."""
    expression = """(() => {
        const box = new HandedIn(lesson), place = new Place(lesson, new URLSearchParams(query));
        box.read(pasted);
        OF_TABLES.in_browser = (name, onPaper) => onPaper;
        const state = { ...place.state, ...box.state, ...(place.values.dice === "pooled" && box.pool) };
        return new Formulas(lesson.nodes).at(state)(lesson.root);
    })()"""
    return text(in_node(lesson, expression, pasted=pasted, query=query))


def coin(title="Coin", guesses=range(-10, 11, 2), **trials):
    lesson = Lesson(title)
    lesson.prediction("How far ahead?", guesses, answer=0)
    tosses = lesson.trials(pl.DataFrame({"heads": [0, 1]}), **trials)
    lesson.experiment(Stage("Toss", lesson.say("Heads: {k} of {n}", k=tosses.sum("heads"), n=tosses.count())))
    return page_data(lesson.script, TEACHERS), tosses


def test_a_code_is_found_however_it_was_sent():
    results = [result(), result(999_999, 100, 999_999_999, 20_000, "add"), result(0, None, 0, 0, "both")]
    spellings = [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", " – "),
        lambda code: code.translate(str.maketrans("012568VB", "OlZSGBU8")),
        lambda code: code.translate(str.maketrans("ABCEHKMPTXY0", "АВСЕНКМРТХУО")).lower(),
        lambda code: fill(code, 9, initial_indent="> > ", subsequent_indent="> > ").replace("\n", "\r\n"),
        lambda code: f"{code[:12]}=\n{code[12:]}",
        lambda code: f'2027-01-02 14:05,"Ada, 7B",{code},555-0100',
        lambda code: f"code{code}thanks",
    ]
    pasted = "\nBTW, I doubt 1000 rolls\n".join(
        spell(code) for spell in spellings for code in written(shipped(1), results)
    )
    found = in_node(shipped(1), "codes.find(pasted)", pasted=f"{pasted} 123e4567-e89b-12d3-a456-426614174000 вт 5 мая")
    assert [code.get("result") for code in found] == results * len(spellings)


def test_every_slip_of_one_symbol_is_named_and_none_is_counted():
    [code] = written(shipped(1), [result()])
    places = [at for at, symbol in enumerate(code) if symbol != "-"]
    slips = {code[:at] + other + code[at + 1 :] for at in places for other in "0123456789ACDEFHJKMNPRTVWXY"}
    slips |= {code[:at] + code[at + 1 :] for at in places} | {code[:at] + "X" + code[at:] for at in places[1:-1]}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in places if at + 1 in places}
    slips = [*sorted(slips - {code, "8" + code[1:]}), code[:9]]
    found = in_node(shipped(1), "codes.find(pasted)", pasted="\n".join(f"Mine is {slip}, bye" for slip in slips))
    assert [(each["line"], each["typed"]) for each in found] == list(enumerate(slips, 1))
    assert not any("result" in each or "lesson" in each for each in found)


def test_a_student_counts_once_and_two_with_the_same_answers_count_twice():
    twins = written(shipped(1), [result(id=1), result(id=2), result(id=1, trials=110)])
    others = written(shipped(1), [result(3, 53, 8, 1, "add"), result(4, 52, 9, 0, "add"), result(5, None, 10, 0)])
    [of_nine] = written(shipped(9), [result()])
    [of_own] = written(coin()[0], [result(guess=0, answer="")])
    pasted = "\n".join([*twins, twins[1].lower(), *others, of_nine, of_own, others[0][:-2] + "<b>"])
    said = shown(shipped(1), pasted)
    assert "Students: 5. Right before: 75%. Right after: 60%." in said
    assert "40–52 1 0.25 53–60 3 0.75" in said and "11/36 3 0.6 12/36 2 0.4" in said
    assert "not counted again: 2." in said and "Some had the same seed" in said
    assert f"{of_nine} Line 8: from lesson 9" in said and f"{of_own} Line 9: from another lesson" in said
    assert f"{others[0][:-2]} Line 10: mistyped" in said
    assert " of 121: " in shown(shipped(1), pasted, "stage=experiment&dice=pooled")


def test_the_pool_is_the_very_trials_that_the_students_saw():
    lesson, tosses = coin(size=3)
    results = [result(seed, -4, seed, trials, "") for seed, trials in ((1, 100), (2, 0), (3, 1011))]
    heads = sum(tosses.sum("heads").at(seed=each["seed"], **each["trials"]) for each in results)
    pasted = " ".join(written(lesson, results))
    assert f"Heads: {heads:,} of 3,333" in shown(lesson, pasted, "stage=experiment&dice=pooled")
    assert "Students: 3." in (said := shown(lesson, pasted)) and "-4–-1 3 1" in said and "same seed" not in said


def test_more_trials_than_a_page_can_draw_are_cut_and_the_page_says_so():
    lesson, _ = coin(size=1000, most=5000)
    pasted = " ".join(written(lesson, [result(1, 0, 1, 5000, ""), result(2, 0, 2, 10, "")]))
    assert "cut short" in shown(lesson, pasted)
    assert "of 2,510,000" in shown(lesson, pasted, "stage=experiment&dice=pooled")


def test_a_code_serves_in_every_language_but_not_in_a_changed_lesson():
    assert homework_data(cells(9, "ru").lesson.script) == homework_data(cells(9).lesson.script)
    [code] = written(coin()[0], [result(guess=0, answer="")])
    for changed, _ in (coin("Penny"), coin(guesses=range(11)), coin(most=5000)):
        assert "another version of this one" in shown(changed, code)


def test_the_result_has_the_first_answer_and_outlasts_a_reload():
    expression = """[1, 2].map(() => {
        const place = new Place(lesson, new URLSearchParams("seed=7&guess=60&trials=10")), before = place.result;
        for (const answer of ["add", "right"]) place.press("answer", answer);
        const again = new Place(lesson, Object.entries(place.address).filter(([, text]) => text !== null));
        place.press("restart", "");
        return [before, again.result, again.score, place.result];
    })"""
    (before, one, score, restarted), (_, other, *_) = in_node(shipped(1), expression)
    assert (before, one, score, restarted) == (None, result(one["id"], answer="add"), 2 / 3, None)
    assert other != one


def test_a_lesson_that_ends_with_its_experiment_is_finished_by_trying_it():
    expression = """[["stage", "experiment"], ["run", "trials 10"]].map(
        function (press) { this.press(...press); return this.result && this.score; },
        new Place(lesson, new URLSearchParams("guess=2")))"""
    assert in_node(coin()[0], expression) == [None, 1]


def test_totals_are_read_as_the_server_reads_them():
    good, bad = ["12 9/15\t0\n20", "12,9,14", "12, 9 / 15;3"], ["21", "12,5 9", "3/0", "-1", "x"]
    expression = """lines.map((line) => {
        const box = new TypedTotals(lesson);
        box.read(line);
        return [box.tables.class, box.state["totals:unread"]];
    })"""
    found = in_node(coin()[0], expression, lines=good + bad)
    for typed, (rolls, _) in zip(good, found, strict=False):
        groups = pl.DataFrame(rolls).group_by("group", maintain_order=True).agg(pl.sum("hit"), pl.len())
        wanted = [counts.fraction(item, 20) for item in counts.split(typed)]
        assert [f"{hits}/{rolled}" for _, hits, rolled in groups.rows()] == wanted
    assert [unread for _, unread in found] == [""] * len(good) + [typed.split()[0] for typed in bad]


def test_codes_of_format_1_open():
    kept = json.loads((FORMATS / "homework-1.json").read_text())
    assert shipped(1)["homework"]["name"] == "ae423512"  # in its key
    assert [code["result"] for code in in_node(shipped(1), "codes.find(pasted)", pasted=kept["text"])] == [
        result(990_144, 60, 965_471, 111, "unordered")
    ]
