"""Lesson 4. How long does a castle last? Waits add, and their order matters only if one roll can take two cards."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from collections import Counter
    from fractions import Fraction
    from functools import cache
    from itertools import islice, pairwise, permutations, product
    from math import ceil, prod
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, castle, charts, dice, paper, shared, show


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = Lesson("How long does a castle last?", "Six cards, and a wait for each. Does their order matter?", number=4)
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _():
    # THE CASTLE AND THE RULE.
    CASTLE = ("red", "blue", "2x", "yellow", "black", "2x")
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    ROLLS = list(product(DIE, repeat=2))
    LONGEST = 30  # the chart's last column, which also takes the few castles that last longer


    def falls(cards, roll, knock):
        """How many cards a roll knocks off the front. With knock="two", the spare die may take the next bird too."""
        if cards[0] == "2x":
            return int(roll[0] == roll[1] or "wild" in roll)
        spare = [other for die, other in (roll, roll[::-1]) if die in (cards[0], "wild")]
        if spare and knock == "two" and len(cards) > 1 and cards[1] != "2x":
            return 2 if cards[1] in spare or "wild" in spare else 1
        return 1 if spare else 0
    return CASTLE, DIE, LONGEST, ROLLS, falls


@app.cell
def _(CASTLE, ROLLS, falls, lesson):
    # THE ARITHMETIC.
    @cache
    def chances(front, knock):
        """The chance that a roll at these front cards knocks out none, one, or two."""
        ways = Counter(falls(front, roll, knock) for roll in ROLLS)
        return [Fraction(ways[fallen], len(ROLLS)) for fallen in (0, 1, 2)]


    @cache
    def mean_rolls(cards, knock="one"):
        """One roll, and then whatever is left: mean = 1 + none × mean + one × (the rest) + two × (the rest but one)."""
        if not cards:
            return Fraction(0)
        none, one, two = chances(cards[:2], knock)
        return (1 + one * mean_rolls(cards[1:], knock) + two * mean_rolls(cards[2:], knock)) / (1 - none)


    def waits(cards, knock="one"):
        """How many more rolls each card takes on average, once those before it have fallen."""
        return [after - before for before, after in pairwise(mean_rolls(cards[:n], knock) for n in range(len(cards) + 1))]


    def no_miss(cards):
        return prod(1 / wait for wait in waits(cards))


    @shared
    def exact_lifetimes(cards, knock="one"):
        """The chance of each number of rolls. It follows, roll by roll, the chance of each number of fallen cards."""
        standing, cleared = {0: 1.0}, []
        while sum(standing.values()) > 1e-9:
            after = Counter()
            for fallen, chance in standing.items():
                for more, odds in enumerate(chances(cards[fallen : fallen + 2], knock)):
                    after[fallen + more] += chance * float(odds)
            cleared.append((len(cleared) + 1, after.pop(len(cards), 0.0)))
            standing = +after
        return pl.DataFrame(cleared, ["rolls", "chance"], orient="row").filter(pl.col("chance") > 0)


    mean = mean_rolls(CASTLE)
    mode, mode_chance = exact_lifetimes(CASTLE).sort("chance").row(-1)
    bird, double = waits(("red", "2x"))

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(mean=mean, mode=mode, mode_chance=mode_chance, bird=bird, double=double, bird_chance=1 / bird, double_chance=1 / double)
    return bird, double, exact_lifetimes, mean, mean_rolls, no_miss, say, waits


@app.cell
def _(CASTLE, ROLLS, falls, lesson, say):
    # THE QUESTION. The class knocks one castle down, roll by roll.
    def sieges(cards, knock, seed):
        """The same castle knocked down again and again. A siege is its rolls, each with the cards fallen before it."""
        random, fall = Random(seed).random, [[falls(cards[fallen:], roll, knock) for roll in ROLLS] for fallen in range(len(cards))]
        while True:
            fallen, siege = 0, []
            while fallen < len(cards):
                roll = int(random() * len(ROLLS))
                siege.append((fallen, ROLLS[roll]))
                fallen += fall[fallen][roll]
            yield siege


    lesson.setting("rolled", range(200))
    rule = say("Cards fall one at a time, from the left. A bird falls to its own face or a wild star. A 2× falls to a double or a wild star.")


    @lesson.question
    def question(now):
        siege = next(sieges(CASTLE, "one", now.seed + 1))
        rolled, is_down = siege[: now["rolled"]], now["rolled"] >= len(siege)
        fallen = len(CASTLE) if is_down else siege[now["rolled"]][0]
        progress = say("Rolls: {rolls}. Cards left: {left}.", rolls=len(rolled), left=len(CASTLE) - fallen)
        return Stage(
            say("How many rolls bring a castle down?"),
            rule,
            show.button(say("Build it again"), rolled=0) if is_down else show.next_button(say("Roll the dice"), "rolled"),
            picture=castle.besieged(CASTLE, rolled, fallen, progress),
            status=progress,
        )
    return rule, sieges


@app.cell
def _(CASTLE, LONGEST, lesson, mean, rule, say):
    # THE PREDICTION.
    @lesson.prediction(
        say("How many rolls does this castle take on average?"), range(len(CASTLE), LONGEST + 1),
        answer=mean, told=say("The castle: {cards}.", cards=say.join(say.name("card", card) for card in CASTLE)) + " " + rule, ranges=[6, 9, 11, 13, 16, 21],
    )
    def prediction(now):
        return castle.ammunition(CASTLE, now.guess or 0)
    return


@app.cell
def _(CASTLE, LONGEST, exact_lifetimes, lesson, mean, say):
    # THE CHART: a brick for each castle, in the column of the rolls that it lasted.
    @lesson.chart(height=280, top=50, left=62, right=12, bottom=58)
    def pile():
        axis = alt.Axis(values=[6, 10, 15, 20, 25, LONGEST], labelExpr=f"datum.value + (datum.value < {LONGEST} ? '' : '+')")
        x = alt.X("rolls:Q", scale=alt.Scale(domain=[len(CASTLE) - 1, LONGEST + 1], nice=False), axis=axis, title=say("Rolls to clear the castle"))
        y = alt.Y("top:Q", title=None, axis=alt.Axis(tickCount=4, tickMinStep=1, format=",d"))
        exact = charts.rows("exact").encode(x, y)
        return alt.layer(
            alt.Chart(alt.InlineData([{"top": 10}])).mark_point(opacity=0).encode(y),  # room for the first few bricks
            charts.rows("bricks").mark_bar(color="#8fb4d3", stroke="#35566f", strokeWidth=1.5, size=20).encode(x, y, y2="bottom:Q"),
            exact.mark_line(color=charts.INK, strokeWidth=2),
            exact.mark_circle(color=charts.INK, size=70, opacity=1),
            charts.flag("guess"),
            charts.flag("mean", rise=38),
        )


    def piled(lasted, now):
        column = pl.col("rolls").clip(upper_bound=LONGEST)
        exact = exact_lifetimes(CASTLE).group_by(column).agg(pl.sum("chance"))
        counts = exact.join(lasted.group_by(column).len("castles"), "rolls", "left").fill_null(0).sort("rolls")
        bricks = [{"rolls": rolls, "bottom": 0, "top": castles} for rolls, _, castles in counts.rows() if castles]
        if counts["castles"].max() <= 25:  # few enough to draw one by one
            bricks = [{"rolls": rolls, "bottom": below, "top": below + 1} for rolls, _, castles in counts.rows() for below in range(castles)]
        share = say.share(lasted.filter(rolls=len(CASTLE)).height, now.trials)
        return pile(
            say("How many castles lasted how long"),
            say("Castles: {castles}. Mean: {average:.1f}. With no miss: {share}.", castles=now.trials, average=lasted["rolls"].mean(), share=share) if now.trials else share,
            say.table(counts if now.is_answered else counts.drop("chance"), rolls=say("Rolls to clear the castle"), castles=say("Castles"), chance=say("Exact answer")),
            bricks=bricks,
            exact=counts.select("rolls", top=pl.col("chance") * (now.trials or 100)) if now.is_answered else [],
            guess=now.predicted,
            mean=charts.at(mean if now.is_answered else None, say("Exact mean: {mean:.1f}")),
        )
    return (piled,)


@app.cell
def _(CASTLE, lesson, piled, say, sieges):
    # THE EXPERIMENT.
    @shared
    def lifetimes(cards, knock, seed, count):
        """The rolls that each of so many castles lasted, and the last of their sieges."""
        lengths, last = [], []
        for last in islice(sieges(cards, knock, seed), count):
            lengths.append(len(last))
        return pl.DataFrame({"rolls": lengths}, {"rolls": pl.Int64}), last


    @lesson.experiment(batches=[1, 10, 100, 1000], most=10_000)
    def experiment(now):
        lasted, last = lifetimes(CASTLE, "one", now.seed, now.trials)
        return Stage(
            say("Knock down castle after castle"),
            castle.last_siege(CASTLE, last, say("The last one took {n} roll", "The last one took {n} rolls", n=len(last))),
            show.run_buttons(say("Knock down castles")),
            picture=piled(lasted, now),
        )
    return (lifetimes,)


@app.cell
def _(CASTLE, lesson, lifetimes, mean, no_miss, piled, say):
    # THE EXACT ANSWER.
    @lesson.exact
    def exact_answer(now):
        return Stage(
            say("The mean is not the peak"),
            show.formula(show.fraction(mean), "=", say.number(mean, 1)),
            say("The likeliest is {mode} rolls: a few slow castles pull the mean up. No miss at all has chance {perfect}.", perfect=say.exactly(no_miss(CASTLE))),
            show.run_buttons(say("Knock down castles")),
            picture=piled(lifetimes(CASTLE, "one", now.seed, now.trials)[0], now),
        )
    return


@app.cell
def _(CASTLE, bird, double, lesson, mean, mean_rolls, say, waits):
    # WHY. The class reorders the castle. An order is written as the cards' first places, such as "312456".
    PLACES = "123456789"[: len(CASTLE)]
    lesson.setting("order", ["".join(order) for order in permutations(PLACES)])
    any_order = say("Each card waits its own time, wherever it stands. A sum is the same in any order.")


    @shared
    def best_and_worst(cards, knock):
        means = [mean_rolls(order, knock) for order in set(permutations(cards))]
        return min(means), max(means)


    def reordered(now, knock, heading, text):
        cards = tuple(CASTLE[PLACES.index(place)] for place in now["order"])
        total = say("Mean rolls: {total:.2f}", total=mean_rolls(cards, knock))
        is_best = knock == "two" and mean_rolls(cards, knock) == best_and_worst(CASTLE, knock)[0]
        picture = [
            castle.movable(cards, "order", now["order"], say("Tap a card to move it to the front.")),
            castle.ruler(cards, waits(cards, knock), ceil(mean)),
            show.caption(total, is_best and show.mark(say("The fastest!"))),
        ]
        return Stage(heading, text, picture=picture, status=total)


    def waits_add(now):
        invitation = say("Would it help to have the hard cards first? Or last? Watch the total.")
        return reordered(now, "one", say("Waits add up. Can you find a faster order?"), invitation if now["order"] == PLACES else any_order)


    def order_matters(now):
        best, worst = best_and_worst(CASTLE, "two")
        text = say("By the English rules, the spare die can knock out the next bird too. Now orders take from {best:.2f} to {worst:.2f} rolls. Find the fastest!", best=best, worst=worst)
        return reordered(now, "two", say("Change one rule, and order matters"), text)


    lesson.why(
        Stage(
            say("Turn the chance upside down"),
            say("A bird falls to {bird_chance} of rolls: on average, nine rolls knock out five birds. So one bird costs {bird} rolls. Nine rolls knock out only four 2× cards."),
            picture=[castle.rate("red", bird, say.number(bird, 1)), castle.rate("2x", double, say.number(double, 2))],
        ),
        waits_add,
        order_matters,
    )
    return (any_order,)


@app.cell
def _(lesson, say, waits):
    # THE EXIT QUESTION. Each answer is a sum over the cards, and the picture shows its terms.
    EXIT_CASTLE = ("red", "2x", "blue", "2x", "white", "2x")
    exit_waits = waits(EXIT_CASTLE)
    added = sum(1 / wait for wait in exit_waits)
    terms = {
        "": [],
        "chances": [1 / wait for wait in exit_waits],
        "six": [1 for _ in exit_waits],
        "pooled": [len(exit_waits) / added for _ in exit_waits],
        "right": [say.number(wait, 2) for wait in exit_waits],
    }
    exit_say = say.knowing(added=added, average=added / len(exit_waits), pooled=sum(terms["pooled"]), exit_mean=sum(exit_waits))


    @lesson.exit_question(
        say("A castle has three birds and three 2× cards, which fall one at a time. How many rolls does it take on average?"),
        {
            "chances": (str(added), exit_say("You added the chances. Six cards cannot fall in {added} rolls! Turn each chance upside down first, to get a wait.")),
            "six": (str(len(EXIT_CASTLE)), say("That is the fewest possible, with no miss at all. The misses take rolls too.")),
            "pooled": (str(sum(terms["pooled"])), exit_say("Close. You averaged the chances to {average}, but a hard card costs more than an easy one saves. Add the waits instead.")),
            "right": (say.number(sum(exit_waits), 2), exit_say("3 × {bird:.1f} + 3 × {double:.2f} = {exit_mean:.2f}, in any order. No castle takes just that many: it is a mean.")),
        },
    )
    def exit_question(now):
        return castle.summed(EXIT_CASTLE, terms[now.answer])
    return (exit_say,)


@app.cell
def _(CASTLE, DIE, any_order, bird, double, lesson, mean, mean_rolls, no_miss, rule, say, sieges):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    @lesson.worksheet
    def worksheet(seed):
        random, sample = Random(seed), list(islice(sieges(CASTLE, "one", seed), 3))
        birds, doubles = random.choice([(2, 1), (3, 1), (5, 1), (1, 2), (3, 2), (2, 3), (1, 4), (2, 4)])
        other = (*random.choices(DIE[:-1], k=birds), *["2x"] * doubles)

        def strokes(siege):
            aimed = Counter(fallen for fallen, _ in siege)
            return [*(paper.answer("| " * aimed[place]) for place in range(len(CASTLE))), paper.answer(len(siege))]

        def worked(wait, digits):
            return paper.blank(f"{wait} = {say.number(wait, digits)}")

        return [
            paper.task([rule, say("How many rolls does this castle take on average?"), paper.blank()], [*map(dice.card, CASTLE)], stage="predict"),
            paper.task(
                say("Knock the castle down three times, a row each time. For each roll, make a stroke under the card that you aim at."),
                dice.ordinary_dice(DIE),
                paper.table([*map(dice.card, CASTLE), say("Rolls")], *map(strokes, sample)),
                [say("The mean of my three:"), paper.blank(say.number(sum(map(len, sample)) / 3, 1)), paper.note(say("An example: each student's rolls will differ."))],
                stage="experiment",
            ),
            paper.task(
                say("A bird falls to {bird_chance} of rolls, and a 2× to {double_chance}. How many rolls does each take on average?"),
                paper.columns([dice.card("red"), worked(bird, 1)], [dice.card("2x"), worked(double, 2)], [say("The whole castle:"), worked(mean, 1)]),
                stage="exact",
            ),
            paper.task(
                [say("And this castle?"), *map(dice.card, random.sample(other, len(other)))],
                paper.lines(f"{birds} × {say.number(bird, 1)} + {doubles} × {say.number(double, 2)} = {say.number(mean_rolls(other), 2)}", 1),
            ),
            paper.task([say("What is the chance of clearing that castle with no miss?"), paper.blank(say.exactly(no_miss(other)))]),
            paper.task(say("Would it fall sooner with the 2× cards in front? Explain."), paper.lines(any_order), stage="why"),
        ]
    return


@app.cell
def _(exit_say, lesson, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students find the mean of a waiting time, add such means, tell a mean from the likeliest value, and use means to compare strategies."),
        question=(4, say("Knock the castle down together, calling “hit” or “miss” before the card moves. Ask: “Was that fast or slow? What is the fewest it could take? And the most?”")),
        predict=(3, say("Everyone writes a mean. Also ask: “Will that be the most common result too?”")),
        experiment=(12, say("Pairs knock down three castles with real dice, and add a cross for each to a dot plot on the board. Then run 1, 10 and 1,000. Ask why the pile is lopsided.")),
        exact=(5, say("The black dots are exact. The mean is {mean:.1f}, yet the likeliest is {mode}, and even that happens only {mode_chance:.1%} of the time. Say: “The mean is where the pile would balance.”")),
        why=(11, say("After step 1, students do tasks 3 and 4. At step 2, let them try orders until they give up. At step 3, ask what the fastest orders share: the birds stand together.")),
        exit=(5, exit_say("Ask for the working. {pooled} is nearly right, for a wrong reason. The answer is {exit_mean:.2f}.")),
        mistakes=[
            say("Counting one roll a card, as if nobody missed."),
            say("Taking the mean for the most common result. That fails when a pile has a long tail."),
            say("Putting the hard cards first, “to get them over with”. With one card a roll, it changes nothing."),
            say("Rounding {bird:.1f} rolls to 2, because “there is no such roll”. A mean need not be a possible result."),
        ],
        standards=["HSS-MD.A.2", "HSS-MD.B.5"],
    )
    return


@app.cell
def _(bench_seed, lesson, say):
    # THE WORKBENCH opens with the exact answer, on the class's own seed. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("Build a castle of your own, and knock it down 2,000 times. Does a longer castle give a more even pile?"))
    own_birds = bench.slider("birds", say("Birds"), range(1, 11), start=4)
    own_doubles = bench.slider("doubles", say("2× cards"), range(7), start=2)
    two_at_once = bench.switch("two", say("One roll can knock out two birds"))
    bench
    return bench, own_birds, own_doubles, two_at_once


@app.cell
def _(DIE, bench, bench_seed, exact_lifetimes, lifetimes, mean_rolls, own_birds, own_doubles, say, two_at_once):
    own = (*(DIE[:-1] * 2)[: own_birds.value], *["2x"] * own_doubles.value)
    own_knock = "two" if two_at_once.value else "one"
    own_lasted = lifetimes(own, own_knock, bench_seed(), 2000)[0]
    tally = own_lasted.group_by("rolls").agg(share=pl.len() / own_lasted.height).join(exact_lifetimes(own, own_knock), "rolls").sort("rolls")
    by_rolls = alt.Chart(tally).encode(x=alt.X("rolls:O", title=say("Rolls to clear the castle"), axis=alt.Axis(labelOverlap=True)))
    bench.show(
        by_rolls.mark_bar().encode(y=alt.Y("share", title=say("Share"), axis=alt.Axis(format="%")))
        + by_rolls.mark_circle(color="black", size=70, opacity=1).encode(y="chance"),
        say("How many castles lasted how long"),
        say("The simulated mean is {average:.2f}. The exact one is {exact:.2f}.", average=own_lasted["rolls"].mean(), exact=mean_rolls(own, own_knock)),
        say.table(tally, rolls=say("Rolls to clear the castle"), share=say("Simulated"), chance=say("Exact answer")),
    )
    return


if __name__ == "__main__":
    app.run()
