"""The workbench, which opens under the lesson with the exact answer."""

from fractions import Fraction

import polars as pl

from birdtable.apps.kit import dice, drawn_for, show


def build(lesson, say, DIE, grid, count, shows, double_or_wild):
    """`drawn_for` calls a function now with each card, and the browser shows the result for the chosen one."""
    WILD = DIE[-1]
    cards = {name: say.name("card", name) for name in [*DIE, "2x"] if name != WILD}
    card = lesson.setting("bench-card", list(cards))
    size = lesson.setting("bench-rolls", [36, 360, 3600, 36_000], start=360)
    many_rolls = lesson.draw(grid, size)

    def knocks_out(name):
        return double_or_wild if name == "2x" else pl.any_horizontal(shows(name, WILD))

    def hits_on(name):
        marked = grid.select(knocks=knocks_out(name)).with_row_index("row")
        share = say.share(many_rolls.join(marked, "row").sum("knocks"), size)
        exact = Fraction(count(knocks_out(name)), grid.height)
        return say("Hits: {share}. The exact chance is {exact}.", share=share, exact=say.exactly(exact))

    lesson.workbench(
        say("Are all {all} rolls really equally likely? Try 36 rolls, then 36,000. Then try another card."),
        show.menu(card, say("Card"), cards),
        show.slider(size, say("Rolls")),
        show.outcome(drawn_for(hits_on, card)),
        picture=drawn_for(lambda name: dice.grid(grid, hit=knocks_out(name), counts=many_rolls), card),
    )
