"""Lesson 2. My 20 rolls, our 600: a share of hits settles, inside a band that narrows."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from bisect import bisect_left
    from fractions import Fraction
    from functools import cache, partial
    from itertools import accumulate, product
    from math import ceil, comb

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, charts, dice, show, when


@app.cell
def _():
    lesson = Lesson(
        "My 20 rolls, our 600", "You can be unlucky. Can a whole class?", number=2, folder="mine_and_ours_files"
    )
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # My 20 rolls, our 600

    In lesson 1, 20 of the 36 rolls hit. So more than half of a student's rolls should hit, yet many students have a
    *bad run*, in which at most half do. Can a whole class be as unlucky?
    """)


@app.cell
def _():
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    MINE, STUDENTS = 20, 30
    OURS = MINE * STUDENTS

    grid = pl.DataFrame(product(DIE, repeat=2), ["first", "second"], orient="row").with_columns(
        hit=pl.any_horizontal(pl.all().is_in(["red", "wild"]))
    )
    HIT = Fraction(grid["hit"].sum(), grid.height)
    HIT
    return HIT, MINE, OURS, STUDENTS, grid


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## How a run can go

    A run of $n$ rolls has $k$ hits with chance $\binom{n}{k} p^k (1-p)^{n-k}$: the ways to place the hits, times
    the chance of each way. We count in whole numbers, so that even 600 rolls are exact.
    """)


@app.cell
def _(HIT, MINE):
    @cache
    def ways(rolls):
        """For each number of hits, in how many of the equally likely runs it happens."""
        hit, miss = HIT.numerator, HIT.denominator - HIT.numerator
        return [comb(rolls, hits) * hit**hits * miss ** (rolls - hits) for hits in range(rolls + 1)]

    def chance(rolls, fewest, most):
        return Fraction(sum(ways(rolls)[fewest : most + 1]), HIT.denominator**rolls)

    one_student = pl.DataFrame({"hits": k, "chance": float(chance(MINE, k, k))} for k in range(MINE + 1))
    one_student
    return chance, one_student, ways


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Add up the lower half, for a student and for a class. The two chances are far apart.
    """)


@app.cell
def _(HIT, MINE, OURS, STUDENTS, chance, lesson):
    bad_mine, bad_ours = chance(MINE, 0, MINE // 2), chance(OURS, 0, OURS // 2)
    say = lesson.say.knowing(mine=MINE, ours=OURS, students=STUDENTS, half=MINE // 2, chance=lesson.say.exactly(HIT))
    say = say.knowing(
        bad_mine=bad_mine, bad_ours=bad_ours, bad_students=round(100 * bad_mine), one_in=round(1 / bad_ours)
    )
    STUDENTS_PILE, CLASSES_PILE = say("Students: {n} rolls", n=MINE), say("Classes: {n} rolls", n=OURS)
    {STUDENTS_PILE: float(bad_mine), CLASSES_PILE: float(bad_ours)}
    return CLASSES_PILE, STUDENTS_PILE, bad_mine, bad_ours, say


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question

    The reader's browser draws 20 more rolls at each try. `runs` adds up the hits of each 20.
    """)


@app.cell
def _(MINE, grid, lesson, say):
    def is_bad(hits, rolls):
        return 2 * hits <= rolls

    tries = lesson.setting("tries", range(1, 1000))
    own_rolls = lesson.draw(grid, tries * MINE)
    own_runs = own_rolls.runs(MINE, ["hit"])
    score = say("Hits: {hits} of {rolls}", hits=own_runs["hit"].last(), rolls=MINE)
    rule = say(
        "The bird falls with chance {chance}, so more than half of your rolls should hit. If half or fewer do, call "
        "it a bad run."
    )

    lesson.question(
        Stage(
            say("How unlucky can you get?"),
            rule,
            show.next_button(say("Roll another {mine}"), tries),
            show.tape(
                own_runs, lambda run: show.tile(run["hit"], is_marked=is_bad(run["hit"], MINE)), last=8, before=tries
            ),
            picture=[
                show.tape(own_rolls, dice.roll, last=MINE, across=4),
                show.caption(score, when(is_bad(own_runs["hit"].last(), MINE), show.mark(say("Bad run")))),
            ],
            status=score,
        )
    )
    return is_bad, rule


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The prediction

    The picture has a hundred students, and beside them a hundred classes, which follow the guess.
    """)


@app.cell
def _(CLASSES_PILE, STUDENTS_PILE, bad_mine, bad_ours, lesson, rule, say):
    def crowd(heading, bird, count):
        caption = say("{count} in 100", count=count)
        return heading, dice.hundred(bird, count, caption), caption

    def crowds(guess):
        return lesson.drawing(
            "crowds", each=[crowd(STUDENTS_PILE, "blue", round(100 * bad_mine)), crowd(CLASSES_PILE, "purple", guess)]
        )

    lesson.prediction(
        say("How many classes in 100 have a bad run?"),
        more=say("About {bad_students} students in 100 do. Now {students} students pool all their rolls."),
        unit="/100",
        answer=100 * bad_ours,
        told=rule,
        ranges=[0, 2, 10, 20, 35, 50],
        picture=crowds,
    )
    return (crowd,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    A trial is a whole class: 30 students, each drawn from the chances above. The teacher can also call up the real
    class, whose rolls come with the number of their `group`.
    """)


@app.cell
def _(STUDENTS, lesson, one_student):
    students = lesson.trials(one_student, weight="chance", most=3000, size=STUDENTS)
    classes = students.runs(STUDENTS, ["hits"])

    our_class = lesson.use_class_dice()
    groups = our_class.rolls.tally("group", sums=["hit"])
    real = groups.with_columns(hits=groups["hit"], rolls=groups["count"])
    classes
    return classes, our_class, real, students


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Students go on one pile and classes on another, both by their share of hits. The real students are dots.
    """)


@app.cell
def _(
    CLASSES_PILE, MINE, OURS, STUDENTS_PILE, chance, classes, figures, is_bad, lesson, our_class, real, say, students
):
    bars = figures.bars_of(students, classes, MINE, OURS, chance)
    bad_classes = is_bad(classes["hits"], OURS).sum()
    bad_students = say.share(is_bad(students["hits"], MINE).sum(), students.count())
    simulated = say(
        "Classes with a bad run: {bad} of {classes}. Students: {of_students}.",
        bad=bad_classes,
        classes=students.made,
        of_students=bad_students,
    )
    our_result = say(
        "Our bad runs: {bad} of {all}. Together we hit {share}.",
        bad=is_bad(real["hits"], real["rolls"]).sum(),
        all=real.count(),
        share=say.share(real.sum("hits"), real.sum("rolls")),
    )
    is_about_us = (real.count() > 0) & (our_class.is_chosen | (students.made == 0))
    so_far = when(is_about_us, our_result, when(students.made > 0, simulated, bad_students))

    piles = partial(figures.piles, lesson, say, bars, real, MINE, [STUDENTS_PILE, CLASSES_PILE], so_far)
    return bad_classes, piles


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Beside the piles, the latest class sits at its desks. The blackboard pools its rolls.
    """)


@app.cell
def _(MINE, STUDENTS, is_bad, lesson, our_class, piles, real, say, students):
    desks = when(our_class.is_chosen, real, students.tail(STUDENTS).with_columns(rolls=MINE))
    fell, rolled = desks.sum("hits"), desks.sum("rolls")
    board = when(
        rolled > 0, [say("Hits: {hits} of {rolls}", hits=fell, rolls=rolled), "·", say.percent(fell / rolled, 1)], "?"
    )
    seated = desks.tail(40)
    run_classes = students.buttons(say("Classes of {students} students"))

    lesson.experiment(
        Stage(
            when(our_class.is_chosen, say("Call out your hits"), say("Let whole classes roll")),
            our_class.switch,
            lesson.drawing(
                "classroom",
                board=board,
                desks=seated,
                is_bad=is_bad(seated["hits"], seated["rolls"]),
                usual=MINE,
                seats=STUDENTS,
                key=students.made,
            ),
            when(our_class.is_chosen, None, run_classes),
            picture=piles(with_curves=False),
        )
    )
    return (run_classes,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer

    The chances that we began with are drawn over the piles, as curves.
    """)


@app.cell
def _(CLASSES_PILE, STUDENTS_PILE, bad_classes, bad_mine, bad_ours, lesson, piles, run_classes, say, students):
    rarely = f"{say.percent(bad_ours, 2)} ≈ 1/{round(1 / bad_ours)}"
    flags = lesson.predicted, charts.at(bad_ours, say("Exact: {chance}", chance=rarely))
    title, seen = say("The share of classes with a bad run"), say.share(bad_classes, students.made, 2)

    lesson.exact(
        Stage(
            say("One class in {one_in} has a bad run"),
            show.results({STUDENTS_PILE: say.percent(bad_mine, 1), CLASSES_PILE: say.percent(bad_ours, 2)}),
            charts.gauge(say, title, bad_classes, students.made, *flags, sentence=seen),
            run_classes,
            picture=piles(with_curves=True),
            split=0.5,
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why

    For each length of run, cut off the rarest 2.5% at either end. What is left are the *usual* numbers of hits.
    They spread like $\sqrt{n}$, so as a count they drift apart, while as a share, divided by $n$, they close in.
    """)


@app.cell
def _(OURS, lesson, ways):
    SIZES = range(10, OURS + 1, 10)

    def usual(sizes):
        """For each number of rolls, the fewest and the most hits of the middle 95% of runs."""
        ends = []
        for rolls in sizes:
            up_to = list(accumulate(ways(rolls)))  # the runs with at most 0, 1, 2… hits
            rare = Fraction(up_to[-1], 40)
            ends.append((rolls, bisect_left(up_to, rare), bisect_left(up_to, up_to[-1] - rare)))
        return pl.DataFrame(ends, ["rolls", "fewest", "most"], orient="row")

    usually = Rows.of(lesson.once(lambda: usual(SIZES)))
    usually
    return SIZES, usual, usually


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Seven classes roll through that band, seen first as a share and then as a surplus of hits. The bold one is the
    real class, if there is one.
    """)


@app.cell
def _(HIT, MINE, OURS, SIZES, figures, grid, lesson, real, say, usually):
    def running(steps):
        return steps.with_columns(hits=steps["hits"].cum_sum(), rolls=steps["rolls"].cum_sum())

    def a_class(stride):
        steps = lesson.draw(grid, OURS).runs(stride, ["hit"])
        return steps.with_columns(hits=steps["hit"], rolls=stride)

    bold = running(when(real.count() > 0, real, a_class(stride=2)))
    others = Rows.stack(*(running(a_class(stride=10)).with_columns(line=line) for line in range(6)))
    size = lesson.setting("rolls", SIZES, start=MINE)
    fewest, most = (usually.filter(rolls=size)[end].last() for end in ("fewest", "most"))
    say_at_size = say.knowing(n=size, low=fewest / size, high=most / size, spread=(most - fewest) / 2)
    as_share, as_surplus = figures.funnels(lesson, say, usually, HIT)

    def step(heading, text, funnel, title, sentence):
        picture = funnel.with_classes(bold, others, real, size, title, sentence)
        return Stage(heading, text, show.slider(size, say("Rolls")), picture=picture)

    settling = step(
        say("More rolls, less room for luck"),
        say(
            "Each line is a class, roll by roll. At any point, at least 95% of classes are inside the band. Four "
            "times the rolls makes it about half as wide."
        ),
        as_share,
        say("The share of hits settles"),
        say_at_size(
            "After {n} rolls, the share is usually from {low:.0%} to {high:.0%}: that is ±{spread:.0f} in hits."
        ),
    )
    drifting = step(
        say("Yet luck never evens out"),
        say(
            "The same lines, counted in hits, drift ever further apart. Bad luck is not paid back. It is drowned "
            "in more rolls."
        ),
        as_surplus,
        say("Hits above or below the expected number"),
        say_at_size("After {n} rolls, hits are usually within ±{spread:.0f}: a share from {low:.0%} to {high:.0%}."),
    )
    lesson.why(settling, drifting)
    return (as_share,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    Sometimes you want luck. A prize that lies above the true chance is easier to reach in a short run.
    """)


@app.cell
def _(chance, crowd, lesson, say):
    PRIZE, FEW, MANY = Fraction(7, 10), 10, 100
    wins = {rolls: chance(rolls, ceil(PRIZE * rolls), rolls) for rolls in (FEW, MANY)}
    say_prize = say.knowing(prize=PRIZE, few=FEW, many=MANY, wins_few=wins[FEW], wins_many=wins[MANY])

    def winners(answer):
        each = [
            crowd(say("Winners with {n} rolls", n=n), "yellow", round(100 * won) if answer else None)
            for n, won in wins.items()
        ]
        return lesson.drawing("crowds", each=each)

    labels = {
        "right": say_prize("{few} rolls"),
        "many": say_prize("{many} rolls"),
        "same": say("It makes no difference"),
    }
    replies = {
        "right": say_prize(
            "You need luck, and short runs have room for it: {wins_few:.1%} of them win, against "
            "{wins_many:.1%} of the long ones."
        ),
        "many": say_prize(
            "More rolls give more hits, but they pull the share towards {chance}, which is short of the "
            "prize. Only {wins_many:.1%} of such runs win."
        ),
        "same": say_prize(
            "Each roll has the same chance, but short runs stray further than long ones. Which pile reached "
            "as far as {prize:.0%}?"
        ),
    }
    lesson.exit_question(
        say_prize("You win a prize if at least {prize:.0%} of your rolls hit. How many rolls do you choose?"),
        {name: (labels[name], replies[name]) for name in replies},
        picture=winners,
        split=0.5,
    )
    return (say_prize,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(MINE, OURS, SIZES, as_share, chance, grid, is_bad, lesson, say, say_prize, usual):
    lesson.load("workbench.py").build(lesson, say, MINE, SIZES, grid, chance, is_bad)
    lesson.worksheet(
        lesson.load("worksheet.py").tasks,
        say=say,
        MINE=MINE,
        OURS=OURS,
        grid=grid,
        usual=usual,
        plot=as_share.with_points,
    )
    lesson.read_plan("plan.toml", say_prize)


if __name__ == "__main__":
    app.run()
