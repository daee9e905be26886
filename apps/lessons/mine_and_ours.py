"""Lesson 2. My 20 rolls, our 600: a share of hits settles, inside a band that narrows."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from bisect import bisect_left
    from fractions import Fraction
    from functools import cache
    from itertools import accumulate, product
    from math import ceil, comb

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, charts, dice, drawn_for, show, when


@app.cell
def _():
    lesson = Lesson(
        "My 20 rolls, our 600", "You can be unlucky. Can a whole class?", number=2, folder="mine_and_ours_files"
    )
    lesson
    return (lesson,)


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

    one_student = pl.DataFrame(
        {"hits": range(MINE + 1), "chance": [float(chance(MINE, k, k)) for k in range(MINE + 1)]}
    )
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
    say = lesson.say.knowing(
        mine=MINE, ours=OURS, students=STUDENTS, half=MINE // 2, chance=lesson.say.exactly(HIT)
    ).knowing(bad_mine=bad_mine, bad_ours=bad_ours, bad_students=round(100 * bad_mine), one_in=round(1 / bad_ours))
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

    ours = lesson.use_class_dice()
    groups = ours.rolls.tally("group", sums=["hit"])
    real = groups.with_columns(hits=groups["hit"], rolls=groups["count"])
    classes
    return classes, ours, real, students


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Students go on one pile and classes on another, both by their share of hits. Each pile is scaled to be at most 1
    high, and stands on its own `floor` in the chart.
    """)


@app.cell
def _(MINE, OURS, chance, classes, is_bad, real, students):
    def pile(runs, rolls, width, floor):
        """A bar for each `width` numbers of hits, up to its `most`, with the exact chance beside the count."""
        exact = pl.DataFrame({"most": range(0, rolls + 1, width)}).with_columns(
            exact=pl.col("most").map_elements(
                lambda most: float(chance(rolls, max(0, most - width + 1), most)), pl.Float64
            ),
            middle=(pl.col("most") - (width - 1) / 2) / rolls,
            rolls=rolls,
            floor=floor,
        )
        counts = runs.with_columns(most=(runs["hits"] + width - 1) // width * width).tally("most")
        bars = Rows.of(exact).join(counts, "most")
        counted, expected = bars["count"].fill_null(0), bars["exact"] * when(runs.count() > 0, runs.count(), 100)
        tallest = counted.max().clip(expected.max()).clip(6) * 1.15
        return bars.with_columns(
            runs=counted,
            is_bad=is_bad(bars["most"], rolls),
            top=floor + counted / tallest,
            curve=floor + expected / tallest,
            left=bars["middle"] - 0.46 * width / rolls,
            right=bars["middle"] + 0.46 * width / rolls,
        ).filter((counted > 0) | (bars["exact"] > 1e-5))

    bars = pile(students, MINE, 1, 1.15).stack(pile(classes, OURS, 6, 0.0))

    # The real students stay on the chart as dots, stacked where they have the same share.
    shares = real.with_columns(left=((real["hits"] / real["rolls"] * MINE).round() / MINE).clip(0.1), is_dot=True).sort(
        "left"
    )
    level = shares["is_dot"].streak(over=shares["left"]) + 0.55
    dots = shares.with_columns(floor=1.15 + level / level.max().clip(7))
    return bars, dots


@app.cell
def _(
    CLASSES_PILE,
    MINE,
    OURS,
    STUDENTS_PILE,
    bars,
    classes,
    dots,
    is_bad,
    lesson,
    ours,
    real,
    say,
    students,
):
    bad_classes = is_bad(classes["hits"], OURS).sum()
    of_students = say.share(is_bad(students["hits"], MINE).sum(), students.count())
    simulated = say(
        "Classes with a bad run: {bad} of {classes}. Students: {of_students}.",
        bad=bad_classes,
        classes=students.made,
        of_students=of_students,
    )
    of_ours = say(
        "Our bad runs: {bad} of {all}. Together we hit {share}.",
        bad=is_bad(real["hits"], real["rolls"]).sum(),
        all=real.count(),
        share=say.share(real.sum("hits"), real.sum("rolls")),
    )
    speaks_of_ours = (real.count() > 0) & (ours.is_chosen | (students.made == 0))

    def piles(with_curves):
        x = (
            alt.X("left:Q", title=say("Share of hits"))
            .scale(domain=[0.1, 1], nice=False)
            .axis(format="%", values=[0.25, 0.5, 0.75, 1])
        )
        y = alt.Y("floor:Q").scale(domain=[0, 2.25], nice=False).axis(None)
        colour = alt.Color("is_bad:N").scale(domain=[False, True], range=[charts.ACCENT, charts.WARM]).legend(None)
        zone = Rows.of(left=0.1, right=0.5).chart()
        floors = alt.Chart(
            pl.DataFrame({"floor": [1.15, 0], "top": [2.1, 0.95], "name": [STUDENTS_PILE, CLASSES_PILE]})
        )
        curves = bars.filter(with_curves).chart().mark_line(color=charts.INK, clip=True, interpolate="monotone")
        chart = alt.layer(
            zone.mark_rect(color=charts.WARM, opacity=0.12).encode(x, x2="right:Q"),
            zone.mark_text(text=say("Bad run"), color=charts.WARM, fontWeight=700, align="left", dx=6).encode(
                x, y=alt.value(16)
            ),
            bars.chart().mark_rect(clip=True).encode(x, y, colour, x2="right:Q", y2="top:Q"),
            curves.encode(x="middle:Q", y=alt.Y("curve:Q", axis=None), detail="rolls:N"),
            floors.mark_rule(color=charts.SOFT).encode(y),
            floors.mark_text(align="right", fontWeight=700, lineBreak=": ").encode(
                x=alt.value("width"), y=alt.Y("top:Q", axis=None), text="name:N"
            ),
            charts.flag(charts.at(real.sum("hits") / real.sum("rolls"), say("Our class"))),
            dots.chart()
            .mark_circle(color=charts.GLOW, stroke=charts.INK, strokeWidth=2, size=260, opacity=1)
            .encode(x, y),
        )
        columns = ["rolls", "most", "runs", "exact"] if with_curves else ["rolls", "most", "runs"]
        table = say.table(
            bars,
            *columns,
            rolls=say("Rolls in a run"),
            most=say("Hits, up to"),
            runs=say("Runs"),
            exact=say("Exact answer"),
        )
        sentence = when(speaks_of_ours, of_ours, when(students.made > 0, simulated, of_students))
        return lesson.figure(chart, say("Students scatter, classes huddle"), sentence, table, 310, left=10, bottom=58)

    return bad_classes, piles


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Beside the piles, the latest class sits at its desks. The blackboard pools its rolls.
    """)


@app.cell
def _(MINE, STUDENTS, is_bad, lesson, ours, piles, real, say, students):
    desks = when(ours.is_chosen, real, students.tail(STUDENTS).with_columns(rolls=MINE))
    fell, rolled = desks.sum("hits"), desks.sum("rolls")
    board = when(
        rolled > 0, [say("Hits: {hits} of {rolls}", hits=fell, rolls=rolled), "·", say.percent(fell / rolled, 1)], "?"
    )
    seated = desks.tail(40)
    run_classes = students.buttons(say("Classes of {students} students"))

    lesson.experiment(
        Stage(
            when(ours.is_chosen, say("Call out your hits"), say("Let whole classes roll")),
            ours.switch,
            lesson.drawing(
                "classroom",
                board=board,
                desks=seated,
                is_bad=is_bad(seated["hits"], seated["rolls"]),
                usual=MINE,
                seats=STUDENTS,
                key=students.made,
            ),
            when(ours.is_chosen, None, run_classes),
            picture=piles(with_curves=False),
        )
    )
    return (run_classes,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer
    """)


@app.cell
def _(
    CLASSES_PILE,
    STUDENTS_PILE,
    bad_classes,
    bad_mine,
    bad_ours,
    lesson,
    piles,
    run_classes,
    say,
    students,
):
    exactly = charts.at(
        bad_ours, say("Exact: {chance}", chance=f"{say.percent(bad_ours, 2)} ≈ 1/{round(1 / bad_ours)}")
    )

    lesson.exact(
        Stage(
            say("One class in {one_in} has a bad run"),
            show.results({STUDENTS_PILE: say.percent(bad_mine, 1), CLASSES_PILE: say.percent(bad_ours, 2)}),
            charts.gauge(
                say,
                say("The share of classes with a bad run"),
                bad_classes,
                students.made,
                lesson.predicted,
                exactly,
                sentence=say.share(bad_classes, students.made, 2),
            ),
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
def _(OURS, ways):
    SIZES = range(10, OURS + 1, 10)

    def usual(sizes):
        """For each number of rolls, the fewest and the most hits of the middle 95% of runs."""
        below = {rolls: list(accumulate(ways(rolls))) for rolls in sizes}
        ends = [
            (rolls, *(bisect_left(b, b[-1] * Fraction(tail, 40)) for tail in (1, 39))) for rolls, b in below.items()
        ]
        return pl.DataFrame(ends, ["rolls", "fewest", "most"], orient="row")

    usual(SIZES)
    return SIZES, usual


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    One chart shows both: its `height` is a share, or a surplus of hits. Seven classes roll through it. The bold one
    is the real class, if there is one.
    """)


@app.cell
def _(HIT, MINE, OURS, SIZES, grid, lesson, real, say, usual):
    def so_far(steps):
        return steps.with_columns(hits=steps["hits"].cum_sum(), rolls=steps["rolls"].cum_sum())

    def a_class(stride):
        steps = lesson.draw(grid, OURS).runs(stride, ["hit"])
        return steps.with_columns(hits=steps["hit"], rolls=stride)

    bold = so_far(when(real.count() > 0, real, a_class(stride=2)))
    others = Rows.stack(*(so_far(a_class(stride=10)).with_columns(line=line) for line in range(6)))
    size = lesson.setting("rolls", SIZES, start=MINE)
    usually = Rows.of(usual(SIZES))

    def funnel(height, y):
        """The band of usual runs, and the rows that it is drawn from."""
        rolls = usually["rolls"]
        band = usually.with_columns(
            low=height(usually["fewest"], rolls), high=height(usually["most"], rolls), y=height(HIT * rolls, rolls)
        )
        base = band.chart().encode(alt.X("rolls:Q", title=say("Rolls")).scale(domain=[0, OURS]).axis(tickCount=6))
        area = base.mark_area(color=charts.PALE, opacity=0.75, clip=True).encode(y="low:Q", y2="high:Q")
        return area + base.mark_line(color=charts.INK, strokeDash=[6, 4], strokeWidth=2).encode(y), band

    def classes_in_funnel(height, y, title, sentence):
        def lines(rows):
            return rows.with_columns(y=height(rows["hits"], rows["rolls"])).chart().encode(x="rolls:Q", y=y)

        background, band = funnel(height, y)
        legend = (
            real.head(1)
            .chart()
            .mark_text(text="━ " + say("Our class"), color=charts.WARM, fontWeight=700, align="right")
        )
        chart = alt.layer(
            background,
            lines(others).mark_line(color=charts.SOFT, strokeWidth=1.2, clip=True).encode(detail="line:N"),
            lines(bold).mark_line(color=charts.WARM, strokeWidth=4, clip=True),
            band.filter(rolls=size).chart().mark_rule(strokeWidth=6).encode(x="rolls:Q", y="low:Q", y2="high:Q"),
            legend.encode(x=alt.value("width"), y=alt.value(14)),
        )
        table = say.table(
            usually.join(bold, "rolls"),
            "rolls",
            "fewest",
            "most",
            "hits",
            rolls=say("Rolls in a run"),
            fewest=say("Usual hits: from"),
            most=say("Usual hits: to"),
            hits=say("Hits on the bold line"),
        )
        return lesson.figure(chart, title, sentence, table, 320, top=12, left=62, bottom=58, right=24)

    return classes_in_funnel, funnel, size, usually


@app.cell
def _(HIT, classes_in_funnel, lesson, say, size, usually):
    fewest, most = (usually.filter(rolls=size)[end].last() for end in ("fewest", "most"))
    at_size = say.knowing(n=size, low=fewest / size, high=most / size, spread=(most - fewest) / 2)
    share_axis = alt.Y("y:Q", title=None).scale(domain=[0.2, 0.9], nice=False, zero=False).axis(format="%", tickCount=7)
    surplus_axis = alt.Y("y:Q", title=None).scale(domain=[-30, 30], nice=False).axis(format="+d", tickCount=7)

    def share(hits, rolls):
        return hits / rolls

    def surplus(hits, rolls):
        return hits - HIT * rolls

    lesson.why(
        Stage(
            say("More rolls, less room for luck"),
            say(
                "Each line is a class, roll by roll. At any point, 95% of classes are inside the band. Four times the"
                " rolls makes it half as wide."
            ),
            show.slider(size, say("Rolls")),
            picture=classes_in_funnel(
                share,
                share_axis,
                say("The share of hits settles"),
                at_size(
                    "After {n} rolls, the share is usually from {low:.0%} to {high:.0%}: that is ±{spread:.0f} in hits."
                ),
            ),
        ),
        Stage(
            say("Yet luck never evens out"),
            say(
                "The same lines, counted in hits, drift ever further apart. Bad luck is not paid back. It is drowned "
                "in more rolls."
            ),
            show.slider(size, say("Rolls")),
            picture=classes_in_funnel(
                surplus,
                surplus_axis,
                say("Hits above or below the expected number"),
                at_size(
                    "After {n} rolls, hits are usually within ±{spread:.0f}: a share from {low:.0%} to {high:.0%}."
                ),
            ),
        ),
    )
    return share, share_axis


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
    of_prize = say.knowing(prize=PRIZE, few=FEW, many=MANY, wins_few=wins[FEW], wins_many=wins[MANY])

    def winners(answer):
        each = [
            crowd(say("Winners with {n} rolls", n=n), "yellow", round(100 * won) if answer else None)
            for n, won in wins.items()
        ]
        return lesson.drawing("crowds", each=each)

    lesson.exit_question(
        of_prize("You win a prize if at least {prize:.0%} of your rolls hit. How many rolls do you choose?"),
        {
            "right": (
                of_prize("{few} rolls"),
                of_prize(
                    "You need luck, and short runs have room for it: {wins_few:.1%} of them win, against "
                    "{wins_many:.1%} of the long ones."
                ),
            ),
            "many": (
                of_prize("{many} rolls"),
                of_prize(
                    "More rolls give more hits, but they pull the share towards {chance}, which is short of the "
                    "prize. Only {wins_many:.1%} of such runs win."
                ),
            ),
            "same": (
                say("It makes no difference"),
                of_prize(
                    "Each roll has the same chance, but short runs stray further than long ones. Which pile reached "
                    "as far as {prize:.0%}?"
                ),
            ),
        },
        picture=winners,
        split=0.5,
    )
    return (of_prize,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers
    """)


@app.cell
def _(MINE, SIZES, chance, grid, is_bad, lesson, say):
    length = lesson.setting("bench-rolls", SIZES, start=MINE)
    thousand = lesson.draw(grid, 1000 * length).runs(length, ["hit"]).tally("hit").sort("hit")
    tally = thousand.with_columns(share=thousand["hit"] / length, is_bad=is_bad(thousand["hit"], length))
    spikes = (
        tally.chart()
        .mark_rule(strokeWidth=4)
        .encode(
            alt.X("share:Q", title=say("Share of hits")).scale(domain=[0, 1]).axis(format="%", tickCount=5),
            alt.Y("count:Q", title=say("Runs")),
            alt.Color("is_bad:N").scale(domain=[False, True]).legend(None),
        )
    )
    bad_runs = say(
        "Bad runs: {share}. The exact chance is {exact:.2%}.",
        share=say.share(tally.filter(is_bad=True).sum("count"), 1000),
        exact=drawn_for(lambda rolls: chance(rolls, 0, rolls // 2), length),
    )

    lesson.workbench(
        say(
            "A thousand runs of the length that you choose. How long must a run be before bad ones are rarer than 1 "
            "in 20?"
        ),
        show.slider(length, say("Rolls in a run")),
        picture=lesson.figure(
            spikes,
            say("How a thousand runs turned out"),
            bad_runs,
            say.table(tally, "share", "count", count=say("Runs")),
            left=70,
            bottom=58,
        ),
    )


@app.cell
def _(
    MINE,
    OURS,
    funnel,
    grid,
    lesson,
    of_prize,
    say,
    share,
    share_axis,
    usual,
):
    def band_with(points):
        """For the worksheet: the band of usual shares, with some points on it."""
        marks = (
            Rows.of(points).chart().mark_circle(color=charts.INK, size=170, opacity=1).encode(x="rolls:Q", y=share_axis)
        )
        return lesson.figure(
            funnel(share, share_axis)[0] + marks,
            say("The share of hits settles"),
            height=320,
            top=12,
            left=62,
            bottom=58,
            right=24,
        )

    lesson.worksheet(
        lesson.load("worksheet.py").tasks, say=say, MINE=MINE, OURS=OURS, grid=grid, usual=usual, plot=band_with
    )
    lesson.read_plan("plan.toml", of_prize)


if __name__ == "__main__":
    app.run()
