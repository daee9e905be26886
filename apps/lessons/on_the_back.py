"""Lesson 6. What is on the back? A chance given one face, and then given the whole table."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from functools import partial

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Stage, choose, show, when, wire, with_intervals


@app.cell
def _():
    lesson = Lesson(
        "What is on the back?",
        "What you can see changes the chance of what you cannot.",
        number=6,
        folder="on_the_back_files",
    )
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # What is on the back?

    In *What's Up* you flip a card, and take it if it then shows a face that you need: at first, any single bird. A
    face is a colour and a number, such as `R2`, and its back shares one of the two. Here is every way that a card
    can lie. In a fresh deal they are equally likely.
    """)


@app.cell
def _():
    COLOURS, COUNTS = "RGYP", [1, 2, 3]
    FACES = [f"{colour}{birds}" for colour in COLOURS for birds in COUNTS]
    BACKS = {face: [back for back in FACES if (face[0] == back[0]) != (face[1] == back[1])] for face in FACES}
    EXAMPLES = {1: "Y1", 2: "G2", 3: "P3"}

    def needs(held=()):
        """The faces that a player can take: of each colour, the next after those held."""
        return [f"{colour}{1 + sum(face[0] == colour for face in held)}" for colour in COLOURS]

    sides = pl.DataFrame(
        [(face, back, int(face[1]), back in needs()) for face in FACES for back in BACKS[face]],
        ["face", "back", "shows", "take"],
        orient="row",
    )
    sides
    return BACKS, COUNTS, EXAMPLES, FACES, needs, sides


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    To find a chance *given* what you see, cross out the rows that it rules out, and count among those that are
    left.
    """)


@app.cell
def _(BACKS, COUNTS, EXAMPLES, lesson, needs, sides):
    def by_face(face, held=()):
        """The chance of a take, given only the face that shows."""
        return Fraction(sum(back in needs(held) for back in BACKS[face]), len(BACKS[face]))

    ones = sides.filter(shows=1)
    takes = sides["take"].sum()
    say = lesson.say.knowing(
        backs=len(BACKS["R1"]), sides=sides.height, takes=takes, blind=Fraction(takes, sides.height)
    )
    say = say.knowing(ones=ones.height, one_takes=ones["take"].sum())
    say = say.knowing(from_one=by_face(EXAMPLES[1]), from_two=by_face(EXAMPLES[2]))
    SHOWING = {birds: say("{n} bird", "{n} birds", n=birds) for birds in COUNTS}
    sides.group_by("shows", maintain_order=True).agg(pl.mean("take"))
    return SHOWING, by_face, ones, say


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## A table to play on

    The other cards are evidence too, and the game's engine works out each card's chances given all of them. We want
    deals with a surprise: a card that *must* be a take, since no other card shows either of its faces. `dealing.py`
    finds twenty, and each reader gets one.
    """)


@app.cell
def _(BACKS, by_face, lesson, needs):
    dealing = lesson.load("dealing.py")
    deals = lesson.once(lambda: dealing.with_a_certain_card(20, BACKS, needs(), by_face))
    dealt = lesson.draw(pl.DataFrame({"deal": range(len(deals))}), 1)["deal"].last()
    table = choose(dealt, dict(enumerate(deals)))
    table
    return dealing, deals, table


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question and the prediction

    The class flips a few cards first. `choose` picks among cases that Python has made, by a value that only the
    browser knows.
    """)


@app.cell
def _(deals, lesson, needs, say, table):
    PLACES = deals[0]["place"].to_list()
    flipped = lesson.setting("flipped", ["", *PLACES])
    turned = table.filter(place=flipped)
    say_back = say.knowing(face=say.name("face", turned["down"].last()))
    outcome = when(
        flipped == "",
        say("Tap a card to flip it."),
        when(turned["fits"].last(), say_back("{face:cap}: you take it!"), say_back("{face:cap}: it stays.")),
    )
    rule = say(
        "You flip one card, and take it if it then shows a single bird. A card's two faces share the colour or the "
        "number, never both."
    )

    lesson.question(
        Stage(
            say("First flip of the game. Which card?"),
            rule,
            lesson.drawing("wanted", faces=needs()),
            show.outcome(outcome),
            picture=lesson.drawing("flip_table", table=table, is_flipped=table["place"] == flipped),
            status=outcome,
        )
    )
    return PLACES, rule


@app.cell
def _(COUNTS, EXAMPLES, by_face, lesson, rule, say):
    asked = say("Which card is likeliest to have a single bird on its back?")
    guesses = {
        1: say("One that shows 1 bird"),
        2: say("One that shows 2 birds"),
        3: say("One that shows 3 birds"),
        "same": say("It makes no difference"),
    }

    def is_predicted(birds):
        """Whether the prediction is for this card."""
        return (lesson.guess == birds) | (lesson.guess == "same")

    rivals = lesson.drawing("rivals", faces={face: is_predicted(birds) for birds, face in EXAMPLES.items()})
    lesson.prediction(
        asked, guesses, answer=max(COUNTS, key=lambda birds: by_face(EXAMPLES[birds])), told=rule, picture=rivals
    )
    return asked, is_predicted


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    A trial is any card of a fresh deal. Sort the flips by what showed, and divide each lane's takes by that lane's
    flips.
    """)


@app.cell
def _(COUNTS, EXAMPLES, SHOWING, by_face, lesson, say, sides):
    flips = lesson.trials(sides)
    run_flips = flips.buttons(say("Deal afresh, and flip any card"))
    kinds = pl.DataFrame(
        {
            "shows": COUNTS,
            "name": SHOWING.values(),
            "exact": [float(by_face(face)) for face in EXAMPLES.values()],
            "label": [say.exactly(by_face(face), 0) for face in EXAMPLES.values()],
        }
    )
    so_far = with_intervals(flips.tally("shows", sums=["take"]).sort("shows"), "take", "count").join(kinds, "shows")
    so_far
    return flips, kinds, run_flips, so_far


@app.cell
def _(COUNTS, figures, flips, is_predicted, kinds, lesson, run_flips, say, so_far):
    takes_by_face = partial(figures.takes_by_face, lesson, say, flips, kinds, so_far, is_predicted)

    def lane(birds):
        mine = flips.with_columns(number=flips.numbers()).filter(shows=birds)
        tally = say("taken: {takes} of {flips}", takes=mine.sum("take"), flips=mine.count())
        return say("It showed {n} bird", "It showed {n} birds", n=birds), tally, mine.tail(9)

    lanes = lesson.drawing("lanes", each=[lane(birds) for birds in COUNTS], before=flips.before)
    lesson.experiment(
        Stage(
            say("Sort the flips by what showed"), run_flips, takes_by_face(is_answered=False), picture=lanes, split=0.5
        )
    )
    return (takes_by_face,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer

    Each face has five backs. Three of a 1's are single birds, but only one of a 2's or a 3's.
    """)


@app.cell
def _(BACKS, EXAMPLES, lesson, needs, run_flips, say, takes_by_face):
    fans = lesson.drawing("fans", backs={face: BACKS[face] for face in EXAMPLES.values()}, good=needs())
    lesson.exact(
        Stage(
            say("A 1 is three times as good as a 2 or a 3"),
            run_flips,
            takes_by_face(is_answered=True),
            picture=fans,
            split=0.5,
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why

    With no evidence, with one face, and with the whole table: three different chances, each right for what is
    known.
    """)


@app.cell
def _(BACKS, COUNTS, FACES, PLACES, lesson, needs, ones, say, sides, table):
    place = lesson.setting("place", PLACES)

    def crossing_out(heading, text, left):
        takes = left["take"].sum()
        formula = show.formula(show.fraction(takes, left.height), "=", show.fraction(Fraction(takes, left.height)))
        picture = lesson.drawing(
            "all_backs", backs=BACKS, good=needs(), counts=COUNTS, kept=left["shows"].to_list(), label=text
        )
        return Stage(heading, text, formula, picture=picture)

    def value_of(is_chosen, column):
        return table.filter(is_chosen)[column].last()

    def at_the_table(heading, text, is_chosen, can_choose):
        both = say(
            "By its face alone: {face:.0%}. By the whole table: {table:.0%}.",
            face=value_of(is_chosen, "by_face"),
            table=value_of(is_chosen, "take"),
        )
        chances = [say.percent(value_of(is_chosen, f"back_{n}")) for n in range(len(BACKS["R1"]))]
        under = {
            face: lesson.drawing("back_chances", name=face, backs=BACKS[face], chances=chances, good=needs(), text=both)
            for face in FACES
        }
        picture = lesson.drawing(
            "odds_table", table=table, is_chosen=is_chosen, take=say.percent(table["take"]), can_choose=can_choose
        )
        return Stage(heading, text, choose(value_of(is_chosen, "up"), under), picture=picture)

    named = {side: say.name("face", value_of(table["is_certain"], side)) for side in ("up", "down")}
    lesson.why(
        crossing_out(
            say("With your eyes shut: {blind}"),
            say(
                "Each column is a face over its {backs} backs. A card can lie in {sides} equally likely ways, and "
                "{takes} of them hide a single bird."
            ),
            sides,
        ),
        crossing_out(
            say("Now look: it shows a 1"),
            say(
                "Cross out all that you know to be false. {ones} ways are left, and {one_takes} are takes. That is "
                "the chance of a take, given a 1."
            ),
            ones,
        ),
        at_the_table(
            say("Now look at the whole table"),
            say(
                "Every pair is in the deck once, so each card tells of the others. Dark chances have gone up. Tap any"
                " card."
            ),
            table["place"] == place,
            True,
        ),
        at_the_table(
            say("This one is certain, and nobody has flipped it"),
            say(
                "One card has {face:acc} and {back:acc}. It must be here, and no other card shows either face.",
                face=named["up"],
                back=named["down"],
            ),
            table["is_certain"],
            False,
        ),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    Each answer counts some good faces among some possible ones, and the picture shows which.
    """)


@app.cell
def _(BACKS, FACES, by_face, lesson, needs, say):
    HELD = "R1"
    fitting = [back for back in BACKS[HELD] if back in needs([HELD])]
    counted = {
        "held": ([], BACKS[HELD]),
        "colour": ([back for back in fitting if back[0] == HELD[0]], BACKS[HELD]),
        "any-face": (needs([HELD]), FACES),
        "first": ([back for back in fitting if back in needs()], BACKS[HELD]),
        "right": (fitting, BACKS[HELD]),
    }
    labels = {name: f"{len(good)}/{len(possible)}" if good else "0" for name, (good, possible) in counted.items()}

    def counted_backs(answer):
        good, possible = counted.get(answer, ([], []))
        chips = [
            wire.chip(face, "good" if face in good else "" if face in possible else "ghost") for face in FACES if answer
        ]
        return lesson.drawing("counted_backs", name=HELD, chips=chips)

    replies = {
        "held": say("You hold the face that shows, but only the back counts. Which of its {backs} backs do you need?"),
        "colour": say("That is two red birds alone. Single birds of the other colours would fit too."),
        "any-face": say(
            "That is the chance with your eyes shut. You can see the face, and it leaves only {backs} backs."
        ),
        "first": say(
            "That was the first flip. Now you need two red birds as well, and that is one of this card's backs."
        ),
        "right": say(
            "Of its {backs} backs, only three red birds would not fit. The chance is {chance}.",
            chance=say.exactly(by_face(HELD, [HELD]), 0),
        ),
    }
    lesson.exit_question(
        say(
            "You hold one red bird, and need two red or another single bird. A card shows one red bird. By its face "
            "alone, what is the chance of a take?"
        ),
        {name: (labels[name], replies[name]) for name in replies},
        picture=counted_backs,
    )
    return (labels,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(BACKS, COUNTS, EXAMPLES, SHOWING, asked, by_face, dealing, labels, lesson, rule, say, sides):
    lesson.load("workbench.py").build(lesson, say, COUNTS, SHOWING, dealing.fresh_deal)
    lesson.worksheet(
        lesson.load("worksheet.py").tasks,
        say=say,
        BACKS=BACKS,
        EXAMPLES=EXAMPLES,
        SHOWING=SHOWING,
        sides=sides,
        by_face=by_face,
        rule=rule,
        asked=asked,
    )
    lesson.read_plan("plan.toml", say.knowing(right=labels["right"]))


if __name__ == "__main__":
    app.run()
