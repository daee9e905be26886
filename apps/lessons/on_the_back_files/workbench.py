"""The workbench, which opens under the lesson with the exact answer.

Over many deals, the chances by the whole table average out at the chance by the face alone. The reader's deals are
drawn from a hundred that the engine has worked out.
"""

import altair as alt
import polars as pl

from birdtable.apps.kit import Rows, choose, show
from birdtable.core import observe, odds


def build(lesson, say, COUNTS, SHOWING, fresh_deal):
    def table_chances(number):
        """A row for each card of a deal: the birds that it shows, and the chance of each number on its back."""
        state = fresh_deal(number)
        for place, backs in odds(observe(state, None))["backs"].items():
            chances = (sum(chance for back, chance in backs.items() if int(back[1]) == birds) for birds in COUNTS)
            yield number, int(state.table[place].up[1]), *(round(float(chance), 3) for chance in chances)

    cards = lesson.once(lambda: [row for number in range(100) for row in table_chances(number)])
    pool = Rows.of(pl.DataFrame(cards, ["deal", "shows", *map(str, COUNTS)], orient="row"))
    on_top, wanted = lesson.setting("bench-shows", COUNTS), lesson.setting("bench-wanted", COUNTS)
    how_many = lesson.setting("bench-deals", [1, 3, 10, 30, 100], start=30)

    drawn = pool.join(lesson.draw(pl.DataFrame({"deal": range(100)}), how_many).tally("deal"), "deal")
    chosen = drawn.filter(drawn["count"] > 0, shows=on_top)
    chance = choose(wanted, {birds: chosen[str(birds)] for birds in COUNTS})
    rounded = chosen.with_columns(chance=(chance * 20).round() / 20, cards=chosen["count"])
    binned = rounded.tally("chance", sums=["cards"]).sort("chance")
    x = alt.X("chance:Q", title=say("Chance")).scale(domain=[0, 1]).axis(format="%")
    bars = binned.chart().mark_bar(size=14).encode(x, alt.Y("cards:Q", title=say("Cards")))
    spread = say(
        "They run from {low:.0%} to {high:.0%}, and their mean is {mean:.0%}.",
        low=chance.min(),
        high=chance.max(),
        mean=(chance * chosen["count"]).sum() / chosen.sum("count"),
    )

    lesson.workbench(
        say(
            "The whole table gives each card a chance of its own. How far do those stray from the chance by the face "
            "alone, and where is their mean?"
        ),
        show.controls(
            [show.menu(on_top, say("The card shows"), SHOWING), show.menu(wanted, say("Wanted on the back"), SHOWING)]
        ),
        show.slider(how_many, say("Deals")),
        picture=lesson.figure(
            bars,
            say("Chances by the whole table, to the nearest 5%"),
            spread,
            say.table(binned, "chance", "cards", chance=say("Chance"), cards=say("Cards")),
            left=70,
            bottom=58,
        ),
    )
