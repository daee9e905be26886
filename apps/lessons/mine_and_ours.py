"""Lesson 2. My 20 rolls, our 600: a share of hits settles, inside a band that narrows."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from bisect import bisect_left
    from fractions import Fraction
    from itertools import accumulate, product
    from math import ceil, comb
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, draw, paper, runs, shared, show, with_intervals


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = Lesson("My 20 rolls, our 600", "You can be unlucky. Can a whole class?", number=2)
    lesson.use_class_dice()  # the teacher can put the real class's rolls in the place of simulated ones
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _():
    # THE DICE AND THE CLASS.
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    MINE, STUDENTS = 20, 30
    OURS = MINE * STUDENTS

    grid = pl.DataFrame(product(DIE, repeat=2), ["first", "second"], orient="row").with_columns(
        hit=pl.any_horizontal(pl.all().is_in(["red", "wild"]))
    )
    HIT = Fraction(grid["hit"].sum(), grid.height)
    is_bad = 2 * pl.col("hits") <= pl.col("rolls")  # a bad run: at most half of its rolls hit


    def scores(count, rolls, seed):
        """So many runs of so many rolls: a row for each, with its hits."""
        hits = draw(grid.select("hit"), count * rolls, seed)["hit"].to_numpy().reshape(count, rolls).sum(axis=1)
        return pl.DataFrame({"hits": hits}).with_columns(rolls=pl.lit(rolls, pl.Int64)).with_columns(is_bad=is_bad)
    return HIT, MINE, OURS, STUDENTS, grid, is_bad, scores


@app.cell
def _(HIT, MINE, OURS, STUDENTS, lesson):
    # THE ARITHMETIC: the binomial distribution, in whole numbers.
    def ways(rolls):
        """For each number of hits, in how many of the equally likely runs it happens."""
        hit, miss = HIT.numerator, HIT.denominator - HIT.numerator
        return [comb(rolls, hits) * hit**hits * miss ** (rolls - hits) for hits in range(rolls + 1)]


    @shared
    def chance(rolls, fewest, most):
        return Fraction(sum(ways(rolls)[fewest : most + 1]), HIT.denominator**rolls)


    @shared
    def usual(sizes):
        """For each number of rolls, the fewest and the most hits of the middle 95% of runs."""
        below = {rolls: list(accumulate(ways(rolls))) for rolls in sizes}
        ends = [(rolls, *(bisect_left(b, b[-1] * Fraction(tail, 40)) for tail in (1, 39))) for rolls, b in below.items()]
        return pl.DataFrame(ends, ["rolls", "fewest", "most"], orient="row")


    bad_mine, bad_ours = chance(MINE, 0, MINE // 2), chance(OURS, 0, OURS // 2)

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(
        mine=MINE, ours=OURS, students=STUDENTS, half=MINE // 2, chance=lesson.say.exactly(HIT),
        bad_mine=bad_mine, bad_ours=bad_ours, bad_students=round(100 * bad_mine), one_in=round(1 / bad_ours),
    )
    STUDENTS_PILE, CLASSES_PILE = say("Students: {n} rolls", n=MINE), say("Classes: {n} rolls", n=OURS)
    return CLASSES_PILE, STUDENTS_PILE, bad_mine, bad_ours, chance, say, usual, ways


@app.cell
def _(MINE, grid, lesson, say, scores):
    # THE QUESTION.
    lesson.setting("tries", range(1, 1000))
    rule = say("The bird falls with chance {chance}, so more than half of your rolls should hit. If half or fewer do, call it a bad run.")


    @lesson.question
    def question(now):
        tries = scores(now["tries"], MINE, now.seed + 2)
        score = say("Hits: {hits} of {rolls}", hits=tries["hits"][-1], rolls=MINE)
        return Stage(
            say("How unlucky can you get?"),
            rule,
            show.next_button(say("Roll another {mine}"), "tries"),
            runs.scores(tries.tail(8)),
            picture=[
                runs.throws(draw(grid, tries.height * MINE, now.seed + 2).tail(MINE), key=tries.height),
                show.caption(score, tries["is_bad"][-1] and show.mark(say("Bad run"))),
            ],
            status=score,
        )
    return (rule,)


@app.cell
def _(CLASSES_PILE, STUDENTS_PILE, bad_mine, bad_ours, lesson, rule, say):
    # THE PREDICTION.
    def crowd(heading, bird, count):
        return heading, bird, count, say("{count} in 100", count="?" if count is None else count)


    @lesson.prediction(
        say("How many classes in 100 have a bad run?"),
        more=say("About {bad_students} students in 100 do. Now {students} students pool all their rolls."),
        unit="/100", answer=100 * bad_ours, told=rule, ranges=[0, 2, 10, 20, 35, 50],
    )
    def prediction(now):
        return runs.crowds(crowd(STUDENTS_PILE, "blue", round(100 * bad_mine)), crowd(CLASSES_PILE, "purple", now.guess))
    return (crowd,)


@app.cell
def _(CLASSES_PILE, HIT, STUDENTS_PILE, lesson, say, ways):
    # THE PILES: a histogram of students' shares of hits, over one of whole classes'.
    @shared
    def exact_bars(rolls, width):
        """Each bar holds `width` numbers of hits, up to its `most`."""
        each, total = ways(rolls), HIT.denominator**rolls
        bars = [(most, sum(each[max(0, most - width + 1) : most + 1]) / total) for most in range(0, rolls + 1, width)]
        return pl.DataFrame(bars, ["most", "exact"], orient="row")


    def pile(scored, rolls, width, floor):
        """The bars of some runs, and the exact curve, both scaled to stand on a floor and be at most 1 high."""
        counts = scored.group_by(most=(pl.col("hits") + width - 1) // width * width).len("runs")
        middle, expected = (pl.col("most") - (width - 1) / 2) / rolls, pl.col("exact") * (scored.height or 100)
        tallest = pl.max_horizontal(pl.col("runs").max(), expected.max(), 6) * 1.15
        return exact_bars(rolls, width).join(counts, "most", "left", maintain_order="left").fill_null(0).with_columns(
            rolls=rolls, is_bad=2 * pl.col("most") <= rolls,
            left=middle - 0.46 * width / rolls, middle=middle, right=middle + 0.46 * width / rolls,
            floor=floor, top=floor + pl.col("runs") / tallest, curve=floor + expected / tallest,
        )


    @lesson.chart(height=310, left=10, bottom=58)
    def piles():
        x = alt.X("left:Q", scale=alt.Scale(domain=[0.1, 1], nice=False), axis=alt.Axis(format="%", values=[0.25, 0.5, 0.75, 1]), title=say("Share of hits"))
        y = alt.Y("floor:Q", scale=alt.Scale(domain=[0, 2.25], nice=False), axis=None)
        colour = alt.Color("is_bad:N", scale=alt.Scale(domain=[False, True], range=[charts.ACCENT, charts.WARM]), legend=None)
        zone = alt.Chart(alt.InlineData([{"left": 0.1, "right": 0.5}]))
        floors = alt.Chart(alt.InlineData([{"floor": 1.15, "top": 2.1, "name": STUDENTS_PILE}, {"floor": 0, "top": 0.95, "name": CLASSES_PILE}]))
        return alt.layer(
            zone.mark_rect(color=charts.WARM, opacity=0.12).encode(x, x2="right:Q"),
            zone.mark_text(text=say("Bad run"), color=charts.WARM, fontWeight=700, align="left", dx=6).encode(x, y=alt.value(16)),
            charts.rows("bars").mark_rect(clip=True).encode(x, y, colour, x2="right:Q", y2="top:Q"),
            charts.rows("exact").mark_line(color=charts.INK, clip=True, interpolate="monotone").encode(x="middle:Q", y=alt.Y("curve:Q", axis=None), detail="rolls:N"),
            floors.mark_rule(color=charts.SOFT).encode(y),
            floors.mark_text(align="right", fontWeight=700, lineBreak=": ").encode(x=alt.value("width"), y=alt.Y("top:Q", axis=None), text="name:N"),
            charts.flag("ours"),
            charts.rows("dots").mark_circle(color=charts.GLOW, stroke=charts.INK, strokeWidth=2, size=260, opacity=1).encode(x, y),
        )
    return pile, piles


@app.cell
def _(MINE, OURS, STUDENTS, is_bad, lesson, pile, piles, say, scores):
    # THE EXPERIMENT. A trial is a whole class. The real class's students stay on the chart as dots.
    def real_class(now):
        return pl.DataFrame(now.ours.scores, {"hits": pl.Int64, "rolls": pl.Int64}, orient="row").with_columns(is_bad=is_bad)


    def simulated(now):
        """The runs of all the students so far, and of their classes."""
        students = scores(now.trials * STUDENTS, MINE, now.seed)
        classes = pl.DataFrame({"hits": students["hits"].to_numpy().reshape(-1, STUDENTS).sum(axis=1)})
        return students, classes.with_columns(rolls=OURS).with_columns(is_bad=is_bad)


    def both_piles(students, classes, now):
        bars = pl.concat([pile(students, MINE, 1, 1.15), pile(classes, OURS, 6, 0.0)]).filter((pl.col("runs") > 0) | (pl.col("exact") > 1e-5))
        real = real_class(now)
        fell, rolled, unlucky = real.sum().row(0)
        dots = real.select(left=((pl.col("hits") / pl.col("rolls") * MINE).round() / MINE).clip(lower_bound=0.1))
        place = pl.int_range(pl.len()).over("left") + 0.55
        sentence = say.share(students["is_bad"].sum(), students.height)
        if real.height and (now.is_real or not now.trials):
            sentence = say("Our bad runs: {bad} of {all}. Together we hit {share}.", bad=unlucky, all=real.height, share=say.share(fell, rolled))
        elif now.trials:
            sentence = say("Classes with a bad run: {bad} of {classes}. Students: {of_students}.", bad=classes["is_bad"].sum(), classes=now.trials, of_students=sentence)
        table = bars.select("rolls", "most", "runs", *(["exact"] if now.is_answered else []))
        return piles(
            say("Students scatter, classes huddle"),
            sentence,
            say.table(table, rolls=say("Rolls in a run"), most=say("Hits, up to"), runs=say("Runs"), exact=say("Exact answer")),
            bars=bars,
            exact=bars if now.is_answered else [],
            ours=charts.at(fell / rolled if rolled else None, say("Our class")),
            dots=dots.with_columns(place=place).select("left", floor=1.15 + pl.col("place") / pl.max_horizontal(pl.col("place").max(), 7)),
        )


    run_classes = show.run_buttons(say("Classes of {students} students"))


    @lesson.experiment(batches=[1, 10, 100, 1000], most=3000)
    def experiment(now):
        students, classes = simulated(now)
        desks = real_class(now) if now.is_real else students.tail(STUDENTS)
        fell, rolled, _ = desks.sum().row(0)
        type_here = say("Type each number, then Enter") if now.is_real else ""
        board = say("Hits: {hits} of {rolls}", hits=fell, rolls=rolled) + f" · {say.percent(fell / rolled, 1)}" if rolled else type_here or "?"
        return Stage(
            say("Call out your hits") if now.is_real else say("Let whole classes roll"),
            show.class_switch(),
            runs.classroom(desks.tail(39), board, STUDENTS, MINE, type_here),
            run_classes,
            picture=both_piles(students, classes, now),
        )
    return both_piles, real_class, run_classes, simulated


@app.cell
def _(CLASSES_PILE, STUDENTS_PILE, bad_mine, bad_ours, both_piles, lesson, run_classes, say, simulated):
    # THE EXACT ANSWER.
    @lesson.chart(height=34, top=50)
    def gauge():
        x = alt.X("share:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], title=None))
        track = alt.Chart(alt.InlineData([{"share": 1}])).mark_bar(color=charts.LINE, opacity=0.5, size=34).encode(x)
        interval = charts.rows("so_far").mark_rule(color=charts.ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q")
        dot = charts.rows("so_far").mark_circle(color=charts.ACCENT, size=330, opacity=1).encode(x)
        return alt.layer(track, interval, dot, charts.flag("guess"), charts.flag("exact", rise=38))


    @lesson.exact
    def exact_answer(now):
        students, classes = simulated(now)
        bad = classes["is_bad"].sum()
        so_far = with_intervals(pl.DataFrame({"trials": [now.trials], "bad": [bad]}), "bad", "trials")
        exactly = say("Exact: {chance}", chance=f"{say.percent(bad_ours, 2)} ≈ 1/{round(1 / bad_ours)}")
        return Stage(
            say("One class in {one_in} has a bad run"),
            show.results({STUDENTS_PILE: say.percent(bad_mine, 1), CLASSES_PILE: say.percent(bad_ours, 2)}),
            gauge(say("The share of classes with a bad run"), say.share(bad, now.trials, 2), say.table(so_far, bad=say("Bad run")), so_far=so_far, guess=now.predicted, exact=charts.at(bad_ours, exactly)),
            run_classes,
            picture=both_piles(students, classes, now),
            split=0.5,
        )
    return


@app.cell
def _(HIT, MINE, OURS, lesson, real_class, say, scores, usual):
    # WHY. The same runs, seen as a share of hits and then as a surplus of hits.
    SIZES = range(10, OURS + 1, 10)
    lesson.setting("rolls", SIZES, start=MINE)


    @lesson.chart(height=320, top=12, left=62, bottom=58, right=24)
    def funnel(in_hits):
        x = alt.X("rolls:Q", scale=alt.Scale(domain=[0, OURS]), title=say("Rolls"), axis={"tickCount": 6})
        y = alt.Y("y:Q", scale=alt.Scale(domain=[-30, 30] if in_hits else [0.2, 0.9], nice=False, zero=False), axis=alt.Axis(format="+d" if in_hits else "%", tickCount=7), title=None)
        return alt.layer(
            charts.rows("band").mark_area(color=charts.PALE, opacity=0.75, clip=True).encode(x, y="low:Q", y2="high:Q"),
            charts.rows("band").mark_line(color=charts.INK, strokeDash=[6, 4], strokeWidth=2).encode(x, y),
            charts.rows("others").mark_line(color=charts.SOFT, strokeWidth=1.2, clip=True).encode(x, y, detail="line:N"),
            charts.rows("bold").mark_line(color=charts.WARM, strokeWidth=4, clip=True).encode(x, y),
            charts.rows("span").mark_rule(strokeWidth=6).encode(x, y="low:Q", y2="high:Q"),
            charts.rows("points").mark_circle(color=charts.INK, size=170, opacity=1).encode(x, y),
            charts.rows("ours").mark_text(text="━ " + say("Our class"), color=charts.WARM, fontWeight=700, align="right").encode(x=alt.value("width"), y=alt.value(14)),
        )


    def height(hits, in_hits):
        return hits - float(HIT) * pl.col("rolls") if in_hits else hits / pl.col("rolls")


    def band(in_hits):
        expected = float(HIT) * pl.col("rolls")
        return usual(SIZES).with_columns(low=height(pl.col("fewest"), in_hits), high=height(pl.col("most"), in_hits), y=height(expected, in_hits))


    def explained(now, in_hits, heading, text, title, sentence):
        def running(steps):
            return steps.select(pl.col("hits", "rolls").cum_sum()).filter(pl.col("rolls") <= OURS).with_columns(y=height(pl.col("hits"), in_hits))

        real, size = real_class(now), now["rolls"]
        bold = running(real if real.height else scores(max(1, now.trials) * OURS // 2, 2, now.seed).tail(OURS // 2))
        others = scores(6 * OURS // 10, 10, now.seed + 1).iter_slices(OURS // 10)
        _, fewest, most = usual(SIZES).filter(rolls=size).row(0)
        table = usual(SIZES).join(bold.drop("y"), "rolls", "left", maintain_order="left")
        chart = funnel(
            title,
            sentence(n=size, low=fewest / size, high=most / size, spread=(most - fewest) / 2),
            say.table(table, rolls=say("Rolls in a run"), fewest=say("Usual hits: from"), most=say("Usual hits: to"), hits=say("Hits on the bold line")),
            in_hits=in_hits, band=band(in_hits), span=band(in_hits).filter(rolls=size), points=[],
            bold=bold, ours=bold.tail(1 if real.height else 0),
            others=pl.concat(running(steps).with_columns(line=line) for line, steps in enumerate(others)),
        )
        return Stage(heading, text, show.slider("rolls", say("Rolls")), picture=chart)


    def share_settles(now):
        return explained(
            now, False,
            say("More rolls, less room for luck"),
            say("Each line is a class, roll by roll. At any point, 95% of classes are inside the band. Four times the rolls makes it half as wide."),
            say("The share of hits settles"),
            lambda **usually: say("After {n} rolls, the share is usually from {low:.0%} to {high:.0%}: that is ±{spread:.0f} in hits.", **usually),
        )


    def hits_drift(now):
        return explained(
            now, True,
            say("Yet luck never evens out"),
            say("The same lines, counted in hits, drift ever further apart. Bad luck is not paid back. It is drowned in more rolls."),
            say("Hits above or below the expected number"),
            lambda **usually: say("After {n} rolls, hits are usually within ±{spread:.0f}: a share from {low:.0%} to {high:.0%}.", **usually),
        )


    lesson.why(share_settles, hits_drift)
    return SIZES, band, funnel


@app.cell
def _(chance, crowd, lesson, say):
    # THE EXIT QUESTION.
    PRIZE, FEW, MANY = Fraction(7, 10), 10, 100
    wins = {rolls: chance(rolls, ceil(PRIZE * rolls), rolls) for rolls in (FEW, MANY)}
    prize_say = say.knowing(prize=PRIZE, few=FEW, many=MANY, wins_few=wins[FEW], wins_many=wins[MANY])


    @lesson.exit_question(
        prize_say("You win a prize if at least {prize:.0%} of your rolls hit. How many rolls do you choose?"),
        {
            "right": (prize_say("{few} rolls"), prize_say("You need luck, and short runs have room for it: {wins_few:.1%} of them win, against {wins_many:.1%} of the long ones.")),
            "many": (prize_say("{many} rolls"), prize_say("More rolls give more hits, but they pull the share towards {chance}, which is short of the prize. Only {wins_many:.1%} of such runs win.")),
            "same": (say("It makes no difference"), prize_say("Each roll has the same chance, but short runs stray further than long ones. Which pile reached as far as {prize:.0%}?")),
        },
        split=0.5,
    )
    def exit_question(now):
        return runs.crowds(*(crowd(say("Winners with {n} rolls", n=rolls), "yellow", round(100 * won) if now.answer else None) for rolls, won in wins.items()))
    return (prize_say,)


@app.cell
def _(MINE, OURS, SIZES, band, funnel, grid, lesson, say, usual):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    def reports(seed):
        """One share, reported from three numbers of rolls. No point is so near the band's edge that it needs a ruler."""
        random = Random(seed)
        for _ in range(100):
            percent, sizes = random.choice([40, 45, 65, 70]), (MINE, random.choice([40, 60]), random.choice([300, 400, 500]))
            found = usual(sizes).with_columns(hits=pl.col("rolls") * percent // 100)
            to_edge = pl.min_horizontal((pl.col("hits") - pl.col("fewest", "most")).abs()) / pl.col("rolls")
            if found.select(to_edge.min()).item() >= 0.02:
                break
        return found.with_columns(y=pl.col("hits") / pl.col("rolls"), is_usual=pl.col("hits").is_between("fewest", "most"))


    @lesson.worksheet
    def worksheet(seed):
        sample, reported = draw(grid, OURS, seed)["hit"], reports(seed)
        pooled = {rolls: sample.head(rolls).sum() for rolls in (MINE, 5 * MINE, OURS)}

        def plot(points):
            title = say("The share of hits settles")
            return funnel(title, "", usual(SIZES), in_hits=False, band=band(False), points=points, span=[], bold=[], others=[], ours=[])

        def report(row):
            verdict = say("usual") if row["is_usual"] else say("suspicious")
            return say("Hits: {hits} of {rolls}", **row), [paper.blank(say.percent(row["y"])), paper.blank(verdict)]

        return [
            paper.task([say("A roll hits with chance {chance}. In a “bad run”, at most half of the rolls hit. About {bad_students} students in 100 have one in {mine} rolls. How many classes in 100 have one in {ours} rolls?"), paper.blank()], stage="predict"),
            paper.task(
                say("Copy your {mine} rolls from lesson 1, or roll anew: ✓ if either die shows the red bird or the star (1 or 6). Then pool them."),
                paper.boxes(sample.head(MINE)),
                paper.table(
                    ["", say("Me"), say("Five of us"), say("The class")],
                    [say("Rolls"), *map(paper.answer, pooled)],
                    [say("Hits"), *map(paper.answer, pooled.values())],
                    [say("Share"), *(paper.answer(say.percent(hits / rolls)) for rolls, hits in pooled.items())],
                ),
                [paper.note(say("An example: each student's rolls will differ."))],
                stage="experiment",
            ),
            paper.task(
                say("With fair dice, 95% of runs lie in the band. Find the share in each report, and plot it. Is it usual, or suspicious?"),
                paper.beside(paper.answer(plot(reported), otherwise=plot([])), *(line for row in reported.to_dicts() for line in report(row))),
            ),
            paper.task(say("How can one share be usual in one report, and suspicious in another?"), paper.lines(say("In a short run a few lucky rolls move the share far. In a long run they are drowned, so the band is narrow.")), stage="why"),
        ]
    return


@app.cell
def _(lesson, prize_say, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students see that the share of hits in a short run strays far from the chance, and that in a long run it stays close."),
        question=(3, say("Students take out their {mine} rolls from lesson 1. Say: “Stand up if you had {half} hits or fewer.” Count them, and ask: “Are their dice broken?”")),
        predict=(3, say("Say: “The dice are the same, and half is still half.” Most will guess near {bad_students}. Have everyone write a number first.")),
        experiment=(5, say("Press “Our class”, and type each student's hits as they call them out. Then run one simulated class, and ten more. Ask: “Every class has unlucky students. Why is the class not unlucky?” Run 1,000: your students stay on the chart as yellow dots.")),
        exact=(3, say("The black curves are exact. A bad run has chance {bad_mine:.1%} in {mine} rolls, and {bad_ours:.2%} in {ours}. Ask: “What would you think of our dice if the whole class had one?”")),
        why=(5, say("Slide from {mine} rolls to 80, and to 320. Ask where the band leaves 50% behind. Before step 2, ask: “Does the number of hits settle too?”")),
        exit=(3, prize_say("Take a vote, and ask one student of each opinion for a reason. The short run is the better bet: {wins_few:.1%} against {wins_many:.1%}.")),
        mistakes=[
            say("Expecting small samples to look like large ones. Point at the width of the two piles."),
            say("Thinking that later hits make up for early misses. The second step of “Why” shows that they do not, and lesson 3 tests it."),
            say("Blaming the dice for one odd run. In a class of {students}, one or two students usually fall outside the band."),
        ],
        standards=["7.SP.C.6", "7.SP.C.7"],
    )
    return


@app.cell
def _(MINE, SIZES, bench_seed, lesson, say):
    # THE WORKBENCH opens with the exact answer, on the class's own seed. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("A thousand runs of the length that you choose. How long must a run be before bad ones are rarer than 1 in 20?"))
    length = bench.slider("rolls", say("Rolls in a run"), SIZES, start=MINE)
    bench
    return bench, length


@app.cell
def _(bench, bench_seed, chance, length, say, scores):
    thousand = scores(1000, length.value, bench_seed())
    tally = thousand.group_by("is_bad", share=pl.col("hits") / pl.col("rolls")).len("runs").sort("share")
    bench.show(
        alt.Chart(tally).mark_rule(strokeWidth=4).encode(
            x=alt.X("share", title=say("Share of hits"), scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", tickCount=5)),
            y=alt.Y("runs", title=say("Runs")),
            color=alt.Color("is_bad", legend=None, scale=alt.Scale(domain=[False, True])),
        ),
        say("How a thousand runs turned out"),
        say("Bad runs: {share}. The exact chance is {exact:.2%}.", share=say.share(thousand["is_bad"].sum(), 1000), exact=chance(length.value, 0, length.value // 2)),
        say.table(tally.drop("is_bad"), runs=say("Runs")),
    )
    return


if __name__ == "__main__":
    app.run()
