import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from collections import Counter
    from fractions import Fraction
    from functools import cache
    from itertools import permutations

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.explore import Exercise, Exploration, selectable, show
    from birdtable.core import Record, observe, odds, position
    from birdtable.explorer import rolls_frame, simulate, wilson


@app.cell(hide_code=True)
def _():
    page = Exploration("How long does a castle stand?", "/explore/castle")
    page
    return (page,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # How long does a castle stand?

    In the *Angry Birds Card Game* you line up six cards as a castle, and race to knock it down from the
    front, with one roll of two dice a turn. Each die has five birds and a *wild*. A bird card falls to its
    own bird or a wild; a `2x` card falls to a double or a wild.

    You may line up your cards in any order. **Does the order matter?** Let us work up from one roll.
    """)


@app.cell(hide_code=True)
def _(page):
    page.imports()


@app.cell
def _():
    castle = ("red", "red", "blue", "yellow", "2x", "2x")

    def game_with(castles, **rules):
        """A game that starts from these castles, with no power cards."""
        setup = {"castles": castles, "hands": [[], []]}
        return Record("castle", ("Ada", "Bo"), setup, {"powers": "off", **rules})

    show(game_with([castle, castle[::-1]]))
    return castle, game_with


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## One roll

    `rolls_frame` lists every equally likely roll. A rule is then a polars expression, and a probability is
    the share of rows for which it is true.
    """)


@app.cell
def _():
    dice = pl.exclude("roll")  # the columns die_1, die_2, ...

    def knocks(card):
        """Does a roll knock this card out?"""
        if card == "2x":
            double = pl.concat_list(dice).list.n_unique() < pl.concat_list(dice).list.len()
            return double | pl.any_horizontal(dice == "wild")
        return pl.any_horizontal(dice.is_in([card, "wild"]))

    def chance(card, rolls=None):
        """The share of some rolls that knock a card out: of all 36, unless given."""
        rolls = rolls_frame() if rolls is None else rolls
        return Fraction(rolls.filter(knocks(card)).height, rolls.height)

    front = mo.ui.dropdown(["red", "blue", "2x"], value="red", label="front card")
    show(rolls_frame())
    return chance, dice, front, knocks


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Two dice fit on a grid. **Choose the front card**, and count the squares.
    """)


@app.cell
def _(chance, front, knocks):
    _rolls = rolls_frame().with_columns(hit=knocks(front.value))
    _grid = alt.Chart(_rolls).encode(
        alt.X("die_1", sort=None).axis(labelAngle=-45), alt.Y("die_2", sort=None))
    _tiles = _grid.mark_rect(stroke="white", strokeWidth=3).encode(
        alt.Color("hit", legend=None).scale(range=["#f0e3c8", "#0f6f73"]))
    _ticks = _grid.mark_text(text="✓", color="white").transform_filter("datum.hit")

    show(front, (_tiles + _ticks).properties(
        width=220, title=f"What knocks out {front.value}",
        description=f"{_rolls['hit'].sum()} of the 36 rolls: {chance(front.value)}."))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The same two functions work for any number of dice. There is also a formula for a bird: each die misses
    with chance 4/6, and the roll hits unless all of them miss. Counting and the formula had better agree.
    """)


@app.cell
def _(chance):
    def odds_with(n):
        rolls = rolls_frame(dice=n)
        red, double = chance("red", rolls), chance("2x", rolls)
        assert red == 1 - Fraction(4, 6) ** n
        return {"dice": n, "rolls": rolls.height, "red": float(red), "2x": float(double)}

    show(pl.DataFrame(odds_with(n) for n in range(1, 6)))


@app.cell(hide_code=True)
def _(chance):
    _two_wilds = rolls_frame(faces=["red", "blue", "yellow", "black", "wild", "wild"])
    Exercise(
        "Paint over the white bird on both dice, so that each has two wilds. What is now the chance that a roll knocks out red?",
        answer=chance("red", _two_wilds),
        why="Each die misses half of the time, so both miss a quarter of the time.",
        slips={
            1: "That adds 1/2 and 1/2, and so counts twice the rolls in which both dice hit.",
            Fraction(1, 2): "That is the chance for one die.",
            Fraction(1, 4): "That is the chance that both dice hit. One is enough.",
        },
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Waiting for one card

    How many rolls does a card take? Roll many times, and cut the rolls into *waits*, each ending with a
    hit. In theory, a wait of *k* rolls is *k* − 1 misses and then a hit, and the mean wait is 1 / *p*.
    **Add rolls**, and watch the bars close in on the dots.
    """)


@app.cell
def _(chance):
    def wait(card, longest=40):
        """The chance that a card falls on just the 1st, 2nd, 3rd... roll."""
        p = float(chance(card))
        return pl.DataFrame({"rolls": range(1, longest + 1)}).with_columns(
            chance=(1 - p) ** (pl.col("rolls") - 1) * p)

    many = mo.ui.slider(steps=[30, 100, 300, 1000, 10_000, 100_000], value=100,
                        label="rolls", show_value=True, debounce=True)
    show()
    return many, wait


@app.cell
def _(chance, front, knocks, many, wait):
    _hits = rolls_frame(rolls=many.value, seed=1).filter(knocks(front.value))["roll"]
    _waits = (_hits - _hits.shift(fill_value=0)).rename("rolls")
    _seen = _waits.value_counts(normalize=True, name="seen")
    _both = wait(front.value, 10).join(_seen, on="rolls", how="left", maintain_order="left")

    _base = alt.Chart(_both.fill_null(0)).encode(alt.X("rolls:O", title="rolls waited"))
    _bars = _base.mark_bar().encode(alt.Y("seen", title=None).axis(format="%", tickCount=5))
    _dots = _base.mark_circle(size=130, color="#b8500f", opacity=1).encode(y="chance")

    show(many, (_bars + _dots).properties(
        title=f"Waiting for {front.value}",
        description=f"Bars: {len(_waits):,} waits, with a mean of {_waits.mean():.2f}. "
                    f"Dots: theory, with a mean of {float(1 / chance(front.value)):.2f}."))


@app.cell(hide_code=True)
def _(chance):
    Exercise(
        "You have missed a `2x` five times in a row. On average, how many **more** rolls will it take?",
        answer=1 / chance("2x"),
        why=f"The dice remember nothing. The chance is still {chance('2x')}, and the mean wait is one over that.",
        slips={
            1: "A hit is not due. Do the dice know that you have missed?",
            1 / chance("red"): "That is the wait for a bird. A `2x` is harder.",
            5 + 1 / chance("2x"): "That counts the five rolls already made.",
        },
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Waiting for six

    A castle's time is the sum of six waits. To add two random numbers, pair each value of one with each
    value of the other, multiply the chances, and gather the equal sums: a cross join and a `group_by`.
    **Drag across the chart** to ask for the chance of a range.
    """)


@app.cell
def _(castle, wait):
    def add(a, b):
        """The distribution of the sum of two independent waits."""
        pairs = a.join(b, how="cross").select(
            pl.col("rolls") + pl.col("rolls_right"),
            pl.col("chance") * pl.col("chance_right"))
        in_order = pl.col("chance").sort()  # so that each run rounds its sums alike
        return pairs.group_by("rolls").agg(in_order.sum()).sort("rolls")

    total = wait(castle[0])
    for _card in castle[1:]:
        total = add(total, wait(_card))

    _mean = (total["rolls"] * total["chance"]).sum()
    likely = total.filter(pl.col("rolls") <= 28)

    _brush = alt.selection_interval(encodings=["x"])
    _bars = alt.Chart(likely).mark_bar(width=alt.expr("width / 28")).encode(
        alt.X("rolls").scale(domain=[5, 29], nice=False).axis(values=[6, 10, 15, 20, 25]),
        alt.Y("chance", title=None).axis(format="%", tickCount=4),
        opacity=alt.when(_brush).then(alt.value(1)).otherwise(alt.value(0.3)))

    hill = selectable(_bars.add_params(_brush).properties(
        title="Rolls to clear the castle",
        description=f"The mean is {_mean:.1f} rolls, and the tail to the right is long."))
    show(hill)
    return hill, likely


@app.cell
def _(hill, likely):
    _range = hill.apply_selection(likely)
    show(f"From {_range['rolls'].min()} to {_range['rolls'].max()} rolls: a chance of "
         f"**{_range['chance'].sum():.2%}**." if _range.height else "No bar is picked.")


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    A sum is the same in any order, so under these rules **the order does not matter at all**.
    """)


@app.cell(hide_code=True)
def _(chance):
    Exercise(
        "Another castle has five birds and one `2x`. How many rolls does it take on average?",
        answer=5 / chance("red") + 1 / chance("2x"),
        why=f"Means add: five waits of {1 / chance('red')} and one of {1 / chance('2x')}.",
        slips={4 / chance("red") + 2 / chance("2x"): "That is our castle, with two `2x` cards."},
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## A rule that makes order matter

    The English rules add a twist, `knock="two"`: when one die knocks out a bird, the other may knock out
    the bird behind it. Now the waits overlap, and we need another tool. The mean for a castle is one roll,
    plus the mean for whatever that roll leaves. A miss leaves the same castle, so we solve for it.
    """)


@app.cell
def _(castle, dice, game_with):
    def falls(cards, a, b):
        """How many cards the dice a and b knock off the front: 0, 1 or 2."""
        if cards[0] == "2x":
            return int(a == b or "wild" in (a, b))
        second = cards[1] if len(cards) > 1 and cards[1] != "2x" else None
        spare = [other for die, other in [(a, b), (b, a)] if die in (cards[0], "wild")]
        if second and (second in spare or "wild" in spare):
            return 2
        return 1 if spare else 0

    pairs = rolls_frame().select(dice).rows()

    @cache
    def mean_rolls(cards):
        """The mean number of rolls that clear these cards, exactly."""
        if not cards:
            return Fraction(0)
        n = Counter(falls(cards, a, b) for a, b in pairs)
        later = n[1] * mean_rolls(cards[1:]) + n[2] * mean_rolls(cards[2:])
        return (len(pairs) + later) / (n[1] + n[2])

    _view = observe(position(game_with([castle, castle], knock="two")))
    assert mean_rolls(castle) == odds(_view)["players"][0]["mean_rolls"]
    show(f"It now takes **{float(mean_rolls(castle)):.2f}** rolls, as `odds` says.")
    return falls, mean_rolls, pairs


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Six cards have few enough orders to try them all. A guess at what makes one good: *neighbours*, birds
    next to each other, give the second die something to hit. **Click a dot** to see its orders.
    """)


@app.cell
def _(castle, mean_rolls):
    def neighbours(cards):
        return sum("2x" not in cards[at:at + 2] for at in range(len(cards) - 1))

    orders = pl.DataFrame(
        {"order": " ".join(cards), "neighbours": neighbours(cards),
         "mean": round(float(mean_rolls(cards)), 3)}
        for cards in set(permutations(castle))).sort("mean", "order")
    best, worst = orders["order"][0].split(), orders["order"][-1].split()

    _click = alt.selection_point(fields=["mean"], nearest=True, toggle=False)
    _kinds = orders.group_by("neighbours", "mean", maintain_order=True).len("orders")
    ranking = selectable(alt.Chart(_kinds).mark_circle(cursor="pointer").encode(
        alt.X("mean", title="mean rolls").scale(zero=False, padding=20).axis(tickCount=5),
        alt.Y("neighbours:O", sort="descending"),
        alt.Size("orders", legend=None).scale(range=[40, 700]),
        opacity=alt.when(_click).then(alt.value(0.8)).otherwise(alt.value(0.2)),
    ).add_params(_click).properties(
        title=f"All {orders.height} orders of the castle",
        description="Further left is faster. A larger dot stands for more orders."))
    show(ranking)
    return best, orders, ranking, worst


@app.cell
def _(orders, ranking):
    show(ranking.apply_selection(orders))


@app.cell(hide_code=True)
def _(falls, pairs):
    _twos = {cards: sum(falls(cards, a, b) == 2 for a, b in pairs) for cards in [("red", "blue"), ("red", "red")]}
    Exercise(
        f"{_twos['red', 'blue']} of the 36 rolls knock out both cards of *red, blue*. How many knock out both of *red, red*?",
        answer=_twos["red", "red"],
        why="Each die must show red or wild: 2 × 2 rolls. That is why the best orders keep the two reds apart.",
        slips={1: "A wild counts as red too.", _twos["red", "blue"]: "Red and blue can come in either order. Can two reds?"},
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Does it win games?

    Fewer rolls should mean more wins, but how many more? Let the best order race the worst. Going first is
    an advantage too, so each takes the first seat in half of the games. As a control, run the same race under
    the one-card rule, where we know that the true share is 50%.
    """)


@app.cell
def _(best, worst):
    def race(knock, games=10_000):
        """The best order's share of wins against the worst, with its 95% interval."""
        rules, bots = {"powers": "off", "knock": knock}, ["random", "random"]
        first = simulate("castle", bots, games // 2, 1, rules, castles=[best, worst])
        second = simulate("castle", bots, games // 2, 2, rules, castles=[worst, best])
        wins = first["win_1"].sum() + second["win_2"].sum()
        low, high = wilson(wins, games)
        return {"knock": knock, "wins": wins / games, "low": low, "high": high}

    show(pl.DataFrame([race("one"), race("two")]))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## What we found, and what is left

    When cards fall one at a time, waits add, and order is nothing. When two can fall together, keep the birds
    side by side, and twins apart. Some questions for your own copy:

    - Change `castle` at the top. Which six cards gain most from a good order?
    - A race is won by the shorter wait, not by the smaller mean. Join `total` with itself to find the chance that the first player clears first.
    - With three dice a `2x` is easier than a bird. Is that still so if the dice have ten birds? `rolls_frame` takes any `faces`.
    """)


@app.cell(hide_code=True)
def _(page):
    page.end()


if __name__ == "__main__":
    app.run()
