"""The formulas that the browser works out: against polars, and evaluate.js against evaluate.py."""

import shutil
from fractions import Fraction

import altair as alt
import polars as pl
import pytest

from birdtable.apps.kit import Lesson, Rows, Stage, choose, drawn_for, when, with_intervals
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.lessons.live.nodes import Nodes
from birdtable.explorer.lessons.live.values import state
from birdtable.explorer.lessons.voice import Voice, catalogs
from birdtable.explorer.ui.html import scripts
from birdtable.explorer.ui.words import Words
from tests.explorer.lessons.node import run_javascript

SPINNER = pl.DataFrame({"prize": [0, 1, 5, 9], "sectors": [5, 2, 1, 0], "name": ["a", "<b>", "c", "d"]})


@pytest.fixture
def lesson():
    return Lesson("Test")


def test_draws_follow_their_weights_and_more_begin_with_the_fewer(lesson):
    spins = lesson.trials(SPINNER, "sectors")
    many = spins.at(trials=16_000, seed=3)
    counts = dict(many["prize"].value_counts().rows())
    assert 9 not in counts
    assert sum((counts[prize] - due) ** 2 / due for prize, due in {0: 10_000, 1: 4000, 5: 2000}.items()) < 13.8
    assert spins.at(trials=50, seed=3).equals(many.head(50)) and not spins.at(trials=50, seed=4).equals(many.head(50))


def test_two_draws_and_two_neighbouring_seeds_are_independent(lesson):
    coin = pl.DataFrame({"heads": [0, 1]})
    one, other = lesson.draw(coin, 4000)["heads"], lesson.draw(coin, 4000)["heads"]
    tosses = one.at(seed=1)
    for others in (other.at(seed=1), one.at(seed=2), tosses[1:], one.at(seed=2)[1:]):
        assert abs(sum(a == b for a, b in zip(tosses, others, strict=False)) - 2000) < 110


def test_tables_are_counted_as_polars_counts_them(lesson):
    spins = lesson.trials(SPINNER, "sectors")
    frame = spins.at(trials=500)
    wanted = frame.group_by("name", maintain_order=True).agg(count=pl.len(), prize=pl.sum("prize"))
    assert spins.tally("name", sums=["prize"]).at(trials=500).rows() == wanted.rows()
    assert spins.runs(100, ["prize"])["prize"].at(trials=550) == [
        part["prize"].sum() for part in frame.iter_slices(100)
    ]
    assert spins.filter(spins["prize"] > 0).tail(3).at(trials=500).equals(frame.filter(pl.col("prize") > 0).tail(3))
    assert spins.mean("prize").at(trials=0) is None
    assert Rows.of(pl.DataFrame({"x": [1, 1, 0, 1, 1, 1]}))["x"].streak().at() == [0, 1, 2, 0, 1, 2]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_browser_finds_what_python_finds(lesson):
    spins, size = lesson.trials(SPINNER, "sectors"), lesson.setting("size", range(1, 9))
    prize, say = spins["prize"], lesson.say
    tally = with_intervals(spins.tally("name", "prize", sums=["sectors"]).sort("name"), "prize", "sectors")
    numbered = spins.with_columns(n=spins.numbers(), total=prize.cum_sum())
    joined = Rows.of(SPINNER).join(spins.tally("name"), "name")
    formulas = [
        *(
            prize,
            prize.min(),
            prize.max(),
            prize.item(size),
            prize.last(),
            spins.mean("prize"),
            prize.is_first_distinct(),
        ),
        *(
            (prize > 0).streak(),
            (prize >= 0).streak(over=spins["name"]),
            (prize**2 - 3) % size,
            abs(1 - prize).clip(1, 3),
        ),
        *(tally["count"], (tally["low"] * 1e6).round(), (tally["high"] * 1e6).round(), numbered.spaced()["total"]),
        *(
            spins.runs(size, ["prize"])["prize"],
            joined["count"],
            joined["count"].fill_null(0) / size,
            ~(prize == 1) | (prize < 0),
        ),
        *(
            spins.head(size).stack(spins.tail(2))["name"],
            choose(prize, {1: "one", 5: size}),
            when(prize != 0, prize, "none"),
        ),
        say(
            "{n} spin",
            "{n} spins: {mean:.1%}, {sum}",
            n=spins.count(),
            mean=spins.mean("prize"),
            sum=prize.sum() * 1000,
        ),
        lesson.use_class_dice().rolls.count(),
        lesson.script.drawn("why", [Stage(spins["name"].last(), picture=tally)])[0],
    ]
    nodes = Nodes()
    places = [nodes.place(formula) for formula in formulas]
    states = [{"trials": n, "seed": seed, "size": 3} for n, seed in ((0, 1), (1, 2), (400, 999_999_999), (410, 0))]
    program = f"""{scripts("lessons/live/evaluate")}
        const formulas = new Formulas(nodes);
        return states.map((state) => places.map(formulas.at(state)));"""
    found = run_javascript(program, nodes=nodes.listed, states=states, places=places)
    assert found == [[evaluate(formula, state) for formula in formulas] for state in states]
    assert "&lt;b&gt;" in found[-1][-1] and "<b>" not in found[-1][-1]


def test_a_last_run_that_is_just_whole_counts():
    assert Rows.of(pl.DataFrame({"x": [1, 2, 3, 4]})).runs(2, ["x"])["x"].at() == [3, 7]


def test_rounding_goes_to_the_nearest_and_a_half_goes_up():
    assert Rows.of(pl.DataFrame({"x": [0.49, 0.5, 1.55, -0.51]}))["x"].round().at() == [0, 1, 2, -1]


def test_a_constant_is_listed_once_but_1_is_not_true_nor_a_text():
    nodes, constants = Nodes(), [1, True, "1", "True", 0, False, None, [1], [True]]
    places = [nodes.place(constant) for constant in constants * 2]
    assert repr(nodes.listed) == repr([[constant] for constant in constants]) and places == [*range(9)] * 2


def test_a_row_with_no_trials_has_no_interval_live_or_in_a_frame():
    counts = pl.DataFrame({"hits": [0, 81], "rolls": [0, 263]})
    for found in (with_intervals(counts), with_intervals(Rows.of(counts)).at()):
        assert found.rows() == [pytest.approx((81, 263, 81 / 263, 0.2553, 0.3662), abs=1e-4)]


def test_before_counts_rows_where_a_trial_has_several(lesson):
    assert lesson.trials(SPINNER, size=3).before.at(**{"trials-before": 4}) == 12


def test_a_chance_equals_its_percentage_only_if_that_is_not_rounded(lesson):
    said = [lesson.say.exactly(Fraction(1, n)).split() for n in (8, 16)]
    assert said == [["1/8", "=", "12.5%"], ["1/16", "≈", "6.2%"]]


def test_a_live_count_takes_each_of_its_language_s_plural_forms(tmp_path):
    (tmp_path / "ru.po").write_text(
        'msgid "{n} roll"\nmsgid_plural "{n} rolls"\nmsgstr[0] "бросок"\nmsgstr[1] "броска"\nmsgstr[2] "бросков"\n',
        encoding="utf-8",
    )
    (tmp_path / "cs.po").write_text(
        'msgid "{n} roll"\nmsgid_plural "{n} rolls"\nmsgstr[0] "hod"\nmsgstr[1] "hody"\nmsgstr[2] "hodů"\n',
        encoding="utf-8",
    )
    for lang, forms in (("ru", "бросков бросок броска бросков бросок"), ("cs", "hodů hod hody hodů hodů")):
        said = Voice(Words(lang), catalogs(lang, tmp_path))("{n} roll", "{n} rolls", n=state("n"))
        assert [said.at(n=n) for n in (0, 1, 4, 11, 21)] == forms.split()


def test_what_python_cannot_know_is_refused_with_what_to_write(lesson):
    spins = lesson.trials(SPINNER)
    with pytest.raises(TypeError, match=r"use when\(\)"):
        bool(spins.count() > 3)
    with pytest.raises(TypeError, match="say"):
        f"{spins.count()}"
    with pytest.raises(KeyError, match="There are: prize"):
        spins.sum("prise")
    with pytest.raises(ValueError, match="10,000 combinations"):
        drawn_for(max, lesson.setting("a", range(100)), lesson.setting("b", range(100)))
    with pytest.raises(ValueError, match="none negative"):
        lesson.trials(SPINNER.with_columns(sectors=-1), "sectors")


@pytest.mark.parametrize("untitled", [{"title": None}, {"legend": {"title": None}}])
def test_a_chart_whose_legend_has_no_title_has_its_size_before_the_first_trial(lesson, untitled):
    bars = lesson.trials(SPINNER).chart().mark_bar().encode(x="prize:O", y="count()")
    figure = lesson.figure(alt.layer(bars.encode(alt.Color("name:N", **untitled))))
    figure.compile(Words())
    width, height = map(float, figure.svg("", {"trials": 0}).split('viewBox="0 0 ')[1].split('"')[0].split())
    assert 500 < width < 700 and 300 < height < 450
