"""Lesson 8. Is going first fair? The rulebook's claim under test, and the games that this takes."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from functools import cache
    from itertools import product
    from math import ceil
    from statistics import NormalDist

    import marimo as mo
    import polars as pl

    from birdtable import core
    from birdtable.apps.kit import Lesson, Rows, Stage, charts, choose, dice, drawn_for, show, when, with_intervals
    from birdtable.explorer import wilson


@app.cell
def _():
    lesson = Lesson(
        "Is going first fair?",
        "Test the rulebook's claim, and see how many games that takes.",
        number=8,
        folder="going_first_files",
    )
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Is going first fair?

    The rulebook of *What's Up* says that starting is no advantage. A claim like that can be tested. `long_runs.py`
    in the lesson's folder has let random players play, and written down how the games ended: `win_1` is the
    starter's share of a game, which is a half for a tie.
    """)


@app.cell
def _(lesson):
    FAIR = 1 / 2
    long_runs = lesson.load("long_runs.py")
    results = pl.read_csv(lesson.folder / "long_runs.csv")
    duels = results.filter(game="wire", players=2).select("win_1", "games")
    duels
    return FAIR, duels, long_runs, results


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The starter's `edge` is the mean of that share. Its `deviation` will tell how many games it takes to see it.
    """)


@app.cell
def _(duels):
    LONG_RUN = duels["games"].sum()
    edge = (duels["win_1"] * duels["games"]).sum() / LONG_RUN
    deviation = (((duels["win_1"] - edge) ** 2 * duels["games"]).sum() / LONG_RUN) ** 0.5
    edge
    return LONG_RUN, deviation, edge


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## A game that can be worked out

    In a plain race of castles, each player must knock out every card, and then flick the King Pig. Count the rolls
    for each step's chance, and work back from the end of the race.
    """)


@app.cell
def _(LONG_RUN, lesson, long_runs):
    CASTLE, FLICK = long_runs.CASTLE, long_runs.FLICK
    ROLLS = list(product(["red", "blue", "yellow", "black", "white", "wild"], repeat=2))

    def falls(card, roll):
        return "wild" in roll or (roll[0] == roll[1] if card == "2x" else card in roll)

    STEPS = [*(Fraction(sum(falls(card, roll) for roll in ROLLS), len(ROLLS)) for card in CASTLE), FLICK]

    @cache
    def race(mine=0, theirs=0):
        """The starter's chance as a round begins, by the steps that each has passed. Two misses replay the round."""
        if theirs == len(STEPS):
            return 0
        p, q = STEPS[mine], STEPS[theirs]
        if_i_pass = 1 if mine + 1 == len(STEPS) else q * race(mine + 1, theirs + 1) + (1 - q) * race(mine + 1, theirs)
        return (p * if_i_pass + (1 - p) * q * race(mine, theirs + 1)) / (1 - (1 - p) * (1 - q))

    faster, level = 1 - race(), 2 * race() - 1  # each is faster equally often, and the dead heats go to the starter
    say = lesson.say.knowing(race=race(), faster=faster, level=level, flick=FLICK, long_run=LONG_RUN)
    STARTER, SECOND = say("Starter"), say("Second")
    float(race())
    return CASTLE, SECOND, STARTER, faster, level, race, say


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question and the prediction

    Each press shows the end of another game, drawn from 400 that the engine plays now.
    """)


@app.cell
def _(SECOND, STARTER, lesson, say):
    def ending(state):
        """Who won, and how many each seat holds of each colour: `R1` is the starter's red ones."""
        row = {"winners": " ".join(map(str, state.winners))}
        for seat, flocks in enumerate(state.flocks, 1):
            row |= {f"{colour}{seat}": held for colour, held in zip("RGYP", flocks, strict=True)}
        return row

    ends = lesson.once(lambda: pl.DataFrame(map(ending, core.simulate("wire", ["random"] * 2, 400, 0))))
    shown = lesson.setting("shown", range(1000))
    ended = lesson.draw(ends, shown + 1)
    end = {column: ended[column].last() for column in ends.columns}
    outcome = choose(
        end["winners"],
        {"1": say("The starter wins this one."), "2": say("The second player wins this one.")},
        say("This one is a tie."),
    )
    rule = say("Two players of What's Up flip cards at random. One of them always starts.")

    lesson.question(
        Stage(
            say("The rulebook says that starting is no advantage. Is it right?"),
            rule,
            show.next_button(say("Play another game"), shown),
            show.outcome(outcome),
            picture=lesson.drawing("perches", end=end, players=[STARTER, SECOND], key=shown),
            status=outcome,
        )
    )
    return (rule,)


@app.cell
def _(SECOND, STARTER, edge, lesson, rule, say):
    def seesaw(first, second):
        lean = ((second - first) / (first + second).clip(1) * 60).clip(-12, 12)
        return lesson.drawing("seesaw", wins={STARTER: first, SECOND: second}, tilt=lean.plain())

    asked = say("What share of the games will the starter win?")
    lesson.prediction(
        asked,
        range(30, 71),
        unit="%",
        answer=100 * edge,
        is_simulated=True,
        told=rule,
        ranges=[30, 44, 49, 52, 57],
        picture=lambda guess: seesaw(guess.fill_null(50), 100 - guess.fill_null(50)),
    )
    return asked, seesaw


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    A trial is a game, drawn from the long run. We follow the starter's share with its 95% interval, which *tells*
    the game from a fair one once it leaves out a half.
    """)


@app.cell
def _(FAIR, duels, figures, lesson, say, seesaw):
    def judged(won):
        """Adds the share, its interval, and whether that `tells` the game from a fair one."""
        rows = with_intervals(won, "won", "games")
        return rows.with_columns(tells=(rows["low"] > FAIR) | (rows["high"] < FAIR))

    def running_share(games, *lines):
        so_far = judged(games.with_columns(games=games.numbers(), won=games["win_1"].cum_sum()).spaced())
        share = say.share(games.sum("win_1"), games.made)
        verdict = when(
            so_far["tells"].last(),
            say("{share}. A fair game would rarely do that.", share=share),
            say("{share}. A fair game could well do that.", share=share),
        )
        return figures.running_share(lesson, say, so_far, games.made, when(games.made > 0, verdict, share), lines)

    BATCHES, MOST = [1, 10, 100, 1000, 10_000], 100_000
    games = lesson.trials(duels, "games", BATCHES, MOST)
    run_games = games.buttons(say("Play more games"))
    predicted = charts.level(lesson.predicted, below=f"datum.x <= {FAIR}")

    lesson.experiment(
        Stage(
            say("How soon can we tell?"),
            run_games,
            seesaw((games["win_1"] == 1).sum(), (games["win_1"] == 0).sum()),
            show.hint(say("Ties, which count half for each: {ties}", ties=(games["win_1"] == FAIR).sum())),
            picture=running_share(games, predicted),
        )
    )
    return BATCHES, MOST, games, judged, predicted, run_games, running_share


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The answer

    For *What's Up* it is the long run. For the race it is exact, and the engine's games close in on it: a reason to
    trust them where there is no formula.
    """)


@app.cell
def _(BATCHES, CASTLE, LONG_RUN, MOST, edge, games, lesson, predicted, race, results, run_games, running_share, say):
    races = lesson.trials(results.filter(game="race").select("win_1", "games"), "games", BATCHES, MOST)

    lesson.exact(
        Stage(
            say("The starter has a small edge"),
            say(
                "We know no formula for this game, so we played {long_run} more. Under random play the starter won "
                "{share}.",
                share=say.share(edge * LONG_RUN, LONG_RUN),
            ),
            run_games,
            picture=running_share(
                games, predicted, charts.level(charts.at(edge, say("Long run: {share:.1%}", share=edge)))
            ),
        ),
        Stage(
            say("In a race of castles: exactly {race:.2%}"),
            say("Both have lesson 4's castle, no power cards, and a flick that hits with chance {flick}."),
            show.small(*map(dice.card, CASTLE), show.fraction(race())),
            run_games,
            picture=running_share(
                races, charts.level(charts.at(race(), say("Exact: {chance}", chance=say.percent(race(), 2))))
            ),
        ),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why nobody notices

    A share from $n$ games is good to about $1/\sqrt{n}$, so a small edge needs many games. This many, if the
    interval is to leave out a half four times in five:
    """)


@app.cell
def _(FAIR, deviation, edge):
    z = NormalDist().inv_cdf
    needed = ceil(((z(0.975) * FAIR + z(0.8) * deviation) / (edge - FAIR)) ** 2)
    needed
    return (needed,)


@app.cell
def _(duels, faster, figures, judged, lesson, level, needed, race, say):
    CLASSES, SIZES = 30, [30, 100, 300, 1000, 3000]
    size = lesson.setting("size", range(len(SIZES)), start=1)
    each_plays = drawn_for(lambda place: SIZES[place], size)
    classes = lesson.draw(duels, CLASSES * each_plays, weight="games").runs(each_plays, ["win_1"])
    each = judged(classes.with_columns(number=classes.numbers(), games=each_plays, won=classes["win_1"]))

    dead_heats = say(
        "In the race of castles, each player needs fewer turns in {faster:.2%} of games. In the yellow {level:.2%} "
        "they need equally many, and the starter gets there first."
    )

    lesson.why(
        Stage(
            say("The starter wins every dead heat"),
            dead_heats,
            show.formula(say.percent(faster, 2), "+", show.mark(say.percent(level, 2)), "=", say.percent(race(), 2)),
            picture=lesson.drawing("dead_heats", each=round(100 * faster), label=dead_heats),
        ),
        Stage(
            say("Why does nobody notice?"),
            say(
                "Each line is a class with games of its own. A thick one misses the fair line. For four classes in "
                "five to notice, each needs about {needed} games.",
                needed=round(needed, -2),
            ),
            show.slider(size, say("Games for each class"), shown=each_plays),
            picture=figures.intervals(lesson, say, each, CLASSES, each_plays),
        ),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    An interval that holds a half neither proves a game fair nor shows it unfair.
    """)


@app.cell
def _(lesson, say, seesaw):
    WON, PLAYED = 56, 100
    low, high = wilson(WON, PLAYED)
    say_claim = say.knowing(won=WON, played=PLAYED, low=low, high=high)
    tally = Rows.of(won=WON, lost=PLAYED - WON)

    labels = {
        "unfair": say("Starting is an advantage"),
        "fair": say("The game is fair: that is close to half"),
        "right": say("Too little to tell either way"),
        "due": say("The second player is due to win more"),
    }
    replies = {
        "unfair": say_claim(
            "It may be, but a fair game often strays this far. The interval runs from {low:.0%} to "
            "{high:.0%}, and 50% is inside it."
        ),
        "fair": say_claim(
            "50% fits these games, but so does {high:.0%}. Failing to find an edge is not finding that there is none."
        ),
        "right": say_claim("Anything from {low:.0%} to {high:.0%} fits. Four times the games would halve that range."),
        "due": say(
            "A new deal knows nothing of the old ones. A lead is never paid back, only outweighed by more games."
        ),
    }
    lesson.exit_question(
        say_claim("In a new game, the starter wins {won} of {played} games. What does that show?"),
        {name: (labels[name], replies[name]) for name in replies},
        picture=lambda answer: [
            seesaw(tally.sum("won"), tally.sum("lost")),
            answer and lesson.drawing("interval", share=WON / PLAYED, low=low, high=high, fair=say("fair")),
        ],
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(asked, judged, lesson, results, rule, say):
    lesson.load("workbench.py").build(lesson, say, results, judged)
    lesson.worksheet(lesson.load("worksheet.py").tasks, say=say, rule=rule, asked=asked)
    lesson.read_plan("plan.toml", say)


if __name__ == "__main__":
    app.run()
