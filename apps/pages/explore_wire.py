import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from collections import Counter
    from fractions import Fraction
    from functools import cache
    from itertools import combinations
    from math import cos, radians, sin

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.explore import Exercise, Exploration, selectable, show
    from birdtable.core import bot, deal, observe, odds, play, position
    from birdtable.explorer import deck_frame, wilson


@app.cell(hide_code=True)
def _():
    page = Exploration("What can the table tell you?", "/explore/wire")
    page
    return (page,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # What can the table tell you?

    In *What's Up*, thirty cards lie on the table with birds on both sides. You flip one, and keep it if
    its hidden side is the next that you need. It looks like a game of luck and memory. Yet before a single
    card has been flipped, you can sometimes be **certain** what is under one. How can that be?

    We will find out with a graph, a few polars frames and one recursive function. We start from a deal.
    """)


@app.cell(hide_code=True)
def _(page):
    page.imports()


@app.cell
def _():
    record = deal("wire", ["Ada", "Bo"], seed=14)
    show(record)
    return (record,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## One rule makes the deck

    A *face* is a colour and a count: `R2` is two red birds. The two faces of a card share the colour or
    the count, never both, and each such pair is printed exactly once. That is enough to build the deck.
    """)


@app.cell
def _():
    faces = [colour + count for colour in "RGYP" for count in "123"]

    def is_card(a, b):
        """Do two faces share the colour or the count, but not both?"""
        return (a[0] == b[0]) != (a[1] == b[1])

    cards = tuple((a, b) for a, b in combinations(faces, 2) if is_card(a, b))
    deck = deck_frame()
    assert set(cards) == set(deck.select("face", "back").rows())
    show(f"**{len(faces)} faces, {len(cards)} cards**, just as in the game's deck:", deck)
    return cards, faces, is_card


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The deck is a graph

    Draw a dot for each face, and a line for each card between its two faces. A flip is then a step along a
    line. First we need a place for each dot.
    """)


@app.cell
def _(cards, faces):
    def spot(face):
        """Where to draw a face: each colour is a triangle, with its 2 nearest the middle."""
        count = int(face[1])
        angle = radians(90 * "RGYP".index(face[0]) + 27 * count - 99)
        radius = 0.5 if count == 2 else 1
        return radius * sin(angle), radius * cos(angle)

    dots = pl.DataFrame(
        [(face, face[0], *spot(face)) for face in faces],
        ["face", "colour", "x", "y"], orient="row")
    lines = pl.DataFrame(
        [(a, b, *spot(a), *spot(b)) for a, b in cards],
        ["face", "back", "x", "y", "x2", "y2"], orient="row")
    tints = alt.Scale(domain=list("RGYP"),
                      range=["#ec8573", "#7cc788", "#fbd03b", "#b593e0"])
    show()
    return dots, lines, tints


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Now the chart. **Click a face** to see where it can lead.
    """)


@app.cell
def _(dots, lines, tints):
    _click = alt.selection_point("pick", fields=["face"], value="R1", toggle=False)
    _touches = "pick.face && indexof([datum.face, datum.back], pick.face[0]) >= 0"
    _width = alt.expr(f"{_touches} ? 4 : 0.7")
    _place = alt.X("x", axis=None), alt.Y("y", axis=None)

    _lines = alt.Chart(lines).mark_rule(strokeWidth=_width).encode(*_place, x2="x2", y2="y2")
    _names = alt.Chart(dots).mark_text(cursor="pointer").encode(*_place, text="face")
    _dots = alt.Chart(dots).mark_circle(size=1300, opacity=1, cursor="pointer").encode(
        *_place, alt.Color("colour", scale=tints, legend=None)).add_params(_click)

    graph = selectable((_lines + _dots + _names).properties(
        width=290, height=290, title="The deck as a graph",
        description="Twelve faces, and a line for each of the thirty cards."))
    show(graph)
    return (graph,)


@app.cell
def _(dots, graph):
    flips = deck_frame(both_ways=True)  # each card twice: once for each side up
    _face = graph.apply_selection(dots)["face"][0]
    _backs = flips.filter(face=_face)["back"]
    show(f"Under **{_face}** there may be {', '.join(_backs)}: {len(_backs)} backs.")
    return (flips,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Every face has five lines: two to its own colour and three to its own count. Twelve faces with five
    lines each make 60 ends, and a line has two ends, so there are 30 cards.
    """)


@app.cell(hide_code=True)
def _(is_card):
    _bigger = [colour + count for colour in "RGYPB" for count in "1234"]
    _count = sum(is_card(a, b) for a, b in combinations(_bigger, 2))
    Exercise(
        "A bigger edition has five colours, and counts from 1 to 4. How many cards has it?",
        answer=_count,
        why=f"Each of the {len(_bigger)} faces has 3 + 4 backs, and each card has two faces.",
        slips={
            2 * _count: "That counts the ends of the lines. Each card has two.",
            len(_bigger): "Those are the faces. A card is a pair of them.",
        },
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## One face at a time

    Each colour is collected in order: 1, then 2, then 3. So you need one face of each colour at most. If
    you look at one card and nothing else, its five backs are equally likely, and its chance of a take is
    the share of them that you need. **Set what you hold**, and see which faces are worth flipping.
    """)


@app.cell
def _(flips):
    held = mo.ui.dictionary({
        colour[0].upper(): mo.ui.slider(0, 3, label=colour, show_value=True, debounce=True)
        for colour in ("red", "green", "yellow", "purple")})

    def take_by_face(holding):
        """For each face, the chance that its back is the next of a colour."""
        needed = [f"{colour}{count + 1}" for colour, count in holding.items()]
        return flips.group_by("face", maintain_order=True).agg(
            colour=pl.col("face").str.head(1).first(),
            chance=pl.col("back").is_in(needed).mean())
    show()
    return held, take_by_face


@app.cell
def _(faces, held, take_by_face, tints):
    _bars = alt.Chart(take_by_face(held.value)).mark_bar().encode(
        alt.X("face", sort=faces, title="face showing").axis(labelFontSize=12),
        alt.Y("chance", title=None).axis(format="%", tickCount=5).scale(domain=[0, 1]),
        alt.Color("colour", scale=tints, legend=None))

    show(*held.values(), _bars.properties(
        title="The chance of a take",
        description="By the face alone, every chance is a number of fifths."))


@app.cell(hide_code=True)
def _(take_by_face):
    _best = take_by_face({"R": 1, "G": 0, "Y": 1, "P": 1}).sort("chance", "face")
    Exercise(
        "You hold one red, one yellow and one purple bird, and no green. "
        "By faces alone, what is the best chance of a take that any card can offer?",
        answer=Fraction(_best["chance"][-1]).limit_denominator(5),
        why=f"Flip a {_best['face'][-1]}: its backs include R2, Y2, P2 and G1, all that you need.",
        slips={Fraction(3, 5): "One face does better. Green's next card has a place in it too."},
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The whole table knows more

    Each card exists only once, so the cards are not independent. If five cards show `R1`, they are all
    five of its cards, and no `R1` is hidden anywhere. In the graph, a deal points every line at the face
    that is up, and we can see how many lines point at each dot.

    So count the **ways** to turn each card one side up that give just the faces on the table. Take the
    first card, try each of its sides, and count the ways for the rest. `cache` makes it quick.
    """)


@app.cell
def _(cards, record):
    def without(items, item):
        """A tuple with one of its items removed."""
        at = items.index(item)
        return items[:at] + items[at + 1:]

    @cache
    def ways(cards, showing):
        """In how many ways can these cards lie, so that just these faces show?"""
        if not cards:
            return 1
        if not set(showing) <= {face for card in cards for face in card}:
            return 0
        return sum(ways(cards[1:], without(showing, side))
                   for side in cards[0] if side in showing)

    view = observe(position(record))  # what a player can see
    showing = tuple(sorted(card.up for card in view.table.values()))
    show(f"Of {2**30:,} ways to lay the deck, **{ways(cards, showing):,}** show these faces.")
    return showing, view, ways, without


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    All those ways are equally likely. To find the chance of a back, count the ways in which that card lies
    with this face up, and share them among the cards that show the face. The game has its own `odds`, worked
    out by other code, so we can check ours against it.
    """)


@app.cell
def _(cards, faces, is_card, showing, view, ways, without):
    def chance(face, back):
        """The chance that a card showing this face has that back."""
        card = (face, back) if (face, back) in cards else (back, face)
        this_way_up = ways(without(cards, card), without(showing, face))
        return Fraction(this_way_up, ways(cards, showing) * showing.count(face))

    _theirs = odds(view)["backs"]
    _ours = [(place, card.up, back, chance(card.up, back))
             for place, card in view.table.items()
             for back in faces if is_card(card.up, back)]
    assert all(p == _theirs[place].get(back, 0) for place, _, back, p in _ours)

    _place, _face, _back, _p = max(_ours, key=lambda row: row[-1])
    show(f"All {len(_ours)} chances agree. The highest: the {_face} at **{_place}** "
         f"has **{_back}** on its back with chance **{_p}**, and nobody has touched it.")


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    Can you see why, with no counting? In the deal with seed 14, no card shows `G1`.
    So the card `G1/G2` must lie with `G2` up, and only one card on the table does.
    """)


@app.cell(hide_code=True)
def _(ways):
    _three = (("R1", "R2"), ("R1", "R3"), ("R2", "R3"))
    Exercise(
        "Try it by hand. A tiny deck has only the red cards: R1/R2, R1/R3 and R2/R3. "
        "The table shows R1, R1 and R2. What is the chance that the R2 has R3 on its back?",
        answer=Fraction(ways(_three[:2], ("R1", "R1")), ways(_three, ("R1", "R1", "R2"))),
        why="The two R1s must be R1/R2 and R1/R3. Only R2/R3 is left.",
        slips={Fraction(1, 2): "That is the chance by its face alone. Which cards can the two R1s be?"},
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Watch the doubt drain away

    Each flip shows both sides of one card, and so rules it out everywhere else. Let two bots play our deal.
    **Move the slider**: each row is a face that some unflipped card shows, and says what may be under it.
    """)


@app.cell
def _(record):
    game = play(record, [bot("wire", "memory-2"), bot("wire", "memory-2")], seed=1)
    moves = mo.ui.slider(0, len(game.moves) - 1, label="flips made",
                         show_value=True, debounce=True)

    def hidden_backs(record):
        """A row for each back that a card which was never flipped may have."""
        seen = observe(position(record))
        return pl.DataFrame(
            [(place, seen.table[place].up, back, float(p))
             for place, backs in odds(seen)["backs"].items() for back, p in backs.items()
             if not seen.table[place].flipped],
            {"place": str, "face": str, "back": str, "chance": float}, orient="row")
    show()
    return game, hidden_backs, moves


@app.cell
def _(faces, game, hidden_backs, moves):
    _now = hidden_backs(game.upto(moves.value))
    _grid = alt.Chart(_now.drop("place").unique(maintain_order=True)).encode(
        alt.X("back").scale(domain=faces).axis(orient="top", labelFontSize=12),
        alt.Y("face").scale(domain=faces))
    _tiles = _grid.mark_rect(stroke="white").encode(
        alt.Color("chance", legend=None).scale(domain=[0, 1], range=["#eaf5f3", "#35b0a5"]))
    _numbers = _grid.mark_text(fontSize=12).encode(text="percent:Q").transform_calculate(
        percent="round(100 * datum.chance)")

    show(moves, (_tiles + _numbers).properties(
        height=300, title="What is on the back, in %",
        description=f"Cards never flipped: {_now['place'].n_unique()}. "
                    f"Of those, certain: {_now.filter(chance=1).height}."))


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Was our deal a lucky one?

    We chose it because it has a certain card. To see what is usual, deal many, and note for each the
    likeliest back on the table. Tables tell most when they are *uneven*, with some faces common and others
    rare; the standard deviation of the twelve counts measures that. **Drag across the chart** to pick some deals.
    """)


@app.cell
def _(faces):
    def summary(seed):
        fresh = observe(position(deal("wire", ["Ada", "Bo"], seed=seed)))
        counts = Counter(card.up for card in fresh.table.values())
        best = max(p for backs in odds(fresh)["backs"].values() for p in backs.values())
        uneven = pl.Series([counts[face] for face in faces]).std(ddof=0)
        return {"seed": seed, "uneven": uneven, "likeliest": float(best)}

    deals = pl.DataFrame(summary(seed) for seed in range(300))

    _brush = alt.selection_interval(encodings=["x"])
    cloud = selectable(alt.Chart(deals).mark_circle(size=70).encode(
        alt.X("uneven", title="unevenness").scale(zero=False).axis(tickCount=5),
        alt.Y("likeliest", title=None).axis(format="%", tickCount=5).scale(domain=[0, 1]),
        opacity=alt.when(_brush).then(alt.value(0.5)).otherwise(alt.value(0.1)),
        tooltip=["seed"],
    ).add_params(_brush).properties(
        title="The likeliest back of each deal",
        description="A dot is a fresh deal. By faces alone, every dot would lie at 20%."))
    show(cloud)
    return cloud, deals


@app.cell
def _(cloud, deals):
    _picked = cloud.apply_selection(deals)
    _sure = _picked.filter(likeliest=1).height
    _low, _high = wilson(_sure, _picked.height)
    show(f"Deals picked: {_picked.height}. With a certain card: **{_sure}**. Among all such "
         f"deals, a 95% interval for the share is **{_low:.0%} to {_high:.0%}**.")


@app.cell(hide_code=True)
def _(flips):
    Exercise(
        "No card on a fresh table shows G2. How many of the thirty have G2 on the back?",
        answer=flips.filter(back="G2").height,
        why="G2 is printed five times, and each of the five is face down. A missing face is good news if you need it.",
        slips={0: "Its cards are all on the table. Which way up?", 2.5: "That is the average over all deals. Here we know more."},
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## What we found, and what is left

    One face gives fifths. The whole table gives much more, because each card exists once, and a few lines of
    recursion get all of it exactly. Some questions for your own copy:

    - Change the seed of the first deal. Can you find one with three certain cards?
    - Can the whole deck be laid in one ring, like dominoes, each back matching the next face? Look at the number of lines at each dot.
    - Sample the ways in place of counting them. How many samples does it take to come within 1% of `chance`?
    """)


@app.cell(hide_code=True)
def _(page):
    page.end()


if __name__ == "__main__":
    app.run()
