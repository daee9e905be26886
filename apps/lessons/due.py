"""Lesson 3. Am I due? After any run of misses, the chance of a hit is what it always was."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from functools import partial
    from itertools import product

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Stage, dice, drawn_for, show, when, with_intervals


@app.cell
def _():
    lesson = Lesson("Am I due?", "What three misses say about the next roll.", number=3, folder="due_files")
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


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

    def row_of(rolls, following="?", **look):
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
                spell=row_of(cold_spell.tail(COLD), delay=16),
                hope=say("Surely this time!"),
                key=tries,
            ),
        )
    )
    return cold_spell, row_of, rule


@app.cell
def _(COLD, HIT, cold_spell, lesson, row_of, rule, say):
    def jars(guess):
        shares = {say("A first roll"): HIT, say("After three misses"): guess / 100}
        return [row_of(cold_spell.tail(COLD)), lesson.drawing("jars", shares=shares, say=say)]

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
    our_class = lesson.use_class_dice()
    in_order = our_class.rolls.filter(~our_class.rolls["first"].is_null())
    tape = when(
        our_class.is_chosen,
        in_order.with_columns(streak=(~in_order["hit"]).streak(over=in_order["group"])),
        rolls.with_columns(streak=(~rolls["hit"]).streak()),
    )
    all_shares = after_streaks(tape)
    shares = all_shares.filter(all_shares["streak"] <= LONGEST)
    shares
    return after_streaks, our_class, rolls, shares, tape


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The chart has a jar for each length of streak, filled to the share of hits that followed it.
    """)


@app.cell
def _(COLD, HIT, LONGEST, figures, lesson, our_class, rolls, say, shares, tape):
    fell, rolled = (shares.filter(streak=COLD).sum(column) for column in ("hits", "rolls"))
    share = say.share(fell, rolled)
    so_far = say("After three misses, {fell} of {rolls} hit: {share}.", fell=fell, rolls=rolled, share=share)
    sentence = when(rolled > 0, so_far, say("No roll has come after three misses yet."))
    jars_of_hits = partial(figures.jars, lesson, say, shares, sentence, HIT, COLD, LONGEST)

    def bead(roll):
        return lesson.drawing("bead", is_hit=roll["hit"], is_ringed=roll["streak"] == COLD)

    roll_more = when(our_class.is_chosen, None, rolls.buttons(say("Roll the dice")))
    lesson.experiment(
        Stage(
            say("Sort rolls by what came before"),
            lesson.drawing(
                "beads",
                tape=show.tape(tape, bead, last=40, before=rolls.before),
                label=say("The latest rolls. A frame marks each that came after three misses."),
            ),
            our_class.switch,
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
def _(HIT, jars_of_hits, lesson, our_class, roll_more, say):
    lesson.exact(
        Stage(
            say("You are never due"),
            show.formula(say.exactly(HIT)),
            say(
                "The black line is the chance after any run of misses. Columns stray from it by luck, and most where "
                "rolls are few."
            ),
            our_class.switch,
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
    crowds = [HIT.denominator ** (COLD + 1) * (1 - HIT) ** misses for misses in range(COLD + 1)]  # all whole numbers
    after = [say("After {n} miss", "After {n} misses", n=n) if n else say("First roll") for n in range(COLD + 1)]
    splits = [(name, int(crowd * HIT), int(crowd * (1 - HIT))) for name, crowd in zip(after, crowds, strict=True)]
    sieve = pl.DataFrame(splits, ["after", "hits", "misses"], orient="row")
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
        sign = "=" if (100 * chance).denominator == 1 else "≈"
        return Stage(
            say("With cards, you would be due"),
            say("Make the {all} rolls a deck, and put each miss aside. A deck remembers."),
            show.slider(drawn, say("Misses put aside")),
            show.formula(show.fraction(hits, grid.height - misses), sign, say.percent(chance)),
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
def _(HIT, HOT, grid, lesson, row_of, say):
    hot_spell = lesson.draw(grid.filter("hit"), HOT)

    labels = {
        "whole": say.percent(HIT ** (HOT + 1), 1),
        "due": say("A bit under {fraction}"),
        "right": str(HIT),
        "hot": say("Over {fraction}"),
    }
    replies = {
        "whole": say(
            "That is the chance of six hits in a row, before any is rolled. Five have already happened, and "
            "only one roll is left to chance."
        ),
        "due": say(
            "A miss is no more due than a hit was. Hits are not used up: all {hits} of the {all} are still on the dice."
        ),
        "right": say("The dice know nothing of hits either. After any run at all, the chance is {chance}."),
        "hot": say("Dice do not get hot. Streaks come by chance alone, and nothing about the dice has changed."),
    }
    lesson.exit_question(
        say("Bo has just hit five times in a row. What is the chance that his next roll hits?"),
        {name: (labels[name], replies[name]) for name in replies},
        picture=lambda answer: row_of(hot_spell, HIT if answer == "right" else "?", is_large=True),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(COLD, HIT, after_streaks, from_a_deck, grid, lesson, rule, say):
    lesson.load("workbench.py").build(lesson, say, HIT, grid, after_streaks)
    lesson.worksheet(
        lesson.load("worksheet.py").tasks, say=say, COLD=COLD, HIT=HIT, grid=grid, from_a_deck=from_a_deck, rule=rule
    )
    lesson.read_plan("plan.toml", say)


if __name__ == "__main__":
    app.run()
