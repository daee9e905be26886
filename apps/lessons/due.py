"""Lesson 3. Am I due? After any run of misses, the chance of a hit is what it always was."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import product

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, charts, dice, drawn_for, show, when, with_intervals


@app.cell
def _():
    lesson = Lesson("Am I due?", "What three misses say about the next roll.", number=3, folder="due_files")
    lesson
    return (lesson,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Am I due?

    You have missed three times running. Misses like that are rare, so surely a hit must come? We test the feeling
    by rolling, and sorting each roll by what came before it. The dice are those of lesson 1.
    """)


@app.cell
def _(lesson):
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    COLD, HOT, LONGEST = 3, 5, 6  # the misses of the question, the hits of the exit question, the chart's last column

    grid = pl.DataFrame(product(DIE, repeat=2), ["first", "second"], orient="row").with_columns(
        hit=pl.any_horizontal(pl.all().is_in(["red", "wild"]))
    )
    hits = grid["hit"].sum()
    HIT = Fraction(hits, grid.height)
    say = lesson.say.knowing(
        fraction=HIT, chance=lesson.say.exactly(HIT), all=grid.height, hits=hits, four_misses=(1 - HIT) ** (COLD + 1)
    )
    HIT
    return COLD, HIT, HOT, LONGEST, grid, hits, say


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## What came before

    `streak` counts, for each roll, how many rolls running had missed just before it. Here is a sample. In the
    lesson, each reader's browser draws its own.
    """)


@app.cell
def _(grid, lesson):
    long_tape = lesson.draw(grid, 10_000)
    spells = long_tape.with_columns(streak=(~long_tape["hit"]).streak(), number=long_tape.numbers())
    spells.head(12)
    return (spells,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question and the prediction

    Each try rolls on to the next third miss in a row.
    """)


@app.cell
def _(COLD, lesson, say, spells):
    tries = lesson.setting("tries", range(100))
    third_misses = spells.filter(streak=COLD - 1, hit=False)["number"]
    cold_spell = spells.head(third_misses.item(tries + 1)).tail(COLD + 8)
    rule = say("Two dice knock out the red bird with chance {chance}. But you have just missed three times.")

    def streak(rolls, following="?", **look):
        return lesson.drawing("streak", rolls=rolls, roll=dice.roll(rolls), following=following, **look)

    lead_up = cold_spell.head(cold_spell.count() - COLD)
    lesson.question(
        Stage(
            say("Three misses in a row. Is a hit due?"),
            rule,
            show.next_button(say("Roll until it happens again"), tries),
            picture=lesson.drawing(
                "hoping",
                earlier=lead_up,
                roll=dice.roll(lead_up),
                spell=streak(cold_spell.tail(COLD), delay=16),
                hope=say("Surely this time!"),
                key=tries,
            ),
        )
    )
    return cold_spell, rule, streak


@app.cell
def _(COLD, HIT, cold_spell, lesson, rule, say, streak):
    def jars(guess):
        shares = {say("A first roll"): HIT, say("After three misses"): guess / 100}
        return [streak(cold_spell.tail(COLD)), lesson.drawing("jars", shares=shares, say=say)]

    lesson.prediction(
        say("What is the chance that the next roll hits?"),
        unit="%",
        answer=100 * HIT,
        told=rule,
        ranges=[0, 40, 53, 61, 75, 90],
        picture=jars,
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    If a hit were due, the share of hits would rise with the streak. So group the rolls by their streak, and take
    each group's share. The teacher can put the real class's rolls in, if their order is known; a streak does not
    run on from one group's rolls into the next one's.
    """)


@app.cell
def _(LONGEST, grid, lesson):
    def after_streaks(tape):
        counts = tape.tally("streak", sums=["hit"]).sort("streak")
        return with_intervals(counts.with_columns(rolls=counts["count"], hits=counts["hit"]))

    rolls = lesson.trials(grid, batches=[1, 10, 1000, 100_000], most=1_000_000)
    ours = lesson.use_class_dice()
    in_order = ours.rolls.filter(~ours.rolls["first"].is_null())
    tape = when(
        ours.is_chosen,
        in_order.with_columns(streak=(~in_order["hit"]).streak(over=in_order["group"])),
        rolls.with_columns(streak=(~rolls["hit"]).streak()),
    )
    all_shares = after_streaks(tape)
    shares = all_shares.filter(all_shares["streak"] <= LONGEST)
    shares
    return after_streaks, ours, rolls, shares, tape


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The chart has a jar for each length of streak, filled to the share of hits that followed it.
    """)


@app.cell
def _(COLD, HIT, LONGEST, lesson, ours, rolls, say, shares, tape):
    def jars_of_hits(exact=None):
        x = alt.X("streak:O", title=say("Misses in a row just before")).scale(domain=list(range(LONGEST + 1)))
        y = (
            alt.Y("share:Q", title=None)
            .scale(domain=[0, 1])
            .axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], grid=False)
        )
        empty = alt.Chart(pl.DataFrame({"streak": range(LONGEST + 1), "share": 1}))
        rim = alt.condition(alt.datum.streak == COLD, alt.value(charts.WARM), alt.value(charts.LINE))
        filled = shares.chart().encode(x)
        guess = lesson.predicted.with_columns(streak=COLD).chart().encode(x, y="x:Q")
        clear_of_results = alt.expr(f"datum.x > 0.85 || inrange(datum.x, [0.15, {float(HIT)}]) ? 26 : -22")
        label = {"fontWeight": 700, "dy": clear_of_results}
        chart = alt.layer(
            empty.mark_bar(color=charts.CARD, strokeWidth=3, size=60).encode(x, y, stroke=rim),
            filled.mark_bar(color=charts.PALE, size=57).encode(y),
            filled.mark_rule(color=charts.ACCENT, strokeWidth=6).encode(y="low:Q", y2="high:Q"),
            filled.mark_circle(color=charts.ACCENT, size=220, opacity=1).encode(y),
            filled.mark_text(fontSize=17).encode(y=alt.value(-27), text=alt.Text("rolls:Q", format=",d")),
            charts.at(exact).chart().mark_rule(strokeWidth=4).encode(y="x:Q"),
            guess.mark_point(shape="diamond", filled=True, color=charts.WARM, stroke=charts.INK, size=520, opacity=1),
            guess.mark_text(stroke=charts.CARD, strokeWidth=6, **label).encode(text="label:N"),
            guess.mark_text(color=charts.WARM, **label).encode(text="label:N"),
        )
        fell, rolled = (shares.filter(streak=COLD).sum(column) for column in ("hits", "rolls"))
        sentence = when(
            rolled > 0,
            say(
                "After three misses, {fell} of {rolls} hit: {share}.",
                fell=fell,
                rolls=rolled,
                share=say.share(fell, rolled),
            ),
            say("No roll has come after three misses yet."),
        )
        table = say.table(
            shares, "streak", "rolls", "hits", "share", "low", "high", streak=say("Misses in a row just before")
        )
        return lesson.figure(
            chart,
            say("How often the next roll hit, and of how many"),
            sentence,
            table,
            280,
            left=66,
            right=6,
            top=42,
            bottom=58,
        )

    def bead(roll):
        return lesson.drawing("bead", is_hit=roll["hit"], is_ringed=roll["streak"] == COLD)

    roll_more = when(ours.is_chosen, None, rolls.buttons(say("Roll the dice")))
    lesson.experiment(
        Stage(
            say("Sort rolls by what came before"),
            lesson.drawing(
                "beads",
                tape=show.tape(tape, bead, last=40, before=rolls.before),
                label=say("The latest rolls. A frame marks each that came after three misses."),
            ),
            ours.switch,
            roll_more,
            picture=jars_of_hits(),
        )
    )
    return jars_of_hits, roll_more


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer

    $P(\text{hit} \mid \text{three misses}) = P(\text{hit})$. When knowing one thing leaves the chance of another as
    it was, the two are *independent*.
    """)


@app.cell
def _(HIT, jars_of_hits, lesson, ours, roll_more, say):
    lesson.exact(
        Stage(
            say("You are never due"),
            show.formula(say.exactly(HIT)),
            say(
                "The black line is the chance after any run of misses. Columns stray from it by luck, and most where "
                "rolls are few."
            ),
            ours.switch,
            roll_more,
            picture=jars_of_hits(exact=HIT),
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why

    Follow a crowd in which everyone rolls until they hit. Fewer are left each time, which is why long streaks are
    rare. But those who are left always split in the same way.
    """)


@app.cell
def _(COLD, HIT, say):
    crowds = [HIT.denominator ** (COLD + 1) * (1 - HIT) ** misses for misses in range(COLD + 1)]
    sieve = pl.DataFrame(
        {
            "after": [
                say("After {n} miss", "After {n} misses", n=n) if n else say("First roll") for n in range(COLD + 1)
            ],
            "hits": [int(crowd * HIT) for crowd in crowds],
            "misses": [int(crowd * (1 - HIT)) for crowd in crowds],
        }
    )
    sieve
    return crowds, sieve


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    A deck is different. If the rolls were cards, and each miss were put aside, a hit really would become likelier.
    """)


@app.cell
def _(COLD, HIT, crowds, grid, hits, lesson, say, sieve):
    def from_a_deck(misses):
        return Fraction(hits, grid.height - misses)

    drawn = lesson.setting("drawn", range(grid.height - hits + 1), start=COLD)

    def with_cards(misses):
        chance, put_aside = from_a_deck(misses), ~pl.col("hit") & ((~pl.col("hit")).cum_sum() <= misses)
        return Stage(
            say("With cards, you would be due"),
            say("Make the {all} rolls a deck, and put each miss aside. A deck remembers."),
            show.slider(drawn, say("Misses put aside")),
            show.formula(
                show.fraction(hits, grid.height - misses),
                "=" if (100 * chance).denominator == 1 else "≈",
                say.percent(chance),
            ),
            picture=dice.grid(grid, hit="hit", void=put_aside),
            status=say.exactly(chance),
        )

    lesson.why(
        Stage(
            say("Long streaks are rare…"),
            say(
                "Take {crowd} players, and let those who miss roll again. Only {four_misses:.1%} miss four times. "
                "That is why a hit feels due.",
                crowd=int(crowds[0]),
            ),
            picture=lesson.drawing("sieve", rows=sieve.rows(), is_stretched=False),
        ),
        Stage(
            say("…but the rare part is behind you"),
            say("Stretch each row, and they all split alike. Dice have no memory: the rolls are independent."),
            show.formula(show.fraction(crowds[-1] * HIT, crowds[-1]), "=", show.fraction(HIT)),
            picture=lesson.drawing("sieve", rows=sieve.rows(), is_stretched=True),
        ),
        drawn_for(with_cards, drawn),
    )
    return (from_a_deck,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    It turns the streak round. Many who have given up "due" still believe in a hot hand.
    """)


@app.cell
def _(HIT, HOT, grid, lesson, say, streak):
    hot_spell = lesson.draw(grid.filter("hit"), HOT)

    lesson.exit_question(
        say("Bo has just hit five times in a row. What is the chance that his next roll hits?"),
        {
            "whole": (
                say.percent(HIT ** (HOT + 1), 1),
                say(
                    "That is the chance of six hits in a row, before any is rolled. Five have already happened, and "
                    "only one roll is left to chance."
                ),
            ),
            "due": (
                say("A bit under {fraction}"),
                say(
                    "A miss is no more due than a hit was. Hits are not used up: all {hits} of the {all} are still on"
                    " the dice."
                ),
            ),
            "right": (
                str(HIT),
                say("The dice know nothing of hits either. After any run at all, the chance is {chance}."),
            ),
            "hot": (
                say("Over {fraction}"),
                say("Dice do not get hot. Streaks come by chance alone, and nothing about the dice has changed."),
            ),
        },
        picture=lambda answer: streak(hot_spell, HIT if answer == "right" else "?", is_large=True),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers
    """)


@app.cell
def _(HIT, after_streaks, grid, lesson, say):
    kind = lesson.setting("bench-of", ["misses", "hits"], start="hits")
    size = lesson.setting("bench-rolls", [100, 1000, 10_000, 100_000], start=10_000)
    hunted = lesson.draw(grid, size)
    followed = after_streaks(hunted.with_columns(streak=(hunted["hit"] == (kind == "hits")).streak()))

    lengths = followed.chart().encode(
        alt.X("streak:O", title=say("Length of the streak just before")).axis(labelOverlap=True)
    )
    intervals = alt.layer(
        lengths.mark_circle(size=150, opacity=1).encode(
            alt.Y("share:Q", title=say("Share")).scale(domain=[0, 1]).axis(format="%")
        ),
        lengths.mark_rule(strokeWidth=3).encode(y="low:Q", y2="high:Q"),
        Rows.of(share=HIT).chart().mark_rule(strokeDash=[6, 4]).encode(y="share:Q"),
    )
    inside = ((followed["low"] <= HIT) & (followed["high"] >= HIT)).sum()
    lesson.workbench(
        say("Hunt for a hot hand, or follow longer streaks until the rolls run out."),
        show.menu(kind, say("Streaks of"), {"misses": say("misses"), "hits": say("hits")}),
        show.slider(size, say("Rolls")),
        picture=lesson.figure(
            intervals,
            say("The share of hits after each streak"),
            say("Intervals that contain {fraction}: {inside} of {count}.", inside=inside, count=followed.count()),
            say.table(
                followed,
                "streak",
                "rolls",
                "hits",
                "share",
                "low",
                "high",
                streak=say("Length of the streak just before"),
            ),
            left=84,
            bottom=58,
        ),
    )


@app.cell
def _(COLD, HIT, from_a_deck, grid, lesson, rule, say):
    lesson.worksheet(
        lesson.load("worksheet.py").tasks, say=say, COLD=COLD, HIT=HIT, grid=grid, from_a_deck=from_a_deck, rule=rule
    )
    lesson.read_plan("plan.toml", say)


if __name__ == "__main__":
    app.run()
