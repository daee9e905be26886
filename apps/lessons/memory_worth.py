"""Lesson 7. What is memory worth? An experiment: the share of wins against the flips remembered."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from itertools import count
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, contest, paper, shared, show, wire, with_intervals
    from birdtable.core import bot, deal, play, replay
    from birdtable.explorer import simulate, wilson


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same games in every class, or projector="on" to open on the projector.
    lesson = Lesson("What is memory worth?", "Give a bot more memory, a flip at a time, and count its wins.", number=7)
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _(lesson):
    # THE DUEL. The bot "memory-K" knows the backs of the cards turned in the last K flips.
    SPAN, TESTED = range(31), [0, 1, 2, 4, 8, 16, 30]
    MOST_GAMES, LONG_RUN = 5000, 100_000
    EVEN = 1 / 2  # what a bot wins against its twin, if they take turns to start


    def duels(k, opponent, games, seed):
        """The share of each game that memory-K wins: 1, 0, or a half for a tie. It starts every other game."""
        bots, half, stream = [f"memory-{k}", opponent], (games + 1) // 2, 2 * (seed * 1000 + k)
        starting = simulate("wire", bots, half, stream).select("game", win="win_1")
        second = simulate("wire", bots[::-1], half, stream + 1).select("game", win="win_2")
        return pl.concat([starting, second]).sort("game", maintain_order=True)["win"].head(games)


    # Games take time, so each of these is played once, however many students ask for it.
    sample = shared(duels)


    @shared
    def long_run(k):
        """Against a perfect memory, good to 0.3 points."""
        return duels(k, "perfect", LONG_RUN, 0).mean()


    def tallied(wins):
        """A row for each memory `k`, from its games."""
        rows = [(k, len(games), games.sum()) for k, games in wins.items()]
        return with_intervals(pl.DataFrame(rows, {"k": int, "trials": int, "won": float}, orient="row"), "won", "trials")


    halfway = (long_run(0) + EVEN) / 2

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(none=long_run(0), halfway=halfway, even=EVEN, long_run=LONG_RUN, most=SPAN[-1])
    lesson.setting("k", SPAN, start=4)
    memory_slider = show.slider("k", say("Flips remembered"))
    return EVEN, LONG_RUN, MOST_GAMES, SPAN, TESTED, halfway, long_run, memory_slider, sample, say, tallied


@app.cell
def _(lesson, memory_slider, say):
    # THE QUESTION: a game in the middle, as the bot sees it.
    def positions(name, seed):
        """Before each flip of a game between two such bots."""
        return [moment.state for moment in replay(play(deal("wire", ["1", "2"], seed=seed), [bot("wire", name)] * 2, seed))[:-1]]


    def needs(state):
        """The faces that the player to move can take."""
        return [f"{colour}{held + 1}" for colour, held in zip("RGYP", state.flocks[state.next - 1], strict=True) if held < 3]


    def sure_ages(state):
        """How many flips ago each card was turned whose back fits the player to move, newest first."""
        needed = needs(state)
        return sorted(state.turns - card.flipped + 1 for card in state.table.values() if card.flipped and card.down in needed)


    @shared
    def middle_game(seed):
        """A position in which the last flip left a sure card, and earlier ones left more."""
        late = (state for attempt in count() for state in positions("random", seed * 1000 + attempt)[30:35])
        return next(state for state in late if len(ages := sure_ages(state)) > 2 and ages[0] == 1 and ages[-1] <= 30)


    def in_mind(seed, k):
        """What the bot needs, what it knows, and a picture of that."""
        state = middle_game(seed)
        known = {place: card.down for place, card in state.table.items() if card.flipped > max(0, state.turns - k)}
        knows = say("Backs that it knows: {known}. Sure takes: {sure}.", known=len(known), sure=sum(back in needs(state) for back in known.values()))
        return [say("It needs:"), *map(wire.chip, needs(state))], knows, wire.remembered_table(state.table, known, needs(state), knows)


    rule = say("A bot remembers the backs of the cards turned in the last few flips, and guesses the rest.")


    @lesson.question
    def question(now):
        needed, knows, table = in_mind(now.seed, now["k"])
        return Stage(say("How much does remembering help you win?"), rule, memory_slider, needed, show.outcome(knows), picture=table, status=knows)
    return in_mind, positions, rule, sure_ages


@app.cell
def _(EVEN, SPAN, halfway, lesson, long_run, rule, say):
    # THE PREDICTION. Its answer takes a while to find, so it is a function.
    asked = say("How many flips must it remember to win {halfway:.1%}?")
    given = say("Against a perfect memory, it wins {none:.1%} of games with no memory, and {even:.0%} with a perfect one.")


    def enough():
        return next(k for k in SPAN if long_run(k) >= halfway)


    @lesson.prediction(asked, SPAN[1:], more=given, answer=enough, is_simulated=True, told=rule, ranges=[1, 4, 7, 11, 16, 21], split=0.5)
    def prediction(now):
        return contest.podium(
            (0, say.percent(long_run(0), 1), say("remembers nothing")),
            (now.guess or 0, say.percent(halfway, 1), say("halfway")),
            (SPAN[-1], say.percent(EVEN), say("remembers everything")),
        )
    return asked, enough, given


@app.cell
def _(EVEN, LONG_RUN, MOST_GAMES, SPAN, TESTED, halfway, lesson, long_run, sample, say, tallied):
    # THE CHART: the share of wins at each memory, with its interval.
    @lesson.chart(height=300, left=62, right=14, top=34, bottom=56)
    def curve():
        x = alt.X("k:Q", scale=alt.Scale(domain=[-0.7, SPAN[-1] + 0.7], nice=False), axis=alt.Axis(values=list(SPAN[::5])), title=say("Flips remembered"))
        y = alt.Y("share:Q", scale=alt.Scale(zero=False), axis=alt.Axis(format="%", tickCount=5), title=None)
        points, goal = charts.rows("points").encode(x), charts.rows("goal").encode(y="x:Q")
        return alt.layer(
            charts.rows("room").mark_point(opacity=0).encode(y),
            goal.mark_rule(color=charts.SOFT, strokeDash=[2, 5], strokeWidth=3, strokeCap="round"),
            goal.mark_text(color=charts.SOFT, align="right", dx=-30, dy=-13).encode(x=alt.value("width"), text="label:N"),
            points.mark_rule(color=charts.PALE, strokeWidth=11).encode(y="low:Q", y2="high:Q"),
            charts.flag("guess", rise=18),
            charts.rows("line").mark_line(color=charts.INK, strokeWidth=4).encode(x, y),
            points.mark_circle(color=charts.ACCENT, size=190, opacity=1).encode(y=y),
            charts.rows("chosen").mark_point(color=charts.INK, size=620, strokeWidth=3, opacity=1).encode(x, y),
        )


    def memories(now):
        return sorted({*TESTED, now["k"]})


    def wins_so_far(k, now):
        return sample(k, "perfect", MOST_GAMES, now.seed).head(now.trials) if now.trials else pl.Series(dtype=pl.Float64)


    def plotted(title, points, line, now, **rows):
        """The sentence and the ring are for the chosen memory: on the line if there is one, else among the points."""
        chosen = (line if line.height else points).filter(k=now["k"])
        sentence = say.share(0, 0)
        for row in chosen.to_dicts():
            sentence = say("Remembering {k}, it wins {share}.", k=row["k"], share=say.share(row["won"], row["trials"]))
        table = say.table(pl.concat([points, line]).unique(maintain_order=True).drop("won"), k=say("Flips remembered"))
        return curve(title, sentence, table, points=points, line=line, chosen=chosen, **rows)


    def against_perfect(now, measured=()):
        points = tallied({k: wins_so_far(k, now) for k in memories(now)})
        line = with_intervals(pl.DataFrame([(k, LONG_RUN, long_run(k) * LONG_RUN) for k in measured], points.select("k", "trials", "won").schema, orient="row"), "won", "trials")
        return plotted(
            say("Games won against a perfect memory"), points, line, now,
            guess=now.predicted, goal=charts.at(halfway, say("halfway: {halfway:.1%}")), room=[{"share": long_run(0)}, {"share": EVEN}],
        )
    return against_perfect, memories, plotted, wins_so_far


@app.cell
def _(MOST_GAMES, against_perfect, lesson, memory_slider, say, wins_so_far):
    # THE EXPERIMENT.
    @lesson.experiment(batches=[1, 10, 100, 1000], most=MOST_GAMES)
    def experiment(now):
        return Stage(
            say("Change the memory, and nothing else"),
            show.run_buttons(say("Play more games with each memory")),
            memory_slider,
            contest.results(wins_so_far(now["k"], now).tail(60), now.trials - now.before, key=f"{now['k']}-{now.trials}"),
            show.hint(say("Games with each memory: {games}. Above are this one's latest, with its wins filled in.", games=now.trials)),
            picture=against_perfect(now),
        )
    return


@app.cell
def _(EVEN, against_perfect, enough, halfway, lesson, long_run, memories, memory_slider, say):
    # THE ANSWER has no formula. Each long run takes a moment, so the line is drawn a point at a time.
    @lesson.exact
    def exact_answer(now):
        waiting = [k for k in memories(now) if not long_run.is_ready(k)]
        measured = [k for k in memories(now) if k not in waiting[1:]]
        least = next((k for k in measured if long_run(k) >= halfway), None)
        heading, text = say("Playing the games…"), ""
        if least is not None:
            heading = say("{n} flip is enough", "One flip nearly does it, and {n} are enough", n=enough())
            text = say("No formula is known to us here, so the black line has {long_run} games a point. The first flip adds {first:.0f} points; all the others together, {others:.0f}.", first=100 * (long_run(1) - long_run(0)), others=100 * (EVEN - long_run(1)))
        return Stage(
            heading,
            text,
            memory_slider,
            show.progress(say("Playing the games…"), len(measured), len(memories(now))),
            picture=against_perfect(now, measured),
            is_working=len(waiting) > 1,
        )
    return


@app.cell
def _(EVEN, MOST_GAMES, in_mind, lesson, memories, memory_slider, plotted, positions, sample, say, sure_ages, tallied):
    # WHY the first flip is worth so much, and the rest so little.
    gift = say("Your opponent flips a card and misses. The face that was on top is now underneath, and you have just seen it. If you need it, it is a sure take.")
    OLDEST = 8  # ages from this one up share a bar


    def last_flip(now):
        needed, _, table = in_mind(now.seed, 1)
        return Stage(say("Your opponent's miss is your gift"), gift, needed, picture=table)


    @shared
    def newest_sure_cards(seed):
        """For each turn of two perfect memories on which a card is sure, the age of the newest."""
        turns = (state for game in range(60) for state in positions("perfect", seed * 60 + game))
        return pl.Series([ages[0] for state in turns if (ages := sure_ages(state))]).clip(upper_bound=OLDEST)


    @lesson.chart(height=300, bottom=56)
    def ages_chart():
        bars = charts.rows("ages").encode(alt.X("age:N", sort=None, title=say("Flips ago")), alt.Y("share:Q", axis=None), alt.Text("share:Q", format=".0%"))
        return bars.mark_bar() + bars.mark_text(dy=-13, fontWeight=700)


    def fresh_cards(now):
        newest = newest_sure_cards(now.seed)
        ages = pl.DataFrame({"age": [*map(str, range(1, OLDEST)), f"{OLDEST}+"], "turns": [(newest == age).sum() for age in range(1, OLDEST + 1)]})
        ages = ages.with_columns(share=pl.col("turns") / len(newest))
        return Stage(
            say("Sure cards do not wait"),
            say("Good players take a sure card at once, so most are fresh. A long memory is mostly full of cards that you do not need."),
            picture=ages_chart(
                say("How old the newest sure card is, when there is one"),
                say("It was the very last flip in {share}.", share=say.share(ages["turns"][0], len(newest), 0)),
                say.table(ages, age=say("Flips ago"), turns=say("Turns")),
                ages=ages,
            ),
        )


    def against_random(now):
        points = tallied({k: sample(k, "random", MOST_GAMES, now.seed) for k in memories(now)})
        return Stage(
            say("Thinking alone goes a long way"),
            say("Against a player who flips at random, the bot wins most games with no memory at all. It only picks the face with the best chance, as in lesson 6."),
            memory_slider,
            picture=plotted(say("Games won against a random player"), points, points, now, guess=[], goal=charts.at(EVEN, say("an even match")), room=[{"share": 1}]),
        )


    lesson.why(last_flip, fresh_cards, against_random)
    return (gift,)


@app.cell
def _(lesson, say):
    # THE EXIT QUESTION. The picture shows who starts each game of the chosen test.
    starts = {"": [], "one-game": [0], "same-seat": [0] * 24, "right": [0, 1] * 12, "stop": [0, 1, 0, 1, 0]}


    @lesson.exit_question(
        say("Is remembering 8 flips better than 2? Which test would tell?"),
        {
            "one-game": (say("One game, played with great care"), say("The weaker bot wins many single games. Look back at your chart after one game.")),
            "same-seat": (say("10,000 games, with the longer memory always starting"), say("Two things differ then: memory, and who starts. More games cannot tell them apart.")),
            "right": (say("10,000 shuffled games, taking turns to start"), say("Shuffling evens out the luck, taking turns evens out the start, and only memory is left.")),
            "stop": (say("Play until the longer memory is ahead, then stop"), say("Even an equal bot gets ahead sooner or later. Choose the number of games first.")),
        },
    )
    def exit_question(now):
        return contest.thinkers({"memory-8": 8, "memory-2": 2}, starts[now.answer], say("Who starts each game"))
    return


@app.cell
def _(EVEN, TESTED, asked, gift, given, lesson, rule, sample, say):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    def overlap(percents, margin):
        """Whether the intervals at 16 and at 30 flips overlap, by the rounded figures on the sheet."""
        gap = abs(percents[30] - percents[16])
        if gap <= 2 * margin:
            return say("Yes: the shares differ by only {gap}. More games are needed to be sure of a difference.", gap=gap)
        return say("No: the shares differ by {gap}, which is evidence of a real difference.", gap=gap)


    @lesson.worksheet
    def worksheet(seed):
        games, cards, right = 2000, 8, Random(seed).randrange(16, 33, 4)
        percents = {k: round(100 * sample(k, "perfect", games, seed).sum() / games) for k in TESTED}
        margin = round(100 * (wilson(games / 2, games)[1] - EVEN))
        return [
            paper.task(
                [rule, given, asked, paper.blank(), say("Sketch the curve that you expect.")],
                contest.graph_paper({k: percent / 100 for k, percent in percents.items()}, say("Games won against a perfect memory")),
                stage="predict",
            ),
            paper.task(
                say("Plot these results over your sketch. Each is from {games} games.", games=games),
                paper.table([say("Flips remembered"), *percents], [say("Games won"), *(say.percent(percent / 100) for percent in percents.values())]),
                stage="experiment",
            ),
            paper.task(
                say("How many percentage points does each further flip add, on average?"),
                paper.columns(*([f"{low} → {high}:", paper.blank(say.number((percents[high] - percents[low]) / (high - low), 1))] for low, high in [(0, 1), (2, 8), (8, 30)])),
            ),
            paper.task(say("Each share is good to about {margin} points either way. Do the intervals for 16 and 30 flips overlap?", margin=margin), paper.lines(overlap(percents, margin), 1)),
            paper.task(say("Why is the very last flip so well worth remembering?"), paper.lines(gift), stage="why"),
            paper.task([
                say("Ada studies {cards} cards at a time, and gets {right} of {asked} backs right. Cards held is N × (p − 0.2) / 0.8, for N cards and a share p right. How many does she hold?", cards=cards, right=right, asked=5 * cards),
                paper.blank(say.number(cards * (right / (5 * cards) - 0.2) / 0.8, 1)),
            ]),
        ]
    return


@app.cell
def _(lesson, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students run a randomised experiment that varies one thing, read a curve that is no straight line, and use intervals to tell a real difference from noise."),
        question=(4, say("If there is time, begin with the memory experiment: it tells each student which bot they resemble. Move the slider from 0 to {most}. Ask: “Which of these known cards matter?”")),
        predict=(4, say("Ask why a perfect memory wins only {even:.0%} here. Everyone sketches the whole curve on the sheet. Most draw a straight line, which puts halfway at the middle.")),
        experiment=(12, say("Play 1 game, then 10. Ask: “So is a worse memory sometimes better?” Go on to 1,000 and more, and watch the intervals shrink. Ask: “Which neighbours can we tell apart now, and which not?” Students plot the table on their sheets.")),
        exact=(5, say("Say: “This is no proof, only a very large experiment, good to 0.3 points.” Ask where the line crosses halfway, and compare it with the prediction. Let students find their own memory on the slider.")),
        why=(10, say("Ask for explanations before step 1. Act it out with one card. Before step 3, ask what a bot with no memory would win against a random player.")),
        exit=(5, say("Take a vote, and have each wrong test's flaw named. The second one leads to lesson 8: does starting matter at all?")),
        mistakes=[
            say("“Twice the memory, twice the gain.” Have students work out the gain for each flip at both ends of the curve."),
            say("Reading every dip as real. Small samples do not look like large ones: change the seed, and see the dips move."),
            say("“So I need to remember only two cards.” The result is about these bots and this opponent. A better player also thinks of what a flip leaves for others."),
        ],
        standards=["HSS-IC.B.5", "HSS-IC.B.3"],
    )
    return


@app.cell
def _(SPAN, bench_seed, lesson, say):
    # THE WORKBENCH opens with the answer. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("Give the opponent a memory like your own. Where should the curve cross 50%? With how few games can you still see its shape?"))
    rival = bench.slider("rival", say("The opponent remembers"), SPAN, start=4)
    own_games = bench.slider("games", say("Games"), [20, 200, 2000], start=2000)
    bench
    return bench, own_games, rival


@app.cell
def _(TESTED, bench, bench_seed, own_games, rival, sample, say, tallied):
    # The opponent can be any bot: "random", "perfect", "memory-2".
    results = tallied({k: sample(k, f"memory-{rival.value}", own_games.value, bench_seed()) for k in TESTED}).drop("won")
    by_memory = alt.Chart(results).encode(x=alt.X("k", title=say("Flips remembered")))
    bench.show(
        by_memory.mark_rule(strokeWidth=8, opacity=0.3).encode(y="low", y2="high")
        + by_memory.mark_line(point=True).encode(y=alt.Y("share", title=say("Games won"), axis={"format": "%"}, scale={"zero": False})),
        say("Games won against memory-{k}, with 95% intervals", k=rival.value),
        say("From no memory to {most} flips, the share goes from {first:.0%} to {last:.0%}.", first=results["share"][0], last=results["share"][-1]),
        say.table(results, k=say("Flips remembered")),
    )
    return


if __name__ == "__main__":
    app.run()
