import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from functools import cache
    from itertools import combinations

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.explore import Exercise, Exploration, live_only, selectable, show
    from birdtable.core import bot, deal, evaluate, observe, play, replay
    from birdtable.explorer import deck_frame, simulate, wilson


@app.cell(hide_code=True)
def _():
    page = Exploration("Which bot is better?", "/explore/bots")
    page
    return (page,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Which bot is better?

    Writing a bot for *What's Up* takes a few lines. Knowing whether it is any good is harder: the cards are
    shuffled, and a weak bot wins often enough to fool you. We will write some bots, run a tournament, and
    learn **how many games it takes to believe a result**.

    ## A bot is a function

    It is given what its seat can see, the moves that it may make, and a random generator. It returns one
    of the moves. Here is the simplest, twelve flips into a game against itself.
    """)


@app.cell(hide_code=True)
def _(page):
    page.imports()


@app.cell
def _():
    def careless(view, choices, rng):
        """Flip any card."""
        return rng.choice(choices)

    show(play(deal("wire", ["Ada", "Bo"], seed=2), [careless, careless], seed=2).upto(12))
    return (careless,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    You keep a card if its hidden side is the next that you need: each colour is collected as 1, 2, 3. Every
    face has five possible backs, so a thoughtful bot can flip a card with the most backs that would fit.
    """)


@app.cell
def _(careless):
    backs = dict(deck_frame(both_ways=True).group_by("face").agg("back").rows())

    def needs(view, seat):
        """The faces that a seat could take next."""
        held = zip("RGYP", view.flocks[seat - 1], strict=True)
        return {f"{colour}{count + 1}" for colour, count in held}

    def flip_best(view, score, rng):
        """Flip the card with the highest score. Chance settles a tie."""
        return "flip " + max(view.table, key=lambda at: (score(view.table[at]), rng.random()))

    def thoughtful(view, choices, rng):
        """Flip a card whose face has the most backs that I need."""
        mine = needs(view, view.seat)
        return flip_best(view, lambda card: len(mine.intersection(backs[card.up])), rng)

    show(simulate("wire", [thoughtful, careless], games=8, seed=1))
    return backs, flip_best, needs, thoughtful


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## A share needs an interval

    Eight games are a hint, not a measurement. A match should be longer, and fair: each bot goes first in
    half of the games. Its result is a share of wins with a **95% interval**, the true shares that could
    well have given what we saw. A tie counts as half a win.
    """)


@app.cell
def _(careless, thoughtful):
    def match(a, b, games, seed=1):
        """A row for each game: a's share of the win, and by how many birds it led."""
        def half(bots, me, you, seed):
            lead = pl.col(f"score_{me}") - pl.col(f"score_{you}")
            played = simulate("wire", bots, games // 2, seed)
            return played.select("game", win=f"win_{me}", lead=lead)
        halves = half([a, b], 1, 2, 2 * seed), half([b, a], 2, 1, 2 * seed + 1)
        return pl.concat(halves).sort("game", maintain_order=True).drop("game")

    def result(games):
        """The share of wins in some games, and its interval."""
        low, high = wilson(games["win"].sum(), games.height)
        share = games["win"].mean()
        return {"games": games.height, "share": share, "low": low, "high": high}

    def told(result):
        return "{share:.1%} of {games:,} games ({low:.1%} to {high:.1%})".format(**result)

    show(f"`thoughtful` wins **{told(result(match(thoughtful, careless, 100)))}**.")
    return match, result, told


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    That one is clear: the whole interval is far above a half. Close contests are the hard ones. Birdtable's
    own `memory-K` bots are `thoughtful` with a memory of the last *K* flips, and they play thousands of games in a blink.
    **Pick a rival** for `memory-8`, and see how long the band takes to let go of 50%.
    """)


@app.cell
def _():
    rival = mo.ui.dropdown(["memory-0", "memory-2", "memory-4", "memory-8", "memory-16"],
                           value="memory-4", label="memory-8 against")

    # Pieces of a chart that we will use again.
    low = alt.Y("low", title=None).axis(format="%", tickCount=5).scale(domain=[0, 1])
    even = alt.Chart().mark_rule(strokeDash=[4, 4]).encode(y=alt.datum(0.5))
    show()
    return even, low, rival


@app.cell
def _(even, low, match, result, rival, told):
    _games = match("memory-8", rival.value, 10_000)
    _so_far = pl.DataFrame(result(_games.head(round(10 ** (n / 20)))) for n in range(20, 81))

    _base = alt.Chart(_so_far).encode(
        alt.X("games").scale(type="log").axis(values=[10, 100, 1000, 10_000]))
    _band = _base.mark_area(opacity=0.2).encode(y=low, y2="high")
    _line = _base.mark_line().encode(y="share")

    show(rival, (_band + _line + even).properties(
        title="memory-8's share so far", description=f"It wins {told(result(_games))}."))


@app.cell(hide_code=True)
def _():
    def _margin(games):
        low, high = wilson(games / 2, games)
        return (high - low) / 2

    _needed = next(games for games in range(100, 20_000, 100) if _margin(games) <= 0.01)
    Exercise(
        "After 100 close games the interval reaches about 10 points either way. About how many games bring that down to 1 point?",
        answer=_needed,
        within=_needed / 10,
        why="The width shrinks with the square root of the games: ten times narrower takes about a hundred times as many.",
        slips={1000: "Look at the band at 1,000 games. Ten times the games make it only about three times narrower."},
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Does the interval keep its promise?

    "95%" is a claim that we can test. Let a bot play **itself**, so that the true share is exactly a half,
    and run a hundred separate matches. About five of the intervals should miss. **Change the length of a match.**
    """)


@app.cell
def _():
    length = mo.ui.slider(steps=[10, 20, 50, 100, 200, 500], value=50,
                          label="games in a match", show_value=True, debounce=True)
    show()
    return (length,)


@app.cell
def _(even, length, low, match, result):
    _parts = match("memory-4", "memory-4", 100 * length.value).iter_slices(length.value)
    _matches = pl.DataFrame(map(result, _parts)).with_row_index("match", 1).with_columns(
        missed=(pl.col("low") > 0.5) | (pl.col("high") < 0.5))

    _base = alt.Chart(_matches).encode(
        alt.X("match").axis(tickCount=5),
        alt.Color("missed", legend=None).scale(range=["#6fb3ae", "#b8500f"]))
    _bars = _base.mark_rule().encode(y=low, y2="high")
    _dots = _base.mark_circle(size=70).encode(y="share").transform_filter("datum.missed")

    show(length, (_bars + _dots + even).properties(
        title="A hundred matches of equals",
        description=f"Intervals that miss, marked with a dot: {_matches['missed'].sum()}. "
                    f"In its luckiest match the bot wins {_matches['share'].max():.0%}."))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Longer matches give narrower intervals, but not fewer misses. So beware of trying many ideas and keeping
    the one that scored best: some of its score was luck. Test the winner again, on new games.
    """)


@app.cell(hide_code=True)
def _():
    Exercise(
        "You try 20 changes to a bot, each in its own match, and none of them truly does anything. "
        "What is the chance that at least one 95% interval misses a half?",
        answer=1 - 0.95**20,
        within=0.01,
        why="All twenty hold with chance 0.95²⁰. A false discovery is more likely than not.",
        slips={
            0.05: "That is the chance for one match.",
            1: "That adds 5% twenty times. Start from the chance that none misses.",
            0.95**20: "That is the chance that none misses.",
        },
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## A tournament

    Every bot meets every other. We keep each game twice, once from each side, and let `group_by` sum up the matches.
    """)


@app.cell
def _(match, result):
    field = ["random", "memory-0", "memory-1", "memory-4", "memory-16", "perfect"]
    _played = pl.concat(
        match(a, b, 1000, seed).with_columns(bot=pl.lit(a), rival=pl.lit(b))
        for seed, (a, b) in enumerate(combinations(field, 2)))
    _mirrored = _played.with_columns(
        win=1 - pl.col("win"), lead=-pl.col("lead"), bot="rival", rival="bot")
    tournament = pl.concat([_played, _mirrored])

    standings = pl.DataFrame(
        {"bot": a, "rival": b, **result(games)}
        for (a, b), games in tournament.group_by("bot", "rival", maintain_order=True))
    show(standings)
    return field, standings, tournament


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    A row of the chart shows how its bot did against each column. A **?** marks a match whose interval still
    holds 50%. **Click a square** to look inside that match.
    """)


@app.cell
def _(field, standings):
    _click = alt.selection_point(fields=["bot", "rival"], toggle=False)
    _grid = alt.Chart(standings).encode(
        alt.X("rival", sort=field).axis(labelAngle=-40),
        alt.Y("bot", sort=field, title=None))
    _tiles = _grid.mark_rect(stroke="white", cursor="pointer").add_params(_click).encode(
        alt.Color("share", legend=None).scale(
            domain=[0, 0.5, 1], range=["#f0a063", "#fffdf8", "#4db8ae"], interpolate="rgb"),
        opacity=alt.when(_click).then(alt.value(1)).otherwise(alt.value(0.35)))
    _numbers = _grid.mark_text().encode(text="label:N").transform_calculate(
        label="round(100 * datum.share) + (datum.low < 0.5 && datum.high > 0.5 ? '?' : '')")

    table = selectable((_tiles + _numbers).properties(
        title="Share of wins, in %", description="Each pair played 1,000 games."))
    show(table)
    return (table,)


@app.cell
def _(standings, table, told, tournament):
    _row = table.apply_selection(standings).row(-1, named=True)
    _leads = tournament.filter(bot=_row["bot"], rival=_row["rival"])["lead"].value_counts()

    _bars = alt.Chart(_leads.sort("lead")).mark_bar(width=alt.expr("width / 56")).encode(
        alt.X("lead", title="lead in birds").scale(domain=[-24, 24]).axis(tickCount=5),
        alt.Y("count", title="games").axis(tickCount=4))
    show(_bars.properties(height=150, title=f"{_row['bot']} against {_row['rival']}",
                          description=f"It wins {told(_row)}."))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Do the chances come true?

    The `best` bot chooses by a **chance to win**, the one that the play page charts. That is a promise too: of
    the games in which it says 70%, about 70% should be won, if both play on as `best` does. Let it play itself,
    and write down each forecast beside the result. For comparison, here are two forecasters of our own.
    """)


@app.cell
def _():
    def share_of_cards(view):
        """Each card held is a ticket in a lottery. Both players get one to start with."""
        ada, bo = (sum(flocks) + 1 for flocks in view.flocks)
        return ada / (ada + bo)

    def leader_wins(view):
        ada, bo = map(sum, view.flocks)
        return 0.5 if ada == bo else 0.95 if ada > bo else 0.05

    forecasters = {
        "Birdtable": lambda view: evaluate(view)["win"][0],
        "share of cards": share_of_cards,
        "the leader wins": leader_wins,
    }

    @cache
    def forecasts(game):
        """A row for each forecast of Ada's chance, before each turn of one game."""
        record = play(deal("wire", ["Ada", "Bo"], seed=game), [bot("wire", "best")] * 2, seed=game)
        *views, last = (observe(moment.state) for moment in replay(record))
        won = (1 in last.winners) / len(last.winners)
        return pl.DataFrame({"game": game, "by": name, "said": forecast(view), "won": won}
                            for name, forecast in forecasters.items() for view in views)

    forecaster = mo.ui.dropdown(list(forecasters), value="Birdtable", label="forecaster")
    sample = live_only(mo.ui.slider(steps=[30, 100, 300], label="games",
                                    show_value=True, debounce=True))
    show(forecasts(0).filter(by="Birdtable").tail(5))
    return forecaster, forecasts, sample


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Sort the forecasts into tenths of the scale. Those of one game share its result, so a game counts only once
    in each tenth. An honest forecaster's dots lie along the diagonal. **Change the forecaster**: one that
    exaggerates lies flatter than the diagonal, and one that is too timid steeper. The dots share their
    games, so with only thirty they can all stray together. **Play more games** before you judge.
    """)


@app.cell
def _(forecaster, forecasts, low, result, sample):
    _firsts = (pl.concat(map(forecasts, range(sample.value))).filter(by=forecaster.value)
               .with_columns(tenth=(10 * pl.col("said")).floor().clip(0, 9), win="won")
               .unique(["game", "tenth"], keep="first", maintain_order=True))
    _tenths = pl.DataFrame({"said": games["said"].mean(), **result(games)}
                           for games in _firsts.partition_by("tenth")).sort("said")
    _true = _tenths.filter(pl.col("said").is_between("low", "high")).height

    _said = alt.X("said", title="the forecast").axis(format="%", tickCount=5).scale(domain=[0, 1])
    _base = alt.Chart(_tenths).encode(_said)
    _bars = _base.mark_rule(strokeWidth=4, opacity=0.35).encode(y=low.title("games won"), y2="high")
    _dots = _base.mark_circle(size=140, opacity=1).encode(y="share")
    _diagonal = alt.Chart(pl.DataFrame({"said": [0, 1]})).mark_line(
        color="gray", strokeWidth=1.5, strokeDash=[4, 4]).encode(_said, y="said")

    show(forecaster, sample, (_bars + _diagonal + _dots).properties(
        height=300, title="A calibration plot",
        description=f"The interval holds the forecast in {_true} of {_tenths.height} tenths."))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Your bot

    `perfect` forgets nothing, and still it can be beaten, for it never thinks of the other player. A miss
    turns a card over for all to see, and the face that *was* up is now a known back. If your rival needs that
    face, you have made them a gift.

    This bot has a memory, and a dislike of gifts. **Find settings that beat `perfect`**: the whole interval must lie above 50%.
    """)


@app.cell
def _(backs, flip_best, needs, told):
    def make_bot(memory, caution):
        def player(view, choices, rng):
            mine, theirs = needs(view, view.seat), needs(view, 3 - view.seat)
            def score(card):
                if card.flipped > max(0, view.turns - memory):  # I remember its back
                    take = float(card.down in mine)
                else:
                    take = len(mine.intersection(backs[card.up])) / 5
                gift = (1 - take) * (card.up in theirs)
                return take - caution * gift
            return flip_best(view, score, rng)
        return player

    def verdict(result):
        """What an interval allows us to say."""
        if result["low"] <= 0.5 <= result["high"]:
            return f"**Too close to call:** {told(result)}."
        return f"**{'Better' if result['share'] > 0.5 else 'Worse'}:** {told(result)}."

    memory = live_only(mo.ui.slider(0, 30, value=4, label="memory",
                                    show_value=True, debounce=True))
    caution = live_only(mo.ui.slider(-1, 2, 0.25, 0, label="caution",
                                     show_value=True, debounce=True))
    show()
    return caution, make_bot, memory, verdict


@app.cell
def _(caution, make_bot, match, memory, result, verdict):
    _games = match(make_bot(memory.value, caution.value), "perfect", 300)
    show(memory, caution, verdict(result(_games)))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Now write your own

    Sliders can only tune somebody else's idea. In **your own copy** of this notebook, the next cell is yours
    to rewrite, and the chart follows each change. A served page runs no code that a visitor types.

    - `odds(view)["take"]`, from `birdtable.core`, gives each card's exact chance, with all that can be deduced. Is deduction worth more than caution?
    - Eight misses in a row end the game, and `view.dry` counts them. When should a bot miss on purpose?
    - When you beat `perfect`, add `"best"` to `rivals`. Then change the seed, and see whether your win was luck.
    """)


@app.cell
def _(flip_best, needs):
    def my_bot(view, choices, rng):
        """`view.table` maps each place to a card, with `up`, `down` and `flipped`."""
        mine = needs(view, view.seat)
        return flip_best(view, lambda card: card.down in mine, rng)  # an unseen back is "?"

    rivals = ["random", "memory-0", "perfect"]
    show()
    return my_bot, rivals


@app.cell
def _(even, low, match, my_bot, result, rivals, verdict):
    _results = [{"rival": name, **result(match(my_bot, name, 100))} for name in rivals]
    _base = alt.Chart(pl.DataFrame(_results)).encode(alt.X("rival", sort=rivals, title=None))
    _bars = _base.mark_rule(strokeWidth=4).encode(y=low, y2="high")
    _dots = _base.mark_circle(size=200, opacity=1).encode(y="share")

    show((_bars + _dots + even).properties(
             title="my_bot against the field", description="Each share, with its interval."),
         "\n".join(f"- Against `{each['rival']}`. {verdict(each)}" for each in _results))


@app.cell(hide_code=True)
def _(page):
    page.end()


if __name__ == "__main__":
    app.run()
