"""Lesson 7. What is memory worth? An experiment: the share of wins against the flips remembered."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from functools import partial

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, charts, choose, show, wire, with_intervals


@app.cell
def _():
    lesson = Lesson(
        "What is memory worth?",
        "Give a bot more memory, a flip at a time, and count its wins.",
        number=7,
        folder="memory_worth_files",
    )
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # What is memory worth?

    The bot `memory-K` knows the backs of the cards turned in the last $K$ flips. We know no formula for how often
    it wins, so we let it play. Millions of games take a minute, so `long_runs.py` in the lesson's folder has played
    them and written down how they ended: `win` is 1, 0, or a half for a tie.
    """)


@app.cell
def _(lesson):
    SPAN, TESTED = range(31), [0, 1, 2, 4, 8, 16, 30]
    EVEN = 1 / 2  # what a bot wins against its twin, if they take turns to start

    results = pl.read_csv(lesson.folder / "long_runs.csv")
    long_run = (
        results.filter(opponent="perfect")
        .group_by("k", maintain_order=True)
        .agg(trials=pl.sum("games"), won=(pl.col("win") * pl.col("games")).sum())
        .pipe(with_intervals, "won", "trials")
    )
    long_run
    return EVEN, SPAN, TESTED, long_run, results


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    With no memory it wins less than a quarter of its games. How much does it need to get halfway to an even match?
    """)


@app.cell
def _(EVEN, SPAN, lesson, long_run):
    wins = long_run["share"].to_list()
    halfway = (wins[0] + EVEN) / 2
    enough = next(k for k in SPAN if wins[k] >= halfway)
    say = lesson.say.knowing(none=wins[0], halfway=halfway, even=EVEN, long_run=long_run["trials"][0], most=SPAN[-1])
    enough
    return enough, halfway, say, wins


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question

    We show a game in the middle, as the bot sees it. `playing.py` finds a dozen positions in which the last
    flip left a sure card, and earlier flips left more. Each reader gets one. A card's `age` is in flips.
    """)


@app.cell
def _(lesson, say):
    playing = lesson.load("playing.py")
    games = dict(enumerate(lesson.once(lambda: playing.middles(12))))
    game = lesson.draw(pl.DataFrame({"game": list(games)}), 1)["game"].last()
    table = choose(game, {number: playing.laid_out(state) for number, state in games.items()})
    needed = [
        say("It needs:"),
        choose(game, {number: [wire.chip(face) for face in playing.needs(state)] for number, state in games.items()}),
    ]
    table
    return needed, playing, table


@app.cell
def _(SPAN, lesson, needed, say, table):
    k = lesson.setting("k", SPAN, start=4)
    memory_slider = show.slider(k, say("Flips remembered"))
    rule = say("A bot remembers the backs of the cards turned in the last few flips, and guesses the rest.")

    def in_mind(flips):
        """What a bot with this memory knows, in a sentence and in a picture."""
        is_known = table["age"] <= flips
        knows = say(
            "Backs that it knows: {known}. Sure takes: {sure}.",
            known=is_known.sum(),
            sure=(is_known & table["fits"]).sum(),
        )
        return knows, lesson.drawing("remembered_table", table=table, is_known=is_known, label=knows)

    knows, remembered = in_mind(k)
    lesson.question(
        Stage(
            say("How much does remembering help you win?"),
            rule,
            memory_slider,
            needed,
            show.outcome(knows),
            picture=remembered,
            status=knows,
        )
    )
    return in_mind, k, memory_slider, rule


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The prediction

    A perfect memory holds up to 30 cards, so 15 is a natural guess.
    """)


@app.cell
def _(EVEN, SPAN, enough, halfway, lesson, rule, say, wins):
    asked = say("How many flips must it remember to win {halfway:.1%}?")
    given = say(
        "Against a perfect memory, it wins {none:.1%} of games with no memory, and {even:.0%} with a perfect one."
    )

    def podium(guess):
        places = [
            (0, say.percent(wins[0], 1), say("remembers nothing")),
            (guess.fill_null(0), say.percent(halfway, 1), say("halfway")),
            (SPAN[-1], say.percent(EVEN), say("remembers everything")),
        ]
        return lesson.drawing("podium", places=places)

    lesson.prediction(
        asked,
        SPAN[1:],
        more=given,
        answer=enough,
        is_simulated=True,
        told=rule,
        ranges=[1, 4, 7, 11, 16, 21],
        picture=podium,
        split=0.5,
    )
    return asked, given


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    Change the memory, and nothing else. A trial is one game with each memory, drawn from those that the engine
    played.
    """)


@app.cell
def _(SPAN, TESTED, k, lesson, results):
    def ends(memory, opponent):
        return results.filter(k=memory, opponent=opponent).select("win", "games")

    def scored(memory, played):
        return Rows.of(k=memory, trials=played.count(), won=played.sum("win"))

    def points(played):
        """A row for each tested memory, and for the chosen one, from each memory's games."""
        chosen = choose(k, {memory: scored(memory, played[memory]) for memory in SPAN})
        rows = chosen.stack(*(scored(memory, played[memory]) for memory in TESTED))
        return with_intervals(rows.filter(rows["k"].is_first_distinct()).sort("k"), "won", "trials")

    duels = {memory: lesson.trials(ends(memory, "perfect"), weight="games", most=5000) for memory in SPAN}
    so_far = points(duels)
    so_far
    return duels, ends, points, scored, so_far


@app.cell
def _(EVEN, SPAN, duels, figures, halfway, k, lesson, long_run, memory_slider, say, so_far, wins):
    curve = partial(figures.curve, lesson, say, SPAN, k)

    def against_perfect(line):
        goal, guess = charts.at(halfway, say("halfway: {halfway:.1%}")), charts.flag(lesson.predicted, rise=18)
        return curve(say("Games won against a perfect memory"), so_far, Rows.of(line), goal, [wins[0], EVEN], guess)

    made, latest = duels[0].made, choose(k, duels).tail(60)
    lesson.experiment(
        Stage(
            say("Change the memory, and nothing else"),
            duels[0].buttons(say("Play more games with each memory")),
            memory_slider,
            lesson.drawing("results", games=latest, new=made - duels[0].before, key=made * len(SPAN) + k),
            show.hint(
                say(
                    "Games with each memory: {games}. Above are this one's latest, with its wins filled in.", games=made
                )
            ),
            picture=against_perfect(long_run.clear()),
        )
    )
    return against_perfect, curve


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The answer

    It is no proof, only a very large experiment: the black line is the long run.
    """)


@app.cell
def _(EVEN, against_perfect, enough, lesson, long_run, memory_slider, say, wins):
    lesson.exact(
        Stage(
            say("{n} flip is enough", "One flip nearly does it, and {n} are enough", n=enough),
            say(
                "No formula is known to us here, so the black line has {long_run} games a point. The first flip adds "
                "{first:.0f} points; all the others together, {others:.0f}.",
                first=100 * (wins[1] - wins[0]),
                others=100 * (EVEN - wins[1]),
            ),
            memory_slider,
            picture=against_perfect(long_run),
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why

    Why is the first flip worth so much? Take the turns on which a perfect memory has a sure card, and ask how old
    the newest one is.
    """)


@app.cell
def _(lesson, playing):
    OLDEST = 8  # ages from this one up share a bar
    turns = lesson.once(lambda: [state for seed in range(60) for state in playing.positions("perfect", seed)])
    newest = pl.DataFrame({"age": [min(found[0], OLDEST) for state in turns if (found := playing.sure_ages(state))]})
    ages = (
        newest.group_by("age")
        .len("turns")
        .sort("age")
        .with_columns(pl.col("age").cast(str).replace(str(OLDEST), f"{OLDEST}+"), share=pl.col("turns") / newest.height)
    )
    ages
    return (ages,)


@app.cell
def _(EVEN, SPAN, ages, curve, ends, figures, in_mind, lesson, memory_slider, needed, points, say):
    gift = say(
        "Your opponent flips a card and misses. The face that was on top is now underneath, and you have just seen "
        "it. If you need it, it is a sure take."
    )
    random_duels = points({memory: lesson.draw(ends(memory, "random"), 5000, weight="games") for memory in SPAN})
    even = charts.at(EVEN, say("an even match"))
    against_random = curve(say("Games won against a random player"), random_duels, random_duels, even, [1.0])

    lesson.why(
        Stage(say("Your opponent's miss is your gift"), gift, needed, picture=in_mind(1)[1]),
        Stage(
            say("Sure cards do not wait"),
            say(
                "Good players take a sure card at once, so most are fresh. A long memory is mostly full of cards that"
                " you do not need."
            ),
            picture=figures.ages(lesson, say, ages),
        ),
        Stage(
            say("Thinking alone goes a long way"),
            say(
                "Against a player who flips at random, the bot wins most games with no memory at all. It only picks "
                "the face with the best chance, as in lesson 6."
            ),
            memory_slider,
            picture=against_random,
        ),
    )
    return (gift,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    The picture shows who starts each game of the chosen test.
    """)


@app.cell
def _(lesson, say):
    starts = {"": [], "one-game": [0], "same-seat": [0] * 24, "right": [0, 1] * 12, "stop": [0, 1, 0, 1, 0]}

    labels = {
        "one-game": say("One game, played with great care"),
        "same-seat": say("10,000 games, with the longer memory always starting"),
        "right": say("10,000 shuffled games, taking turns to start"),
        "stop": say("Play until the longer memory is ahead, then stop"),
    }
    replies = {
        "one-game": say("The weaker bot wins many single games. Look back at your chart after one game."),
        "same-seat": say("Two things differ then: memory, and who starts. More games cannot tell them apart."),
        "right": say("Shuffling evens out the luck, taking turns evens out the start, and only memory is left."),
        "stop": say("Even an equal bot gets ahead sooner or later. Choose the number of games first."),
    }
    lesson.exit_question(
        say("Is remembering 8 flips better than 2? Which test would tell?"),
        {name: (labels[name], replies[name]) for name in replies},
        picture=lambda answer: lesson.drawing(
            "thinkers",
            memories={"memory-8": 8, "memory-2": 2},
            starts=starts[answer],
            label=say("Who starts each game"),
        ),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(SPAN, TESTED, asked, gift, given, lesson, results, rule, say, scored):
    lesson.load("workbench.py").build(lesson, say, SPAN, TESTED, results, scored)
    lesson.worksheet(
        lesson.load("worksheet.py").tasks,
        say=say,
        TESTED=TESTED,
        duels=lesson.load("long_runs.py").duels,
        drawing=lesson.drawing,
        question=[rule, given, asked],
        gift=gift,
    )
    lesson.read_plan("plan.toml", say)


if __name__ == "__main__":
    app.run()
