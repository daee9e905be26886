"""The lesson's own charts. The notebook works out what they show."""

import altair as alt
import polars as pl

from birdtable.apps.kit import Rows, charts, when


def pile(runs, rolls, width, floor, chance):
    """A bar for each `width` numbers of hits, up to its `most`, with the exact chance. The tallest is under 1."""
    ends = range(0, rolls + 1, width)
    chances = [float(chance(rolls, max(0, most - width + 1), most)) for most in ends]
    exact = pl.DataFrame({"most": ends, "exact": chances}).with_columns(
        middle=(pl.col("most") - (width - 1) / 2) / rolls, rolls=rolls, floor=floor
    )
    counts = runs.with_columns(most=(runs["hits"] + width - 1) // width * width).tally("most")
    bars = Rows.of(exact).join(counts, "most")
    counted, expected = bars["count"].fill_null(0), bars["exact"] * when(runs.count() > 0, runs.count(), 100)
    tallest = counted.max().clip(expected.max()).clip(6) * 1.15
    return bars.with_columns(
        runs=counted,
        is_bad=2 * bars["most"] <= rolls,
        top=floor + counted / tallest,
        curve=floor + expected / tallest,
        left=bars["middle"] - 0.46 * width / rolls,
        right=bars["middle"] + 0.46 * width / rolls,
    ).filter((counted > 0) | (bars["exact"] > 1e-5))


def bars_of(students, classes, MINE, OURS, chance):
    return pile(students, MINE, 1, 1.15, chance).stack(pile(classes, OURS, 6, 0.0, chance))


def dots(real, MINE):
    """The real students, stacked where they have the same share."""
    nearest_bar = ((real["hits"] / real["rolls"] * MINE).round() / MINE).clip(0.1)
    shares = real.with_columns(left=nearest_bar, is_dot=True).sort("left")
    level = shares["is_dot"].streak(over=shares["left"]) + 0.55
    return shares.with_columns(floor=1.15 + level / level.max().clip(7))


def piles(lesson, say, bars, real, MINE, names, sentence, with_curves):
    """The students' pile above the classes', with the `real` students as dots."""
    quarters = alt.Axis(format="%", values=[0.25, 0.5, 0.75, 1])
    x = alt.X("left:Q", title=say("Share of hits"), axis=quarters).scale(domain=[0.1, 1], nice=False)
    y = alt.Y("floor:Q").scale(domain=[0, 2.25], nice=False).axis(None)
    colour = alt.Color("is_bad:N").scale(domain=[False, True], range=[charts.ACCENT, charts.WARM]).legend(None)
    zone = Rows.of(left=0.1, right=0.5).chart()
    floors = alt.Chart(pl.DataFrame({"floor": [1.15, 0], "top": [2.1, 0.95], "name": names}))
    curves = bars.filter(with_curves).chart().mark_line(color=charts.INK, clip=True, interpolate="monotone")
    real_students = dots(real, MINE).chart().encode(x, y)
    chart = alt.layer(
        zone.mark_rect(color=charts.WARM, opacity=0.12).encode(x, x2="right:Q"),
        zone.mark_text(text=say("Bad run"), color=charts.WARM, fontWeight=700, align="left", dx=6).encode(
            x, y=alt.value(16)
        ),
        bars.chart().mark_rect(clip=True).encode(x, y, colour, x2="right:Q", y2="top:Q"),
        curves.encode(x="middle:Q", y=alt.Y("curve:Q", axis=None), detail="rolls:N"),
        floors.mark_rule(color=charts.SOFT).encode(y),
        floors.mark_text(align="right", fontWeight=700, lineBreak=": ").encode(
            x=alt.value("width"), y=alt.Y("top:Q", axis=None), text="name:N"
        ),
        charts.flag(charts.at(real.sum("hits") / real.sum("rolls"), say("Our class"))),
        real_students.mark_circle(color=charts.GLOW, stroke=charts.INK, strokeWidth=2, size=260, opacity=1),
    )
    headings = {"rolls": say("Rolls in a run"), "most": say("Hits, up to"), "runs": say("Runs")}
    if with_curves:
        headings["exact"] = say("Exact answer")
    table = say.table(bars, *headings, **headings)
    return lesson.figure(chart, say("Students scatter, classes huddle"), sentence, table, 310, left=10, bottom=58)


class Funnel:
    """The band of usual runs. `height(hits, rolls)` is where a run stands on the axis `y`."""

    def __init__(self, lesson, say, usually, HIT, height, y):
        self.lesson, self.say, self.usually, self.height, self.y = lesson, say, usually, height, y
        rolls, longest = usually["rolls"], usually["rolls"].max().at()
        self.band = usually.with_columns(
            low=height(usually["fewest"], rolls), high=height(usually["most"], rolls), y=height(HIT * rolls, rolls)
        )
        x = alt.X("rolls:Q", title=say("Rolls")).scale(domain=[0, longest]).axis(tickCount=6)
        base = self.band.chart().encode(x)
        area = base.mark_area(color=charts.PALE, opacity=0.75, clip=True).encode(y="low:Q", y2="high:Q")
        self.background = area + base.mark_line(color=charts.INK, strokeDash=[6, 4], strokeWidth=2).encode(y)

    def line(self, rows):
        return rows.with_columns(y=self.height(rows["hits"], rows["rolls"])).chart().encode(x="rolls:Q", y=self.y)

    def figure(self, chart, title, sentence=None, table=None):
        return self.lesson.figure(chart, title, sentence, table, 320, top=12, left=62, bottom=58, right=24)

    def with_classes(self, bold, others, real, size, title, sentence):
        """A line for each class, and a mark across the band at `size` rolls."""
        say, name = self.say, {"color": charts.WARM, "fontWeight": 700, "align": "right"}
        legend = real.head(1).chart().mark_text(text="━ " + say("Our class"), **name)
        chart = alt.layer(
            self.background,
            self.line(others).mark_line(color=charts.SOFT, strokeWidth=1.2, clip=True).encode(detail="line:N"),
            self.line(bold).mark_line(color=charts.WARM, strokeWidth=4, clip=True),
            self.band.filter(rolls=size).chart().mark_rule(strokeWidth=6).encode(x="rolls:Q", y="low:Q", y2="high:Q"),
            legend.encode(x=alt.value("width"), y=alt.value(14)),
        )
        headings = {
            "rolls": say("Rolls in a run"),
            "fewest": say("Usual hits: from"),
            "most": say("Usual hits: to"),
            "hits": say("Hits on the bold line"),
        }
        return self.figure(chart, title, sentence, say.table(self.usually.join(bold, "rolls"), *headings, **headings))

    def with_points(self, points):
        """For the worksheet."""
        say, marks = self.say, Rows.of(points).chart().mark_circle(color=charts.INK, size=170, opacity=1)
        return self.figure(self.background + marks.encode(x="rolls:Q", y=self.y), say("The share of hits settles"))


def funnels(lesson, say, usually, HIT):
    """The band as a share of the rolls, and as hits above the expected number."""
    share = alt.Y("y:Q", title=None).scale(domain=[0.2, 0.9], nice=False, zero=False).axis(format="%", tickCount=7)
    surplus = alt.Y("y:Q", title=None).scale(domain=[-30, 30], nice=False).axis(format="+d", tickCount=7)
    return (
        Funnel(lesson, say, usually, HIT, lambda hits, rolls: hits / rolls, share),
        Funnel(lesson, say, usually, HIT, lambda hits, rolls: hits - HIT * rolls, surplus),
    )
