"""Lesson 1. Two dice, one bird: count the equally likely rolls, and see why 2/6 + 2/6 is too much."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import combinations_with_replacement, product
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, dice, draw, paper, show, with_intervals


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = Lesson("Two dice, one bird", "Two tries at once. How much does the second die help?", number=1)
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _():
    # THE DICE. Everything below follows from these two lines.
    # Try DICE = 3. Or make "white" a second "wild". Or take an ordinary die: DIE = [1, 2, 3, 4, 5, 6].
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    DICE = 2
    return DICE, DIE


@app.cell
def _(DICE, DIE, lesson):
    # THE ARITHMETIC. List every roll, each as likely as any other, and count those that hit.
    BIRD, WILD = DIE[0], DIE[-1]
    names = list(dice.DIE_COLUMNS[:DICE])  # "first", "second", …


    def shows(*faces):
        """For each die: does it show one of these faces?"""
        return [pl.col(name).is_in(faces) for name in names]


    each_hits = shows(BIRD, WILD)
    grid = pl.DataFrame(product(DIE, repeat=DICE), names, orient="row").with_columns(hit=pl.any_horizontal(each_hits))


    def count(condition):
        """In how many rolls does it hold?"""
        return grid.filter(condition).height


    hits, good = count("hit"), sum(face in (BIRD, WILD) for face in DIE)
    exact = Fraction(hits, grid.height)
    stripe = count(each_hits[0])  # the rolls in which the first die hits

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(
        n=DICE, all=grid.height, hits=hits, chance=lesson.say.exactly(exact), good=good, sides=len(DIE),
        stripe=stripe, added=DICE * stripe, one_share=stripe / grid.height, added_share=DICE * stripe / grid.height,
        naive_sum=" + ".join([f"{good}/{len(DIE)}"] * DICE),
        bird=lesson.say.name("die", BIRD), wild=lesson.say.name("die", WILD),
    )
    return BIRD, WILD, count, each_hits, exact, good, grid, hits, names, say, shows, stripe


@app.cell
def _(BIRD, DIE, WILD, lesson, names, say):
    # THE QUESTION. The class learns the rule by turning the dice by hand. Each die's face is kept in the address.
    for _place, _name in enumerate(names, 1):
        lesson.setting(_name, DIE, start=DIE[_place % len(DIE)])

    rule = say("You roll {n} die. The bird falls if it shows {bird} or {wild}.", "You roll {n} dice. The bird falls if any of them shows {bird} or {wild}.")


    @lesson.question
    def question(now):
        in_hand = {name: now[name] for name in names}
        falls = BIRD in in_hand.values() or WILD in in_hand.values()
        verdict = say("It falls!") if falls else say("It stands.")
        return Stage(
            say("How often does the red bird fall?") if BIRD == "red" else say("How often does the bird fall?"),
            rule,
            dice.faces(DIE, good=[BIRD, WILD]),
            show.hint(say("Tap the big dice to turn them. Make it fall!")),
            picture=dice.dice_in_hand(in_hand, BIRD, falls, verdict),
            status=verdict,
        )
    return (rule,)


@app.cell
def _(BIRD, exact, lesson, rule, say):
    # THE PREDICTION. Nothing further opens until it is locked in. On phones, a class votes for one of the ranges.
    @lesson.prediction(say("In 100 rolls, how many times will it fall?"), unit="/100", answer=100 * exact, told=rule, ranges=[0, 25, 40, 53, 61, 75])
    def prediction(now):
        return dice.hundred(BIRD, now.guess or 0, say("Fallen birds, out of 100: {n}", n=now.guess or 0))
    return


@app.cell
def _(exact, lesson, say):
    # THE CHART. It is built once, over named rows, and each press only sends it new rows.
    @lesson.chart(height=34, top=50)
    def gauge():
        x = alt.X("share:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], title=None))
        track = alt.Chart(alt.InlineData([{"share": 1}])).mark_bar(color=charts.LINE, opacity=0.5, size=34).encode(x)
        so_far = charts.rows("so_far")
        return alt.layer(
            track,
            so_far.mark_bar(color=charts.PALE, size=34).encode(x),
            so_far.mark_rule(color=charts.ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q"),
            so_far.mark_circle(color=charts.ACCENT, size=330, opacity=1).encode(x),
            charts.flag("guess"),
            charts.flag("exact", rise=38),
        )


    def share_of_hits(rolls, now):
        fell = rolls["hit"].sum()
        so_far = with_intervals(pl.DataFrame({"rolls": [rolls.height], "hits": [fell]}))
        share = say.share(fell, rolls.height)
        return gauge(
            say("The share of rolls that knock out the bird"),
            say("It fell in {fell} of {rolls}: {share}.", fell=fell, rolls=rolls.height, share=share) if now.trials else share,
            say.table(so_far),
            so_far=so_far,
            guess=now.predicted,
            exact=charts.at(exact if now.is_answered else None, say("Exact: {chance}")),
        )
    return (share_of_hits,)


@app.cell
def _(BIRD, DIE, grid, lesson, say, share_of_hits):
    # THE EXPERIMENT. A roll is a row of the grid, drawn at random.
    @lesson.experiment(batches=[1, 10, 100, 1000], most=20_000)
    def experiment(now):
        rolls = draw(grid, now.trials, now.seed)
        return Stage(
            say("Roll, and watch the heaps grow"),
            dice.last_roll(rolls, BIRD, idle=DIE[1:] + DIE),
            show.run_buttons(say("Roll the dice")),
            picture=[dice.heaps(rolls, now.before, say("Falls"), say("Stands")), share_of_hits(rolls, now)],
        )
    return


@app.cell
def _(exact, grid, hits, lesson, say, share_of_hits):
    # THE EXACT ANSWER, with the class's own rolls counted into the grid.
    @lesson.exact
    def exact_answer(now):
        rolls = draw(grid.with_row_index("cell"), now.trials, now.seed)
        times = dict(rolls["cell"].value_counts().rows())
        return Stage(
            say("Of {all} equally likely rolls, {hits} knock it out"),
            show.formula(show.fraction(hits, grid.height), "=", say.exactly(exact)),
            share_of_hits(rolls, now),
            show.run_buttons(say("Roll on: each cell counts how often it came up.")),
            picture=dice.grid(grid, hit="hit", counts=[times.get(cell, 0) for cell in range(grid.height)] if times else None),
            split=6 / 11,
        )
    return


@app.cell
def _(DICE, DIE, WILD, count, each_hits, good, grid, hits, lesson, names, say, shows, stripe):
    # WHY, in six steps. Adding the dice's hits counts some rolls more than once.
    overlap = pl.sum_horizontal(each_hits) > 1
    extra = DICE * stripe - hits
    bad = len(DIE) - good

    # The game's other card, the 2×, falls to a double or to a wild.
    double = pl.concat_list(names).list.n_unique() < DICE
    double_or_wild = double | pl.any_horizontal(shows(WILD))
    doubles, double_hits = count(double), count(double_or_wild)

    overlap_explained = say("In {twice} rolls more than one die hits, but the bird falls only once. Take away the {extra} extra counts, and {hits} of {all} are left.", twice=count(overlap), extra=extra)


    def step(heading, text, *formula, **marks):
        return Stage(heading, text, show.formula(*formula), picture=dice.grid(grid, **marks), split=0.5)


    def between(sign, terms):
        return [part for term in terms for part in (sign, term)][1:]


    lesson.why(
        step(
            say("The first die hits in {stripe} rolls"),
            say("It has {good} good faces, and each is a whole row: nothing else in the roll matters."),
            dice.die_mark("first"), show.fraction(good, len(DIE)), "=", show.fraction(stripe, grid.height),
            by_die=each_hits[:1],
        ),
        step(
            say("Each die hits in {stripe}. Is that {added}?"),
            say("{naive_sum} would be {added_share:.0%}. But count the cells that have a mark."),
            between("+", [[dice.die_mark(name), stripe] for name in names]), f"= {DICE * stripe} ?",
            by_die=each_hits,
        ),
        step(
            say("The corners were counted twice") if DICE == 2 and good == 2 else say("The overlap was counted too often"),
            overlap_explained,
            between("+", [stripe] * DICE), show.mark(f"− {extra}"), f"= {hits}",
            by_die=each_hits, twice=overlap,
        ),
        step(
            say("A shortcut: count the misses"),
            say("The bird stands only if every die misses: that is {product} = {misses} cells. All the rest are hits.", product=" × ".join([str(bad)] * DICE), misses=bad**DICE),
            "1 −", between("×", [show.fraction(bad, len(DIE))] * DICE), "=", show.fraction(hits, grid.height),
            miss=~pl.col("hit"),
        ),
        step(
            say("A 2× card needs a double. Much harder?"),
            say("{doubles} of the rolls have a double. But a wild on any die knocks it out too. Which cells does that add?", doubles=doubles),
            dice.card("2x"), f"{doubles} + ?",
            hit=double,
        ),
        step(
            say("With the wilds: {double_hits} rolls against {hits}", double_hits=double_hits),
            say("The wilds add {more} rolls. A 2× falls with chance {double_hits}/{all} = {double_chance}.", more=double_hits - doubles, double_hits=double_hits, double_chance=say.exactly(Fraction(double_hits, grid.height))),
            dice.card("2x"), f"{doubles} + {double_hits - doubles} = {double_hits}",
            hit=double_or_wild,
        ),
    )
    return double_or_wild, overlap_explained


@app.cell
def _(DICE, DIE, WILD, count, grid, lesson, say, shows):
    # THE EXIT QUESTION. Each wrong answer is a real mistake, and the grid shows what it counted.
    each_wild = shows(WILD)
    wilds, wild_stripe = count(pl.any_horizontal(each_wild)), count(each_wild[0])
    unordered = list(combinations_with_replacement(DIE, DICE))
    out_of_order = [sorted(roll) != list(roll) for roll in product(range(len(DIE)), repeat=DICE)]
    counted = {
        "": {},
        "both": {"hit": pl.all_horizontal(each_wild)},
        "one": {"by_die": each_wild[:1]},
        "unordered": {"void": pl.Series(out_of_order)},
        "right": {"hit": pl.any_horizontal(each_wild)},
        "add": {"by_die": each_wild, "twice": pl.sum_horizontal(each_wild) > 1},
    }
    working = " + ".join([str(wild_stripe)] * DICE) + f" − {DICE * wild_stripe - wilds} = {wilds}"


    @lesson.exit_question(
        say("You roll all the dice. What is the chance that at least one shows {wild}?"),
        {
            "both": (f"{count(pl.all_horizontal(each_wild))}/{grid.height}", say("That is the chance of it on every die. One is enough, and it can be on any.")),
            "one": (f"{wild_stripe}/{grid.height}", say("That is the first die alone. The second die gives another chance: where are its cells?")),
            "unordered": (f"{sum(WILD in roll for roll in unordered)}/{len(unordered)}", say("You counted the same faces in another order as one roll. They are different cells, so your {kinds} kinds of roll are not equally likely.", kinds=len(unordered))),
            "right": (f"{wilds}/{grid.height}", say("Rows and columns share cells, which count only once: {working}. The chance is {wild_chance}.", working=working, wild_chance=say.exactly(Fraction(wilds, grid.height)))),
            "add": (f"{DICE * wild_stripe}/{grid.height}", say("You added the dice's chances, which counts some rolls more than once. By that method, {many} dice would give more than 100%.", many=len(DIE) // DIE.count(WILD) + 1)),
        },
    )
    def exit_question(now):
        return dice.grid(grid, **counted[now.answer])
    return (wilds,)


@app.cell
def _(BIRD, DIE, count, double_or_wild, grid, lesson, overlap_explained, rule, say):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    def to_shade(card, falls):
        shaded = paper.answer(dice.grid(grid, hit=falls), otherwise=dice.grid(grid))
        chance = say.exactly(Fraction(count(falls), grid.height))
        return paper.beside(shaded, dice.card(card), [paper.blank(count(falls))], say("of {all}"), [paper.blank(chance)])


    @lesson.worksheet
    def worksheet(seed):
        random, sample = Random(seed), draw(grid, 20, seed)["hit"]
        bird, sides, good = random.choice([face for face in DIE if face != DIE[-1]]), random.choice([8, 10, 12, 20]), random.choice([2, 3, 4])
        many = grid.height * random.randrange(5, 26, 5)
        bird_hits = count(pl.any_horizontal(pl.exclude("hit").is_in([bird, DIE[-1]])))
        return [
            paper.task([rule, say("In 100 rolls, how many times will it fall?"), paper.blank()], dice.ordinary_dice(DIE), stage="predict"),
            paper.task(
                say("Roll the dice {rolls} times. Mark each hit ✓ and each miss ✕.", rolls=len(sample)),
                paper.boxes(sample),
                [say("Hits") + ":", paper.blank(sample.sum()), say("Share") + ":", paper.blank(say.percent(sample.mean())), paper.note(say("An example: each student's rolls will differ."))],
                stage="experiment",
            ),
            paper.task(
                say("Shade the rolls that knock out each card, count them, and give the chance. A 2× falls to a double, or if any die shows {wild}."),
                paper.columns(to_shade(BIRD, pl.col("hit")), to_shade("2x", double_or_wild)),
                stage="exact",
            ),
            paper.task(say("Bo says: “Each die hits with chance {good}/{sides}, so together they hit with chance {naive_sum}.” What has he missed?"), paper.lines(overlap_explained), stage="why"),
            paper.task([say("About how many of {n} rolls will knock out the {card:acc}?", n=many, card=say.name("card", bird)), paper.blank(f"{many} × {bird_hits}/{grid.height} = {many * bird_hits // grid.height}")]),
            paper.task(
                say("Two other dice have {sides} faces each, and {good} faces of each are good. What is the chance of at least one good face?", sides=sides, good=good),
                paper.lines(f"({sides * good} + {sides * good} − {good**2}) / {sides**2} = {2 * sides * good - good**2}/{sides**2}", 1),
            ),
        ]
    return


@app.cell
def _(DICE, hits, lesson, say, stripe, wilds):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students list the equally likely outcomes of two dice, find a chance by counting, and see why chances that overlap cannot simply be added."),
        question=(2, say("Let a student turn the dice until the bird falls. Ask: “Find me another way. And one where it stands.” Nobody needs to know the game.")),
        predict=(3, say("Everyone writes a number on the worksheet, alone. Ask for the reasons behind {one_share:.0%} and {added_share:.0%}, and judge neither. Lock in the most popular guess.")),
        experiment=(6, say("Students roll real dice 20 times and keep their tallies for lesson 2. Then roll 1, 10 and 1,000 on the screen. Ask after each: “Could our prediction still be right?” The dark line shows which chances still fit the rolls.")),
        exact=(3, say("Before you turn the page, students shade the first grid. Then say: “Every cell comes up about equally often, so we can count instead of rolling.” The chance is {hits}/{all} = {chance}.")),
        why=(6, say("Stop at step 2 and ask: “Adding makes {added}, yet we counted {hits}. Where did {extra} go?” Stop again at step 5, while students shade the grid for the 2× card.", extra=DICE * stripe - hits)),
        exit=(3, say("Take a vote. Press the most popular wrong answer first: the grid shows what it counted. The right one is {wilds}/{all}.", wilds=wilds)),
        mistakes=[
            say("Adding chances that overlap gives {added_share:.0%}. Ask what four dice would give by that method."),
            say("Counting one die only gives {one_share:.0%}. Ask whether a second die can fail to help."),
            say("Treating red + blue and blue + red as one roll. Use dice of two colours."),
            say("“It falls or it does not, so 50%.” Ask the same about a wild on every die."),
        ],
        standards=["7.SP.C.5", "7.SP.C.8", "HSS-CP.B.7"],
    )
    return


@app.cell
def _(DIE, WILD, bench_seed, lesson, say):
    # THE WORKBENCH opens with the exact answer, on the class's own dice. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("Are all {all} rolls really equally likely? Try 36 rolls, then 36,000. Then try another card."))
    card = bench.dropdown("card", say("Card"), {name: say.name("card", name) for name in [*DIE, "2x"] if name != WILD})
    size = bench.slider("rolls", say("Rolls"), [36, 360, 3600, 36_000], start=360)
    bench
    return bench, card, size


@app.cell
def _(WILD, bench, bench_seed, card, count, double_or_wild, grid, names, say, shows, size):
    falls = double_or_wild if card.value == "2x" else pl.any_horizontal(shows(card.value, WILD))
    rolled = draw(grid.with_columns(hit=falls), size.value, bench_seed())
    tally = rolled.group_by(*names, "hit").agg(times=pl.len()).sort("hit", *names, descending=True).with_columns(
        pl.col(names).cast(str).replace({str(face): str(say.name("die", face)) for face in grid["first"].unique()}),
        pl.col("hit").replace_strict({True: say("Falls"), False: say("Stands")}),
    )
    order = alt.Scale(domain=[str(say.name("die", face)) for face in grid["first"].unique(maintain_order=True)])
    cells = alt.Chart(tally).encode(x=alt.X(names[-1], scale=order, title=say("Last die")), y=alt.Y("first", scale=order, title=say("First die")))
    shade = cells.mark_rect(stroke="white").encode(
        color=alt.Color("hit", sort=None, title=None),
        opacity=alt.Opacity("sum(times)", scale=alt.Scale(zero=True, range=[0, 0.6]), legend=None),
    )
    bench.show(
        shade + cells.mark_text(fontWeight=700).encode(text="sum(times)"),
        say("How often each roll came up"),
        say("Hits: {share}. The exact chance is {exact}.", share=say.share(rolled["hit"].sum(), rolled.height), exact=say.exactly(Fraction(count(falls), grid.height))),
        tally.rename({names[-1]: say("Last die"), "first": say("First die"), "hit": say("The card"), "times": say("Times")}),
    )
    return


if __name__ == "__main__":
    app.run()
