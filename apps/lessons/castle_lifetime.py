"""Lesson 4. How long does a castle last? Waits add, and their order matters only if one roll can take two cards."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from collections import Counter
    from fractions import Fraction
    from functools import cache, partial
    from itertools import pairwise, permutations, product
    from math import ceil, prod

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, drawn_for, show, when


@app.cell
def _():
    lesson = Lesson(
        "How long does a castle last?",
        "Six cards, and a wait for each. Does their order matter?",
        number=4,
        folder="castle_lifetime_files",
    )
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # How long does a castle last?

    A castle is a row of cards, which fall from the front. A bird falls to its own face or a wild, and a 2× to a
    double or a wild. By the English rules, `knock="two"`, the spare die may take the next bird as well.
    """)


@app.cell
def _():
    CASTLE = ("red", "blue", "2x", "yellow", "black", "2x")
    DIE = ["red", "blue", "yellow", "black", "white", "wild"]
    ROLLS = list(product(DIE, repeat=2))
    LONGEST = 30  # the chart's last column, which also takes the few castles that last longer

    def falls(cards, roll, knock="one"):
        """How many cards a roll knocks off the front."""
        if cards[0] == "2x":
            return int(roll[0] == roll[1] or "wild" in roll)
        spare = [other for die, other in (roll, roll[::-1]) if die in (cards[0], "wild")]
        if spare and knock == "two" and len(cards) > 1 and cards[1] != "2x":
            return 2 if cards[1] in spare or "wild" in spare else 1
        return 1 if spare else 0

    @cache
    def chances(front, knock="one"):
        """The chance that a roll at these front cards knocks out none, one, or two."""
        ways = Counter(falls(front, roll, knock) for roll in ROLLS)
        return [Fraction(ways[fallen], len(ROLLS)) for fallen in (0, 1, 2)]

    {card: str(chances((card,))[1]) for card in CASTLE}
    return CASTLE, DIE, LONGEST, ROLLS, chances, falls


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The mean

    A castle takes one roll, and then whatever is left of it. A miss leaves the same castle, so its mean $m$ stands
    on both sides of $m = 1 + p_0 m + p_1 m_1 + p_2 m_2$. Solve for $m$.
    """)


@app.cell
def _(CASTLE, chances):
    @cache
    def mean_rolls(cards, knock="one"):
        if not cards:
            return Fraction(0)
        none, one, two = chances(cards[:2], knock)
        return (1 + one * mean_rolls(cards[1:], knock) + two * mean_rolls(cards[2:], knock)) / (1 - none)

    @cache
    def waits(cards, knock="one"):
        """How many more rolls each card takes on average, once those before it have fallen."""
        means = [mean_rolls(cards[:n], knock) for n in range(len(cards) + 1)]
        return [after - before for before, after in pairwise(means)]

    def no_miss(cards):
        """The chance that every roll hits."""
        return prod(1 / wait for wait in waits(cards))

    mean = mean_rolls(CASTLE)
    bird, double = waits(("red", "2x"))
    mean
    return bird, double, mean, mean_rolls, no_miss, waits


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The mean is not the whole story. For the chance of each lifetime, follow roll by roll the chance that so many
    cards have fallen.
    """)


@app.cell
def _(CASTLE, bird, chances, double, lesson, mean):
    def exact_lifetimes(cards, knock="one"):
        odds = [
            [float(chance) for chance in chances(cards[fallen : fallen + 2], knock)] for fallen in range(len(cards))
        ]
        standing, cleared = {0: 1.0}, []
        while sum(standing.values()) > 1e-9:
            after = Counter()
            for fallen, chance in standing.items():
                for more in (0, 1, 2):
                    after[fallen + more] += chance * odds[fallen][more]
            cleared.append((len(cleared) + 1, after.pop(len(cards), 0.0)))
            standing = +after
        return pl.DataFrame(cleared, ["rolls", "chance"], orient="row").filter(pl.col("chance") > 0)

    mode, mode_chance = exact_lifetimes(CASTLE).sort("chance").row(-1)
    say = lesson.say.knowing(mean=mean, mode=mode, mode_chance=mode_chance)
    say = say.knowing(bird=bird, double=double, bird_chance=1 / bird, double_chance=1 / double)
    exact_lifetimes(CASTLE)
    return exact_lifetimes, say


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question

    A siege is a wait for each card: some rolls that miss it, and then one that hits. So the reader's browser draws
    how long each card waits, and then that many rolls.
    """)


@app.cell
def _(CASTLE, ROLLS, exact_lifetimes, falls, lesson, say):
    def wait_for(card):
        """The chance that a card takes each number of rolls."""
        return exact_lifetimes((card,))

    def rolls_at(card, is_hit):
        """The rolls that hit this card, or those that miss it."""
        rolls = [roll for roll in ROLLS if falls((card,), roll) == is_hit]
        return pl.DataFrame(rolls, ["first", "second"], orient="row")

    def siege(waited, number):
        """The rolls of castle `number`, each with the `place` of the card that it was aimed at."""
        parts = []
        for place, (card, wait) in enumerate(zip(CASTLE, waited, strict=True)):
            for is_hit, count in ((False, wait - 1), (True, 1)):
                drawn = lesson.draw(rolls_at(card, is_hit), 3 * number + wait)  # each castle takes later ones
                parts.append(drawn.tail(count).with_columns(place=place, hit=is_hit))
        rolls = Rows.stack(*parts)
        return rolls.with_columns(number=rolls.numbers())

    built, rolled = lesson.setting("built", range(1, 1000)), lesson.setting("rolled", range(200))
    waited = [lesson.draw(wait_for(card), built, "chance")["rolls"].last() for card in CASTLE]
    so_far = siege(waited, built).head(rolled)
    left = len(CASTLE) - so_far.sum("hit")
    progress = say("Rolls: {rolls}. Cards left: {left}.", rolls=so_far.count(), left=left)
    rule = say(
        "Cards fall one at a time, from the left. A bird falls to its own face or a wild star. A 2× falls to a double"
        " or a wild star."
    )

    lesson.question(
        Stage(
            say("How many rolls bring a castle down?"),
            rule,
            when(
                left == 0,
                show.button(say("Build it again"), rolled=0, built=built + 1),
                show.next_button(say("Roll the dice"), rolled),
            ),
            picture=lesson.drawing("besieged", cards=CASTLE, siege=so_far, caption=progress),
            status=progress,
        )
    )
    return rule, siege, wait_for


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The prediction

    Six rolls are the fewest possible, so the slider begins there.
    """)


@app.cell
def _(CASTLE, LONGEST, lesson, mean, rule, say):
    lesson.prediction(
        say("How many rolls does this castle take on average?"),
        range(len(CASTLE), LONGEST + 1),
        answer=mean,
        told=say("The castle: {cards}.", cards=say.join(say.name("card", card) for card in CASTLE)) + " " + rule,
        ranges=[6, 9, 11, 13, 16, 21],
        picture=lambda guess: lesson.drawing("ammunition", cards=CASTLE, rolls=guess, most=LONGEST),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    The six trials share their buttons, so each press draws a wait for every card. A castle's life is their sum.
    """)


@app.cell
def _(CASTLE, LONGEST, exact_lifetimes, lesson, say, wait_for):
    each_card = [lesson.trials(wait_for(card), weight="chance", most=10_000) for card in CASTLE]
    made, knock_more = each_card[0].made, each_card[0].buttons(say("Knock down castles"))
    lives = sum(card["rolls"] for card in each_card)
    castles = each_card[0].with_columns(rolls=lives.clip(high=LONGEST))

    columns = (
        exact_lifetimes(CASTLE).group_by(pl.col("rolls").clip(upper_bound=LONGEST)).agg(pl.sum("chance")).sort("rolls")
    )
    joined = Rows.of(columns).join(castles.tally("rolls"), "rolls")
    counts = joined.with_columns(top=joined["count"].fill_null(0), bottom=0)
    counts
    return castles, counts, each_card, knock_more, lives, made


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The chart has a brick for each castle, until there are too many to draw one by one.
    """)


@app.cell
def _(CASTLE, LONGEST, castles, counts, each_card, figures, knock_more, lesson, lives, made, mean, say, siege):
    share = say.share((lives == len(CASTLE)).sum(), made)
    say_so_far = say.knowing(castles=made, average=lives.sum() / made, share=share)
    sentence = when(made > 0, say_so_far("Castles: {castles}. Mean: {average:.1f}. With no miss: {share}."), share)
    pile = partial(figures.pile, lesson, say, castles, counts, made, sentence, mean, len(CASTLE), LONGEST)

    last = siege([card["rolls"].last().fill_null(1) for card in each_card], made).filter(made > 0)
    took = say("The last one took {n} roll", "The last one took {n} rolls", n=last.count())
    lesson.experiment(
        Stage(
            say("Knock down castle after castle"),
            lesson.drawing("last_siege", cards=CASTLE, siege=last, caption=when(made > 0, took), key=made),
            knock_more,
            picture=pile(is_answered=False),
        )
    )
    return (pile,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer

    The pile leans to the right: a castle can be very slow, but never very fast. So the mean lies above the peak.
    """)


@app.cell
def _(CASTLE, knock_more, lesson, mean, no_miss, pile, say):
    lesson.exact(
        Stage(
            say("The mean is not the peak"),
            show.formula(show.fraction(mean), "=", say.number(mean, 1)),
            say(
                "The likeliest is {mode} rolls: a few slow castles pull the mean up. No miss at all has chance "
                "{perfect}.",
                perfect=say.exactly(no_miss(CASTLE)),
            ),
            knock_more,
            picture=pile(is_answered=True),
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why

    A chance $p$ makes a mean wait of $1/p$, and waits add, in any order. That changes once one roll can take two
    birds. We try every order. Each is named by the cards' first places, such as "312456".
    """)


@app.cell
def _(CASTLE, mean_rolls):
    PLACES = "123456789"[: len(CASTLE)]
    ORDERS = {"".join(order): tuple(CASTLE[PLACES.index(place)] for place in order) for order in permutations(PLACES)}
    means = pl.DataFrame(
        {knock: [float(mean_rolls(cards, knock)) for cards in ORDERS.values()] for knock in ("one", "two")}
    )
    best, worst = means["two"].min(), means["two"].max()
    pl.concat([means.min(), means.max()])
    return ORDERS, PLACES, best, worst


@app.cell
def _(CASTLE, ORDERS, PLACES, best, bird, double, lesson, mean, mean_rolls, say, waits, worst):
    order = lesson.setting("order", list(ORDERS))
    any_order = say("Each card waits its own time, wherever it stands. A sum is the same in any order.")

    def card_at(place, knock):
        """For the order that is chosen: a card's name, its key, its wait, and the order with that card moved first."""
        return (
            drawn_for(lambda name: ORDERS[name][place], order),
            drawn_for(lambda name: name[place], order),
            drawn_for(lambda name: waits(ORDERS[name], knock)[place], order),
            drawn_for(lambda name: name[place] + name.replace(name[place], ""), order),
        )

    def reordered(knock, heading, text):
        cards = [card_at(place, knock) for place in range(len(CASTLE))]
        total = drawn_for(lambda name: mean_rolls(ORDERS[name], knock), order)
        sentence = say("Mean rolls: {total:.2f}", total=total)
        label = say("Tap a card to move it to the front.")
        row = lesson.drawing("movable", cards=cards, kinds=CASTLE, label=label, longest=ceil(mean), say=say)
        fastest = knock == "two" and when(total == best, show.mark(say("The fastest!")))
        return Stage(heading, text, picture=[row, show.caption(sentence, fastest)], status=sentence)

    lesson.why(
        Stage(
            say("Turn the chance upside down"),
            say(
                "A bird falls to {bird_chance} of rolls: on average, nine rolls knock out five birds. So one bird "
                "costs {bird} rolls. Nine rolls knock out only four 2× cards."
            ),
            picture=[
                lesson.drawing("rate", name="red", wait=bird, shown=say.number(bird, 1)),
                lesson.drawing("rate", name="2x", wait=double, shown=say.number(double, 2)),
            ],
        ),
        reordered(
            "one",
            say("Waits add up. Can you find a faster order?"),
            when(
                order == PLACES, say("Would it help to have the hard cards first? Or last? Watch the total."), any_order
            ),
        ),
        reordered(
            "two",
            say("Change one rule, and order matters"),
            say(
                "By the English rules, the spare die can knock out the next bird too. Now orders take from {best:.2f}"
                " to {worst:.2f} rolls. Find the fastest!",
                best=best,
                worst=worst,
            ),
        ),
    )
    return (any_order,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    Each answer is a sum over the cards, and the picture shows its terms.
    """)


@app.cell
def _(lesson, say, waits):
    EXIT_CASTLE = ("red", "2x", "blue", "2x", "white", "2x")
    exit_waits = waits(EXIT_CASTLE)
    added = sum(1 / wait for wait in exit_waits)
    terms = {
        "": [],
        "chances": [1 / wait for wait in exit_waits],
        "six": [1 for _ in exit_waits],
        "pooled": [len(exit_waits) / added for _ in exit_waits],
        "right": [say.number(wait, 2) for wait in exit_waits],
    }
    say_exit = say.knowing(
        added=added, average=added / len(exit_waits), pooled=sum(terms["pooled"]), exit_mean=sum(exit_waits)
    )

    labels = {
        "chances": str(added),
        "six": str(len(EXIT_CASTLE)),
        "pooled": str(sum(terms["pooled"])),
        "right": say.number(sum(exit_waits), 2),
    }
    replies = {
        "chances": say_exit(
            "You added the chances. Six cards cannot fall in {added} rolls! Turn each chance upside down "
            "first, to get a wait."
        ),
        "six": say("That is the fewest possible, with no miss at all. The misses take rolls too."),
        "pooled": say_exit(
            "Close. You averaged the chances to {average}, but a hard card costs more than an easy one saves."
            " Add the waits instead."
        ),
        "right": say_exit(
            "3 × {bird:.1f} + 3 × {double:.2f} = {exit_mean:.2f}, in any order. No castle takes just that "
            "many: it is a mean."
        ),
    }
    lesson.exit_question(
        say(
            "A castle has three birds and three 2× cards, which fall one at a time. How many rolls does it take on "
            "average?"
        ),
        {name: (labels[name], replies[name]) for name in replies},
        picture=lambda answer: lesson.drawing("summed", cards=EXIT_CASTLE, terms=terms[answer]),
    )
    return (say_exit,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(CASTLE, DIE, any_order, exact_lifetimes, falls, lesson, mean_rolls, no_miss, rule, say, say_exit):
    lesson.load("workbench.py").build(lesson, say, DIE, exact_lifetimes, mean_rolls)
    lesson.worksheet(
        lesson.load("worksheet.py").tasks,
        say=say,
        CASTLE=CASTLE,
        DIE=DIE,
        falls=falls,
        mean_rolls=mean_rolls,
        no_miss=no_miss,
        rule=rule,
        any_order=any_order,
    )
    lesson.read_plan("plan.toml", say_exit)


if __name__ == "__main__":
    app.run()
