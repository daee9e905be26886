"""Lesson 8. Is going first fair? The rulebook's claim under test, the games that this takes, and other rules side by side."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from functools import cache
    from math import ceil
    from random import Random
    from statistics import NormalDist

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable import core
    from birdtable.apps.kit.old import Lesson, Stage, charts, contest, dice, paper, shared, show, with_intervals
    from birdtable.explorer import simulate, wilson


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same games in every class, or projector="on" to open on the projector.
    lesson = Lesson("Is going first fair?", "Test the rulebook's claim, and see how many games that takes.", number=8)
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _():
    # THE GAMES. They take time, so each batch is played once, however many students ask for it.
    FAIR, POOL, LONG_RUN = 1 / 2, 100_000, 300_000
    CASTLE, FLICK = ("red", "blue", "2x", "yellow", "black", "2x"), Fraction(1, 3)


    @shared
    def starter_wins(game, seed):
        """The starter's share of each game between random players: 1, 0, or a half. In "castle", of a plain race."""
        plain_race = {"rules": {"powers": "off"}, "castles": [CASTLE] * 2, "flick_chance": FLICK} if game == "castle" else {}
        return simulate(game, ["random"] * 2, POOL, seed, **plain_race)["win_1"]


    @shared
    def long_run():
        """The mean and the standard deviation of the starter's share of a game of What's Up."""
        wins = simulate("wire", ["random"] * 2, LONG_RUN, seed=-1)["win_1"]
        return wins.mean(), wins.std(ddof=0)


    def judged(won):
        """Adds to rows of `games` and `won` the share, its interval, and whether that `tells` it from a half."""
        return with_intervals(won, "won", "games").with_columns(tells=(pl.col("low") > FAIR) | (pl.col("high") < FAIR))
    return CASTLE, FAIR, FLICK, LONG_RUN, POOL, judged, long_run, starter_wins


@app.cell
def _(CASTLE, FLICK, LONG_RUN, lesson):
    # THE ARITHMETIC of a race of castles. Each player must pass every card, and then flick the King Pig.
    STEPS = [*(Fraction(16 if card == "2x" else 20, 36) for card in CASTLE), FLICK]


    @cache
    def race(mine=0, theirs=0):
        """The starter's chance as a round begins, by the steps that each has passed. A round of two misses is replayed."""
        if theirs == len(STEPS):
            return 0
        p, q = STEPS[mine], STEPS[theirs]
        if_i_pass = 1 if mine + 1 == len(STEPS) else q * race(mine + 1, theirs + 1) + (1 - q) * race(mine + 1, theirs)
        return (p * if_i_pass + (1 - p) * q * race(mine, theirs + 1)) / (1 - (1 - p) * (1 - q))


    faster, level = 1 - race(), 2 * race() - 1  # each is faster equally often, and the dead heats go to the starter

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(race=race(), faster=faster, level=level, flick=FLICK, long_run=LONG_RUN)
    STARTER, SECOND = say("Starter"), say("Second")
    return SECOND, STARTER, faster, level, race, say


@app.cell
def _(SECOND, STARTER, lesson, say):
    # THE QUESTION.
    lesson.setting("shown", range(1000))
    rule = say("Two players of What's Up flip cards at random. One of them always starts.")


    @lesson.question
    def question(now):
        end = next(core.simulate("wire", ["random"] * 2, 1, now.seed * 1000 + now["shown"]))
        outcome = {(1,): say("The starter wins this one."), (2,): say("The second player wins this one."), (1, 2): say("This one is a tie.")}[end.winners]
        return Stage(
            say("The rulebook says that starting is no advantage. Is it right?"),
            rule,
            show.next_button(say("Play another game"), "shown"),
            show.outcome(outcome),
            picture=contest.perches(end, [STARTER, SECOND], key=now["shown"]),
            status=outcome,
        )
    return (rule,)


@app.cell
def _(SECOND, STARTER, lesson, long_run, rule, say):
    # THE PREDICTION. Its answer takes a while to find, so it is a function.
    asked = say("What share of the games will the starter win?")


    @lesson.prediction(asked, range(30, 71), unit="%", answer=lambda: 100 * long_run()[0], is_simulated=True, told=rule, ranges=[30, 44, 49, 52, 57])
    def prediction(now):
        return contest.seesaw({STARTER: now.guess or 50, SECOND: 100 - (now.guess or 50)})
    return (asked,)


@app.cell
def _(FAIR, judged, lesson, say, starter_wins):
    # THE CHART: the starter's share after ever more games, in a band that narrows.
    def fair_line():
        fair = alt.Chart(alt.InlineData([{"share": FAIR}])).encode(y="share:Q")
        return fair.mark_rule(color=charts.SOFT, strokeWidth=3) + fair.mark_text(text=say("fair"), align="left", dx=6, color=charts.SOFT).encode(x=alt.value("width"))


    @lesson.chart(height=310, left=62, right=72, top=22, bottom=56)
    def running(reach):
        x = charts.log_axis("games", say("Games"))
        y = alt.Y("share:Q", scale=alt.Scale(domain=[FAIR - reach, FAIR + reach], nice=False), axis=alt.Axis(format="%", tickCount=5), title=None)
        so_far = charts.rows("so_far").encode(x)
        return alt.layer(
            alt.Chart(alt.InlineData([{"games": 1, "share": FAIR}, {"games": 100, "share": FAIR}])).mark_point(opacity=0).encode(x, y),  # room for the first few
            so_far.mark_area(color=charts.PALE, opacity=0.7, clip=True).encode(y="low:Q", y2="high:Q"),
            fair_line(),
            so_far.mark_line(color=charts.ACCENT, strokeWidth=4, clip=True).encode(y=y),
            charts.rows("last").mark_circle(color=charts.ACCENT, size=200, opacity=1).encode(x, y),
            charts.level("guess", below=f"datum.x <= {FAIR}"),
            charts.level("exact"),
        )


    def wins_so_far(game, now):
        return starter_wins(game, now.seed).head(now.trials) if now.trials else pl.Series(dtype=pl.Float64)


    def running_share(wins, guess, exact):
        marks = sorted({round(len(wins) ** (step / 89)) for step in range(90)}) if len(wins) else []  # evenly spaced on the log axis
        so_far = judged(pl.DataFrame({"games": marks, "won": wins.cum_sum().gather([games - 1 for games in marks])}, {"games": int, "won": float}))
        sentence = say.share(wins.sum(), len(wins))
        if len(wins):
            sentence = say("{share}. A fair game would rarely do that.", share=sentence) if so_far["tells"][-1] else say("{share}. A fair game could well do that.", share=sentence)
        return running(
            say("The starter's share so far, with its 95% interval"),
            sentence,
            say.table(so_far.drop("won", "tells"), games=say("Games")),
            reach=FAIR if len(wins) < 100 else 0.2, so_far=so_far, last=so_far.tail(1), guess=guess, exact=exact,
        )


    run_games = show.run_buttons(say("Play more games"))
    return fair_line, run_games, running_share, wins_so_far


@app.cell
def _(FAIR, POOL, SECOND, STARTER, lesson, run_games, running_share, say, wins_so_far):
    # THE EXPERIMENT.
    @lesson.experiment(batches=[1, 10, 100, 1000, 10_000], most=POOL)
    def experiment(now):
        wins = wins_so_far("wire", now)
        return Stage(
            say("How soon can we tell?"),
            run_games,
            contest.seesaw({STARTER: (wins == 1).sum(), SECOND: (wins == 0).sum()}),
            show.hint(say("Ties, which count half for each: {ties}", ties=(wins == FAIR).sum())),
            picture=running_share(wins, now.predicted, []),
        )
    return


@app.cell
def _(CASTLE, LONG_RUN, lesson, long_run, race, run_games, running_share, say, wins_so_far):
    # THE ANSWER: by a long run for What's Up, and exactly for the race.
    def by_long_run(now):
        share = long_run()[0]
        return Stage(
            say("The starter has a small edge"),
            say("We know no formula for this game, so we played {long_run} more. Under random play the starter won {share}.", share=say.share(share * LONG_RUN, LONG_RUN)),
            run_games,
            picture=running_share(wins_so_far("wire", now), now.predicted, charts.at(share, say("Long run: {share:.1%}", share=share))),
        )


    def by_formula(now):
        return Stage(
            say("In a race of castles: exactly {race:.2%}"),
            say("Both have lesson 4's castle, no power cards, and a flick that hits with chance {flick}."),
            show.small(*map(dice.card, CASTLE), show.fraction(race())),
            run_games,
            picture=running_share(wins_so_far("castle", now), [], charts.at(race(), say("Exact: {chance}", chance=say.percent(race(), 2)))),
        )


    lesson.exact(by_long_run, by_formula)
    return


@app.cell
def _(FAIR, fair_line, judged, lesson, long_run, say, starter_wins):
    # WHY NOBODY NOTICES: thirty classes, each with games of its own.
    CLASSES, SIZES = 30, [30, 100, 300, 1000, 3000]
    lesson.setting("size", range(len(SIZES)), start=1)


    def games_to_tell(share, deviation):
        """How many games make the 95% interval leave out a half, four times in five."""
        z = NormalDist().inv_cdf
        return ceil(((z(0.975) * FAIR + z(0.8) * deviation) / (share - FAIR)) ** 2)


    @lesson.chart(height=340, left=62, right=72, top=12, bottom=12)
    def classes():
        each = charts.rows("each").encode(x=alt.X("class:O", axis=None))
        colour, width = alt.expr(f"datum.tells ? '{charts.ACCENT}' : '{charts.SOFT}'"), alt.expr("datum.tells ? 10 : 2.5")
        return alt.layer(
            fair_line(),
            each.mark_rule(color=colour, strokeWidth=width).encode(y="low:Q", y2="high:Q"),
            each.mark_circle(color=charts.INK, size=70, opacity=1).encode(y=alt.Y("share:Q", scale=alt.Scale(zero=False), axis=alt.Axis(format="%", tickCount=5), title=None)),
        )


    def nobody_notices(now):
        games, wins = SIZES[now["size"]], starter_wins("wire", now.seed)
        each = judged(pl.DataFrame([(n + 1, games, wins.slice(n * games, games).sum()) for n in range(CLASSES)], ["class", "games", "won"], orient="row"))
        return Stage(
            say("Why does nobody notice?"),
            say("Each line is a class with games of its own. A thick one misses the fair line. For four classes in five to notice, each needs about {needed} games.", needed=round(games_to_tell(*long_run()), -2)),
            show.slider("size", say("Games for each class"), shown=say.number(games)),
            picture=classes(
                say("{classes} classes, {games} games each", classes=CLASSES, games=games),
                say("{n} class of {classes} can tell that the game is not fair.", "{n} classes of {classes} can tell that the game is not fair.", n=each["tells"].sum(), classes=CLASSES),
                say.table(each.drop("won", "tells"), games=say("Games"), **{"class": say("Class")}),
                each=each,
            ),
        )
    return (nobody_notices,)


@app.cell
def _(FLICK, lesson, say):
    # THE RULES THAT A CLASS CAN CHANGE. Each is a label and its choices, of which the first is as written.
    def option(name, *values):
        return say.name("rule", name), {value: say.name("rule", f"{name}.{value}") for value in values}


    DECK = dict.fromkeys(["red", "blue", "yellow", "black", "white", "2x"], 6) | dict.fromkeys(["plus", "pig", "reroll", "boom", "skip"], 4)
    RULES = {
        "castle": {
            "knock": option("knock", "one", "two"),
            "pig": option("pig", "all", "one"),
            "boom": option("boom", "any", "front"),
            "draw": option("draw", "miss", "never"),
            "flick": option("flick", "next-turn", "same-turn"),
            "powers": option("powers", "on", "off"),
            "aim": (say("A flick hits with chance"), {chance: chance for chance in [str(FLICK), "1/20", "1/10", "1/2", "1"]}),
            "cards": (say("Cards in the deck"), {"": say("As written")} | {f"{card}-{n}": f"{say.name('card', card):cap}: {n}" for card, usual in DECK.items() for n in (0, 3 * usual)}),
        },
        "wire": {
            "placement": option("placement", "fixed", "free"),
            "score": option("score", "birds", "cards"),
            "bots": (say("Everyone remembers"), {"random": say("nothing, plays blind"), "memory-0": say("nothing, but thinks"), "memory-4": say("four flips"), "perfect": say("everything")}),
        },
    }
    MOST_PLAYERS, LAB_GAMES = {"castle": 5, "wire": 4}, 30_000
    AS_WRITTEN = {name: next(iter(choices)) for rules in RULES.values() for name, (_, choices) in rules.items()}

    lesson.setting("game", list(RULES))
    lesson.setting("players", range(2, 6))
    for _rules in RULES.values():
        for _name, (_, _choices) in _rules.items():
            lesson.setting(_name, list(_choices))


    @shared
    def played(game, players, changes, seed):
        """Each seat's wins, and how many games lasted each number of turns."""
        rules = dict(changes)
        bot, aim = rules.pop("bots", "random"), rules.pop("aim", FLICK)
        if "cards" in rules:
            card, count = rules.pop("cards").split("-")
            rules["deck"] = {card: int(count)}
        games = simulate(game, [bot] * players, LAB_GAMES, seed, rules, aim)
        seats = pl.DataFrame({"seat": range(1, players + 1), "won": games.select("^win_.*$").sum().row(0)})
        return with_intervals(seats.with_columns(games=LAB_GAMES), "won", "games").drop("won", "games"), games.group_by("turns").len()
    return AS_WRITTEN, LAB_GAMES, MOST_PLAYERS, RULES, played


@app.cell
def _(AS_WRITTEN, LAB_GAMES, MOST_PLAYERS, RULES, lesson, played, say):
    # THE GAME AS WRITTEN BESIDE THE CHANGED ONE: who wins, and how long it takes.
    SIDES = [say("As written"), say("Your rules")]


    def by_side():
        return alt.Color("side:N", scale=alt.Scale(domain=SIDES, range=[charts.WARM, charts.ACCENT]), legend=None)


    @lesson.chart(height=92, left=140, top=26)
    def seats():
        x = alt.X("share:Q", scale=alt.Scale(zero=False), axis=alt.Axis(format="%", tickCount=5), title=None)
        each, fair = charts.rows("each").encode(alt.Y("side:N", sort=None, title=None), by_side()), charts.rows("fair").encode(x)
        return alt.layer(
            charts.rows("room").mark_point(opacity=0).encode(x),
            fair.mark_rule(color=charts.INK, strokeWidth=3),
            fair.mark_text(dy=-13, fontWeight=700, text=say("fair")).encode(y=alt.value(0)),
            each.mark_rule(strokeWidth=7).encode(x="low:Q", x2="high:Q"),
            each.mark_circle(size=620, opacity=1).encode(x),
            each.mark_text(fontWeight=700, dy=1).encode(x, text="seat:N", color=alt.value("white")),
        )


    @lesson.chart(height=104, top=6)
    def lengths():
        each = charts.rows("each").encode(alt.X("turns:Q", axis=alt.Axis(tickCount=6, format="d"), title=None), alt.Y("share:Q", axis=None, stack=None), by_side())
        dashes = alt.StrokeDash("side:N", legend=None, scale=alt.Scale(domain=SIDES, range=[[8, 4], [1, 0]]))
        return each.mark_area(opacity=0.18, interpolate="monotone") + each.mark_line(strokeWidth=4, interpolate="monotone").encode(dashes)


    def compared(results, players):
        won, turns = (pl.concat(result[part].select(pl.lit(side).alias("side"), pl.all()) for side, result in zip(SIDES, results, strict=True)) for part in (0, 1))
        before, after = won.filter(seat=1)["share"]
        shorter, longer = ((counts["turns"] * counts["len"]).sum() / LAB_GAMES for _, counts in results)
        whole_rounds = (pl.col("turns") + players - 1) // players * players  # or the seat that tends to win would put teeth on the curve
        turns = turns.group_by("side", whole_rounds).agg(share=pl.sum("len") / LAB_GAMES).sort("side", "turns")
        headings = dict(side=say("Rules"), seat=say("Seat"), turns=say("Turns, up to"))
        return [
            seats(
                say("The share that each seat wins"),
                say("The starter: {before:.1%} as written, {after:.1%} by your rules, each ±{margin:.1f} points.", before=before, after=after, margin=100 * (won["high"][0] - before)),
                say.table(won, **headings),
                each=won, fair=[{"share": 1 / players}], room=[{"share": 1 / players - 0.06}, {"share": 1 / players + 0.06}],
            ),
            lengths(
                say("How many turns a game takes"),
                say("On average {before:.1f} as written (dashed), {after:.1f} by your rules.", before=shorter, after=longer),
                say.table(turns, **headings),
                each=turns.filter(pl.col("share") > 0.0005),
            ),
        ]


    def change_a_rule(now):
        game = now["game"]
        players = min(now["players"], MOST_PLAYERS[game])
        changes = {name: now[name] for name in RULES[game] if now[name] != AS_WRITTEN[name]}
        menus = [
            show.menu("game", say("Game"), {each: say.name("game", each) for each in RULES}, game),
            show.menu("players", say("Players"), {n: n for n in range(2, MOST_PLAYERS[game] + 1)}, players),
            *(show.menu(name, label, choices, now[name], is_changed=name in changes) for name, (label, choices) in RULES[game].items()),
        ]
        return Stage(
            say("Change a rule. Is it fairer? Longer?"),
            show.controls([*menus, show.button(say("Undo my changes"), **AS_WRITTEN)]),
            "placement" in changes and show.hint(say("Free placement changes nothing here: a bot never loses track of a card that moves. It only makes remembering harder for people.")),
            picture=compared([played(game, players, each, now.seed) for each in ({}, changes)], players),
            split=0.5,
        )
    return (change_a_rule,)


@app.cell
def _(change_a_rule, faster, lesson, level, nobody_notices, race, say):
    # WHY, in three steps.
    dead_heats = say("In the race of castles, each player needs fewer turns in {faster:.2%} of games. In the yellow {level:.2%} they need equally many, and the starter gets there first.")
    lesson.why(
        Stage(
            say("The starter wins every dead heat"),
            dead_heats,
            show.formula(say.percent(faster, 2), "+", show.mark(say.percent(level, 2)), "=", say.percent(race(), 2)),
            picture=contest.dead_heats(round(100 * faster), dead_heats),
        ),
        nobody_notices,
        change_a_rule,
    )
    return


@app.cell
def _(SECOND, STARTER, lesson, say):
    # THE EXIT QUESTION.
    WON, PLAYED = 56, 100
    low, high = wilson(WON, PLAYED)


    @lesson.exit_question(
        say("In a new game, the starter wins {won} of {played} games. What does that show?", won=WON, played=PLAYED),
        {
            "unfair": (say("Starting is an advantage"), say("It may be, but a fair game often strays this far. The interval runs from {low:.0%} to {high:.0%}, and 50% is inside it.", low=low, high=high)),
            "fair": (say("The game is fair: that is close to half"), say("50% fits these games, but so does {high:.0%}. Failing to find an edge is not finding that there is none.", high=high)),
            "right": (say("Too little to tell either way"), say("Anything from {low:.0%} to {high:.0%} fits. Four times the games would halve that range.", low=low, high=high)),
            "due": (say("The second player is due to win more"), say("A new deal knows nothing of the old ones. A lead is never paid back, only outweighed by more games.")),
        },
    )
    def exit_question(now):
        return [contest.seesaw({STARTER: WON, SECOND: PLAYED - WON}), now.answer and contest.interval(WON / PLAYED, low, high, say("fair"))]
    return


@app.cell
def _(FAIR, asked, lesson, rule, say, starter_wins):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    def typical_games(wins):
        """Rows of games, wins, margin and verdict. They come from the first stretch of these games that goes the usual
        way: few games cannot tell, many can, and no row is so close that rounding decides it."""
        for start in range(0, len(wins) - 10_000, 100):
            won = {games: round(wins.slice(start, games).sum()) for games in (100, 400, 2500, 10_000)}
            beyond = [abs(count / games - FAIR) - games**-0.5 for games, count in won.items()]
            if max(beyond[:2]) < 0 < beyond[-1] and min(map(abs, beyond)) > 0.001:
                break
        return [(games, count, games**-0.5, by > 0) for (games, count), by in zip(won.items(), beyond, strict=True)]


    @lesson.worksheet
    def worksheet(seed):
        random = Random(seed)
        coins = [random.random() < FAIR for _ in range(20)]
        tied, points = random.randrange(6, 22, 2), random.choice([1, 2, 4, 5])
        rows = [
            [say.number(games), say.number(won), *map(paper.answer, [say.percent(won / games, 1), "±" + say.percent(margin), say("yes") if tells else say("no")])]
            for games, won, margin, tells in typical_games(starter_wins("wire", seed))
        ]
        return [
            paper.task([rule, asked, paper.blank()], stage="predict"),
            paper.task(
                [say("A coin is a fair game. Toss one {n} times, and mark heads ✓ as a win for the starter.", n=len(coins)), paper.note(say("An example: each student's tosses will differ."))],
                paper.boxes(coins),
                [say("Share") + ":", paper.blank(say.percent(sum(coins) / len(coins)))],
            ),
            paper.task(
                say("A share from n games is good to about 1/√n either way. Fill in the table; ties are already split."),
                paper.table([say("Games"), say("The starter won"), say("Share"), say("Margin"), say("Is 50% left out?")], *rows),
                stage="experiment",
            ),
            paper.task([say("How many games would make the margin {margin:.0%}?", margin=points / 100), paper.blank(say.number((100 // points) ** 2))]),
            paper.task(
                say("Two equal players race. In {level:.0%} of games they need equally many turns, and the starter wins those. What share does the starter win in all?", level=tied / 100),
                paper.lines(f"(100 − {tied}) / 2 + {tied} = {50 + tied // 2} → {say.percent((50 + tied // 2) / 100)}", 1),
                stage="why",
            ),
            paper.task(say("Propose a rule that would make that race fair, and say why it would."), paper.lines(say("For instance: finish the round, and share the win if both get there. Dead heats then count half for each."))),
        ]
    return


@app.cell
def _(LAB_GAMES, lesson, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students test a claim against simulated data, see that a small effect needs a large sample, and judge by numbers whether a change of rule makes a game fairer."),
        question=(3, say("Play five games on the screen, and keep score on the board. Ask: “Have we learned anything yet? What would convince you?”")),
        predict=(4, say("Everyone writes a share, and how many games they would need to be sure. Most say 20 to 100. Lock in the middle share.")),
        experiment=(9, say("Students toss a coin 20 times, to see how far a fair game strays. Then play 10, 100 and 1,000 games. Ask after each: “Is the fair line still inside the band?” Agree beforehand to judge at 10,000.")),
        exact=(5, say("Say: “Under random play the claim is false, though not by much.” At step 2 the dice game can be worked out exactly, and the simulation closes in on {race:.2%}. That is a reason to trust it at step 1.")),
        why=(19, say("At step 2, ask before each move of the slider how many classes will notice. At step 3, groups each propose a rule, predict its effect, and test it; each side has {lab_games} games between random players. Try a flick that rarely hits: more luck, a longer game, and a fairer one.", lab_games=LAB_GAMES)),
        exit=(5, say("Take a vote. The first two answers are opposite mistakes, and the same interval answers both.")),
        mistakes=[
            say("Expecting a small sample to look like a large one. Collect the class's coin tosses: who had 65% or more?"),
            say("“We found no difference, so there is none.” Step 2 shows classes that miss a real one."),
            say("Stopping as soon as the band leaves the fair line. With enough looks, a fair game does that too. Fix the number of games first."),
            say("Taking “certain” for “large”. The edge is about three games in a hundred. Would it change who should start at your table?"),
        ],
        standards=["HSS-IC.A.2", "HSS-MD.B.6"],
    )
    return


@app.cell
def _(bench_seed, lesson, say):
    # THE WORKBENCH opens with the answer. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("With more players, is the starter's edge larger or smaller? Does the last seat pay for all of it? The dashed line is a fair share."))
    own_game = bench.dropdown("game", say("Game"), {name: say.name("game", name) for name in ("wire", "castle")})
    own_players = bench.slider("players", say("Players"), range(2, 5), start=4)
    own_count = bench.slider("games", say("Games"), [30, 300, 3000, 30_000], start=3000)
    bench
    return bench, own_count, own_game, own_players


@app.cell
def _(bench, bench_seed, judged, own_count, own_game, own_players, say):
    # Any rules will do, such as {"score": "cards"} in wire or {"knock": "two", "deck": {"2x": 12}} in castle.
    own_wins = simulate(own_game.value, ["random"] * own_players.value, own_count.value, bench_seed(), rules={}).select("^win_.*$")
    by_seat = judged(pl.DataFrame({"seat": range(1, own_wins.width + 1), "games": own_wins.height, "won": own_wins.sum().row(0)})).select("seat", "share", "low", "high")
    each_seat = alt.Chart(by_seat).encode(x=alt.X("seat:O", title=say("Seat")))
    bench.show(
        each_seat.mark_bar(opacity=0.45).encode(y=alt.Y("share", title=None, axis={"format": "%"}))
        + each_seat.mark_rule(strokeWidth=6).encode(y="low", y2="high")
        + alt.Chart(by_seat).mark_rule(strokeDash=[8, 4]).encode(y="mean(share)"),
        say("The share that each seat wins"),
        say("The first seat wins {first:.1%}, and the last {last:.1%}. A fair share is {fair:.1%}.", first=by_seat["share"][0], last=by_seat["share"][-1], fair=1 / own_wins.width),
        say.table(by_seat, seat=say("Seat")),
    )
    return


if __name__ == "__main__":
    app.run()
