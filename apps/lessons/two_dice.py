"""Lesson 1. Two dice, one bird: count the equally likely rolls, and see why 2/6 + 2/6 is too much."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import combinations_with_replacement, cycle, product

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Stage, charts, dice, show, when


@app.cell
def _():
    lesson = Lesson(
        "Two dice, one bird", "Two tries at once. How much does the second die help?", number=1, folder="two_dice_files"
    )
    lesson
    return (lesson,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Two dice, one bird

    Above is the lesson as the class sees it. The rest of this notebook writes it, a stage at a time.

    A bird stands on a castle. You roll two dice, and it falls if either shows that bird or the wild star. One die
    does it with chance $2/6$. How much does the second die help?

    Everything follows from the next two lines. Try `DICE = 3`, or make `"white"` a second `"wild"`, or take an
    ordinary die: `DIE = [1, 2, 3, 4, 5, 6]`. Its first face is the bird's, and its last the wild.
    """)


@app.cell
def _():
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    DICE = 2
    return DICE, DIE


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Every roll

    A chance can be counted when all outcomes are equally likely. So we list every roll, telling the dice apart, and
    mark those that hit.
    """)


@app.cell
def _(DICE, DIE):
    BIRD, WILD = DIE[0], DIE[-1]
    names = list(dice.DIE_COLUMNS[:DICE])  # "first", "second", …

    def shows(*faces):
        """For each die: does it show one of these faces?"""
        return [pl.col(name).is_in(faces) for name in names]

    die_hits = shows(BIRD, WILD)
    every_roll = pl.DataFrame(product(DIE, repeat=DICE), names, orient="row")
    grid = every_roll.with_columns(hit=pl.any_horizontal(die_hits))  # a roll hits if any of its dice does
    grid
    return BIRD, WILD, die_hits, grid, names, shows


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Now count. `say` gives a sentence in the reader's language, and any sentence may name these figures in braces.
    So the words stay true when the dice change.
    """)


@app.cell
def _(BIRD, DICE, DIE, WILD, grid, lesson):
    def count(condition):
        """In how many rolls does it hold?"""
        return grid.filter(condition).height

    hits = count("hit")
    exact = Fraction(hits, grid.height)
    good = sum(face in (BIRD, WILD) for face in DIE)  # faces of one die

    say = lesson.say.knowing(n=DICE, sides=len(DIE), good=good, all=grid.height, hits=hits)
    say = say.knowing(chance=say.exactly(exact), bird=say.name("die", BIRD), wild=say.name("die", WILD))
    say.exactly(exact)
    return count, exact, good, hits, say


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question

    The class learns the rule by turning the dice by hand. Each die's face is a *setting*: something that the reader
    can change. Only their browser knows its value, so we write `when` in place of `if`, and `|` in place of `or`.
    """)


@app.cell
def _(BIRD, DIE, WILD, lesson, names, say):
    starts = cycle([*DIE[1:], BIRD])  # the faces after the bird's, so that at first it stands
    in_hand = {name: lesson.setting(name, DIE, start=next(starts)) for name in names}
    falls = sum((face == BIRD) | (face == WILD) for face in in_hand.values()) > 0
    verdict = when(falls, say("It falls!"), say("It stands."))
    rule = say(
        "You roll {n} die. The bird falls if it shows {bird} or {wild}.",
        "You roll {n} dice. The bird falls if any of them shows {bird} or {wild}.",
    )

    lesson.question(
        Stage(
            say("How often does the red bird fall?") if BIRD == "red" else say("How often does the bird fall?"),
            rule,
            dice.faces(DIE, good=[BIRD, WILD]),
            show.hint(say("Tap the big dice to turn them. Make it fall!")),
            picture=lesson.drawing("dice_in_hand", dice=in_hand, target=BIRD, falls=falls, verdict=verdict),
            status=verdict,
        )
    )
    return (rule,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The prediction

    Nothing further opens until it is locked in. On phones, a class votes for one of the `ranges`.
    """)


@app.cell
def _(BIRD, exact, lesson, rule, say):
    def fallen(guess):
        return dice.hundred(BIRD, guess, say("Fallen birds, out of 100: {n}", n=guess.fill_null(0)))

    lesson.prediction(
        say("In 100 rolls, how many times will it fall?"),
        unit="/100",
        answer=100 * exact,
        told=rule,
        ranges=[0, 25, 40, 53, 61, 75],
        picture=fallen,
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    To roll is to draw a row of the grid at random. `lesson.trials` hands the grid to the reader's browser, which
    draws from it at each press. The gauge shows the share of hits so far, and its dark line the chances that still
    fit them.
    """)


@app.cell
def _(BIRD, grid, lesson, say):
    rolls = lesson.trials(grid, batches=[1, 10, 100, 1000])

    fell, rolled = rolls.sum("hit"), rolls.count()
    share = say.share(fell, rolled)
    so_far = when(
        rolled > 0, say("It fell in {fell} of {rolls}: {share}.", fell=fell, rolls=rolled, share=share), share
    )

    def gauge(*flags):
        title = say("The share of rolls that knock out the bird")
        return charts.gauge(say, title, fell, rolled, *flags, sentence=so_far)

    lesson.experiment(
        Stage(
            say("Roll, and watch the heaps grow"),
            dice.last_roll(rolls, BIRD),
            rolls.buttons(say("Roll the dice")),
            picture=[dice.heaps(rolls, say("Falls"), say("Stands")), gauge(lesson.predicted)],
        )
    )
    return gauge, rolls


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer

    Counted into the grid, the class's rolls fill every cell about equally. That is why we may count cells instead
    of rolling.
    """)


@app.cell
def _(exact, gauge, grid, hits, lesson, rolls, say):
    lesson.exact(
        Stage(
            say("Of {all} equally likely rolls, {hits} knock it out"),
            show.formula(show.fraction(hits, grid.height), "=", say.exactly(exact)),
            gauge(lesson.predicted, charts.at(exact, say("Exact: {chance}"))),
            rolls.buttons(say("Roll on: each cell counts how often it came up.")),
            picture=dice.grid(grid, hit="hit", counts=rolls),
            split=6 / 11,
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why not add the chances?

    Each die hits in a whole stripe of the grid. But the stripes cross, and adding them counts the crossings more
    than once: $P(A \text{ or } B) = P(A) + P(B) - P(A \text{ and } B)$. Here are the rolls that are counted too
    often.
    """)


@app.cell
def _(DICE, count, die_hits, grid):
    stripe = count(die_hits[0])  # the rolls in which the first die hits
    added = DICE * stripe
    overlap = pl.sum_horizontal(die_hits) > 1
    grid.filter(overlap)
    return added, overlap, stripe


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The class sees this in three steps. Each is a heading, a sentence, a sum, and the grid with some cells marked.
    """)


@app.cell
def _(DICE, DIE, added, count, die_hits, good, grid, hits, names, overlap, say, stripe):
    def step(heading, text, formula, **marks):
        return Stage(heading, text, show.formula(formula), picture=dice.grid(grid, **marks), split=0.5)

    def joined(sign, terms):
        """The terms with this sign between them."""
        return [part for term in terms for part in (sign, term)][1:]

    say_sum = say.knowing(stripe=stripe, added=added, extra=added - hits, twice=count(overlap))
    say_sum = say_sum.knowing(one_share=stripe / grid.height, added_share=added / grid.height)
    say_sum = say_sum.knowing(naive_sum=" + ".join([f"{good}/{len(DIE)}"] * DICE))
    overlap_explained = say_sum(
        "In {twice} rolls more than one die hits, but the bird falls only once. Take away the {extra} extra counts, "
        "and {hits} of {all} are left."
    )

    one_die = step(
        say_sum("The first die hits in {stripe} rolls"),
        say("It has {good} good faces, and each is a whole row: nothing else in the roll matters."),
        [dice.die_mark("first"), show.fraction(good, len(DIE)), "=", show.fraction(stripe, grid.height)],
        by_die=die_hits[:1],
    )
    all_dice = step(
        say_sum("Each die hits in {stripe}. Is that {added}?"),
        say_sum("{naive_sum} would be {added_share:.0%}. But count the cells that have a mark."),
        [joined("+", [[dice.die_mark(name), stripe] for name in names]), f"= {added} ?"],
        by_die=die_hits,
    )
    crossings = step(
        say("The corners were counted twice") if DICE == 2 and good == 2 else say("The overlap was counted too often"),
        overlap_explained,
        [joined("+", [stripe] * DICE), show.mark(f"− {added - hits}"), f"= {hits}"],
        by_die=die_hits,
        twice=overlap,
    )
    return all_dice, crossings, joined, one_die, overlap_explained, say_sum, step


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    It is quicker to count the misses. The bird stands only if every die misses, and those ways multiply.
    """)


@app.cell
def _(DICE, DIE, good, grid, hits, joined, say, step):
    bad = len(DIE) - good
    misses = step(
        say("A shortcut: count the misses"),
        say(
            "The bird stands only if every die misses: that is {product} = {misses} cells. All the rest are hits.",
            product=" × ".join([str(bad)] * DICE),
            misses=bad**DICE,
        ),
        ["1 −", joined("×", [show.fraction(bad, len(DIE))] * DICE), "=", show.fraction(hits, grid.height)],
        miss=~pl.col("hit"),
    )
    1 - Fraction(bad, len(DIE)) ** DICE
    return (misses,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The same grid settles the game's other card, the 2×, which falls to a double or to a wild. That makes six steps.
    """)


@app.cell
def _(DICE, WILD, all_dice, count, crossings, grid, lesson, misses, names, one_die, say, shows, step):
    double = pl.concat_list(names).list.n_unique() < DICE  # some face shows twice
    double_or_wild = double | pl.any_horizontal(shows(WILD))
    doubles, double_hits = count(double), count(double_or_wild)
    say_2x = say.knowing(doubles=doubles, double_hits=double_hits, more=double_hits - doubles)
    say_2x = say_2x.knowing(double_chance=say.exactly(Fraction(double_hits, grid.height)))

    only_doubles = step(
        say("A 2× card needs a double. Much harder?"),
        say_2x(
            "{doubles} of the rolls have a double. But a wild on any die knocks it out too. Which cells does that add?"
        ),
        [dice.card("2x"), f"{doubles} + ?"],
        hit=double,
    )
    with_wilds = step(
        say_2x("With the wilds: {double_hits} rolls against {hits}"),
        say_2x("The wilds add {more} rolls. A 2× falls with chance {double_hits}/{all} = {double_chance}."),
        [dice.card("2x"), f"{doubles} + {double_hits - doubles} = {double_hits}"],
        hit=double_or_wild,
    )
    lesson.why(one_die, all_dice, crossings, misses, only_doubles, with_wilds)
    return (double_or_wild,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    The same idea in a new case: at least one wild. Each wrong answer is a mistake that students really make, and
    the grid shows what it counted.
    """)


@app.cell
def _(DICE, DIE, WILD, count, grid, shows):
    each_wild = shows(WILD)
    wilds, wild_stripe = count(pl.any_horizontal(each_wild)), count(each_wild[0])
    unordered = list(combinations_with_replacement(DIE, DICE))  # as if red + blue and blue + red were one roll
    labels = {
        "both": f"{count(pl.all_horizontal(each_wild))}/{grid.height}",
        "one": f"{wild_stripe}/{grid.height}",
        "unordered": f"{sum(WILD in roll for roll in unordered)}/{len(unordered)}",
        "right": f"{wilds}/{grid.height}",
        "add": f"{DICE * wild_stripe}/{grid.height}",
    }
    labels
    return each_wild, labels, unordered, wild_stripe, wilds


@app.cell
def _(DICE, DIE, WILD, each_wild, grid, labels, lesson, say, unordered, wild_stripe, wilds):
    out_of_order = [sorted(roll) != list(roll) for roll in product(range(len(DIE)), repeat=DICE)]
    marks = {
        "": {},
        "both": {"hit": pl.all_horizontal(each_wild)},
        "one": {"by_die": each_wild[:1]},
        "unordered": {"void": pl.Series(out_of_order)},
        "right": {"hit": pl.any_horizontal(each_wild)},
        "add": {"by_die": each_wild, "twice": pl.sum_horizontal(each_wild) > 1},
    }
    working = " + ".join([str(wild_stripe)] * DICE) + f" − {DICE * wild_stripe - wilds} = {wilds}"
    replies = {
        "both": say("That is the chance of it on every die. One is enough, and it can be on any."),
        "one": say("That is the first die alone. Each further die gives another chance: where are those cells?"),
        "unordered": say(
            "You counted the same faces in another order as one roll. They are different cells, so your "
            "{kinds} kinds of roll are not equally likely.",
            kinds=len(unordered),
        ),
        "right": say(
            "A roll in which several dice show it counts only once: {working}. The chance is {wild_chance}.",
            working=working,
            wild_chance=say.exactly(Fraction(wilds, grid.height)),
        ),
        "add": say(
            "You added the dice's chances, which counts some rolls more than once. By that method, {many} "
            "dice would give more than 100%.",
            many=len(DIE) // DIE.count(WILD) + 1,
        ),
    }
    lesson.exit_question(
        say("You roll all the dice. What is the chance that at least one shows {wild}?"),
        {name: (labels[name], replies[name]) for name in replies},
        picture=lambda answer: dice.grid(grid, **marks[answer]),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(DIE, count, double_or_wild, grid, lesson, overlap_explained, rule, say, say_sum, shows, wilds):
    lesson.load("workbench.py").build(lesson, say, DIE, grid, count, shows, double_or_wild)
    lesson.worksheet(
        lesson.load("worksheet.py").tasks,
        say=say_sum,
        DIE=DIE,
        grid=grid,
        count=count,
        double_or_wild=double_or_wild,
        rule=rule,
        overlap_explained=overlap_explained,
    )
    lesson.read_plan("plan.toml", say_sum.knowing(wilds=wilds))


if __name__ == "__main__":
    app.run()
