"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

import polars as pl

from birdtable.apps.kit import draw, paper


def tasks(seed, say, MINE, OURS, grid, usual, plot):
    def reports(seed):
        """One share, from three numbers of rolls. No point is so near the band's edge that it needs a ruler."""
        random = Random(seed)
        for _ in range(100):
            percent = random.choice([40, 45, 65, 70])
            sizes = MINE, random.choice([40, 60]), random.choice([300, 400, 500])
            found = usual(sizes).with_columns(hits=pl.col("rolls") * percent // 100)
            to_edge = pl.min_horizontal((pl.col("hits") - pl.col("fewest", "most")).abs()) / pl.col("rolls")
            if found.select(to_edge.min()).item() >= 0.02:
                break
        return found.with_columns(
            y=pl.col("hits") / pl.col("rolls"), is_usual=pl.col("hits").is_between("fewest", "most")
        )

    sample, reported = draw(grid, OURS, seed)["hit"], reports(seed)
    pooled = {rolls: sample.head(rolls).sum() for rolls in (MINE, 5 * MINE, OURS)}

    def report(row):
        verdict = say("usual") if row["is_usual"] else say("suspicious")
        return say("Hits: {hits} of {rolls}", **row), [paper.blank(say.percent(row["y"])), paper.blank(verdict)]

    return [
        paper.task(
            [
                say(
                    "A roll hits with chance {chance}. In a “bad run”, at most half of the rolls hit. About "
                    "{bad_students} students in 100 have one in {mine} rolls. How many classes in 100 have one in "
                    "{ours} rolls?"
                ),
                paper.blank(),
            ],
            stage="predict",
        ),
        paper.task(
            say(
                "Copy your {mine} rolls from lesson 1, or roll anew: ✓ if either die shows the red bird or the star "
                "(1 or 6). Then pool them."
            ),
            paper.boxes(sample.head(MINE)),
            paper.table(
                ["", say("Me"), say("Five of us"), say("The class")],
                [say("Rolls"), *map(paper.answer, pooled)],
                [say("Hits"), *map(paper.answer, pooled.values())],
                [say("Share"), *(paper.answer(say.percent(hits / rolls)) for rolls, hits in pooled.items())],
            ),
            [paper.note(say("An example: each student's rolls will differ."))],
            stage="experiment",
        ),
        paper.task(
            say(
                "With fair dice, at least 95% of runs lie in the band. Find the share in each report, and plot it. "
                "Is it usual, or suspicious?"
            ),
            paper.beside(
                paper.answer(plot(reported), otherwise=plot(reported.clear())),
                *(line for row in reported.to_dicts() for line in report(row)),
            ),
        ),
        paper.task(
            say("How can one share be usual in one report, and suspicious in another?"),
            paper.lines(
                say(
                    "In a short run a few lucky rolls move the share far. In a long run they are drowned, so the band"
                    " is narrow."
                )
            ),
            stage="why",
        ),
    ]
