"""The lesson's own charts. The notebook works out what they show."""

from fractions import Fraction

import altair as alt
import polars as pl

from birdtable.apps.kit import charts, when


def cards_found(lesson, say, curve, tries, real, is_answered):
    """How the cards found level off. `real` has the sizes of the real deck."""
    y = alt.Y("cards:Q", title=None).scale(domainMin=0).axis(tickCount=3, format="d")
    area = curve.chart().mark_area(
        interpolate="step-after", color=charts.ACCENT, opacity=0.3, line={"color": charts.ACCENT}
    )
    room = alt.Chart(pl.DataFrame({"tries": [1, 10], "cards": [0, 10]})).mark_point(opacity=0)  # for the first few
    exact = charts.at(real["cards"] if is_answered else None, say("Exact: {chance}", chance=real["cards"]))
    chart = alt.layer(
        area.encode(charts.log_axis("tries", say("Pairs tried")), y),
        room.encode(x="tries:Q", y=y),
        charts.level(lesson.predicted),
        charts.level(exact),
    )
    share = say.share((tries["card"] >= 0).sum(), tries.made)
    so_far = say("Random pairs that made a card: {share}.", share=share)
    sentence = [when(tries.made > 0, so_far, say("No random pair has been tried yet."))]
    if is_answered:
        chance = say.exactly(Fraction(real["cards"], real["pairs"]))
        sentence.append(say("Exactly {cards} of all {pairs} pairs do: {chance}.", chance=chance))
    title = say("Cards found as more pairs are tried")
    table = say.table(curve, tries=say("Pairs tried"), cards=say("Cards found"))
    return lesson.figure(chart, title, sentence, table, 112, name="growth", left=44, top=24, bottom=52)
