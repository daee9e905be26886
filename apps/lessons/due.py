"""Lesson 3. Am I due? After any run of misses, the chance of a hit is what it always was."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import product
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, dice, draw, paper, runs, show, with_intervals


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = Lesson("Am I due?", "What three misses say about the next roll.", number=3)
    lesson.use_class_dice()  # the teacher can put the real class's rolls in the place of simulated ones
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _(lesson):
    # THE DICE, and what came before each roll.
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    COLD, HOT, LONGEST = 3, 5, 6  # the misses of the question, the hits of the exit question, the chart's last column

    grid = pl.DataFrame(product(DIE, repeat=2), ["first", "second"], orient="row").with_columns(
        hit=pl.any_horizontal(pl.all().is_in(["red", "wild"]))
    )
    hits = grid["hit"].sum()
    HIT = Fraction(hits, grid.height)


    def with_streaks(rolls, of_hits=False):
        """Adds the `streak` of misses, or of hits, that came just before each roll."""
        index = pl.int_range(pl.len())
        began = pl.when(pl.col("hit") != of_hits).then(index + 1).forward_fill().shift().fill_null(0)
        return rolls.with_columns(streak=index - began)


    def after_streaks(tape, longest):
        """For each length of streak: how many rolls followed it, and how many of those hit."""
        counts = tape.filter(pl.col("streak") <= longest).group_by("streak").agg(rolls=pl.len(), hits=pl.sum("hit"))
        return with_intervals(counts.sort("streak"))


    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(fraction=HIT, chance=lesson.say.exactly(HIT), all=grid.height, hits=hits, four_misses=(1 - HIT) ** (COLD + 1))
    return COLD, HIT, HOT, LONGEST, after_streaks, grid, hits, say, with_streaks


@app.cell
def _(COLD, grid, lesson, say, with_streaks):
    # THE QUESTION AND THE PREDICTION.
    lesson.setting("tries", range(100))
    rule = say("Two dice knock out the red bird with chance {chance}. But you have just missed three times.")


    def cold_spell(now):
        """The rolls of this try, up to the third miss in a row."""
        rolls = with_streaks(draw(grid, 10_000, now.seed + 1))
        ends = ((rolls["streak"] == COLD - 1) & ~rolls["hit"]).arg_true()
        return rolls.head(ends[now["tries"] + 1] + 1).tail(COLD + 8)


    @lesson.question
    def question(now):
        return Stage(
            say("Three misses in a row. Is a hit due?"),
            rule,
            show.next_button(say("Roll until it happens again"), "tries"),
            picture=runs.hoping(cold_spell(now), COLD, say("Surely this time!"), key=now["tries"]),
        )
    return cold_spell, rule


@app.cell
def _(COLD, HIT, cold_spell, lesson, rule, say):
    @lesson.prediction(say("What is the chance that the next roll hits?"), unit="%", answer=100 * HIT, told=rule, ranges=[0, 40, 53, 61, 75, 90])
    def prediction(now):
        guessed = None if now.guess is None else now.guess / 100
        return [runs.streak(cold_spell(now).tail(COLD)), runs.jars({say("A first roll"): HIT, say("After three misses"): guessed})]
    return


@app.cell
def _(COLD, HIT, LONGEST, after_streaks, lesson, say):
    # THE CHART: a jar for each length of streak, filled to the share of hits that followed it.
    @lesson.chart(height=280, left=66, right=6, top=42, bottom=58)
    def columns():
        x = alt.X("streak:O", scale=alt.Scale(domain=list(range(LONGEST + 1))), title=say("Misses in a row just before"))
        y = alt.Y("share:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], title=None, grid=False))
        jars = alt.Chart(alt.InlineData([{"streak": streak, "share": 1} for streak in range(LONGEST + 1)]))
        rim = alt.condition(f"datum.streak == {COLD}", alt.value(charts.WARM), alt.value(charts.LINE))
        shares = charts.rows("shares")
        guess = charts.rows("guess").transform_calculate(streak=str(COLD)).encode(x, y="x:Q")
        label = {"fontWeight": 700, "dy": alt.expr(f"datum.x > 0.85 || inrange(datum.x, [0.15, {float(HIT)}]) ? 26 : -22")}  # clear of the results
        return alt.layer(
            jars.mark_bar(color=charts.CARD, strokeWidth=3, size=60).encode(x, y, stroke=rim),
            shares.mark_bar(color=charts.PALE, size=57).encode(x, y),
            shares.mark_rule(color=charts.ACCENT, strokeWidth=6).encode(x, y="low:Q", y2="high:Q"),
            shares.mark_circle(color=charts.ACCENT, size=220, opacity=1).encode(x, y),
            shares.mark_text(fontSize=17).encode(x, y=alt.value(-27), text=alt.Text("rolls:Q", format=",d")),  # above a guess of 100%
            charts.rows("exact").mark_rule(strokeWidth=4).encode(y="x:Q"),
            guess.mark_point(shape="diamond", filled=True, color=charts.WARM, stroke=charts.INK, size=520, opacity=1),
            guess.mark_text(stroke=charts.CARD, strokeWidth=6, **label).encode(text="label:N"),
            guess.mark_text(color=charts.WARM, **label).encode(text="label:N"),
        )


    def sorted_rolls(tape, now):
        shares, sentence = after_streaks(tape, LONGEST), say("No roll has come after three misses yet.")
        for cold in shares.filter(streak=COLD).to_dicts():
            sentence = say("After three misses, {fell} of {rolls} hit: {share}.", fell=cold["hits"], rolls=cold["rolls"], share=say.share(cold["hits"], cold["rolls"]))
        return columns(
            say("How often the next roll hit, and of how many"),
            sentence,
            say.table(shares, streak=say("Misses in a row just before")),
            shares=shares, guess=now.predicted, exact=charts.at(HIT if now.is_answered else None),
        )
    return (sorted_rolls,)


@app.cell
def _(COLD, grid, lesson, say, sorted_rolls, with_streaks):
    # THE EXPERIMENT.
    def tape_so_far(now):
        if now.is_real and now.ours.has_order:  # a streak does not run on from one group's rolls into the next one's
            return pl.concat(with_streaks(pl.DataFrame({"hit": group})) for group in now.ours.tapes)
        return with_streaks(draw(grid.select("hit"), now.trials, now.seed))


    @lesson.experiment(batches=[1, 10, 1000, 100_000], most=1_000_000)
    def experiment(now):
        tape = tape_so_far(now)
        latest = tape.with_row_index("roll").tail(40).with_columns(ringed=pl.col("streak") == COLD)
        explained = say("The latest rolls. A frame marks each that came after three misses.")
        return Stage(
            say("Sort rolls by what came before"),
            runs.tape(latest, now.before, explained),
            show.hint(explained),
            now.ours.has_order and show.class_switch(),
            show.run_buttons(say("Roll the dice")),
            picture=sorted_rolls(tape, now),
        )
    return (tape_so_far,)


@app.cell
def _(HIT, lesson, say, sorted_rolls, tape_so_far):
    # THE EXACT ANSWER.
    @lesson.exact
    def exact_answer(now):
        return Stage(
            say("You are never due"),
            show.formula(say.exactly(HIT)),
            say("The black line is the chance after any run of misses. Columns stray from it by luck, and most where rolls are few."),
            now.ours.has_order and show.class_switch(),
            show.run_buttons(say("Roll the dice")),
            picture=sorted_rolls(tape_so_far(now), now),
        )
    return


@app.cell
def _(COLD, HIT, grid, hits, lesson, say):
    # WHY. Follow a crowd that rolls until it hits. Then swap the dice for a deck, which does remember.
    crowds = [HIT.denominator ** (COLD + 1) * (1 - HIT) ** misses for misses in range(COLD + 1)]
    sieve = [
        (say("After {n} miss", "After {n} misses", n=misses) if misses else say("First roll"), int(crowd * HIT), int(crowd * (1 - HIT)))
        for misses, crowd in enumerate(crowds)
    ]
    lesson.setting("drawn", range(grid.height - hits + 1), start=COLD)


    def from_a_deck(misses):
        """The chance of a hit if the rolls were cards, and so many misses had been put aside."""
        return Fraction(hits, grid.height - misses)


    def with_cards(now):
        chance, put_aside = from_a_deck(now["drawn"]), ~pl.col("hit") & ((~pl.col("hit")).cum_sum() <= now["drawn"])
        return Stage(
            say("With cards, you would be due"),
            say("Make the {all} rolls a deck, and put each miss aside. A deck remembers."),
            show.slider("drawn", say("Misses put aside")),
            show.formula(show.fraction(hits, grid.height - now["drawn"]), "=" if (100 * chance).denominator == 1 else "≈", say.percent(chance)),
            picture=dice.grid(grid, hit="hit", void=put_aside),
            status=say.exactly(chance),
        )


    lesson.why(
        Stage(
            say("Long streaks are rare…"),
            say("Take {crowd} players, and let those who miss roll again. Only {four_misses:.1%} miss four times. That is why a hit feels due.", crowd=int(crowds[0])),
            picture=runs.sieve(sieve, is_stretched=False),
        ),
        Stage(
            say("…but the rare part is behind you"),
            say("Stretch each row, and they all split alike. Dice have no memory: the rolls are independent."),
            show.formula(show.fraction(crowds[-1] * HIT, crowds[-1]), "=", show.fraction(HIT)),
            picture=runs.sieve(sieve, is_stretched=True),
        ),
        with_cards,
    )
    return (from_a_deck,)


@app.cell
def _(HIT, HOT, grid, lesson, say):
    # THE EXIT QUESTION turns the streak round.
    @lesson.exit_question(
        say("Bo has just hit five times in a row. What is the chance that his next roll hits?"),
        {
            "whole": (say.percent(HIT ** (HOT + 1), 1), say("That is the chance of six hits in a row, before any is rolled. Five have already happened, and only one roll is left to chance.")),
            "due": (say("A bit under {fraction}"), say("A miss is no more due than a hit was. Hits are not used up: all {hits} of the {all} are still on the dice.")),
            "right": (str(HIT), say("The dice know nothing of hits either. After any run at all, the chance is {chance}.")),
            "hot": (say("Over {fraction}"), say("Dice do not get hot. Streaks come by chance alone, and nothing about the dice has changed.")),
        },
    )
    def exit_question(now):
        return runs.streak(draw(grid, 200, now.seed).filter("hit").head(HOT), HIT if now.answer == "right" else "?", is_large=True)
    return


@app.cell
def _(COLD, HIT, after_streaks, from_a_deck, grid, lesson, rule, say, with_streaks):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    def printed_tape(seed):
        """The seed's first hundred rolls in which there is something to ring, and less after three misses than after two."""
        for rolls in draw(grid, 10_000, seed).iter_slices(100):
            tape = with_streaks(rolls)
            if 0 < tape.filter(streak=COLD).height < tape.filter(streak=COLD - 1).height:
                break
        return tape


    @lesson.worksheet
    def worksheet(seed):
        misses, tape = Random(seed).choice([2, 4, 5, 6]), printed_tape(seed)
        counts = after_streaks(tape, COLD).filter(pl.col("streak") > 0)
        return [
            paper.task([rule, say("What is the chance that the next roll hits?"), paper.blank()], stage="predict"),
            paper.task(
                say("Here are 100 rolls, row after row: ✓ is a hit. Ring each roll that comes after exactly three misses in a row. Count those, and then the rolls after exactly one miss, and two."),
                paper.printed_rolls(tape["hit"], ringed=tape["streak"] == COLD),
                paper.table(
                    [say("Misses in a row just before"), *counts["streak"]],
                    [say("Rolls"), *map(paper.answer, counts["rolls"])],
                    [say("Hits"), *map(paper.answer, counts["hits"])],
                    [say("Share"), *(paper.answer(say.percent(share)) for share in counts["share"])],
                ),
                stage="experiment",
            ),
            paper.task(
                say("Which of the three shares do you trust least, and why?"),
                paper.lines(say("The last: it rests on the fewest rolls, only {n}, so chance alone can move it furthest. If it lies near {fraction}, that is luck too.", n=counts["rolls"][-1])),
            ),
            paper.task(
                [say("What is the chance that your next {n} rolls all miss?", n=misses), paper.blank(say.exactly((1 - HIT) ** misses))],
                [say("You have just missed {n} times. What is the chance of a hit now?", n=misses), paper.blank(say.exactly(HIT))],
                stage="exact",
            ),
            paper.task(
                [say("A deck has {all} cards, and {hits} are hits. You draw {n} misses and keep them. What is the chance of a hit now? Why is it not the same as with dice?", n=misses), paper.blank(say.exactly(from_a_deck(misses)))],
                paper.lines(say("Drawing a card changes the deck. Rolling does not change the dice."), 1),
                stage="why",
            ),
        ]
    return


@app.cell
def _(lesson, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students test whether a roll depends on those before it, and learn what independence means by comparing dice with a deck of cards."),
        question=(3, say("Ask: “Who has waited for a six in a board game, and felt that it had to come?” Let two students argue it out.")),
        predict=(4, say("Vote first: higher, lower or the same as {fraction:.0%}? If they say “the same” too easily, ask: “And after ten misses? Would you bet on it?”")),
        experiment=(10, say("Pairs sort the 100 rolls on the worksheet. Their columns will differ: ask whether that is a pattern. Then roll 1,000 on the screen, and 100,000, and watch the intervals shrink.")),
        exact=(3, say("Write: P(hit | three misses) = P(hit) = {fraction}. Say: “When knowing one thing leaves the chance of another as it was, the two are independent.”")),
        why=(10, say("At step 1, have students work out the share of hits in each row, then show step 2. At step 3, slide to the end and ask: “Why is a hit certain here, and never with dice?”")),
        exit=(5, say("The question turns the streak round. Many who gave up “due” still believe in a hot hand. The answer is {fraction} again.")),
        mistakes=[
            say("Feeling due after misses. Ask where in the dice the misses are stored."),
            say("Confusing the chance of a whole streak, {four_misses:.1%} for four misses, with the chance of its last roll."),
            say("Long streaks are rare, so the last column has the fewest rolls, and chance alone can move its share furthest."),
            say("With real dice, pool the students' counts, and do not average their shares: in short runs that average is biased, and makes a hit look due."),
        ],
        standards=["HSS-CP.A.2"],
    )
    return


@app.cell
def _(bench_seed, lesson, say):
    # THE WORKBENCH opens with the exact answer, on the class's own seed. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("Hunt for a hot hand, or follow longer streaks until the rolls run out."))
    kind = bench.dropdown("of", say("Streaks of"), {"misses": say("misses"), "hits": say("hits")}, start="hits")
    size = bench.slider("rolls", say("Rolls"), [100, 1000, 10_000, 100_000], start=10_000)
    bench
    return bench, kind, size


@app.cell
def _(HIT, after_streaks, bench, bench_seed, grid, kind, say, size, with_streaks):
    followed = after_streaks(with_streaks(draw(grid, size.value, bench_seed()), of_hits=kind.value == "hits"), size.value)
    lengths = alt.Chart(followed).encode(x=alt.X("streak:O", title=say("Length of the streak just before")))
    bench.show(
        lengths.mark_circle(size=150, opacity=1).encode(alt.Y("share", title=say("Share"), scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%")))
        + lengths.mark_rule(strokeWidth=3).encode(y="low", y2="high")
        + alt.Chart(followed.head(1)).mark_rule(strokeDash=[6, 4]).encode(y=alt.datum(float(HIT))),
        say("The share of hits after each streak"),
        say("Intervals that contain {fraction}: {inside} of {count}.", inside=followed.filter(pl.lit(float(HIT)).is_between("low", "high")).height, count=followed.height),
        say.table(followed, streak=say("Length of the streak just before")),
    )
    return


if __name__ == "__main__":
    app.run()
